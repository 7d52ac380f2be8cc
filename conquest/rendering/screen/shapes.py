"""Primitives on a pygame surface.

pygame's shapes replace pixels instead of blending with them. So a translucent fill is drawn on a
clear sheet, which is then laid on the surface. Colours are premultiplied by their opacity throughout.
"""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import cast

import numpy as np
import pygame

from conquest.cancelling import raise_if_cancelled
from conquest.drawing.flatten import Fill, Paths, fan, flattened
from conquest.drawing.primitives import Colour, Label, Line, Mark, MarkKind, Primitive, Stroke
from conquest.drawing.view import View
from conquest.geometry.plane import Array, Point
from conquest.model import Language
from conquest.rendering.labels import PlacedLabel, leader_lines, placed_labels
from conquest.rendering.screen.fonts import rendered
from conquest.rendering.screen.strokes import draw_strokes

_CLEAR = (0, 0, 0, 0)
_LARGEST_STAMP = 30
# Clear surfaces that no painter is using, kept because making one costs as much as drawing on it.
_spare_sheets: deque[pygame.Surface] = deque(maxlen=2)


def paint(surface: pygame.Surface, picture: Sequence[Primitive], view: View, language: Language) -> None:
    """Draws a picture, its labels last."""
    labels = placed_labels(picture, view, language)
    paint_shapes(surface, [*picture, *leader_lines(labels, view)], view)
    paint_labels(surface, labels)


def paint_shapes(
    surface: pygame.Surface, picture: Iterable[Primitive], view: View, smooth: bool = True
) -> None:
    """Draws all but the labels, with the edges of fills anti-aliased if `smooth`."""
    if surface.get_bytesize() != 4:
        surface.blit(supersampled(list(picture), view, 1), (0, 0), None, pygame.BLEND_PREMULTIPLIED)
        return
    brush = _Brush(surface, smooth)
    for stroke, run in groupby(picture, _fan_stroke):
        raise_if_cancelled()
        if stroke:
            brush.draw(fan(cast(list[Line], list(run)), view))
        else:
            for primitive in run:
                raise_if_cancelled()
                _paint_shape(brush, primitive, view)
    brush.finish()


def _paint_shape(brush: "_Brush", primitive: Primitive, view: View) -> None:
    if isinstance(primitive, Line) and (bar := _upright_bar(primitive, view)) is not None:
        brush.bar(bar, primitive.stroke.colour)
    elif isinstance(primitive, Mark) and brush.smooth and primitive.radius < _LARGEST_STAMP:
        image = _stamp(primitive.kind, primitive.colour, primitive.radius, view.scale)
        brush.stamp(image, view.to_pixel(primitive.at))
    elif not isinstance(primitive, Label):
        brush.draw(flattened(primitive, view))


def _fan_stroke(item: Primitive) -> Stroke | None:
    """The stroke of a faint, plain line. Those come by the dozen, and are drawn together."""
    if isinstance(item, Line) and len(item.points) == 2 and not (item.arrow or item.stroke.dashed):
        return item.stroke if item.stroke.colour[3] < 255 else None
    return None


def paint_labels(surface: pygame.Surface, labels: Iterable[PlacedLabel]) -> None:
    for placed in labels:
        label, box = placed.label, placed.box
        size = round(box.w), round(box.h)
        plate = _plate(placed.text, placed.pixels, label.colour, label.bold, label.background, size)
        corner = round(box.x) - (plate.width - size[0]) // 2, round(box.y)
        surface.blit(plate, corner, None, pygame.BLEND_PREMULTIPLIED)


def supersampled(picture: Sequence[Primitive], view: View, samples: int) -> pygame.Surface:
    """The shapes alone on a clear surface, premultiplied, from so many samples across each pixel."""
    size = view.size[0] * samples, view.size[1] * samples
    large = pygame.Surface(size, pygame.SRCALPHA)
    close = replace(view, size=size, zoom=view.zoom * samples, scale=view.scale * samples)
    paint_shapes(large, picture, close, smooth=samples == 1)
    return large if samples == 1 else pygame.transform.smoothscale(large, view.size)


@lru_cache(maxsize=128)
def _stamp(kind: MarkKind, colour: Colour, radius: float, scale: float) -> pygame.Surface:
    side = 2 * math.ceil((radius + 2) * scale)
    return supersampled([Mark((0, 0), kind, colour, radius)], View((side, side), (0, 0), 1, scale), 4)


