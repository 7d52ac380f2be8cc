"""The one place where a question is answered, for the window, phones, commands and lessons alike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Generic, TypeVar

from conquest.cancelling import raise_if_cancelled
from conquest.drawing.primitives import Picture
from conquest.model import Battlefield, Language, Message
from conquest.report import Report, Tone
from conquest.rulings.attacks.odds import Forecast
from conquest.rulings.attacks.report import with_odds
from conquest.rulings.base.data import Data, reasons_data
from conquest.rulings.base.left_out import own_rules
from conquest.rulings.base.picture import chosen
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.casualties.question import Wound
from conquest.rulings.disputes.certainty import Disputed, has_errors, is_certain
from conquest.rulings.disputes.picture import check_picture
from conquest.rulings.disputes.report import settling_data, with_settling
from conquest.rulings.disputes.settling import Settling, settle
from conquest.rulings.march_out.question import Placement
from conquest.rulings.question import Question
from conquest.rulings.questions import QUESTIONS

_R = TypeVar("_R", bound=Ruling[Any])


class Detail(IntEnum):
    """How much of an answer is worked out. Each takes longer than the one before."""

    # Quick enough to follow a drag.
    VERDICT = 0
    # With the margin, close calls and readings, and what to check if the errors leave it in doubt.
    FULL = 1


@dataclass(frozen=True, eq=False)
class Answer(Generic[_R]):
    """All that there is to show. `settling` is None unless the answer is full, and the position in doubt.

    `plain_report` does not yet say how sure it is, and `evidence` is the picture without any check.
    """

    table: Battlefield
    question: Question[_R]
    detail: Detail
    ruling: _R
    odds: Forecast | None
    plain_report: Report
    evidence: Picture
    report: Report
    picture: Picture
    settling: Settling | None = None

    @property
    def is_overruled(self) -> bool:
        """Whether the players' answers have taken over from the position, whose odds then do not hold."""
        settling = self.settling
        return settling is not None and bool(settling.findings) and settling.verdict != self.ruling.verdict

    def in_full(self) -> "Answer[_R]":
        """It goes on from this answer's ruling, so no search is made twice."""
        return _answer(self.table, self.question, self.ruling, self.odds, Detail.FULL)

    def with_full_odds(self) -> "Answer[_R]":
        """A verdict with the slow parts of its odds, but still no margins."""
        odds = self.question.full_odds(self.ruling, self.odds)
        return _answer(self.table, self.question, self.ruling, odds, self.detail)

    def checked(self, within: float, answers: Sequence[bool]) -> "Answer[_R]":
        """With each thing off by at least `within`, and the players' answers so far."""
        if not (isinstance(ruling := self.ruling, Disputed) and (within or has_errors(self.table))):
            return self
        settling = (self.settling if self.settling and not within else settle(ruling, within)).given(answers)
        result = replace(self, report=with_settling(self.plain_report, ruling, settling), settling=settling)
        if settling.check:
            return replace(result, picture=check_picture(settling.check) or self.evidence)
        picture = chosen(self.table, *ruling.concerned) if result.is_overruled else self.evidence
        return replace(result, picture=picture)

    def data(self, language: Language) -> Data:
        data = ruling_data(self.ruling, language)
        if isinstance(self.ruling, Disputed):
            data |= settling_data(self.settling or settle(self.ruling), language)
        return data


def answer(table: Battlefield, question: Question[_R], detail: Detail = Detail.FULL) -> Answer[_R]:
    """Raises `BadInput` if the question makes no sense on this table."""
    ruling = question.rule(table)
    raise_if_cancelled()
    return _answer(table, question, ruling, question.odds(ruling), detail)


def _answer(
    table: Battlefield, question: Question[_R], ruling: _R, odds: Forecast | None, detail: Detail
) -> Answer[_R]:
    full = detail is Detail.FULL
    odds = question.full_odds(ruling, odds) if full else odds
    report = replace(question.report(ruling, full), deciding=question.deciding(ruling))
    report = with_odds(report, odds) if odds else report
    raise_if_cancelled()
    picture = question.picture(ruling, full)
    plain = Answer(table, question, detail, ruling, odds, report, picture, report, picture)
    if full:
        return plain.checked(0, ())
    if isinstance(ruling, Disputed) and has_errors(table):
        return replace(plain, report=replace(report, summary=Message("close.unchecked"), tone=Tone.WARN))
    return plain


def refusal_report(cause: Message) -> Report:
    return Report("", Message("report.no_ruling"), Tone.PLAIN, cause)


def ruling_data(ruling: Ruling[Any], language: Language = "en") -> Data:
    """What the ruling's command prints with `--json`. This makes every search that the ruling has."""
    kinds: tuple[type[Question[Any]], ...] = (*QUESTIONS, Placement, Wound)
    kind = next((kind for kind in kinds if kind.ruling_type is type(ruling)), Question)
    data = kind.data(ruling, language) | {
        "close_call": ruling.close_call,
        "depends_on": list(ruling.depends_on),
        "not_applied": list(ruling.not_applied),
        "own_rules": list(dict.fromkeys(rule.name for _, _, rule in own_rules(ruling.roles))),
    }
    if isinstance(ruling, Disputed):
        data["certain"] = is_certain(ruling)
    return data | {"reasons": reasons_data(ruling.reasons, language)}
