import math
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
import shapely

from conquest.geometry.shapes import Circle, Polygon
from conquest.model import BadInput, Garrison
from conquest.report import as_text
from conquest.rulings.move.hazards import total_wounds
from conquest.rulings.move.report import move_report, percent, wound_bars
from conquest.rulings.move.route import after
from conquest.rulings.move.rules import move, reform
from conquest.rulings.move.steps import Step, StepKind, parse_step
from tests.tables import moved, piece, regiment, table, tower, with_changes

STAND = 66 / 25.4
HALF = 1.5 * STAND
LINE = regiment("a", (36, 10))
HOUSE = tower("house", (36, 17), (4, 4))


def ruled(steps, *things, **readings):
    return move(table(LINE, *things, **readings), "a", steps.split())


def codes(ruling):
    return sorted({fault.code for fault in ruling.faults})


def enemy(at, facing=180, **more):
    return regiment("b", at, facing, "blue", **more)


@pytest.mark.parametrize(
    ("steps", "faults"),
    [
        ("forward:6.0009", []),
        ("forward:6.002", ["too_far"]),
        ("sideways:-3", []),
        ("sideways:3.01", ["too_far"]),
        ("sideways:2 sideways:-2", ["too_far"]),
        ("back:3", []),
        ("back:3.01", ["too_far"]),
        ("wheel:44.1", []),
        ("wheel:-44.2", ["too_far"]),
        ("forward:1 wheel:10 forward:1 wheel:-10 forward:1", []),
        ("forward:1 sideways:1", ["mixed"]),
        ("back:1 sideways:1", ["mixed"]),
        ("wheel:5 back:1", ["mixed"]),
        ("forward:0 back:3", []),
    ],
)
def test_how_far_a_march_may_go(steps, faults):
    assert codes(ruled(steps)) == faults


@pytest.mark.parametrize("side", [1, -1])
def test_a_wheel_keeps_the_inner_corner_still_and_costs_the_outer_corners_arc(side):
    ruling = ruled(f"wheel:{90 * side}")
    assert ruling.end.at == pytest.approx((36 + side * HALF, 10 + HALF))
    assert ruling.end.facing == 90 * side % 360
    assert ruling.cost == pytest.approx(math.pi * HALF)


@pytest.mark.parametrize(
    "text", ["up:3", "forward", "forward:nan", "back:-1", "wheel:361", "forward:1e9", ""]
)
def test_a_senseless_step_is_bad_input(text):
    with pytest.raises(BadInput):
        move(table(LINE), "a", [text])


def test_steps_may_be_typed_in_full_width():
    assert parse_step("ＷＨＥＥＬ：－３０°") == Step(StepKind.WHEEL, -30)


def test_an_occupier_cannot_march():
    with pytest.raises(BadInput):
        move(table(HOUSE, regiment("a", garrison="house")), "a", ["forward:1"])


@pytest.mark.parametrize(("at", "size"), [((36, 11), (20, 0.002)), ((36 + STAND / 2, 11), (0.002, 0.5))])
def test_a_thin_wall_is_neither_jumped_nor_passed_along_a_seam(at, size):
    assert codes(ruled("forward:6", piece("wall", at, size, 1, "impassable"))) == ["impassable"]


@pytest.mark.parametrize(("depth", "faults"), [(0.019, []), (0.025, ["impassable"])])
def test_a_wall_may_be_brushed(depth, faults):
    wall = piece("wall", (36 + HALF + 0.5 - depth, 12), (1, 20), 1, "impassable")
    assert codes(ruled("forward:6", wall)) == faults


def test_the_rear_corner_swings_out_in_a_wheel():
    post = piece("post", (36 - HALF - 0.35, 10), Circle(0.2), 1, "impassable")
    assert ruled("forward:6", post).legal
    assert codes(ruled("wheel:44", post)) == ["impassable"]
    at_edge = table(replace(LINE, at=(HALF + 0.1, 10)))
    assert codes(move(at_edge, "a", ["wheel:44"])) == ["off_table"]


def test_the_table_may_not_be_left_even_to_come_back():
    at_edge = table(replace(LINE, at=(HALF + 1, 10)))
    assert move(at_edge, "a", ["sideways:-1"]).legal
    assert codes(move(at_edge, "a", ["sideways:-1.1", "sideways:1"])) == ["off_table"]


def test_friends_may_be_crossed_but_not_stopped_on():
    friend = regiment("b", (36, 13))
    assert ruled("forward:6", friend).legal
    assert codes(ruled("forward:5", friend)) == ["overlaps_regiment"]


def test_an_enemy_may_not_be_crossed():
    assert codes(ruled("forward:9", with_changes(LINE, march=9), enemy((36, 11.5)))) == ["through_enemy"]


