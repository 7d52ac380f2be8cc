"""The placement search: branch and bound over position and angle, for several footprints at once.

A cell is a box of poses. It is dropped when the ground that the footprint covers in all of them is not
free, or when none of them can make contact. Running out of cells proves that nothing fits.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from conquest.geometry.clearance import outward_normals, ring
from conquest.geometry.plane import Array, Point
from conquest.geometry.site import Footprint, Site

# No cell is dropped until cells are so small that the body moves at most this far within one.
_FINE = 0.025
# Limits on the cells that are followed below that size, and in all above it. Both bound the time.
_FINE_CELLS = 2_500
_COARSE_CELLS = 600_000
_BATCH = 4_000
_TRIES = 48
_OFFERS = 6


@dataclass(frozen=True)
class Spot:
    """Which footprint, where its origin is, and how far it is turned clockwise, in degrees."""

    footprint: int
    at: Point
    angle: float


@dataclass(frozen=True)
class FitResult:
    """Without a `spot`, any fit that was missed has less than `doubt` to spare. 0 is an outright proof."""

    spot: Spot | None
    doubt: float = 0.0
    unexplored: tuple["_Cells", ...] = ()


@dataclass(frozen=True, eq=False)
class _Cells:
    """Cells of one size: their middle poses, and half their extent in position and in angle."""

    footprint: int
    poses: Array
    shift: float
    turn: float


def flush_spots(site: Site, footprints: Sequence[Footprint], angle: float) -> Iterator[Spot]:
    """Likely fits, with the body's bottom edge flat against the polygon: those nearest `angle` first."""
    corners = ring(site.touch)
    lengths = np.hypot(*(np.roll(corners, -1, axis=0) - corners).T)
    walls = outward_normals(corners)[lengths > 0.05 * lengths.sum()]
    angles = np.concatenate([np.arctan2(*walls.T), np.radians(np.arange(0, 360, 15))])
    off_wall = np.arange(len(angles)) >= len(walls)
    angles = angles[np.lexsort((-np.cos(angles - math.radians(angle)).round(9), off_wall))]
    ahead = np.column_stack([np.sin(angles), np.cos(angles)])
    heights = ahead @ corners.T
    foremost = heights >= heights.max(1, keepdims=True) - 1e-9
    contacts = foremost @ corners / foremost.sum(1, keepdims=True)
    for index, footprint in enumerate(footprints):
        poses = site.poses(contacts - ahead * footprint.envelope[1], angles)
        poses = site.clear(footprint, poses[site.may_fit_discs(footprint, poses, 0)])
        yield from _spots(site, index, site.touching(footprint, poses))


