"""The table in the window."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame

from conquest.model import Battlefield, Language
from conquest.picture.labels import pixel_boxes
from conquest.picture.primitives import Primitive
from conquest.picture.raster import Underlay
from conquest.picture.scene import scene
from conquest.picture.screen import paint_labels, paint_shapes
from conquest.picture.sprites import Sprites
from conquest.picture.theme import BACKDROP, GRASS
from conquest.picture.view import View

_TILE = 512


class Canvas:
    """Draws tables, and keeps what it can from one frame for the next."""

    def __init__(self) -> None:
        self._sprites = Sprites()
        self._still: tuple[object, pygame.Surface] | None = None

    def draw(
        self,
        surface: pygame.Surface,
        table: Battlefield,
        view: View,
        language: Language,
        overlay: Sequence[Primitive] = (),
        *,
        labels: bool = True,
        grid: bool = True,
        moving: bool = False,
    ) -> None:
        """Covers the surface with the table and a ruling's picture.

        While a drag, turn or zoom is `moving`, speed comes before polish. Draw once more when it ends.
        """
        asked = view, language, labels, grid, table, list(overlay)
        if self._still and self._still[0] == asked:
            surface.blit(self._still[1], (0, 0))
            return
        whole = scene(table, view, language, overlay, labels=labels, grid=grid)
        _draw_grass(surface, table, view)
        photos = [item for item in overlay if isinstance(item, Underlay)]
        for photo in photos:
            photo.raster.draw(surface, view, photo.below, smooth=not moving)
        paint_shapes(surface, whole.below, view)
        self._sprites.draw(surface, whole.figures, view, moving)
        for photo in photos:
            photo.raster.draw(surface, view, photo.above, smooth=not moving)
        paint_shapes(surface, whole.above, view)
        paint_labels(surface, whole.labels)
        self._still = None if moving else (asked, surface.copy())


def _draw_grass(surface: pygame.Surface, table: Battlefield, view: View) -> None:
    screen = surface.get_rect()
    box = pixel_boxes([table.area], view)[0]
    left, top = round(box.x), round(box.y)
    lawn = screen.clip(left, top, round(box.right) - left, round(box.bottom) - top)
    for bare in (
        (0, 0, screen.w, lawn.top),
        (0, lawn.bottom, screen.w, screen.h - lawn.bottom),
        (0, lawn.top, lawn.left, lawn.h),
        (lawn.right, lawn.top, screen.w - lawn.right, lawn.h),
    ):
        surface.fill(BACKDROP, bare)
    for x in range(lawn.left - (lawn.left - left) % _TILE, lawn.right, _TILE):
        for y in range(lawn.top - (lawn.top - top) % _TILE, lawn.bottom, _TILE):
            part = lawn.clip(x, y, _TILE, _TILE)
            surface.blit(_turf(), part, part.move(-x, -y))


@cache
def _turf() -> pygame.Surface:
    """Faintly mottled grass. Noise that is shaped in the frequency domain tiles without a seam."""
    noise = np.fft.rfft2(np.random.default_rng(1).normal(size=(_TILE, _TILE)))
    frequency = np.hypot(np.fft.fftfreq(_TILE)[:, None], np.fft.rfftfreq(_TILE))
    mottle = np.fft.irfft2(noise / (frequency + 0.012))
    light = 1 + 0.022 * (mottle - mottle.mean()) / mottle.std()
    tile = pygame.Surface((_TILE, _TILE), depth=32)
    pygame.surfarray.blit_array(tile, (light[..., None] * GRASS[:3]).round().astype(np.uint8))
    return tile
