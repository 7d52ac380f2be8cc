"""Where labels go: on the surface, clear of one another and, if there is room, of everything else."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice, pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Point
from conquest.messages.wrapping import shorten
from conquest.model import Language, Value
from conquest.picture.boxes import Box, Boxes, pixel_boxes
from conquest.picture.lettering import width_of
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
# How many rows away from its subject a label that must be shown may go.
_ROWS = 4

_AREAS = (shapely.Polygon, shapely.MultiPolygon)


@dataclass(frozen=True)
class Placed:
    """A label's words, their height in pixels, and the box in which they are centred."""

    label: Label
    text: str
    pixels: int
    box: Box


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
        box = Box(0, 0, round(width + (1.2 * pixels if label.background else 0)), round(1.6 * pixels))
        if text and (spot := crowd.best(label, subject, box, spots(box))):
            placed.append(Placed(label, text, pixels, spot))
    return placed


@lru_cache(maxsize=4096)
def _words(text: Value, language: Language, widest: int, pixels: int, bold: bool) -> tuple[str, float]:
    words = shorten(say(text, language), widest, lambda part: width_of(part, pixels, bold))
    return words, width_of(words, pixels, bold)


class _Crowd:
    """What is on the surface so far."""

    def __init__(
        self, view: View, regiments: list[Box], terrain: list[Box], lines: Iterator[tuple[Point, Point]]
    ) -> None:
        self._size = view.size
        self._labels, self._things = (Boxes(Box(0, 0, *view.size)) for _ in range(2))
        for boxes, weight in ((regiments, _HIDES_REGIMENT), (terrain, _HIDES_TERRAIN)):
            for box in boxes:
                self._things.add(box, weight)
        ends = view.to_pixels(np.reshape(list(islice(lines, _LINES_AVOIDED)), (-1, 2, 2)))
        self._lines = ends.reshape(-1, 4).tolist()

    def best(self, label: Label, subject: Box, box: Box, centres: Iterator[Point]) -> Box | None:
        """Takes the first spot that hides nothing, or else the one that hides least."""
        best, least = None, _TOO_CROWDED if label.optional else math.inf
        for rank, centre in enumerate(centres):
            wanted = box.centred(centre)
            spot = wanted.kept_in(self._size)
            hidden = self._labels.meeting(spot)
            cost = sum(_TOO_CROWDED + _HIDES_LABEL * _share(spot, other) for other, _ in hidden)
            # On the very point that it asked for, a label may hide anything but another label.
            if cost < least and (rank or label.beside is not None):
                cost += self._hiding(spot, subject if spot == wanted else None)
            if cost < least:
                best, least = spot, cost
            if not cost:
                break
        if best:
            self._labels.add(best.grown(1))
        return best

    def takes_again(self, spot: Box) -> bool:
        """Takes the spot if it hides no label and no thing."""
        free = not (self._labels.meeting(spot) or self._things.meeting(spot))
        if free:
            self._labels.add(spot.grown(1))
        return free

    def _hiding(self, spot: Box, spared: Box | None) -> float:
        cost = _CROSSES_LINE if any(map(spot.is_crossed_by, self._lines)) else 0.0
        return cost + sum(
            weight * _share(spot, box) for box, weight in self._things.meeting(spot) if box != spared
        )


def _share(spot: Box, other: Box) -> float:
    hidden = spot.shared(other)
    return hidden.w * hidden.h / (spot.w * spot.h)


def _spots(label: Label, subject: Box, view: View) -> Callable[[Box], Iterator[Point]] | None:
    """What gives the centres that a label's box might have, the best first. None if it is not to be shown."""
    surface, gap = Box(0, 0, *view.size), _GAP * view.scale
    if isinstance(label.beside, _AREAS) and not math.isnan(subject.x):
        too_small = label.optional and max(subject.w, subject.h) < _SMALLEST_LABELLED * view.scale
        if too_small or not surface.meets(subject):
            return None
        return partial(_round_area, label, subject.shared(surface), view)
    at = view.to_pixel(label.at)
    return partial(_round_point, label, at, view) if surface.grown(gap / 2).meets(Box(*at, 0, 0)) else None


def _round_area(label: Label, subject: Box, view: View, box: Box) -> Iterator[Point]:
    if subject.w > 1.5 * box.w and subject.h > 8 * box.h:
        # The box round a large, slanting thing is mostly empty, so come up to the thing itself.
        left, right = sorted(view.to_table((subject.centre[0] + side * box.w / 2, 0))[0] for side in (-1, 1))
        strip = shapely.clip_by_rect(label.beside, left, view.bounds[1], right, view.bounds[3])
        if strip is not None and not strip.is_empty:
            yield from islice(_round(pixel_boxes([strip], view)[0], box, view, 1), 2)
    yield from _round(subject, box, view, 1 if label.optional else _ROWS)


def _round_point(label: Label, at: Point, view: View, box: Box) -> Iterator[Point]:
    if label.beside is None:
        yield at
    elif isinstance(label.beside, shapely.LineString) and not label.beside.is_empty:
        yield from _off_line(at, label.beside, box, view)
    yield from _round(Box(*at, 0, 0).grown(_GAP * view.scale), box, view, 1 if label.optional else _ROWS)


def _round(subject: Box, box: Box, view: View, rows: int) -> Iterator[Point]:
    (x, y), gap = subject.centre, _GAP * view.scale
    across = (subject.w + box.w) / 2 + gap
    for row in range(rows):
        down = (subject.h + box.h) / 2 + gap + row * (box.h + 2)
        yield from ((x, y + down), (x, y - down), (x + across, y), (x - across, y))
        yield from ((x + side * across / 2, y + up * down) for up in (1, -1) for side in (1, -1))


def _off_line(at: Point, line: shapely.LineString, box: Box, view: View) -> Iterator[Point]:
    """The spots on either side of a line at which the box just clears it."""
    start, end = view.to_pixels(shapely.get_coordinates(line)[[0, -1]])
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    right, below = -math.sin(angle), math.cos(angle)
    reach = (abs(right) * box.w + abs(below) * box.h) / 2 + 2 * _GAP * view.scale
    for side in (reach, -reach):
        yield at[0] + side * right, at[1] + side * below
