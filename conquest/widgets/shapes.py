"""Smooth rounded boxes and small icons, in pixels."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from conquest.drawing.primitives import Colour

_FINE = 4
_UNDO = [
    [(0.38, 0.18), (0.16, 0.38), (0.38, 0.58)],
    [(0.16, 0.38)]
    + [(0.62 + 0.22 * math.sin(n * math.pi / 8), 0.6 - 0.22 * math.cos(n * math.pi / 8)) for n in range(9)]
    + [(0.4, 0.82)],
]
# Each icon is strokes on a unit square.
_ICONS = {
    "tick": [[(0.18, 0.54), (0.42, 0.76), (0.84, 0.26)]],
    "cross": [[(0.22, 0.22), (0.78, 0.78)], [(0.78, 0.22), (0.22, 0.78)]],
    "warning": [[(0.5, 0.16), (0.5, 0.6)], [(0.5, 0.82), (0.5, 0.84)]],
    "minus": [[(0.25, 0.5), (0.75, 0.5)]],
    "plus": [[(0.25, 0.5), (0.75, 0.5)], [(0.5, 0.25), (0.5, 0.75)]],
    "folder": [[(0.1, 0.2), (0.4, 0.2), (0.5, 0.34), (0.9, 0.34), (0.9, 0.8), (0.1, 0.8), (0.1, 0.2)]],
    "file": [[(0.24, 0.1), (0.58, 0.1), (0.78, 0.32), (0.78, 0.9), (0.24, 0.9), (0.24, 0.1)]],
    "outline": [[(0.14, 0.36), (0.52, 0.12), (0.88, 0.4), (0.72, 0.86), (0.26, 0.78), (0.14, 0.36)]],
    "play": [[(0.3, 0.18), (0.82, 0.5), (0.3, 0.82), (0.3, 0.18)]],
    "pause": [[(0.34, 0.2), (0.34, 0.8)], [(0.66, 0.2), (0.66, 0.8)]],
    "back": [[(0.62, 0.2), (0.32, 0.5), (0.62, 0.8)]],
    "forward": [[(0.38, 0.2), (0.68, 0.5), (0.38, 0.8)]],
    "first": [[(0.76, 0.2), (0.46, 0.5), (0.76, 0.8)], [(0.24, 0.2), (0.24, 0.8)]],
    "last": [[(0.24, 0.2), (0.54, 0.5), (0.24, 0.8)], [(0.76, 0.2), (0.76, 0.8)]],
    "undo": _UNDO,
    "redo": [[(1 - x, y) for x, y in stroke] for stroke in _UNDO],
}


def fill_rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int) -> None:
    """An opaque box. Only its corners are supersampled, so any size is cheap."""
    radius = min(radius, rect.width // 2, rect.height // 2)
    if radius < 1:
        pygame.draw.rect(surface, colour, rect)
        return
    pygame.draw.rect(surface, colour, rect.inflate(-2 * radius, 0))
    pygame.draw.rect(surface, colour, rect.inflate(0, -2 * radius))
    disc = _disc(radius, colour)
    for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(disc, (x, y), (from_x, from_y, radius, radius))


@lru_cache(maxsize=256)
def icon(name: str, pixels: int, colour: Colour) -> pygame.Surface:
    fine, side = _blank(pixels, colour), pixels * _FINE
    for stroke in _ICONS[name]:
        for start, end in pairwise(stroke):
            for step in range(33):
                at = pygame.Vector2(start).lerp(end, step / 32) * side
                pygame.draw.circle(fine, colour, at, side * 0.062)
    return pygame.transform.smoothscale(fine, (pixels, pixels))


@lru_cache(maxsize=256)
def _disc(radius: int, colour: Colour) -> pygame.Surface:
    fine = _blank(2 * radius, colour)
    pygame.draw.ellipse(fine, colour, fine.get_rect())
    return pygame.transform.smoothscale(fine, (2 * radius, 2 * radius))


def _blank(pixels: int, colour: Colour) -> pygame.Surface:
    """Clear, but of the ink's colour, so that shrinking it leaves no dark fringe."""
    fine = pygame.Surface((pixels * _FINE, pixels * _FINE), pygame.SRCALPHA)
    fine.fill((*colour[:3], 0))
    return fine
