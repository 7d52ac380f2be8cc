"""Each rule of sight at its boundary. The viewer `a` looks up the table from y = 10."""

import math
from dataclasses import replace

import pytest
import shapely

from conquest.geometry.shapes import Polygon
from conquest.model import BadInput, Marker
from conquest.rulings.base.arcs import Arc, front_rank_arcs
from conquest.rulings.sight.rules import line_of_sight, sightings
from conquest.rulings.sight.side_view import side_view
from conquest.rulings.sight.visible_area import visible_area
from tests.tables import moved, piece, regiment, table, tower, with_changes

MM = 1 / 25.4
STAND = 66 * MM
A = regiment("a", (36, 10), stands=1)
B = regiment("b", (36, 30), 180, "blue", stands=1)


def wall(id="wall", left=0, right=72, size=1, keywords="obstructing", y=20, depth=2):
    return piece(id, ((left + right) / 2, y), (right - left, depth), size, keywords)


def hill(id="hill", at=(36, 8), shape=(12, 8), size=2):
    return piece(id, at, shape, size, "obstructing elevated")


def rule(*things, **readings):
    return line_of_sight(table(A, B, *things, **readings), "a", "b")


def said(ruling):
    return [(reason.rule, reason.message.key.removeprefix("sight.")) for reason in ruling.reasons]


def doubted(ruling):
    return [(doubt.kind, *(thing.id for thing in doubt.things)) for doubt in ruling.doubts]


def test_lines_join_each_front_stand_to_each_edge_of_each_target_stand():
    ruling = rule(replace(A, stands=5, files=3), replace(B, stands=2, files=2))
    assert len(ruling.rays) == 3 * 2 * 4
    assert sorted({ray.start for ray in ruling.rays}) == [
        pytest.approx((36 + n * STAND, 10)) for n in (-1, 0, 1)
    ]
    assert (ruling.visible, ruling.margin, ruling.close_call, ruling.depends_on) == (True, None, False, ())


@pytest.mark.parametrize("ids", [("a", "a"), ("a", "nobody"), ("wall", "b")])
def test_a_question_that_makes_no_sense_is_bad_input(ids):
    with pytest.raises(BadInput):
        line_of_sight(table(A, B, wall()), *ids)


@pytest.mark.parametrize(
    ("viewer", "target", "height", "either", "viewer_only"),
    [
        (1, 1, 0, True, True),
        (1, 1, 1, False, False),
        (2, 1, 1, True, True),
        (1, 3, 2, True, False),
        (1, 3, 3, False, False),
    ],
)
@pytest.mark.parametrize("kind", ["piece", "regiment"])
def test_only_what_is_tall_enough_blocks(kind, viewer, target, height, either, viewer_only):
    blocker = wall(size=height) if kind == "piece" else regiment("c", (36, 20), size=height)
    things = with_changes(A, size=viewer), with_changes(B, size=target), blocker
    assert rule(*things).visible == either
    assert rule(*things, sees_over="viewer").visible == viewer_only
    assert rule(*things, obstructing="always").visible == (either and kind == "regiment")


def test_a_forest_hides_nobody_and_says_so():
    ruling = rule(wall(size=4, keywords="traversable hindering cover"))
    assert ruling.visible and ("L4", "passes.not_obstructing") in said(ruling)


def test_a_marker_blocks_as_a_size_2_stand():
    marker = Marker("shrine", (36, 15))
    assert not rule(marker).visible and rule(marker).depends_on == ("markers_block",)
    assert not rule(marker, with_changes(B, size=2)).visible
    assert rule(marker, with_changes(B, size=3)).visible
    assert not rule(marker, with_changes(B, size=3), piece("rise", (36, 15), (4, 4), 1, "elevated")).visible


@pytest.mark.parametrize(("depth", "size"), [(-0.1, 1), (0.02, 1), (0.025, 3)])
def test_a_stand_is_on_a_hill_once_it_more_than_touches_it(depth, size):
    ruling = rule(hill(at=(36, 14 - depth)))
    assert (ruling.viewer_sizes[0].total, ruling.visible) == (size, size == 3)
    assert ("edge", "a", "hill") in doubted(ruling)


def test_the_highest_hill_counts_and_traversable_ground_adds_nothing():
    wood = piece("wood", (36, 8), (12, 8), 4, "traversable")
    assert rule(hill(), hill("low", size=1), wood).viewer_sizes[0].total == 3


def test_hills_raise_stand_by_stand_unless_all_must_be_on():
    things = (
        replace(A, stands=3, files=3),
        hill(at=(30, 8), shape=(8, 8)),
        regiment("c", (36, 20), stands=6, files=6),
    )
    ruling = rule(*things)
    assert [size.total for size in ruling.viewer_sizes] == [3, 1, 1]
    assert {ray.viewer_stand for ray in ruling.rays if ray.clear} == {0}
    assert ruling.depends_on == ("on_hill",)
    assert ("S1", "hill.not_all") in said(rule(*things, on_hill="all_stands"))