def test_only_the_end_must_be_an_inch_from_enemies():
    assert ruled("forward:4", enemy((36, 15))).legal
    assert codes(ruled("forward:4.002", enemy((36, 15)))) == ["near_enemy"]
    assert ruled("back:0.9", enemy((36, 10.1))).legal
    assert codes(ruled("back:0.5", enemy((36, 10.1)))) == ["near_enemy"]
    assert ruled("forward:6", enemy((36 + HALF + 0.1 + STAND / 2, 11), 0, stands=1)).legal


@pytest.mark.parametrize(
    ("far", "faults", "occupies"),
    [
        (4, [], False),
        (4.01, ["halo"], False),
        (4.97, ["halo"], False),
        (4.98, [], True),
        (5.02, [], True),
        (5.03, ["halo"], False),
    ],
)
def test_a_garrison_is_kept_clear_of_or_touched(far, faults, occupies):
    ruling = ruled(f"forward:{far}", HOUSE)
    assert (codes(ruling), ruling.occupies is not None) == (faults, occupies)
    assert (ruling.table.regiment("a").garrison == "house") == occupies


@pytest.mark.parametrize(
    "things",
    [
        [replace(HOUSE, garrison=Garrison(1, 2))],
        [HOUSE, regiment("a", (36, 10), type="cavalry")],
        [HOUSE, regiment("b", garrison="house")],
        [HOUSE, regiment("b", garrison="house", side="blue")],
        [HOUSE, tower("other", (36 + HALF + 1.5, 13), (2, 2))],
    ],
)
def test_contact_is_a_fault_if_the_piece_cannot_be_occupied(things):
    ruling = ruled("forward:5", *things)
    assert (codes(ruling), ruling.occupies) == (["halo"], None)


def test_the_halo_reading_frees_the_path_but_never_the_piece():
    beside = tower("post", (36 + HALF + 1, 11.6), Circle(1))
    assert codes(ruled("forward:6", beside)) == ["halo"]
    assert ruled("forward:6", beside).depends_on == ("halo",)
    assert ruled("forward:6", beside, halo="end_of_move").legal
    assert codes(ruled("forward:3", beside, halo="end_of_move")) == ["halo"]
    assert codes(ruled("forward:6", replace(beside, at=(36, 11.6)), halo="end_of_move")) == ["halo"]


def test_a_regiment_left_in_a_halo_must_move_out_of_it():
    left = replace(LINE, at=(36, 14.6), left_in_halo=True)
    out = ruled("back:0.6", HOUSE, left)
    assert out.legal and not out.table.regiment("a").left_in_halo
    assert [fault.reason.rule for fault in ruled("back:0.5", HOUSE, left).faults] == ["G11"]
    assert ruled("forward:0.4", HOUSE, left).occupies == HOUSE
    assert codes(ruled("back:1", HOUSE, replace(left, left_in_halo=False))) == ["halo"]


def test_a_halo_once_left_may_not_be_entered_again():
    jaws = Polygon(((0, 0), (3, 0), (3, 9), (0, 9), (0, 8), (2, 8), (2, 1), (0, 1)))
    things = tower("yard", (36 + HALF + 0.5, 8), jaws), with_changes(LINE, left_in_halo=True, march=20)
    assert ruled("forward:4", *things).legal
    assert codes(ruled("forward:14", *things)) == ["halo"]


@pytest.mark.parametrize(
    ("keywords", "kind", "least", "each"),
    [
        ("dangerous", "infantry", 6, 1),
        ("perilous", "brute", 4, 1),
        ("dangerous", "cavalry", 6, 2),
        ("dangerous perilous", "chariot", 4, 2),
    ],
)
def test_wounds_match_every_roll_of_the_dice(keywords, kind, least, each):
    ruling = ruled(
        "forward:6", regiment("a", (36, 10), type=kind), piece("bog", (36, 12), (20, 1), 0, keywords)
    )
    rolls = Counter(each * sum(die >= least for die in roll) for roll in product(range(1, 7), repeat=3))
    assert [one.wounds for one in ruling.hazards] == [{n: Fraction(ways, 216) for n, ways in rolls.items()}]


def test_each_piece_rolls_for_the_stands_that_pass_over_it():
    under = piece("under", (36 - STAND, 8), (1, 1), 0, "dangerous")
    ahead = piece("ahead", (36 + STAND / 2, 15.9), (1, 1), 0, "perilous")
    brushed = piece("brushed", (36, 16.49), (1, 1), 0, "perilous")
    hazards = ruled("forward:6", under, ahead, brushed).hazards
    assert [(one.piece.id, one.stands) for one in hazards] == [("under", (0,)), ("ahead", (1, 2))]
    assert total_wounds(hazards) == {
        0: Fraction(5, 24),
        1: Fraction(11, 24),
        2: Fraction(7, 24),
        3: Fraction(1, 24),
    }


def test_a_long_chart_gathers_its_ends_and_loses_nothing():
    horde = regiment("a", (36, 20), stands=30, files=10)
    bars = wound_bars(ruled("forward:1", horde, piece("bog", (36, 20), (60, 30), 0, "perilous")).hazards)
    assert (len(bars), sum(chance for _, chance in bars)) == (9, 1)
    assert percent(Fraction(1, 10**6)).key == "move.percent.tiny"


