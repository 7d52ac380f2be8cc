from dataclasses import replace
from itertools import permutations

import numpy as np
import pygame
import pytest
import shapely
from PIL import Image

from conquest.drawing.raster import Underlay
from conquest.drawing.theme import GRASS
from conquest.drawing.view import View
from conquest.model import BadInput, Battlefield, Photo
from conquest.positions.photo.mapping import check_corners
from conquest.positions.photo.reading import Snapshot, read_photo
from conquest.positions.photo.straightening import lay, straighten
from conquest.rendering.screen.canvas import Canvas
from tests.photos import TABLE_CORNERS, Camera

SPOTS = ((3, 3), (69, 4), (36.4, 24.7), (5, 45), (68.2, 44.1))
PATCHES = [(shapely.Point(spot).buffer(0.7).exterior.coords, "white") for spot in SPOTS]


def straightened(snapshot, photo, table):
    return straighten(snapshot, lay(snapshot, photo, table))


def shown(raster, view, opacity=1):
    surface = pygame.Surface(view.size)
    underlay = Underlay(shapely.Polygon(), under=True, raster=raster, opacity=opacity)
    Canvas().draw(surface, Battlefield(), view, "en", [underlay], grid=False)
    return pygame.surfarray.array3d(surface).astype(int)


def found(raster, near, flipped):
    """The middle of the white spot that the window shows near that point."""
    view = View((160, 160), (near[0] + 0.4, near[1] - 0.3), 30, flipped=flipped)
    white = np.argwhere(shown(raster, view).min(axis=2) > 180)
    assert len(white) > 800
    return view.to_table(tuple(white.mean(axis=0) + 0.5))


@pytest.mark.parametrize(
    ("eye", "at", "size"),
    [
        ((30, -28, 58), (0, 0), (72, 48)),
        ((115, 40, 75), (0, 0), (72, 48)),
        ((40, 85, 70), (24, 12), (24, 18)),
    ],
)
def test_a_table_seen_in_perspective_is_recovered_within_a_tenth_of_an_inch(tmp_path, eye, at, size):
    camera = Camera(eye)
    camera.photograph(*PATCHES).save(tmp_path / "table.jpg", quality=85)
    corners = [camera.pixel(point) for point in np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size + at]
    raster = straightened(read_photo(tmp_path / "table.jpg"), Photo("", tuple(corners), size, at), (72, 48))
    for spot in SPOTS:
        for flipped in (False, True):
            assert np.hypot(*np.subtract(found(raster, spot, flipped), spot)) < 0.1


def test_corners_count_in_full_pixels_though_the_image_was_reduced_and_opacity_fades_it():
    camera = Camera()
    snapshot = Snapshot(camera.photograph(*PATCHES).reduce(2), camera.size)
    raster = straightened(snapshot, Photo("", tuple(map(camera.pixel, TABLE_CORNERS)), (72, 48)), (72, 48))
    assert found(raster, SPOTS[2], False) == pytest.approx(SPOTS[2], abs=0.1)
    view = View((100, 100), SPOTS[2], 20)
    reds = [shown(raster, view, opacity)[50, 50, 0] for opacity in (0, 0.5, 1)]
    assert reds == pytest.approx([GRASS[0], (GRASS[0] + 255) / 2, 255], abs=8)
    assert shown(raster, replace(view, centre=(-900, 0))).max() < 40


def test_the_sky_is_not_laid_on_the_ground_behind_the_camera():
    camera = Camera((30, 14, 4), (50, 34, 3), size=(400, 300), focal=0.6)
    corners = tuple(map(camera.pixel, ((44, 28), (52, 28), (52, 36), (44, 36))))
    snapshot = Snapshot(Image.new("RGB", camera.size, "white"), camera.size)
    raster = straightened(snapshot, Photo("", corners, (8, 8), (44, 28)), (72, 48))
    pixels = shown(raster, view := View((720, 480), (36, 24), 10))
    assert pixels[480, 160].min() > 240
    white = np.array([view.to_table(pixel) for pixel in np.argwhere(pixels.min(axis=2) > 240)[::20]])
    assert ((white - (30, 14)) @ (1, 1)).min() > 0


def cause(corners):
    try:
        check_corners(corners)
    except BadInput as error:
        return error.messages[0].key.removeprefix("photo.error.")
    return None


def test_only_corners_that_go_round_in_order_are_taken():
    causes = [cause(order) for order in permutations([(100, 900), (900, 880), (700, 200), (250, 220)])]
    assert causes[0] is None
    assert [causes.count(each) for each in (None, "mirrored", "crossed")] == [4, 4, 16]
    assert cause([(0, 900), (900, 900), (300, 700), (0, 0)]) == "dented"
    assert cause([(0, 900), (450, 901), (900, 900), (0, 0)]) == "in_line"
    assert cause([(0, 900), (0, 900), (900, 0), (0, 0)]) == cause([(5, 5)] * 4) == "in_line"


def test_a_photo_that_misses_the_table_is_refused():
    snapshot = Snapshot(Image.new("RGB", (100, 100)), (100, 100))
    with pytest.raises(BadInput, match="No part of the photo"):
        straightened(
            snapshot, Photo("", ((0, 100), (100, 100), (100, 0), (0, 0)), (10, 10), (80, 0)), (72, 48)
        )
