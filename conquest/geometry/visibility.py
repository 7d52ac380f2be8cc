"""The area that can be seen from a point, by an angular sweep, or from anywhere on an outline."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.cancelling import raise_if_cancelled
from conquest.geometry.edges import (
    ROUNDING,
    Edges,
    Indices,
    Mask,
    angles_of,
    cross,
    dot,
    headings,
    polygons_of,
    ring_vertices,
)
from conquest.geometry.plane import Array, Point

_TURN = 2 * np.pi
# Angles and points nearer to each other than these differ only by rounding.
_SAME_ANGLE = 1e-11
_SAME_POINT = 1e-7


class _Runs(NamedTuple):
    """Anticlockwise sectors that each end on one edge: the angles and far points of both sides."""

    angles: Array
    points: Array
    edges: Indices


@dataclass(frozen=True, eq=False)
class Walls:
    """Edges that stop sight and do not cross. Each runs from `previous` to a vertex, solid on its left."""

    at: Array
    previous: Indices

    @classmethod
    def of(cls, solids: Sequence[BaseGeometry], bounds: tuple[float, float, float, float]) -> "Walls":
        """The solids, merged where they meet, in a box of these bounds that widens if they stick out."""
        at, previous = ring_vertices(_merged(np.array(solids, dtype=object)))
        left, near = np.minimum(bounds[:2], at.min(axis=0, initial=np.inf) - 0.001)
        right, far = np.maximum(bounds[2:], at.max(axis=0, initial=-np.inf) + 0.001)
        box = np.array([(left, near), (left, far), (right, far), (right, near)])
        return cls(at, previous)._plus(box, np.array([3, 0, 1, 2]))

    def silhouettes(self, eyes: Array) -> "Walls":
        """Fewer walls, which hide the same ground outside the solids from each of these points.

        Only the vertices that a line from an eye grazes cast the shadow of a convex solid.
        """
        edges, firsts, ring, kept = self._rings
        grazed = edges.grazed_from(eyes)
        holds_an_eye = np.add.reduceat(grazed, firsts, dtype=int).min(axis=1) < 2
        kept = kept | grazed.any(axis=1) | holds_an_eye[ring]
        counts = np.add.reduceat(kept, firsts, dtype=int)
        previous = np.arange(counts.sum()) - 1
        previous[counts.cumsum() - counts] += counts
        return Walls(self.at[kept], previous)

    @cached_property
    def _rings(self) -> tuple[Edges, Indices, Indices, Mask]:
        """The edges, where each ring begins, each vertex's ring, and the vertices that are always kept."""
        edges, index = self._edges(), np.arange(len(self.at))
        begins = self.previous > index
        firsts, ring = np.flatnonzero(begins), begins.cumsum() - 1
        convex = np.minimum.reduceat(cross(edges.arriving, edges.leaving), firsts) > -ROUNDING
        # A ring that runs clockwise is the box, or else a courtyard, whose outer wall must stay whole.
        convex &= np.count_nonzero(np.add.reduceat(cross(edges.at, edges.leaving), firsts) < 0) == 1
        # Three vertices, well apart, keep an inside.
        third = np.bincount(ring) // 3
        return edges, firsts, ring, ~convex[ring] | ((index - firsts[ring]) % third[ring] == 0)

    def outline_seen_from(self, eye: Point | Array) -> Array:
        """The vertices of the area seen from a point in the box, anticlockwise."""
        return _without_repeats(
            self._sweep(np.asarray(eye, dtype=float), -np.pi, _TURN).points.reshape(-1, 2)
        )

    def seen_from(self, eye: Point | Array) -> BaseGeometry:
        """A valid area. From an outline it is what lies outside the solid; from inside one it is empty."""
        return _area(self.outline_seen_from(eye))

    def seen_from_each(self, eyes: Array) -> list[BaseGeometry]:
        """`seen_from` for a few points at once."""
        runs = self._sweep(eyes, -np.pi, _TURN)
        eye_of = runs.edges // len(self.at)
        return [_area(_without_repeats(runs.points[eye_of == n].reshape(-1, 2))) for n in range(len(eyes))]

    def seen_from_any_point(self, source: BaseGeometry) -> list[BaseGeometry]:
        """Areas that together are all that is seen from somewhere in an area which overlaps no solid.

        Whoever sees part of the source, but not a given point of it, sees it along a line that grazes a
        corner. So the fans of such lines complete the views from a few points.
        """
        outline = Edges.of(source)
        both = self._plus(*ring_vertices(source))
        corners = self._edges()[: len(self.at) - 4].corners().aimed_at(outline.at)
        fans = (fan for n in range(len(corners)) for fan in self._fans(corners[n : n + 1], outline.at, both))
        return [*map(self.seen_from, self._eyes(source, outline)), *fans]

    def _eyes(self, source: BaseGeometry, outline: Edges) -> Array:
        """A point of each part, and more where a solid pokes into the source or one of its bays."""
        eyes = [shapely.get_coordinates(shapely.point_on_surface(polygons_of(source)))]
        hull = source.convex_hull
        walls = shapely.linestrings(np.stack([self.at[self.previous], self.at], axis=1))
        intruding = np.asarray(walls)[shapely.intersects(hull, walls)]
        if len(intruding):
            cut = shapely.dwithin(shapely.multilinestrings(intruding), shapely.points(outline.at), 0.01)
            ring = shapely.Polygon(outline.at[~cut]) if np.sum(~cut) > 2 else hull
            has_bays = ring.convex_hull.area - ring.area > _SAME_POINT
            eyes.append(outline.at if has_bays else outline.at[cut])
        return np.concatenate(eyes)

    def _fans(self, corner: Edges, source: Array, both: "Walls") -> Iterator[BaseGeometry]:
        """What lines from the source light up beyond a corner that they graze."""
        pivot, arriving, leaving = corner.at[0], corner.arriving[0], corner.leaving[0]
        turn = float(np.arctan2(cross(arriving, leaving), dot(arriving, leaving)))
        along = dot(source - pivot, arriving / np.hypot(*arriving) + leaving / np.hypot(*leaving))
        for back, lies_there in ((arriving, along.max() > 0), (-arriving, along.min() < 0)):
            if not lies_there:
                continue
            behind = both._sweep(pivot, float(angles_of(back)), turn, grazing=True)
            for first, last in _joined(behind.angles, behind.edges >= len(self.at)):
                ahead = self._sweep(pivot, first + np.pi, last - first, grazing=True)
                yield _area(_without_repeats(np.concatenate([corner.at, ahead.points.reshape(-1, 2)])))

    def _sweep(self, eyes: Array, start: float, span: float, grazing: bool = False) -> _Runs:
        """The nearest edge in every direction of a sector. `grazing` says that none leads into a solid.

        Several eyes cost little more than one. Each gets its own numbers for the edges, and later turns.
        """
        raise_if_cancelled()
        eyes = eyes.reshape(-1, 2)
        # `take` is several times quicker than indexing with an array.
        here = self.at - eyes[:, None]
        there = here.take(self.previous, axis=1)
        angles = angles_of(here) - start
        angles -= _TURN * np.floor(angles / _TURN)
        facing = cross(here, there)
        shown = facing > ROUNDING
        ends = angles, angles.take(self.previous, axis=1)
        if not grazing and (walled_in := _is_walled_in(here, there, facing, ends)).any():
            # The backs of edges are wanted too, to tell the directions that start inside a solid.
            ends = np.where(shown, *ends), np.where(shown, *ends[::-1])
            shown |= walled_in[:, None] & (facing < -ROUNDING)
        edges = np.flatnonzero(shown)
        edges, low, high = _unwrapped(edges, ends[0].take(edges), ends[1].take(edges), span)
        side = (there - here).reshape(-1, 2).take(edges, axis=0)
        facing, eye_of = facing.take(edges), edges // len(self.at)
        # An edge is at 1 / (normal · heading) in each direction, so the nearest has the largest product.
        normals = np.array([side[:, 1] / facing, -side[:, 0] / facing]).T
        turns = start + 2 * _TURN * eye_of
        sides, nearest = _nearest(low + turns, high + turns, normals)
        ways = headings(sides)
        reach = (facing[nearest] > 0)[:, None] / dot(ways, normals.take(nearest, axis=0)[:, None])
        origins = eyes.take(eye_of[nearest], axis=0)[:, None]
        return _Runs(sides, origins + ways * reach[..., None], edges[nearest])

    def _edges(self) -> Edges:
        return Edges.around(self.at, self.previous)

    def _plus(self, at: Array, previous: Indices) -> "Walls":
        return Walls(np.concatenate([self.at, at]), np.concatenate([self.previous, previous + len(self.at)]))


