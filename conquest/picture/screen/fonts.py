"""Text on pygame surfaces."""

from functools import cache, lru_cache

import pygame
import pygame.font

from conquest.messages.wrapping import shorten, wrap
from conquest.paths import font_file
from conquest.picture.lettering import printable
from conquest.picture.primitives import Colour


@cache
def font(pixels: int, bold: bool = False) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font_file(bold), max(pixels, 1))


@lru_cache(maxsize=16384)
def text_width(text: str, pixels: int, bold: bool = False) -> int:
    return font(pixels, bold).size(printable(text))[0]


@lru_cache(maxsize=2048)
def rendered(text: str, pixels: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    """One line of text. The surface is shared: do not draw on it."""
    if not text_width(text, pixels, bold):
        return pygame.Surface((0, font(pixels, bold).get_height()), pygame.SRCALPHA)
    return font(pixels, bold).render(printable(text), True, colour)


@lru_cache(maxsize=2048)
def wrapped(text: str, width: int, pixels: int, bold: bool = False) -> tuple[str, ...]:
    return tuple(wrap(text, width, lambda part: text_width(part, pixels, bold)))


@lru_cache(maxsize=2048)
def shortened(text: str, width: int, pixels: int, bold: bool = False) -> str:
    return shorten(text, width, lambda part: text_width(part, pixels, bold))
