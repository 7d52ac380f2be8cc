"""Where labels go: on the surface, clear of one another and, if there is room, of everything else."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice, pairwise

import numpy as np
import shapely
from pygame import FRect
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Point
from conquest.model import Language, Value
from conquest.picture.primitives import Label, Line, Primitive
from conquest.picture.screen.fonts import shortened, text_width
from conquest.picture.view import View
from conquest.text import say

# In points.
_GAP = 5.0
_WIDEST = 420.0
_SMALLEST_LABELLED = 9.0

# What it costs to hide the whole of a label's area of each kind of thing, and to lie across a line.
_HIDES_LABEL, _HIDES_REGIMENT, _HIDES_TERRAIN, _CROSSES_LINE = 100.0, 6.0, 1.0, 0.3
_TOO_CROWDED = 4.0
_LINES_AVOIDED = 24
# How many rows away from its subject a label that must be shown may go.
_ROWS = 4

_AREAS = (shapely.Polygon, shapely.MultiPolygon)


@dataclass(frozen=True)
class Placed:
    """A label's words, their height in pixels, and the box in which they are centred."""

    label: Label
    text: str
    pixels: int
    box: FRect


def placed_labels(
    picture: Sequence[Primitive],
    view: View,
    language: Language,
    regiments: Sequence[BaseGeometry] = (),
    terrain: Sequence[BaseGeometry] = (),
    fixed: Sequence[Primitive] = (),
    before: Sequence[Placed] = (),
) -> list[Placed]:
    """The labels of a picture whose subjects are in view. The `fixed` ones have first choice.

    An optional label stays where it was `before`, in the same view, until something comes under it.
    """
    labels = [item for item in (*fixed, *picture) if isinstance(item, Label)]
    labels.sort(key=lambda label: label.optional)
    if not labels:
        return []
    lines = (pair for item in picture if isinstance(item, Line) for pair in pairwise(item.points))
    boxes = pixel_boxes([*regiments, *terrain, *(label.beside for label in labels)], view)
    things, subjects = boxes[: -len(labels)], boxes[-len(labels) :]
    crowd = _Crowd(view, things[: len(regiments)], things[len(regiments) :], lines)
    earlier = {each.label.at: each for each in before if each.label.optional}
    placed = []
    for label, subject in zip(labels, subjects, strict=True):
        if (old := earlier.get(label.at)) and old.label == label and crowd.takes_again(old.box):
            placed.append(old)
            continue
        spots = _spots(label, subject, view)
        if spots is None:
            continue
        pixels = max(round(label.size * view.scale), 1)
        widest = int(min(_WIDEST * view.scale, view.size[0] - 2 * pixels))
        text, width = _words(label.text, language, widest, pixels, label.bold)
        box = FRect(0, 0, round(width + (1.2 * pixels if label.background else 0)), round(1.6 * pixels))
        if text and (spot := crowd.best(label, subject, box, spots(box))):
            placed.append(Placed(label, text, pixels, spot))
    return placed


def pixel_boxes(geometries: Sequence[BaseGeometry | None], view: View) -> list[FRect]:
    """The upright box round each geometry. That of nothing is not a number, and meets no other box."""
    corners = view.to_pixels(shapely.bounds(np.fromiter(geometries, object)).reshape(-1, 2, 2))
    first, second = corners[:, 0], corners[:, 1]
    boxes = np.concatenate([np.minimum(first, second), abs(second - first)], axis=1)
    return list(map(FRect, boxes.tolist()))


@lru_cache(maxsize=4096)
def _words(text: Value, language: Language, widest: int, pixels: int, bold: bool) -> tuple[str, int]:
    words = shortened(say(text, language), widest, pixels, bold)
    return words, text_width(words, pixels, bold)


