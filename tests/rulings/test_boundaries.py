"""Positions on either side of a rule's limit, where a rule that is slightly wrong gives another verdict."""

import math
from dataclasses import replace

import pytest

from conquest.geometry.shapes import Circle
from conquest.i18n.catalogue import say
from conquest.model import Garrison
from conquest.rulings.base.arcs import Arc
from conquest.rulings.charge.rules import charge
from conquest.rulings.clash.siege import fight
from conquest.rulings.march_out.rules import march_out
from conquest.rulings.move.rules import move
from conquest.rulings.sight.rules import line_of_sight
from conquest.rulings.volley.rules import volley
from tests.garrisons import STAND, enemy, held
from tests.tables import piece, regiment, table, tower, with_changes

HALF = 1.5 * STAND
LINE = regiment("a", (36, 10), barrage=3, range=24)
LONE = replace(LINE, stands=1, files=1)
FOE = enemy((36, 30), id="b")


def sight(*things):
    return line_of_sight(table(*things), "a", "b")


def shots(*things, **readings):
    return [stand.shots for stand in volley(table(*things, **readings), "a", "b").stands]


def faults(ruling):
    return [fault.code for fault in ruling.faults]


@pytest.mark.parametrize(("depth", "arcs"), [(0.015, {Arc.FRONT}), (0.03, {Arc.FRONT, Arc.LEFT})])
def test_r3_a_stand_that_only_touches_an_arc_is_not_in_it(depth, arcs):
    on_the_line = 36 + HALF + 20 - STAND / 2
    ruling = sight(replace(LONE, at=(on_the_line + depth * math.sqrt(2), 10)), FOE)
    assert set(ruling.arcs[0]) == arcs


@pytest.mark.parametrize(("behind", "lines"), [(0, 3), (0.003, 1)])
def test_l1_no_line_ends_behind_the_front_edge(behind, lines):
    beside = enemy((36 + STAND + 0.5, 10 + STAND / 2 - behind), 0, id="b", stands=1)
    assert len(sight(LONE, beside).rays) == lines


def test_l1_touching_with_a_flank_gives_no_sight():
    for side in (-1, 1):
        assert not sight(LONE, enemy((36 + side * STAND, 9), 0, id="b", stands=1)).visible


def test_l5_a_garrison_on_a_hill_has_the_size_of_the_piece_alone():
    hill = piece("hill", (36, 12), (9, 9), 2, "elevated")
    ruling = sight(hill, tower(at=(36, 12), size=1), regiment("a", garrison="tower"), FOE)
    assert [size.total for size in ruling.viewer_sizes] == [1]


@pytest.mark.parametrize(("keywords", "size"), [("elevated", 3), ("elevated traversable", 1)])
def test_s1_traversable_terrain_adds_nothing_even_if_marked_elevated(keywords, size):
    assert sight(LONE, FOE, piece("hill", (36, 10), (9, 9), 2, keywords)).viewer_sizes[0].total == size


@pytest.mark.parametrize(("arc", "fired"), [("regiment", [4]), ("line", [0])])
def test_v1_a_shot_may_end_only_where_l1_lets_a_line_end(arc, fired):
    # Its near end is in range but outside the arc. Its far end is in the arc but out of range.
    column = enemy((46, 18), 270, id="b", stands=5, files=5)
    shooter = with_changes(LONE, barrage=4, range=11)
    assert sight(shooter, column).visible
    assert shots(shooter, column, arc=arc) == fired


@pytest.mark.parametrize(("side", "fired"), [("red", [3, 3, 3]), ("blue", [0, 0, 0])])
def test_v1_only_an_enemy_in_contact_stops_a_volley(side, fired):
    assert shots(LINE, FOE, regiment("behind", (36, 10 - STAND), side=side)) == fired


