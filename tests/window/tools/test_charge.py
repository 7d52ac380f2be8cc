import pytest

from conquest.model import Message
from tests.tables import piece, regiment, table, tower

LINE = regiment("a", (36, 10))
FOE = regiment("b", (36, 19), 180, "blue")


def opened(drive, *things, language="en"):
    window = drive(table(LINE, FOE, *things), language)
    window.use("charge")
    window.settle()
    return window


def test_a_charge_is_ruled_on_made_and_undone(drive):
    window = opened(drive)
    assert window.shows("Charge on 3+") and window.shows("66.7%")
    window.click("charge.apply")
    assert window.table.regiment("a").at == pytest.approx((36, 19)) and window.shows(Message("charge.done"))
    window.key("mod+z")
    assert window.table.regiment("a") == LINE and window.shows("Charge on 3+")


def test_the_wheel_is_set_by_typing_or_dragging_and_handed_back(drive):
    window = opened(drive, language="ja")
    window.fill("charge.wheel", "-80")
    window.key("return")
    assert window.shows(Message("charge.verdict.illegal")) and window.table.regiment("a") == LINE
    window.click("charge.auto")
    assert window.app.tool.ruling().wheel == 0
    x, y = window.app.tool._handle().at
    window.drag((x, y), (x + 1, y))
    assert window.app.tool.ruling().wheel > 5


def test_a_better_wheel_is_one_click_away(drive):
    window = opened(drive, piece("wood", (34.5, 16), (2, 1), 0, "hindering"))
    assert not window.app.tool.ruling().impact
    window.click("charge.use_better")
    assert window.app.tool.ruling().impact


def test_charging_a_tower_leads_to_the_fight(drive):
    window = opened(drive, tower(at=(41, 20)), regiment("b", side="blue", garrison="tower"))
    window.key("return")
    window.click("charge.fight")
    assert window.app.tool.name == "fight" and window.shows("G13")


def test_a_friend_is_no_target(drive):
    window = opened(drive, regiment("c", (20, 10)))
    window.click((36, 9))
    window.click((20, 9))
    assert (window.app.tool.viewer.id, window.app.tool.target) == ("c", None)
    window.app.tool.choose("a", "c")
    window.move((5, 5))
    assert window.shows("on its own side") and not window.has("charge.apply")


def test_an_occupier_that_is_chosen_first_becomes_the_target(drive):
    window = opened(drive, tower(at=(36, 10)), regiment("a", garrison="tower"))
    window.key("escape")
    window.click((36, 10))
    window.click((36, 20))
    assert window.app.tool.ruling().target.id == "a"


def test_the_ruling_follows_an_obstacle_that_is_dragged_away(drive):
    window = opened(drive, piece("wall", (36, 14), (30, 1), 0, "impassable"))
    assert window.shows(Message("charge.no_wheel"))
    window.drag((24, 14), (24, 20), (24, 40))
    assert window.shows("Charge on 3+")


def test_a_click_on_an_empty_garrison_says_why_it_is_no_target(drive):
    window = opened(drive, tower(at=(50, 20)))
    window.click((50, 20))
    assert window.shows("so it cannot be charged")
