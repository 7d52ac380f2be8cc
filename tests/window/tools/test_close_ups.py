from dataclasses import replace

import pytest
from PIL import Image

from benchmarks.rendering import Camera, clicked, mat, photograph
from conquest.model import Message, edits
from conquest.setup.sheet.setting_out import landmarks
from conquest.window.tools.photo.loader import on_plane
from tests.tables import regiment, table

TABLE = (36, 24)
ABOVE = Camera((18, 11), 38, 20, size=(1200, 900))
CLOSE = Camera((17, 12), 15, 30, 140, size=(800, 600))
POINTS = ((13, 9), (21, 9), (21, 15), (14, 15))
BOWS = regiment("bows", (30, 5))


@pytest.fixture(autouse=True)
def small_underlays(monkeypatch):
    monkeypatch.setattr("conquest.positions.photo.straightening._MOST_PIXELS", 500_000)


@pytest.fixture
def window(drive, tmp_path):
    photograph(mat(1, TABLE), ABOVE, 0, regiments=0).save(tmp_path / "whole.jpg")
    Image.new("RGB", CLOSE.size, "white").save(tmp_path / "blank.jpg")
    window = drive(
        replace(table(BOWS), table=TABLE, photo=clicked(str(tmp_path / "whole.jpg"), ABOVE, TABLE))
    )
    window.settle()
    return window


def dropped(window, path):
    window.drop_file(path)
    window.settle()
    window.settle()


def is_white(window, point):
    return min(window.window.display.surface.get_at([int(along) for along in window.pixel(point)])[:3]) > 170


def test_a_dropped_close_up_lands_and_two_clicks_move_a_regiment_there(window, tmp_path):
    photograph(mat(1, TABLE), CLOSE, 4, regiments=3).save(tmp_path / "close.jpg")
    dropped(window, tmp_path / "close.jpg")
    (close_up,) = window.table.close_ups
    window.click("photo.regiment.bows")
    for corner in landmarks(window.table, replace(BOWS, at=(17, 12), facing=30)):
        window.click(corner)
    bows = window.table.regiment("bows")
    assert (*bows.at, bows.facing) == pytest.approx((17, 12, 30), abs=0.1)
    assert close_up.error < bows.error < 0.6
    window.fill("term.stands", "9")
    assert window.table.regiment("bows").error > bows.error
    for _ in range(3):
        window.key("mod+z")
    assert window.table.close_ups == ()


def test_a_refused_close_up_is_placed_by_four_points_and_travels_with_the_table(window, tmp_path):
    dropped(window, tmp_path / "blank.jpg")
    assert window.shows(Message("locate.refused.bare"))
    window.click("locate.by_points")
    window.settle()
    for pixel, point in zip(CLOSE.pixels(POINTS).tolist(), POINTS, strict=True):
        window.click(on_plane(pixel))
        if point != POINTS[-1]:
            window.click(point)
    window.click((30, 2))
    assert window.shows(Message("points.error.order"))
    window.fill("tape.from.left", "14")
    window.fill("tape.from.near", "15")
    window.click("points.use_typed")
    window.settle()
    assert is_white(window, (17.5, 12.5))

    window.choose("save_zip")
    window.fill("chooser.name", str(tmp_path / "game.zip"))
    window.settle()
    for name in ("whole.jpg", "blank.jpg"):
        (tmp_path / name).unlink()
    window.drop_file(tmp_path / "game.zip")
    window.click("unsaved.discard")
    window.settle()
    assert "received" in window.table.close_ups[0].path
    assert is_white(window, (17.5, 12.5))


def test_without_the_whole_photo_four_points_are_still_offered(window, tmp_path):
    (tmp_path / "whole.jpg").unlink()
    dropped(window, tmp_path / "blank.jpg")
    assert window.shows("whole.jpg was not found") and window.has("locate.by_points")


def test_a_missing_close_up_leaves_the_whole_photo_showing(window, tmp_path):
    gone = replace(window.table.photo, path=str(tmp_path / "gone.jpg"))
    window.app.edit(edits.AddCloseUp(gone))
    window.choose("photo")
    window.settle()
    assert window.shows("gone.jpg was not found")
    assert [laid.photo.path for laid in window.app.tool.loader.layers] == [window.table.photo.path]
    window.click("locate.remove")
    assert window.table.close_ups == ()


def test_what_is_drawn_or_dragged_over_the_photo_has_an_error(window):
    window.choose("photo")
    window.drag((30, 4), (25, 8), (20, 10))
    assert 0.05 < window.table.regiment("bows").error < 0.4
    window.click("photo.trace")
    for corner in ((5, 5), (12, 5), (9, 12), (5, 5)):
        window.click(corner)
    assert 0.05 < window.table.terrain[0].error < 0.4
