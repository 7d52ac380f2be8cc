"""A lesson's tool. It borrows a real one's gestures and pictures, but the question stays the lesson's."""

from dataclasses import replace
from typing import Generic, Protocol, TypeVar

import shapely

from conquest.drawing.primitives import Picture
from conquest.geometry.plane import Point, to_local
from conquest.model import BadInput, Formation, Message, Value
from conquest.play.picking import regiment_at
from conquest.report import Report
from conquest.rulings.attacks.report import with_odds
from conquest.rulings.move.steps import Step, StepKind
from conquest.teaching.judging import odds_to_follow
from conquest.teaching.lesson import Goal, Lesson, Position, Topic
from conquest.teaching.picture import question_picture, ruling_picture
from conquest.teaching.report import for_learner, question_sections, ruling_report
from conquest.widgets.column import Column
from conquest.widgets.report import draw_section
from conquest.window.app import App
from conquest.window.editing.carrying import Carry
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.charge import ChargeTool
from conquest.window.tools.common.pair_tool import PairTool
from conquest.window.tools.march_out.tool import MarchOutTool
from conquest.window.tools.measure import Measuring
from conquest.window.tools.move.tool import MoveTool
from conquest.window.tools.sight import SightTool
from conquest.window.tools.volley import VolleyTool

_Real = TypeVar("_Real", bound=Tool)


class Attempting(Protocol):
    """What a lesson's tool needs of the lesson under way."""

    lesson: Lesson

    @property
    def is_over(self) -> bool: ...


class LessonTool(Tool):
    """Shows the ruling on any position of a lesson."""

    name = "study"
    _status = "drag"

    def __init__(self, app: App, room: Attempting) -> None:
        super().__init__(app)
        self._room, self._asked = room, room.lesson.start

    def set_out(self, position: Position) -> None:
        """Show this position, whose table is already there."""

    def attempt(self) -> Position:
        """The position as the player has it now."""
        return replace(self._asked, table=self.app.table)

    def hint(self) -> Value:
        return Message(f"lesson.status.{'reasons' if self._room.is_over else self._status}")

    def report(self) -> Report | None:
        try:
            return for_learner(ruling_report(self.attempt()))
        except BadInput:
            # The player has moved something so that the question makes no sense.
            return None

    def picture(self) -> Picture:
        return ruling_picture(self.attempt()) if self.report() else []


class _Predicting(LessonTool):
    """Until the answer is given it offers what a player at the table has: the army lists, and a tape."""

    name, _status = Measuring.name, "predict"

    def __init__(self, app: App, room: Attempting) -> None:
        super().__init__(app, room)
        self._tape = Measuring(app)

    def guides(self) -> Picture:
        question = question_picture(self._asked) if self.app.workspace.concealed else []
        return [*question, *self._tape.guides(), *self._tape.picture()]

    def panel(self, column: Column) -> None:
        if not self.app.workspace.concealed:
            super().panel(column)
            return
        for section in question_sections(self._asked):
            draw_section(column, section)

    def on_click(self, pointer: Pointer) -> None:
        self._tape.on_click(pointer)

    def on_hover(self, pointer: Pointer) -> None:
        self._tape.on_hover(pointer)

    def on_press(self, pointer: Pointer) -> Drag | None:
        return self._tape.on_press(pointer)

    def cancel(self) -> None:
        self._tape.cancel()


class _Borrowing(LessonTool, Generic[_Real]):
    """The real tool's own controls are left out, as they would change the question or answer it."""

    def __init__(self, app: App, room: Attempting, real: _Real) -> None:
        super().__init__(app, room)
        self.real, self.name = real, real.name

    def set_out(self, position: Position) -> None:
        if isinstance(self.real, PairTool):
            self.real.choose(position.regiment, position.target)
            self.real.ticked = {"aim"} if position.aim else set()
        if isinstance(self.real, SightTool):
            self.real.shows_area = not position.arcs

    def report(self) -> Report | None:
        return for_learner(report) if (report := self.real.report()) else None

    def lead_sections(self, column: Column, report: Report) -> Report:
        return self.real.lead_sections(column, report)

    def picture(self) -> Picture:
        return self.real.picture()

    def guides(self) -> Picture:
        return self.real.guides()

    def on_press(self, pointer: Pointer) -> Drag | None:
        return self.real.on_press(pointer)

    def turn(self, degrees: float) -> None:
        self.real.turn(degrees)

    def nudge(self, by: Point) -> None:
        self.real.nudge(by)