def _is_walled_in(here: Array, there: Array, facing: Array, ends: tuple[Array, Array]) -> Mask:
    """Whether each eye is on a solid's outline or inside it."""
    walled_in: Mask = (abs(ends[0] - ends[1]) > np.pi).sum(axis=1) % 2 == 0
    if (in_line := abs(facing) <= ROUNDING).any():
        walled_in |= (in_line & (dot(here, there) <= ROUNDING)).any(axis=1)
    return walled_in


def _unwrapped(edges: Indices, low: Array, high: Array, span: float) -> tuple[Indices, Array, Array]:
    """Each edge's angles within [0, span]. One that straddles the start comes out as two."""
    wraps = low - high > 1.0
    edges = np.concatenate([edges, edges[wraps]])
    low = np.concatenate([low, np.zeros(np.count_nonzero(wraps))])
    high = np.minimum(np.concatenate([np.where(wraps, _TURN, high), high[wraps]]), span)
    kept = low < high
    return edges[kept], low[kept], high[kept]


def _nearest(low: Array, high: Array, normals: Array) -> tuple[Array, Indices]:
    """Cuts the sweep at every end of an edge, and keeps the nearest edge over each run of the sectors."""
    stops, index = _ranked(np.concatenate([low, high]))
    first, counts = index[: len(low)], index[len(low) :] - index[: len(low)]
    edge = np.arange(len(low)).repeat(counts)
    sector = np.arange(len(edge)) + (first + counts - counts.cumsum()).repeat(counts)
    middles = (stops[:-1] + stops[1:]) / 2
    across, up = normals.T.repeat(counts, axis=1)
    nearness = across * np.cos(middles)[sector] + up * np.sin(middles)[sector]
    best = np.zeros(len(middles))
    np.maximum.at(best, sector, nearness)
    won = np.flatnonzero(nearness == best[sector])
    winner = np.full(len(middles), -1)
    winner[sector[won]] = edge[won]
    real = np.flatnonzero((winner >= 0) & (stops[1:] - stops[:-1] > _SAME_ANGLE))
    winner = winner[real]
    begins, ends = np.ones(len(real), dtype=bool), np.ones(len(real), dtype=bool)
    begins[1:] = ends[:-1] = winner[1:] != winner[:-1]
    return np.column_stack([stops[real[begins]], stops[real[ends] + 1]]), winner[begins]


