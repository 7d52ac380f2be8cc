import random

import numpy as np
import pytest
import shapely
from shapely import box

from conquest.geometry.shapes import outline
from conquest.geometry.visibility import Walls
from tests.random_tables import star

BOUNDS = (0, 0, 20, 20)


def assert_right(solids, eye, rng):
    area = Walls.of(solids, BOUNDS).seen_from(eye)
    assert area.is_valid
    points = np.array([(rng.uniform(0, 20), rng.uniform(0, 20)) for _ in range(150)])
    lines = shapely.linestrings([(eye, point) for point in points])
    hidden = shapely.length(shapely.intersection(lines, shapely.union_all(solids))) > 1e-7
    assert list(shapely.contains_xy(area, points)) == list(~hidden)


@pytest.mark.parametrize("seed", range(25))
def test_the_sweep_agrees_with_single_lines(seed):
    rng = random.Random(seed)
    solids = [outline(star(rng, 3), (rng.uniform(0, 20), rng.uniform(0, 20))) for _ in range(8)]
    assert_right(solids, (rng.uniform(0, 20), rng.uniform(0, 20)), rng)


@pytest.mark.parametrize("seed", range(40))
def test_degenerate_views_on_a_grid(seed):
    """Boxes on whole inches touch at edges and corners, and the eye is on outlines and in line with them."""
    rng = random.Random(seed)
    cells = [(rng.randrange(2, 17, 2), rng.randrange(2, 17, 2)) for _ in range(14)]
    x, y = cells[0]
    eye = rng.choice(
        [(x, y), (x + 1, y), (x + 2, y + 2), (x, y + 1), (x - 1, y), (x - 1, y - 1), (x + 1, y + 1)]
    )
    assert_right([box(x, y, x + 2, y + 2) for x, y in cells], eye, rng)


def test_an_empty_box_is_seen_whole():
    assert Walls.of([], BOUNDS).seen_from((3, 4)).area == pytest.approx(400)


def test_an_outline_lights_a_whole_wedge_through_a_slit():
    walls = Walls.of([box(0.5, 10, 9.9, 10.01), box(10.1, 10, 19.5, 10.01)], BOUNDS)
    area = shapely.union_all(walls.seen_from_any_point(box(6, 1, 14, 2)))
    assert area.covers(box(8, 15, 12, 19))
    assert not area.intersects(shapely.MultiPoint([(7, 15), (13, 15)]))


@pytest.mark.parametrize("eye", [(1, 1), (20, 17.01), (20, 20), (10, 30), (39, 21)])
@pytest.mark.parametrize("courtyard", [False, True])
def test_silhouettes_hide_the_same_ground_with_fewer_walls(eye, courtyard):
    yard = shapely.Point(10, 30).buffer(5) - shapely.Point(10, 30).buffer(4.5 * courtyard)
    solids = [shapely.Point(20, 20).buffer(2.9), yard, box(28, 5, 34, 9) | box(28, 5, 30, 14)]
    walls = Walls.of(solids, (0, 0, 40, 40))
    few = walls.silhouettes(np.array([eye, (2, 3)]))
    for each in (eye, (2, 3)):
        assert ((few.seen_from(each) ^ walls.seen_from(each)) - shapely.union_all(solids)).area < 1e-6
    assert courtyard or len(few.at) < len(walls.at) - 40


def test_several_eyes_at_once_see_what_each_sees_alone():
    walls = Walls.of([shapely.Point(20, 20).buffer(3), box(28, 5, 34, 9)], (0, 0, 40, 40))
    eyes = np.array([(1, 1), (20, 20), (28, 7), (34, 9), (39, 21)], dtype=float)
    for eye, seen in zip(eyes, walls.seen_from_each(eyes), strict=True):
        assert (seen ^ walls.seen_from(eye)).area < 1e-9
