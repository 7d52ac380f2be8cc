"""Optional snapping: to the grid, to an angle, and into contact."""

from collections.abc import Sequence

import shapely
import shapely.affinity

from conquest.files.user.preferences import Preferences
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Thing, Zone
from conquest.play.transform import shifted
from conquest.window.pointer import Pointer

GRID = 0.5
ANGLE = 15
_BACK_OFF_DIRECTIONS = [(1, 0), (-1, 0), (0, 1), (0, -1), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7)]


def snapped_point(point: Point, pointer: Pointer, preferences: Preferences) -> Point:
    if pointer.alt or not preferences.snap_grid:
        return round(point[0], 2), round(point[1], 2)
    return round(point[0] / GRID) * GRID, round(point[1] / GRID) * GRID


def snapped_angle(degrees: float, pointer: Pointer, preferences: Preferences) -> float:
    if pointer.shift or (preferences.snap_angle and not pointer.alt):
        return round(degrees / ANGLE) * ANGLE
    return round(degrees, 1)


def snapped(
    table: Battlefield, things: Sequence[Thing], pointer: Pointer, preferences: Preferences, contact: bool
) -> list[Thing]:
    """The things, shifted as one so that the first is on the grid, and then into any `contact` in reach."""
    at = next((thing.at for thing in things if thing.at), None)
    if at is None:
        return list(things)
    x, y = snapped_point(at, pointer, preferences)
    moved = shifted(things, (x - at[0], y - at[1]))
    return _in_contact(table, moved, pointer.reach) if contact and not pointer.alt else moved


def _in_contact(table: Battlefield, things: list[Thing], reach: float) -> list[Thing]:
    ids = {thing.id for thing in things}
    body = shapely.union_all([table.outline(thing) for thing in things if thing.at])
    others = [
        table.outline(other)
        for other in table.things.values()
        if other.at and other.id not in ids and not isinstance(other, Zone)
    ]
    shifts = [
        shift for other in others if body.dwithin(other, reach) and (shift := _to_touch(body, other, reach))
    ]
    return shifted(things, min(shifts, key=_length)) if shifts else things


def _to_touch(body: shapely.Geometry, other: shapely.Polygon, reach: float) -> Point | None:
    """The shortest shift within reach that makes them touch. A body that is slightly in backs out first."""
    starts = [(x * reach, y * reach) for x, y in _BACK_OFF_DIRECTIONS] if other.intersects(body) else [(0, 0)]
    shifts = []
    for x, y in starts:
        line = shapely.shortest_line(shapely.affinity.translate(body, x, y), other)
        if line.length > 0:
            (from_x, from_y), (to_x, to_y) = line.coords
            shifts.append((x + to_x - from_x, y + to_y - from_y))
    return min(shifts, key=_length, default=None)


def _length(shift: Point) -> float:
    return abs(complex(*shift))
