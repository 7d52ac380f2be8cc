"""Aids to choosing a placement: G7's limits as areas, and poses that touch the piece."""

from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import grown
from conquest.geometry.contact import nearest_exit, travel_to_contact
from conquest.geometry.plane import Point, bearing, to_table
from conquest.model import Battlefield, Piece, Pose, Regiment
from conquest.rulings.base.room import Restriction
from conquest.rulings.march_out.faults import surroundings_of

_DRAWN_TO = 0.004


@dataclass(frozen=True)
class Guides:
    """The ground within March of the piece, within twice that, and within 1″ of the enemies nearby."""

    regiment: Regiment
    piece: Piece
    march: float
    within_march: BaseGeometry
    within_twice: BaseGeometry
    near_enemies: BaseGeometry


@lru_cache(maxsize=4)
def guides(table: Battlefield, regiment_id: str) -> Guides:
    around = surroundings_of(table, regiment_id)
    piece, march = around.piece, around.regiment.profile.pace
    stand = max(around.table.stand_mm.inches(around.regiment.profile.type))
    enemies = [
        one
        for one in around.limits(piece.outline, 2 * (march + stand))
        if one.restriction is Restriction.NEAR_ENEMY
    ]
    zones = shapely.union_all([grown(enemy.outline, enemy.gap) for enemy in enemies])
    # An outline of thousands of corners would hold up a frame.
    plain = cast(shapely.Polygon, piece.outline.simplify(_DRAWN_TO))
    once, twice = (grown(plain, reach) & around.table.area for reach in (march, 2 * march))
    return Guides(around.regiment, piece, march, once, twice, zones)


def touching_pose(table: Battlefield, regiment_id: str, toward: Point, files: int, turn: float = 0.0) -> Pose:
    """The regiment against the side of its piece that is nearest a point: facing out, then turned."""
    around = surroundings_of(table, regiment_id)
    piece = around.piece
    start, normal = nearest_exit(piece.shape, piece.at, piece.facing, toward)
    facing = (bearing((0, 0), (normal[0], normal[1])) + turn) % 360
    depth = around.formation(Pose((0, 0), 0, files)).depth
    across = Pose(to_table((0, depth / 2), (start[0], start[1]), facing), facing, files)
    distance = travel_to_contact(around.formation(across).outline, normal, piece.outline)
    x, y = (across.at + normal * distance).tolist()
    return Pose((x, y), facing, files)
