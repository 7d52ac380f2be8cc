"""Keeping an event's redone and edited tables sound while the rest of it is changed."""

from contextlib import suppress
from dataclasses import replace

from conquest.events.file import Event
from conquest.events.planning import EventPlan, redone
from conquest.model import BadInput, Piece
from conquest.model.objectives import Scenario
from conquest.model.terrain import Cupboard


def following(event: Event, was: Cupboard, now: Cupboard) -> Event:
    """After the cupboard has changed. Its pieces take their new outlines, but counts of its own stay."""
    by_id = {preset.id: preset for preset in now}
    renewed = {preset: by_id.get(preset.id, preset) for preset in was}
    shapes = {(old.id, old.shape): new.shape for old, new in renewed.items()}

    def corrected(piece: Piece) -> Piece:
        return replace(piece, shape=shapes.get((piece.preset or "", piece.shape), piece.shape))

    counts = {renewed.get(preset, preset): count for preset, count in event.terrain.items()}
    return replace(
        event,
        terrain=now if event.terrain == was else counts,
        changed={key: tuple(map(corrected, terrain)) for key, terrain in event.changed.items()},
    )


def with_rounds(event: Event, rounds: tuple[Scenario, ...]) -> Event:
    """A table that is changed in the last round keeps that terrain in any new ones."""
    last = len(event.rounds)
    carried = {
        (table, later): terrain
        for (table, round_), terrain in event.changed.items()
        for later in range(last + 1, len(rounds) + 1)
        if round_ == last
    }
    kept = {key: terrain for key, terrain in event.changed.items() if key[1] <= len(rounds)}
    return replace(event, rounds=rounds, changed=kept | carried)


def within_means(plan: EventPlan) -> EventPlan:
    """The seed deals as if no table were changed. Any that it gives what a changed one has is redone."""
    changed = {table for table, _ in plan.event.changed}
    for table in (table for table in range(plan.event.tables, 0, -1) if changed and table not in changed):
        free = plan.free_for(table)
        if any(count > free[preset] for preset, count in plan.packed(table).items()):
            with suppress(BadInput):
                plan = redone(plan, table, plan.event.seed or 0)
    return plan
