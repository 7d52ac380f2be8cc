"""Upright boxes on a surface, in pixels from its top left."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Point
from conquest.picture.view import View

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

    def is_crossed_by(self, line: Sequence[float]) -> bool:
        """The line is the x and y of its start, and then of its end."""
        x1, y1, x2, y2 = line
        x, y, w, h = self
        if (x1 < x > x2) or (x1 > x + w < x2) or (y1 < y > y2) or (y1 > y + h < y2):
            return False
        across, down = x2 - x1, y2 - y1
        aside = across * (y + h / 2 - y1) - down * (x + w / 2 - x1)
        return abs(aside) <= (abs(across) * h + abs(down) * w) / 2


class Boxes:
    """Boxes with a weight each, sorted into cells so that a crowd is quick to search."""

    def __init__(self, surface: Box) -> None:
        self._surface = surface
        self._cells: defaultdict[tuple[int, int], list[tuple[Box, float]]] = defaultdict(list)

    def add(self, box: Box, weight: float = 1.0) -> None:
        entry = box, weight
        for cell in self._cells_of(box):
            self._cells[cell].append(entry)

    def meeting(self, box: Box) -> set[tuple[Box, float]]:
        return {entry for cell in self._cells_of(box) for entry in self._cells[cell] if box.meets(entry[0])}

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
