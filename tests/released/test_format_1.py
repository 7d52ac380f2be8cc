"""The files in format-1 were written by the first release, and the fingerprints are those that it gave."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from conquest import api
from tests.tables import character, rules, with_changes

SAVED = Path(__file__).with_name("format-1")
FINGERPRINTS = {
    "agreed": "8THG-GKK1",
    "armies": "8D7R-AWCK",
    "every-key": "FSB3-B6JQ",
    "in-play": "K2NY-VE5X",
}


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_a_table_keeps_its_fingerprint_and_is_saved_again_as_it_was(name, tmp_path):
    path = Path(shutil.copy(SAVED / f"{name}.yaml", tmp_path))
    stored = yaml.safe_load(path.read_text("utf-8"))
    table = api.load(path)
    assert api.fingerprint(table) == FINGERPRINTS[name]
    api.save(table, path)
    assert yaml.safe_load(path.read_text("utf-8")) == stored | {"format": 3}
    assert stored["format"] == 1 and list(tmp_path.iterdir()) == [path]


def test_an_agreement_still_holds():
    assert api.standing(api.load(SAVED / "agreed.yaml")).holds


@pytest.mark.parametrize(
    "change",
    [{"special_rules": rules("Leader")}, {"wounds": 4}, {"characters": (character(),)}, {"arrived_round": 2}],
    ids=lambda change: next(iter(change)),
)
def test_something_new_leaves_the_agreement(change):
    table = api.load(SAVED / "agreed.yaml")
    table = table.put(with_changes(table.regiment("pikemen"), **change))
    text = api.dumps(table)
    assert api.loads(text) == table and api.standing(table).holds


@pytest.mark.parametrize("reading", ["character_capacity", "terrain_stacks"])
def test_a_new_reading_off_its_default_changes_the_fingerprint(reading):
    table = api.load(SAVED / "agreed.yaml")
    table = replace(table, readings=table.readings.flipped(reading))
    assert api.fingerprint(table) != FINGERPRINTS["agreed"]


def test_remembered_types_are_still_remembered(home):
    shutil.copy(SAVED / "armies.json", home)
    assert api.Answers.load().type_of("Fen Archers") == "cavalry"
