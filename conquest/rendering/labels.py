"""Where labels go: never on one another or on what must be seen, and tied to their subject by a line."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.cancelling import raise_if_cancelled
from conquest.drawing.primitives import Label, Line, Mark, Picture, Primitive, Stroke
from conquest.drawing.theme import faded
from conquest.drawing.view import View
from conquest.geometry.plane import Array, Point
from conquest.i18n.catalogue import say
from conquest.i18n.wrapping import shorten
from conquest.model import Language, Value
from conquest.rendering.label_boxes import Box, Boxes, pixel_boxes
from conquest.rendering.lettering import width_of

# In points.
_GAP = 6.0
_WIDEST = 420.0
_SMALLEST_LABELLED = 9.0
# How many rows away from its subject a label may go. One that must be shown tries them all.
_NEAR_ROWS, _ROWS = 1, 14
# More optional labels than these would hide the table.
_MOST_OPTIONAL = 120
# What a spot loses in rank for each neighbour that its label could be mistaken for naming.
_NEIGHBOUR = 20

_AREAS = (shapely.Polygon, shapely.MultiPolygon)


@dataclass(frozen=True)
class PlacedLabel:
    """A label's words, their height in pixels, their box, and the line in pixels from it to their subject."""

    label: Label
    text: str
    pixels: int
    box: Box
    leader: tuple[Point, Point] | None = None


@dataclass(frozen=True)
class _Wish:
    """A label that is to be shown, with a box of its size and the one round its subject."""

    label: Label
    text: str
    pixels: int
    size: Box
    subject: Box


def placed_labels(
    picture: Sequence[Primitive],
    view: View,
    language: Language,
    uncovered: Sequence[BaseGeometry] = (),
    terrain: Sequence[BaseGeometry] = (),
    before: Sequence[PlacedLabel] = (),
) -> list[PlacedLabel]:
    """The labels whose subjects are in view, in order of choice. One that has no room is left out.

    None lies on anything `uncovered`, and they keep away from other `terrain` than their own if they can.
    One that was next to its subject `before`, in the same view, stays there while that is free.
    """
    wishes = list(_wishes([item for item in picture if isinstance(item, Label)], view, language))
    earlier = {
        (label.label.at, label.text): label.box
        for label in before
        if label.label.beside is not None
        and (not label.leader or math.dist(*label.leader) < 2 * _GAP * view.scale)
    }
    ground, taken = _Crowding(view, uncovered, terrain), Boxes(Box(0, 0, *view.size))
    first = ground.free(
        [earlier.get((wish.label.at, wish.text)) or _on_its_point(wish, view) for wish in wishes]
    )
    moving = [wish for wish, spot in zip(wishes, first, strict=True) if spot is None]
    near = iter(ground.ranked(moving, range(_NEAR_ROWS)))

    def spots(wish: _Wish, first: Box | None) -> Iterator[Box]:
        """Most labels get their first, so the rest are worked out only on demand."""
        if first:
            yield first
        yield from ground.ranked([wish], range(_NEAR_ROWS))[0] if first else next(near)
        if not wish.label.optional:
            yield from ground.ranked([wish], range(_NEAR_ROWS, _ROWS))[0]

    granted: list[tuple[_Wish, Box]] = []
    for wish, its_first in zip(wishes, first, strict=True):
        raise_if_cancelled()
        if spot := next((box for box in spots(wish, its_first) if not taken.meeting(box)), None):
            taken.add(spot.grown(1))
            granted.append((wish, spot))
    leaders = _leaders(granted, view)
    return [
        PlacedLabel(wish.label, wish.text, wish.pixels, spot, leader)
        for (wish, spot), leader in zip(granted, leaders, strict=True)
    ]


def _wishes(labels: list[Label], view: View, language: Language) -> Iterator[_Wish]:
    labels.sort(key=lambda label: label.optional)
    surface, optional = Box(0, 0, *view.size), 0
    for label, subject in zip(labels, pixel_boxes([label.beside for label in labels], view), strict=True):
        if isinstance(label.beside, _AREAS) and not math.isnan(subject.x):
            too_small = label.optional and max(subject.w, subject.h) < _SMALLEST_LABELLED * view.scale
            if too_small or not surface.meets(subject):
                continue
            subject = subject.shared(surface)
        else:
            subject = Box(*view.to_pixel(label.at), 0, 0)
            if not surface.grown(_GAP * view.scale / 2).meets(subject):
                continue
        if (optional := optional + label.optional) > _MOST_OPTIONAL:
            return
        pixels = max(round(label.size * view.scale), 1)
        widest = int(min(_WIDEST * view.scale, view.size[0] - 2 * pixels))
        text, width = _words(label.text, language, widest, pixels, label.bold)
        size = Box(0, 0, round(width + (pixels if label.background else 0)), round(1.5 * pixels))
        if text:
            yield _Wish(label, text, pixels, size, subject)


@lru_cache(maxsize=4096)
def _words(text: Value, language: Language, widest: int, pixels: int, bold: bool) -> tuple[str, float]:
    words = shorten(say(text, language), widest, lambda part: width_of(part, pixels, bold))
    return words, width_of(words, pixels, bold)


