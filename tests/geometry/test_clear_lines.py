import math
import random
from itertools import product

import numpy as np
import pytest
import shapely
from shapely import affinity, box

from conquest.geometry.clear_lines import between, from_points
from conquest.geometry.obstacles import Obstacle
from conquest.geometry.shapes import Rectangle, outline
from tests.random_tables import HALF_LINE, along, any_shape, misses

MM = 1 / 25.4


def obstacles(*areas):
    return [Obstacle(area, HALF_LINE) for area in areas]


def scene(rng):
    def anywhere(radius, near, far):
        shape = any_shape(rng, radius)
        shape = Rectangle(*shape) if isinstance(shape, tuple) else shape
        return outline(shape, (rng.uniform(-4, 4), rng.uniform(near, far)), rng.uniform(0, 360))

    return anywhere(4, 0, 2), anywhere(4, 10, 16), [anywhere(2.5, 2, 13) for _ in range(rng.randint(2, 6))]


def sampled_shortest(starts, ends, solids):
    lines = shapely.linestrings(np.array(list(product(starts, ends))))
    return shapely.length(lines[misses(lines, solids, spare=0.001)]).min(initial=math.inf)


def checked_length(start, end, source, goal, solids):
    line = shapely.LineString([start, end])
    assert source.distance(shapely.Point(start)) < 1e-6 and goal.distance(shapely.Point(end)) < 1e-6
    assert all(line.distance(solid) > HALF_LINE for solid in solids)
    return line.length


@pytest.mark.parametrize("seed", range(60))
def test_no_sampled_line_between_outlines_beats_the_search(seed):
    source, goal, solids = scene(random.Random(seed))
    found = between(source, goal, obstacles(*solids))
    length = math.inf if found is None else checked_length(*found, source, goal, solids)
    starts, ends = (points[:: len(points) // 50 + 1] for points in (along(source, 0.3), along(goal, 0.3)))
    assert length <= sampled_shortest(starts, ends, solids) + 1e-6


@pytest.mark.parametrize("seed", range(60))
def test_no_sampled_line_from_a_point_beats_the_search(seed):
    source, goal, solids = scene(random.Random(seed))
    points = along(source, 1.0)[:4]
    for point, end in zip(points, from_points(points, goal, obstacles(*solids)), strict=True):
        length = math.inf if np.isnan(end).any() else checked_length(point, end, source, goal, solids)
        assert length <= sampled_shortest([point], along(goal, 0.1), solids) + 1e-6


@pytest.mark.parametrize("turn", [0, 17.3, 90, 211])
@pytest.mark.parametrize(("gap", "passes"), [(0, False), (0.9 * MM, False), (MM, True), (0.05, True)])
def test_a_long_slit_passes_a_line_only_if_it_is_a_millimetre_wide(turn, gap, passes):
    areas = box(-3, 0, 3, 2), box(-3, 20, 3, 22), box(-30, 5, 1.234, 15), box(1.234 + gap, 5, 30, 15)
    source, goal, *walls = (affinity.rotate(area, turn, (0, 0)) for area in areas)
    assert (between(source, goal, obstacles(*walls)) is not None) == passes


@pytest.mark.parametrize(("offset", "passes"), [(1.1, True), (2.5, False)])
def test_two_slits_must_line_up_with_both_outlines(offset, passes):
    walls = (
        box(-30, 8, 0, 8.01),
        box(0.05, 8, 30, 8.01),
        box(-30, 12, offset, 12.01),
        box(offset + 0.05, 12, 30, 12.01),
    )
    assert (between(box(-3, 0, 3, 2), box(-4, 20, 4, 22), obstacles(*walls)) is not None) == passes


def test_a_line_caught_on_one_corner_turns_until_it_is_shortest():
    """The ladder round a corner: both ends slide, and neither rests on a vertex."""
    source, goal = box(0.5, -1, 30, 0), box(-1, 0.5, 0, 30)
    start, end = between(source, goal, [Obstacle(box(-5, -5, 2, 5), 1e-4)])
    nearly = min(2.0006 / math.cos(a) + 5.0006 / math.sin(a) for a in np.linspace(0.1, 1.5, 5000))
    assert math.dist(start, end) == pytest.approx(nearly, abs=0.002)


def test_a_line_reaches_into_a_bay():
    bay = box(0, 10, 10, 16).difference(box(3, 9, 7, 14))
    walls = obstacles(box(-20, 8, 4.9, 9), box(5.1, 8, 30, 9))
    assert from_points(np.array([(5.0, 0.0)]), bay, walls)[0] == pytest.approx((5, 14))


def test_areas_that_overlap_are_joined_by_a_line_of_no_length():
    start, end = between(box(0, 0, 4, 4), box(3, 0, 7, 4), obstacles(box(2, -1, 5, 3)))
    assert tuple(start) == tuple(end) and start[1] > 3


@pytest.mark.parametrize(("gap", "passes"), [(0.9 * MM, False), (MM, True)])
def test_a_finely_traced_outline_hides_no_gap(gap, passes):
    def disc(x, y, radius):
        return shapely.Point(x, y).buffer(radius, quad_segs=500)

    posts = obstacles(disc(-3 - gap / 2, 10, 3), disc(3 + gap / 2, 10, 3))
    assert (between(disc(0.5, 0, 1), disc(0.5, 20, 1), posts) is not None) == passes
