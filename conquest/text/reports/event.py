"""An event's plan in words."""

from conquest.model import Message, Value
from conquest.setup.event.kits import unusable
from conquest.setup.event.planning import Layout, Plan
from conquest.setup.mirror import unmatched
from conquest.text.report import Report, Row, Section, Tone
from conquest.text.reports.agreement import club_rows


def plan_report(plan: Plan) -> Report:
    event, used = plan.event, plan.packed()
    cupboard = tuple(
        Row(preset.label, Message("event.used", used=used[preset], owned=owned))
        for preset, owned in event.terrain.items()
        if owned
    )
    terms = club_rows(plan.tables[0][0].battlefield)
    return Report(
        subject=event.name or Message("event.untitled"),
        verdict=Message("event.size", tables=event.tables, rounds=len(event.rounds), seed=str(event.seed)),
        tone=Tone.GOOD,
        summary=Message("event.moves", count=plan.moves) if plan.moves else Message("event.no_moves"),
        sections=(
            Section(Message("event.cupboard"), cupboard, unusable(event)),
            Section(Message("event.club"), terms, () if terms else (Message("event.club.usual"),)),
        ),
    )


def card_notes(layout: Layout, tags: dict[str, str]) -> list[Value]:
    """What the person who sets the table up has to do. `tags` are the pieces' numbers on the card."""
    table = layout.battlefield

    def named(ids: list[str]) -> tuple[Value, ...]:
        return tuple(
            Message("event.tagged", tag=tags[id_], name=table.piece(id_).label) for id_ in tags if id_ in ids
        )

    notes: list[Value] = [Message("event.card.first")]
    if layout.round > 1:
        moving = named(list(layout.moved))
        notes = [Message("event.card.move", pieces=moving) if moving else Message("event.card.stay")]
    if odd := named([piece.id for piece in unmatched(table)]):
        notes.append(Message("event.card.uneven", pieces=odd))
    return notes
