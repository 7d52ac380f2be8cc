"""Touchpads, input methods, keyboards and screens, as they reach us through SDL."""

import os
import stat
import sys
from types import SimpleNamespace

import pygame
import pytest

from conquest import files
from conquest.files.user import places
from conquest.model import Message
from conquest.widgets import sdl
from tests import devices
from tests.tables import piece, regiment, table

WALL = table(piece("wall", (20, 20), (8, 4)))
LONG = "あけがたのわたしばのたたかいそのに"


def test_the_tests_wheel_goes_through_pygames_filter(drive):
    drive(WALL)
    wheel = devices.Wheel()
    for _ in range(4):
        wheel.turn(0, 0.25)
    events = [(each.type, getattr(each, "button", None)) for each in pygame.event.get()]
    assert events == [(pygame.MOUSEBUTTONDOWN, 4), (pygame.MOUSEBUTTONUP, 4), (pygame.MOUSEWHEEL, None)]


@pytest.mark.parametrize("drift", [0, 1.5])
def test_a_touchpad_zooms_as_far_as_a_wheel_even_if_it_drifts_sideways(drive, drift):
    wheel = drive(WALL)
    wheel.scroll((20, 20), 4)
    pad = drive(WALL)
    pad.app.preferences.scroll_pans, before = False, pad.pixel((20, 20))
    pad.swipe((20, 20), 4, drift)
    assert pad.app.camera.view.zoom == pytest.approx(wheel.app.camera.view.zoom)
    assert pad.pixel((20, 20)) == pytest.approx(before, abs=1)


def test_two_fingers_pan_all_the_way_and_do_not_zoom(drive):
    window = drive(WALL)
    window.app.preferences.scroll_pans = True
    (x, y), zoom = window.pixel((20, 20)), window.app.camera.view.zoom
    window.swipe((20, 20), 4, -2, spread=0.03)
    assert window.pixel((20, 20)) == pytest.approx((x + 72, y + 144), abs=1)
    assert window.app.camera.view.zoom == zoom


@pytest.mark.parametrize(("spread", "factor"), [(0.1, 1.49), (-0.1, 0.67), (0.005, 1)])
def test_a_slow_pinch_zooms(drive, spread, factor):
    window = drive(WALL)
    zoom = window.app.camera.view.zoom
    window.swipe((20, 20), 0, spread=spread)
    assert window.app.camera.view.zoom / zoom == pytest.approx(factor, abs=0.01)
    assert sdl.library().SDL_GetHintBoolean(b"SDL_TRACKPAD_IS_TOUCH_ONLY", 0)


