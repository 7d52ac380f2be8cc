import random
from dataclasses import replace
from fractions import Fraction

import pytest
import shapely

from conquest.geometry.plane import to_local, to_table
from conquest.geometry.shapes import Circle, Ellipse, Polygon
from conquest.model import BadInput, RegimentClass
from conquest.model.measuring import touches
from conquest.report import as_text
from conquest.rulings.charge.report import charge_report
from conquest.rulings.charge.rules import charge
from conquest.rulings.clash.siege import fight
from tests.tables import moved, piece, regiment, table, tower, with_changes

STAND = 66 / 25.4
HALF = 1.5 * STAND
LINE = regiment("a", (36, 10))
FOE = regiment("b", (36, 19), 180, "blue")
GUARD = regiment("b", side="blue", garrison="tower")


def ruled(*things, wheel=None, **readings):
    return charge(table(LINE, FOE, *things, **readings), "a", "b", wheel)


def codes(ruling):
    return sorted({fault.code for fault in ruling.faults})


def is_in_contact(ruling):
    return touches(*(ruling.table.outline(ruling.table.regiment(each)) for each in "ab"))


@pytest.mark.parametrize(("gap", "sixths"), [(0.5, 6), (7, 6), (7.002, 5), (9, 4), (12.0009, 1), (12.002, 0)])
def test_the_chance_that_march_and_a_die_reach(gap, sixths):
    ruling = ruled(replace(FOE, at=(36, 10 + gap)))
    assert (ruling.chance, codes(ruling)) == (Fraction(sixths, 6), [] if sixths else ["too_far"])
    assert ruling.impact == ruling.inspired == bool(sixths)


def test_the_roll_is_for_the_closest_distance_and_not_the_path():
    ruling = ruled(replace(FOE, at=(36 + 2 * HALF + 6, 18)))
    assert (ruling.distance, ruling.roll, ruling.legal) == (pytest.approx(10), 4, True)
    assert ruling.wheel > 0 and ruling.approach.flush


def test_a_charge_needs_sight():
    assert codes(ruled(piece("hill", (36, 15), (20, 1), 2, "obstructing"))) == ["no_sight"]
    assert "no_sight" in codes(ruled(replace(FOE, at=(36, 4), facing=0)))


def test_senseless_charges_are_bad_input():
    things = table(LINE, FOE, regiment("c", (10, 10)), tower(at=(60, 30)))
    for question in (("a", "a"), ("a", "c"), ("a", "tower"), ("a", "z"), ("a", "b", float("nan"))):
        with pytest.raises(BadInput):
            charge(things, *question)


def test_a_regiment_in_contact_does_not_charge_again():
    assert codes(charge(ruled().table, "a", "b")) == ["engaged", "in_contact"]


def test_a_wheel_that_is_set_is_kept():
    assert codes(ruled(wheel=-80)) == ["no_contact"]
    assert "wheel_too_far" in codes(ruled(wheel=90.1))
    assert ruled(wheel=-80).better.legal
    assert "through_enemy" in codes(ruled(replace(FOE, at=(36, 11)), wheel=40))


@pytest.mark.parametrize(("miss", "legal"), [(-0.01, True), (0.015, True), (0.03, False)])
def test_clipping_a_corner_is_contact(miss, legal):
    ruling = ruled(replace(FOE, at=(36 + 2 * HALF + miss, 19)), wheel=0)
    assert (ruling.legal, is_in_contact(ruling)) == (legal, legal)


@pytest.mark.parametrize("facing", [150, 200, 215])
def test_the_charger_lies_flush_with_the_side_that_it_meets(facing):
    ruling = ruled(replace(FOE, facing=facing, at=(36, 17)))
    assert ruling.end.facing == pytest.approx((facing - 180) % 360)
    assert is_in_contact(ruling)


