"""Outlines that zigzag take their own ways through buffering and measuring, and must come out the same."""

import numpy as np
import pytest
import shapely

from conquest.cancelling import Cancelled, cancelled_after
from conquest.geometry.clearance import buffered, is_jagged
from conquest.geometry.obstacles import Obstacle, segments


def saw(teeth=400):
    radii = np.random.default_rng(1).uniform(4.5, 5.5, teeth)
    points = radii * np.exp(2j * np.pi * np.arange(teeth) / teeth)
    return shapely.Polygon(np.column_stack([points.real, points.imag]))


def test_only_a_long_zigzag_is_jagged():
    assert is_jagged(saw())
    assert not is_jagged(saw(100))
    assert not is_jagged(shapely.Point(0, 0).buffer(5, quad_segs=500))


@pytest.mark.parametrize("by", [1, 0.02, -0.021, -0.25])
def test_a_buffer_holds_the_points_within_its_distance(by):
    area, dice = saw(), np.random.default_rng(2)
    spots = dice.uniform(4, 7, 3000) * np.exp(1j * dice.uniform(0, 7, 3000))
    points = shapely.points(spots.real, spots.imag)
    outside = shapely.distance(area.exterior, points) * np.where(area.contains(points), -1, 1)
    plain = abs(outside - by) > 0.01 * abs(by)
    assert (buffered(area, by).contains(points) == (outside < by))[plain].all()


@pytest.mark.parametrize("reach", [0.02, 0.5])
def test_a_line_meets_it_when_it_comes_within_reach(reach):
    lines = segments(*np.random.default_rng(3).uniform(-9, 9, (2, 1500, 2)))
    assert (Obstacle(saw(), reach).meets(lines) == (saw().distance(lines) <= reach)).all()


def test_cancelled_work_stops():
    with cancelled_after(-1), pytest.raises(Cancelled):
        buffered(saw(), 1)
