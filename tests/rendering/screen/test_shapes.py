from itertools import combinations

import numpy as np
import pygame
import pytest
import shapely

from conquest.drawing.primitives import Area, Label, Line, Mark, Stroke
from conquest.drawing.theme import PLATE, WHITE
from conquest.drawing.view import View
from conquest.rendering.label_boxes import pixel_boxes
from conquest.rendering.labels import placed_labels
from conquest.rendering.screen.shapes import paint

VIEW = View((200, 200), (10, 10), 10)
HALF = (255, 255, 255, 128)


def painted(*picture, view=VIEW):
    """Brightness by [x, y] pixel, on black."""
    surface = pygame.Surface(view.size)
    paint(surface, picture, view, "en")
    return pygame.surfarray.array_red(surface).astype(int)


def test_a_translucent_area_blends_and_its_hole_stays_open():
    ring = shapely.box(2, 2, 18, 18) - shapely.box(6, 6, 14, 14)
    light = painted(Area(shapely.MultiPolygon([shapely.box(9, 9, 11, 11), ring]), HALF))
    assert [light[x, 100] for x in (10, 40, 75, 100)] == pytest.approx([0, 128, 0, 128], abs=2)


def test_translucent_areas_add_up_where_they_overlap():
    light = painted(Area(shapely.box(0, 0, 12, 20), HALF), Area(shapely.box(8, 0, 20, 20), HALF))
    assert [light[x, 100] for x in (40, 100, 160)] == pytest.approx([128, 192, 128], abs=2)


def test_what_comes_later_lies_on_top():
    black = Stroke((0, 0, 0, 255), 5)
    light = painted(
        Area(shapely.box(0, 0, 20, 20), HALF),
        Line(((0, 10), (20, 10)), black),
        Line(((0, 0), (20, 20)), black),
        Mark((15, 5), "dot", (0, 0, 0, 255)),
    )
    assert [light[30, 100], light[50, 149], light[150, 150], light[100, 30]] == pytest.approx(
        [0, 0, 0, 128], abs=2
    )


@pytest.mark.parametrize("width", [1, 1.5, 2, 2.5, 4, 9])
def test_a_line_is_smooth_and_as_wide_as_asked(width):
    column = painted(Line(((0, 8), (20, 11.3)), Stroke(WHITE, width)))[50:150]
    assert column.sum(axis=1).mean() / 255 == pytest.approx(width, abs=0.45)
    assert ((column > 30) & (column < 225)).any()


def test_a_translucent_line_leaves_nothing_behind_for_the_next_picture():
    view = View((900, 700), (10, 10), 30)
    for ends in (((0, 0), (20, 19)), ((20, 0), (0, 19)), ((20, 19), (0, 0))):
        assert 100 < painted(Line(ends, Stroke(HALF, 3, dashed=True), arrow=True), view=view).max() < 200
        assert painted(Area(shapely.box(-9, -9, 29, 29), (0, 0, 0, 9)), view=view).max() == 0


def test_dashes_leave_gaps_and_an_arrow_has_a_head():
    dashed = painted(Line(((1, 10.05), (19, 10.05)), Stroke(WHITE, 1, dashed=True)))
    assert 0.45 < (dashed[10:190, 99] > 128).mean() < 0.75
    arrow = painted(Line(((1, 10), (19, 10)), Stroke(WHITE, 2), arrow=True))
    assert arrow[180].sum() > 3 * arrow[100].sum() > 0


def test_hatching_stays_inside_its_area():
    light = painted(Area(shapely.box(2, 2, 18, 18) - shapely.box(6, 6, 14, 14), hatch=WHITE))
    assert 0.08 < light[22:58, 22:178].mean() / 255 < 0.3
    assert light[63:137, 63:137].max() == light[:17].max() == 0


@pytest.mark.parametrize("zoom", [0.5, 20, 2000])
def test_vast_things_are_clipped_to_the_view(zoom):
    view = View((200, 200), (0, 0), zoom)
    half_plane = shapely.Polygon([(-1e6, -1e6), (1e6, 1e6), (1e6, -1e6)])
    light = painted(
        Area(half_plane, HALF, Stroke(WHITE, dashed=True), hatch=HALF),
        Line(((-1e6, 1e6), (1e6, 1e6)), Stroke(WHITE), arrow=True),
        Line(((-1e6, -1e6), (-1e6, 1e6)), Stroke(WHITE)),
        Mark((1e6, 0), "ring", WHITE),
        Label((1e6, 0), "far", WHITE),
        view=view,
    )
    assert light[:90, :90].max() == 0
    assert light[110:, 110:].min() > 100


def test_degenerate_primitives_draw_nothing_much():
    stroke = Stroke(WHITE, 2, dashed=True)
    light = painted(
        *(
            Area(shape, WHITE, stroke, WHITE)
            for shape in (shapely.Polygon(), shapely.Point(1, 1), shapely.MultiPolygon())
        ),
        *(Line(((5, 5),) * count, Stroke(HALF), arrow) for count in range(4) for arrow in (False, True)),
        Line(((5, 5), (5, 5)), stroke),
        Label((5, 5), "", WHITE, PLATE),
    )
    assert np.count_nonzero(light) < 10


def test_labels_keep_clear_of_each_other_and_on_the_surface():
    labels = [Label((0, 20), f"label {n}", WHITE, PLATE) for n in range(4)]
    labels += [Label((10, 10), "x" * 300, WHITE, PLATE, beside=shapely.box(8, 8, 12, 12))]
    boxes = [placed.box for placed in placed_labels(labels, VIEW, "en")]
    assert len(boxes) == 5
    assert all(pygame.FRect(0, 0, 200, 200).contains(box) for box in boxes)
    assert not any(first.meets(second) for first, second in combinations(boxes, 2))


def test_a_label_keeps_off_a_regiment():
    below = shapely.box(4, 4, 16, 8)
    label = Label((10, 10), "Hill", WHITE, PLATE, beside=shapely.box(8, 8, 12, 12))
    hidden = pixel_boxes([below], VIEW)[0]
    assert placed_labels([label], VIEW, "en")[0].box.meets(hidden)
    assert not placed_labels([label], VIEW, "en", uncovered=[below])[0].box.meets(hidden)


def test_optional_labels_are_left_out_of_a_crowd():
    spot = shapely.box(9, 9, 11, 11)
    crowd = [Label((10, 10), "Pikemen", WHITE, PLATE, beside=spot, optional=True)] * 20
    placed = placed_labels([*crowd, Label((10, 10), "verdict", WHITE, beside=spot)], VIEW, "en")
    assert placed[0].text == "verdict"
    assert 2 < len(placed) < 9
    assert not any(first.box.meets(second.box) for first, second in combinations(placed, 2))
