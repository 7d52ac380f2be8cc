from dataclasses import replace

import numpy as np
import pytest
import shapely
from PIL import Image

from benchmarks.rendering import Camera, clicked, mat, photograph
from conquest import files
from conquest.model import BadInput
from conquest.model.notes import Edge, EdgeClick
from conquest.positions.photo.accuracy import by_edges, height_error, place_error, two_click_error
from conquest.positions.photo.edges import seen_from
from conquest.positions.photo.mapping import Mapping, mapping_of, samples
from conquest.positions.photo.points import by_points
from conquest.positions.photo.reading import Snapshot, read_photo
from conquest.positions.photo.straightening import lay
from conquest.positions.taping import taped
from conquest.setup.sheet.setting_out import landmarks
from tests.tables import piece, regiment, table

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
        error = two_click_error([laid], field, fit, (left, right), 0.05) - height_error(
            [laid], field, fit.thing
        )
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


@pytest.mark.parametrize(
    ("hill", "height"), [((), 0.2), ((piece("hill", (20, 18), (9, 7), 1, "elevated"),), 1.2)]
)
def test_the_height_of_a_tray_and_of_a_hill_is_within_the_error(hill, height):
    camera, field = Camera((18, 12), 45, 45), table(*hill)
    laid = lay(Snapshot(Image.new("RGB", camera.size), camera.size), clicked("", camera, TABLE), TABLE)
    true = regiment("pikes", (20, 19), 10, stands=2, files=2)
    left, right = map(tuple, laid.mapping.to_table(camera.pixels(landmarks(field, true), height)))
    fit = taped(field, true, left, right)
    off = np.linalg.norm(np.subtract(field.formation(fit.thing).box, field.formation(true).box), axis=1).max()
    assert height < off < two_click_error([laid], field, fit, (left, right), 0) < off + 1


ALONG_EDGES = {"left": [(0, 20), (0, 42)], "far": [(12, 48), (60, 48)], "right": [(72, 44), (72, 22)]}


@pytest.mark.parametrize("stood", ["near", "far"])
@pytest.mark.parametrize("seed", range(6))
def test_six_clicks_along_three_edges_place_a_standing_player_s_photo_within_its_error(seed, stood, tmp_path):
    random = np.random.default_rng(seed)
    camera = Camera((36, 24), 75, random.uniform(35, 57), random.uniform(-8, 8), size=(4000, 3000))
    clicks = [
        EdgeClick(Edge(edge), tuple((camera.pixels([point])[0] + misses(random, 1)[0]).tolist()))
        for edge, points in ALONG_EDGES.items()
        for point in points
    ]
    focal = 1.25 * random.uniform(0.98, 1.02) if stood == "near" else None
    photo = by_edges("", camera.size, focal, seen_from(Edge(stood), clicks), (72, 48), 0)
    files.save(replace(table(), photo=replace(photo, path=str(tmp_path / "a.jpg"))), tmp_path / "t.yaml")
    photo = files.load(tmp_path / "t.yaml").photo
    laid = lay(Snapshot(Image.new("RGB", (40, 30)), camera.size), photo, (72, 48))
    at = samples(laid.part)
    true = camera.points(laid.mapping.to_photo(at))
    off = np.linalg.norm((true if stood == "near" else (72, 48) - true) - at, axis=1)
    assert (off < place_error(laid, at)).all() and np.median(off) < (0.4 if focal else 0.9)


def test_clicks_that_cannot_be_on_those_edges_are_refused():
    camera = Camera((36, 24), 75, 45, size=(4000, 3000))
    clicks = [
        EdgeClick(Edge(edge), tuple(camera.pixels([point])[0]))
        for edge, points in ALONG_EDGES.items()
        for point in points
    ]
    with pytest.raises(BadInput, match="at least 6 points"):
        by_edges("", camera.size, None, clicks[:4] * 2, (72, 48), 0)
    with pytest.raises(BadInput, match="No view"):
        by_edges("", camera.size, None, [*clicks, EdgeClick(Edge.FAR, (2000, 2000))], (72, 48), 0)


def test_the_focal_length_is_read_from_the_file(tmp_path):
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0xA405] = 52
    Image.new("RGB", (40, 30)).save(tmp_path / "a.jpg", exif=exif)
    assert read_photo(tmp_path / "a.jpg").focal == pytest.approx(2.4, abs=0.01)


def test_the_middle_of_a_photo_shows_where_its_camera_was():
    camera = Camera((18, 12), 45, 45)
    whole = mapping_of(clicked("", camera, TABLE), camera.size)
    quarter = np.divide(camera.size, 4)
    middle = Mapping.through(POINTS, camera.pixels(POINTS) - quarter, tuple(2 * quarter))
    assert middle.lean(POINTS) == pytest.approx(whole.lean(POINTS), abs=0.03)
