"""The window's own tools, held to the question that a lesson asks."""

from dataclasses import replace
from typing import Protocol

import shapely
from pygame import FRect

from conquest.app.app import App
from conquest.app.editing.carrying import Carry
from conquest.app.pointer import Drag, Pointer
from conquest.app.tool import Tool
from conquest.app.tools.charge import Charge
from conquest.app.tools.common.pair_tool import PairTool
from conquest.app.tools.march_out.tool import MarchOut
from conquest.app.tools.measure import Measuring
from conquest.app.tools.move.tool import Move
from conquest.app.tools.sight import Sight
from conquest.app.tools.volley import Volley
from conquest.geometry.plane import to_local
from conquest.model import BadInput, Formation, Message, Value
from conquest.model.lesson import Goal, Lesson, Position, Topic
from conquest.picture.overlays.lessons import question_picture, ruling_picture
from conquest.picture.primitives import Picture
from conquest.rules.movement import Step, StepKind
from conquest.teaching.odds import odds_at
from conquest.text import Report
from conquest.text.reports.lessons import for_learner, question_sections, ruling_report
from conquest.text.reports.odds import with_odds
from conquest.ui.column import Column
from conquest.ui.report import draw_section


class Attempting(Protocol):
    """What a lesson's tool needs of the lesson under way."""

    lesson: Lesson

    @property
    def is_over(self) -> bool: ...


class LessonTool(Tool):
    """What a lesson needs of its tool."""

    def __init__(self, app: App, room: Attempting) -> None:
        super().__init__(app)
        self._room, self._asked = room, room.lesson.start

    def set_out(self, position: Position) -> None:
        """Show this position, whose table is already there."""

    def attempt(self) -> Position:
        """The position as the player has it now."""
        return replace(self._asked, table=self.app.table)

    def hint(self) -> Value:
        return Message("lesson.status.reasons" if self._room.is_over else "lesson.status.drag")

    def report(self) -> Report | None:
        report = super().report()
        return report and for_learner(self._with_worth(report))

    def _with_worth(self, report: Report) -> Report:
        """For a tool that gives no odds of its own."""
        return report

    def on_key(self, key: str) -> bool:
        """Enter is left to go on to the next lesson."""
        return key != "return" and super().on_key(key)


class _Study(LessonTool):
    """Shows any ruling."""

    name = "study"

    def report(self) -> Report | None:
        try:
            return for_learner(ruling_report(self.attempt()))
        except BadInput:
            # The player has moved something so that the question makes no sense.
            return None

    def picture(self) -> Picture:
        return ruling_picture(self.attempt(), self.app.pointed) if self.report() else []


class _Predicting(_Study, Measuring):
    """Until the answer is given it offers what a player at the table has: the army lists, and a tape."""

    name = Measuring.name

    def hint(self) -> Value:
        return Message("lesson.status.predict") if self.app.workspace.concealed else super().hint()

    def guides(self) -> Picture:
        question = question_picture(self._asked) if self.app.workspace.concealed else []
        return [*question, *super().guides(), *Measuring.picture(self)]

    def panel(self, column: Column) -> None:
        if not self.app.workspace.concealed:
            super().panel(column)
            return
        for section in question_sections(self._asked):
            draw_section(column, section)

    def controls(self, column: Column) -> None:
        """The closest distance is all that a question needs."""

    def options(self, column: Column) -> None:
        """A lesson's own measures stay pinned."""


class _Pair(LessonTool, PairTool):
    def set_out(self, position: Position) -> None:
        self.choose(None)

    def choose(self, viewer_id: str | None, target_id: str | None = None) -> None:
        super().choose(self._asked.regiment, self._asked.target)

    def controls(self, column: Column) -> None:
        """They change the question, or answer it."""


class _Looking(_Pair, Sight):
    def set_out(self, position: Position) -> None:
        super().set_out(position)
        self.shows_area = not position.arcs

    def paint(self, area: FRect) -> None:
        """A newcomer has no need of the switches."""