class _Charging(_Borrowing[ChargeTool]):
    def set_out(self, position: Position) -> None:
        super().set_out(position)
        self.real.set_wheel(position.wheel)

    def attempt(self) -> Position:
        question = self.real.question()
        return replace(super().attempt(), wheel=question.wheel if question else None)

    def on_press(self, pointer: Pointer) -> Drag | None:
        """The charger is drawn where it ends, so that is where a newcomer takes hold of it."""
        ruling, charger = self.real.ruling(), self.app.table.regiment(self._asked.regiment)
        if ruling and self.app.workspace.can_move(charger) and _is_on(ruling.approach.route.end, pointer):
            return Carry(self.app, [charger], pointer.at)
        return super().on_press(pointer)


class _Marching(_Borrowing[MoveTool]):
    """The march is only planned, so it can be tried again and again from the same start."""

    _status = "march"

    def set_out(self, position: Position) -> None:
        self.real.choose(position.regiment)
        self.real.plan(tuple(Step(StepKind(kind), amount) for kind, amount in position.steps))

    def attempt(self) -> Position:
        return replace(
            super().attempt(), steps=tuple((str(step.kind), step.amount) for step in self.real.steps)
        )

    def report(self) -> Report | None:
        report, forecast = self.real.report(), odds_to_follow(self.attempt())
        return report and for_learner(with_odds(report, forecast) if forecast else report)

    def on_press(self, pointer: Pointer) -> Drag | None:
        """Dragging the regiment again tries another march, rather than adding to the last."""
        ruling = self.real.ruling()
        if ruling and _is_on(ruling.route.end, pointer) and not self.real.handle_at(pointer):
            self.cancel()
            grip = to_local(pointer.at, ruling.end.at, ruling.end.facing)
            pointer = replace(pointer, at=ruling.start.point(*grip))
        under = regiment_at(self.app.table, pointer.at, pointer.reach / 2)
        if under and under.id != self._asked.regiment and not self.real.takes_hold_at(pointer):
            return Tool.on_press(self, pointer)
        return super().on_press(pointer)

    def on_key(self, key: str) -> bool:
        """Enter is left to go on to the next lesson."""
        return key != "return" and self.real.on_key(key)

    def controls(self, column: Column) -> None:
        if self.real.steps:
            column.button(Message("move.clear"), self.cancel)

    def cancel(self) -> None:
        self.set_out(self._asked)


class _Placing(_Borrowing[MarchOutTool]):
    """It starts with a ghost, as without one the tool shows the search's answer."""

    _status = "place"

    def set_out(self, position: Position) -> None:
        self.real.cancel()
        self.real.choose(position.regiment)
        if position.ghost and (occupier := self.real.occupier):
            self.real.slide(occupier, position.ghost, occupier.files)

    def attempt(self) -> Position:
        occupier = self.real.occupier
        return replace(super().attempt(), ghost=None, pose=self.real.ghost(occupier) if occupier else None)

    def on_click(self, pointer: Pointer) -> None:
        if regiment_at(self.app.table, pointer.at) is None:
            self.real.on_click(pointer)

    def on_key(self, key: str) -> bool:
        return key != "return" and self.real.on_key(key)

    def cancel(self) -> None:
        self.set_out(self._asked)


def _is_on(formation: Formation, pointer: Pointer) -> bool:
    return formation.outline.intersects(shapely.Point(pointer.at))


def tool_for(app: App, room: Attempting) -> LessonTool:
    if not isinstance(room.lesson.aim, Goal):
        return _Predicting(app, room)
    match room.lesson.start.topic:
        case Topic.SIGHT:
            return _Borrowing(app, room, SightTool(app))
        case Topic.VOLLEY:
            return _Borrowing(app, room, VolleyTool(app))
        case Topic.CHARGE:
            return _Charging(app, room, ChargeTool(app))
        case Topic.MOVE:
            return _Marching(app, room, MoveTool(app))
        case Topic.MARCH_OUT:
            return _Placing(app, room, MarchOutTool(app))
    return LessonTool(app, room)
