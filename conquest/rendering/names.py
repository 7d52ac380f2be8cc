"""The floating labels: of terrain and objectives, and of a regiment in a ruling whose stands cannot hold its
name."""

from collections.abc import Collection
from dataclasses import replace

from conquest.drawing.primitives import Label
from conquest.drawing.theme import HALO, OBJECTIVE, PLATE, TEXT
from conquest.model import Battlefield, Message, Piece, Regiment, Thing, Value
from conquest.terms import term

_SIZE = 11.0
# A ruling that concerns more things than these names only as many as fit beside them.
_MOST_INSISTED_ON = 10


def name_labels(table: Battlefield, focus: Collection[str] | None, shortened: Collection[str]) -> list[Label]:
    """During a ruling, only of the things in its `focus`."""
    things: tuple[Thing, ...] = (*table.terrain, *table.markers, *table.zones)
    if focus is None:
        return [name_label(table, thing) for thing in things]
    unnamed = (regiment for regiment in table.regiments if regiment.id in shortened)
    labels = [name_label(table, thing) for thing in (*unnamed, *things) if thing.id in focus]
    return [replace(label, optional=len(labels) > _MOST_INSISTED_ON) for label in labels]


def name_label(table: Battlefield, thing: Thing) -> Label:
    words: Value = thing.label
    ink, outline = TEXT, table.outline(thing)
    if isinstance(thing, Piece):
        words, ink = Message("table.piece", piece=words, size=thing.size), HALO if thing.garrison else TEXT
    elif not isinstance(thing, Regiment):
        side, ink = table.friend_of(thing), OBJECTIVE
        words = Message("table.owned", objective=words, side=term(side)) if side else words
    at = thing.at or (outline.centroid.x, outline.centroid.y)
    return Label(at, words, ink, PLATE, _SIZE, beside=outline, optional=True, part_of=thing.id)
