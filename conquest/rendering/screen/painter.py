"""The `Painter` for a pygame surface, and for a PNG file. Neither needs a display."""

import io
from collections.abc import Sequence
from dataclasses import replace

import pygame
from PIL import Image, PngImagePlugin

from conquest.drawing.primitives import Colour, Primitive
from conquest.drawing.theme import WHITE
from conquest.drawing.view import View
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Language
from conquest.rendering.painter import PNG_CHUNK, PaintBox
from conquest.rendering.paper.pages import MARGIN, Block
from conquest.rendering.screen.canvas import Canvas
from conquest.rendering.screen.fonts import rendered
from conquest.rendering.screen.shapes import paint

# A page of thousands of lines is made smaller, as viewers refuse images taller than this.
_TALLEST_PNG = 30_000


class ScreenPainter:
    """`scale` is pixels a point."""

    def __init__(self, surface: pygame.Surface, language: Language, scale: float = 1.0) -> None:
        self.surface, self.language, self._scale = surface, language, scale

    def text(self, at: Point, text: str, size: float, colour: Colour, bold: bool = False) -> None:
        words = rendered(text, int(size * self._scale), colour, bold)
        x, y = self._pixels(at)
        self.surface.blit(words, (x, y - words.height * 0.53))

    def plate(self, box: PaintBox, colour: Colour, radius: float = 0.0) -> None:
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


class Png(ScreenPainter):
    """One white page of `size` points."""

    def __init__(self, size: Point, language: Language, scale: float = 1.0) -> None:
        surface = pygame.Surface((round(size[0] * scale), round(size[1] * scale)), depth=32)
        surface.fill(WHITE)
        super().__init__(surface, language, scale)

    def as_bytes(self) -> bytes:
        stream, pixels = io.BytesIO(), pygame.image.tobytes(self.surface, "RGB")
        chunks = PngImagePlugin.PngInfo()
        chunks.add(PNG_CHUNK, b"")
        Image.frombytes("RGB", self.surface.size, pixels).save(
            stream, "PNG", compress_level=3, pnginfo=chunks
        )
        return stream.getvalue()


def table_image(
    table: Battlefield, picture: Sequence[Primitive], language: Language, size: tuple[int, int]
) -> bytes:
    """A PNG of the whole table with a picture drawn on it, `size` pixels across and down."""
    view = View(size, (0, 0), 1, scale=max(max(size) / 1200, 0.75)).fitted(table.area.bounds)
    png = Png(size, language)
    png.paint_table(table, picture, view)
    return png.as_bytes()


def blocks_image(blocks: Sequence[Block], width: float, language: Language, scale: float) -> bytes:
    """A PNG of one long page, `width` points wide."""
    height = sum(block.height for block in blocks) + 2 * MARGIN
    png = Png((width, height), language, min(scale, _TALLEST_PNG / height))
    top = MARGIN
    for block in blocks:
        block.draw(png, top)
        top += block.height
    return png.as_bytes()
