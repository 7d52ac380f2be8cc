from dataclasses import replace

import pytest
import shapely

from conquest.model import Keyword, Marker, Side, Zone
from conquest.model.profile import TypeSizes
from conquest.rulings.sight.rules import line_of_sight
from conquest.setup.fair.balance import balance, hidden_ground
from conquest.setup.fair.mirror import with_twins
from tests.tables import piece, regiment, table, tower

WALL = piece("wall", (36, 24.5), (24, 1), 1, "obstructing impassable")


def test_ground_is_cut_at_the_centre_line_and_the_edge_and_counted_once():
    woods = piece("a", (10, 23), (10, 6), 3, "cover"), piece("b", (10, 22), (4, 2), 3, "cover")
    found = balance(table(*woods, piece("c", (72, 40), (4, 4), 0, "hindering")), with_sight=False)
    cover, hindering = found.ground[Keyword.COVER], found.ground[Keyword.HINDERING]
    assert (cover.red, cover.blue, cover.is_even) == (40, 20, False)
    assert (hindering.red, hindering.blue, hindering.ids) == (0, 8, ("c",))


@pytest.mark.parametrize(("at", "counts"), [((36, 12.5), (1, 0)), ((36, 12.4), (0, 0)), ((45, 24), (1, 1))])
def test_garrisons_within_six_inches_of_a_zone(at, counts):
    found = balance(table(tower(at=at), Zone("zone", (36, 24), 6)), with_sight=False).garrisons_near_zones
    assert (found.red, found.blue) == counts


def test_a_wall_hides_the_triangle_that_neither_corner_of_the_edge_sees():
    # Lines from (0, 48) and (72, 48) past the wall's near corners meet 12″ behind it.
    hiding = hidden_ground(table(WALL), Side.RED)
    assert hiding.whole.area == pytest.approx(24 * 12 / 2, rel=0.02)
    assert hiding.whole.contains(shapely.Point(36, 13))
    assert hiding.a_third.contains(shapely.Point(60, 5))
    assert not hiding.a_third.intersects(shapely.Point(36, 30))


@pytest.mark.parametrize(
    ("thing", "readings", "hides"),
    [
        (piece("wood", (36, 24), (10, 6), 4, "cover"), {}, False),
        (piece("low", (36, 24), (10, 6), 0, "obstructing"), {}, False),
        (piece("low", (36, 24), (10, 6), 0, "obstructing"), {"obstructing": "always"}, True),
        (Marker("marker", (36, 24)), {}, True),
        (Marker("marker", (36, 24)), {"markers_block": False}, False),
        (regiment("giant", (36, 24), type="monster"), {}, False),
    ],
)
def test_what_hides_follows_the_sight_rules(thing, readings, hides):
    assert hidden_ground(table(thing, **readings), Side.RED).whole.is_empty is not hides


@pytest.mark.parametrize(("y", "hidden"), [(20, True), (10, False)])
def test_the_map_agrees_with_rulings_from_along_the_edge(y, hidden):
    target = regiment("red", (36, y), stands=1)
    viewers = [regiment("blue", (x, 48), 180, "blue", stands=1, all_round=True) for x in range(0, 73, 12)]
    seen = any(line_of_sight(table(WALL, target, viewer), "blue", "red").visible for viewer in viewers)
    covered = hidden_ground(table(WALL), Side.RED).whole.covers(table().outline(target))
    assert (covered, seen) == (hidden, not hidden)


def test_a_symmetric_table_is_even_with_terrain_over_its_edges():
    hill = piece("hill", (20, 1), (8, 6), 2, "elevated obstructing", facing=30)
    found = balance(with_twins(table(hill, tower(at=(50, 15))), ["hill", "tower"]))
    for each in (*found.ground.values(), *found.hidden):
        assert each.red == pytest.approx(each.blue, abs=0.01)
    assert found.hidden[0].red > 0


def test_hidden_ground_goes_by_the_tables_own_size_of_infantry():
    tall = replace(table(WALL), type_size=TypeSizes(infantry=2))
    assert hidden_ground(tall, Side.RED).whole.is_empty
