"""Charges that fall short, and the ground that a regiment threatens."""

from dataclasses import replace
from fractions import Fraction

import pytest
import shapely

from conquest.model import BadInput
from conquest.rulings.charge.failing import failed_charge
from conquest.rulings.charge.reach import threat
from conquest.rulings.charge.rules import charge
from tests.tables import piece, regiment, rules, table, tower, with_changes

OURS = regiment("a", (36, 10))
STAND = 66 / 25.4


@pytest.mark.parametrize(
    ("ahead", "goes"),
    [
        (regiment("b", (36, 22), 180, "blue"), 5),
        (regiment("b", (36, 14), 180, "blue"), 3),
        (tower(at=(36, 16), shape=(4, 4)), 3),
        (piece("rock", (36, 14), (4, 2), 0, "impassable"), 3),
        (regiment("friend", (36, 14 + STAND)), 4),
        (regiment("friend", (36, 12.7)), 0.1),
    ],
    ids=["open", "enemy", "garrison", "impassable", "friend", "near friend"],
)
def test_a_failed_charge_goes_by_the_die_and_stops_short(ahead, goes):
    ruling = failed_charge(table(OURS, ahead), "a", 5)
    assert ruling.after.regiment("a").at == pytest.approx((36, 10 + goes), abs=0.05)


def test_a_failed_charge_stops_at_the_edge_and_rolls_for_bad_ground():
    ruling = failed_charge(
        table(replace(OURS, at=(36, 45)), piece("bog", (36, 47), (20, 1), 0, "dangerous")), "a", 5
    )
    assert ruling.end.at == pytest.approx((36, 48), abs=0.01) and ruling.hazards[0].dice == 3


@pytest.mark.parametrize("roll", [0, 7])
def test_a_die_has_six_sides(roll):
    with pytest.raises(BadInput):
        failed_charge(table(OURS), "a", roll)


@pytest.mark.parametrize("names", [[], ["Unstoppable"], ["Juggernaut"]])
@pytest.mark.parametrize("distance", [3, 7.5, 9.5, 11.5, 12.5])
def test_the_shade_on_a_spot_is_the_chance_of_a_charge_at_it(names, distance):
    spot = 36, 10 + distance
    before = table(with_changes(OURS, special_rules=rules(*names)), regiment("b", spot, 180, "blue"))
    shades = [band.chance for band in threat(before, "a") if band.area.contains(shapely.Point(spot))]
    assert (shades or [Fraction()]) == [charge(before, "a", "b").chance]


def test_nothing_behind_it_is_threatened_and_nothing_at_all_by_one_that_is_broken():
    assert not any(band.area.contains(shapely.Point(36, 5)) for band in threat(table(OURS), "a"))
    assert threat(table(replace(OURS, broken=True)), "a") == ()


@pytest.mark.parametrize("stands", [1, 3])
def test_each_band_is_labelled_on_itself(stands):
    bands = threat(table(regiment("a", (36, 10), 20, stands=stands, march=5)), "a")
    assert all(band.area.contains(shapely.Point(band.spot)) for band in bands)


def test_no_label_covers_the_enemy():
    bands = threat(table(OURS, regiment("b", (36, 20), 180, "blue")), "a")
    assert bands[0].spot and not bands[3].spot
