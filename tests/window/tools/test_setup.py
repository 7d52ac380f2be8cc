from dataclasses import replace

import pytest

from conquest.model import Battlefield, Keyword, Message, Zone
from conquest.setup.agreement.rules import agree
from conquest.setup.check.rules import check_table
from conquest.setup.fair.mirror import unmatched
from tests.tables import piece, table, tower


def test_the_status_bar_counts_and_a_finding_shows_its_place(drive):
    window = drive(table(tower(at=(10, 10)), tower("other", (18, 10))))
    assert window.shows("1 warning")
    window.click("status.check")
    whole = window.app.camera.view
    window.click("check.finding.0")
    assert window.app.camera.view.centre == pytest.approx((14, 10), abs=1)
    assert window.app.camera.view.zoom > whole.zoom
    window.key("escape")
    assert window.app.camera.view == whole
    window.press((18, 10))
    window.move((22, 10))
    assert window.shows("No problems")
    window.release()
    window.click("check.tournament")
    assert window.shows("7″ apart")
    window.use("arrange")
    assert window.app.tool.name == "arrange"


def test_objectives_are_chosen_dragged_on_and_cleared(drive):
    window = drive(table())
    window.choose("scenario")
    window.click("scenario.breakout")
    assert (window.table.scenario, len(window.table.zones), len(window.table.markers)) == ("breakout", 3, 2)
    window.drag("scenario.new.zone_6", (20, 10))
    window.drag("scenario.new.marker", (50, 10))
    assert (window.table.zones[-1].diameter, window.table.markers[-1].id) == (6, "marker-3")
    assert window.table.zones[-1].at == pytest.approx((20, 10), abs=0.1)
    window.click("scenario.clear")
    assert window.table == table()


def test_a_twin_follows_the_mouse_in_one_step_of_undo(drive):
    window = drive(table())
    window.choose("mirror")
    window.click("mirror.on")
    window.use("arrange")
    window.drag("palette.hill", (20, 12))
    placed = window.table
    window.drag((52, 36), (60, 30))
    window.key("e")
    window.click("keyword.cover")
    assert unmatched(window.table) == ()
    assert window.table.piece("hill").at == pytest.approx((12, 18), abs=0.2)
    assert Keyword.COVER in window.table.piece("hill").keywords
    window.key("delete")
    assert window.table.terrain == ()
    for _ in range(4):
        window.key("mod+z")
    assert window.table == placed
    window.choose("mirror")
    window.click("mirror.on")
    window.drag((20, 12), (10, 12))
    assert window.table.piece("hill-2") == placed.piece("hill-2")
    window.click("mirror.on")
    window.click("mirror.match_all")
    assert window.table.piece("hill-2").at == pytest.approx((62, 36), abs=0.2)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_generated_table_is_even_and_is_undone_in_one_step(drive, language):
    start = table(piece("old", (30, 30), (2, 2)))
    window = drive(start, language)
    window.choose("generate")
    window.click("generate.pieces.6")
    window.fill("generate.seed", "42")
    window.settle()
    assert (len(window.table.terrain), check_table(window.table, tournament=True)) == (6, ())
    window.click("step.balance")
    window.settle()
    assert window.shows(Message("balance.even"))
    assert window.app.tool.report().sections[-1].rows[0].value != "…"
    window.key("mod+z")
    assert window.table == start


def test_the_window_says_when_nothing_fits(drive):
    start = replace(Battlefield(), terrain=(tower(at=(32, 24), locked=True),))
    window = drive(start)
    window.choose("generate")
    window.click("generate.new")
    window.settle()
    assert window.shows("Nothing fits")
    assert window.table == start


def test_a_piece_is_locked_for_the_generator_by_mouse(drive):
    window = drive(table(tower()))
    window.choose("generate")
    window.click((36, 24))
    window.click("generate.lock")
    assert window.table.piece("tower").locked
    assert window.shows(Message("generate.unlock"))


def test_a_scenario_on_an_agreed_table_asks_and_then_leaves_one_set_of_objectives(drive):
    window = drive(agree(table(Zone("old", (5, 5), 6)), "Red", "Blue"))
    window.choose("scenario")
    window.click("scenario.breakout")
    assert window.table.agreement and list(window.table.things) == ["old"]
    window.click("scenario.replace")
    assert "old" not in window.table.things and window.table.zones and window.table.agreement is None


def test_a_layout_asks_before_it_replaces_the_users_terrain(drive):
    window = drive(table(piece("mine", (9, 9), (4, 4))))
    window.choose("scenario")
    assert not window.has("scenario.wheel-of-war")
    window.click("scenario.layouts")
    window.click("scenario.wheel-of-war")
    assert list(window.table.things) == ["mine"]
    window.click("scenario.replace")
    assert "mine" not in window.table.things


def test_a_tournament_scenario_brings_the_tournament_check_and_keeps_its_english_name(drive):
    window = drive(table(piece("wood", (12, 6), (8, 6), 3, "cover")), "ja")
    window.choose("scenario")
    assert window.shows("梯形陣（Echelon）")
    window.click("scenario.echelon")
    assert "piece_on_marker" in {each.code for each in window.app.tool_named("check").findings()}


def test_the_balance_names_the_favoured_side_and_its_advice_evens_the_table(drive):
    window = drive(table(piece("wood", (20, 12), (8, 6), 3, "cover")))
    window.choose("balance")
    window.settle()
    assert window.shows("It favours Red") and window.shows("Move wood 12″ toward Blue's edge")
    window.click("balance.apply")
    window.settle()
    assert window.shows("Even")