def test_with_no_room_it_turns_as_far_as_it_can():
    things = replace(FOE, facing=210), piece("rock", (32.5, 18.4), Circle(0.5), 0, "impassable")
    ruling = ruled(*things, wheel=0)
    assert ruling.legal and not ruling.approach.flush and is_in_contact(ruling)
    assert 0 < ruling.approach.turn < 30


def test_friends_are_crossed_and_other_enemies_not_even_brushed():
    friend = regiment("c", (36 - STAND, 14), stands=1)
    assert ruled(friend, wheel=0).legal
    assert codes(ruled(replace(friend, at=(36 - STAND, 18)), wheel=0)) == ["overlaps_regiment"]
    assert codes(ruled(replace(friend, side=FOE.side), wheel=0)) == ["through_enemy"]
    beside = replace(friend, side=FOE.side, at=(36 - 2 * STAND, 14))
    assert codes(ruled(beside, wheel=0)) == ["touches_other_enemy"]
    assert ruled(replace(beside, at=(35.9 - 2 * STAND, 14)), wheel=0).legal


def test_the_wheel_steers_round_an_obstacle():
    rock = piece("rock", (36 - HALF, 16), Circle(2), 0, "impassable")
    assert codes(ruled(rock, wheel=0)) == ["impassable"]
    assert ruled(rock).legal and ruled(rock).wheel > 0


@pytest.mark.parametrize(("spare", "legal"), [(0.0, True), (-0.1, False)])
@pytest.mark.parametrize("one_piece", [False, True])
def test_the_only_wheel_through_a_gate_is_found(spare, legal, one_piece):
    pivot, wheel, left = (36 + HALF, 10), 13.37, -2 * HALF - spare
    shapes = [((0, 4), (5, 4), (5, 5), (0, 5)), ((left, 4), (left, 5), (left - 5, 5), (left - 5, 4))]
    if one_piece:
        inside = [(0, 4), (0, 5), (5, 5), (5, 20), (-15, 20), (-15, 5), (left, 5), (left, 4)]
        shapes = [(*inside, (-16, 4), (-16, 21), (6, 21), (6, 4))]
    walls = [
        piece(f"wall{n}", pivot, Polygon(one), 0, "impassable", facing=wheel) for n, one in enumerate(shapes)
    ]
    ruling = ruled(*walls, replace(FOE, at=to_table((-2, 9), pivot, wheel)))
    assert ruling.legal == legal
    assert not legal or ruling.wheel == pytest.approx(wheel, abs=0.4)


def test_the_wheel_may_not_swing_off_the_table():
    assert codes(ruled(replace(LINE, at=(HALF, 10)), replace(FOE, at=(13, 19)))) == ["off_table"]


def test_other_halos_bind_a_charge_by_the_reading():
    post = tower(at=(36 + HALF + 1, 13), shape=Circle(1))
    assert codes(ruled(post, wheel=0)) == ["halo"]
    assert ruled(post, wheel=0).depends_on == ("halo",)
    assert ruled(post, wheel=0, halo="end_of_move").legal


@pytest.mark.parametrize(
    ("files", "weight", "impact", "inspired"),
    [
        ([0], "heavy", True, True),
        ([0, 1], "heavy", False, False),
        ([0, 1], "medium", False, False),
        ([0, 1], "light", False, True),
    ],
)
def test_half_the_stands_through_hindering_terrain(files, weight, impact, inspired):
    woods = [piece(f"wood{n}", (36 + n * STAND, 14), (1, 1), 0, "hindering") for n in files]
    ruling = ruled(with_changes(LINE, class_=RegimentClass(weight)), *woods)
    assert (ruling.impact, ruling.inspired, len(ruling.hindered.stands)) == (impact, inspired, len(files))


def test_a_wheel_that_keeps_impact_is_offered():
    ruling = ruled(piece("wood", (34.5, 16), (2, 1), 0, "hindering"))
    assert (ruling.wheel, ruling.impact, ruling.better.impact) == (0, False, True)
    assert ruled().better is None


