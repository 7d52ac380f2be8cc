"""What every tool that asks a `Question` shares. A tool adds only its gestures and its own controls."""

import time
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.files.yaml import scalars
from conquest.files.yaml.scalars import typed_number
from conquest.i18n.figures import number
from conquest.model import BadInput, Battlefield, Inches, Message, Regiment, limits
from conquest.play.offers import first_action, is_open
from conquest.play.picking import regiment_at, reserve_at
from conquest.report import Report, SectionKind, Tone
from conquest.rulings.answering import Answer, Detail, answer, refusal_report
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.close_calls import report as close_calls
from conquest.rulings.close_calls.certainty import has_errors
from conquest.rulings.close_calls.deciding import Closeness, Measurement
from conquest.rulings.question import Question
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.pointer import Pointer
from conquest.window.tool import Tool
from conquest.window.tools.common.odds import OddsView, draw_wounds

_R = TypeVar("_R", bound=Ruling[Any])
# Seconds for which a drag must rest before the slow parts of an answer are worked out.
_PAUSE = 0.15
# A tape that differs from the table by more than this was laid between the wrong points.
_MOST_OFF = 1.5


@dataclass(frozen=True)
class _Taped:
    """What the tape said about a question, and the table as that left it."""

    question: Question[Any]
    closeness: Closeness
    inches: float
    table: Battlefield


