"""G1-G4: the halo round a garrison, and occupying one."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import all_to_table
from conquest.geometry.shapes import Shape, vertices
from conquest.model import BadInput, Battlefield, Garrison, Inches, Message, Piece, Reason, Regiment
from conquest.model.measuring import HALO, at_least, overlaps, touches
from conquest.model.regiment import RegimentType

_PLAIN_OUTLINE = 300
_STRETCH = 16


@dataclass(frozen=True)
class Intrusion:
    """A regiment in a halo. `depth` is how far short of 1″ its gap is, and `area` the part of it inside."""

    regiment: str
    piece: str
    depth: float
    area: BaseGeometry
    excused: bool
    reason: Reason


@dataclass(frozen=True)
class OccupyRuling:
    """`table` is the battlefield afterwards, unchanged if the regiment may not go in."""

    regiment: Regiment
    piece: Piece
    allowed: bool
    reasons: tuple[Reason, ...]
    table: Battlefield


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
    return not at_least(area.distance(piece.outline), HALO)


def intrusions(table: Battlefield) -> tuple[Intrusion, ...]:
    """Every regiment that is nearer than 1″ to a garrison, in the table's order."""
    if not table.garrisons or not table.standing:
        return ()
    outlines = np.array([table.outline(regiment) for regiment in table.standing])
    tree = shapely.STRtree([piece.outline for piece in table.garrisons])
    near: dict[int, list[tuple[float, Piece]]] = {}
    for who, where in sorted(tree.query(outlines, "dwithin", HALO).T.tolist()):
        piece = table.garrisons[where]
        if not at_least(gap := outlines[who].distance(piece.outline), HALO):
            near.setdefault(who, []).append((gap, piece))
    # A regiment marches out of one piece, so G11 excuses only the halo that it is deepest in.
    return tuple(
        _intrusion(table, table.standing[who], piece, gap, deepest=gap == min(gap for gap, _ in found))
        for who, found in near.items()
        for gap, piece in found
    )


def _intrusion(table: Battlefield, regiment: Regiment, piece: Piece, gap: float, deepest: bool) -> Intrusion:
    outline = table.outline(regiment)
    if overlaps(outline, piece.outline):
        rule, key = "G2", "garrison.on_piece"
    elif besieges(table, regiment, piece):
        rule, key = "G12", "garrison.in_contact"
    elif regiment.left_in_halo and deepest:
        rule, key = "G11", "garrison.left_in_halo"
    else:
        rule, key = "G2", "garrison.in_halo"
    depth = HALO - gap
    message = Message(
        key, regiment=regiment.label, piece=piece.label, depth=Inches(depth, 0), gap=Inches(gap, HALO)
    )
    reason = Reason(rule, message, (regiment.id, piece.id))
    return Intrusion(regiment.id, piece.id, depth, outline.intersection(halo(piece)), rule != "G2", reason)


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


def siege_lifted(table: Battlefield, piece: Piece) -> Battlefield:
    """For when the occupier goes. Its attackers are left in the halo by no move of theirs, as in G11."""
    return table.put(*(replace(regiment, left_in_halo=True) for regiment in besiegers(table, piece)))


def garrison_values(piece: Piece) -> Garrison:
    """G1: the piece's Defense and Capacity. Asking this of other terrain is bad input."""
    if piece.garrison is None:
        raise BadInput(Message("garrison.error.not_a_garrison", piece=piece.label))
    return piece.garrison


def occupy(table: Battlefield, regiment_id: str, piece_id: str) -> OccupyRuling:
    """G3: may this regiment hold this piece? How it gets there is for the March to rule on."""
    regiment, piece = table.regiment(regiment_id), table.piece(piece_id)
    ids = (regiment.id, piece.id)
    if refusals := _refusals(table, regiment, piece):
        return OccupyRuling(regiment, piece, False, refusals, table)
    capacity = garrison_values(piece).capacity
    reasons = (
        Reason("G3", Message("garrison.fits", stands=regiment.stands, capacity=capacity), ids),
        Reason("G3", Message("garrison.activation_ends"), ids),
        defense_reason(regiment, piece),
        Reason("L5", Message("garrison.sees", size=piece.size), ids),
        Reason("G5", Message("garrison.stays", round=table.round), ids),
    )
    inside = replace(regiment, at=None, garrison=piece.id, occupied_round=table.round, left_in_halo=False)
    return OccupyRuling(regiment, piece, True, reasons, table.put(inside))


def _refusals(table: Battlefield, regiment: Regiment, piece: Piece) -> tuple[Reason, ...]:
    capacity = garrison_values(piece).capacity
    ids = (regiment.id, piece.id)
    refusals = []
    if regiment.type is not RegimentType.INFANTRY:
        kind = Message(f"type.{regiment.type}")
        refusals.append(Reason("G3", Message("garrison.not_infantry", type=kind), ids))
    if regiment.stands > capacity:
        too_many = Message("garrison.too_many", stands=regiment.stands, capacity=capacity)
        refusals.append(Reason("G3", too_many, ids))
    if holder := table.occupier(piece.id):
        held = Message("garrison.held", piece=piece.label, holder=holder.label)
        refusals.append(Reason("G3", held, (holder.id, piece.id)))
    return tuple(refusals)


def defense_reason(regiment: Regiment, piece: Piece) -> Reason:
    """G4: what the piece adds to the regiment's Defense, with the total if its own is known."""
    bonus = garrison_values(piece).defense
    if regiment.defense is None:
        message = Message("garrison.defense_bonus", regiment=regiment.label, bonus=bonus)
    else:
        own = regiment.defense
        message = Message(
            "garrison.defense", regiment=regiment.label, own=own, bonus=bonus, total=own + bonus
        )
    return Reason("G4", message, (regiment.id, piece.id))
