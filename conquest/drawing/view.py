"""How the table maps onto a surface."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from conquest.caching import cached_property
from conquest.geometry.plane import Array, Point

Bounds = tuple[float, float, float, float]


@dataclass(frozen=True)
class View:
    """The table point `centre` lies in the middle of a surface of `size` pixels, at `zoom` pixels an inch.

    `scale` is pixels a point, for text and line widths. `flipped` looks from the far side.
    """

    size: tuple[int, int]
    centre: Point
    zoom: float
    scale: float = 1.0
    flipped: bool = False

    @property
    def _step(self) -> float:
        return -self.zoom if self.flipped else self.zoom

    def to_pixel(self, point: Point) -> Point:
        return (
            self.size[0] / 2 + (point[0] - self.centre[0]) * self._step,
            self.size[1] / 2 - (point[1] - self.centre[1]) * self._step,
        )

    def to_pixels(self, points: ArrayLike) -> Array:
        centre, step, middle = self._arrays
        pixels: Array = (np.asarray(points, dtype=float) - centre) * step + middle
        return pixels

    @cached_property
    def _arrays(self) -> tuple[Array, Array, Array]:
        return np.array(self.centre), np.array([self._step, -self._step]), np.divide(self.size, 2)

    def to_table(self, pixel: Point) -> Point:
        return (
            self.centre[0] + (pixel[0] - self.size[0] / 2) / self._step,
            self.centre[1] - (pixel[1] - self.size[1] / 2) / self._step,
        )

    def inches(self, points: float) -> float:
        """The length on the table that looks so many points long."""
        return points * self.scale / self.zoom

    @property
    def bounds(self) -> Bounds:
        """The part of the table's plane that is on the surface."""
        across, along = self.size[0] / 2 / self.zoom, self.size[1] / 2 / self.zoom
        return (
            self.centre[0] - across,
            self.centre[1] - along,
            self.centre[0] + across,
            self.centre[1] + along,
        )

    def fitted(self, bounds: Bounds, margin: float = 36.0) -> "View":
        """The view that shows all of `bounds`, with so many points to spare on each side."""
        left, near, right, far = bounds
        width, height = (max(side - 2 * margin * self.scale, 1.0) for side in self.size)
        zoom = min(width / max(right - left, 1e-6), height / max(far - near, 1e-6))
        return replace(self, centre=((left + right) / 2, (near + far) / 2), zoom=zoom)