class _Crowd:
    """What is on the surface so far."""

    def __init__(
        self, view: View, regiments: list[FRect], terrain: list[FRect], lines: Iterator[tuple[Point, Point]]
    ) -> None:
        self._surface = FRect((0, 0), view.size)
        self._labels: list[FRect] = []
        self._things = regiments + terrain
        self._weights = [_HIDES_REGIMENT] * len(regiments) + [_HIDES_TERRAIN] * len(terrain)
        ends = view.to_pixels(np.reshape(list(islice(lines, _LINES_AVOIDED)), (-1, 2, 2)))
        self._lines = ends.reshape(-1, 4).tolist()

    def best(self, label: Label, subject: FRect, box: FRect, centres: Iterator[Point]) -> FRect | None:
        """Takes the first spot that hides nothing, or else the one that hides least."""
        best, least = None, _TOO_CROWDED if label.optional else math.inf
        for rank, centre in enumerate(centres):
            box.center = centre
            spot = box.clamp(self._surface)
            cost = 0.0
            for index in spot.collidelistall(self._labels):
                cost += _TOO_CROWDED + _HIDES_LABEL * _share(spot, self._labels[index])
            # On the very point that it asked for, a label may hide anything but another label.
            if cost < least and (rank or label.beside is not None):
                cost += self._hiding(spot, subject if spot == box else None)
            if cost < least:
                best, least = spot, cost
            if not cost:
                break
        if best:
            self._labels.append(best.inflate(2, 2))
        return best

    def takes_again(self, spot: FRect) -> bool:
        """Takes the spot if it hides no label and no thing."""
        free = spot.collidelist(self._labels) < 0 and spot.collidelist(self._things) < 0
        if free:
            self._labels.append(spot.inflate(2, 2))
        return free

    def _hiding(self, spot: FRect, spared: FRect | None) -> float:
        cost = _CROSSES_LINE if any(map(spot.clipline, self._lines)) else 0.0
        for index in spot.collidelistall(self._things):
            if self._things[index] != spared:
                cost += self._weights[index] * _share(spot, self._things[index])
        return cost


def _share(spot: FRect, other: FRect) -> float:
    hidden = spot.clip(other)
    return hidden.w * hidden.h / (spot.w * spot.h)


def _spots(label: Label, subject: FRect, view: View) -> Callable[[FRect], Iterator[Point]] | None:
    """What gives the centres that a label's box might have, the best first. None if it is not to be shown."""
    surface, gap = FRect((0, 0), view.size), _GAP * view.scale
    if isinstance(label.beside, _AREAS) and not math.isnan(subject.x):
        too_small = label.optional and max(subject.size) < _SMALLEST_LABELLED * view.scale
        if too_small or not surface.colliderect(subject):
            return None
        return partial(_round_area, label, subject.clip(surface), view)
    at = view.to_pixel(label.at)
    return partial(_round_point, label, at, view) if surface.inflate(gap, gap).collidepoint(at) else None


def _round_area(label: Label, subject: FRect, view: View, box: FRect) -> Iterator[Point]:
    if subject.w > 1.5 * box.w and subject.h > 8 * box.h:
        # The box round a large, slanting thing is mostly empty, so come up to the thing itself.
        left, right = sorted(view.to_table((subject.centerx + side * box.w / 2, 0))[0] for side in (-1, 1))
        strip = shapely.clip_by_rect(label.beside, left, view.bounds[1], right, view.bounds[3])
        if strip is not None and not strip.is_empty:
            yield from islice(_round(pixel_boxes([strip], view)[0], box, view, 1), 2)
    yield from _round(subject, box, view, 1 if label.optional else _ROWS)


def _round_point(label: Label, at: Point, view: View, box: FRect) -> Iterator[Point]:
    if label.beside is None:
        yield at
    elif isinstance(label.beside, shapely.LineString) and not label.beside.is_empty:
        yield from _off_line(at, label.beside, box, view)
    clear = 2 * _GAP * view.scale
    yield from _round(FRect(at, (0, 0)).inflate(clear, clear), box, view, 1 if label.optional else _ROWS)


def _round(subject: FRect, box: FRect, view: View, rows: int) -> Iterator[Point]:
    (x, y), gap = subject.center, _GAP * view.scale
    across = (subject.w + box.w) / 2 + gap
    for row in range(rows):
        down = (subject.h + box.h) / 2 + gap + row * (box.h + 2)
        yield from ((x, y + down), (x, y - down), (x + across, y), (x - across, y))
        yield from ((x + side * across / 2, y + up * down) for up in (1, -1) for side in (1, -1))


def _off_line(at: Point, line: shapely.LineString, box: FRect, view: View) -> Iterator[Point]:
    """The spots on either side of a line at which the box just clears it."""
    start, end = view.to_pixels(shapely.get_coordinates(line)[[0, -1]])
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    right, below = -math.sin(angle), math.cos(angle)
    reach = (abs(right) * box.w + abs(below) * box.h) / 2 + 2 * _GAP * view.scale
    for side in (reach, -reach):
        yield at[0] + side * right, at[1] + side * below
