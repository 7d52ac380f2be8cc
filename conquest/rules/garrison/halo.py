"""G2, G11, G12: the halo round a garrison, and who is in it."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import all_to_table
from conquest.geometry.shapes import Shape, vertices
from conquest.model import Battlefield, Inches, Message, Piece, Reason, Regiment
from conquest.model.measuring import HALO, overlaps, touches
from conquest.rules.common.room import Bar

_PLAIN_OUTLINE = 300


_STRETCH = 16


class Leave(Enum):
    """Why a regiment may be in a halo."""

    BESIEGING = "G12"
    LEFT_THERE = "G11"


@dataclass(frozen=True)
class Intrusion:
    """A regiment in a halo. `depth` is how far short of 1″ its gap is, and `area` the part of it inside."""

    regiment: str
    piece: str
    depth: float
    area: BaseGeometry
    leave: Leave | None
    reason: Reason

    @property
    def excused(self) -> bool:
        return self.leave is not None


@lru_cache(maxsize=1024)
def halo(piece: Piece) -> BaseGeometry:
    """G2: the piece and all the ground within 1″ of it. For drawing: rulings measure the gap itself."""
    return shapely.transform(_halo_of(piece.shape), lambda at: all_to_table(at, piece.at, piece.facing))


@lru_cache(maxsize=256)
def _halo_of(shape: Shape) -> BaseGeometry:
    """Growing a long jagged outline whole takes seconds, so it is grown a stretch at a time."""
    whole = shapely.Polygon(vertices(shape))
    ring = shapely.get_coordinates(whole)
    if len(ring) <= _PLAIN_OUTLINE:
        return whole.buffer(HALO, quad_segs=24)
    stretches = [shapely.LineString(ring[n : n + _STRETCH + 1]) for n in range(0, len(ring) - 1, _STRETCH)]
    return shapely.union_all([whole, *shapely.buffer(stretches, HALO, quad_segs=24)])


def in_halo(area: BaseGeometry, piece: Piece) -> bool:
    """G2: some of the area is nearer than 1″ to the piece."""
    return Bar.HALO.forbids(area, piece.outline)


def intrusions(table: Battlefield) -> tuple[Intrusion, ...]:
    """Every regiment that is nearer than 1″ to a garrison, in the table's order."""
    if not table.garrisons or not table.standing:
        return ()
    outlines = np.array([table.outline(regiment) for regiment in table.standing])
    tree = shapely.STRtree([piece.outline for piece in table.garrisons])
    near: dict[int, list[tuple[float, Piece]]] = {}
    for who, where in sorted(tree.query(outlines, "dwithin", HALO).T.tolist()):
        piece = table.garrisons[where]
        if in_halo(outlines[who], piece):
            near.setdefault(who, []).append((outlines[who].distance(piece.outline), piece))
    # A regiment marches out of one piece, so G11 excuses only the halo that it is deepest in.
    return tuple(
        _intrusion(table, table.standing[who], piece, gap, deepest=gap == min(gap for gap, _ in found))
        for who, found in near.items()
        for gap, piece in found
    )


def _intrusion(table: Battlefield, regiment: Regiment, piece: Piece, gap: float, deepest: bool) -> Intrusion:
    outline = table.outline(regiment)
    if overlaps(outline, piece.outline):
        leave, key = None, "garrison.on_piece"
    elif besieges(table, regiment, piece):
        leave, key = Leave.BESIEGING, "garrison.in_contact"
    elif regiment.left_in_halo and deepest:
        leave, key = Leave.LEFT_THERE, "garrison.left_in_halo"
    else:
        leave, key = None, "garrison.in_halo"
    depth = HALO - gap
    message = Message(
        key, regiment=regiment.label, piece=piece.label, depth=Inches(depth, 0), gap=Inches(gap, HALO)
    )
    reason = Reason(leave.value if leave else "G2", message, (regiment.id, piece.id))
    return Intrusion(regiment.id, piece.id, depth, outline.intersection(halo(piece)), leave, reason)


def besieges(table: Battlefield, regiment: Regiment, piece: Piece) -> bool:
    """G12: the regiment touches a piece that its enemy holds."""
    holder = table.occupier(piece.id)
    return (
        holder is not None
        and holder.side is not regiment.side
        and regiment.garrison is None
        and touches(table.outline(regiment), piece.outline)
    )


def besiegers(table: Battlefield, piece: Piece) -> tuple[Regiment, ...]:
    return tuple(regiment for regiment in table.standing if besieges(table, regiment, piece))
