"""A photograph on a pygame surface."""

from functools import lru_cache

import pygame

from conquest.picture.raster import Raster
from conquest.picture.view import View


def draw_raster(
    surface: pygame.Surface, raster: Raster, view: View, opacity: float = 1, smooth: bool = True
) -> None:
    if opacity and (shown := _shown(raster, view, smooth)):
        image, corner = shown
        image.set_alpha(round(255 * opacity))
        surface.blit(image, corner)


@lru_cache(maxsize=3)
def _shown(raster: Raster, view: View, smooth: bool) -> tuple[pygame.Surface, tuple[int, int]] | None:
    if (shown := raster.part(view, smooth)) is None:
        return None
    part, start = shown
    image = pygame.Surface(part.size, depth=32)
    image.blit(pygame.image.frombuffer(part.tobytes(), part.size, "RGB"), (0, 0))
    return image, start