@lru_cache(maxsize=1024)
def _plate(
    text: str, pixels: int, colour: Colour, bold: bool, background: Colour | None, size: tuple[int, int]
) -> pygame.Surface:
    words = rendered(text, pixels, colour, bold)
    # On the screen each letter is a whole number of pixels wide, so the words can outgrow their box.
    size = max(size[0], words.width), size[1]
    large = pygame.Surface((size[0] * 3, size[1] * 3), pygame.SRCALPHA)
    if background:
        large.fill((*background[:3], 0))
        pygame.draw.rect(large, background, large.get_rect(), border_radius=large.height // 2)
    plate = pygame.transform.smoothscale(large, size)
    plate.blit(words, ((size[0] - words.width) // 2, round((size[1] - words.height) / 2 - 0.06 * pixels)))
    return plate.premul_alpha()


class _Brush:
    """Strokes wait, to be drawn together, until something would cover one. `finish` draws the last."""

    def __init__(self, surface: pygame.Surface, smooth: bool) -> None:
        self._surface = surface
        self.smooth = smooth
        self._waiting: list[Paths] = []
        self._boxes: list[pygame.Rect] = []

    def draw(self, shapes: Iterable[Fill | Paths]) -> None:
        for shape in shapes:
            if isinstance(shape, Fill):
                self._fill(shape)
            else:
                self._waiting.append(shape)

    def bar(self, box: pygame.Rect, colour: Colour) -> None:
        self._make_way(box)
        self._surface.fill(colour, box)

    def stamp(self, image: pygame.Surface, centre: Point) -> None:
        if max(map(abs, centre)) < max(self._surface.size) + image.width:
            box = image.get_rect(center=(round(centre[0]), round(centre[1])))
            self._make_way(box)
            self._surface.blit(image, box, None, pygame.BLEND_PREMULTIPLIED)

    def finish(self) -> None:
        if self._waiting:
            draw_strokes(self._surface, self._waiting)
            self._waiting, self._boxes = [], []

    def _make_way(self, box: pygame.Rect) -> None:
        for paths in self._waiting[len(self._boxes) :]:
            self._boxes.append(_box(paths.points.reshape(-1, 2), math.ceil(paths.width) + 1))
        if box.collidelist(self._boxes) >= 0:
            self.finish()

    def _fill(self, fill: Fill) -> None:
        box = _box(np.concatenate([rings[0] for rings in fill.polygons]), 2).clip(self._surface.get_rect())
        self._make_way(box)
        colour = _premultiplied(fill.colour)
        direct = colour[3] == 255 and all(len(rings) == 1 for rings in fill.polygons)
        sheet = None if direct else _clear_sheet(self._surface.size)
        target = sheet.subsurface(self._surface.get_rect()) if sheet else self._surface
        for rings in fill.outermost_first():
            for index, ring in enumerate(rings):
                pygame.draw.polygon(target, _CLEAR if index else colour, ring.tolist())
                if self.smooth:
                    pygame.draw.aalines(target, colour, True, (ring - 0.5).tolist())
        if sheet:
            self._surface.blit(target, box, box, pygame.BLEND_PREMULTIPLIED)
            _cover(target, _CLEAR, box)
            _spare_sheets.append(sheet)


def _clear_sheet(size: tuple[int, int]) -> pygame.Surface:
    """One of at least this size."""
    with suppress(IndexError):
        if (sheet := _spare_sheets.pop()).get_rect().contains((0, 0), size):
            return sheet
    return pygame.Surface(size, pygame.SRCALPHA)


def _cover(surface: pygame.Surface, colour: Colour, box: pygame.Rect) -> None:
    """As `Surface.fill`, which writes past the processor's cache and so slows whatever is drawn next."""
    if box:
        right, bottom = box.right - 1, box.bottom - 1
        pygame.draw.polygon(
            surface, colour, (box.topleft, (right, box.top), (right, bottom), (box.left, bottom))
        )


def _premultiplied(colour: Colour) -> Colour:
    red, green, blue, opacity = colour
    return red * opacity // 255, green * opacity // 255, blue * opacity // 255, opacity


def _box(points: Array, margin: int) -> pygame.Rect:
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return pygame.Rect(left, top, right - left + 2, bottom - top + 2).inflate(2 * margin, 2 * margin)


def _upright_bar(line: Line, view: View) -> pygame.Rect | None:
    """A plain level or upright line as whole pixels, which is crisper and far quicker."""
    stroke = line.stroke
    if len(line.points) != 2 or line.arrow or stroke.dashed or stroke.colour[3] < 255:
        return None
    (left, top), (right, bottom) = sorted(map(view.to_pixel, line.points))
    half = max(round(stroke.width * view.scale), 1) / 2
    if top == bottom:
        top, bottom = top - half, bottom + half
    elif left == right:
        left, right = left - half, right + half
    else:
        return None
    left, top, right, bottom = (
        int(min(max(at, 0), max(view.size)) + 0.5) for at in (left, top, right, bottom)
    )
    return pygame.Rect(left, top, right - left, bottom - top)
