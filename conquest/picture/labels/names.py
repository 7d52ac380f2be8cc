"""Which things are named on the table. During a ruling that is those that take part, and the rest recede."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from conquest.model import Battlefield, Message, Piece, Regiment, Thing, Value, Zone
from conquest.picture.primitives import Area, Label, Picture
from conquest.picture.theme import GRASS, HALO, MUTED, OBJECTIVE, PLATE, TEXT, WARN, faded
from conquest.picture.things.reserves import reserves
from conquest.rules.common.objectives import owner
from conquest.rules.garrison.halo import halo
from conquest.text.terms import term

_VEIL = faded(GRASS, 150)
_SIZE = 11.0
# A ruling that concerns more things than these names only as many as fit beside them.
_MOST_INSISTED_ON = 10
# Veiling more would hold up every frame.
_MOST_VEILED = 200


@dataclass(frozen=True)
class Veil(Area):
    """It lies over everything but the things in `focus`, which alone are named."""

    focus: frozenset[str] = field(default=frozenset(), kw_only=True)


def focus_picture(table: Battlefield, ids: Collection[str]) -> Picture:
    """Goes first in a ruling's picture. A garrison and its occupier take part together."""
    focus = {id_ for id_ in ids if id_ in table.things}
    for regiment in table.regiments:
        if regiment.garrison and not focus.isdisjoint(pair := (regiment.id, regiment.garrison)):
            focus.update(pair)
    others = [thing for thing in table.things.values() if thing.at and thing.id not in focus]
    if not (focus and others):
        return []
    if len(others) > _MOST_VEILED:
        return [Veil(shapely.GeometryCollection(), _VEIL, focus=frozenset(focus))]
    veiled = np.array(
        [halo(each) if isinstance(each, Piece) and each.garrison else table.outline(each) for each in others]
    )
    # A regiment that takes no part recedes even where it stands on a piece that does.
    for thing in map(table.thing, focus):
        outline = table.outline(thing)
        below = shapely.intersects(veiled, outline)
        if isinstance(thing, Piece | Zone):
            below &= [not isinstance(each, Regiment) for each in others]
        veiled[below] = shapely.difference(veiled[below], outline)
    return [Veil(shapely.GeometryCollection(list(veiled)), _VEIL, focus=frozenset(focus))]


def name_labels(table: Battlefield, focus: Collection[str] | None = None) -> list[Label]:
    """Regiments come first, to be the last crowded out. A held garrison shares its occupier's label."""
    held = {regiment.garrison for regiment in table.regiments}
    things: tuple[Thing, ...] = (*table.regiments, *table.terrain, *table.markers, *table.zones)
    labels = [
        _label(table, each) for each in things if each.id not in held and (focus is None or each.id in focus)
    ]
    if focus is not None:
        return [replace(label, optional=len(labels) > _MOST_INSISTED_ON) for label in labels]
    waiting = (
        Label(
            each.centre, table.waiting[id_].regiment.label, MUTED, size=10, beside=each.outline, optional=True
        )
        for id_, each in reserves(table).items()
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
