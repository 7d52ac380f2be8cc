import math
from dataclasses import replace

import pytest

from conquest.geometry.plane import to_table
from conquest.geometry.shapes import Circle, Ellipse, Polygon
from conquest.model import BadInput, Pose
from conquest.report import as_text
from conquest.rulings.garrison.halo import intrusions
from conquest.rulings.march_out.aids import touching_pose
from conquest.rulings.march_out.report import placement_report
from conquest.rulings.march_out.rules import check_placement, march_out
from tests.garrisons import LINE, STAND, courtyard, enemy, held
from tests.tables import piece, regiment, tower

FRONT = LINE.at[1]
# How far the front corners of LINE are from the house.
CORNER = math.hypot(2 * STAND - 2, STAND)


def ahead(by, pose=LINE):
    return replace(pose, at=(pose.at[0], pose.at[1] + by))


def wall(gap):
    return piece("wall", (36, FRONT + gap + 1), (4, 2), keywords="impassable")


def low_table(gap):
    return replace(held(), table=(72, FRONT + gap))


@pytest.mark.parametrize(
    ("code", "build", "fine", "wrong", "stands", "shortfall"),
    [
        ("no_contact", lambda gap: (held(), ahead(gap)), 0.02, 0.023, (1,), 0.023),
        ("overlaps_garrison", lambda gap: (held(), ahead(gap)), -0.02, -0.023, (1, 2), 0.023),
        (
            "near_enemy",
            lambda gap: (held(enemy((36, FRONT + gap), stands=1)), LINE),
            0.9992,
            0.998,
            (1, 2),
            0.002,
        ),
        (
            "overlaps_regiment",
            lambda gap: (held(regiment("friend", (36, FRONT + gap), 180, stands=1)), LINE),
            -0.02,
            -0.023,
            (1, 2),
            0.023,
        ),
        ("impassable", lambda gap: (held(wall(gap)), LINE), -0.02, -0.023, (1, 2), 0.023),
        ("off_table", lambda gap: (low_table(gap), LINE), -0.0008, -0.002, (0, 1, 2, 3), 0.002),
        (
            "other_halo",
            lambda gap: (held(tower("second", (36, FRONT + gap + 2), (4, 4))), LINE),
            0.9992,
            0.998,
            (1, 2),
            0.002,
        ),
        ("too_far", lambda gap: (held(march=(CORNER + gap) / 2), LINE), -0.0008, -0.002, (0, 3), 0.002),
        (
            "clean_placement_exists",
            lambda gap: (held(march=2 * STAND + gap, shape=(6, 4)), Pose((36, FRONT + STAND), 0, 2)),
            -0.0008,
            -0.002,
            (0, 1),
            0.002,
        ),
    ],
)
def test_each_fault_at_its_boundary(code, build, fine, wrong, stands, shortfall):
    battlefield, pose = build(fine)
    assert check_placement(battlefield, "guard", pose).legal
    battlefield, pose = build(wrong)
    ruling = check_placement(battlefield, "guard", pose)
    (fault,) = ruling.faults
    assert (fault.code, fault.stands, fault.by) == (code, stands, pytest.approx(shortfall, abs=1e-6))
    assert (ruling.legal, ruling.broken, ruling.stepped, ruling.table) == (False, False, None, battlefield)
    assert all(f"{shortfall}″" in as_text(placement_report(ruling), language) for language in ("en", "ja"))


@pytest.mark.parametrize(
    ("stands", "files", "legal"), [(4, 1, False), (4, 5, False), (2, 2, True), (1, 1, True), (1, 2, False)]
)
def test_the_formation_must_be_legal(stands, files, legal):
    battlefield = held(stands=stands, march=20)
    ruling = check_placement(battlefield, "guard", touching_pose(battlefield, "guard", (36, 30), files))
    assert [fault.code for fault in ruling.faults] == ([] if legal else ["formation"])


def test_every_fault_is_listed():
    battlefield = replace(held(enemy((36, FRONT), stands=1), wall(-1), occupied_round=1), table=(40, 48))
    codes = [fault.code for fault in check_placement(battlefield, "guard", ahead(0.5)).faults]
    assert codes == ["same_round", "no_contact", "near_enemy", "overlaps_regiment", "impassable", "off_table"]


def test_the_next_round_lets_it_out():
    assert check_placement(replace(held(occupied_round=1), round=2), "guard", LINE).legal


def test_an_impassable_garrison_does_not_block_its_own_occupier():
    battlefield = held().put(tower(shape=(4, 4), keywords="impassable"))
    assert check_placement(battlefield, "guard", LINE).step.gap == pytest.approx(1)


@pytest.mark.parametrize(("id", "files"), [("foe", 3), ("nobody", 3), ("guard", 0)])
def test_a_senseless_question_is_bad_input(id, files):
    with pytest.raises(BadInput):
        check_placement(held(enemy((9, 9))), id, Pose((36, 30), 0, files))


def test_in_a_yard_the_farthest_point_need_not_be_a_corner():
    battlefield = held(shape=courtyard(2 * STAND + 0.4, 7), stands=2)
    ruling = check_placement(battlefield, "guard", Pose((36, 21 + STAND), 0, 2))
    assert ruling.stretch.longest == pytest.approx(STAND, abs=0.001)


def test_the_nearest_reading_measures_to_the_near_side_of_each_stand():
    column = Pose((36, FRONT + STAND), 0, 2)
    ruling = check_placement(held(reach="nearest"), "guard", column)
    assert ruling.stretch.distances == pytest.approx([STAND, STAND, 0, 0])
    assert (ruling.legal, ruling.depends_on) == (True, ("march_out_reach",))