class QuestionTool(Tool):
    modes = ("play", "settle")
    has_palette = False
    has_actor = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.odds_view = OddsView(app)
        self._refusal: Message | None = None
        self._taped: _Taped | None = None
        self._last_change: tuple[object, float] = None, 0.0

    def question(self) -> Question[Any] | None:
        """What the user's gestures have asked so far."""
        raise NotImplementedError

    @property
    def viewer(self) -> Regiment | None:
        """The actor, if it is on the table."""
        thing = self.app.table.things.get(self.app.workspace.actor or "")
        return thing if isinstance(thing, Regiment) else None

    def choose(self, actor_id: str | None, target_id: str | None = None) -> None:
        workspace = self.app.workspace
        workspace.actor, workspace.target = actor_id, None if target_id == actor_id else target_id

    def take_up(self, regiment: Regiment) -> None:
        """Makes it the actor. If it cannot take this action, it opens on what it can do."""
        app = self.app
        self.choose(regiment.id)
        app.select(regiment.id)
        if not is_open(app.table, regiment, self.name):
            app.use(first_action(app.table, regiment, app.workspace.mode) or "card")

    def on_click(self, pointer: Pointer) -> None:
        table = self.app.table
        clicked = regiment_at(table, pointer.at, pointer.reach / 2)
        if clicked is None and (recruit := reserve_at(table, pointer.at, pointer.reach)) and self.app.at_home:
            if not recruit.type_known:
                self.app.tell(
                    Message("army.type_first", name=recruit.regiment.label),
                    Tone.WARN,
                    Button(Message("action.armies"), partial(self.app.run, "armies")),
                )
                return
            clicked = recruit.regiment
        if clicked is None:
            super().on_click(pointer)
            self.on_nobody()
        elif clicked is self.viewer:
            self.app.select(clicked.id)
        else:
            self.take_up(clicked)

    def on_nobody(self) -> None:
        """A click has met no regiment."""

    def cancel(self) -> None:
        """Back to the card."""
        self.app.workspace.target = None
        self.app.use("card")

    def answer(self) -> Answer[Any] | None:
        return self.answer_to(question) if (question := self.question()) else None

    def answer_to(self, question: Question[_R]) -> Answer[_R] | None:
        """The most detailed that is ready. It may be for an older position, but not for other regiments."""
        background, slot, self._refusal = self.app.background, (self, question.ruling_type), None
        try:
            best = background.latest(slot, answer, self.app.table, question, Detail.VERDICT)
        except BadInput as error:
            self._refusal = error.messages[0]
            return None
        if best is None or best.question.regiments != question.regiments:
            return None
        if not (self.is_at_rest() and (best.table, best.question) == (self.app.table, question)):
            return best
        taped = self._tape_for(question)
        # A tape that has been read needs no new measurement.
        seeks_measurement = self._is_real() and not (taped or self.app.drag)
        while (detail := best.next_detail) and (detail is Detail.FULL or seeks_measurement):
            if (more := background.fresh((slot, detail), best.with_detail, detail)) is None:
                break
            best = more
        return best.with_closeness(taped.closeness, taped.inches) if taped else best

    def is_current(self, shown: Answer[Any]) -> bool:
        """Whether it is for the table and the question as they are now, and so may be acted on."""
        return (shown.table, shown.question) == (self.app.table, self.question())

    def is_at_rest(self) -> bool:
        """False while a drag keeps changing the table or the question. A frame is drawn when it pauses."""
        if (now := (self.app.table, self.app.drag and self.question())) != self._last_change[0]:
            self._last_change = now, time.monotonic()
        wait = self._last_change[1] + _PAUSE - time.monotonic()
        if self.app.drag is None or wait <= 0:
            return True
        self.app.ui.wake_in(wait)
        return False

    def is_finished(self) -> bool:
        if self.question() is None:
            return True
        shown = self.answer()
        return shown is not None and self.is_current(shown) and shown.detail >= Detail.FULL

    def report(self) -> Report | None:
        if self.question() is None:
            return None
        if shown := self.answer():
            return shown.report
        return refusal_report(self._refusal) if self._refusal else self.waiting_report()

    def picture(self) -> Picture:
        return shown.picture if (shown := self.answer()) else []

    def controls(self, column: Column) -> None:
        self.draw_close_call(column)

    def lead_sections(self, column: Column, report: Report) -> Report:
        """The odds and the measurement are drawn among the controls."""
        for section in report.of_kind(SectionKind.WOUNDS):
            draw_wounds(column, section)
        return report.without(
            SectionKind.WOUNDS, SectionKind.ODDS, SectionKind.WORTH, SectionKind.MEASUREMENT
        )

    def draw_close_call(self, column: Column) -> None:
        """The measurement to take, and a field for what the tape says."""
        shown = self.answer()
        if not (
            shown and shown.closeness and (measurement := shown.closeness.measurement) and self.app.at_home
        ):
            return
        column.text(close_calls.instruction(measurement))
        text = number(taped.inches, 3) if (taped := self._tape_for(shown.question)) else ""
        take = partial(self._take_tape, shown.question, shown.closeness, measurement)
        column.field(Message("close.tape_says"), text, take, placeholder=Message("close.type"), share=0.55)
        for row in close_calls.verdict_rows(shown.ruling, measurement):
            column.row(row.label, row.value, theme.TONES[row.tone])
        column.note(close_calls.blur_words(measurement))

    def _is_real(self) -> bool:
        """Whether there is a real table, on which a tape could be laid."""
        return self.app.at_home and (self.app.workspace.mode == "settle" or has_errors(self.app.table))

    def _tape_for(self, question: Question[Any]) -> _Taped | None:
        taped = self._taped
        is_same = taped and taped.question == question and _position(taped.table) == _position(self.app.table)
        return taped if is_same else None

    def _take_tape(
        self, question: Question[Any], closeness: Closeness, measurement: Measurement, text: str
    ) -> None:
        if not text.strip():
            return
        inches = typed_number(text, Message("close.tape_says"), limits.REACH, scalars.length)
        if abs(inches - measurement.expected) > _MOST_OFF:
            raise BadInput(
                Message("close.far_off", taped=Inches(inches), expected=Inches(measurement.expected))
            )
        self.app.edit(measurement.edit(inches), merge=("tape", id(measurement)))
        self._taped = _Taped(question, closeness, inches, self.app.table)


def _position(table: Battlefield) -> object:
    return table.terrain, table.regiments, table.markers, table.readings, table.stand_mm