def test_the_all_stands_reading_leaves_the_exemption_alone():
    ruling = rule(
        replace(A, stands=3, files=3),
        hill(at=(24, 15), shape=(20, 20)),
        replace(B, at=(30, 30)),
        on_hill="all_stands",
    )
    assert {ray.viewer_stand for ray in ruling.rays if ray.clear} == {0}


def test_only_the_raised_stands_of_a_regiment_block_a_monster():
    screen = regiment("c", (36, 20), stands=5, files=5)
    monster = with_changes(A, size=3)
    assert not rule(monster, screen, piece("rise", (36, 19), (1, 1), 2, "elevated")).visible
    assert rule(monster, screen, piece("rise", (41, 19), (1, 1), 2, "elevated")).visible


@pytest.mark.parametrize("turn", [0, 33.3, 90])
def test_merged_terrain_exempts_only_the_hill_that_is_stood_on(turn):
    field = table(A, B, hill(size=1), hill("next", at=(36, 16), size=2))
    ruling = line_of_sight(moved(field, turn=turn), "a", "b")
    assert {ray.blocked_by for ray in ruling.rays} == {("next",)}


@pytest.mark.parametrize("turn", [0, 45, 123.456])
@pytest.mark.parametrize("garrisons", ["", "a", "ab"])
@pytest.mark.parametrize(
    "halves",
    [
        (wall("left", 0, 36), wall("right", 36, 72)),
        (wall("left", 0, 36, y=19), wall("right", 36, 72, y=21)),
        (wall("left", 0, 35.99), wall("right", 36.01, 72)),
        (regiment("c", (36, 20), stands=8, files=8),),
        (regiment("c", (36 - 2 * STAND, 20), stands=4, files=4), wall("right", 36, 72, y=19)),
    ],
)
def test_no_line_passes_through_a_seam(halves, garrisons, turn):
    field = table(A, B, *halves)
    for id in garrisons:
        held = field.regiment(id)
        field = field.put(tower(f"{id}-keep", held.at, size=1), replace(held, at=None, garrison=f"{id}-keep"))
    assert not line_of_sight(moved(field, (3.3, -7), turn), "a", "b").visible


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("turn", [0, 0.001, 30, 90, 179.9])
@pytest.mark.parametrize(("gap", "visible"), [(MM, True), (0.9 * MM, False)])
def test_a_graze_is_the_same_however_the_table_lies(gap, visible, turn, mirror):
    field = table(A, B, wall("left", 0, 36 - gap / 2), wall("right", 36 + gap / 2, 72))
    ruling = line_of_sight(moved(field, (101.7, -55.1), turn, mirror), "a", "b")
    assert (ruling.visible, ruling.close_call) == (visible, True)
    assert (ruling.margin >= 0) == visible and abs(ruling.margin) < 0.005


def test_a_viewer_on_the_outline_of_a_blocker_sees_nothing_and_has_a_valid_area():
    field = table(A, B, wall(y=11))
    assert not line_of_sight(field, "a", "b").visible
    assert visible_area(field, "a", 1).difference(field.piece("wall").outline).area == pytest.approx(0)


def test_a_viewer_in_line_with_many_vertices():
    posts = [piece(f"post{y}", (37, y), (2, 2), 1, "obstructing") for y in (14, 18, 22, 26)]
    ruling = rule(*posts)
    assert [ray.end[0] < 36 - 1 for ray in ruling.rays] == [ray.clear for ray in ruling.rays]
    area = visible_area(ruling.before, "a", 1, ignoring=["b"])
    assert (
        area.is_valid and area.contains(shapely.Point(35.5, 40)) and not area.contains(shapely.Point(36, 40))
    )


def beside_the_arc(depth):
    """A stand whose corner reaches so far into the viewer's front arc."""
    return regiment("b", (36 + STAND + 10 - depth * math.sqrt(2), 20), 0, "blue", stands=1)


@pytest.mark.parametrize(
    ("depth", "in_arc", "close"),
    [(-0.3, False, False), (0.02, False, True), (0.025, True, True), (0.3, True, False)],
)
def test_the_target_must_overlap_the_front_arc(depth, in_arc, close):
    ruling = rule(beside_the_arc(depth))
    assert (ruling.in_arc, ruling.visible, ruling.margin) == (in_arc, in_arc, None)
    assert doubted(ruling) == [("arc", "a", "b")] * close


def test_no_line_ends_behind_the_front_edge():
    column = regiment("b", (41, 16), 0, "blue", stands=10, files=2)
    ruling = rule(column)
    assert 0 < len(ruling.rays) < 40 and min(ray.end[1] for ray in ruling.rays) >= 10


