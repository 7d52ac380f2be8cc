import random

import numpy as np
import pygame
import pytest
import shapely

from conquest.drawing.flatten import Paths
from conquest.drawing.primitives import Line, Stroke
from conquest.drawing.theme import WHITE, faded
from conquest.drawing.view import View
from conquest.rendering.screen import strokes
from conquest.rendering.screen.shapes import paint_shapes

VIEW = View((60, 40), (0, 0), 1)


def drawn(*shapes):
    surface = pygame.Surface(VIEW.size, depth=32)
    strokes.draw_strokes(surface, shapes)
    return pygame.surfarray.array_red(surface).astype(int)


@pytest.mark.parametrize("seed", range(20))
def test_each_pixel_is_lit_by_the_share_that_the_line_covers(seed):
    rng = random.Random(seed)
    ends, width = [(rng.uniform(-10, 70), rng.uniform(-10, 50)) for _ in "ab"], rng.uniform(1, 9)
    x, y = np.indices(VIEW.size)
    body = shapely.LineString(ends).buffer(width / 2, cap_style="flat")
    exact = shapely.area(shapely.intersection(shapely.box(x, y, x + 1, y + 1), body))
    error = abs(drawn(Paths(np.array([ends]), WHITE, width)) / 255 - exact)
    assert error.max() < 0.3 and (error > 0.08).sum() <= 8


def test_a_ring_has_square_corners_and_no_seams():
    ring = np.array([[(10, 10), (20.3, 10), (30, 10), (30, 30), (10, 30)]])
    expected = np.zeros(VIEW.size)
    expected[8:32, 8:32], expected[12:28, 12:28] = 100, 0
    assert abs(drawn(Paths(ring, faded(WHITE, 100), 4, closed=True)) - expected).max() <= 1


def test_much_at_once_is_drawn_as_it_is_bit_by_bit(monkeypatch):
    shapes = [Paths(np.array([[(0, 4.0 * n), (60, 4.3 * n)]]), faded(WHITE, 25 * n), 2) for n in range(9)]
    whole = drawn(*shapes)
    monkeypatch.setattr(strokes, "_AT_ONCE", 25)
    assert (drawn(*shapes) == whole).all() and whole.max() > 190


def test_nothing_is_drawn_outside_a_subsurface():
    surface = pygame.Surface((80, 60), depth=32)
    ends = np.array([[(-9, -9), (69, 49)], [(-9, 39.5), (69, 39.5)], [(0.5, -9), (0.5, 49)]])
    strokes.draw_strokes(surface.subsurface((10, 10), VIEW.size), [Paths(ends, WHITE, 3)])
    pixels = pygame.surfarray.array_red(surface)
    assert pixels.sum() == drawn(Paths(ends, WHITE, 3)).sum() == pixels[10:70, 10:50].sum()


@pytest.mark.parametrize("depth", [16, 24])
def test_a_screen_of_fewer_bits_shows_the_same_line(depth):
    surface = pygame.Surface(VIEW.size, depth=depth)
    paint_shapes(surface, [Line(((-20, -10), (20, 10)), Stroke(WHITE, 3))], VIEW)
    assert surface.get_at((30, 20)).r > 240 and surface.get_at((30, 5)).r == 0
