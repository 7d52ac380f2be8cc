from dataclasses import replace

import numpy as np
import pytest
import shapely
from PIL import Image

from benchmarks.rendering import Camera, clicked, mat, photograph
from conquest.model import BadInput
from conquest.positions.photo.accuracy import place_error, two_click_error
from conquest.positions.photo.mapping import mapping_of, samples
from conquest.positions.photo.points import by_points
from conquest.positions.photo.reading import Snapshot
from conquest.positions.photo.straightening import lay
from conquest.positions.taping import taped
from conquest.setup.sheet.setting_out import landmarks
from tests.tables import regiment, table

TABLE = (36, 24)
ABOVE = Camera((18, 11), 38, 25)
CLOSE = Camera((18, 12), 18, 35, 200, (0.015, 0))
POINTS = np.array([(12.0, 8), (23, 9), (24, 17), (13, 16)])


def misses(random, most):
    angles = random.uniform(0, 7, 4)
    return most * np.column_stack([np.cos(angles), np.sin(angles)])


def laid_under(camera, image, seed):
    photo = clicked("", camera, TABLE, misses(np.random.default_rng(seed), 0.95))
    return lay(Snapshot(image, camera.size), photo, TABLE)


@pytest.mark.parametrize(("bend", "edges"), [(-0.05, True), (0, True), (0.06, True), (0.018, False)])
def test_the_whole_table_is_within_its_error_and_its_edges_show_the_lens(bend, edges):
    camera = replace(ABOVE, bend=(bend, 0))
    image = photograph(mat(1, TABLE), camera, 1, regiments=4) if edges else Image.new("RGB", camera.size)
    for seed in range(3):
        laid = laid_under(camera, image, seed)
        points = samples(laid.part)
        off = np.linalg.norm(camera.points(laid.mapping.to_photo(points)) - points, axis=1)
        assert laid.lens_known == edges
        assert (off < place_error(laid, points)).all()
        assert off.max() < (0.06 if edges else 0.15)


def test_corners_that_slipped_are_within_the_error_only_if_the_photo_says_so():
    photo = clicked("", ABOVE, TABLE, [(3.5, 3.5)] * 4)
    snapshot = Snapshot(photograph(mat(1, TABLE), ABOVE, 1, regiments=0), ABOVE.size)
    plain, slipped = (lay(snapshot, replace(photo, slip=slip), TABLE) for slip in (None, 4))
    points = samples(plain.part)
    off = np.linalg.norm(ABOVE.points(plain.mapping.to_photo(points)) - points, axis=1)
    assert (off < place_error(slipped, points)).all() and (off > place_error(plain, points)).any()


def test_the_pattern_of_a_mat_is_not_taken_for_an_edge():
    image = photograph(mat(1, (60, 48)), replace(ABOVE, aim=(30, 24)), 1)
    assert not any(laid_under(ABOVE, image, seed).lens_known for seed in range(3))


def test_every_corner_of_a_deep_regiment_is_within_the_error_of_its_two_clicks():
    laid, random = laid_under(ABOVE, Image.new("RGB", ABOVE.size), 0), np.random.default_rng(0)
    laid, field, worst = replace(laid, lens_known=True), table(), 0
    for _ in range(100):
        true = regiment("pikes", tuple(random.uniform(9, 15, 2)), random.uniform(0, 360), stands=8, files=2)
        pixels = ABOVE.pixels(landmarks(field, true)) + misses(random, 1)[:2]
        left, right = map(tuple, laid.mapping.to_table(pixels) + misses(random, 0.05)[:2])
        fit = taped(field, true, left, right)
        off = np.linalg.norm(np.subtract(field.formation(fit.thing).box, field.formation(true).box), axis=1)
        error = two_click_error([laid], field.outline(fit.thing), (left, right), fit.known, 0.05)
        worst = max(worst, off.max() / error)
    assert 0.5 < worst < 1


@pytest.mark.parametrize("seed", range(5))
def test_four_known_points_in_any_order_place_a_close_up_within_its_error(seed):
    random = np.random.default_rng(seed)
    points = random.permutation(POINTS)
    pixels = CLOSE.pixels(points) + misses(random, 1)
    photo = by_points("", CLOSE.size, pixels, points + misses(random, 0.1), [0.1] * 4, TABLE)
    part = shapely.Polygon(photo.part)
    at = samples(part)
    off = np.linalg.norm(CLOSE.points(mapping_of(photo, CLOSE.size).to_photo(at)) - at, axis=1)
    assert off.max() < photo.error < 0.5
    assert part.contains(shapely.Polygon(POINTS).buffer(-0.5))


@pytest.mark.parametrize(
    ("shown", "said", "cause"),
    [
        (POINTS, POINTS[[1, 0, 2, 3]], "do not lie the same way"),
        (POINTS, POINTS[::-1], "do not lie the same way"),
        (POINTS, POINTS[[0, 0, 2, 3]], "too close together"),
        (line := np.array([(12, 8), (18, 8.1), (24, 8), (18, 16)]), line, "nearly in a line"),
    ],
)
def test_points_that_cannot_fix_it_are_refused(shown, said, cause):
    with pytest.raises(BadInput, match=cause):
        by_points("", CLOSE.size, CLOSE.pixels(shown), said, [0.1] * 4, TABLE)


@pytest.mark.parametrize("seed", range(5))
def test_four_points_found_on_the_whole_photo_take_on_its_error_once(seed):
    random = np.random.default_rng(seed)
    photo = replace(clicked("", ABOVE, TABLE, misses(random, 5)), slip=4)
    under = lay(Snapshot(Image.new("RGB", ABOVE.size), ABOVE.size), photo, TABLE)
    found = under.mapping.to_table(ABOVE.pixels(POINTS)) + misses(random, 0.05)
    asked = "", CLOSE.size, CLOSE.pixels(POINTS) + misses(random, 1), found
    photo = by_points(*asked, [0.05] * 4, TABLE, under=under)
    at = samples(shapely.Polygon(photo.part))
    off = np.linalg.norm(CLOSE.points(mapping_of(photo, CLOSE.size).to_photo(at)) - at, axis=1)
    assert off.max() < photo.error < by_points(*asked, 0.05 + place_error(under, found), TABLE).error
