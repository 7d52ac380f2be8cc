"""Drawing the window's furniture, in points."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Colour
from conquest.geometry.plane import Point
from conquest.i18n.catalogue import say
from conquest.model import Language, Value
from conquest.rendering.screen import fonts
from conquest.widgets.shapes import fill_rounded, icon

Align = Literal["left", "centre", "right"]
BODY = 14.0
SMALL = 12.0


class Pen:
    """`written` holds every text of the current frame, and `boxes` the pixels of every box.

    Where the window is too small for the size that the user chose, paragraphs alone are `magnified`, as
    they can wrap and scroll.
    """

    def __init__(
        self, surface: pygame.Surface, scale: float, language: Language, magnified: float = 1.0
    ) -> None:
        self.magnified = magnified
        self.surface = surface
        self.scale = scale
        self.language = language
        self.written: list[str] = []
        self.boxes: list[pygame.Rect] = []
        self.bounds = FRect(0, 0, surface.get_width() / scale, surface.get_height() / scale)
        self.clip = self.bounds

    def pixels(self, rect: FRect) -> pygame.Rect:
        left, top = math.floor(rect.left * self.scale + 0.5), math.floor(rect.top * self.scale + 0.5)
        right, bottom = math.floor(rect.right * self.scale + 0.5), math.floor(rect.bottom * self.scale + 0.5)
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, self.clip = self.clip, self.clip.clip(rect)
        self.surface.set_clip(self.pixels(self.clip))
        try:
            yield
        finally:
            self.clip = outer
            self.surface.set_clip(self.pixels(outer))

    def box(self, rect: FRect, fill: Colour, radius: float = 0, border: Colour | None = None) -> None:
        if not self.clip.colliderect(rect):
            return
        area, corner = self.pixels(rect), round(radius * self.scale)
        self.boxes.append(area)
        if border:
            line = max(1, round(self.scale))
            fill_rounded(self.surface, area, border, corner)
            area, corner = area.inflate(-2 * line, -2 * line), corner - line
        fill_rounded(self.surface, area, fill, corner)

    def dim(self) -> None:
        """Darken all that is drawn so far."""
        veil = pygame.Surface(self.surface.get_size())
        veil.set_alpha(150)
        self.surface.blit(veil, (0, 0))

    def image(self, image: pygame.Surface, centre: Point) -> None:
        self.surface.blit(image, image.get_rect(center=(centre[0] * self.scale, centre[1] * self.scale)))

    def icon(self, name: str, centre: Point, colour: Colour = theme.TEXT, size: float = 16) -> None:
        self.image(icon(name, round(size * self.scale), colour), centre)

    def width(self, text: Value, size: float = BODY, bold: bool = False) -> float:
        return fonts.text_width(say(text, self.language), round(size * self.scale), bold) / self.scale

    def text(
        self,
        text: Value,
        rect: FRect,
        colour: Colour = theme.TEXT,
        size: float = BODY,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """One line, in the middle of the box's height, cut with an ellipsis if too wide."""
        words = say(text, self.language)
        self.written.append(words)
        self._line(words, rect, colour, size, bold, align)

    def lines(self, text: Value, width: float, size: float = BODY, bold: bool = False) -> tuple[str, ...]:
        pixels = round(self.paragraph_size(size) * self.scale)
        return fonts.wrapped(say(text, self.language), int(width * self.scale), pixels, bold)

    def paragraph_size(self, size: float) -> float:
        """Headings grow no larger than the body, or their words would not fit a panel."""
        return max(size, min(size, BODY) * self.magnified)

    def paragraph_width(self, text: Value, most: float, size: float = BODY) -> float:
        """Enough for its longest line, when it is wrapped to `most`."""
        return max(self.width(line, self.paragraph_size(size)) for line in self.lines(text, most, size)) + 2

    def height(self, text: Value, width: float, size: float = BODY, bold: bool = False) -> float:
        return len(self.lines(text, width, size, bold)) * _leading(self.paragraph_size(size))

    def paragraph(
        self,
        text: Value,
        rect: FRect,
        colour: Colour = theme.TEXT,
        size: float = BODY,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """Wrapped text, from the top of the box."""
        words, leading = say(text, self.language), _leading(self.paragraph_size(size))
        self.written.append(words)
        for index, line in enumerate(self.lines(words, rect.width, size, bold)):
            row = FRect(rect.x, rect.y + index * leading, rect.width, leading)
            self._line(line, row, colour, self.paragraph_size(size), bold, align)

    def _line(self, words: str, rect: FRect, colour: Colour, size: float, bold: bool, align: Align) -> None:
        if not self.clip.colliderect(rect):
            return
        area, pixels = self.pixels(rect), round(size * self.scale)
        image = fonts.rendered(fonts.shortened(words, area.width + 2, pixels, bold), pixels, colour, bold)
        spare = (area.width - image.get_width()) * {"left": 0, "centre": 0.5, "right": 1}[align]
        # The font's letters sit a little below the middle of its line.
        self.surface.blit(image, (area.x + spare, area.centery - image.get_height() / 2 - pixels * 0.04))


def _leading(size: float) -> float:
    return round(size * 1.45)
