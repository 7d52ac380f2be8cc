import json
from dataclasses import replace

import pytest

from conquest import api
from conquest.paths import ASSETS
from conquest.rulings.base.ruling import searched
from tests.tables import CASES

SIEGE = replace(api.load(ASSETS / "examples" / "siege.yaml"), round=3)
ALLEY = api.load(CASES / "open-ground.yaml")
FAR = api.Pose((36, 31.697), 0, 2)
QUESTIONS = {
    "sight": lambda: api.line_of_sight(SIEGE, "archers", "defenders"),
    "volley": lambda: api.volley(SIEGE, "archers", "relief"),
    "move": lambda: api.move(SIEGE, "archers", ["forward:2"]),
    "charge": lambda: api.charge(SIEGE, "knights", "defenders"),
    "march_out": lambda: api.march_out(ALLEY, "guard"),
    "placement": lambda: api.check_placement(ALLEY, "guard", FAR),
    "occupy": lambda: api.occupy(SIEGE, "archers", "toll-house"),
    "fight": lambda: api.fight(SIEGE, "toll-house"),
    "victory": lambda: api.destroy_occupier(SIEGE, "toll-house", "swordsmen"),
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_ruling_has_the_one_shape(name):
    ruling = QUESTIONS[name]()
    assert isinstance(ruling, api.Ruling) and ruling.before in (SIEGE, ALLEY)
    assert ruling.verdict is not None and ruling.reasons and ruling.evidence
    assert ruling.margin is None or isinstance(ruling.margin, float)
    assert set(ruling.depends_on) <= {each.reading for each in ruling.readings}
    assert json.loads(json.dumps(api.ruling_data(ruling, "ja")))["close_call"] is ruling.close_call


@pytest.mark.parametrize("name", QUESTIONS)
def test_only_an_attribute_that_is_marked_starts_a_search(name, monkeypatch):
    ruling = QUESTIONS[name]()
    for search in (
        "march_out.exits._Search.answer",
        "charge.approach.Charger.approach",
        "sight.rays.Bundle._search",
    ):
        monkeypatch.setattr(f"conquest.rulings.{search}", lambda *_: pytest.fail("searched"))
    plain = [
        each
        for each in dir(ruling)
        if not each.startswith("_") and not isinstance(getattr(type(ruling), each, None), searched)
    ]
    assert "reasons" in {each: getattr(ruling, each) for each in plain}


def test_the_same_question_gets_the_same_answer_whatever_was_asked_before():
    def hurried():
        return api.check_placement(ALLEY, "guard", FAR, wait=False).verdict

    assert [hurried(), api.check_placement(ALLEY, "guard", FAR).verdict, hurried()] == [
        "pending",
        "illegal",
        "pending",
    ]
    assert api.march_out(ALLEY, "guard").check(FAR).verdict == "illegal"


def test_margins_are_what_is_left_of_the_deciding_length():
    assert api.move(SIEGE, "archers", ["forward:2"]).margin == pytest.approx(3)
    assert api.move(SIEGE, "archers", ["forward:5.5"]).margin == pytest.approx(-0.5)
    assert api.check_placement(ALLEY, "guard", FAR).margin == pytest.approx(-0.62, abs=0.01)


def test_the_margin_from_a_garrison_to_an_enemy_that_touches_it_is_found():
    assert api.line_of_sight(SIEGE, "defenders", "ogres").margin == pytest.approx(5.18, abs=0.01)
