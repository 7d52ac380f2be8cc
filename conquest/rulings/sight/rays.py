"""Lines between stands, singly and in bundles that the same things block."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.clear_lines import between, from_points
from conquest.geometry.edges import Indices, Mask
from conquest.geometry.obstacles import Obstacle, Segments, meetings, segments
from conquest.geometry.plane import Array, Point
from conquest.rulings.base.sizes import StandSize
from conquest.rulings.sight.blockers import Blocker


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
        met = (blocker.obstacle.entry(self.start, self.end) for blocker in self.blockers)
        return self.point(min([self.length, *met]))


@dataclass(frozen=True, eq=False)
class Anchors:
    """Where lines start or end on the stands that share a Size: at `points`, or anywhere in `area`.

    `stands` has the stand's index for each point, or once for an area.
    """

    size: StandSize
    stands: Indices
    points: Array
    area: BaseGeometry | None = None

    @cached_property
    def geometry(self) -> BaseGeometry:
        return shapely.MultiPoint(self.points) if self.area is None else self.area

    def only(self, point: Array) -> "Anchors":
        """The one anchor at this point."""
        index = 0 if self.area is not None else np.linalg.norm(self.points - point, axis=1).argmin()
        return Anchors(self.size, self.stands[[index]], point[None])


@dataclass(frozen=True, eq=False)
class Bundle:
    """The lines from some viewing stands to some target stands, all of which the same things block."""

    eyes: Anchors
    marks: Anchors
    _met: dict[Obstacle, Mask] = field(default_factory=dict, repr=False)
    _found: dict[tuple[Obstacle, ...], Array] = field(default_factory=dict, repr=False)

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
        key = () if self.is_fixed else tuple(obstacles)
        if key not in self._found:
            self._found[key] = self._search(key)
        return self._found[key]

    def _search(self, obstacles: Sequence[Obstacle]) -> Array:
        eyes, marks = self.eyes, self.marks
        if eyes.area is not None and marks.area is not None:
            lines = between(eyes.area, marks.area, obstacles)
            return np.full((1, 2, 2), np.nan) if lines is None else lines[None]
        if eyes.area is not None:
            return np.stack([from_points(marks.points, eyes.area, obstacles), marks.points], axis=1)
        if marks.area is not None:
            return np.stack([eyes.points, from_points(eyes.points, marks.area, obstacles)], axis=1)
        return np.stack([eyes.points[self.pairs[0]], marks.points[self.pairs[1]]], axis=1)

    def clear_lines(self, obstacles: Iterable[Obstacle]) -> Segments:
        if not self.is_fixed:
            ends = self.best(tuple(obstacles))
            ends = ends[~np.isnan(ends).any(axis=(1, 2))]
            return segments(ends[:, 0], ends[:, 1])
        clear = np.ones(len(self._given), dtype=bool)
        for obstacle in obstacles:
            clear &= ~self._meeting(obstacle)
            if not clear.any():
                break
        return self._given[clear]

    @cached_property
    def _given(self) -> Segments:
        ends = self.best(())
        return segments(ends[:, 0], ends[:, 1])

    def _meeting(self, obstacle: Obstacle) -> Mask:
        """Which of the given lines meet it. Kept, as every other reading asks again."""
        if obstacle not in self._met:
            self._met[obstacle] = obstacle.meets(self._given)
        return self._met[obstacle]

    def rays(
        self, ends: Array, near: Sequence[Blocker], blocking: Mapping[Blocker, Obstacle]
    ) -> Iterator[Ray]:
        """The lines from `best` as evidence. Where none is clear, the shortest stands for them all."""
        if np.isnan(ends).any():
            ends = np.where(np.isnan(ends), self.best(()), ends)
        obstacles = [blocking.get(blocker, blocker.obstacle) for blocker in near]
        met = meetings(obstacles, ends)
        if self.is_fixed:
            self._met.update(zip(obstacles, met, strict=True))
        crossed: list[tuple[Blocker, ...]] = [()] * len(ends)
        stopped, blocks = crossed.copy(), [blocker in blocking for blocker in near]
        for which, n in np.argwhere(met).tolist():
            crossed[n] += (near[which],)
            stopped[n] += (near[which],) * blocks[which]
        eyes, marks = self.eyes.stands[self.pairs[0]].tolist(), self.marks.stands[self.pairs[1]].tolist()
        for n, (x, y, end_x, end_y) in enumerate(ends.reshape(-1, 4).tolist()):
            yield Ray((x, y), (end_x, end_y), eyes[n], marks[n], stopped[n], crossed[n])