def test_a_touchpad_scrolls_a_list_as_far_as_a_wheel(drive, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number in range(40):
        (tmp_path / f"{number}.yaml").touch()
    window = drive(WALL)
    window.choose("open")
    window.swipe("chooser.entry.1.yaml", -2)
    assert window.app.ui.offsets["dialog.OpenFile"] == 96


def test_dragging_a_regiment_in_sight_while_zoomed_in(drive):
    window = drive()
    x, y = window.table.outline(window.table.regiment("pikemen")).centroid.coords[0]
    window.scroll((x, y), 16)
    before = window.table
    window.drag((x, y), *((x + step / 5, y + step / 9) for step in range(-5, 6)))
    assert window.table != before


@pytest.fixture
def naming(drive):
    """The name of a regiment is being typed."""
    window = drive(table(regiment("pikes", (20, 20))))
    window.click((20, 19))
    window.click("inspector.name")
    return window


def name_given(window):
    window.click((60, 40))
    return window.table.regiment("pikes").name.en


def test_the_wheel_does_not_leave_a_field(naming):
    naming.type("Pi")
    naming.scroll((40, 40), 2)
    naming.type("kes")
    assert name_given(naming) == "Pikes"


def test_a_long_composition_shows_and_a_click_away_keeps_it(naming):
    naming.type("1: ")
    for length in range(1, len(LONG) + 1):
        naming.compose(LONG[:length])
        assert naming.shows(LONG[:length])
    assert name_given(naming) == "1: " + LONG


def test_long_and_short_compositions_keep_their_order(naming):
    for text in (LONG, "あ", LONG + "ん"):
        devices.compose(text)
    assert [event.text for event in sdl.waiting_events()] == [LONG, "あ", LONG + "ん"]


def test_save_as_takes_the_name_that_is_being_composed(drive, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    window = drive(WALL)
    window.key("mod+shift+s")
    window.compose("渡し場")
    window.click("chooser.accept")
    assert files.load(tmp_path / "渡し場.yaml") == WALL


@pytest.mark.parametrize("text", ["\u200b", "\u200d", "\xad", "\ufe0f", "\ufeff", "Ł", "김", "🦄"])
def test_any_character_may_come_first_in_a_name(naming, text):
    naming.type(text)
    naming.type("a")
    assert name_given(naming) == text + "a"


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("backspace", "Old Cafe\u0301 Guar|"),
        ("home delete right", "l|d Cafe\u0301 Guard"),
        ("shift+left shift+left", "Old Cafe\u0301 Gua|"),
        ("mod+a left", "|Old Cafe\u0301 Guard"),
        ("left left left left left left backspace", "Old Caf| Guard"),
        ("shift+home mod+x mod+v mod+v", "Old Cafe\u0301 GuardOld Cafe\u0301 Guard|"),
        ("home shift+right mod+c end mod+v", "Old Cafe\u0301 GuardO|"),
        ("mod+alt+a", "Old Cafe\u0301 Guard|"),
    ],
)
def test_the_keys_of_a_field(naming, keys, name):
    naming.type("Old Cafe\u0301 Guard")
    for key in keys.split():
        naming.key(key)
    naming.type("|")
    assert name_given(naming) == name


@pytest.mark.parametrize(("system", "by_word"), [("linux", "mod"), ("darwin", "alt")])
def test_a_field_moves_by_words(naming, monkeypatch, system, by_word):
    monkeypatch.setattr(sys, "platform", system)
    naming.type("Old Town Guard")
    naming.key(f"{by_word}+left")
    naming.key(f"{by_word}+backspace")
    assert name_given(naming) == "Old Guard"


def test_a_drag_in_a_field_selects_and_pasted_lines_are_joined(naming):
    naming.type("Guard")
    box = naming.app.ui.pen.pixels(naming.app.ui.find("inspector.name").rect)
    naming.press("inspector.name")
    naming.post(pygame.MOUSEMOTION, pos=box.midleft)
    naming.release()
    pygame.scrap.put_text("Town\r\nBows\r\n")
    naming.key("mod+v")
    assert name_given(naming) == "Town Bows"


@pytest.mark.parametrize("labels", ["уйяф", "ε;ζα"], ids=["Russian", "Greek"])
def test_shortcuts_work_by_their_place_on_other_layouts(drive, labels):
    e, q, z, a = labels
    window = drive(table(regiment("pikes", (20, 20))))
    window.key("mod+a", a)
    facings = []
    for key, label in (("e", e), ("mod+z", z), ("q", q)):
        window.key(key, label)
        facings.append(window.table.regiment("pikes").facing % 360)
    assert facings == [15, 0, 345]
    window.click("inspector.name")
    window.type("Old")
    window.key("mod+a", a)
    window.type("New")
    assert name_given(window) == "New"


def test_a_latin_layout_goes_by_its_labels(drive):
    window = drive(WALL)
    window.drag((20, 20), (30, 30))
    window.key("mod+y", "z")
    assert window.table == WALL