def test_all_round_sight_ignores_the_arc():
    behind = replace(B, at=(36, 2))
    assert not rule(behind).visible and rule(behind, with_changes(A, all_round=True)).visible


@pytest.mark.parametrize(("gap", "visible"), [(0.02, True), (0.03, False)])
def test_a_front_edge_in_contact_always_sees(gap, visible):
    ruling = rule(replace(B, at=(36, 10 + gap)), wall(y=10.01, depth=0.01))
    assert ruling.visible == visible and (ruling.margin is None) == visible


def test_the_front_rank_is_placed_in_the_arcs_of_the_target():
    field = table(regiment("a", (45, 20)), replace(B, stands=2, files=2, at=(36, 26)))
    arcs = front_rank_arcs(field, field.regiment("a"), field.regiment("b"))
    assert arcs == ((Arc.FRONT,), (Arc.FRONT, Arc.LEFT), (Arc.FRONT, Arc.LEFT))


def test_a_garrison_has_the_size_of_its_piece_and_is_not_blocked_by_it():
    held = replace(B, at=None, garrison="tower")
    ruling = rule(tower(at=(36, 30), size=3), held, wall(size=2))
    assert ruling.visible and ruling.target_sizes[0].total == 3
    assert line_of_sight(ruling.before, "b", "a").visible
    assert not rule(tower(at=(36, 20)), regiment("c", garrison="tower")).visible


def test_a_concave_garrison_sees_from_the_tip_of_an_arm():
    arm = Polygon(((0, 0), (9, 0), (9, -0.3), (0.5, -0.3), (0.5, -4), (0, -4)))
    things = tower(at=(36, 10), shape=arm, size=1), replace(A, at=None, garrison="tower")
    assert rule(*things, wall(right=44.8, y=10.6, depth=0.5), wall("cap", 0, 40, y=14)).visible is False
    assert rule(*things, wall(right=44.0, y=10.6, depth=0.5), wall("cap", 0, 40, y=14)).visible


@pytest.mark.parametrize(("gap", "close"), [(0.2, True), (0.52, True), (0.54, False), (3, False)])
def test_the_margin_is_what_the_best_line_has_to_spare(gap, close):
    ruling = rule(wall("left", 0, 36 - gap / 2), wall("right", 36 + gap / 2, 72))
    assert ruling.margin == pytest.approx(gap / 2 - MM / 2, abs=1e-6)
    assert ruling.close_call == close
    assert abs(ruling.deciding.at[0] - 36) == pytest.approx(gap / 2)


@pytest.mark.parametrize(("depth", "close"), [(0.4, True), (0.6, False), (6, False)])
def test_a_wall_right_across_must_shrink_to_nothing(depth, close):
    ruling = rule(wall(depth=depth))
    assert (ruling.margin, ruling.close_call) == (pytest.approx(-depth / 2, abs=0.004), close)


def test_the_margin_of_a_garrison_is_that_of_its_widest_line():
    keeps = [tower(f"{id}-keep", (36, y), size=1) for id, y in (("a", 8), ("b", 32))]
    held = [replace(each, at=None, garrison=f"{each.id}-keep") for each in (A, B)]
    ruling = rule(*keeps, *held, wall("left", 0, 37), wall("right", 38.2, 72))
    assert ruling.margin == pytest.approx(0.6 - MM / 2, abs=0.006)


def test_the_side_view_has_what_the_line_crosses_in_order():
    ruling = rule(hill(), wall(size=3, y=24), regiment("c", (36, 18)))
    view = side_view(ruling.lines, min(ruling.rays, key=lambda ray: ray.length))
    assert (view.viewer_size.total, view.target_size.total, view.needed) == (3, 1, 3)
    assert [(each.thing.id, each.size, each.blocks) for each in view.crossings] == [
        ("hill", 2, False),
        ("c", 1, False),
        ("wall", 3, True),
    ]
    assert (view.crossings[-1].near, view.crossings[-1].far) == pytest.approx((13, 15), abs=0.03)


def test_sightings_go_both_ways():
    turned_away = regiment("c", (26, 30), 0, "blue")
    behind = regiment("d", (36, 2), 0, "blue")
    found = sightings(table(A, B, turned_away, behind, regiment("friend", (60, 5))), "a")
    assert [(each.enemy.id, each.seen, each.seeing) for each in found] == [
        ("b", True, True),
        ("c", True, False),
        ("d", False, True),
    ]


def test_a_hill_lifts_its_own_ground_out_of_a_shadow():
    field = table(A, wall(), hill(at=(36, 34)))
    area = visible_area(field, "a", 1)
    assert area.contains(shapely.Point(36, 34)) and not area.contains(shapely.Point(36, 26))
    assert visible_area(field, "a", 2).contains(shapely.Point(36, 26))


def test_a_regiment_that_faces_off_the_table_lights_none_of_it():
    assert visible_area(table(replace(A, at=(36, 0), facing=180)), "a", 1).is_empty
