"""What a phone's taps ask, and what it is to show in answer."""

from typing import Any, NamedTuple

from conquest.cancelling import Cancelled, cancelled_after
from conquest.drawing.primitives import Picture
from conquest.model import BadInput, Battlefield, Message, Piece, Regiment
from conquest.phone.requests import Taps
from conquest.report import Report, Tone
from conquest.rulings.answering import Detail, answer, refusal_report
from conquest.rulings.base.picture import chosen, front_arc
from conquest.rulings.march_out.question import WayOut
from conquest.rulings.question import Question
from conquest.rulings.questions import QUESTIONS
from conquest.setup.agreement.picture import changes_picture, numbers_picture
from conquest.setup.agreement.report import terms_report
from conquest.setup.agreement.rules import standing

# The questions that get a button. A march out needs none, as a tap on a garrison asks it.
PHONE_QUESTIONS = {
    kind.name: kind for kind in QUESTIONS if kind.needs_only_regiments() and kind is not WayOut
}
_SEARCH_SECONDS = 10.0


class Shown(NamedTuple):
    """One that is `measurable` is a close call, and the same taps with `measure` may say more."""

    report: Report | None
    picture: Picture
    measurable: bool = False


def shown_for(table: Battlefield, taps: Taps) -> Shown:
    """What was tapped may since have left the table. It is then as if it had not been tapped."""
    if taps.tool == "agree":
        terms = standing(table)
        return Shown(terms_report(table, terms), changes_picture(table, terms) + numbers_picture(table))
    first = table.things.get(taps.first or "")
    if isinstance(first, Piece):
        return Shown(Report(first.label, Message("phone.empty_garrison"), Tone.PLAIN), [])
    if not isinstance(first, Regiment):
        return Shown(None, [])
    if taps.tool == "place":
        return Shown(None, chosen(table, first))
    try:
        if question := _question(table, taps):
            return _answered(table, question, taps)
        if not first.garrison:
            return Shown(None, front_arc(table, first) + chosen(table, first))
        with cancelled_after(_SEARCH_SECONDS):
            return _answered(table, WayOut(first.id), taps)
    except BadInput as error:
        return Shown(refusal_report(error.messages[0]), [])
    except Cancelled:
        return Shown(refusal_report(Message("phone.long_search")), [])


def _question(table: Battlefield, taps: Taps) -> Question[Any] | None:
    """None until all of its regiments have been tapped."""
    kind = PHONE_QUESTIONS.get(taps.tool)
    ids = [id_ for id_ in (taps.first, taps.second) if id_ and isinstance(table.things.get(id_), Regiment)]
    return kind.from_clicks(ids, taps.options) if kind else None


def _answered(table: Battlefield, question: Question[Any], taps: Taps) -> Shown:
    """The search for a close call's measurement can take a second, so the verdict does not wait for it."""
    result = answer(table, question, Detail.MEASUREMENT if taps.measure else Detail.FULL)
    return Shown(result.report, result.picture, result.next_detail is not None)
