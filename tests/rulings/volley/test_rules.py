"""Each rule of a volley at its boundary. `a` shoots up the table from y = 10, with Barrage 3."""

from dataclasses import replace

import pytest

from conquest.model import BadInput
from conquest.rulings.volley.rules import volley
from tests.tables import piece, regiment, table, tower, with_changes

A = regiment("a", (36, 10), barrage=3, range=24)
B = regiment("b", (36, 30), 180, "blue")


def wood(at=(36, 20), shape=(30, 4), size=4, id="wood"):
    return piece(id, at, shape, size, "cover")


def wall(id, left, right, y=20):
    return piece(id, ((left + right) / 2, y), (right - left, 0.5), 4, "obstructing")


def fire(*things, **readings):
    return volley(table(A, B, *things, **readings), "a", "b")


def shots(ruling):
    return [stand.shots for stand in ruling.stands]


def cover_said(ruling):
    keys = ((reason.rule, reason.message.key) for reason in ruling.reasons)
    return [(rule, key.removeprefix("volley.cover.")) for rule, key in keys if ".cover." in key]


def doubted(ruling):
    return [doubt.kind for doubt in ruling.doubts]


@pytest.mark.parametrize("change", [{"barrage": None}, {"barrage": 0}, {"range": None}])
def test_a_shooter_needs_a_barrage_and_a_range(change):
    with pytest.raises(BadInput):
        fire(with_changes(A, **change))


@pytest.mark.parametrize(("gap", "allowed"), [(0.02, False), (0.03, True)])
def test_an_enemy_in_contact_stops_the_volley(gap, allowed):
    ruling = fire(regiment("c", (36, 10 - 66 / 25.4 - gap), side="blue"))
    assert (ruling.allowed, ruling.shots, sum(shots(ruling))) == (allowed, 9 * allowed, 9 * allowed)


def test_a_friend_is_no_target():
    assert not fire(regiment("b", (36, 30))).allowed


def test_a_clear_line_to_a_corner_is_no_use_without_line_of_sight():
    one = replace(A, stands=1, files=1), replace(B, stands=1, files=1)
    ruling = fire(*one, wall("left", 0, 36.5, y=29), wall("right", 36.9, 72, y=29))
    assert ruling.stands[0].clear and (ruling.allowed, ruling.shots) == (False, 0)


@pytest.mark.parametrize(
    ("distance", "each", "doubts"),
    [
        (11.7, 4, []),
        (11.99, 4, ["half_range"]),
        (12, 3, ["half_range"]),
        (23.7, 3, []),
        (24, 3, ["range"]),
        (24.01, 0, ["range"]),
        (24.3, 0, []),
    ],
)
def test_range_and_half_range(distance, each, doubts):
    ruling = fire(replace(B, at=(36, 10 + distance)))
    assert (ruling.allowed, shots(ruling), doubted(ruling)) == (True, [each] * 3, doubts)
    assert [stand.effective_range for stand in ruling.stands] == [each == 4] * 3


def test_half_range_is_from_the_whole_stand_and_range_from_its_front_centre():
    ruling = fire(with_changes(A, range=8), replace(B, at=(43, 13), stands=1, files=1))
    assert [(stand.clear, stand.effective_range) for stand in ruling.stands] == [
        (False, False),
        (True, False),
        (True, True),
    ]


def test_stands_run_from_left_to_right_and_each_needs_its_own_line():
    ruling = fire(wall("wall", 20, 34.5, y=11))
    assert shots(ruling) == [0, 3, 3] and ruling.stands[0].ray.blocked_by == ("wall",)


def test_a_stand_finds_a_slit_that_leads_to_no_edge_centre():
    ruling = fire(wall("left", 0, 36.2), wall("right", 36.26, 72), wall("far", 0, 30, 25))
    assert ruling.stands[1].clear and ruling.stands[1].ray.end[0] == pytest.approx(36.44, abs=0.03)


def test_the_way_round_a_blocker_must_be_in_range():
    post = wall("post", 34.5, 37.5)
    assert shots(fire(post, with_changes(A, range=20.1))) == [3, 0, 3]
    assert shots(fire(post, with_changes(A, range=20.3))) == [3, 3, 3]


@pytest.mark.parametrize(("barrage", "reach", "each"), [(3, 24, 2), (4, 24, 2), (1, 24, 1), (4, 48, 3)])
def test_cover_halves_once_after_the_increase_and_rounds_up(barrage, reach, each):
    ruling = fire(with_changes(A, barrage=barrage, range=reach), wood(), wood((36, 25), id="second"))
    assert shots(ruling) == [each] * 3 and cover_said(ruling) == [("V3", "halved")] * 2


def test_the_stretch_in_cover_is_marked():
    ((start, end),) = fire(wood()).stands[1].in_cover
    assert (*start, *end) == pytest.approx((36, 18, 36, 22), abs=0.03)


def test_cover_must_be_tall_enough():
    monster = with_changes(B, size=3)
    assert fire(wood(size=3), monster).shots == 6
    ruling = fire(wood(size=2), monster)
    assert (ruling.shots, cover_said(ruling), ruling.depends_on) == (9, [("S2", "too_low")], ("sees_over",))


def test_a_longer_line_that_avoids_cover_is_taken_if_it_is_in_range():
    bush = wood(shape=(3, 0.5))
    ruling = fire(bush)
    assert (ruling.shots, cover_said(ruling)) == (9, [("V3", "avoided")])
    assert shots(fire(bush, with_changes(A, range=20.1))) == [3, 2, 3]


def test_no_cover_when_both_have_a_stand_in_the_piece():
    ruling = fire(wood(shape=(30, 21)))
    assert (ruling.shots, cover_said(ruling)) == (9, [("V4", "both_in")])


@pytest.mark.parametrize(("out", "total"), [(0.02, 9), (0.03, 6)])
def test_a_shooter_must_be_wholly_inside_unless_each_stand_counts(out, total):
    around = wood((36, 15 - 66 / 25.4 + out), (30, 10))
    ruling = fire(around)
    assert ruling.shots == total and doubted(ruling) == ["edge"]
    assert ruling.depends_on == ("out_of_cover",) * (total == 6)
    assert cover_said(fire(around, out_of_cover="stand")) == [("V4", "stand_in")]


def test_a_target_that_pokes_out_of_cover_has_it_unless_the_reading_says_otherwise():
    behind = wood((36, 34), (30, 6))
    ruling = fire(behind, cover_when_inside=False)
    assert (ruling.shots, cover_said(ruling), ruling.depends_on) == (
        9,
        [("V3", "missed")],
        ("cover_when_inside",),
    )
    other = fire(behind)
    assert (other.shots, cover_said(other)) == (6, [("V3", "inside")])
    assert fire(wood((30, 34), (12, 6))).shots == 9


def test_a_target_just_out_of_cover_is_a_close_call():
    assert doubted(fire(wood((36, 33.1), (30, 6)), cover_when_inside=False)) == ["cover"]


def test_every_stand_of_a_garrison_shoots_all_round_from_its_edge():
    held = with_changes(A, at=None, garrison="tower", stands=4, range=15)
    ruling = fire(tower(at=(36, 42.5)), held)
    assert shots(ruling) == [4] * 4 and ruling.stands[0].ray.start == pytest.approx((36, 40))
    assert "V5" in [reason.rule for reason in ruling.reasons]
    assert not fire(tower(at=(36, 42.5)), held, regiment("c", (36, 45), 180, "blue")).allowed
