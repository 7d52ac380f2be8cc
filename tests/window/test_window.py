import json
import sys

import pygame
import pytest

from conquest.files.user.preferences import Preferences
from conquest.model import READINGS, Message
from conquest.widgets.keys import key_label, key_name
from conquest.window.tools.arrange.tool import Arrange
from conquest.window.window import Window
from tests.tables import piece, regiment, table

WALL = table(piece("wall", (20, 20), (8, 4)))


def test_it_opens_on_a_ruling_and_a_held_tower(drive):
    window = drive()
    assert window.app.tool.name == "sight"
    assert window.has("reason.L2")
    assert any(window.table.occupier(garrison.id) for garrison in window.table.garrisons)


def test_zoom_keeps_the_point_under_the_pointer(drive):
    window = drive(WALL)
    before, zoom = window.pixel((20, 20)), window.app.camera.view.zoom
    window.scroll((20, 20), 3)
    assert window.app.camera.view.zoom > 1.5 * zoom
    assert window.pixel((20, 20)) == pytest.approx(before, abs=1)
    window.key("0")
    assert window.app.camera.view.zoom == zoom


def test_right_drag_and_two_fingers_pan(drive):
    window = drive(WALL)
    there, zoom = window.pixel((30, 30)), window.app.camera.view.zoom
    window.press((20, 20), button=3)
    window.post(pygame.MOUSEMOTION, pos=there)
    window.release(button=3)
    assert window.pixel((20, 20)) == pytest.approx(there, abs=1)
    assert window.table == WALL
    window.choose("scroll_pans")
    window.scroll((20, 20), up=1, across=0)
    assert window.app.camera.view.zoom == zoom
    assert window.pixel((20, 20))[1] > there[1] + 20


def test_from_the_other_side_arrows_still_go_their_way_on_screen(drive):
    window = drive(WALL)
    window.choose("flip")
    assert window.pixel((0, 0))[0] > window.pixel((72, 0))[0]
    window.click((20, 20))
    window.key("right")
    assert window.table.piece("wall").at == (19.5, 20)


def test_language_and_size_are_remembered(drive):
    window = drive(WALL, language=None, size=(1000, 700))
    window.click("bar.language")
    assert window.shows("テレイン")
    window.window.close()
    assert (Preferences.load().language, Preferences.load().window) == ("ja", (1000, 700))


def test_the_language_follows_the_system(drive, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja_JP:en")
    assert drive(WALL, language=None).shows("テレイン")


@pytest.mark.parametrize(
    "stored",
    [
        *("", "[1]", "null", '{"window": "big", "language": "xx"}', "\udcff"),
        '{"window": [900, 7], "scale": NaN, "recent": [1], "folder": 3, "grid": [], "language": {}}',
        '{"window": true, "scale": "big", "recent": true, "folder": true, "labels": null, "language": true}',
    ],
)
def test_damaged_preferences_fall_back(home, stored):
    (home / "preferences.json").write_text(stored, errors="surrogateescape")
    assert Preferences.load() == Preferences()


def test_one_bad_preference_keeps_the_others_and_those_of_a_later_release(home):
    (home / "preferences.json").write_text('{"scale": -3, "grid": false, "later": 1}')
    Preferences.load().store()
    stored = json.loads((home / "preferences.json").read_text())
    assert (stored["scale"], stored["grid"], stored["later"]) == (None, False, 1)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (900, 500)])
def test_the_bars_and_palette_are_whole(drive, language, size):
    window = drive(language=language, size=size)
    ui = window.app.ui
    buttons = [
        region.rect for region in ui.regions if region.id.startswith(("tool.", "menu.", "bar.", "status."))
    ]
    assert all(ui.pen.bounds.contains(rect) for rect in buttons)
    assert not any(a.inflate(-1, -1).colliderect(b) for a in buttons for b in buttons if a is not b)
    assert not window.has("palette.bar")


