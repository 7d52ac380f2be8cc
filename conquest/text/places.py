"""Where a regiment stands, as a tape would find it."""

from conquest.model import Battlefield, Inches, Message, Pose, Regiment, Value
from conquest.rules.common.arcs import enemy_ahead
from conquest.rules.common.measures import Gap, edge_gaps, neighbours


def gap_words(gap: Gap) -> Message:
    other: Value = Message(f"place.edge.{gap.to}") if isinstance(gap.to, str) else gap.to.label
    return Message(
        "place.gap" if gap.span.length else "place.touching",
        gap=Inches(round(gap.span.length, 1)),
        other=other,
    )


def place_words(table: Battlefield, regiment: Regiment, pose: Pose) -> Value:
    """By the two nearest things or edges."""
    outline = table.formation(regiment, pose).outline
    gaps = (*neighbours(table, outline, {regiment.id}), *edge_gaps(table, outline))
    return tuple(map(gap_words, sorted(gaps, key=lambda gap: gap.span.length)[:2]))


def facing_words(table: Battlefield, regiment: Regiment, pose: Pose) -> Value:
    enemy = enemy_ahead(table, regiment, table.formation(regiment, pose))
    return enemy.label if enemy else Message("place.no_enemy")
