"""An event's plan in words, and as JSON."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from conquest.events.kits import unusable
from conquest.events.planning import EventPlan, Layout
from conquest.model import Message, Value
from conquest.report import Report, Row, Section, Tone
from conquest.setup.agreement.fingerprint import fingerprint
from conquest.setup.agreement.report import club_rows
from conquest.setup.fair.mirror import unmatched


def plan_report(plan: EventPlan) -> Report:
    event, used = plan.event, plan.packed()
    cupboard = tuple(
        Row(preset.label, Message("event.used", used=used[preset], owned=owned))
        for preset, owned in event.terrain.items()
        if owned
    )
    faults = tuple(
        Row(Message("event.table", table=table), fault, Tone.WARN)
        for table in range(1, event.tables + 1)
        for fault in plan.faults(table)
    )
    terms = club_rows(plan.tables[0][0].battlefield)
    return Report(
        subject=event.name or Message("event.untitled"),
        verdict=Message("event.size", tables=event.tables, rounds=len(event.rounds), seed=str(event.seed)),
        tone=Tone.GOOD,
        summary=moves_words(plan),
        sections=(
            Section(Message("event.cupboard"), cupboard, (*unusable(event), *plan.shortages())),
            *([Section(Message("event.faults"), faults)] if faults else []),
            Section(Message("event.club"), terms, () if terms else (Message("event.club.usual"),)),
        ),
    )


def moves_words(plan: EventPlan) -> Message:
    return Message("event.moves", count=plan.moves) if plan.moves else Message("event.no_moves")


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
    if layout.gone:
        notes.insert(0, Message("event.card.put_away", pieces=tuple(piece.label for piece in layout.gone)))
    if odd := named([piece.id for piece in unmatched(table)]):
        notes.append(Message("event.card.uneven", pieces=odd))
    return notes


def plan_data(plan: EventPlan, paths: Sequence[Path] = ()) -> dict[str, object]:
    """`paths` are the layouts' files, if they were written."""
    return {
        "seed": plan.event.seed,
        "moves": plan.moves,
        "packing": [
            {"table": table, "terrain": {preset.id: count for preset, count in plan.packed(table).items()}}
            for table in range(1, plan.event.tables + 1)
        ],
        "layouts": [
            {
                "table": layout.table,
                "round": layout.round,
                "file": path and str(path),
                "scenario": layout.battlefield.scenario,
                "fingerprint": fingerprint(layout.battlefield),
                "moved": list(layout.moved),
            }
            for layout, path in zip_longest(plan.layouts, paths)
        ],
    }
