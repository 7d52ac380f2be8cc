from pathlib import Path

import pygame
import pytest

from tests.tables import table, tower

PATROL = Path(__file__).parents[2] / "armies" / "patrol.txt"
PROFILES = PATROL.with_name("hundred-kingdoms.json")


@pytest.fixture
def window(drive, monkeypatch):
    """In the Armies tool, with a list on the clipboard."""
    monkeypatch.setattr(pygame.scrap, "get_text", PATROL.read_text)
    opened = drive(table(tower()))
    opened.choose("armies")
    return opened


def known(window):
    return [recruit.type_known for recruit in window.table.tray]


def test_a_pasted_list_asks_for_types_and_reports_skipped_lines(window):
    window.click("army.side.blue")
    window.key("mod+v")
    assert known(window) == [False] * 4
    assert window.shows("Doctrine: Steady") and window.has("army.type.brute")
    window.drag("army.recruit.town-pikes", (20, 40))
    assert not window.table.regiments

    window.click("army.type.brute")
    assert known(window) == [True, False, False, True]
    window.drag("army.recruit.town-pikes", (20, 40))
    pikes = window.table.regiment("town-pikes")
    assert (pikes.side, pikes.profile.type, pikes.stands, pikes.facing) == ("blue", "brute", 5, 180)
    assert window.table.formation(pikes).centre == pytest.approx((20, 40), abs=0.7)
    assert len(window.table.tray) == 3
    window.key("mod+z")
    assert len(window.table.tray) == 4 and not window.table.regiments


def test_profiles_and_answers_are_remembered_for_the_next_table(window):
    window.click("army.paste")
    window.click("army.profiles.choose")
    window.fill("chooser.name", str(PROFILES))
    assert known(window) == [True, True, False, True]
    window.click("army.type.chariot")

    window.app.open(table())
    window.choose("armies")
    window.click("army.open")
    window.fill("chooser.name", str(PATROL))
    assert known(window) == [True] * 4
    assert (window.table.tray[1].regiment.profile.range, window.table.tray[2].regiment.profile.type) == (
        16,
        "chariot",
    )
    window.click("army.profiles.forget")
    window.click("army.paste")
    window.click("army.add_to")
    assert known(window)[4:] == [False, False, True, False]


def test_dropped_files_then_into_a_garrison_and_back_to_the_tray(drive):
    window = drive(table(tower()), language="ja")
    window.drop_file(PROFILES)
    window.drop_file(PATROL)
    window.click("side.red")
    waiting = window.table.tray[1]
    window.drag("army.recruit.fen-archers", (36, 24))
    assert window.table.occupier("tower").id == "fen-archers"
    window.click("army.put_back")
    assert not window.table.regiments and window.table.tray[-1] == waiting
    window.click("army.remove.fen-archers")
    assert len(window.table.tray) == 3
    window.use("arrange")
    window.click("army.waiting")
    assert window.has("army.recruit.town-pikes")


def test_a_clipboard_without_a_list_is_explained(window, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "hello")
    window.click("army.paste")
    assert window.shows("No regiment was found in the clipboard") and not window.table.tray


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_answers_keep_still_from_one_regiment_to_the_next(drive, monkeypatch, language):
    names = "Pikes", "Mercenary Crossbowmen", "Ogres"
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "\n".join(f"* {name} (3) [150]:" for name in names))
    window = drive(table(), language)
    window.choose("armies")
    window.click("army.paste")
    assert window.app.toast.text.key == "army.added.whole"
    for answer in ("army.type.brute", "guess.march.6"):
        places = set()
        for _ in names:
            places.add(window.pixel(answer))
            window.click(answer)
        assert len(places) == 1


def test_the_status_bar_counts_the_tray_as_the_panel_does(window):
    window.click("army.paste")
    assert window.table.unjoined and window.shows("Red (4)") and window.shows("4 in the tray")
    window.click("army.all_infantry")
    window.click("army.set_out")
    assert window.shows("2 characters to join")
