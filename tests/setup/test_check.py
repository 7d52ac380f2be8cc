from dataclasses import replace

import pytest

from conquest.geometry.plane import turned
from conquest.geometry.shapes import Circle, Ellipse, Polygon, Rectangle
from conquest.i18n.catalogue import say
from conquest.model import Marker, Zone
from conquest.model.measuring import MM
from conquest.rulings.move.rules import move
from conquest.setup.check.rules import MOST_FINDINGS, check_table
from tests.tables import piece, regiment, table, tower

STAND = 66 * MM
ROCKS = piece("a", (4, 44), (2, 2), 2, "obstructing"), piece("b", (68, 44), (2, 2), 2, "obstructing")


def codes(*things, tournament=False):
    return [finding.code for finding in check_table(table(*things), tournament)]


def enemy(gap, id="blue", x=20):
    return regiment(id, (x, 10 + gap), 180, "blue")


def test_errors_come_first_and_say_where_they_are():
    busy = piece("busy", (10, 10), (4, 2), 1, "cover hindering water dangerous")
    both = piece("both", (30, 10), (4, 2), 1, "elevated traversable cover")
    found = [(f.code, f.level, f.reason.rule, f.ids, f.place) for f in check_table(table(busy, both))]
    assert found == [
        ("keyword_conflict", "error", "A1", ("both",), (28, 9, 32, 11)),
        ("many_keywords", "warning", "A2", ("busy",), (8, 9, 12, 11)),
    ]


@pytest.mark.parametrize(
    ("shape", "passes"),
    [
        (Circle(4), True),
        (Circle(6), True),
        (Circle(3.99), False),
        (Circle(6.01), False),
        (Rectangle(6, 6), True),
        (Rectangle(4, 6.1), False),
        (Ellipse(5, 3), False),
        (Polygon(tuple(turned(at, (0, 0), 30) for at in [(0, 0), (6, 0), (6, 4), (0, 4)])), True),
    ],
)
def test_a_garrison_is_four_to_six_inches_across_however_it_is_turned(shape, passes):
    assert codes(tower(shape=shape, facing=37)) == ([] if passes else ["garrison_size"])


def test_garrisons_are_six_inches_apart_and_the_figure_never_looks_like_six():
    assert codes(tower(), tower("other", (47, 24))) == []
    (finding,) = check_table(table(tower(), tower("other", (46.996, 24))))
    assert (finding.code, finding.ids) == ("garrison_spacing", ("tower", "other"))
    assert "5.996″" in say(finding.reason.message, "en")


@pytest.mark.parametrize(("x", "found"), [(41.5, []), (41.49, []), (41.4, ["garrison_on_zone"])])
def test_a_garrison_may_touch_a_zone(x, found):
    assert codes(tower(), Zone("zone", (x, 24), 6)) == found


@pytest.mark.parametrize(("gap", "found"), [(1, []), (0.99, ["in_halo"]), (0, ["in_halo"])])
def test_the_halo(gap, found):
    assert codes(tower(), regiment("red", (36, 21.5 - gap))) == found


def test_a_siege_and_a_short_step_are_no_errors():
    holder = regiment("holder", side="blue", garrison="tower")
    assert codes(tower(), holder, regiment("red", (36, 21.5))) == []
    assert codes(tower(), regiment("red", (36, 21), left_in_halo=True)) == []


@pytest.mark.parametrize("more", [{"type": "cavalry"}, {"stands": 5}])
def test_an_occupier_must_be_one_that_could_go_in(more):
    assert codes(tower(), regiment("holder", garrison="tower", **more)) == ["cannot_occupy"]


@pytest.mark.parametrize(
    ("gap", "found"),
    [
        (1, []),
        (0.99, ["near_enemy"]),
        (0.03, ["near_enemy"]),
        (0.02, []),
        (-0.02, []),
        (-0.05, ["overlaps_regiment"]),
    ],
)
def test_enemies_are_in_contact_or_an_inch_apart(gap, found):
    assert codes(regiment("red", (20, 10)), enemy(gap)) == found


def test_friends_may_be_close_and_a_charge_may_end_near_a_second_enemy():
    red, second = regiment("red", (20, 10)), enemy(0.5, "second", 20 + 3 * STAND)
    assert codes(red, replace(enemy(0.5), side=red.side)) == []
    assert codes(red, second) == ["near_enemy"]
    assert codes(red, enemy(0), second) == []


@pytest.mark.parametrize(
    ("y", "found"), [(48.0009, []), (48.002, ["off_table"]), (STAND - 0.002, ["off_table"])]
)
def test_a_regiment_is_on_the_table_exactly_when_a_march_may_end_there(y, found):
    red = regiment("red", (20, y))
    assert codes(red) == [fault.code for fault in move(table(red), "red", ["sideways:1"]).faults] == found


def test_single_file_is_a_warning_unless_there_is_one_stand():
    assert codes(regiment("red", (20, 20), stands=1), regiment("pair", (30, 20), stands=3, files=2)) == []
    (finding,) = check_table(table(regiment("red", (20, 20), stands=2, files=1)))
    assert (finding.code, finding.level, finding.reason.rule) == ("formation", "warning", "R2")
    assert all("2" in say(finding.reason.message, language) for language in ("en", "ja"))


def test_a_regiment_may_touch_impassable_terrain():
    rock = piece("rock", (20, 12), (4, 4), 2, "impassable")
    assert codes(rock, regiment("red", (20, 10))) == []
    (finding,) = check_table(table(rock, regiment("red", (20, 10.5))))
    assert (finding.code, finding.length.value) == ("impassable", pytest.approx(0.5, abs=0.01))


def test_tournament_limits_apply_only_when_asked_for():
    assert codes(ROCKS[0]) == []
    assert codes(ROCKS[0], tournament=True) == ["few_obstructing"]
    assert codes(*ROCKS, tournament=True) == []


def test_tournament_counts():
    fields = [piece(f"field-{n}", (5 + 12 * (n % 4), 5 + 12 * (n // 4)), (2, 2)) for n in range(8)]
    assert codes(*ROCKS, *fields[:7], tournament=True) == []
    assert codes(*ROCKS, *fields, tournament=True) == ["many_pieces"]
    towers = [tower(f"tower-{n}", (10 + 20 * n, 10)) for n in range(3)]
    assert codes(*towers[:2], tournament=True) == []
    assert codes(*towers, tournament=True) == ["many_garrisons"]


@pytest.mark.parametrize(("x", "found"), [(15, []), (14.99, ["piece_spacing"]), (4, ["piece_spacing"])])
def test_tournament_spacing(x, found):
    assert codes(*ROCKS, piece("field", (x, 44), (2, 2)), tournament=True) == found


def test_tournament_objectives():
    zone, marker = Zone("zone", (36, 24), 9), Marker("marker", (36, 24))
    field, rock = piece("field", (36, 24), (2, 2)), piece("rock", (40, 24), (2, 2), 2, "impassable")
    assert codes(*ROCKS, zone, field, tournament=True) == []
    assert codes(*ROCKS, zone, marker, rock, tournament=True) == ["impassable_on_zone"]
    assert codes(*ROCKS, marker, field, tournament=True) == ["piece_on_marker"]


def test_a_heap_is_checked_up_to_a_limit_that_is_named():
    findings = check_table(table(*(regiment(f"r{n}", (36, 24)) for n in range(70))))
    assert [each.code for each in findings] == ["overlaps_regiment"] * MOST_FINDINGS + ["stopped"]
    assert str(MOST_FINDINGS) in say(findings[-1].reason.message, "en").replace(",", "")
