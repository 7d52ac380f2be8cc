"""G2, G11, G12: the halo round a garrison, and who is in it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import groupby
from operator import itemgetter

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.model import Battlefield, Inches, Message, Piece, Reason, Regiment
from conquest.model.measuring import HALO, overlaps, touches
from conquest.model.terrain import halo
from conquest.rulings.base.room import Restriction

_ROUND_A_HALO = (-HALO, -HALO, HALO, HALO)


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


def in_halo(area: BaseGeometry, piece: Piece) -> bool:
    """G2: some of the area is nearer than 1″ to the piece."""
    return Restriction.HALO.forbids(area, piece.outline)


def intrusions(table: Battlefield) -> tuple[Intrusion, ...]:
    """Every regiment that is nearer than 1″ to a garrison, in the table's order."""
    return tuple(each_intrusion(table))


def each_intrusion(table: Battlefield, *, only: Collection[str] | None = None) -> Iterator[Intrusion]:
    """`intrusions` one by one, as a heaped table has thousands, or those of `only` some regiments."""
    regiments = [regiment for regiment in table.standing if only is None or regiment.id in only]
    if not table.garrisons or not regiments:
        return
    outlines = np.array([table.outline(regiment) for regiment in regiments])
    boxes = shapely.box(*(shapely.bounds([piece.outline for piece in table.garrisons]) + _ROUND_A_HALO).T)
    for who, pairs in groupby(shapely.STRtree(np.asarray(boxes)).query(outlines).T.tolist(), itemgetter(0)):
        pieces = (table.garrisons[where] for _, where in sorted(pairs))
        halos = [
            (outlines[who].distance(other.outline), other)
            for other in pieces
            if in_halo(outlines[who], other)
        ]
        # A regiment marches out of one piece, so G11 excuses only the halo that it is deepest in.
        for gap, piece in halos:
            yield _intrusion(table, regiments[who], piece, gap, gap == min(gap for gap, _ in halos))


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
