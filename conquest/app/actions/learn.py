"""The Learn menu, and the other ways to a lesson or a rule."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from conquest.app.app import Action, App
from conquest.app.dialogs.files import OpenFile
from conquest.app.saving import TABLE_SUFFIXES
from conquest.files.user.progress import Progress
from conquest.model import Message
from conquest.picture.primitives import Picture
from conquest.ui.controls import Button

if TYPE_CHECKING:
    from conquest.app.learning.classroom import Classroom


def _room(app: App) -> "Classroom | None":
    if app.at_home:
        return None
    from conquest.app.learning.classroom import Classroom

    return app.workspace if isinstance(app.workspace, Classroom) else None


def _is_over(app: App) -> bool:
    return (room := _room(app)) is not None and room.is_over


def _go_on(app: App) -> None:
    if room := _room(app):
        room.go_on()


def _overlay(app: App) -> Picture:
    return room.overlay() if (room := _room(app)) else []


def _lessons(app: App) -> None:
    from conquest.app.learning.course import Contents
    from conquest.files.teaching.lessons import course

    app.once_loaded(Contents.title, course, lambda: app.show(Contents(app)))


def _resume(app: App) -> None:
    from conquest.app.learning.course import Contents, resume
    from conquest.files.teaching.lessons import course

    app.once_loaded(Contents.title, course, partial(resume, app))


def _practise(app: App) -> None:
    from conquest.app.learning.practice import Practice

    Practice(app).ask()


def _open_lesson(app: App) -> None:
    from conquest.app.learning.course import begin_file

    app.show(OpenFile(app, Message("lesson.open_title"), TABLE_SUFFIXES, partial(begin_file, app)))


def _open_rule(app: App, rule: str | None = None) -> None:
    from conquest.app.learning.reference import Reference
    from conquest.files.teaching.reference import reference

    def show() -> None:
        if not isinstance(app.dialog, Reference):
            app.show(Reference(app, rule))
        elif rule:
            app.dialog.turn_to(rule)

    app.once_loaded(Reference.title, reference, show)


def _dropped(app: App, path: Path) -> bool:
    from conquest.app.learning.course import begin_file
    from conquest.files.teaching.lessons import is_lesson

    if taken := is_lesson(path):
        begin_file(app, path)
    return taken


def install(app: App) -> None:
    app.hooks.open_rule = partial(_open_rule, app)
    app.hooks.not_a_table.append(partial(_dropped, app))
    app.hooks.overlay.append(partial(_overlay, app))
    # The window's size is stored when it first closes.
    if app.preferences.window is None and not Progress.load().passed:
        start = Button(Message("lesson.start"), partial(_resume, app), primary=True)
        app.tell(Message("lesson.offer"), button=start)


ACTIONS = (
    Action("lessons", _lessons, "learn", 0, anywhere=True),
    Action("practice", _practise, "learn", 1, anywhere=True),
    Action("rules", _open_rule, "learn", 2, ("f2",), anywhere=True),
    Action("open_lesson", _open_lesson, "learn", 100, anywhere=True),
    Action("go_on", _go_on, "learn", 200, ("return",), _is_over, anywhere=True),
    Action("leave_lesson", lambda app: app.visit(app.home), "learn", 201, enabled=_room, anywhere=True),
)