def test_a_charge_rolls_for_dangerous_ground():
    assert [one.dice for one in ruled(piece("bog", (36, 14), (20, 1), 0, "dangerous")).hazards] == [3]


@pytest.mark.parametrize("shape", [Circle(5), Ellipse(6, 4)])
@pytest.mark.parametrize("x", [36, 38, 41])
def test_a_round_garrison_is_met_with_the_middle_of_the_front(shape, x):
    ruling = ruled(tower(at=(x, 20), shape=shape, facing=25), GUARD)
    assert (ruling.legal, ruling.impact, ruling.inspired) == (True, False, True)
    assert ruling.table.piece("tower").outline.distance(shapely.Point(ruling.end.at)) < 0.02
    assert [one.regiment.id for one in fight(ruling.table, "tower").attackers] == ["a"]


def test_the_charger_slides_along_a_wall_for_the_most_contact():
    things = table(LINE, tower(at=(41, 20), shape=(4, 4)), GUARD)
    assert charge(things, "a", "tower").end.at == pytest.approx((43 - HALF, 18))


def test_a_charger_too_wide_for_a_courtyard_stops_at_its_mouth():
    yard = Polygon(((-3, 0), (-2, 0), (-2, 3), (2, 3), (2, 0), (3, 0), (3, 5), (-3, 5)))
    things = tower(at=(36, 18), shape=yard), GUARD
    assert ruled(*things, wheel=0).end.at[1] == pytest.approx(18)
    assert ruled(*things, regiment("a", (36, 10), stands=1), wheel=0).end.at[1] == pytest.approx(21)


def scattered(seed):
    chance = random.Random(seed)

    def spot(near, far):
        return chance.uniform(493, 507), 500 + chance.uniform(near, far)

    things = [
        regiment("a", (500, 500), chance.uniform(-15, 15), stands=chance.randint(1, 5), march=9),
        piece("rock", spot(2, 8), Circle(chance.uniform(0.5, 3)), 0, "impassable"),
        piece("wood", spot(2, 8), (4, 2), 0, "hindering dangerous"),
        regiment("c", spot(4, 12), chance.uniform(0, 360), chance.choice(["red", "blue"]), stands=1),
    ]
    if seed % 2:
        shape = chance.choice([Circle(5), (5, 4), Polygon(((0, 0), (5, 0), (5, 5), (3, 5), (3, 2), (0, 2)))])
        things += [tower(at=spot(11, 14), shape=shape, facing=chance.uniform(0, 360)), GUARD]
    else:
        things.append(
            regiment("b", spot(11, 14), chance.uniform(0, 360), "blue", stands=chance.randint(1, 5))
        )
    return replace(table(*things), table=(1000, 1000))


@pytest.mark.parametrize("seed", range(16))
def test_the_chosen_wheel_is_legal_if_any_is_and_ends_in_contact(seed):
    battlefield = scattered(seed)
    ruling = charge(battlefield, "a", "b")
    if ruling.legal:
        contact = to_local(ruling.approach.contact, ruling.end.at, ruling.end.facing)
        assert is_in_contact(ruling) and contact[1] == pytest.approx(0, abs=0.02)
        assert charge(battlefield, "a", "b", ruling.wheel).end == ruling.end
    elif ruling.approach.faults:
        assert not any(charge(battlefield, "a", "b", wheel).legal for wheel in range(-89, 90, 4))
    assert all(as_text(charge_report(ruling, full=False), language) for language in ("en", "ja"))


@pytest.mark.parametrize("seed", range(16, 28))
def test_moving_turning_and_mirroring_the_table_changes_no_charge(seed):
    def verdict(ruling):
        return codes(ruling), ruling.chance, ruling.impact, [one.dice for one in ruling.hazards]

    battlefield = scattered(seed)
    other = moved(moved(battlefield, (-500, -500)), (400.3, 610.7), seed * 37.1, mirror=True)
    assert verdict(charge(other, "a", "b")) == verdict(charge(battlefield, "a", "b"))