def _ranked(angles: Array) -> tuple[Array, Indices]:
    """As `np.unique` with its inverse. An outline's angles come in runs, which a stable sort is quick on."""
    order = angles.argsort(kind="stable")
    ordered, is_new = angles[order], np.ones(len(angles), dtype=bool)
    is_new[1:] = ordered[1:] != ordered[:-1]
    ranks = np.empty_like(order)
    ranks[order] = is_new.cumsum() - 1
    return ordered[is_new], ranks


def _joined(angles: Array, wanted: Mask) -> list[tuple[float, float]]:
    """The wanted sectors, with neighbours made one."""
    steps = np.diff(wanted.astype(int), prepend=0, append=0)
    return list(zip(angles[steps[:-1] > 0, 0].tolist(), angles[steps[1:] < 0, 1].tolist(), strict=True))


def _merged(solids: np.ndarray) -> list[BaseGeometry]:
    """A union is slow, so only those that meet another go through one."""
    first, second = shapely.STRtree(solids).query(solids, predicate="intersects")
    meeting = np.zeros(len(solids), dtype=bool)
    meeting[first[first != second]] = True
    return [*solids[~meeting], shapely.union_all(solids[meeting])] if meeting.any() else list(solids)


def _without_repeats(ring: Array) -> Array:
    step = abs(ring - np.concatenate([ring[-1:], ring[:-1]]))
    return ring.compress(step[:, 0] + step[:, 1] > _SAME_POINT, axis=0)


def _area(ring: Array) -> BaseGeometry:
    area = shapely.Polygon(ring if len(ring) > 2 else None)
    return area if area.is_valid else shapely.make_valid(area, method="structure", keep_collapsed=False)
