"""What every tool that asks a `Question` shares. A tool adds only its gestures and its own controls."""

import time
from functools import partial
from typing import Any, TypeVar

from conquest.drawing.primitives import Picture
from conquest.model import BadInput, Battlefield, Message, Regiment
from conquest.play.asking import position_rows
from conquest.play.dispute import Dispute
from conquest.play.offers import first_action, is_open
from conquest.play.picking import regiment_at, reserve_at
from conquest.report import Report, SectionKind, Tone
from conquest.rulings.answering import Answer, Detail, answer, refusal_report
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.question import Question
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.pointer import Pointer
from conquest.window.tool import Tool
from conquest.window.tools.common.asking import draw_asking
from conquest.window.tools.common.odds import OddsView, draw_wounds

_R = TypeVar("_R", bound=Ruling[Any])
# Seconds for which a drag must rest before the slow parts of an answer are worked out.
_PAUSE = 0.15


class QuestionTool(Tool):
    modes = ("play", "settle")
    has_palette = False
    has_actor = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.odds_view = OddsView(app)
        self._refusal: Message | None = None
        # What the players have said of one question, on one position.
        self._said: tuple[object, Dispute] = None, Dispute()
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
        best = background.fresh((slot, Detail.FULL), best.in_full) or best
        if best.detail is Detail.FULL and (said := self._dispute(question)) != Dispute():
            return background.fresh((slot, Dispute), best.checked, said.within, said.answers) or best
        return best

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

    def lead_sections(self, column: Column, report: Report) -> Report:
        """The odds and the checks are drawn among the controls."""
        for section in report.of_kind(SectionKind.WOUNDS):
            draw_wounds(column, section)
        return report.without(SectionKind.WOUNDS, SectionKind.ODDS, SectionKind.WORTH, SectionKind.CHECKS)

    def lead(self, column: Column) -> bool:
        """The check to make on the real table, and the answers so far."""
        if not ((shown := self.answer()) and self.app.at_home and self.is_current(shown)):
            return False
        said = self._dispute(shown.question)
        may_offer = self.app.workspace.mode == "settle" and shown.detail is Detail.FULL and not said.within
        go = partial(self._say, shown.question)
        draw_asking(column, position_rows(shown, said, may_offer), said, go)
        return shown.is_overruled

    def _dispute(self, question: Question[Any]) -> Dispute:
        about, said = self._said
        return said if about == (question, _position(self.app.table)) else Dispute()

    def _say(self, question: Question[Any], said: Dispute) -> None:
        self._said = (question, _position(self.app.table)), said


def _position(table: Battlefield) -> object:
    return table.terrain, table.regiments, table.markers, table.readings, table.stand_mm
