"""Areas that a line of some width must keep clear of."""

import cmath
import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, compress
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.cancelling import raise_if_cancelled
from conquest.geometry.clearance import ERROR, buffered, is_jagged
from conquest.geometry.edges import ROUNDING, Edges, Mask, batches, prepared, ring_vertices
from conquest.geometry.plane import Array, Point

Segments = NDArray[np.object_]

_MANY_VERTICES = 400
_LANDMARKS = 16
_TIPS = 128


def segments(starts: Array, ends: Array) -> Segments:
    return np.asarray(shapely.linestrings(np.stack([starts, ends], axis=1)))


def thinned(area: BaseGeometry, tolerance: float) -> BaseGeometry:
    """An outline with very many vertices, less those that move it by no more than the tolerance."""
    return area.simplify(tolerance) if shapely.get_num_coordinates(area) > _MANY_VERTICES else area


@dataclass(frozen=True, eq=False)
class Obstacle:
    """A line meets the area when its middle comes within `reach` of it: half the line's width."""

    area: BaseGeometry
    reach: float

    def meets(self, lines: Segments) -> Mask:
        raise_if_cancelled()
        if self._is_jagged:
            # Measuring to a jagged outline is slow, so first settle the lines that plainly cross it.
            met = np.asarray(shapely.intersects(self._indexed, lines))
            met[~met] = _gaps_to(lines[~met], self._tips) < self.reach - ROUNDING
            met[~met] = shapely.dwithin(self._indexed, lines[~met], self.reach)
        else:
            met = np.asarray(shapely.dwithin(self._indexed, lines, self.reach))
        # Things in contact are joined by a line of no length, which GEOS's index finds near nothing.
        if (dots := shapely.length(lines) == 0).any():
            met[dots] = shapely.distance(self.area, lines[dots]) <= self.reach
        return met

    def grown(self, by: float) -> "Obstacle":
        """The obstacle with its outline moved outward, or inward if `by` is negative."""
        return _grown(self, by) if by else self

    @cached_property
    def rim(self) -> BaseGeometry:
        """A polygon just outside the reach all round, so that a line which grazes it is clear."""
        spare = 0.0005 if self.reach < 0.05 else 0.002
        radius = self.reach + spare
        # A rounded corner is cut into steps of up to one and a half times the angle asked for.
        steps = math.ceil(0.75 * math.pi / 2 / math.acos(1 - 0.8 * spare / radius))
        return thinned(buffered(self.area, radius, steps), 0.16 * spare)

    @cached_property
    def rough_rim(self) -> BaseGeometry:
        """The reach to within 0.002″, with far fewer vertices than `rim` and inside it. For shadows."""
        return buffered(self.area, self.reach, 2).simplify(0.0003)

    def corners(self, ends: Sequence[BaseGeometry]) -> Edges:
        """The corners that a line with its ends in these areas can graze.

        A line that starts and ends outside the convex hull of a solid in one piece cannot enter its bays.
        """
        if isinstance(self.rim, shapely.Polygon) and not any(self._hull.intersects(end) for end in ends):
            return self._outer_corners
        return self._all_corners

    @cached_property
    def _hull(self) -> BaseGeometry:
        return self.rim.convex_hull

    @cached_property
    def _outer_corners(self) -> Edges:
        return Edges.of(self._hull).corners()

    @cached_property
    def _all_corners(self) -> Edges:
        return Edges.of(self.rim).corners()

    def stretches(self, start: Point, end: Point) -> list[tuple[float, float]]:
        """The stretches of a line that lie in this obstacle, as distances from the line's start, in order."""
        line = shapely.LineString([start, end])
        parts = shapely.get_parts(line.intersection(self.rim))
        along = [[math.dist(start, point) for point in part.coords] for part in parts if not part.is_empty]
        return sorted((min(part), max(part)) for part in along)

    def entry(self, start: Point, end: Point) -> float:
        """Where the first of its `stretches` begins, or infinity. Far quicker than finding them all."""
        if self.rim.intersects(shapely.Point(start)):
            return 0.0
        step = complex(*end) - complex(*start)
        # Turned so that the line runs along the real axis from 0.
        ends = (self._rim_edges - complex(*start)) * cmath.exp(-1j * cmath.phase(step))
        crossing = ends[:, (ends[0].imag > 0) != (ends[1].imag > 0)].T.tolist()
        along = ((a.real * b.imag - b.real * a.imag) / (b.imag - a.imag) for a, b in crossing)
        return min((distance for distance in along if 0 <= distance <= abs(step)), default=math.inf)

    @cached_property
    def _rim_edges(self) -> NDArray[np.complex128]:
        """The starts and the ends."""
        at, previous = ring_vertices(self.rim)
        return np.array([at[previous], at]).view(complex)[..., 0]

    @cached_property
    def _extremes(self) -> Array:
        """The vertices of its convex hull."""
        return shapely.get_coordinates(self.area.convex_hull)

    @cached_property
    def _landmarks(self) -> Array:
        """A few of its vertices."""
        points = shapely.get_coordinates(self.area)
        return points[:: len(points) // _LANDMARKS + 1]

    @cached_property
    def _is_jagged(self) -> bool:
        return is_jagged(self.area)

    @cached_property
    def _tips(self) -> Array:
        """Some of the vertices that stick out farthest."""
        return self._extremes[:: len(self._extremes) // _TIPS + 1]

    @property
    def _indexed(self) -> BaseGeometry:
        """An indexed copy for each thread: GEOS builds an index as it is used, and aborts if two threads
        share it."""
        if not hasattr(self._this_thread, "area"):
            self._this_thread.area = prepared(self.area)
        return cast(BaseGeometry, self._this_thread.area)

    @cached_property
    def _this_thread(self) -> threading.local:
        return threading.local()


@lru_cache(maxsize=4096)
def obstacle(area: BaseGeometry, reach: float) -> Obstacle:
    """A shared `Obstacle`, so that one which has not moved keeps its index and its rim."""
    return Obstacle(area, reach)


@lru_cache(maxsize=256)
def _grown(original: Obstacle, by: float) -> Obstacle:
    if by > 0:
        return Obstacle(original.area, original.reach + by)
    shrunk = buffered(original.area, by)
    # Shrinking a jagged outline leaves ripples far finer than any margin, so they can be smoothed away.
    return Obstacle(shrunk.simplify(ERROR) if original._is_jagged else shrunk, original.reach)


def meetings(obstacles: Sequence[Obstacle], ends: Array) -> Mask:
    """For each obstacle, which of the lines with these starts and ends meet it.

    Seen along a line, an obstacle lies in a box. Most lines miss that box, or pass right through it.
    """
    met = np.zeros((len(obstacles), len(ends)), dtype=bool)
    solid = [n for n, one in enumerate(obstacles) if len(one._extremes)]
    if not solid:
        return met
    hulls = [obstacles[n]._extremes for n in solid]
    firsts = list(accumulate(map(len, hulls[:-1]), initial=0))
    start, end = np.ascontiguousarray(ends).view(complex)[..., 0].T
    # Each vertex is measured along each line from its start, and then across it.
    heading = np.exp(1j * np.angle(end - start))
    axes, origins = np.concatenate([heading, heading * 1j]), np.concatenate([start, start])
    seen = axes.view(float).reshape(-1, 2) @ np.concatenate(hulls).T
    shift = (origins * axes.conj()).real[:, None]
    (behind, right), (ahead, left) = (
        (extreme.reduceat(seen, firsts, axis=1) - shift).reshape(2, len(ends), -1)
        for extreme in (np.minimum, np.maximum)
    )
    aside, to_spare = np.maximum(right, -left).T, np.minimum(behind.T, abs(end - start) - ahead.T)
    met[solid] = aside <= [[obstacles[n].reach] for n in solid]
    for row, n in enumerate(solid):
        is_whole = isinstance(obstacles[n].area, shapely.Polygon)
        if (unsure := met[n] & (to_spare[row] < 0) if is_whole else met[n].copy()).any():
            met[n, unsure] = obstacles[n].meets(np.asarray(shapely.linestrings(ends[unsure])))
    return met


def clear_of(obstacles: Sequence[Obstacle], lines: Segments) -> Mask:
    """Which lines meet none of the obstacles."""
    clear = np.ones(len(lines), dtype=bool)
    for each in obstacles:
        clear[clear] = ~each.meets(lines[clear])
    return clear


def farthest_from(obstacles: Sequence[Obstacle], lines: Segments) -> tuple[BaseGeometry, float]:
    """The first of the lines that keep farthest from the obstacles' areas, and how far it keeps.

    No line is farther from the areas than from a few of their vertices, which rules most out unmeasured.
    """
    tree = shapely.STRtree([each.area for each in obstacles])

    def gaps_of(some: Segments) -> Array:
        return np.asarray(tree.query_nearest(some, return_distance=True, all_matches=False)[1])

    at_most = _gaps_to(lines, np.concatenate([each._landmarks for each in obstacles]))
    hopeful = lines[at_most + ROUNDING >= gaps_of(lines[[at_most.argmax()]])[0]]
    gaps = gaps_of(hopeful)
    return hopeful[gaps.argmax()], float(gaps.max())


def _gaps_to(lines: Segments, points: Array) -> Array:
    """The distance from each line to the nearest of the points."""
    gaps = []
    for rows in batches(len(lines), len(points)):
        ends = shapely.get_coordinates(lines[rows]).view(complex).reshape(-1, 2)
        step = ends[:, 1:] - ends[:, :1]
        # Turned so that each line runs along the real axis from 0.
        seen = (points @ (1, 1j) - ends[:, :1]) * np.exp(-1j * np.angle(step))
        beyond = seen.real - seen.real.clip(0, abs(step))
        gaps.append(np.sqrt((beyond**2 + seen.imag**2).min(axis=1, initial=np.inf)))
    return np.concatenate(gaps)


def within(obstacles: Sequence[Obstacle], area: BaseGeometry) -> list[Obstacle]:
    """The obstacles that a line inside the area could meet."""
    outlines = np.array([each.area for each in obstacles], dtype=object)
    near = shapely.dwithin(area, outlines, max((each.reach for each in obstacles), default=0) + 0.002)
    return list(compress(obstacles, near))