@dataclass
class Search:
    """For a spot that suits the site and `accept`. Cells are split until they are `finest` across.

    `progress` is told often what share is done, and may raise to stop the search.
    """

    site: Site
    footprints: Sequence[Footprint]
    accept: Callable[[Spot], bool]
    finest: float
    progress: Callable[[float], None]

    def run(self, after: FitResult | None = None) -> FitResult:
        """It can go on `after` a search of a more lenient site round the same polygon, as whatever was
        dropped there would be dropped here."""
        self._done, self._budget = 0.0, _COARSE_CELLS
        if after and not after.doubt:
            live = deque(after.unexplored)
        else:
            live = deque(filter(self._discs_allow, map(self._whole, range(len(self.footprints)))))
        doubt, first = 0.0, max([2 * self.finest, *map(self._size, live)])
        while live:
            if not len((cells := self._pruned(self._split(live.popleft()))).poses):
                continue
            size, allowed = self._size(cells), self._allowance(cells, live)
            self._done = max(self._done, min(1.0, math.log(first / size, first / self.finest)))
            losing_some = size < self.finest or len(cells.poses) > allowed
            if spot := self._witness(cells, thorough=losing_some):
                return FitResult(spot, doubt, (cells, *live))
            if losing_some:
                doubt = max(doubt, 2 * size)
            if size >= self.finest:
                live.append(replace(cells, poses=_sample(cells.poses, allowed)))
        return FitResult(None, doubt)

    def _whole(self, index: int) -> _Cells:
        """One cell with every pose that could make contact."""
        footprint = self.footprints[index]
        low, high = footprint.envelope.reshape(2, 2)
        shift = float((high - low).max()) / 2 + self.site.outer + self.site.gap
        # A plain box looks the same after half a turn.
        turn = math.pi / 2 if len(footprint.blocks) == 1 else math.pi
        return _Cells(index, np.array([[*(-(low + high) / 2), turn]]), shift, turn)

    def _discs_allow(self, cells: _Cells) -> bool:
        """Rules out, for all angles at once, a footprint that is too large for the reach."""
        self.progress(self._done)
        footprint = self.footprints[cells.footprint]
        while 0 < len(cells.poses) < _BATCH and cells.shift > self.finest / 10:
            if self.site.may_fit_discs(footprint, cells.poses, 0).any():
                return True
            cells = _split_position(cells)
            cells = replace(
                cells, poses=cells.poses[self.site.may_fit_discs(footprint, cells.poses, cells.shift)]
            )
        return len(cells.poses) > 0

    def _size(self, cells: _Cells) -> float:
        """The most that a point of the body moves between a cell's middle and its edge."""
        lever = self.site.lever(self.footprints[cells.footprint], cells.poses)
        return cells.shift * math.sqrt(2) + cells.turn * lever

    def _split(self, cells: _Cells) -> _Cells:
        footprint = self.footprints[cells.footprint]
        lever = self.site.lever(footprint, cells.poses)
        if cells.shift > 0.2:
            # Most cells fall to what is beside the contact, which does not need a fine angle.
            lever = min(lever, self.site.neighbourhood(footprint))
        if cells.turn * lever <= 2 * cells.shift:
            return _split_position(cells)
        half = cells.turn / 2
        return replace(cells, poses=_spread(cells.poses, [(0, 0, -half), (0, 0, half)]), turn=half)

    def _pruned(self, cells: _Cells) -> _Cells:
        site, footprint = self.site, self.footprints[cells.footprint]
        kept = []
        for poses in self._batches(cells.poses):
            poses = poses[site.may_fit_discs(footprint, poses, cells.shift)]
            self._budget -= len(poses)
            poses = site.clear(footprint, poses, cells.shift, cells.turn)
            kept.append(site.touching(footprint, poses, cells.shift, cells.turn))
        return replace(cells, poses=np.concatenate(kept))

    def _allowance(self, cells: _Cells, others: Sequence[_Cells]) -> int:
        few = max(_FINE_CELLS // (len(others) + 1), 100)
        if self._size(cells) < _FINE:
            return few
        # Their share of what the budget allows, if every live cell is split once more.
        everyone = sum(len(other.poses) for other in (cells, *others))
        return max(few, len(cells.poses) * self._budget // (2 * everyone))

    def _witness(self, cells: _Cells, thorough: bool) -> Spot | None:
        """Tries the middles of some cells, or of all, first closed up to contact and then as they are."""
        site, footprint = self.site, self.footprints[cells.footprint]
        for poses in self._batches(cells.poses if thorough else _sample(cells.poses, 8 * _TRIES)):
            if not len(free := site.clear(footprint, poses)):
                continue
            closed = site.closed_up(footprint, free if thorough else _sample(free, _TRIES))
            for fits in (site.clear(footprint, closed), site.touching(footprint, free)):
                offers = _spots(site, cells.footprint, _facing_out(footprint, _sample(fits, _OFFERS)))
                if spot := next(filter(self.accept, offers), None):
                    return spot
        return None

    def _batches(self, poses: Array) -> Iterator[Array]:
        for start in range(0, len(poses), _BATCH):
            self.progress(self._done)
            yield poses[start : start + _BATCH]


def _split_position(cells: _Cells) -> _Cells:
    half = cells.shift / 2
    steps = [(u, v, 0.0) for u in (-half, half) for v in (-half, half)]
    return replace(cells, poses=_spread(cells.poses, steps), shift=half)


def _spread(poses: Array, steps: Sequence[tuple[float, float, float]]) -> Array:
    spread: Array = (poses[:, None] + np.array(steps)).reshape(-1, 3)
    return spread


def _sample(poses: Array, count: int) -> Array:
    """An even sample of the cells, which is the same every time."""
    if len(poses) <= count:
        return poses
    return poses[np.sort(np.random.default_rng(0).choice(len(poses), count, replace=False))]


def _facing_out(footprint: Footprint, poses: Array) -> Array:
    """A plain box that faces the pivot is turned about on the spot, which changes nothing else."""
    if len(footprint.blocks) > 1:
        return poses
    twice_middle = footprint.envelope.reshape(2, 2).sum(0)
    about = np.column_stack([-poses[:, :2] - twice_middle, poses[:, 2] + math.pi])
    return np.where(about[:, 1:2] > poses[:, 1:2], about, poses)


def _spots(site: Site, footprint: int, poses: Array) -> Iterator[Spot]:
    for (x, y), angle in zip(site.origins(poses).tolist(), poses[:, 2].tolist(), strict=True):
        yield Spot(footprint, (x, y), math.degrees(angle) % 360)
