import pytest

from conquest.i18n.catalogue import say
from conquest.model import Distance, Ring
from conquest.rulings.measures.report import measure_length
from conquest.rulings.measures.rules import reach, span
from tests.tables import piece, regiment, table

TABLE = table(piece("a", (10, 10), (4, 4)), piece("b", (30, 10), (4, 4)), regiment("pikes", (10, 24), 180))


def test_a_pinned_distance_follows_its_pieces_and_goes_with_them(drive):
    window = drive(TABLE)
    window.use("measure")
    window.drag((10, 10), (30, 10))
    assert window.shows("16″")
    window.click("measure.pin")
    window.use("arrange")
    window.click((30, 10))
    window.key("right")
    assert span(window.table, window.table.measures[0]).length == 16.5
    window.key("delete")
    assert window.table.measures == ()


def test_the_ruler_ignores_what_is_under_its_ends(drive):
    window = drive(TABLE)
    window.use("measure")
    window.click("measure.mode.ruler")
    window.click((10, 10))
    window.click((30, 10))
    assert window.app.tool.report().verdict.value == pytest.approx(20, abs=0.15)


def test_a_ring_lists_the_regiments_in_range(drive):
    window = drive(TABLE)
    window.use("measure")
    window.click("measure.mode.ring")
    window.click((10, 10))
    assert window.shows("pikes")
    window.click("measure.radius.minus")
    assert not window.shows("pikes")


@pytest.mark.parametrize(("radius", "inside"), [(12, True), (11.9995, True), (11.998, False)])
def test_exactly_at_range_is_in_range(radius, inside):
    assert bool(reach(TABLE, Ring("a", radius)).regiments) is inside


def test_a_length_just_over_a_whole_inch_is_not_shown_as_it():
    assert say(measure_length(TABLE, Distance((0, 0), (12.004, 0))), "en") == "12.004″"
    assert say(measure_length(TABLE, Distance((0, 0), (12.0004, 0))), "en") == "12″"
