from dataclasses import replace

from pytest import approx

from conquest.api import army_worth, balance, say
from conquest.model import Recruit
from conquest.setup.fair.report import balance_report
from tests.attacks import troops
from tests.tables import piece, table, tower

STEADY = {"rules": ["Animate Vessel"], "side": "blue"}
BOWS = troops("bows", (10, 5), barrage=3, range=20, rules=[])
WOOD = piece("wood", (10, 40), (6, 6), 2, "cover")


def found(*things):
    return [
        (
            each.side,
            each.kind,
            each.ids,
            approx(each.mean_with, abs=0.01),
            approx(each.mean_without, abs=0.01),
        )
        for each in army_worth(table(*things)).shelters
    ]


def test_each_side_gets_the_worth_of_its_own_half():
    assert found(BOWS, troops("foot", (50, 44), **STEADY), WOOD, tower(at=(30, 40))) == [
        ("blue", "volley", ("wood",), 8 / 3, 4),
        ("blue", "volley", ("tower",), 3, 4),
        ("blue", "clash", ("tower",), 4, 16 / 3),
    ]


def test_terrain_that_a_regiment_cannot_use_is_worth_nothing_to_it():
    giant = troops("giant", (50, 44), type="monster", stands=1, **STEADY)
    assert found(BOWS, giant, WOOD, tower(at=(30, 40))) == []


def test_the_report_counts_the_tray_and_says_who_lacks_values():
    waiting = troops("foot", **STEADY), troops("levy", evasion=None, **STEADY)
    field = replace(table(BOWS, WOOD), tray=tuple(map(Recruit, waiting)))
    section = balance_report(balance(field)).sections[-1]
    assert [say(row.value, "en") for row in section.rows] == ["2.7 wounds with it · 4 without"]
    assert say(section.notes[-1], "en").startswith("1 regiment lacks")
