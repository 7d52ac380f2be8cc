from dataclasses import replace

import numpy as np
import pygame
import pytest
import shapely

from conquest.drawing.primitives import Area
from conquest.drawing.theme import BACKDROP, STANDS, WHITE, faded
from conquest.drawing.things import highlight, regiment_picture
from conquest.drawing.view import View
from conquest.geometry.shapes import Ellipse
from conquest.model import Marker, RegimentType, Side, Zone
from conquest.rendering.label_boxes import pixel_boxes
from conquest.rendering.scene import scene
from conquest.rendering.screen import sprites
from conquest.rendering.screen.canvas import Canvas
from conquest.rulings.garrison.halo import intrusions
from conquest.rulings.garrison.picture import intrusion_picture
from tests.tables import piece, regiment, table, tower

VIEW = View((640, 440), (36, 24), 8)
HILL = piece("hill", (20, 30), Ellipse(10, 6), 2, "elevated obstructing")
TABLE = table(
    HILL,
    tower(at=(50, 24)),
    Zone("centre", (36, 10), 9),
    Marker("shrine", (10, 10)),
    regiment("bows", (20, 12), 20),
    regiment("guard", garrison="tower", side="blue", stands=4),
)


def frame(battlefield=TABLE, view=VIEW, overlay=(), canvas=None, **options):
    surface = pygame.Surface(view.size)
    (canvas or Canvas()).draw(surface, battlefield, view, "en", overlay, **options)
    return pygame.surfarray.array3d(surface).astype(int)


def at(pixels, point, view=VIEW):
    return tuple(pixels[tuple(map(int, view.to_pixel(point)))])


@pytest.mark.parametrize("flipped", [False, True])
def test_things_are_drawn_where_they_are(flipped):
    view = replace(VIEW, flipped=flipped)
    pixels = frame(view=view, labels=False)
    assert at(pixels, TABLE.formation(TABLE.regiment("bows")).point(0.8, -2.1), view) == pytest.approx(
        STANDS["red"][0][:3], abs=4
    )
    assert at(pixels, (-1, 20), view) == BACKDROP[:3]
    assert np.argmax(at(pixels, (30, 0), view)) == 0
    assert np.argmax(at(pixels, (30, 48), view)) == 2


def test_an_occupier_shows_on_its_piece():
    close = View((200, 200), (50, 24), 30)
    held, empty = (frame(each, close, labels=False) for each in (TABLE, TABLE.without("guard")))
    assert (np.abs(held - STANDS["blue"][0][:3]).max(axis=2) < 5).sum() > 2000
    assert not (np.abs(empty - STANDS["blue"][0][:3]).max(axis=2) < 5).any()


def test_an_area_may_lie_under_the_terrain():
    over, under = (
        frame(overlay=[Area(TABLE.area, WHITE, under=under)], labels=False) for under in (False, True)
    )
    assert at(over, HILL.at) == at(under, (5, 40)) == WHITE[:3]
    assert at(under, HILL.at) == at(frame(labels=False), HILL.at)


@pytest.mark.parametrize(
    "thing",
    [
        replace(HILL, facing=10),
        replace(HILL, at=(20.06, 30)),
        replace(HILL, colour="#112233"),
        replace(HILL, keywords=frozenset()),
        regiment("bows", (20, 12), 20, broken=True),
        regiment("bows", (20, 12), 20, side="blue"),
        regiment("bows", (20, 12), 20, files=2),
        regiment("bows", (20, 12), 20, type="chariot"),
        regiment("guard", garrison="tower", side="red", stands=4),
    ],
)
def test_an_edit_shows_as_on_a_fresh_canvas(thing):
    canvas, edited = Canvas(), TABLE.put(thing)
    before = frame(canvas=canvas, labels=False)
    frame(edited, canvas=canvas, moving=True)
    after = frame(edited, canvas=canvas, labels=False)
    assert (after != before).any()
    assert (after == frame(edited, labels=False)).all()


@pytest.mark.parametrize("zoom", [0.5, 9, 150, 2000])
def test_a_moving_frame_is_close_to_the_one_at_rest(zoom):
    canvas = Canvas()
    frame(canvas=canvas)
    for shift in (0, 30, 500):
        view = replace(VIEW, zoom=zoom, centre=(48 + shift / zoom, 23))
        moving = frame(view=view, canvas=canvas, moving=True)
        assert np.abs(moving - frame(view=view)).mean() < 2


def test_kept_sprites_are_bounded(monkeypatch):
    monkeypatch.setattr(sprites, "_SCREENS_KEPT", 20_000 / 640 / 440)
    kept, surface = sprites.Sprites(), pygame.Surface(VIEW.size)
    for number in range(20):
        one = table(replace(HILL, id=str(number)))
        whole = scene(one, VIEW, "en")
        kept.begin(one, whole, VIEW, False)
        kept.draw(surface, whole.figures)
    assert 10_000 < kept.pixels <= 20_000