class _Crowding:
    """What is on the table, against which many spots are tried at once."""

    def __init__(
        self, view: View, uncovered: Sequence[BaseGeometry], terrain: Sequence[BaseGeometry]
    ) -> None:
        self._view, self._uncovered = view, len(uncovered)
        self._things = [*uncovered, *terrain]
        self._tree = shapely.STRtree(self._things)

    def free(self, spots: Sequence[Box | None]) -> list[Box | None]:
        """The spots, with None for each that covers what it must not."""
        given = [index for index, spot in enumerate(spots) if spot]
        covering, covered = self._tree.query(_on_table([*filter(None, spots)], self._view, 1), "intersects")
        barred = {given[index] for index in covering[covered < self._uncovered].tolist()}
        return [None if index in barred else spot for index, spot in enumerate(spots)]

    def ranked(self, wishes: list[_Wish], rows: range) -> list[list[Box]]:
        """For each label its free spots in these rows, the best first."""
        view = self._view
        tried = [
            (n, wish.size.centred(at).kept_in(view.size))
            for n, wish in enumerate(wishes)
            for at in _centres(wish, view, rows)
        ]
        free = [
            each for each, spot in zip(tried, self.free([spot for _, spot in tried]), strict=True) if spot
        ]
        costs = list(range(len(free)))
        close = self._tree.query(_on_table([spot for _, spot in free], view, _GAP * view.scale), "intersects")
        for index, thing in close.T.tolist():
            costs[index] += _NEIGHBOUR * (self._things[thing] is not wishes[free[index][0]].label.beside)
        ranked: list[list[Box]] = [[] for _ in wishes]
        for _, (owner, spot) in sorted(zip(costs, free, strict=True)):
            ranked[owner].append(spot)
        return ranked


def _on_table(boxes: Sequence[Box], view: View, rim: float = 0.0) -> Array:
    """The boxes as polygons in inches, with so many pixels round each."""
    left, top, width, height = np.fromiter(chain.from_iterable(boxes), float).reshape(-1, 4).T
    corners = np.array([(left - rim, top - rim), (left + width + rim, top + height + rim)])
    (x1, y1), (x2, y2) = (view.to_table(corner) for corner in corners)
    return np.asarray(shapely.box(x1, y1, x2, y2))


def _on_its_point(wish: _Wish, view: View) -> Box | None:
    return wish.size.centred(wish.subject.centre).kept_in(view.size) if wish.label.beside is None else None


def _centres(wish: _Wish, view: View, rows: range) -> Iterator[Point]:
    """Where the label's box might be, the best first."""
    label, size, subject, gap = wish.label, wish.size, wish.subject, _GAP * view.scale
    x, y = subject.centre
    if rows.start == 0:
        if label.optional and subject.w > size.w + gap and subject.h > 2 * size.h:
            yield x, y
        elif isinstance(label.beside, shapely.LineString) and not label.beside.is_empty:
            yield from _off_line((x, y), label.beside, size, view)
    if not subject.w:
        gap *= 2
    for row in rows:
        across = (subject.w + size.w) / 2 + gap + row * size.h
        down = (subject.h + size.h) / 2 + gap + row * (size.h + 2)
        yield from ((x, y + down), (x, y - down), (x + across, y), (x - across, y))
        for share in (0.5, 1)[: row + 1]:
            yield from ((x + side * across * share, y + up * down) for up in (1, -1) for side in (1, -1))


def _off_line(at: Point, line: shapely.LineString, box: Box, view: View) -> Iterator[Point]:
    """The spots on either side of a line at which the box just clears it."""
    start, end = view.to_pixels(shapely.get_coordinates(line)[[0, -1]])
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    right, below = -math.sin(angle), math.cos(angle)
    reach = (abs(right) * box.w + abs(below) * box.h) / 2 + _GAP * view.scale
    for side in (reach, -reach):
        yield at[0] + side * right, at[1] + side * below


def _leaders(spots: list[tuple[_Wish, Box]], view: View) -> list[tuple[Point, Point] | None]:
    """None for a label that lies on its subject, or that is bare text such as an inch mark."""
    subjects = np.fromiter((wish.label.beside or shapely.Point(wish.label.at) for wish, _ in spots), object)
    middles = shapely.points(np.reshape([view.to_table(spot.centre) for _, spot in spots], (-1, 2)))
    ends = view.to_pixels(shapely.get_coordinates(shapely.shortest_line(middles, subjects))[1::2]).tolist()
    return [
        (spot.rounded_rim((x, y)), (x, y))
        if wish.label.background and not spot.meets(Box(x, y, 0, 0))
        else None
        for (wish, spot), (x, y) in zip(spots, ends, strict=True)
    ]


def leader_lines(labels: Sequence[PlacedLabel], view: View) -> Picture:
    """The lines before their dots, which is much quicker to paint."""
    leaders = [
        (view.to_table(ends[0]), view.to_table(ends[1]), faded(label.label.colour, 200))
        for label in labels
        if (ends := label.leader)
    ]
    lines = (Line((start, end), Stroke(ink, 1)) for start, end, ink in leaders)
    return [*lines, *(Mark(end, "dot", ink, 1.8) for _, end, ink in leaders)]