class _Shooting(_Pair, Volley):
    pass


class _Charging(_Pair, Charge):
    def set_out(self, position: Position) -> None:
        super().set_out(position)
        self.set_wheel(position.wheel)

    def attempt(self) -> Position:
        ruling = self.ruling()
        return replace(super().attempt(), wheel=ruling.wheel if ruling and ruling.wheel_is_set else None)

    def on_press(self, pointer: Pointer) -> Drag | None:
        """The charger is drawn where it ends, so that is where a newcomer takes hold of it."""
        ruling = self.ruling()
        if (
            ruling
            and self.app.workspace.can_move(ruling.regiment)
            and _is_on(ruling.approach.route.end, pointer)
        ):
            return Carry(self.app, [ruling.regiment], pointer.at)
        return super().on_press(pointer)


class _Marching(LessonTool, Move):
    """The march is only planned, so it can be tried again and again from the same start."""

    def set_out(self, position: Position) -> None:
        self.choose(position.regiment, *(Step(StepKind(kind), amount) for kind, amount in position.steps))

    def attempt(self) -> Position:
        steps = ruling.steps if (ruling := self.ruling()) else ()
        return replace(super().attempt(), steps=tuple((str(step.kind), step.amount) for step in steps))

    def choose(self, regiment_id: str, *steps: Step) -> None:
        super().choose(self._asked.regiment, *steps)

    def cancel(self) -> None:
        self.set_out(self._asked)

    def hint(self) -> Value:
        return super().hint() if self._room.is_over else Message("lesson.status.march")

    def _with_worth(self, report: Report) -> Report:
        forecast = odds_at(self.attempt())
        return with_odds(report, forecast) if forecast else report

    def on_press(self, pointer: Pointer) -> Drag | None:
        """Dragging the regiment again tries another march, rather than adding to the last."""
        ruling = self.ruling()
        if ruling and _is_on(ruling.route.end, pointer) and not self.handle_at(pointer):
            self.cancel()
            grip = to_local(pointer.at, ruling.end.at, ruling.end.facing)
            pointer = replace(pointer, at=ruling.start.point(*grip))
        return super().on_press(pointer)

    def controls(self, column: Column) -> None:
        if self.ruling():
            column.button(Message("move.clear"), self.cancel)


class _Placing(LessonTool, MarchOut):
    """Always has a ghost, as without one the tool shows the search's answer."""

    def set_out(self, position: Position) -> None:
        super().cancel()
        self.choose(position.regiment)
        if position.ghost and (occupier := self.occupier):
            self.slide(occupier, position.ghost, occupier.files)

    def attempt(self) -> Position:
        placed = self.placement()
        return replace(super().attempt(), pose=placed.formation.pose if placed else None)

    def choose(self, regiment_id: str) -> None:
        super().choose(self._asked.regiment)

    def cancel(self) -> None:
        self.set_out(self._asked)

    def hint(self) -> Value:
        return super().hint() if self._room.is_over else Message("lesson.status.place")

    def controls(self, column: Column) -> None:
        """They would run the search, or end the attempt."""

    def options(self, column: Column) -> None:
        """The lesson says which garrison is meant."""


_TOOLS: dict[Topic | None, type[LessonTool]] = {
    Topic.SIGHT: _Looking,
    Topic.VOLLEY: _Shooting,
    Topic.CHARGE: _Charging,
    Topic.MOVE: _Marching,
    Topic.MARCH_OUT: _Placing,
}


def _is_on(formation: Formation, pointer: Pointer) -> bool:
    return formation.outline.intersects(shapely.Point(pointer.at))


def tool_for(app: App, room: Attempting) -> LessonTool:
    lesson = room.lesson
    kind = _TOOLS.get(lesson.start.topic, _Study) if isinstance(lesson.aim, Goal) else _Predicting
    return kind(app, room)
