"""Taking the course: its contents, and one lesson after another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message
from conquest.teaching.judging import check_lesson
from conquest.teaching.lesson import Goal, Lesson
from conquest.teaching.lesson_files import basics, course, load_lesson
from conquest.teaching.progress import Progress
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, lit
from conquest.widgets.dialog import Dialog
from conquest.widgets.ui import Region
from conquest.window.app import App
from conquest.window.learning import sidebar
from conquest.window.learning.classroom import Classroom, note_progress

_COLUMNS = 3


def begin(app: App, lesson: Lesson, *, path: Sequence[Lesson] = ()) -> None:
    """A lesson of the course, or of a shorter `path` through it."""
    path = path or course()
    following = path[path.index(lesson) + 1 :]

    def tick(room: Classroom) -> None:
        if room.passed:
            note_progress(app, lambda progress: progress.with_pass(lesson.id))

    go_on = partial(begin, app, following[0], path=path) if following else partial(app.run, "lessons")
    draw = partial(_draw, path=path, again=partial(begin, app, lesson, path=path))
    Classroom(app, lesson, draw, go_on, tick).enter()


def resume(app: App) -> None:
    """The first lesson that has not been passed: of the basics, and then of the rest."""
    path = _path(progress := Progress.load())
    begin(app, _next_lesson(progress, path) or path[0], path=path)


def begin_file(app: App, path: Path) -> None:
    """A teacher's lesson. Starting it again rereads the file, to try it while it is being written."""
    lesson = load_lesson(path)
    check_lesson(lesson)
    draw = partial(_draw, path=(), again=partial(begin_file, app, path))
    Classroom(app, lesson, draw, partial(app.run, "leave_lesson")).enter()


def _next_lesson(progress: Progress, path: Sequence[Lesson]) -> Lesson | None:
    return next((lesson for lesson in path if lesson.id not in progress.passed), None)


def _path(progress: Progress) -> Sequence[Lesson]:
    return basics() if _next_lesson(progress, basics()) else course()


def lesson_on(rule: str) -> Lesson | None:
    return next((lesson for lesson in course() if rule in lesson.rules), None)


def _draw(room: Classroom, column: Column, path: Sequence[Lesson], again: Callable[[], object]) -> None:
    """A teacher's lesson has no `path`."""
    app, lesson = room.app, room.lesson
    number = path.index(lesson) + 1 if path else None
    sidebar.draw_exits(app, column)
    if number:
        chapter = Message(f"lesson.chapter.{lesson.chapter}")
        column.gap(2)
        column.note(Message("lesson.number", chapter=chapter, number=number, count=len(path)))
        column.progress((number - 1 + room.is_over) / len(path))
    column.title(lesson.title)
    column.text(lesson.text)
    sidebar.draw_rules(app, column, lesson.rules)
    sidebar.draw_task(room, column)
    restart = Button(Message("lesson.try_it" if room.shown else "lesson.again"), again, id="lesson.again")
    if room.is_over:
        sidebar.draw_outcome(room, column, lesson.after)
        label = Message("lesson.next" if number and number < len(path) else "lesson.finish")
        onward = Button(label, room.go_on, primary=True, tip="Enter", id="lesson.next")
        if number and room.choices and not room.passed:
            # With the answer on the screen, trying again at once would prove nothing.
            column.buttons(onward)
            column.note(Message("lesson.not_ticked"))
        else:
            column.buttons(restart, onward)
        return
    has_begun = isinstance(lesson.aim, Goal) and (room.reasons or room.open_table.can_undo)
    # A teacher's file can always be reread.
    sidebar.draw_help(room, column, *([restart] if has_begun or not number else []))


class Contents(Dialog):
    """Every lesson by chapter, ticked once passed."""

    title = Message("lesson.contents")
    width = 900

    def __init__(self, app: App) -> None:
        self._app = app
        self._progress = Progress.load()
        self._path = _path(self._progress)
        self._next = _next_lesson(self._progress, self._path)

    def head(self, column: Column) -> None:
        done = sum(lesson.id in self._progress.passed for lesson in course())
        if self._path is course():
            key = "lesson.basics_passed" if self._next else "lesson.complete"
        else:
            key = "lesson.progress" if done else "lesson.welcome"
        column.text(Message(key, done=done, count=len(course()), basics=len(basics())))
        column.progress(done / len(course()))

    def body(self, column: Column) -> None:
        with column.split(_COLUMNS, 20) as parts:
            for chapter, group in groupby(enumerate(course()), lambda numbered: numbered[1].chapter):
                lessons = list(group)
                part = parts[lessons[len(lessons) // 2][0] * _COLUMNS // len(course())]
                part.heading(Message(f"lesson.chapter.{chapter}"))
                for index, lesson in lessons:
                    self._row(part, index + 1, lesson)

    def buttons(self) -> Sequence[Button]:
        app = self._app
        buttons = [
            Button(Message("action.rules"), partial(app.run, "rules"), id="contents.rules"),
            Button(
                Message("action.practice"),
                partial(app.run, "practice"),
                not self._next,
                id="contents.practice",
            ),
        ]
        game = Button(Message("action.first_game"), partial(app.run, "first_game"), id="contents.first_game")
        # The first game comes between the basics and the rest.
        is_due = self._next is not None and self._next is course()[len(basics())]
        buttons.append(replace(game, primary=is_due))
        if self._next:
            label = Message("lesson.continue" if self._progress.passed else "lesson.start")
            buttons.append(Button(label, partial(resume, app), primary=not is_due, id="contents.start"))
        return [button.after(self.close) for button in buttons]

    def _row(self, column: Column, number: int, lesson: Lesson) -> None:
        pen, rect = column.pen, column.take(30, 3)
        hovered = column.ui.add(Region(f"lesson.{lesson.id}", rect, partial(begin, self._app, lesson)))
        pen.box(rect, lit(theme.CARD, hovered), 6, theme.GOOD if lesson is self._next else None)
        if lesson.id in self._progress.passed:
            pen.icon("tick", (rect.x + 18, rect.centery), theme.GOOD)
        else:
            pen.text(number, FRect(rect.topleft, (36, rect.height)), theme.MUTED, 13, align="centre")
        pen.text(lesson.title, FRect(rect.x + 36, rect.y, rect.width - 56, rect.height))
