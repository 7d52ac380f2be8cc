"""Text on pygame surfaces."""

from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.font

from conquest.drawing.primitives import Colour
from conquest.i18n.wrapping import shorten, wrap
from conquest.paths import font_file
from conquest.rendering.lettering import runs


@cache
def _font(file: Path, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, max(pixels, 1))


@lru_cache(maxsize=16384)
def text_width(text: str, pixels: int, bold: bool = False) -> int:
    return sum(_font(run.font, pixels).size(run.text)[0] for run in runs(text, bold))


@lru_cache(maxsize=768)
def rendered(text: str, pixels: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    """One line of text. The surface is shared: do not draw on it."""
    main = _font(font_file(bold), pixels)
    parts = [(_font(run.font, pixels), run.text) for run in runs(text, bold)]
    # SDL refuses to draw what has no width.
    images = [(font, font.render(part, True, colour)) for font, part in parts if font.size(part)[0]]
    if len(images) == 1 and images[0][0] is main:
        return images[0][1]
    line = pygame.Surface((text_width(text, pixels, bold), main.size(" ")[1]), pygame.SRCALPHA)
    left = 0
    for font, image in images:
        line.blit(image, (left, main.get_ascent() - font.get_ascent()), None, pygame.BLEND_RGBA_MAX)
        left += image.width
    return line


@lru_cache(maxsize=2048)
def wrapped(text: str, width: int, pixels: int, bold: bool = False) -> tuple[str, ...]:
    return tuple(wrap(text, width, lambda part: text_width(part, pixels, bold)))


@lru_cache(maxsize=2048)
def shortened(text: str, width: int, pixels: int, bold: bool = False) -> str:
    return shorten(text, width, lambda part: text_width(part, pixels, bold))
