"""A photograph laid on the table's plane."""

import math
from dataclasses import dataclass

from PIL import Image

from conquest.drawing.primitives import Area
from conquest.drawing.view import Bounds, View

_SMALLEST_LEVEL = 400


class Raster:
    """An image that covers `bounds`, with its top at the far side. Slow to make, and quick to draw."""

    def __init__(self, image: Image.Image, bounds: Bounds) -> None:
        self.bounds = bounds
        # Copies of the image, each half the size of the last, so that no frame has to shrink a large one.
        self.levels = [image]
        while max(self.levels[-1].size) > _SMALLEST_LEVEL:
            self.levels.append(self.levels[-1].reduce(2))

    def part(self, view: View, smooth: bool = True) -> tuple[Image.Image, tuple[int, int]] | None:
        """The whole pixels of the view that the image covers, and where they begin."""
        left, near, right, far = self.bounds
        (x, y), (far_x, far_y) = sorted(map(view.to_pixel, ((left, far), (right, near))))
        start = max(math.ceil(x), 0), max(math.ceil(y), 0)
        end = min(math.floor(far_x), view.size[0]), min(math.floor(far_y), view.size[1])
        if start[0] >= end[0] or start[1] >= end[1]:
            return None
        level = next((image for image in reversed(self.levels) if image.width >= far_x - x), self.levels[0])
        shares = [((column - x) / (far_x - x), (row - y) / (far_y - y)) for column, row in (start, end)]
        if view.flipped:
            shares = [(1 - across, 1 - down) for across, down in reversed(shares)]
        (a, b), (c, d) = ((across * level.width, down * level.height) for across, down in shares)
        size = end[0] - start[0], end[1] - start[1]
        part = level.resize(
            size, Image.Resampling.BILINEAR if smooth else Image.Resampling.NEAREST, (a, b, c, d)
        )
        return part.transpose(Image.Transpose.ROTATE_180) if view.flipped else part, start


@dataclass(frozen=True, kw_only=True)
class Underlay(Area):
    """A photograph on the grass.

    While the user is `tracing` it, it also shows faintly through the terrain and the regiments.
    """

    raster: Raster
    opacity: float
    tracing: bool = False

    @property
    def above(self) -> float:
        """The opacity of the coat that goes over the things."""
        return 0.55 * self.opacity if self.tracing else 0

    @property
    def below(self) -> float:
        """The opacity of the coat under them, such that on open grass the two add up to `opacity`."""
        return (self.opacity - self.above) / (1 - self.above)
