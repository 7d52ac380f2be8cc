"""L2 and L5: the lines between a viewer and a target, and what they meet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clear_lines import between, corridor, from_points
from conquest.geometry.edges import Indices
from conquest.geometry.obstacles import Obstacle, Segments, clear_of, segments
from conquest.geometry.plane import Array, Point
from conquest.model import Battlefield, Regiment
from conquest.rules.arcs import in_front_arc, line_ends, touches_with_front
from conquest.rules.blockers import Blocker, blockers
from conquest.rules.sizes import StandSize, stand_sizes
from conquest.rules.slack import EXACT, Slack


@dataclass(frozen=True)
class Ray:
    """One line, between the stands with these indices. `crosses` is all that it meets, blocking or not."""

    start: Point
    end: Point
    viewer_stand: int
    target_stand: int
    blockers: tuple[Blocker, ...] = ()
    crosses: tuple[Blocker, ...] = ()

    @property
    def clear(self) -> bool:
        return not self.blockers

    @property
    def blocked_by(self) -> tuple[str, ...]:
        return tuple(blocker.thing.id for blocker in self.blockers)

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def point(self, along: float) -> Point:
        """The point so many inches from the start."""
        share = along / self.length if self.length else 0.0
        (x, y), (end_x, end_y) = self.start, self.end
        return x + (end_x - x) * share, y + (end_y - y) * share

    @cached_property
    def stop(self) -> Point:
        """Where it meets the first thing that blocks it, or else its end."""
        met = (near for each in self.blockers for near, _ in each.obstacle.stretches(self.start, self.end))
        return self.point(min(met, default=self.length))


@dataclass(frozen=True, eq=False)
class Anchors:
    """Where lines start or end on the stands that share a Size: at `points`, or anywhere in `area`.

    `stands` has the stand's index for each point, or once for an area.
    """

    size: StandSize
    stands: Indices
    points: Array
    area: BaseGeometry | None = None

    def only(self, point: Array) -> "Anchors":
        """The one anchor at this point."""
        index = 0 if self.area is not None else np.linalg.norm(self.points - point, axis=1).argmin()
        return Anchors(self.size, self.stands[[index]], point[None])


@dataclass(frozen=True, eq=False)
class Bundle:
    """The lines from some viewing stands to some target stands, all of which the same things block."""

    eyes: Anchors
    marks: Anchors

    @property
    def is_fixed(self) -> bool:
        """Whether the lines are given, rather than searched for."""
        return self.eyes.area is None and self.marks.area is None

    @cached_property
    def pairs(self) -> tuple[Indices, Indices]:
        """For each line, which eye and which mark it joins."""
        return np.divmod(np.arange(len(self.eyes.stands) * len(self.marks.stands)), len(self.marks.stands))

    def through(self, ends: Array) -> "Bundle":
        """The bundle cut down to its one line with this start and end."""
        return Bundle(self.eyes.only(ends[0]), self.marks.only(ends[1]))

    def best(self, obstacles: Sequence[Obstacle]) -> Array:
        """Start and end of each line. To or from an area it is the shortest clear one, or else NaN."""
        eyes, marks = self.eyes, self.marks
        if eyes.area is not None and marks.area is not None:
            found = between(eyes.area, marks.area, obstacles)
            return np.full((1, 2, 2), np.nan) if found is None else found[None]
        if eyes.area is not None:
            return np.stack([from_points(marks.points, eyes.area, obstacles), marks.points], axis=1)
        if marks.area is not None:
            return np.stack([eyes.points, from_points(eyes.points, marks.area, obstacles)], axis=1)
        return np.stack([eyes.points[self.pairs[0]], marks.points[self.pairs[1]]], axis=1)

    def clear_lines(self, obstacles: Sequence[Obstacle]) -> Segments:
        ends = self.best(obstacles)
        ends = ends[~np.isnan(ends).any(axis=(1, 2))]
        lines = segments(ends[:, 0], ends[:, 1])
        return lines[clear_of(obstacles, lines)] if self.is_fixed else lines

    def rays(self, ends: Array, near: Sequence[Blocker], blocking: Sequence[Blocker]) -> Iterator[Ray]:
        """The lines from `best` as evidence. Where none is clear, the shortest stands for them all."""
        if np.isnan(ends).any():
            ends = np.where(np.isnan(ends), self.best(()), ends)
        lines = segments(ends[:, 0], ends[:, 1])
        met = [(each, each in blocking, each.obstacle.meets(lines).tolist()) for each in near]
        stands = zip(self.eyes.stands[self.pairs[0]], self.marks.stands[self.pairs[1]], strict=True)
        for n, ((start, end), (eye, mark)) in enumerate(zip(ends.tolist(), stands, strict=True)):
            stopped = tuple(each for each, blocks, hits in met if blocks and hits[n])
            crossed = tuple(each for each, _, hits in met if hits[n])
            yield Ray((start[0], start[1]), (end[0], end[1]), int(eye), int(mark), stopped, crossed)


def eyes_of(table: Battlefield, viewer: Regiment, sizes: Sequence[StandSize]) -> list[Anchors]:
    """L2: the centre of each front-rank stand's front edge. L5: any point of a garrison."""
    if viewer.garrison:
        return [area_anchors(sizes[0], 0, table.outline(viewer))]
    formation = table.formation(viewer)
    centres = formation.corners[: formation.files, :2].mean(axis=1)
    return _grouped(sizes, np.arange(formation.files), centres)


