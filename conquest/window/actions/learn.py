"""The ways to a lesson or a rule."""

from functools import partial
from pathlib import Path

from conquest.drawing.primitives import Picture
from conquest.model import Message
from conquest.teaching.lesson_files import course, is_lesson
from conquest.teaching.reference import reference
from conquest.window.app import Action, App
from conquest.window.dialogs.files import OpenFile
from conquest.window.learning.classroom import Classroom
from conquest.window.learning.course import Contents, begin_file, resume
from conquest.window.learning.practice import Practice
from conquest.window.learning.reference import ReferenceDialog
from conquest.window.saving import TABLE_SUFFIXES


def _room(app: App) -> Classroom | None:
    return app.workspace if isinstance(app.workspace, Classroom) else None


def _is_over(app: App) -> bool:
    return (room := _room(app)) is not None and room.is_over


def _go_on(app: App) -> None:
    if room := _room(app):
        room.go_on()


def _overlay(app: App) -> Picture:
    return room.overlay() if (room := _room(app)) else []


def _lessons(app: App) -> None:
    app.once_loaded(Contents.title, course, lambda: app.show(Contents(app)))


def _resume(app: App) -> None:
    app.once_loaded(Contents.title, course, partial(resume, app))


def _practise(app: App) -> None:
    Practice(app).ask()


def _open_lesson(app: App) -> None:
    app.show(OpenFile(app, Message("lesson.open_title"), TABLE_SUFFIXES, partial(begin_file, app)))


def _open_rule(app: App, rule: str | None = None) -> None:
    def show() -> None:
        if not isinstance(app.dialog, ReferenceDialog):
            app.show(ReferenceDialog(app, rule))
        elif rule:
            app.dialog.turn_to(rule)

    app.once_loaded(ReferenceDialog.title, reference, show)


def _dropped(app: App, path: Path) -> bool:
    if taken := is_lesson(path):
        begin_file(app, path)
    return taken


def install(app: App) -> None:
    app.hooks.open_rule = partial(_open_rule, app)
    app.hooks.not_a_table.append(partial(_dropped, app))
    app.hooks.overlay.append(partial(_overlay, app))


ACTIONS = (
    Action("basics", _resume, anywhere=True),
    Action("lessons", _lessons, anywhere=True),
    Action("practice", _practise, anywhere=True),
    Action("rules", _open_rule, keys=("f2",), anywhere=True),
    Action("open_lesson", _open_lesson, anywhere=True),
    Action("go_on", _go_on, keys=("return",), enabled=_is_over, anywhere=True),
    Action("leave_lesson", lambda app: app.visit(app.home), enabled=_room, anywhere=True),
)
