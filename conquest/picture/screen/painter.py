"""The `Painter` for a pygame surface."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from conquest.geometry.plane import Point
from conquest.model import Battlefield, Language
from conquest.picture.painter import Frame
from conquest.picture.primitives import Colour, Primitive
from conquest.picture.screen.canvas import Canvas
from conquest.picture.screen.fonts import rendered
from conquest.picture.screen.shapes import paint
from conquest.picture.view import View


class ScreenPainter:
    """`scale` is pixels a point."""

    def __init__(self, surface: pygame.Surface, language: Language, scale: float = 1.0) -> None:
        self.surface, self.language, self._scale = surface, language, scale

    def text(self, at: Point, text: str, size: float, colour: Colour, bold: bool = False) -> None:
        words = rendered(text, int(size * self._scale), colour, bold)
        x, y = self._pixels(at)
        self.surface.blit(words, (x, y - words.height * 0.53))

    def plate(self, box: Frame, colour: Colour, radius: float = 0.0) -> None:
        area = self._pixels(box[:2]), self._pixels(box[2:])
        pygame.draw.rect(self.surface, colour, area, border_radius=round(radius * self._scale))

    def paint(self, picture: Sequence[Primitive], view: View, corner: Point = (0, 0)) -> None:
        part, view = self._framed(view, corner)
        paint(part, picture, view, self.language)

    def paint_table(
        self,
        table: Battlefield,
        overlay: Sequence[Primitive],
        view: View,
        corner: Point = (0, 0),
        *,
        labels: bool = True,
        grid: bool = True,
    ) -> None:
        part, view = self._framed(view, corner)
        Canvas().draw(part, table, view, self.language, overlay, labels=labels, grid=grid)

    def _framed(self, view: View, corner: Point) -> tuple[pygame.Surface, View]:
        size, scale = self._pixels(view.size), self._scale
        part = self.surface.subsurface(self.surface.get_rect().clip(self._pixels(corner), size))
        return part, replace(view, size=size, zoom=view.zoom * scale, scale=view.scale * scale)

    def _pixels(self, points: Point) -> tuple[int, int]:
        return round(points[0] * self._scale), round(points[1] * self._scale)
