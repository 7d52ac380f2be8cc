from dataclasses import replace

import pygame
import pytest
import shapely
from shapely import affinity

from conquest.drawing.art import pattern_of
from conquest.drawing.things import piece_picture
from conquest.files import load_presets
from conquest.geometry.plane import turned
from conquest.geometry.shapes import Circle, Ellipse, Polygon, Rectangle
from conquest.model import Pattern, RegimentType, Side
from conquest.rendering.screen.thumbnails import stand_thumbnail, thumbnail
from tests.tables import piece, tower

SHAPES = [
    Ellipse(10, 6),
    Circle(0.001),
    Rectangle(2000, 0.001),
    Rectangle(2000, 2000),
    Polygon(((0, 0), (9, 0), (9, 8), (8, 8), (8, 1), (1, 1), (1, 8), (0, 8))),
    Polygon(tuple(turned((0, 1 + 9 * (n % 2)), (0, 0), n) for n in range(360))),
    Polygon(((50, 50), (90, 50.1), (50, 50.3))),
]


@pytest.mark.parametrize("pattern", Pattern)
@pytest.mark.parametrize("shape", SHAPES)
def test_art_covers_the_outline_and_no_more(pattern, shape):
    drawn = piece("p", (30, 20), shape, pattern=pattern, facing=33)
    layers = [area.geometry for area in piece_picture(drawn)]
    assert layers[0].equals_exact(drawn.outline, 1e-9)
    points = shapely.points(shapely.get_coordinates(layers))
    assert shapely.distance(points, drawn.outline).max() < 1e-6
    assert len(points) < 40_000


def test_art_moves_and_turns_with_its_piece():
    wood = piece("wood", (0, 0), Ellipse(10, 6), pattern=Pattern.TREES)
    moved = replace(wood, id="other", at=(7, 3), facing=40)
    for first, second in zip(piece_picture(wood), piece_picture(moved), strict=True):
        carried = affinity.translate(affinity.rotate(first.geometry, -40, (0, 0)), 7, 3)
        assert carried.equals_exact(second.geometry, 1e-9)


@pytest.mark.parametrize(
    ("drawn", "pattern"),
    [
        (piece("p", (0, 0), (4, 4), 4, "traversable hindering cover"), Pattern.TREES),
        (piece("p", (0, 0), (4, 4), 2, "elevated obstructing"), Pattern.CONTOURS),
        (piece("p", (0, 0), (4, 4), 0, "water"), Pattern.RIPPLES),
        (piece("p", (0, 0), (4, 4), 0, "water", pattern=Pattern.ROCK), Pattern.ROCK),
        (piece("p", (0, 0), (4, 4)), Pattern.PLAIN),
        (tower(), Pattern.TURRET),
        (tower(shape=(5, 5)), Pattern.ROOF),
    ],
)
def test_keywords_suggest_a_pattern(drawn, pattern):
    assert pattern_of(drawn) is pattern


def test_every_thumbnail_is_its_own():
    images = [thumbnail(preset, 32) for preset in load_presets().pieces.values()]
    images += [stand_thumbnail(kind, side, 32) for kind in RegimentType for side in Side]
    assert {image.size for image in images} == {(32, 32)}
    assert len({pygame.image.tobytes(image, "RGBA") for image in images}) == len(images) > 20
