"""One lesson under way, on a table of its own."""

import time
from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum

from conquest.drawing.primitives import Picture
from conquest.game.open_table import OpenTable
from conquest.geometry.motion import signed
from conquest.model import BadInput, Battlefield, Message, Piece, Reason, Regiment, edits
from conquest.report import Tone
from conquest.setup.new_things import named
from conquest.teaching.judging import choices, judge
from conquest.teaching.lesson import FactValue, Goal, Lesson, Position, Prediction
from conquest.teaching.picture import arcs_picture, mistake_picture
from conquest.teaching.progress import Progress
from conquest.widgets.column import Column
from conquest.window.app import App
from conquest.window.learning.lesson_tools import tool_for
from conquest.window.workspace import Workspace

_GLIDE = 0.7
_LESSON = Message("tool.study")


class Help(IntEnum):
    """Each wrong try earns the next. With the hint comes the offer to be shown."""

    NONE = 0
    REASON = 1
    HINT = 2


class Classroom(Workspace):
    """It is over once the player has `passed`, been `shown` the answer, or given a `wrong_answer`.

    A prediction has one try, as a second could be had by striking out the first. `go_on` is what follows.
    `on_try` hears of every try, right or wrong, and of giving up.
    """

    def __init__(
        self,
        app: App,
        lesson: Lesson,
        sidebar: Callable[["Classroom", Column], None],
        go_on: Callable[[], object],
        on_try: Callable[["Classroom"], object] = lambda _: None,
        *,
        name: Message = _LESSON,
    ) -> None:
        is_goal = isinstance(lesson.aim, Goal)
        super().__init__(
            OpenTable(replace(lesson.start.table, name=named(name))),
            movable=frozenset(lesson.movable if is_goal else ()),
            sidebar=lambda column: self._draw(sidebar, column),
            concealed=not is_goal,
            mode="learn",
        )
        self.app, self.lesson = app, lesson
        self.lesson_tool = tool_for(app, self)
        self.tool, self.allowed_tools = self.lesson_tool.name, (self.lesson_tool.name,)
        self.tools[self.tool] = self.lesson_tool
        self.choices = choices(lesson)
        self.help = Help.NONE
        self.passed = self.shown = False
        self.reasons: tuple[Reason, ...] = ()
        self.wrong_answer: FactValue | None = None
        self.go_on, self._on_try = go_on, on_try
        self._judged: Position | None = None
        self._was_dragging = False
        self._glide_from: tuple[Battlefield, float] | None = None

    def enter(self) -> None:
        for dialog in self.app.dialogs:
            dialog.close()
        self.app.visit(self)
        self.lesson_tool.set_out(self.lesson.start)

    @property
    def is_over(self) -> bool:
        return self.passed or self.shown or self.wrong_answer is not None

    def overlay(self) -> Picture:
        start, aim = self.lesson.start, self.lesson.aim
        picture = arcs_picture(replace(start, table=self.table))
        if isinstance(aim, Prediction) and self.wrong_answer is not None:
            picture += mistake_picture(start, aim.fact, self.wrong_answer)
        return picture

    def answer(self, given: FactValue) -> None:
        verdict = judge(self.lesson, given)
        if verdict.passed:
            self._pass()
        else:
            self.wrong_answer, self.concealed = given, False
            self._miss(verdict.reasons)

    def give_hint(self) -> None:
        self.help = Help.HINT

    def show_me(self) -> None:
        self.shown, self.concealed = True, False
        self._on_try(self)
        if isinstance(aim := self.lesson.aim, Goal):
            self._glide_from = self.table, time.monotonic()
            self.open_table.do(edits.Place(tuple(aim.solution.table.things.values())))
            self.lesson_tool.set_out(aim.solution)

    def _draw(self, sidebar: Callable[["Classroom", Column], None], column: Column) -> None:
        # The sidebar is the first part of a frame, so the rest sees what is settled here.
        if not (self.selection and set(self.selection) <= set(self.lesson.movable)):
            # Something is always in hand, so that the keys and the turning handle work.
            self.selection = self.lesson.movable[:1] if self.movable else ()
        self._glide()
        if isinstance(self.lesson.aim, Goal) and not self.is_over:
            self._watch()
        sidebar(self, column)

    def _watch(self) -> None:
        """Any change may pass, but only the end of a drag is a try: a turn takes several presses of a key."""
        dropped, self._was_dragging = self._was_dragging, self.app.drag is not None
        if self._was_dragging or (attempt := self.lesson_tool.attempt()) == self._judged:
            return
        self._judged, verdict = attempt, judge(self.lesson, attempt)
        if verdict.passed:
            self._pass()
        elif dropped:
            self._miss(verdict.reasons)
        elif self.reasons:
            self.reasons = verdict.reasons

    def _miss(self, reasons: tuple[Reason, ...]) -> None:
        self.reasons, self.help = reasons, Help(min(self.help + 1, Help.HINT))
        self._on_try(self)

    def _pass(self) -> None:
        self.passed, self.concealed = True, False
        self.app.ui.offsets.clear()
        self._on_try(self)

    def _glide(self) -> None:
        """What the solution moves is seen to travel there."""
        if self._glide_from is None:
            return
        before, began = self._glide_from
        share, after = (time.monotonic() - began) / _GLIDE, self.open_table.table
        if self.app.drag or share >= 1 or before == after:
            self._glide_from = None
            self.preview = None
            return
        self.preview = _between(before, after, share * share * (3 - 2 * share))
        self.app.ui.wake_in(0.01)


def _between(before: Battlefield, after: Battlefield, share: float) -> Battlefield:
    moving = []
    for end in after.things.values():
        start = before.things.get(end.id)
        if isinstance(end, Piece | Regiment) and isinstance(start, Piece | Regiment) and start.at and end.at:
            x, y = (one + (other - one) * share for one, other in zip(start.at, end.at, strict=True))
            turn = signed(end.facing - start.facing)
            moving.append(replace(end, at=(x, y), facing=start.facing + turn * share))
    return after.put(*moving)


def note_progress(app: App, change: Callable[[Progress], Progress]) -> None:
    """Read afresh, as another window may have added to it. A full disk does not stop a lesson."""
    try:
        change(Progress.load()).store()
    except BadInput as error:
        app.tell(Message("lesson.not_stored", cause=error.messages[0]), Tone.WARN)
