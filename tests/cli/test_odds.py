import json

import pytest
from pytest import approx

from conquest.api import save
from conquest.cli import main
from tests.attacks import besieging, facing_off
from tests.tables import piece

FOREST = piece("forest", (36, 20), (30, 2), 4, "cover hindering")


@pytest.fixture
def run(tmp_path, capsys):
    def ruled(table, command, *more):
        save(table, tmp_path / "table.yaml")
        assert main([command, str(tmp_path / "table.yaml"), "ours", "foe", *more]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in more else out

    return ruled


def mean(chances):
    assert sum(chances.values()) == approx(1)
    return sum(int(count) * chance for count, chance in chances.items())


def test_clash(run):
    table = facing_off(0, "rear", mine={"stands": 6, "files": 4})
    data = run(table, "clash", "--json")
    assert (data["attacks"], data["face"], data["worth"], data["not_applied"]) == (19, "rear", [], [])
    assert data["break_chance"] == approx(0.9213, abs=5e-5)
    assert list(data["wounds"]) == [str(count) for count in range(0, 17, 2)]
    assert mean(run(table, "clash", "--inspired", "--json")["hits"]) == approx(19 * 4 / 6)


def test_volley(run):
    data = run(facing_off(8, "front", FOREST, mine={"barrage": 2, "range": 24}), "volley", "--aim", "--json")
    assert mean(data["wounds"]) == approx(8 * 4 / 9)
    assert data["worth"] == [
        {"piece": "forest", "rule": "V3", "mean_with": approx(8 * 4 / 9), "mean_without": approx(13 * 4 / 9)}
    ]


def test_a_charge_keeps_its_own_wounds_apart_from_its_impact(run):
    table = facing_off(9, mine={"rules": ["Impact (3)"]}, theirs={"rules": ["Animate Vessel"]})
    data = run(table, "charge", "--json")
    assert (data["wounds"], mean(data["impact_wounds"])) == ({"0": 1}, approx(8 / 3))


def test_what_a_profile_lacks_is_null_and_named(run):
    table = facing_off(8, mine={"barrage": 2, "range": 24}, theirs={"defense": None})
    data = run(table, "volley", "--json")
    assert (data["shots"], data["wounds"], data["worth"]) == (13, None, None)
    assert data["missing"] == [{"regiment": "foe", "character": None, "value": "defense"}]
    assert "foe: Defense" in run(table, "volley")


@pytest.mark.parametrize(("language", "words"), [("en", "G4  tower adds 1"), ("ja", "G4  towerの防御力1")])
def test_the_text_cites_a_rule_for_each_step_and_can_be_a_picture(run, tmp_path, language, words):
    assert words in run(besieging(), "clash", "--lang", language, "--image", str(tmp_path / "clash.png"))
    assert (tmp_path / "clash.png").stat().st_size
