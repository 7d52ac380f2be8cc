"""The whole table from clicks anywhere along its edges: the camera that sees those edges through them."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import ArrayLike

from conquest.caching import cached_property
from conquest.geometry.plane import Array, Point
from conquest.model import BadInput, Message, Photo
from conquest.model.notes import Edge, EdgeClick
from conquest.positions.photo.mapping import USUAL_FOCAL, Mapping, intrinsics, samples, unbent

FEWEST_CLICKS, FEWEST_EDGES = 6, 3
# The near edge is last, as it is seldom in view.
CLICKING_ORDER = Edge.LEFT, Edge.FAR, Edge.RIGHT, Edge.NEAR
# The shares by which a focal length may be out: one from the file, and the usual one.
_FOCAL_DOUBTS = 0.03, 0.2
# In half diagonals. Clicks that miss every view of the table by more are not all on its edges.
_WORST_MISS = 0.012
# Inches. With more error than this in the middle of what it shows, the photo would settle nothing.
_MOST_ERROR = 6.0
_ROUNDS = 40


@dataclass(frozen=True, eq=False)
class EdgeFit:
    """A camera is seven numbers: the point that it looks at, the logarithm of its distance, its bearing, tilt
    and roll, and the logarithm of its focal length. Each click may miss by `miss` pixels."""

    clicks: Sequence[EdgeClick]
    size: Point
    table: Point
    focal: float | None
    miss: float

    def mapping(self, camera: Array) -> Mapping:
        x, y, away, bearing, tilt, roll, focal = camera
        ahead = np.array([np.sin(tilt) * np.sin(bearing), np.sin(tilt) * np.cos(bearing), -np.cos(tilt)])
        level = np.array([np.cos(bearing), -np.sin(bearing), 0])
        right = level * np.cos(roll) + np.cross(ahead, level) * np.sin(roll)
        axes, eye = np.array([right, np.cross(ahead, right), ahead]), (x, y, 0) - np.exp(away) * ahead
        view = np.column_stack([axes[:, 0], axes[:, 1], -axes @ eye])
        return Mapping(
            intrinsics(self.size, np.exp(focal)) @ view, self.size, focal=round(math.exp(focal), 3)
        )

    @cached_property
    def camera(self) -> Array:
        """The best of those reached from each side of the table. Raises `BadInput` if none will do."""
        usual = [*np.divide(self.table, 2), math.log(max(self.table))]
        focal = math.log(self.focal or USUAL_FOCAL)
        starts = (np.array([*usual, quarter * math.pi / 2, 0.7, 0, focal]) for quarter in range(4))
        found = [camera for camera in map(self._settled, starts) if self._is_sensible(camera)]
        if not found:
            raise BadInput(Message("edges.error.no_fit"))
        return min(found, key=lambda camera: float(np.linalg.norm(self._misses(camera))))

    @property
    def misfit(self) -> float:
        return float(np.linalg.norm(self._misses(self.camera)))

    def errors(self, points: ArrayLike, lens_doubt: float) -> Array:
        """At each point, if every click, the focal length and the lens are out in the worst way."""
        return np.asarray(np.linalg.norm(self._shifts(points, lens_doubt), axis=1).sum(axis=1))

    def length_error(self, ends: Array, lens_doubt: float) -> float:
        """As `errors`, for the distance between two points."""
        (first, second), along = self._shifts(ends, lens_doubt), ends[1] - ends[0]
        return float(np.abs(along @ (second - first)).sum() / np.linalg.norm(along))

    def _shifts(self, points: ArrayLike, lens_doubt: float) -> Array:
        """For each point and axis: how far each click, the focal length and the lens could move it."""
        at, mapping = np.asarray(points, dtype=float), self.mapping(camera := self.camera)
        pixels, misses = mapping.to_photo(at), self._misses(camera)
        follows = np.linalg.pinv(_slopes(self._misses, camera))
        shifts = _slopes(lambda other: self.mapping(other).to_table(pixels), camera) @ follows
        bent = mapping.to_table(unbent(pixels, self.size, lens_doubt)) - at
        by_lens = bent - shifts @ (self._misses(camera, lens_doubt) - misses)
        # Clicks that fit worse than they should are all taken to be as bad.
        return np.dstack([shifts * max(1, np.abs(misses).max()), by_lens])

    def _misses(self, camera: Array, lens: float = 0.0) -> Array:
        """Of each click from its edge, and last of the focal length, in shares of what is allowed."""
        (width, depth), pixels = self.table, unbent([click.pixel for click in self.clicks], self.size, lens)
        on_table = {
            Edge.NEAR: (0, 1, 0),
            Edge.FAR: (0, 1, -depth),
            Edge.LEFT: (1, 0, 0),
            Edge.RIGHT: (1, 0, -width),
        }
        lines = np.array([on_table[click.edge] for click in self.clicks]) @ np.linalg.inv(
            self.mapping(camera).matrix
        )
        gaps = ((lines[:, :2] * pixels).sum(axis=1) + lines[:, 2]) / np.linalg.norm(lines[:, :2], axis=1)
        zoom = (camera[6] - math.log(self.focal or USUAL_FOCAL)) / _FOCAL_DOUBTS[self.focal is None]
        return np.append(gaps / self.miss, zoom)

    def _settled(self, camera: Array) -> Array:
        """By Levenberg and Marquardt's method."""
        damping, misses = 1.0, self._misses(camera)
        for _ in range(_ROUNDS):
            slopes = _slopes(self._misses, camera)
            normal = slopes.T @ slopes
            step = np.linalg.lstsq(normal + damping * np.diag(np.diag(normal)), -slopes.T @ misses)[0]
            # No step turns or zooms it wildly.
            tried = camera + step / max(np.abs(step[2:]).max() * 2, 1)
            if np.linalg.norm(new := self._misses(tried)) < np.linalg.norm(misses):
                camera, misses, damping = tried, new, damping / 5
            else:
                damping *= 5
        return camera

    def _is_sensible(self, camera: Array) -> bool:
        """It is above the table, and sees each click ahead of it, on that edge's own length."""
        mapping = self.mapping(camera)
        points = mapping.to_table([click.pixel for click in self.clicks])
        is_ahead = (np.column_stack([points, np.ones(len(points))]) @ mapping.matrix[2] > 0).all()
        is_beside = ((points > -3) & (points < np.add(self.table, 3))).all()
        worst = np.abs(self._misses(camera)[:-1]).max() * self.miss
        return bool(
            math.cos(camera[4]) > 0
            and is_ahead
            and is_beside
            and worst < _WORST_MISS * math.hypot(*self.size) / 2
        )

    def photo(self, path: str, lens_doubt: float) -> Photo:
        """Raises `BadInput` unless the clicks fix the table."""
        if len(self.clicks) < FEWEST_CLICKS or len({click.edge for click in self.clicks}) < FEWEST_EDGES:
            raise BadInput(Message("edges.error.too_few", clicks=FEWEST_CLICKS, edges=FEWEST_EDGES))
        mapping = self.mapping(camera := self.camera)
        seen: shapely.Polygon = mapping.seen(self.table)
        is_fixed = np.linalg.matrix_rank(_slopes(self._misses, camera), 1e-3) == len(camera)
        if not is_fixed or np.median(self.errors(samples(seen), lens_doubt)) > _MOST_ERROR:
            raise BadInput(Message("edges.error.loose"))
        stored = mapping.stored(path, seen, 0)
        return replace(stored, part=(), error=None, focal=self.focal, edges=tuple(self.clicks))


def seen_from(stood: Edge, clicks: Iterable[EdgeClick]) -> tuple[EdgeClick, ...]:
    """The table's own names for edges that were named by someone who `stood` at one of them."""
    around = list(Edge)
    return tuple(
        replace(click, edge=around[(around.index(click.edge) + around.index(stood)) % 4]) for click in clicks
    )


def _slopes(function: Callable[[Array], Array], camera: Array) -> Array:
    at = function(camera)
    return np.stack([(function(camera + nudge) - at) / 1e-6 for nudge in 1e-6 * np.eye(len(camera))], axis=-1)