@pytest.mark.parametrize(("barrage", "fired"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_v3_cover_halves_after_the_increase_for_half_range(barrage, fired):
    wood = piece("wood", (36, 15), (20, 2), 4, "cover")
    assert shots(with_changes(LONE, barrage=barrage), replace(FOE, at=(36, 20)), wood) == [fired]


@pytest.mark.parametrize(("depth", "fired"), [(0.015, [2, 2, 2]), (0.03, [3, 3, 3])])
def test_v4_one_stand_of_each_regiment_in_the_piece_is_enough(depth, fired):
    wood = piece("wood", (36, 19.5 + depth), (20, 21), 4, "cover")
    assert shots(LINE, replace(FOE, stands=6), wood) == fired


def test_v4_by_the_stand_reading_only_the_stands_in_the_piece_are_exempt():
    wood = piece("wood", (36, 14), (30, 4), 4, "cover", facing=-33)
    assert shots(LINE, FOE, wood, out_of_cover="stand") == [3, 2, 2]
    assert shots(LINE, FOE, wood, out_of_cover="wholly") == [2, 2, 2]


@pytest.mark.parametrize("way", ["sideways", "back"])
@pytest.mark.parametrize(("inches", "found"), [(2.5, []), (2.502, ["too_far"])])
def test_p1_half_an_odd_march_is_not_rounded(way, inches, found):
    assert faults(move(table(with_changes(LINE, march=5)), "a", [f"{way}:{inches}"])) == found


@pytest.mark.parametrize(("at", "facing"), [((36, 44), 0), ((68, 24), 90), ((36, 4), 180), ((4, 24), 270)])
@pytest.mark.parametrize(("inches", "found"), [(4, []), (4.002, ["off_table"])])
def test_p1_each_edge_of_the_table_ends_a_march(at, facing, inches, found):
    assert faults(move(table(regiment("a", at, facing)), "a", [f"forward:{inches}"])) == found


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(("wheel", "found"), [(90, []), (90.01, ["wheel_too_far"])])
def test_p2_a_charge_may_wheel_a_full_right_angle(side, wheel, found):
    beside = enemy((36 + side * 8, 11), side * -90, id="b")
    assert faults(charge(table(with_changes(LONE, all_round=True), beside), "a", "b", side * wheel)) == found


@pytest.mark.parametrize(("width", "half"), [(1, False), (4, True)])
def test_p5_p6_exactly_half_of_an_even_number_of_stands_is_enough(width, half):
    four = replace(LINE, stands=4, files=4)
    marsh = piece("marsh", (32, 14), (width, 2), 0, "hindering water")
    battlefield = table(four, marsh, replace(FOE, at=(36, 19)))
    assert charge(battlefield, "a", "b", 0).impact != half
    assert move(battlefield, "a", ["forward:5"]).clash_modifier == -half


def test_g4_the_occupier_adds_the_defense_of_this_piece():
    ruling = fight(held(tower(garrison=Garrison(defense=3)), defense=2), "tower")
    (reason,) = (reason for reason in ruling.reasons if reason.rule == "G4")
    assert ruling.defense == 5
    assert all("5" in say(reason.message, language) for language in ("en", "ja"))


@pytest.mark.parametrize("attackers", [(), (enemy((36, 26)),)])
@pytest.mark.parametrize(("came_in", "may_withdraw"), [(0, True), (1, False)])
def test_g6_only_the_round_keeps_an_occupier_from_withdrawing(attackers, came_in, may_withdraw):
    assert fight(held(*attackers, occupied_round=came_in), "tower").may_withdraw == may_withdraw


@pytest.mark.parametrize(("spare", "outcome"), [(0.02, "broken"), (-0.09, "trapped")])
def test_g9_twice_march_is_the_last_reach(spare, outcome):
    needed = math.hypot(STAND / 2, 2.5 + STAND) - 2.5
    battlefield = held(shape=Circle(5), stands=1, march=(needed + spare) / 2)
    assert march_out(battlefield, "guard").outcome == outcome


@pytest.mark.parametrize(("side", "stands"), [("blue", 3), ("red", 0)])
def test_g13_only_an_enemy_draws_an_attacker_off_the_garrison(side, stands):
    behind = regiment("behind", (36, 26 + STAND), 180, side)
    (attacker,) = fight(held(enemy((36, 26)), behind), "tower").attackers
    assert len(attacker.in_contact) == stands