def test_a_reading_that_changes_only_broken_is_told_but_not_listed():
    ruling = check_placement(held(march=3), "guard", LINE)
    assert (ruling.broken, ruling.depends_on) == (True, ())
    assert [one.verdict for one in ruling.readings] == ["legal"]


def test_without_waiting_the_ruling_is_pending_unless_it_comes_from_the_search():
    battlefield = held(march=3.25)
    assert march_out(battlefield, "guard").check(LINE).verdict == "legal_broken"
    assert check_placement(battlefield, "guard", LINE, wait=False).verdict == "pending"


@pytest.mark.parametrize(
    ("battlefield", "distance", "blocker"),
    [
        (held(), 1, None),
        (held(enemy((36, FRONT + 2))), 1, None),
        (held(enemy((36, FRONT + 1.4))), 0.4, "foe"),
        (held(enemy((36, FRONT + 1))), 0, "foe"),
        (held(regiment("friend", (36, FRONT + 0.3), 180)), 0.3, "friend"),
        (held(wall(0.7)), 0.7, "wall"),
        (held(wall(-0.01)), 0, "wall"),
        (held(piece("wire", (36, FRONT + 0.5), (4, 0.01), keywords="impassable")), 0.495, "wire"),
        (held(tower("second", (36, FRONT + 3.6), (4, 4))), 0.6, "second"),
        (low_table(0.25), 0.25, None),
        (held(piece("side", (36 + 2 * STAND + 0.99, 30), (2, 9), keywords="impassable")), 1, None),
    ],
)
def test_the_step_goes_as_far_as_it_can(battlefield, distance, blocker):
    ruling = check_placement(battlefield, "guard", LINE)
    out = ruling.table.regiment("guard")
    assert out.at == pytest.approx((36, FRONT + distance), abs=1e-4)
    assert (out.garrison, out.files, out.broken, out.left_in_halo) == (None, 4, False, distance < 1)
    assert distance == 1 or getattr(ruling.step.stopped_by, "id", None) == blocker
    assert all(found.excused for found in intrusions(ruling.table))


@pytest.mark.parametrize("shape", [Circle(5), Ellipse(6, 4), (4, 4), courtyard(3)])
@pytest.mark.parametrize("turn", [0, 30, 90, 135])
def test_a_ghost_touches_from_every_side_and_steps_an_inch_clear(shape, turn):
    battlefield = held(shape=shape, march=20)
    for angle in range(5, 360, 50):
        pose = touching_pose(battlefield, "guard", to_table((0, 7), (36, 24), angle), 3, turn)
        step = check_placement(battlefield, "guard", pose).step
        assert (step.gap, step.pose.facing) == (pytest.approx(1, abs=0.001), pose.facing)


def test_a_corner_on_a_round_tower_steps_along_the_radius():
    corner = to_table((0, 2.5), (36, 24), 47)
    pose = Pose(to_table((STAND / 2, STAND), corner, 10), 10, 1)
    stepped = check_placement(held(shape=Circle(5), stands=1), "guard", pose).stepped
    assert stepped.at == pytest.approx(to_table((0, 1), pose.at, 47), abs=0.002)


def test_a_corner_of_the_piece_pushes_along_the_normal_of_the_regiments_edge():
    pose = Pose(to_table((0, STAND), (38, 26), 30), 30, 2)
    stepped = check_placement(held(stands=2), "guard", pose).stepped
    assert stepped.at == pytest.approx(to_table((0, 1), pose.at, 30), abs=1e-4)


def test_a_regiment_flush_to_the_end_of_a_wall_does_not_slip_out_sideways():
    pose = Pose((38 - STAND / 2, FRONT), 0, 1)
    assert check_placement(held(wall(0.2), stands=1), "guard", pose).step.gap == pytest.approx(0.2, abs=1e-4)


def test_of_two_contacts_the_one_that_gets_it_clear_is_taken():
    ell = Polygon(((-3, -3), (3, -3), (3, 0), (0, 0), (0, 3), (-3, 3)))
    plug = piece("plug", (40, 25.5), (2, 3), keywords="impassable")
    step = check_placement(
        held(plug, shape=ell, stands=1), "guard", Pose((36 + STAND / 2, 24 + STAND), 0, 1)
    ).step
    assert step.pose.at == pytest.approx((36 + STAND / 2, 28 + STAND), abs=1e-3)


def test_in_a_narrow_yard_it_stops_midway_between_the_walls():
    battlefield = held(shape=courtyard(STAND + 1, 7), stands=1)
    step = check_placement(battlefield, "guard", Pose((35.5, 26), 0, 1)).step
    assert (step.pose.at[0], step.in_halo) == (pytest.approx(36, abs=1e-3), True)


def test_it_withdraws_while_touched_and_the_attacker_is_not_faulted_for_the_halo():
    ruling = check_placement(held(enemy((36, 22), 0)), "guard", LINE)
    assert "march_out.withdraws" in [reason.message.key for reason in ruling.reasons]
    assert [(found.regiment, found.excused) for found in intrusions(ruling.table)] == [("foe", True)]


def test_beyond_march_it_leaves_broken_and_a_broken_regiment_stays_so():
    assert check_placement(held(march=3), "guard", LINE).table.regiment("guard").broken
    ruling = check_placement(held(broken=True), "guard", LINE)
    assert (ruling.broken, ruling.table.regiment("guard").broken) == (False, True)
