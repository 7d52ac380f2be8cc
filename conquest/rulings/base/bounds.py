"""How far things may be from where the table has them, and what holds in spite of that.

Each thing may be shifted and turned so that no point of it moves by more than its `error`. A test that
takes `surely` says, if that is true, that something holds wherever they all are. If it is false, the test
says that it may hold. Both lean to the safe side: "surely" is never wrongly true, nor "may" wrongly false.
"""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Array
from conquest.model import Battlefield, Marker, Piece, Regiment, limits
from conquest.model.measuring import EQUAL, TOUCH, at_most, core, overlaps

Body = Piece | Regiment | Marker
_MOST_HOLDS = 12


def body_of(table: Battlefield, thing: Body) -> Body:
    """What stands on the table for it: an occupier is where its garrison is."""
    return table.piece(thing.garrison) if isinstance(thing, Regiment) and thing.garrison else thing


def error_of(table: Battlefield, thing: Body) -> float:
    body = body_of(table, thing)
    return 0.0 if isinstance(body, Marker) else body.error


def combined_error(table: Battlefield, first: Body, second: Body) -> float:
    """By how much a distance between the two may be off."""
    if body_of(table, first).id == body_of(table, second).id:
        return 0.0
    return error_of(table, first) + error_of(table, second)


def bodies_near(table: Battlefield, area: BaseGeometry, gap: float) -> list[Body]:
    """Those that may be within the gap of the area."""
    bodies: list[Body] = [*table.terrain, *table.markers, *table.standing]
    outlines = np.array([table.outline(body) for body in bodies], dtype=object)
    gaps = gap + np.array([error_of(table, body) for body in bodies])
    return [bodies[index] for index in np.flatnonzero(shapely.dwithin(area, outlines, gaps))]


def swings(table: Battlefield, thing: Body, points: Array) -> Array:
    """How far off each point would be if it were fixed to the thing. A small turn is a long way, far off.

    A rigid move is linear in x + iy, so two points a and b that move by no more than the error hold any
    other, z, to the error times (|z - a| + |z - b|) / |a - b|.
    """
    holds = _holds(table.outline(thing))
    first, second = np.triu_indices(len(holds), 1)
    reach = abs((points @ (1, 1j))[:, None] - holds)
    levers = (reach[:, first] + reach[:, second]) / abs(holds[first] - holds[second])
    return np.asarray(error_of(table, thing) * levers.min(axis=1))


def max_displacement(table: Battlefield, thing: Body, area: BaseGeometry) -> float:
    """The most that `swings` comes to in the area."""
    if area.is_empty or not error_of(table, thing):
        return 0.0
    return float(swings(table, thing, shapely.get_coordinates(area.convex_hull)).max())


def with_grown_error(
    table: Battlefield, was: Regiment, now: Regiment, after: Battlefield | None = None
) -> Regiment:
    """`now`, which has moved or changed its shape from `was`. A wrong facing counts for more with distance.

    `after` is the table that it is on, if that has stands of another size.
    """
    if not was.error:
        return now
    corners = shapely.get_coordinates((after or table).outline(now).convex_hull)
    beyond = float(shapely.distance(table.outline(was).convex_hull, shapely.points(corners)).max())
    if beyond <= EQUAL:
        return now
    turn = min(most_turn(table, was), was.facing_error or math.inf)
    by_turn = was.error + 2 * math.sin(math.radians(turn / 2)) * beyond
    error = max(min(by_turn, float(swings(table, was, corners).max())), was.error)
    return replace(now, error=_stated(error), facing_error=_rounded_up(turn))


def placed_against(table: Battlefield, regiment: Regiment, other: Body) -> Regiment:
    """A regiment that has been set down against another thing takes on the error of that one too."""
    if not (more := max_displacement(table, other, table.outline(regiment))):
        return regiment
    return replace(regiment, error=_stated(regiment.error + more), facing_error=0.0)


def _stated(error: float) -> float:
    return min(_rounded_up(error), limits.ERROR[1])


def _rounded_up(figure: float) -> float:
    return math.ceil(round(figure * 1000, 6)) / 1000


def most_turn(table: Battlefield, thing: Body) -> float:
    """The degrees by which its facing may be off."""
    holds = _holds(table.outline(thing))
    sine = error_of(table, thing) / abs(holds[:, None] - holds).max()
    return math.degrees(2 * math.asin(min(sine, 1.0)))


@lru_cache(maxsize=256)
def _holds(outline: BaseGeometry) -> np.ndarray:
    corners = shapely.get_coordinates(outline.convex_hull)[1:] @ (1, 1j)
    return np.asarray(corners[:: len(corners) // _MOST_HOLDS + 1])


def is_within(length: float, limit: float, off: float, surely: bool) -> bool:
    """M1, for a length that may be `off`."""
    return at_most(length + (off if surely else -off), limit)


def overlap(first: BaseGeometry, second: BaseGeometry, off: float, surely: bool) -> bool:
    """M2, M3, for two areas that may be so far `off` from each other."""
    if not off or not first.dwithin(second, off):
        return overlaps(first, second)
    if not surely:
        return bool(core(first).dwithin(second, padded(off)) or core(second).dwithin(first, padded(off)))
    depth = TOUCH + EQUAL + off
    return bool(shrunk(first, depth).intersects(second) or shrunk(second, depth).intersects(first))


def touch(table: Battlefield, first: Body, second: Body, surely: bool) -> bool:
    gap = table.outline(first).distance(table.outline(second))
    return is_within(gap, TOUCH, combined_error(table, first, second), surely)


def is_engaged(table: Battlefield, regiment: Regiment, surely: bool) -> bool:
    """R6."""
    return any(touch(table, regiment, other, surely) for other in table.regiments if other.engages(regiment))


@lru_cache(maxsize=1024)
def shrunk(area: BaseGeometry, by: float) -> BaseGeometry:
    """The ground that the area surely covers, if it may be up to `by` out of place."""
    return area.buffer(-padded(by)) if by else area


@lru_cache(maxsize=1024)
def dilated(area: BaseGeometry, by: float) -> BaseGeometry:
    """All the ground that the area may cover, if it may be out of place."""
    return area.buffer(padded(by)) if by else area


def padded(length: float) -> float:
    """A distance to buffer by, increased by what Shapely's chords cut off a curve."""
    return 1.015 * length + EQUAL if length else 0.0
