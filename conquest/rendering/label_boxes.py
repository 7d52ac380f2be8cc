"""Upright boxes on a surface, in pixels from its top left."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing.view import View
from conquest.geometry.plane import Point

_CELL = 128


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def centred(self, on: Point) -> "Box":
        return Box(on[0] - self.w / 2, on[1] - self.h / 2, self.w, self.h)

    def grown(self, by: float) -> "Box":
        """By so much on each side."""
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def meets(self, other: "Box") -> bool:
        (x, y, w, h), (left, top, width, height) = self, other
        return x < left + width and left < x + w and y < top + height and top < y + h

    def shared(self, other: "Box") -> "Box":
        """The part of both, where they meet."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(
            x, y, min(self.x + self.w, other.x + other.w) - x, min(self.y + self.h, other.y + other.h) - y
        )

    def kept_in(self, size: Point) -> "Box":
        """Moved as little as keeps it on a surface of this size."""
        return Box(
            max(min(self.x, size[0] - self.w), 0), max(min(self.y, size[1] - self.h), 0), self.w, self.h
        )

    def rounded_rim(self, toward: Point) -> Point:
        """The point nearest another on the rim of a plate that fills this box, and has round ends."""
        (x, y), radius = self.centre, self.h / 2
        straight = max(self.w / 2 - radius, 0)
        x = min(max(toward[0], x - straight), x + straight)
        share = min(radius / max(math.dist((x, y), toward), 1e-9), 1)
        return x + (toward[0] - x) * share, y + (toward[1] - y) * share


class Boxes:
    """Boxes sorted into cells, so that a crowd is quick to search."""

    def __init__(self, surface: Box) -> None:
        self._surface = surface
        self._cells: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for cell in self._cells_of(box):
            self._cells[cell].append(box)

    def meeting(self, box: Box) -> bool:
        return any(box.meets(other) for cell in self._cells_of(box) for other in self._cells[cell])

    def _cells_of(self, box: Box) -> Iterator[tuple[int, int]]:
        if not box.meets(self._surface):
            return iter(())
        x, y, w, h = box.shared(self._surface)
        return product(
            range(int(x // _CELL), math.ceil((x + w) / _CELL)),
            range(int(y // _CELL), math.ceil((y + h) / _CELL)),
        )


def pixel_boxes(geometries: Sequence[BaseGeometry | None], view: View) -> list[Box]:
    """The box round each geometry. That of nothing is not a number, and meets no other box."""
    corners = view.to_pixels(shapely.bounds(np.fromiter(geometries, object)).reshape(-1, 2, 2))
    first, second = corners[:, 0], corners[:, 1]
    boxes = np.concatenate([np.minimum(first, second), abs(second - first)], axis=1)
    return list(map(Box._make, boxes.tolist()))
