"""Where labels go: on the surface, clear of one another and, if there is room, of everything else."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise

import numpy as np
import shapely
from pygame import FRect
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Point
from conquest.model import Language, Value
from conquest.picture.fonts import shortened, text_width
from conquest.picture.primitives import Label, Line, Primitive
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
) -> list[Placed]:
    """The labels of a picture whose subjects are in view. The `fixed` ones have first choice."""
    labels = [item for item in (*fixed, *picture) if isinstance(item, Label)]
    labels.sort(key=lambda label: label.optional)
    if not labels:
        return []
    lines = (pair for item in picture if isinstance(item, Line) for pair in pairwise(item.points))
    crowd = _Crowd(view, pixel_boxes(regiments, view), pixel_boxes(terrain, view), lines)
    subjects = pixel_boxes([label.beside for label in labels], view)
    placed = []
    for label, subject in zip(labels, subjects, strict=True):
        pixels = max(round(label.size * view.scale), 1)
        text = _words(
            label.text,
            language,
            int(min(_WIDEST * view.scale, view.size[0] - 2 * pixels)),
            pixels,
            label.bold,
        )
        padding = 1.2 * pixels if label.background else 0
        box = FRect(0, 0, round(text_width(text, pixels, label.bold) + padding), round(1.6 * pixels))
        if text and (spot := crowd.best(box, _centres(label, subject, box, view), label.optional)):
            placed.append(Placed(label, text, pixels, spot))
    return placed


def pixel_boxes(geometries: Sequence[BaseGeometry | None], view: View) -> list[FRect]:
    """The upright box round each geometry. That of nothing is not a number, and meets no other box."""
    corners = view.to_pixels(shapely.bounds(np.array(geometries, dtype=object)).reshape(-1, 2, 2))
    boxes = np.hstack([corners.min(axis=1), np.abs(corners[:, 1] - corners[:, 0])])
    return [FRect(box) for box in boxes.tolist()]


@lru_cache(maxsize=4096)
def _words(text: Value, language: Language, width: int, pixels: int, bold: bool) -> str:
    return shortened(say(text, language), width, pixels, bold)


class _Crowd:
    """What is on the surface so far."""

    def __init__(
        self, view: View, regiments: list[FRect], terrain: list[FRect], lines: Iterator[tuple[Point, Point]]
    ) -> None:
        self._surface = FRect((0, 0), view.size)
        self._labels: list[FRect] = []
        self._kinds = ((self._labels, _HIDES_LABEL), (regiments, _HIDES_REGIMENT), (terrain, _HIDES_TERRAIN))
        self._lines = [(view.to_pixel(a), view.to_pixel(b)) for a, b in islice(lines, _LINES_AVOIDED)]

    def best(self, box: FRect, centres: Iterator[tuple[Point, bool]], optional: bool) -> FRect | None:
        """Takes the first spot that hides nothing, or else the one that hides least."""
        best, least = None, _TOO_CROWDED if optional else math.inf
        for centre, asked_for in centres:
            spot = box.move_to(center=centre).clamp(self._surface)
            cost = self._cost(spot, asked_for)
            if cost < least:
                best, least = spot, cost
            if not cost:
                break
        if best:
            self._labels.append(best.inflate(2, 2))
        return best

    def _cost(self, spot: FRect, asked_for: bool) -> float:
        cost = 0.0
        for boxes, weight in self._kinds[:1] if asked_for else self._kinds:
            for index in spot.collidelistall(boxes):
                hidden = spot.clip(boxes[index])
                cost += weight * hidden.w * hidden.h / (spot.w * spot.h)
                cost += _TOO_CROWDED if boxes is self._labels else 0
        if not asked_for and any(map(spot.clipline, self._lines)):
            cost += _CROSSES_LINE
        return cost


def _centres(label: Label, subject: FRect, box: FRect, view: View) -> Iterator[tuple[Point, bool]]:
    """Where the label might go, the best first, each with whether it is the very spot asked for."""
    surface, gap = FRect((0, 0), view.size), _GAP * view.scale
    x, y = view.to_pixel(label.at)
    if isinstance(label.beside, shapely.Polygon | shapely.MultiPolygon) and not label.beside.is_empty:
        too_small = label.optional and max(subject.size) < _SMALLEST_LABELLED * view.scale
        if too_small or not surface.colliderect(subject):
            return
        subject = subject.clip(surface)
    elif not surface.inflate(2 * gap, 2 * gap).collidepoint(x, y):
        return
    else:
        subject = FRect(x - gap, y - gap, 2 * gap, 2 * gap)
        if label.beside is None:
            yield (x, y), True
        elif isinstance(label.beside, shapely.LineString) and not label.beside.is_empty:
            yield from ((centre, False) for centre in _off_line((x, y), label.beside, box, view))
    x, y = subject.center
    for ring in range(1 if label.optional else 4):
        across = (subject.w + box.w) / 2 + gap
        down = (subject.h + box.h) / 2 + gap + ring * (box.h + 2)
        offsets = [(0, down), (0, -down), (across, 0), (-across, 0)]
        offsets += [(side * across / 2, up * down) for up in (1, -1) for side in (1, -1)]
        yield from (((x + right, y + below), False) for right, below in offsets)


def _off_line(at: Point, line: shapely.LineString, box: FRect, view: View) -> Iterator[Point]:
    """The spots on either side of a line at which the box just clears it."""
    start, end = view.to_pixels(shapely.get_coordinates(line)[[0, -1]])
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    right, below = -math.sin(angle), math.cos(angle)
    reach = (abs(right) * box.w + abs(below) * box.h) / 2 + 2 * _GAP * view.scale
    for side in (reach, -reach):
        yield at[0] + side * right, at[1] + side * below
