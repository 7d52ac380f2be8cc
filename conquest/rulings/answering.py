"""The one place where a question is answered, for the window, phones, commands and lessons alike."""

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
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.casualties.question import Wound
from conquest.rulings.close_calls.certainty import Disputed, has_errors, is_certain
from conquest.rulings.close_calls.deciding import Closeness, closeness
from conquest.rulings.close_calls.picture import gauge_picture
from conquest.rulings.close_calls.report import measurement_data, with_closeness
from conquest.rulings.close_calls.suspects import Measurable
from conquest.rulings.march_out.question import Placement
from conquest.rulings.question import Question
from conquest.rulings.questions import QUESTIONS

_R = TypeVar("_R", bound=Ruling[Any])


class Detail(IntEnum):
    """How much of an answer is worked out. Each takes longer than the one before."""

    # Quick enough to follow a drag.
    VERDICT = 0
    # With the margin, close calls and readings, and what to measure if the errors leave it in doubt.
    FULL = 1
    # Also with what to measure when the call is close, but the table's errors cannot change it.
    MEASUREMENT = 2


@dataclass(frozen=True, eq=False)
class Answer(Generic[_R]):
    """All that there is to show. `closeness` is None until it is worked out, and for a ruling that has none.

    `plain_report` does not yet say how sure it is, and `evidence` is the picture without what to measure.
    """

    table: Battlefield
    question: Question[_R]
    detail: Detail
    ruling: _R
    odds: Forecast | None
    plain_report: Report
    evidence: Picture
    report: Report
    closeness: Closeness | None = None
    gauge: Picture | None = None

    @property
    def picture(self) -> Picture:
        return self.evidence + (self.gauge or [])

    @property
    def next_detail(self) -> Detail | None:
        """None if more detail would add nothing."""
        if self.detail is Detail.VERDICT:
            return Detail.FULL
        is_close = self.closeness is not None and self.closeness.certain and self.ruling.close_call
        return Detail.MEASUREMENT if self.detail is Detail.FULL and is_close else None

    def with_detail(self, detail: Detail) -> "Answer[_R]":
        """It goes on from this answer's ruling, so no search is made twice."""
        return _answer(self.table, self.question, self.ruling, self.odds, detail)

    def with_closeness(self, sureness: Closeness, taped: float | None = None) -> "Answer[_R]":
        """`taped` is what a tape said of the measurement."""
        assert isinstance(self.ruling, Measurable)
        report = with_closeness(self.plain_report, self.ruling, sureness, taped)
        gauge = gauge_picture(self.table, sureness.measurement.gauge) if sureness.measurement else None
        return replace(self, report=report, closeness=sureness, gauge=gauge)

    def data(self, language: Language) -> Data:
        data = ruling_data(self.ruling, language)
        if self.closeness:
            measurement = self.closeness.measurement
            data["measurement"] = measurement and measurement_data(measurement, language)
        return data


def answer(table: Battlefield, question: Question[_R], detail: Detail = Detail.MEASUREMENT) -> Answer[_R]:
    """Raises `BadInput` if the question makes no sense on this table."""
    ruling = question.rule(table)
    raise_if_cancelled()
    return _answer(table, question, ruling, question.odds(ruling), detail)


def _answer(
    table: Battlefield, question: Question[_R], ruling: _R, odds: Forecast | None, detail: Detail
) -> Answer[_R]:
    full = detail >= Detail.FULL
    report = replace(question.report(ruling, full), deciding=question.deciding(ruling))
    report = with_odds(report, odds) if odds else report
    raise_if_cancelled()
    plain = Answer(table, question, detail, ruling, odds, report, question.picture(ruling, full), report)
    if isinstance(ruling, Measurable) and full:
        return plain.with_closeness(closeness(ruling, close_calls=detail is Detail.MEASUREMENT))
    if isinstance(ruling, Measurable) and has_errors(table):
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
    }
    if isinstance(ruling, Disputed):
        data["certain"] = is_certain(ruling)
    return data | {"reasons": reasons_data(ruling.reasons, language)}
