import random

import numpy as np
import pytest
import shapely

from conquest.geometry.clearance import ERROR, farthest_points, grown, thickness
from conquest.geometry.plane import all_to_table, to_table
from conquest.geometry.shapes import Ellipse, outline


def star(rng):
    return shapely.Polygon([to_table((0, rng.uniform(1.2, 6)), (100, 100), 45 * n) for n in range(8)])


@pytest.mark.parametrize("by", [0.02, 1, 7.7])
def test_a_grown_outline_is_true_all_round_and_has_no_hairline_holes(by):
    rng = random.Random(1)
    dented = shapely.Polygon([(0, 0), (20, 0), (20, 5), (10, 4.95), (0, 5)])
    for polygon in [dented, outline(Ellipse(6, 4)), *(star(rng) for _ in range(40))]:
        rim = grown(polygon, by).boundary
        assert rim.distance(polygon) >= by - ERROR
        assert shapely.distance(shapely.points(shapely.get_coordinates(rim)), polygon).max() <= by + 1e-9


@pytest.mark.parametrize("seed", range(12))
def test_no_point_of_a_grid_is_farther_than_the_farthest_point(seed):
    rng = random.Random(seed)
    polygon, at, facing = star(rng), to_table((0, 3), (100, 100), rng.uniform(0, 360)), rng.uniform(0, 360)
    quad = all_to_table([(0, 0), (3, 0), (3, 3), (0, 3)], at, facing)
    grid = all_to_table(np.stack(np.meshgrid(*[np.linspace(0, 3, 40)] * 2), -1), at, facing)
    (distance,), (point,) = farthest_points(quad[None], polygon)
    assert -ERROR <= distance - shapely.distance(shapely.points(grid), polygon).max() <= 0.06
    assert polygon.distance(shapely.Point(point)) == pytest.approx(distance)


def test_thickness_is_the_depth_of_a_flat_overlap_or_of_a_corner():
    assert thickness(shapely.box(0, 0, 5, 0.3)) == pytest.approx(0.3)
    assert thickness(shapely.Polygon([(-0.4, 0), (0.4, 0), (0, 0.4)])) == pytest.approx(0.4)
