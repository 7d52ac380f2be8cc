"""Which things are named on the table. During a ruling that is those that take part."""

from collections.abc import Collection
from dataclasses import replace

from conquest.drawing.primitives import Label
from conquest.drawing.theme import HALO, MUTED, OBJECTIVE, PLATE, TEXT, WARN
from conquest.model import Battlefield, Message, Piece, Regiment, Thing, Value
from conquest.rendering.reserves import reserves
from conquest.rulings.measures.rules import owner
from conquest.terms import term

_SIZE = 11.0
# A ruling that concerns more things than these names only as many as fit beside them.
_MOST_INSISTED_ON = 10


def name_labels(table: Battlefield, focus: Collection[str] | None = None) -> list[Label]:
    """Regiments come first, to be the last crowded out. A held garrison shares its occupier's label."""
    held = {regiment.garrison for regiment in table.regiments}
    things: tuple[Thing, ...] = (*table.regiments, *table.terrain, *table.markers, *table.zones)
    labels = [
        _label(table, thing)
        for thing in things
        if thing.id not in held and (focus is None or thing.id in focus)
    ]
    if focus is not None:
        return [replace(label, optional=len(labels) > _MOST_INSISTED_ON) for label in labels]
    waiting = (
        Label(
            formation.centre,
            table.waiting[id_].regiment.label,
            MUTED,
            size=10,
            beside=formation.outline,
            optional=True,
        )
        for id_, formation in reserves(table).items()
    )
    return [*labels, *waiting]


def _label(table: Battlefield, thing: Thing) -> Label:
    words: Value = thing.label
    at, ink = thing.at, TEXT
    if isinstance(thing, Regiment):
        if thing.garrison:
            piece = table.piece(thing.garrison)
            at, words = piece.at, Message("table.occupier", regiment=words, piece=piece.label)
        if thing.broken:
            words, ink = Message("table.broken", regiment=words), WARN
    elif isinstance(thing, Piece):
        words, ink = Message("table.piece", piece=words, size=thing.size), HALO if thing.garrison else TEXT
    else:
        side, ink = owner(table, thing), OBJECTIVE
        words = Message("table.owned", objective=words, side=term(side)) if side else words
    assert at
    return Label(at, words, ink, PLATE, _SIZE, beside=table.outline(thing), optional=True)
