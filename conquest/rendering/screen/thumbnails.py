"""Small square pictures for the palette. The surfaces are shared: do not draw on them."""

from functools import lru_cache

import numpy as np
import pygame
from shapely.geometry.base import BaseGeometry

from conquest.drawing.primitives import Picture
from conquest.drawing.things import halo_picture, piece_picture, regiment_picture
from conquest.drawing.view import View
from conquest.model import Formation, Piece, Pose, RegimentType, Side, StandSizes
from conquest.model.terrain import halo
from conquest.rendering.screen.shapes import supersampled


@lru_cache(maxsize=256)
def thumbnail(piece: Piece, pixels: int) -> pygame.Surface:
    if piece.garrison:
        return _framed(piece_picture(piece) + halo_picture(piece), halo(piece), pixels)
    return _framed(piece_picture(piece), piece.outline, pixels)


@lru_cache(maxsize=64)
def stand_thumbnail(regiment_type: RegimentType, side: Side, pixels: int) -> pygame.Surface:
    formation = Formation(1, StandSizes().inches(regiment_type), Pose((0, 0), 0, 1))
    return _framed(regiment_picture(formation, side, regiment_type), formation.outline, pixels)


def _framed(picture: Picture, outline: BaseGeometry, pixels: int) -> pygame.Surface:
    view = View((pixels, pixels), (0, 0), 1, scale=min(pixels / 48, 1)).fitted(outline.bounds, margin=2)
    image = supersampled(picture, view, 4)
    # An ordinary blit expects colours that are not premultiplied.
    opacity = np.maximum(pygame.surfarray.array_alpha(image), 1)[..., None] / 255
    pygame.surfarray.pixels3d(image)[:] = np.minimum(pygame.surfarray.array3d(image) / opacity, 255)
    return image
