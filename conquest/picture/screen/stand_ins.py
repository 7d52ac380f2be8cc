"""Things as plain shapes: for a crowd too large to draw properly, and for those whose turn has not come."""

from collections.abc import Sequence

import numpy as np
import pygame
import shapely

from conquest.model import Battlefield, Piece, Regiment
from conquest.picture.scene import Figure
from conquest.picture.theme import BLACK, HALO, SIDES, TEXT
from conquest.picture.things.art import colour_of
from conquest.picture.view import View


def draw_stand_ins(
    surface: pygame.Surface, table: Battlefield, figures: Sequence[Figure], view: View
) -> None:
    rings = shapely.get_exterior_ring(np.array([figure.outline for figure in figures], dtype=object))
    # Far beyond the view, pygame's whole numbers overflow.
    points = view.to_pixels(shapely.get_coordinates(rings)).clip(-30_000, 30_000).tolist()
    ends = np.cumsum(shapely.get_num_coordinates(rings)).tolist()
    for figure, first, last in zip(figures, [0, *ends], ends, strict=False):
        (kind, id_), ring = figure.key, points[first:last]
        thing = table.things.get(id_)
        if len(ring) < 3:
            continue
        if kind == "piece" and isinstance(thing, Piece):
            pygame.draw.polygon(surface, colour_of(thing), ring)
        elif kind == "regiment" and isinstance(thing, Regiment):
            pygame.draw.polygon(surface, SIDES[thing.side], ring)
            if view.zoom > 4:
                pygame.draw.lines(surface, BLACK, False, ring)
        else:
            pygame.draw.lines(surface, HALO if kind == "halo" else TEXT, False, ring)
