"""A phone's question, answered with the report and the picture that the window and the commands use."""

import time
from typing import NamedTuple

from conquest.model import BadInput, Battlefield, Message, Piece, Regiment
from conquest.phone.requests import Question
from conquest.picture.overlays.agreement import changes_picture, numbers_picture
from conquest.picture.overlays.charge import charge_picture
from conquest.picture.overlays.errors import gauge_picture
from conquest.picture.overlays.march_out import march_out_picture
from conquest.picture.overlays.sight import chosen, front_arc, sight_picture
from conquest.picture.overlays.volley import volley_picture
from conquest.picture.primitives import Picture
from conquest.rules.attacks import charge_odds, volley_odds
from conquest.rules.certainty.deciding import closeness
from conquest.rules.certainty.suspects import Measurable
from conquest.rules.charge import charge
from conquest.rules.march_out import guides, march_out
from conquest.rules.sight.rulings import line_of_sight
from conquest.rules.volley.rulings import volley
from conquest.setup.agreement import standing
from conquest.text import Report, Tone
from conquest.text.reports.charge import charge_report
from conquest.text.reports.close_calls import with_measurement_first
from conquest.text.reports.march_out import march_out_report
from conquest.text.reports.odds import with_odds
from conquest.text.reports.phones import terms_report
from conquest.text.reports.sight import sight_report
from conquest.text.reports.volley import volley_report

_SEARCH_SECONDS = 10.0


class Answer(NamedTuple):
    """One that is `measurable` is a close call, and the same question with `measure` may say more."""

    report: Report | None
    picture: Picture
    measurable: bool = False


def answer(table: Battlefield, question: Question) -> Answer:
    """What was tapped may since have left the table. It is then as if it had not been tapped."""
    if question.tool == "agree":
        found = standing(table)
        return Answer(terms_report(table, found), changes_picture(table, found) + numbers_picture(table))
    first, second = (table.things.get(id_ or "") for id_ in (question.first, question.second))
    try:
        if isinstance(first, Piece):
            return Answer(Report(first.label, Message("phone.empty_garrison"), Tone.PLAIN), [])
        if not isinstance(first, Regiment):
            return Answer(None, [])
        if question.tool == "place":
            return Answer(None, chosen(table, first))
        if isinstance(second, Regiment):
            return _pair(table, question, first.id, second.id)
        if first.garrison:
            return _march_out(table, first.id)
        return Answer(None, front_arc(table, first) + chosen(table, first))
    except BadInput as error:
        return Answer(Report("", Message("phone.no_ruling"), Tone.PLAIN, error.messages[0]), [])


def _pair(table: Battlefield, question: Question, first: str, second: str) -> Answer:
    if question.tool == "volley":
        shot = volley(table, first, second, aim=question.aim)
        return _how_sure(
            shot, with_odds(volley_report(shot), volley_odds(shot)), volley_picture(shot), question.measure
        )
    if question.tool == "charge":
        charged = charge(table, first, second)
        return _how_sure(
            charged,
            with_odds(charge_report(charged), charge_odds(charged)),
            charge_picture(charged),
            question.measure,
        )
    seen = line_of_sight(table, first, second)
    return _how_sure(seen, sight_report(seen), sight_picture(seen), question.measure)


def _how_sure(ruling: Measurable, report: Report, picture: Picture, measure: bool) -> Answer:
    """The search for a close call's measurement can take a second, so the verdict does not wait for it."""
    found = closeness(ruling, close_calls=measure)
    gauge = gauge_picture(ruling.before, found.measurement.gauge) if found.measurement else []
    measurable = not measure and found.certain and ruling.close_call
    return Answer(with_measurement_first(report, ruling, found), picture + gauge, measurable)


def _march_out(table: Battlefield, regiment: str) -> Answer:
    deadline = time.monotonic() + _SEARCH_SECONDS

    def watch(share: float) -> None:
        if time.monotonic() > deadline:
            raise BadInput(Message("phone.long_search"))

    ruling = march_out(table, regiment, watch)
    return _how_sure(
        ruling,
        march_out_report(ruling),
        march_out_picture(guides(table, regiment), ruling.example),
        measure=True,
    )
