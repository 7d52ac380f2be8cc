"""Distances and range rings in words."""

from conquest.model import Anchor, Battlefield, Distance, Inches, Measure, Message, Reason, Value
from conquest.model.measuring import MM
from conquest.rules.common.measures import reach, span
from conquest.text.report import Report, Row, Section, Tone


def measure_name(table: Battlefield, measure: Measure) -> Message:
    if isinstance(measure, Distance):
        return Message("report.versus", first=_name(table, measure.start), second=_name(table, measure.end))
    return Message("measure.round", name=_name(table, measure.around))


def measure_length(table: Battlefield, measure: Measure) -> Inches:
    """Ranges and Marches are whole inches, so a length just off one is not shown as that."""
    length = span(table, measure).length if isinstance(measure, Distance) else measure.radius
    return Inches(length, round(length) if isinstance(measure, Distance) else length)


def measure_report(table: Battlefield, measure: Measure) -> Report:
    name, length = measure_name(table, measure), measure_length(table, measure)
    if isinstance(measure, Distance):
        millimetres = Message("measure.mm", mm=round(length.value / MM))
        return Report(name, length, Tone.PLAIN, millimetres, (Reason("M1", Message("measure.closest")),))
    rows = tuple(
        Row(table.things[id_].label, Inches(gap, measure.radius), ids=(id_,))
        for id_, gap in reach(table, measure).regiments
    )
    within = Section(Message("measure.within"), rows, () if rows else (Message("measure.nobody"),))
    return Report(name, length, Tone.PLAIN, "", (Reason("M1", Message("measure.at_range")),), (within,))


def _name(table: Battlefield, anchor: Anchor) -> Value:
    if isinstance(anchor, str):
        return table.things[anchor].label
    return Message("measure.point", x=anchor[0], y=anchor[1])
