from dataclasses import replace

import pytest

from conquest import api
from conquest.model import BadInput, RegimentClass
from conquest.report import as_text
from conquest.rulings.move.report import move_report, moved_report
from conquest.rulings.move.rules import move, reform
from tests.tables import cited, codes, piece, regiment, table, tower, with_changes

STAND = 66 / 25.4
OURS = regiment("a", (36, 20), stands=6, barrage=3, range=24)
FOE = regiment("b", (36, 20), 180, "blue")


@pytest.mark.parametrize(
    "holders",
    [
        [FOE],
        [replace(FOE, at=(36 + 3 * STAND, 20))],
        [tower(at=(36, 22.5)), regiment("b", side="blue", garrison="tower")],
    ],
    ids=["front", "corner", "garrison"],
)
def test_an_engaged_regiment_is_held(holders):
    fight = table(OURS, *holders, regiment("c", (27, 28), 180, "blue", type="monster", stands=1))
    for ruling in move(fight, "a", ["back:3"]), reform(fight, "a", 2), api.charge(fight, "a", "c"):
        assert "engaged" in codes(ruling) and "R6" in cited(ruling)
    assert not api.volley(fight, "a", "c").allowed
    assert move(fight, "a", ["forward:3"], withdraw=True).legal


def test_it_faces_about_on_the_spot_and_marches():
    ruling = move(table(OURS, FOE), "a", ["forward:6"], withdraw=True)
    assert (*ruling.end.at, ruling.end.facing) == pytest.approx((36, 14 - 2 * STAND, 180))
    text = as_text(move_report(ruling), "en")
    assert text.startswith("a: withdrawal\nIt can withdraw") and "3D6" in text and "R6" in text
    assert "Withdrew" in as_text(moved_report(ruling), "en")


def test_it_stays_if_the_march_is_illegal():
    before = table(OURS, FOE, piece("cliff", (36, 13), (20, 2), 0, "impassable"))
    for steps, fault in (["forward:6"], "impassable"), (["forward:0.5"], "near_enemy"):
        ruling = move(before, "a", steps, withdraw=True)
        assert (codes(ruling), ruling.after) == ([fault], before) and "R6" in cited(ruling)


def test_a_heavy_regiment_cannot_withdraw():
    heavy = table(with_changes(OURS, class_=RegimentClass.HEAVY), FOE)
    assert codes(move(heavy, "a", ["forward:6"], withdraw=True)) == ["engaged"]


def test_there_must_be_something_to_withdraw_from():
    with pytest.raises(BadInput):
        move(table(OURS), "a", ["forward:6"], withdraw=True)


def test_a_march_straight_after_marching_out_is_no_close_call():
    held = replace(table(tower(), regiment("a", garrison="tower")), round=2)
    after = api.apply(held, api.march_out(held, "a").example.edit)
    away = [ruling for step in ("forward:2", "back:2") if (ruling := move(after, "a", [step])).legal]
    assert away and not any(ruling.close_call for ruling in away)