def test_labels_name_things_and_give_the_depth_of_an_intrusion():
    crowded = TABLE.put(regiment("pikes", (50, 20.9), side="blue", broken=True))
    english, japanese = (
        {placed.text for placed in scene(crowded, VIEW, code).labels} for code in ("en", "ja")
    )
    assert {"hill · Size 2", "guard", "pikes", "0.4″ into the halo", "72″"} <= english
    assert "hill・サイズ2" in japanese
    assert "0.4″ into the halo" in {placed.text for placed in scene(crowded, VIEW, "en", labels=False).labels}


def test_the_sides_differ_without_colour_and_the_types_in_shape():
    red, blue = (pygame.Color(STANDS[side][0]).grayscale().r for side in Side)
    assert blue - red > 100
    formation = TABLE.formation(TABLE.regiment("bows"))
    shapes = {
        tuple(area.geometry for area in regiment_picture(formation, Side.RED, kind)) for kind in RegimentType
    }
    assert len(shapes) == len(RegimentType)


def test_highlight_follows_outlines_and_passes_over_what_is_gone():
    lit = highlight(TABLE, ["hill", "gone", "guard", "hill"])
    assert [area.geometry for area in lit] == [HILL.outline, TABLE.piece("tower").outline]


@pytest.mark.parametrize(
    "change",
    [
        {"grid": False},
        {"view": replace(VIEW, centre=(30, 20))},
        {"battlefield": replace(TABLE, table=(60, 40))},
    ],
)
def test_the_kept_lawn_is_as_a_fresh_one(change):
    canvas = Canvas()
    for options in ({}, change):
        for _ in range(3):
            frame(canvas=canvas, moving=True, **options)
        assert (frame(canvas=canvas, **options) == frame(**options)).all()


def test_shading_in_motion_differs_from_that_at_rest_only_along_its_edge():
    ring = shapely.box(-30, 5, 60, 44) - shapely.box(25, 15, 45, 35)
    canvas = Canvas()
    for tone in (WHITE, STANDS["red"][0]):
        overlay = [Area(ring | shapely.box(30, 20, 40, 30), faded(tone, 60), under=True)]
        rest = frame(overlay=overlay, canvas=canvas, labels=False)
        frame(canvas=canvas, labels=False)
        moving = frame(overlay=overlay, canvas=canvas, labels=False, moving=True)
        differing = np.argwhere(abs(moving - rest).max(axis=2) > 3)
        spots = shapely.points([VIEW.to_table(pixel) for pixel in (differing + 0.5).tolist()])
        assert shapely.distance(spots, overlay[0].geometry.boundary).max() < 2 / VIEW.zoom


def spot_of(text, battlefield=TABLE, overlay=(), before=()):
    labels = scene(battlefield, VIEW, "en", overlay, before=before).labels
    return next(placed.box for placed in labels if placed.text == text)


def test_names_keep_off_a_ghost_as_off_a_regiment():
    ghost = regiment("ghost", VIEW.to_table(spot_of("hill · Size 2")._replace(h=0).centre))
    overlay = regiment_picture(TABLE.formation(ghost), Side.RED, ghost.profile.type, opacity=120)
    (covered,) = pixel_boxes([TABLE.outline(ghost)], VIEW)
    assert spot_of("hill · Size 2").meets(covered)
    assert not spot_of("hill · Size 2", overlay=overlay).meets(covered)


def test_a_name_stays_put_until_something_comes_under_it():
    name = "hill · Size 2"
    covered = TABLE.put(regiment("pikes", VIEW.to_table(spot_of(name)._replace(h=0).centre)))
    assert spot_of(name, covered, before=scene(TABLE, VIEW, "en").labels) == spot_of(name, covered)
    assert spot_of(name, before=scene(covered, VIEW, "en").labels) == spot_of(name, covered) != spot_of(name)


@pytest.mark.parametrize(
    ("side", "y", "left_in_halo", "optional"),
    [("red", 21.5, False, []), ("blue", 20.9, True, [True]), ("blue", 20.9, False, [False])],
)
def test_a_siege_has_no_halo_label_and_an_excused_one_gives_way(side, y, left_in_halo, optional):
    near = TABLE.put(regiment("pikes", (50, y), side=side, left_in_halo=left_in_halo))
    area, *labels = intrusion_picture(intrusions(near))
    assert isinstance(area, Area) and [label.optional for label in labels] == optional


def test_after_a_zoom_the_polish_is_spread_over_frames_and_ends_exact(monkeypatch):
    monkeypatch.setattr(sprites, "_SAMPLES_A_FRAME", 1)
    canvas, closer = Canvas(), replace(VIEW, zoom=10)
    frame(canvas=canvas)
    assert not canvas.unfinished
    frames = [frame(view=closer, canvas=canvas)]
    while canvas.unfinished and len(frames) < 20:
        frames.append(frame(view=closer, canvas=canvas))
    assert 3 < len(frames) < 20 and abs(frames[0] - frames[-1]).mean() < 2
    assert (frames[-1] == frame(view=closer)).all()