@pytest.mark.parametrize(
    ("xs", "clash", "modifier"), [([0], 2, 0), ([0, 1], 2, -1), ([0, 1], None, -1), ([0, 1], 1, 0)]
)
def test_water_under_half_the_stands_lowers_clash(xs, clash, modifier):
    ponds = [piece(f"pond{x}", (36 + x * STAND, 15), (1, 1), 0, "water") for x in xs]
    assert ruled("forward:6", with_changes(LINE, clash=clash), *ponds).clash_modifier == modifier
    assert ruled("forward:9", with_changes(LINE, march=9), *ponds).clash_modifier == 0


def test_a_reform_changes_the_files_and_then_turns_on_the_new_centre():
    ruling = reform(table(LINE), "a", 2, 90)
    assert ruling.legal
    assert ruling.end.at == pytest.approx((36 + STAND, 10 - STAND))
    assert ruling.table.regiment("a").pose == ruling.end


def test_a_reform_ends_as_a_march_must():
    assert codes(reform(table(LINE), "a", 1)) == ["formation"]
    assert codes(reform(table(LINE, enemy((36, 13))), "a", turn=90)) == ["near_enemy"]
    assert reform(table(LINE, enemy((36, 11))), "a", turn=180).legal
    assert codes(reform(table(replace(LINE, at=(36, 3))), "a", 2)) == ["off_table"]


def test_only_the_free_reform_may_stay_in_the_halo():
    victor = table(HOUSE, replace(LINE, at=(36, 15), left_in_halo=True))
    assert codes(reform(victor, "a", turn=180)) == ["halo"]
    free = reform(victor, "a", turn=180, free=True)
    assert free.legal and free.table.regiment("a").left_in_halo
    assert codes(reform(victor, "a", turn=90, free=True)) == ["halo"]


def test_a_near_miss_is_a_close_call():
    assert [ruled(f"forward:{far}", HOUSE).close_call for far in (3.7, 3.9, 4.1, 4.5)] == [
        False,
        True,
        True,
        False,
    ]


def scattered(seed):
    chance = random.Random(seed)

    def spot():
        return chance.uniform(490, 510), chance.uniform(494, 514)

    kinds = ["impassable", "dangerous", "perilous", "water"]
    pieces = [
        piece(
            kind,
            spot(),
            (chance.uniform(0.05, 1), chance.uniform(1, 6)),
            0,
            kind,
            facing=chance.uniform(0, 180),
        )
        for kind in kinds
    ]
    mover = regiment("a", (500, 500), chance.uniform(-30, 30), stands=chance.randint(1, 7), march=12)
    things = [
        mover,
        *pieces,
        tower(at=spot(), shape=Circle(2)),
        enemy(spot(), chance.uniform(0, 360), stands=1),
    ]
    steps = [
        Step(kind, chance.uniform(*span)) for kind, span in [("wheel", (-50, 50)), ("forward", (0, 4))] * 2
    ]
    return replace(table(*things), table=(1000, 1000)), steps


@pytest.mark.parametrize("seed", range(20))
def test_a_march_agrees_with_finely_sampled_motion(seed):
    battlefield, steps = scattered(seed)
    ruling = move(battlefield, "a", steps)
    legs = zip(ruling.route.stages, ruling.route.motions, strict=False)
    corners = [
        after(stage, motion.part(share)).corners for stage, motion in legs for share in np.linspace(0, 1, 100)
    ]
    stands = shapely.polygons(np.array(corners))
    over = {hazard.piece.id: set(hazard.stands) for hazard in ruling.hazards}
    for kind in ("dangerous", "perilous", "impassable"):
        outline = battlefield.piece(kind).outline
        surely = set(np.flatnonzero(shapely.intersects(stands, outline.buffer(-0.023)).any(0)))
        maybe = set(np.flatnonzero(shapely.dwithin(stands, outline, 0.06).any(0)))
        if kind == "impassable":
            assert bool(surely) <= ("impassable" in codes(ruling)) <= bool(maybe)
        else:
            assert surely <= over.get(kind, set()) <= maybe
    gap = shapely.distance(stands, battlefield.piece("tower").outline).min()
    assert (gap < 0.99) <= ("halo" in codes(ruling)) <= (gap < 1.06)
    assert all(as_text(move_report(ruling), language) for language in ("en", "ja"))


@pytest.mark.parametrize("seed", range(20, 40))
def test_moving_turning_and_mirroring_the_table_changes_no_march(seed):
    def verdict(ruling):
        return codes(ruling), [(one.piece.id, one.dice) for one in ruling.hazards], ruling.clash_modifier

    battlefield, steps = scattered(seed)
    mirrored = [replace(step, amount=-step.amount) if step.kind == "wheel" else step for step in steps]
    other = moved(moved(battlefield, (-500, -500)), (400.3, 610.7), seed * 37.1, mirror=True)
    assert verdict(move(other, "a", mirrored)) == verdict(move(battlefield, "a", steps))
