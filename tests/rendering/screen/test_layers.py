from dataclasses import replace

import numpy as np
import pygame
import pytest

from conquest.drawing.theme import GRASS, STANDS, mixed
from conquest.drawing.view import View
from conquest.rendering.focus import focus_picture
from conquest.rendering.scene import scene, shapes_of
from conquest.rendering.screen.canvas import Canvas
from conquest.rendering.screen.shapes import paint_shapes
from tests.tables import piece, regiment, table

VIEW = View((900, 620), (36, 24), 12)
HILL = piece("hill", (20, 30), (12, 8), 2, "elevated obstructing")
BOWS = regiment("bows", (20, 12), 20)
TABLE = table(HILL, BOWS, regiment("foe", (20, 29), 180, side="blue"))


def layers(battlefield=TABLE, overlay=(), view=VIEW, **options):
    return Canvas().draw(pygame.Surface(view.size, depth=32), battlefield, view, "en", overlay, **options)


def pixels(painted, held=None):
    surface = pygame.Surface(painted.view.size, depth=32)
    painted.paint(surface, held)
    return pygame.surfarray.array3d(surface).astype(int)


def unlike(first, second):
    """How many pixels differ by more than smoothing would."""
    return np.count_nonzero(abs(first - second).max(axis=2) > 70)


@pytest.mark.parametrize("held", [["bows"], ["bows", "foe"], ["gone"]])
def test_layers_add_up_to_the_picture(held):
    overlay = focus_picture(TABLE, {"bows", "foe"})
    assert unlike(pixels(layers(overlay=overlay, held=held)), pixels(layers(overlay=overlay))) < 20


def test_a_regiment_shows_through_a_carried_hill():
    def carried(battlefield):
        painted = layers(battlefield, held=["hill"], labels=False)
        return pixels(painted, painted.carried(((20, 30), 0), ((23, 31), 0)))

    on_foe, on_hill = (tuple(map(int, VIEW.to_pixel(at))) for at in ((22, 30), (27.5, 33)))
    assert abs(carried(TABLE) - carried(TABLE.without("foe")))[on_foe].max() > 20
    assert abs(carried(TABLE) - pixels(layers(labels=False)))[on_hill].max() > 20


@pytest.mark.parametrize("flipped", [False, True])
def test_a_carried_regiment_turns_the_way_that_it_is_turned(flipped):
    view = replace(VIEW, flipped=flipped)
    painted = layers(view=view, held=["bows"], labels=False)
    carried = pixels(painted, painted.carried(((20, 12), 20), ((50, 20), 65)))
    wrong = [
        unlike(
            carried, pixels(layers(TABLE.put(replace(BOWS, at=(50, 20), facing=to)), (), view, labels=False))
        )
        for to in (65, -25)
    ]
    assert wrong[0] < wrong[1] / 4


@pytest.mark.parametrize("zoom", [3, 30, 1500])
def test_an_older_picture_is_stretched_to_where_things_now_are(zoom):
    spot = TABLE.formation(BOWS).point(0.8, -2.1)
    view, surface = replace(VIEW, centre=spot, zoom=zoom), pygame.Surface(VIEW.size, depth=32)
    layers(labels=False).stretch(surface, view)
    middle = pygame.surfarray.array3d(surface)[448:453, 308:313]
    assert tuple(np.median(middle, axis=(0, 1))) == pytest.approx(STANDS["red"][0][:3], abs=30)


def test_what_takes_no_part_recedes_alike_in_the_window_and_on_paper():
    overlay = focus_picture(TABLE, {"hill", "foe"})
    paper = pygame.Surface(VIEW.size, depth=32)
    paint_shapes(paper, shapes_of(scene(TABLE, VIEW, "en", overlay)), VIEW)
    window, plain = pixels(layers(overlay=overlay, labels=False)), pixels(layers(labels=False))
    on_bows, on_foe = (
        tuple(map(int, VIEW.to_pixel(TABLE.formation(each).point(0.8, -2.1)))) for each in TABLE.regiments
    )
    for seen in (tuple(window[on_bows]), paper.get_at(on_bows)[:3]):
        assert seen == pytest.approx(mixed(STANDS["red"][0], GRASS, 0.59)[:3], abs=4)
    assert tuple(window[on_foe]) == tuple(plain[on_foe])