@pytest.mark.parametrize(
    ("usable", "system", "least_scale"),
    [((1280, 680), 1, 0.94), ((1366, 728), 1, 1), ((1920, 1020), 1.5, 1.4), ((3840, 2064), 2, 2)],
)
def test_the_first_window_fits_the_screen_at_the_systems_scale(
    drive, monkeypatch, usable, system, least_scale
):
    monkeypatch.setattr(sdl, "usable_area", lambda: pygame.Rect((0, 0), usable))
    monkeypatch.setattr(sdl, "system_scale", lambda *_: system)
    window = drive(WALL, size=None)
    shown = pygame.Rect(window.window.display.window.position, window.window.display.window.size)
    assert pygame.Rect((0, 0), usable).contains(shown) and shown.top >= 31 * system
    assert window.app.ui.pen.scale >= least_scale
    window.drag((20, 20), (30, 30))
    assert window.table.piece("wall").at == pytest.approx((30, 30), abs=0.15)


def test_only_windows_is_asked_for_its_scale(drive, monkeypatch):
    window = drive(WALL).window.display.window

    def dots_an_inch(screen, diagonal, across, down):
        across._obj.value = 144

    monkeypatch.setattr(sdl.library(), "SDL_GetDisplayDPI", dots_an_inch, raising=False)
    for system, scale in (("win32", 1.5), ("darwin", 1)):
        monkeypatch.setattr(sys, "platform", system)
        assert sdl.system_scale(window) == scale


def test_large_text_doubles_the_explanations_in_a_small_window(drive):
    window = drive(size=(1280, 720))
    usual = window.app.ui.pen.height("x", 200) * window.app.ui.pen.scale
    window.choose("scale")
    window.click("scale.2.0")
    pen = window.app.ui.pen
    assert pen.height("x", 200) * pen.scale == pytest.approx(2 * usual, rel=0.05)
    assert pen.bounds.contains(window.app.ui.find("bar.language").rect)


@pytest.mark.skipif(sys.platform == "win32", reason="Its drives are letters")
def test_the_file_dialog_reaches_the_desktop_and_other_drives(drive, tmp_path, monkeypatch):
    for folder in ("Desktop", "stick"):
        (tmp_path / folder).mkdir()
        files.save(WALL, tmp_path / folder / f"on-{folder}.yaml")
    monkeypatch.setattr("platformdirs.user_desktop_path", lambda: tmp_path / "Desktop")
    monkeypatch.setattr(places, "_MOUNTS", [(tmp_path / "*").relative_to(tmp_path.anchor).as_posix()])
    monkeypatch.setattr(os.path, "ismount", lambda path: path.name == "stick")
    window = drive(table())
    window.choose("open")
    window.click("chooser.desktop")
    assert window.has("chooser.entry.on-Desktop.yaml")
    window.click("chooser.drives")
    window.click(f"chooser.entry.{tmp_path / 'stick'}")
    assert window.has("chooser.entry.on-stick.yaml")


def test_windows_drives_are_listed_by_letter(monkeypatch):
    kernel = SimpleNamespace(GetLogicalDrives=lambda: 0b10100)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert list(map(str, places.drives())) == ["C:\\", "E:\\"]


@pytest.mark.parametrize(
    ("name", "facts", "hidden"),
    [
        ("$Recycle.Bin", {"st_file_attributes": 0x16}, True),
        ("Library", {"st_flags": 0x8000}, True),
        (".git", {}, True),
        ("saved.yaml", {"st_file_attributes": 0x22, "st_mode": stat.S_IFREG}, False),
        ("OneDrive", {"st_file_attributes": 0x431}, False),
    ],
)
def test_the_systems_own_folders_are_hidden(name, facts, hidden):
    assert (
        places.is_hidden(
            SimpleNamespace(name=name, stat=lambda **_: SimpleNamespace(**{"st_mode": stat.S_IFDIR} | facts))
        )
        == hidden
    )


def test_the_dialog_does_not_save_to_a_device(drive, tmp_path):
    window = drive(WALL)
    window.key("mod+shift+s")
    window.fill("chooser.name", str(tmp_path / "nul"))
    assert window.shows(Message("disk.bad_name", name="nul.yaml")) and not list(tmp_path.iterdir())
