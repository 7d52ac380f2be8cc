"""Primitives on a pygame surface.

pygame's shapes replace pixels instead of blending with them. So what is translucent is gathered on a
clear sheet, which is then laid on the surface. Colours are premultiplied by their opacity throughout.
"""

import math
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import cast

import numpy as np
import pygame

from conquest.geometry.plane import Array, Point
from conquest.model import Language
from conquest.picture.flatten import Fill, Paths, fan, flattened
from conquest.picture.fonts import rendered
from conquest.picture.labels import Placed, placed_labels
from conquest.picture.primitives import Colour, Label, Line, Mark, MarkKind, Primitive, Stroke
from conquest.picture.view import View

_CLEAR = (0, 0, 0, 0)
_LARGEST_STAMP = 30
_sheets = threading.local()


def paint(surface: pygame.Surface, picture: Sequence[Primitive], view: View, language: Language) -> None:
    """Draws a picture, its labels last."""
    paint_shapes(surface, picture, view)
    paint_labels(surface, placed_labels(picture, view, language))


def paint_shapes(
    surface: pygame.Surface, picture: Iterable[Primitive], view: View, smooth: bool = True
) -> None:
    """Draws all but the labels, anti-aliased if `smooth`."""
    brush = _Brush(surface, smooth)
    try:
        for stroke, run in groupby(picture, _fan_stroke):
            if stroke:
                brush.draw(fan(cast(list[Line], list(run)), view))
            else:
                for primitive in run:
                    _paint_shape(brush, primitive, view)
    finally:
        brush.lay_sheet()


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


