"""During a ruling, whatever takes no part in it recedes into the grass."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

import shapely

from conquest.drawing.primitives import Area, Colour, Line, Picture, Primitive
from conquest.drawing.theme import GRASS, mixed
from conquest.model import Battlefield

# The share of grass in the colours of what recedes.
VEIL = 0.59
_NOTHING = shapely.GeometryCollection()


@dataclass(frozen=True)
class Focus(Area):
    """It draws nothing. The things with these `ids` alone keep their colours and their names."""

    ids: frozenset[str] = field(default=frozenset(), kw_only=True)
    is_diagram: bool = field(default=False, kw_only=True)


def diagram_picture(table: Battlefield) -> Picture:
    """For a table whose distances mean nothing, and which so has no inches marked and no players' edges."""
    return [Focus(_NOTHING, ids=frozenset(table.things), is_diagram=True)]


def focus_picture(table: Battlefield, ids: Collection[str]) -> Picture:
    """Goes first in a ruling's picture. A garrison and its occupier take part together."""
    focus = {id_ for id_ in ids if id_ in table.things}
    for regiment in table.regiments:
        if regiment.garrison and not focus.isdisjoint(pair := (regiment.id, regiment.garrison)):
            focus.update(pair)
    if not focus or len(focus) == len(table.things):
        return []
    return [Focus(_NOTHING, ids=frozenset(focus))]


def veiled(picture: Picture) -> Picture:
    return [_veiled(primitive) for primitive in picture]


def _veiled(item: Primitive) -> Primitive:
    if not isinstance(item, Area | Line):
        return replace(item, colour=_dimmed(item.colour))
    if item.stroke:
        item = replace(item, stroke=replace(item.stroke, colour=_dimmed(item.stroke.colour)))
    if isinstance(item, Line):
        return item
    return replace(item, fill=item.fill and _dimmed(item.fill), hatch=item.hatch and _dimmed(item.hatch))


def _dimmed(colour: Colour) -> Colour:
    return mixed(colour, GRASS, VEIL)
