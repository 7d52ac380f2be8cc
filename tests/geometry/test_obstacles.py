"""The quick answers against the plain ones."""

import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shapely

from conquest.geometry.obstacles import Obstacle, farthest_from, meetings, segments

SOLIDS = [
    Obstacle(area, 0.02)
    for area in (
        shapely.Point(10, 10).buffer(3, quad_segs=40),
        shapely.box(18, 4, 26, 12) - shapely.box(20, 6, 24, 10),
        shapely.box(2, 20, 5, 23) | shapely.box(12, 20, 15, 23),
    )
]


def some_lines(seed):
    return np.random.default_rng(seed).uniform(0, 28, (2, 60, 2))


@pytest.mark.parametrize("solid", SOLIDS)
def test_a_line_enters_where_its_first_stretch_begins(solid):
    starts, ends = some_lines(1).tolist()
    for start, end in [*zip(starts, ends, strict=True), ((10, 10), (0, 0)), ((0, 0), (0, 0))]:
        expected = min((near for near, _ in solid.stretches(start, end)), default=math.inf)
        assert solid.entry(start, end) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(10))
def test_the_farthest_line_is_found_without_measuring_them_all(seed):
    lines = segments(*some_lines(seed))
    gaps = np.min([shapely.distance(solid.area, lines) for solid in SOLIDS], axis=0)
    assert farthest_from(SOLIDS, lines) == (lines[gaps.argmax()], pytest.approx(gaps.max()))


def test_threads_that_share_an_obstacle_never_share_its_index(monkeypatch):
    solid, lines = SOLIDS[0], segments(np.array([[0.0, 10], [0, 20]]), np.array([[20.0, 10], [20, 20]]))
    asked, dwithin = [], shapely.dwithin
    monkeypatch.setattr(shapely, "dwithin", lambda area, *rest: asked.append(area) or dwithin(area, *rest))
    with ThreadPoolExecutor(1) as job:
        answers = solid.meets(lines), job.submit(solid.meets, lines).result(), solid.meets(lines)
    assert [each.tolist() for each in answers] == [[True, False]] * 3
    assert asked[0] is asked[2] is not asked[1] and not shapely.is_prepared(solid.area)


@pytest.mark.parametrize("seed", range(5))
def test_many_lines_at_once_meet_what_each_would(seed):
    random = np.random.default_rng(seed)
    blobs = [shapely.MultiPoint(random.uniform(0, 6, (5, 2)) + random.uniform(0, 20, 2)) for _ in range(4)]
    areas = [*(blob.convex_hull for blob in blobs[:2]), blobs[2].buffer(0.5), shapely.Polygon()]
    areas.append(blobs[3].convex_hull.boundary.buffer(0.3))
    obstacles, ends = [Obstacle(area, 0.4) for area in areas], random.uniform(0, 26, (300, 2, 2))
    ends[:20, 1] = ends[:20, 0]
    lines = shapely.linestrings(ends)
    expected = [shapely.distance(area, lines) <= 0.4 for area in areas]
    assert (meetings(obstacles, ends) == expected).all() and np.any(expected)
