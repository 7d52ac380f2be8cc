"""Bodies in contact: which way is out, and sliding in and out along a line."""

import itertools
import math
from collections.abc import Callable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import outward_normals, ring, sides
from conquest.geometry.plane import Array, Point, all_to_table, to_local
from conquest.geometry.shapes import Circle, Ellipse, Shape, extent, outline

# An edge counts as flat on another within this angle.
_FLAT = math.sin(math.radians(1))
_PRECISION = 1e-5


def contact_normals(body: shapely.Polygon, shape: Shape, at: Point, facing: float, within: float) -> Array:
    """The unit normal, out of the shape, at each place where the body is `within` so far of it."""
    fixed = outline(shape, at, facing)
    if isinstance(shape, Circle | Ellipse):
        normals = _curve_normals(body, shape, at, facing, within)
    else:
        normals = np.vstack([_edge_normals(fixed, body, within), -_edge_normals(body, fixed, within)])
    if not len(normals):
        away = shapely.get_coordinates(body.centroid) - shapely.get_coordinates(fixed.centroid)
        return _unit(away) if away.any() else np.array([[0.0, 1.0]])
    distinct: Array = normals[np.unique(normals.round(6), axis=0, return_index=True)[1]]
    return distinct


def nearest_exit(shape: Shape, at: Point, facing: float, point: Point) -> tuple[Array, Array]:
    """The point of the shape's outline that is nearest the given one, and the way out from there."""
    fixed = outline(shape, at, facing)
    if isinstance(shape, Circle):
        away = np.array(point) - at
        normal = _unit(away[None])[0] if away.any() else np.array([0.0, 1.0])
        return at + normal * shape.diameter / 2, normal
    start, end = shapely.get_coordinates(shapely.shortest_line(fixed.exterior, shapely.Point(point)))
    if math.dist(start, end) > _PRECISION:
        return start, _unit((end - start)[None])[0] * (-1 if fixed.contains(shapely.Point(point)) else 1)
    corners = ring(fixed)
    return start, outward_normals(corners)[shapely.distance(sides(corners), shapely.Point(point)).argmin()]


def _curve_normals(body: shapely.Polygon, shape: Shape, at: Point, facing: float, within: float) -> Array:
    """From the true curve: a chord's normal can be two degrees out. The ellipse is squeezed to a circle."""
    radii = np.array(extent(shape)) / 2
    corners = np.array([to_local(corner, at, facing) for corner in ring(body)]) / radii
    edges = np.roll(corners, -1, axis=0) - corners
    shares = np.clip(-(corners * edges).sum(1) / (edges**2).sum(1), 0, 1)
    nearest = corners + shares[:, None] * edges
    # The end of an edge is a contact only if the next edge leads away from the curve too.
    nearest = nearest[(shares > 0) & ((shares < 1) | (np.roll(shares, -1) == 0))]
    gaps = shapely.distance(shapely.points(nearest * radii), outline(shape))
    return all_to_table(_unit(nearest[gaps <= max(within, gaps.min(initial=np.inf))] / radii), (0, 0), facing)


def _edge_normals(polygon: shapely.Polygon, other: shapely.Polygon, within: float) -> Array:
    """The outward normals of the polygon's edges on which a corner of the other rests."""
    starts, corners = ring(polygon), ring(other)
    corner, edge = shapely.STRtree(sides(starts)).query(shapely.points(corners), "dwithin", within)
    normals = outward_normals(starts)[edge]
    resting = np.ones(len(edge), dtype=bool)
    for side in (-1, 1):
        leaving = _unit(np.roll(corners, side, axis=0) - corners)[corner]
        resting &= (leaving * normals).sum(1) >= -_FLAT
    rested_on: Array = normals[resting]
    return rested_on


def _unit(vectors: Array) -> Array:
    units: Array = vectors / np.hypot(*vectors.T)[:, None]
    return units


def shifted(body: shapely.Polygon, direction: Array, distance: float) -> shapely.Polygon:
    return shapely.transform(body, lambda points: points + direction * distance)


def swept(body: shapely.Polygon, direction: Array, distance: float) -> BaseGeometry:
    """All the ground that the body covers on its way."""
    starts = ring(body)
    step = direction * distance
    edges = np.stack([starts, np.roll(starts, -1, axis=0)], axis=1)[
        outward_normals(starts) @ direction > 1e-9
    ]
    strips = shapely.convex_hull(shapely.multipoints(np.concatenate([edges, edges + step], axis=1)))
    return shapely.union_all([body, *np.asarray(strips)])


def last_true(holds: Callable[[float], bool], good: float, bad: float) -> float:
    """Bisects for the value nearest `bad` at which a condition that holds at `good` still holds."""
    while abs(bad - good) > _PRECISION:
        middle = (good + bad) / 2
        good, bad = (middle, bad) if holds(middle) else (good, middle)
    return good


def travel_to_contact(body: shapely.Polygon, direction: Array, fixed: shapely.Polygon) -> float:
    """How far a body that starts across the fixed polygon goes before it only just touches it."""

    def is_across(distance: float) -> bool:
        return shifted(body, direction, distance).intersects(fixed)

    stride = body.length / 50
    clear = next(stride * count for count in itertools.count(1) if not is_across(stride * count))
    return last_true(is_across, clear - stride, clear)


def travel_to_gap(body: shapely.Polygon, direction: Array, fixed: shapely.Polygon, gap: float) -> float:
    """How far the body goes before it is first so far from the fixed polygon."""

    def is_short(distance: float) -> bool:
        return shifted(body, direction, distance).distance(fixed) < gap

    before, travelled = 0.0, gap - body.distance(fixed)
    while (missing := gap - shifted(body, direction, travelled).distance(fixed)) > _PRECISION:
        # The gap grows no faster than the body moves, but a glancing course needs a least step.
        before, travelled = travelled, travelled + max(missing, gap / 20)
    return last_true(is_short, before, travelled) if missing < -_PRECISION else travelled
