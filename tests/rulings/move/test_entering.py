from dataclasses import replace

import pytest

from conquest import api
from conquest.i18n.catalogue import say
from conquest.model import RegimentClass, Side
from conquest.rulings.move.rules import move
from tests.tables import codes, regiment, table

STAND = 66 / 25.4
SCOUTS = regiment("scouts", (36, 20 + STAND))


def line(*things, side=Side.RED):
    return api.reinforcement_line(table(*things), side)


def test_the_line_goes_through_the_rear_of_the_foremost_regiment_that_no_enemy_has_passed():
    rear = regiment("rear", (10, 8 + STAND))
    assert line() == 0
    assert line(SCOUTS, rear) == pytest.approx(20)
    assert line(SCOUTS, rear, regiment("foe", (60, 15), 180, "blue")) == pytest.approx(8)
    assert line(regiment("foe", (60, 30 - STAND), 180, "blue"), side=Side.BLUE) == pytest.approx(18)


@pytest.mark.parametrize(
    ("at", "facing", "side", "legal"),
    [
        ((20, 0), 0, "red", True),
        ((20, 48), 180, "blue", True),
        ((20, 48), 180, "red", False),
        ((20, -1), 0, "red", False),
        ((0, 16), 90, "red", True),
        ((72, 16), 270, "red", True),
        ((0, 17), 90, "red", False),
    ],
)
def test_where_a_regiment_may_come_on(at, facing, side, legal):
    before = table(SCOUTS, regiment("a", at, facing, side))
    ruling = move(before, "a", ["forward:5"])
    assert codes(ruling) == ([] if legal else ["off_table"])
    assert bool(api.check_table(before)) is not legal


def test_a_deep_regiment_must_march_again_and_come_wholly_on():
    first = move(table(regiment("a", (20, 0), stands=9)), "a", ["forward:6"])
    assert first.legal and first.must_march_again and not api.check_table(first.after)
    assert codes(move(first.after, "a", ["forward:1"])) == ["off_table"]
    second = move(first.after, "a", ["forward:2"])
    assert second.legal and not second.must_march_again


def test_it_cannot_charge_until_the_next_round():
    after = move(
        table(regiment("a", (20, 0)), regiment("b", (20, 12), 180, "blue")), "a", ["forward:5"]
    ).after
    assert codes(api.charge(after, "a", "b")) == ["just_arrived"]
    assert api.charge(replace(after, round=2), "a", "b").legal


def test_it_cannot_charge_from_off_the_table():
    before = table(regiment("a", (20, 0)), regiment("b", (20, 8), 180, "blue"))
    assert not api.charge(before, "a", "b").legal and not api.threat(before, "a")


@pytest.mark.parametrize(
    ("class_", "round_", "noted"), [("light", 1, False), ("heavy", 2, True), ("heavy", 3, False)]
)
def test_coming_on_early_is_a_note_and_no_fault(class_, round_, noted):
    before = replace(table(regiment("a", (20, 0), class_=RegimentClass(class_))), round=round_)
    ruling = move(before, "a", ["forward:5"])
    assert ruling.legal and any("earliest" in say(each.message, "en") for each in ruling.reasons) is noted
