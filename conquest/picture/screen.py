"""Primitives on a pygame surface.

pygame's shapes replace pixels instead of blending with them. So what is translucent is gathered on a
clear sheet, which is then laid on the surface. Colours are premultiplied by their opacity throughout.
"""

import math
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pygame

from conquest.geometry.plane import Array
from conquest.model import Language
from conquest.picture.flatten import Fill, Paths, flattened
from conquest.picture.fonts import rendered
from conquest.picture.labels import Placed, placed_labels
from conquest.picture.primitives import Colour, Label, Primitive
from conquest.picture.view import View

_CLEAR = (0, 0, 0, 0)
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
        for primitive in picture:
            if not isinstance(primitive, Label):
                for shape in flattened(primitive, view):
                    brush.draw(shape)
    finally:
        brush.lay_sheet()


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
        self._smooth = smooth
        self._sheet = _clear_sheet(surface.size)
        # The parts of the sheet that are drawn on, and the most opaque fill among them.
        self._used: list[pygame.Rect] = []
        self._opacity = 0

    def draw(self, shape: Fill | Paths) -> None:
        if isinstance(shape, Fill):
            self._fill(shape)
        else:
            self._stroke(shape)

    def lay_sheet(self) -> None:
        if self._used:
            whole = self._used[0].unionall(self._used)
            scattered = sum(part.w * part.h for part in self._used) < whole.w * whole.h
            for part in self._used if scattered else [whole]:
                part = part.clip(self._sheet.get_rect())
                self._surface.blit(self._sheet, part, part, pygame.BLEND_PREMULTIPLIED)
                self._sheet.fill(_CLEAR, part)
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
        # An island in a hole is drawn after the hole is cut.
        for rings in sorted(fill.polygons, key=lambda rings: -np.ptp(rings[0]) if rings[1:] else 0):
            for index, ring in enumerate(rings):
                pygame.draw.polygon(target, _CLEAR if index else colour, ring.tolist())
                if self._smooth:
                    pygame.draw.aalines(target, colour, True, (ring - 0.5).tolist())

    def _stroke(self, paths: Paths) -> None:
        target, colour = self._surface, _premultiplied(paths.colour)
        box = _box(paths.points.reshape(-1, 2), math.ceil(2 * paths.width) + 2)
        on_sheet = box.collidelist(self._used) >= 0
        if on_sheet and colour[3] < self._opacity:
            self.lay_sheet()
        if on_sheet or colour[3] < 255:
            target = self._sheet
            self._used.append(box)
        if paths.points.shape[:2] == (1, 2) and (bar := _upright_bar(paths)):
            target.fill(colour, bar.clip(target.get_rect()))
            return
        reach = max(paths.width - 1, 0) / 2
        sideways = _sideways(paths) if reach or not self._smooth else np.zeros(2)
        if not self._smooth or reach > 1:
            _ribbons(target, colour, paths, sideways * (reach - 0.5 if self._smooth else reach))
        if self._smooth:
            for offset in _hairlines(reach):
                for path in (paths.points + (sideways * offset - 0.5)).tolist():
                    pygame.draw.aalines(target, colour, paths.closed, path)


def _clear_sheet(size: tuple[int, int]) -> pygame.Surface:
    """This thread's sheet, kept because making one costs as much as drawing on it."""
    sheet: pygame.Surface | None = getattr(_sheets, "sheet", None)
    if sheet is None or sheet.width < size[0] or sheet.height < size[1]:
        width, height = sheet.size if sheet else size
        sheet = _sheets.sheet = pygame.Surface((max(width, size[0]), max(height, size[1])), pygame.SRCALPHA)
    return sheet.subsurface((0, 0), size)


def _premultiplied(colour: Colour) -> Colour:
    red, green, blue, opacity = colour
    return red * opacity // 255, green * opacity // 255, blue * opacity // 255, opacity


def _box(points: Array, margin: int) -> pygame.Rect:
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return pygame.Rect(left, top, right - left + 2, bottom - top + 2).inflate(2 * margin, 2 * margin)


def _upright_bar(paths: Paths) -> pygame.Rect | None:
    """A level or upright line as whole pixels, which is crisper and far quicker."""
    (left, top), (right, bottom) = sorted(paths.points[0].tolist())
    width = max(round(paths.width), 1)
    if top == bottom:
        return pygame.Rect(round(left), round(top - width / 2), round(right) - round(left), width)
    if left == right:
        return pygame.Rect(round(left - width / 2), round(top), width, round(bottom) - round(top))
    return None


def _sideways(paths: Paths) -> Array:
    """At each point, the step that moves the path one pixel to its side. Sharp corners are blunted."""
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


def _hairlines(reach: float) -> tuple[float, ...]:
    """The offsets of the one-pixel lines that make up a stroke, or smooth the edges of a wide one."""
    if reach < 0.1:
        return (0.0,)
    if reach < 0.4:
        return (-reach, reach)
    if reach < 0.7:
        return (-reach, 0.0, reach)
    return (-reach, 0.6 - reach, reach - 0.6, reach)