def test_the_scale_setting_enlarges_everything(drive):
    window = drive(WALL, size=(1920, 1080))
    window.choose("scale")
    window.click("scale.1.5")
    assert window.app.ui.pen.scale == 1.5
    window.drag((20, 20), (30, 30))
    assert window.table.piece("wall").at == pytest.approx((30, 30), abs=0.1)


def test_settings_change_every_reading_the_stands_and_the_table(drive):
    window = drive(WALL)
    window.choose("settings")
    for name, reading in READINGS.items():
        window.click(f"reading.{name}.{reading.values[1]}")
        assert getattr(window.table.readings, name) == reading.values[1]
    window.fill("settings.stand.infantry.width", "54")
    window.fill("settings.width", "48")
    assert (window.table.stand_mm.infantry, window.table.table) == ((54, 66), (48, 48))


def test_shortcuts_are_off_in_a_field_and_an_input_method_shows_its_text(drive):
    window = drive(table(regiment("pikes", (20, 20))))
    window.click((20, 19))
    window.click("inspector.name")
    for key in ("e", "delete", "2"):
        window.key(key)
    window.compose("やりへい")
    assert window.shows("やりへい")
    window.key("return")
    window.type("槍兵")
    window.click((60, 40))
    pikes = window.table.regiment("pikes")
    assert (pikes.name.ja, pikes.facing, window.app.tool.name) == ("槍兵", 0, "arrange")


def test_cmd_stands_for_ctrl_on_macos(drive, monkeypatch):
    drive(WALL)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert (
        key_name(pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LGUI, scancode=29)) == "mod+z"
    )
    assert key_name(pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL, scancode=29)) == "z"
    assert key_label("mod+shift+z") == "Cmd+Shift+Z"


def test_help_lists_the_keys(drive):
    window = drive(WALL)
    window.key("f1")
    assert window.shows(key_label("mod+d"))
    window.key("f1")
    assert window.app.dialog is None


def test_no_two_actions_share_a_key(drive):
    keys = [key for action in drive(WALL).app.actions.values() for key in action.keys]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("method", ["on_click", "guides"])
def test_an_error_in_a_tool_is_logged_and_shown_and_the_table_survives(drive, home, monkeypatch, method):
    window = drive(WALL)
    window.window.on_error = Window.on_error.__get__(window.window)
    window.drag((20, 20), (30, 30))
    moved = window.table
    window.use("measure")
    monkeypatch.setattr(type(window.app.tool), method, lambda *_: 1 / 0)
    window.click((10, 10))
    assert window.shows(Message("crash.title"))
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    assert window.table == moved
    assert isinstance(window.app.tool, Arrange)


def test_an_idle_window_asks_for_no_frames(drive):
    window = drive(WALL)
    window.window.step([])
    assert window.app.ui.wake_at is None


def test_a_ruling_tool_says_what_it_lacks(drive):
    window = drive(table())
    window.use("volley")
    assert window.shows(Message("editor.needs_two"))
    window.click("mode.setup")
    window.drag("palette.type.infantry", (20, 10))
    window.click("palette.side.blue")
    window.drag("palette.type.infantry", (20, 22))
    window.click("mode.play")
    window.click((20, 10))
    window.click("tool.volley")
    assert window.shows(Message("offer.no_barrage", name=window.app.actor.label))
    window.fill("term.barrage", "2")
    window.fill("term.range", "24")
    window.click("tool.volley")
    window.click((20, 22))
    assert window.app.tool.answer().ruling.shots == 9


def test_an_error_in_a_lesson_leads_back_to_the_users_table(drive, monkeypatch):
    window = drive(WALL)
    window.window.on_error = Window.on_error.__get__(window.window)
    window.choose("lessons")
    window.click("contents.start")
    monkeypatch.setattr(window.app.workspace, "sidebar", lambda _: 1 / 0)
    window.move((10, 10))
    assert window.shows(Message("crash.title"))
    assert window.table == WALL