def area_anchors(size: StandSize, stand: int, area: BaseGeometry) -> Anchors:
    return Anchors(size, np.array([stand]), np.empty((0, 2)), area)


@dataclass(frozen=True, eq=False)
class Sightlines:
    """What lies between two regiments. Each part is worked out when it is first asked for."""

    table: Battlefield
    viewer: Regiment
    target: Regiment
    slack: Slack = EXACT

    @cached_property
    def viewer_sizes(self) -> tuple[StandSize, ...]:
        return stand_sizes(self.table, self.viewer, self.slack)

    @cached_property
    def target_sizes(self) -> tuple[StandSize, ...]:
        return stand_sizes(self.table, self.target, self.slack)

    @cached_property
    def in_arc(self) -> bool:
        return in_front_arc(self.table, self.viewer, self.target, self.slack.arc)

    @cached_property
    def in_contact(self) -> bool:
        return touches_with_front(self.table, self.viewer, self.target)

    @cached_property
    def allowed_ends(self) -> BaseGeometry | None:
        return line_ends(self.table, self.viewer, self.slack.arc)

    @cached_property
    def corridor(self) -> BaseGeometry:
        return corridor(self.table.outline(self.viewer), self.table.outline(self.target))

    @cached_property
    def near(self) -> tuple[Blocker, ...]:
        """Whatever a line might cross. Viewer and target never block (L3)."""
        return blockers(self.table, (self.viewer.id, self.target.id), self.corridor, self.slack)

    @cached_property
    def eyes(self) -> list[Anchors]:
        return eyes_of(self.table, self.viewer, self.viewer_sizes)

    @cached_property
    def bundles(self) -> tuple[Bundle, ...]:
        if not self.in_arc:
            return ()
        return tuple(Bundle(eyes, marks) for marks in self._marks() for eyes in self.eyes)

    @cached_property
    def visible(self) -> bool:
        return self.in_contact or any(len(each.clear_lines(self.obstacles(each))) for each in self.bundles)

    def blocking(self, bundle: Bundle, among: Sequence[Blocker] | None = None) -> list[Blocker]:
        """Those of the things near, or of these, that block the bundle's lines."""
        sizes = bundle.eyes.size, bundle.marks.size
        return [
            each
            for each in (self.near if among is None else among)
            if each.blocks(self.table.readings, *sizes)
        ]

    def obstacles(self, bundle: Bundle) -> list[Obstacle]:
        return [each.obstacle.grown(self.slack.blockers) for each in self.blocking(bundle)]

    def rays(self) -> tuple[Ray, ...]:
        """Every line that L1 allows, by viewing stand and then by target stand."""
        found = (
            ray
            for bundle in self.bundles
            for ray in bundle.rays(bundle.best(self.obstacles(bundle)), self.near, self.blocking(bundle))
        )
        return tuple(sorted(found, key=lambda ray: (ray.viewer_stand, ray.target_stand)))

    def anywhere_on(self, area: BaseGeometry, stand: int) -> list[Anchors]:
        """The part of some target stands, like this one in Size, on which L1 lets a line end."""
        if self.allowed_ends is not None and not self.allowed_ends.contains(area):
            area = area.intersection(self.allowed_ends)
        return [area_anchors(self.target_sizes[stand], stand, area)] if area.area > 0 else []

    def _marks(self) -> list[Anchors]:
        """L2: the centre of each edge of each stand. L5: any point of a garrison."""
        if self.target.garrison:
            return self.anywhere_on(self.table.outline(self.target), 0)
        corners = self.table.formation(self.target).corners
        centres = ((corners + corners[:, [1, 2, 3, 0]]) / 2).reshape(-1, 2)
        stands = np.arange(len(centres)) // 4
        if self.allowed_ends is not None:
            allowed = shapely.intersects_xy(self.allowed_ends, centres)
            stands, centres = stands[allowed], centres[allowed]
        return _grouped(self.target_sizes, stands, centres)


def _grouped(sizes: Sequence[StandSize], stands: Indices, points: Array) -> list[Anchors]:
    groups: dict[frozenset[str], list[int]] = {}
    # Stands of one regiment that are on the same pieces have the same Size.
    for index, stand in enumerate(stands.tolist()):
        groups.setdefault(sizes[stand].on, []).append(index)
    return [Anchors(sizes[stands[group[0]]], stands[group], points[group]) for group in groups.values()]
