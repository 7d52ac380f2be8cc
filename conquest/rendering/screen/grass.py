"""The grass and its grid, kept as one image while the view stays where it is."""

from functools import cache

import numpy as np
import pygame
import pygame.gfxdraw
import shapely

from conquest.drawing.flatten import Fill
from conquest.drawing.grid import grid_picture
from conquest.drawing.primitives import Colour
from conquest.drawing.theme import BACKDROP, GRASS
from conquest.drawing.view import View
from conquest.geometry.plane import Point
from conquest.rendering.label_boxes import pixel_boxes
from conquest.rendering.screen.shapes import paint_shapes

_TILE = 256


class Grass:
    def __init__(self, size: Point, view: View, grid: bool) -> None:
        self.key = size, view, grid
        self._image: pygame.Surface | None = None
        self._tinted: tuple[Colour, pygame.Surface] | None = None

    def paint(self, surface: pygame.Surface) -> None:
        size, view, grid = self.key
        _draw_grass(surface, size, view)
        paint_shapes(surface, grid_picture(size, view) if grid else [], view)

    def copy_to(self, surface: pygame.Surface, tint: Fill | None = None) -> None:
        """As `paint`, from the kept image. A tint is cut from a tinted copy, which beats blending it."""
        if self._image is None:
            # Rows of whole cache lines are copied in half the time.
            padded = pygame.Surface((-(-surface.width // 16) * 16, surface.height), 0, surface)
            self._image = padded.subsurface(surface.get_rect())
            self.paint(self._image)
        surface.blit(self._image, (0, 0))
        if tint is None:
            return
        if self._tinted is None or self._tinted[0] != tint.colour:
            self._tinted = tint.colour, _tinted(self._image, tint.colour)
        for rings in tint.outermost_first():
            outer, *holes = (ring.astype(int).tolist() for ring in rings)
            pygame.gfxdraw.aapolygon(surface, outer, tint.colour)
            _cut_from(self._tinted[1], outer, surface)
            for hole in holes:
                _cut_from(self._image, hole, surface)
                pygame.gfxdraw.aapolygon(surface, hole, tint.colour)


def _cut_from(image: pygame.Surface, ring: list[list[int]], surface: pygame.Surface) -> None:
    across, down = zip(*ring, strict=True)
    # SDL_gfx reports an error for a polygon that lies wholly beside the surface.
    if max(across) >= 0 and max(down) >= 0 and min(across) < surface.width and min(down) < surface.height:
        pygame.gfxdraw.textured_polygon(surface, ring, image, 0, 0)


def _tinted(image: pygame.Surface, colour: Colour) -> pygame.Surface:
    tinted, coat = image.copy(), pygame.Surface(image.size, pygame.SRCALPHA)
    coat.fill(colour)
    tinted.blit(coat, (0, 0))
    return tinted


def _draw_grass(surface: pygame.Surface, size: Point, view: View) -> None:
    screen = surface.get_rect()
    box = pixel_boxes([shapely.box(0, 0, *size)], view)[0]
    left, top = round(box.x), round(box.y)
    grass = screen.clip(left, top, round(box.x + box.w) - left, round(box.y + box.h) - top)
    for bare in (
        (0, 0, screen.w, grass.top),
        (0, grass.bottom, screen.w, screen.h - grass.bottom),
        (0, grass.top, grass.left, grass.h),
        (grass.right, grass.top, screen.w - grass.right, grass.h),
    ):
        surface.fill(BACKDROP, bare)
    for x in range(grass.left - (grass.left - left) % _TILE, grass.right, _TILE):
        for y in range(grass.top - (grass.top - top) % _TILE, grass.bottom, _TILE):
            part = grass.clip(x, y, _TILE, _TILE)
            surface.blit(_turf(), part, part.move(-x, -y))


@cache
def _turf() -> pygame.Surface:
    """Faintly mottled grass. Noise that is shaped in the frequency domain tiles without a seam."""
    frequency = np.hypot(np.fft.fftfreq(_TILE)[:, None], np.fft.rfftfreq(_TILE), dtype=np.float32)
    real, imaginary = np.random.default_rng(1).standard_normal((2, *frequency.shape), np.float32)
    mottle = np.fft.irfft2((real + 1j * imaginary) / (frequency + 0.012))
    # 256 shades, 32 to a standard deviation.
    shades = (128 + (mottle - mottle.mean()) * (32 / mottle.std())).clip(0, 255).astype(np.uint8)
    light = 1 + 0.022 * np.linspace(-4, 4, 256)
    mottled = pygame.image.frombytes(shades.tobytes(), (_TILE, _TILE), "P")
    mottled.set_palette((light[:, None] * GRASS[:3]).round().astype(int).tolist())
    tile = pygame.Surface((_TILE, _TILE), depth=32)
    tile.blit(mottled)
    return tile
