"""How far things are from an outline, to a known error."""

import math
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from conquest.cancelling import raise_if_cancelled
from conquest.geometry.edges import Edges, cross, dot, headings, holds_points, polygons_of
from conquest.geometry.plane import Array, Point

# The most by which any answer here falls short of the true one.
ERROR = 0.0002
_PLAIN_OUTLINE = 300
_MANY_TURNS = 20 * math.tau
_STRETCH = 8


def ring(polygon: shapely.Polygon) -> Array:
    """The polygon's corners, anticlockwise, without repeats and not closed."""
    points: Array = shapely.get_coordinates(polygon.exterior)
    points = points[1:][np.any(points[1:] != points[:-1], axis=1)]
    return points if polygon.exterior.is_ccw else points[::-1]


def sides(corners: Array) -> NDArray[np.object_]:
    """The edge that leaves each corner of a ring, as a line."""
    return np.asarray(shapely.linestrings(np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)))


def outward_normals(corners: Array) -> Array:
    """The unit normal of the edge that leaves each corner of an anticlockwise ring."""
    edges = np.roll(corners, -1, axis=0) - corners
    normals: Array = edges[:, ::-1] * (1, -1) / np.hypot(*edges.T)[:, None]
    return normals


def is_convex(polygon: shapely.Polygon) -> bool:
    return bool(polygon.convex_hull.area - polygon.area <= 1e-9 * polygon.area)


def is_jagged(area: BaseGeometry) -> bool:
    """Whether its outline has very many vertices, and zigzags."""
    if shapely.get_num_coordinates(area) <= _PLAIN_OUTLINE:
        return False
    edges = Edges.of(area)
    turns = np.arctan2(cross(edges.arriving, edges.leaving), dot(edges.arriving, edges.leaving))
    return bool(abs(turns).sum() > _MANY_TURNS)


def buffered(area: BaseGeometry, by: float, quad_segs: int = 16) -> BaseGeometry:
    """shapely's buffer. Of a jagged outline whole that takes seconds and gigabytes, as every tooth's offset
    crosses hundreds of others, so such a one is done a stretch at a time."""
    if not (by and is_jagged(area)):
        return area.buffer(by, quad_segs=quad_segs)
    raise_if_cancelled()
    rings = map(shapely.get_coordinates, shapely.get_rings(polygons_of(area)))
    stretches = [
        shapely.LineString(points[first : first + _STRETCH + 1])
        for points in rings
        for first in range(0, len(points) - 1, _STRETCH)
    ]
    band = shapely.union_all(shapely.buffer(stretches, abs(by), quad_segs=quad_segs))
    # Drop the needless vertices that each join of two stretches leaves.
    return (area | band if by > 0 else area - band).simplify(1e-6)


@lru_cache(maxsize=512)
def grown(polygon: shapely.Polygon | shapely.MultiPolygon, by: float) -> BaseGeometry:
    """Everything within `by` of the polygon, short by at most `ERROR`.

    shapely's buffer smooths over shallow dents and cuts slight corners, by up to a hundredth of the
    distance. That is more than a proof can spare.
    """
    if by <= 0:
        return polygon
    if isinstance(polygon, shapely.MultiPolygon):
        return shapely.union_all([grown(part, by) for part in polygon.geoms])
    corners = ring(polygon)
    normals = outward_normals(corners)
    before = np.roll(normals, 1, axis=0)
    turns = np.arctan2(cross(before, normals), dot(before, normals))
    step = math.sqrt(8 * ERROR / by)
    arcs = [
        corner + by * _arc(first, last, turn, step)
        for corner, first, last, turn in zip(corners, before, normals, turns, strict=True)
    ]
    if is_convex(polygon):
        return shapely.LineString(np.concatenate(arcs)).convex_hull
    ends = np.roll(corners, -1, axis=0)
    # Each strip laps over the polygon and its neighbours. Strips that only met would leave hairline holes.
    along = normals[:, ::-1] * (-1, 1)
    others = np.stack(
        [ends + by * normals, ends + by / 2 * (along - normals), corners - by / 2 * (along + normals)], 1
    )
    strips = [shapely.LineString([*arc, *rest]).convex_hull for arc, rest in zip(arcs, others, strict=True)]
    return shapely.union_all([polygon, *strips])


def _arc(first: Array, last: Array, turn: float, step: float) -> Array:
    """Unit vectors from `first` round to `last`. A corner that turns inward has no arc."""
    if turn <= 0:
        return last[None]
    angles = math.atan2(first[1], first[0]) + np.linspace(0, turn, math.ceil(turn / step) + 1)[1:-1]
    return np.vstack([first, headings(angles), last])


def closest_points(first: BaseGeometry, second: BaseGeometry) -> tuple[Point, Point]:
    """The point of each that is nearest the other."""
    (x1, y1), (x2, y2) = shapely.shortest_line(first, second).coords
    return (x1, y1), (x2, y2)


def farthest_points(quads: Array, polygon: shapely.Polygon) -> tuple[Array, Array]:
    """For each rectangle, shaped (4, 2), how far from the polygon its farthest point is, and that point."""
    distances = shapely.distance(shapely.points(quads), polygon)
    best, points = distances.max(1), quads[np.arange(len(quads)), distances.argmax(1)]
    if is_convex(polygon):
        return best, points
    # Facing a hollow, the farthest point may be anywhere. Quarter each part that could still hold it.
    edges = shapely.STRtree(sides(ring(polygon)))
    owners = np.arange(len(quads))
    while len(quads):
        distances, bounds = _distances_and_bounds(quads, polygon, edges)
        np.maximum.at(best, owners, distances.max(1))
        leading = distances.max(1) >= best[owners]
        points[owners[leading]] = quads[leading, distances[leading].argmax(1)]
        undecided = bounds > best[owners] + ERROR
        quads, owners = _quartered(quads[undecided]), np.repeat(owners[undecided], 4)
    return best, points


def _distances_and_bounds(
    quads: Array, polygon: shapely.Polygon, edges: shapely.STRtree
) -> tuple[Array, Array]:
    """Each corner's distance from the polygon, and a distance that no point of each rectangle exceeds.

    The distance to one edge is convex, so it is greatest at a corner. So is the mean of two edges'
    distances, which settles the ridge between facing walls.
    """
    corners = np.asarray(shapely.points(quads))
    nearest = edges.geometries[edges.nearest(corners.ravel())].reshape(-1, 4)
    to_edges = shapely.distance(corners[:, None, :], nearest[:, :, None])
    bounds = ((to_edges[:, :, None] + to_edges[:, None]) / 2).max(3).min((1, 2))
    inside = holds_points(polygon, quads, on_edge=False)
    buried = np.asarray(inside.all(1))
    buried[buried] = shapely.covers(polygon, shapely.polygons(quads[buried]))
    return np.where(inside, 0, to_edges.min(1)), np.where(buried, 0, bounds)


def _quartered(quads: Array) -> Array:
    quarters: Array = ((quads[:, :, None] + quads[:, None]) / 2).reshape(-1, 4, 2)
    return quarters


def thickness(area: BaseGeometry) -> float:
    """How wide the thickest part of an area is at its narrowest: the depth of an overlap."""
    rings = [ring(part.convex_hull) for part in polygons_of(area)]
    return max((float(np.ptp(one @ outward_normals(one).T, axis=0).min()) for one in rings), default=0.0)
