"""Who seizes the zones, in words and on the table."""

from collections.abc import Sequence

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Picture, Stroke
from conquest.model import Message, Side, Value
from conquest.model.objectives import Scoring
from conquest.report import Report, Row, Section, Tone
from conquest.rulings.base.report import left_out_sections
from conquest.rulings.objectives.rules import SeizeRuling
from conquest.terms import term


def holder_words(ruling: SeizeRuling) -> Message:
    return Message("seize.by", side=term(ruling.holder)) if ruling.holder else Message("seize.nobody")


def zone_report(ruling: SeizeRuling) -> Report:
    close: Value = Message("seize.close") if ruling.close_call else ""
    tone = Tone.WARN if close else Tone.PLAIN
    return Report(
        ruling.zone.label, holder_words(ruling), tone, close, ruling.reasons, left_out_sections(ruling)
    )


def zones_report(rulings: Sequence[SeizeRuling]) -> Report:
    held = [ruling.holder for ruling in rulings]
    verdict = Message("seize.verdict", red=held.count(Side.RED), blue=held.count(Side.BLUE), count=len(held))
    sections = []
    for report in map(zone_report, rulings):
        notes = *(reason.message for reason in report.reasons), *filter(None, [report.summary])
        sections += [Section(report.subject, (Row(report.verdict),), notes), *report.sections]
    return Report(Message("seize.title"), verdict, Tone.PLAIN, sections=tuple(sections))


def scoring_words(known: Scoring | None) -> Message:
    """O3. With none known it says that these are a stand-in."""
    scoring = known or Scoring()
    parts = tuple(
        Message(f"scoring.each.{name}", points=points, zones=scoring.bonus_zones)
        for name in ("zone", "bonus", "marker", "character", "regiment")
        if (points := getattr(scoring, name))
    )
    return Message("scoring.known" if known else "scoring.stand_in", points=parts or "0")


def zones_picture(rulings: Sequence[SeizeRuling]) -> Picture:
    """Each zone that is seized, in its holder's colour."""
    return [
        Area(ruling.zone.outline, theme.faded(ink, 70), Stroke(ink, 3), under=True)
        for ruling in rulings
        if ruling.holder and (ink := theme.SIDES[ruling.holder])
    ]
