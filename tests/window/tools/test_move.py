from dataclasses import replace

import pytest

from conquest.model import Message
from tests.tables import piece, regiment, table, tower

LINE = regiment("a", (36, 10))


def opened(drive, *things, language="en"):
    window = drive(table(LINE, *things), language)
    window.use("move")
    return window


def pull(window, kind, by, sign=1):
    handle = next(one for one in window.app.tool.handles() if (one.kind, one.sign) == (kind, sign))
    window.drag(handle.at, (handle.at[0] + by[0], handle.at[1] + by[1]))


def planned(window):
    return [(step.kind, pytest.approx(step.amount, abs=0.15)) for step in window.app.tool.ruling().steps]


def test_a_march_is_planned_then_made_as_one_edit(drive):
    window = opened(drive)
    pull(window, "forward", (0, 3))
    pull(window, "forward", (0, 3.1))
    assert window.shows("6″ of 6″") and window.table.regiment("a") == LINE
    window.click("move.confirm")
    assert window.table.regiment("a").at == pytest.approx((36, 16)) and window.shows(Message("move.done"))
    window.key("mod+z")
    assert window.table.regiment("a") == LINE


@pytest.mark.parametrize(("kind", "by", "amount"), [("sideways", (2, 1), 2), ("back", (1, -2), 2)])
def test_a_handle_moves_only_its_own_way(drive, kind, by, amount):
    window = opened(drive)
    pull(window, kind, by)
    assert planned(window) == [(kind, amount)]


@pytest.mark.parametrize("sign", [1, -1])
def test_a_corner_handle_wheels_about_the_other_corner(drive, sign):
    window = opened(drive)
    pull(window, "wheel", (0, 3), sign)
    (step,) = window.app.tool.ruling().steps
    assert step.kind == "wheel" and 12 < step.amount * sign < 25


@pytest.mark.parametrize("to", [(36, 13.4), (36, 15.5), (36.9, 14.5)])
def test_a_rough_drag_at_a_garrison_occupies_it(drive, to):
    window = opened(drive, tower(at=(36, 17.5)))
    window.drag((36, 9), to)
    window.key("return")
    assert window.table.regiment("a").garrison == "tower" and window.has("tool.march_out")


def test_an_illegal_march_is_shown_and_cannot_be_made(drive):
    window = opened(drive, piece("wall", (36, 12), (20, 0.1), 1, "impassable"), language="ja")
    window.fill("move.steps", "wheel:-10, forward: 4")
    assert planned(window) == [("wheel", -10), ("forward", 4)]
    assert window.shows(Message("move.verdict.illegal"))
    window.click("move.confirm")
    assert window.table.regiment("a") == LINE


def test_a_mistyped_step_is_explained_and_loses_nothing(drive):
    window = opened(drive)
    window.key("up")
    window.fill("move.steps", "fast:3")
    assert window.shows("fast:3") and planned(window) == [("forward", 0.5)]


def test_keys_add_steps_and_take_them_back(drive):
    window = opened(drive)
    for key in ("up", "up", "up", "down", "e", "e", "q"):
        window.key(key)
    assert planned(window) == [("forward", 1), ("wheel", 15)]
    window.key("backspace")
    assert planned(window) == [("forward", 1)] and "a" in window.table.things
    window.key("escape")
    assert window.app.tool.ruling() is None


def test_the_chart_of_wounds(drive):
    window = opened(drive, piece("bog", (36, 12), (20, 1), 0, "dangerous"))
    window.drag((36, 9), (36, 14))
    assert all(window.shows(figure) for figure in ("57.9%", "34.7%", "6.9%", "0.5%"))


def test_a_reform(drive):
    window = opened(drive)
    window.click("move.mode.reform")
    window.click("term.files.minus")
    window.key("e")
    window.click("move.confirm")
    assert (window.table.regiment("a").files, window.table.regiment("a").facing) == (2, 15)


def test_the_free_reform_may_stay_at_the_wall(drive):
    window = opened(drive, tower(at=(36, 12.5)), replace(LINE, left_in_halo=True))
    window.app.tool.start_reform()
    window.move((20, 20))
    window.fill("move.turn", "180")
    window.click("move.confirm")
    assert window.table.regiment("a").facing == 180


def test_a_regiment_left_at_an_empty_garrison_goes_in_without_a_step(drive):
    window = opened(drive, tower(at=(36, 12.5)), replace(LINE, left_in_halo=True))
    window.click("move.confirm")
    assert window.table.regiment("a").garrison == "tower"


@pytest.mark.parametrize("shape", [None, (4, 4), (6, 6)])
@pytest.mark.parametrize("off_centre", [(0, 0), (0, 1.8), (-1.5, 1), (1.5, -1)])
def test_a_regiment_dropped_on_a_garrison_stops_at_its_wall(drive, shape, off_centre):
    window = opened(drive, tower(at=(37, 16.5), shape=shape))
    window.drag((36, 8), (37 + off_centre[0], 16.5 + off_centre[1]))
    window.click("move.confirm")
    assert window.table.regiment("a").garrison == "tower"
