"""The files in format-2 were written by commit 8a6a915, and the fingerprints are those that it gave."""

import shutil
from pathlib import Path

import pytest
import yaml

from conquest import api
from conquest.events.file import save_event
from conquest.files.user.club import load_club, own_club
from conquest.files.user.preferences import Preferences
from conquest.game.autosave import leftovers
from conquest.positions.photo.reading import read_photo
from conquest.teaching.progress import Progress
from korsar.actions import Turn
from korsar.match import resume

SAVED = Path(__file__).with_name("format-2")
FINGERPRINTS = {"game": "APPW-QKA2", "photos": "8THG-GKK1", "own-sizes": "85N4-T0TA", "armies": "78CH-AVKN"}
CLUB = "NTY4-6PCZ"


@pytest.fixture
def saved(tmp_path):
    return Path(shutil.copytree(SAVED, tmp_path / "saved"))


def stored(path):
    return yaml.safe_load(path.read_text("utf-8")) | {"format": None}


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_a_table_keeps_its_fingerprint(name):
    assert api.fingerprint(api.load(SAVED / f"{name}.yaml")) == FINGERPRINTS[name]


@pytest.mark.parametrize("name", ["game", "photos", "own-sizes"])
def test_a_table_is_saved_again_as_it_was(name, saved):
    path = saved / f"{name}.yaml"
    api.save(api.load(path), path)
    assert stored(path) == stored(SAVED / path.name)
    assert not list(saved.glob("*.old*"))


def test_a_game_has_its_agreement_characters_and_both_lines_of_its_record():
    game = api.load(SAVED / "game.yaml")
    assert api.standing(game).holds and game.agreement.blue == "青のプレイヤー"
    assert game.regiment("pikes").characters[0].profile.resolve == 4
    assert [line.steps for line in game.record.lines] == [(0, 1, 2, 3, 4), (0, 1, 2, 5)]
    assert api.table_at(game, 2).regiment("clansmen").broken and not game.regiment("clansmen").broken
    assert game.record.steps[2].rulings[0].verdict.en == "24 attacks"


@pytest.mark.parametrize("zipped", [False, True])
def test_a_table_has_its_photos(zipped):
    table = api.load(api.unpack_zip(SAVED / "photos.zip") if zipped else SAVED / "photos.yaml")
    assert [read_photo(photo.path).size for photo in (table.photo, *table.close_ups)] == [(200, 150)] * 2


def test_a_club_keeps_its_settings():
    assert api.fingerprint(load_club(SAVED / "our.club.yaml").settings) == CLUB


def test_an_event_opens_whole(saved):
    event = api.load_event(saved / "event.yaml")
    assert len(api.plan_event(event).layouts) == 6
    save_event(event, saved / "event.yaml")
    assert stored(saved / "event.yaml") == stored(SAVED / "event.yaml")


def test_a_data_folder_opens_whole(home):
    shutil.copytree(SAVED / "home", home, dirs_exist_ok=True)
    assert Preferences.load() == Preferences(
        "ja", (1280, 720), 1.25, ["game.yaml"], snap_grid=True, tournament=True, scroll_pans=False
    )
    assert Progress.load() == Progress(frozenset({"01-front-arc", "03-line-of-sight"}), {"L4": 2})
    assert api.Answers.load().values_of("Fen Archers") == {
        "type": "cavalry",
        "march": 8,
        "special_rules": (api.SpecialRule("Cleave", 1),),
    }
    assert api.load_presets().pieces["hedge"].label.ja == "生垣"
    assert api.fingerprint(own_club().settings) == CLUB
    assert [leftover.table for leftover in leftovers()] == [api.load(SAVED / "armies.yaml")]
    assert sum(isinstance(entry, Turn) for entry in resume().state.log) == 9
