"""Distances and range rings in words."""

from conquest.model import (
    Anchor,
    Battlefield,
    Distance,
    Inches,
    Measure,
    Message,
    Pose,
    Reason,
    Regiment,
    Value,
)
from conquest.model.measuring import MM
from conquest.report import Report, Row, Section, Tone
from conquest.rulings.base.arcs import enemy_ahead
from conquest.rulings.measures.rules import Gap, edge_gaps, neighbours, reach, span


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


def gap_words(gap: Gap) -> Message:
    other: Value = Message(f"place.edge.{gap.to}") if isinstance(gap.to, str) else gap.to.label
    return Message(
        "place.gap" if gap.span.length else "place.touching",
        gap=Inches(round(gap.span.length, 1)),
        other=other,
    )


def place_words(table: Battlefield, regiment: Regiment, pose: Pose) -> Value:
    """Where a pose is, in distances from the two nearest things or edges."""
    outline = table.formation(regiment, pose).outline
    gaps = (*neighbours(table, outline, {regiment.id}), *edge_gaps(table, outline))
    return tuple(map(gap_words, sorted(gaps, key=lambda gap: gap.span.length)[:2]))


def facing_words(table: Battlefield, regiment: Regiment, pose: Pose) -> Value:
    enemy = enemy_ahead(table, regiment, table.formation(regiment, pose))
    return enemy.label if enemy else Message("place.no_enemy")