def paint_labels(surface: pygame.Surface, labels: Iterable[Placed]) -> None:
    for placed in labels:
        label, box = placed.label, placed.box
        size = round(box.w), round(box.h)
        plate = _plate(placed.text, placed.pixels, label.colour, label.bold, label.background, size)
        surface.blit(plate, (round(box.x), round(box.y)))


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
    large = pygame.Surface((size[0] * 3, size[1] * 3), pygame.SRCALPHA)
    if background:
        large.fill((*background[:3], 0))
        pygame.draw.rect(large, background, large.get_rect(), border_radius=large.height // 2)
    plate = pygame.transform.smoothscale(large, size)
    words = rendered(text, pixels, colour, bold)
    plate.blit(words, ((size[0] - words.width) // 2, round((size[1] - words.height) / 2 - 0.06 * pixels)))
    return plate


class _Brush:
    def __init__(self, surface: pygame.Surface, smooth: bool) -> None:
        self._surface = surface
        self.smooth = smooth
        self._sheet = _clear_sheet(surface.size)
        # The parts of the sheet that are drawn on, and the most opaque fill among them.
        self._used: list[pygame.Rect] = []
        self._opacity = 0

    def draw(self, shapes: Iterable[Fill | Paths]) -> None:
        for shape in shapes:
            if isinstance(shape, Fill):
                self._fill(shape)
            else:
                self._stroke(shape)

    def bar(self, box: pygame.Rect, colour: Colour) -> None:
        self._surface.fill(colour, box)
        if box.collidelist(self._used) >= 0:
            _cover(self._sheet, _CLEAR, box)

    def stamp(self, image: pygame.Surface, centre: Point) -> None:
        if max(map(abs, centre)) < max(self._surface.size) + image.width:
            box = image.get_rect(center=(round(centre[0]), round(centre[1])))
            on_sheet = box.collidelist(self._used) >= 0
            (self._sheet if on_sheet else self._surface).blit(image, box, None, pygame.BLEND_PREMULTIPLIED)
            self._used += [box] if on_sheet else []

    def lay_sheet(self) -> None:
        if self._used:
            whole = self._used[0].unionall(self._used)
            scattered = sum(part.w * part.h for part in self._used) < whole.w * whole.h
            for part in self._used if scattered else [whole]:
                part = part.clip(self._sheet.get_rect())
                self._surface.blit(self._sheet, part, part, pygame.BLEND_PREMULTIPLIED)
                _cover(self._sheet, _CLEAR, part)
        self._used, self._opacity = [], 0

    def _fill(self, fill: Fill) -> None:
        box = _box(np.concatenate([rings[0] for rings in fill.polygons]), 2)
        if box.collidelist(self._used) >= 0:
            self.lay_sheet()
        target, colour = self._surface, _premultiplied(fill.colour)
        if colour[3] < 255 or any(len(rings) > 1 for rings in fill.polygons):
            target = self._sheet
            self._used.append(box)
            self._opacity = max(self._opacity, colour[3])
        for rings in fill.outermost_first():
            for index, ring in enumerate(rings):
                pygame.draw.polygon(target, _CLEAR if index else colour, ring.tolist())
                if self.smooth:
                    pygame.draw.aalines(target, colour, True, (ring - 0.5).tolist())

    def _stroke(self, paths: Paths) -> None:
        target, colour = self._surface, _premultiplied(paths.colour)
        if self._used or colour[3] < 255:
            trail = _trail(paths)
            on_sheet = any(box.collidelist(self._used) >= 0 for box in trail)
            if on_sheet and colour[3] < self._opacity:
                self.lay_sheet()
            if on_sheet or colour[3] < 255:
                target = self._sheet
                self._used += trail
        reach = max(paths.width - 1, 0) / 2
        sideways = _sideways(paths) if reach or not self.smooth else np.zeros((1, 1, 2))
        if not self.smooth or reach > 0.9:
            _ribbons(target, colour, paths, sideways * (reach - 0.25 if self.smooth else reach))
        if self.smooth:
            lines = paths.points + (np.multiply.outer(_hairlines(reach), sideways) - 0.5)
            if paths.points.shape[1] == 2:
                for x, y, far_x, far_y in lines.reshape(-1, 4).tolist():
                    pygame.draw.aaline(target, colour, (x, y), (far_x, far_y))
            else:
                for path in lines.reshape(-1, *paths.points.shape[1:]).tolist():
                    pygame.draw.aalines(target, colour, paths.closed, path)


def _clear_sheet(size: tuple[int, int]) -> pygame.Surface:
    """This thread's sheet, kept because making one costs as much as drawing on it."""
    sheet: pygame.Surface | None = getattr(_sheets, "sheet", None)
    if sheet is None or sheet.width < size[0] or sheet.height < size[1]:
        width, height = sheet.size if sheet else size
        sheet = _sheets.sheet = pygame.Surface((max(width, size[0]), max(height, size[1])), pygame.SRCALPHA)
    return sheet.subsurface((0, 0), size)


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


def _trail(paths: Paths) -> list[pygame.Rect]:
    """Boxes that cover the paths. A straight line gets many, as one round all of it would be mostly empty."""
    margin = math.ceil(paths.width) + 2
    if not paths.straight:
        return [_box(paths.points.reshape(-1, 2), margin)]
    (x, y), (far_x, far_y) = paths.points[0, 0].tolist(), paths.points[-1, -1].tolist()
    steps = int(min(abs(far_x - x), abs(far_y - y)) / 64) + 1
    right, down = (far_x - x) / steps, (far_y - y) / steps
    x, y = x + min(right, 0) - margin, y + min(down, 0) - margin
    size = abs(right) + 2 * margin + 2, abs(down) + 2 * margin + 2
    return [pygame.Rect((x + step * right, y + step * down), size) for step in range(steps)]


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


def _sideways(paths: Paths) -> Array:
    """At each point, the step that moves the path one pixel to its side. Sharp corners are blunted."""
    if paths.straight:
        right, down = (paths.points[-1, -1] - paths.points[0, 0]).tolist()
        length = math.hypot(right, down) or 1
        return np.array([[[-down / length, right / length]]])
    points = paths.points[..., 0] + 1j * paths.points[..., 1]
    if paths.closed:
        points = np.concatenate([points[:, -1:], points, points[:, :1]], axis=1)
    steps = points[:, 1:] - points[:, :-1]
    steps /= np.abs(steps) + 1e-12
    if not paths.closed:
        steps = np.concatenate([steps[:, :1], steps, steps[:, -1:]], axis=1)
    mean = (steps[:, 1:] + steps[:, :-1]) / 2
    mitre = 1j * mean / np.maximum(np.abs(mean) ** 2, 0.25)
    sideways: Array = mitre.view(float).reshape(paths.points.shape)
    return sideways


def _ribbons(target: pygame.Surface, colour: Colour, paths: Paths, sideways: Array) -> None:
    left, right = paths.points + sideways, paths.points - sideways
    if paths.closed:
        left, right = (np.concatenate([side, side[:, :1]], axis=1) for side in (left, right))
    for ribbon in np.concatenate([left, right[:, ::-1]], axis=1).tolist():
        pygame.draw.polygon(target, colour, ribbon)
        # The fill rounds each edge in or out by turns, which shows on so thin a shape.
        pygame.draw.lines(target, colour, True, ribbon)


def _hairlines(reach: float) -> tuple[float, ...]:
    """The offsets of the one-pixel lines that make up a stroke, or smooth the edges of a wide one."""
    if reach < 0.12:
        return (0.0,)
    if reach < 0.4:
        return (-reach, reach)
    if reach < 0.7:
        return (-reach, 0.0, reach)
    return (-reach, 0.6 - reach, reach - 0.6, reach)
