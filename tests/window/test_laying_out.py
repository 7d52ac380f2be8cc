from dataclasses import replace

import pytest

from conquest.armies.editing import along_the_edge
from conquest.drawing.primitives import Label
from conquest.i18n.catalogue import say
from conquest.model import Keyword, Recruit, Side
from conquest.setup.check.rules import check_table
from tests.tables import piece, regiment, table, tower

WOODS = piece("a", (10, 10), (4, 4), 3, "cover"), piece("b", (20, 10), (6, 4), 2, "cover hindering")


def figures(picture):
    return sorted(say(each.text, "en") for each in picture if isinstance(each, Label))


def right_click(window, at):
    window.press(at, 3)
    window.release(3)


def test_a_drag_shows_the_gaps_to_neighbours_and_edges(drive):
    window = drive(table(*WOODS))
    window.app.preferences.snap_grid = True
    window.press((10, 10))
    window.move((11, 9))
    assert figures(window.app.drag.picture()) == ["4″", "7″", "9″"]


def test_an_outline_shows_its_edges_lengths(drive):
    window = drive(table())
    window.app.preferences.snap_grid = True
    window.app.use("outline")
    window.click((10, 10))
    window.click((13, 14))
    window.move((20, 14))
    assert figures(window.app.tool.guides()) == ["5″", "7″"]


def test_a_right_click_offers_what_can_be_done_to_the_thing(drive):
    window = drive(table(*WOODS, regiment("bows", (40, 10))))
    right_click(window, (10, 10))
    assert window.has("action.reshape") and not window.has("context.move")
    window.click("action.delete")
    assert "a" not in window.table.things and not window.app.menu
    right_click(window, (40, 9))
    window.click("context.sight")
    assert window.app.tool.viewer.id == "bows"
    window.drag((30, 30), (35, 30), button=3)
    assert not window.app.menu


def test_several_things_are_edited_at_once(drive):
    window = drive(table(*WOODS, regiment("c", (40, 10)), regiment("d", (50, 10), 30, stands=4)))
    window.drag((5, 5), (26, 15))
    window.fill("term.size", "4")
    window.click("keyword.hindering")
    window.fill("inspector.width", "9")
    assert {
        (each.size, each.shape.width, Keyword.HINDERING in each.keywords) for each in window.table.terrain
    } == {(4, 9, True)}
    window.drag((34, 2), (58, 15))
    window.fill("term.march", "7")
    window.fill("inspector.facing", "90")
    assert [(each.profile.march, each.facing, each.stands) for each in window.table.regiments] == [
        (7, 90, 3),
        (7, 90, 4),
    ]


def with_tray(battlefield, side, count):
    kinds = ("infantry", "cavalry", "chariot")
    tray = (Recruit(regiment(f"r{n}", None, 0, side, kinds[n % 3], 3 + n % 4)) for n in range(count))
    return replace(battlefield, tray=tuple(tray))


@pytest.mark.parametrize("side", Side)
def test_the_tray_is_set_out_legally_in_one_click(drive, side):
    obstacles = tower(at=(30, 4)), tower("far", (30, 44)), piece("rock", (60, 24), (6, 46), 2, "impassable")
    window = drive(with_tray(table(*obstacles), side, 12), size=(1366, 768))
    window.choose("armies")
    last = window.app.ui.find("army.recruit.r11")
    assert last.holds(last.rect.center)
    window.click("army.set_out")
    placed = window.table.regiments
    assert len(placed) == 12 and not [each for each in check_table(window.table) if each.level == "error"]
    assert all(
        each.facing == 180 * (side is Side.BLUE) and (each.at[1] > 24) == (side is Side.BLUE)
        for each in placed
    )


def test_what_finds_no_room_stays_in_the_tray():
    assert 0 < len(along_the_edge(with_tray(table(), Side.RED, 60), Side.RED)) < 60


def test_a_copy_keeps_its_error(drive):
    window = drive(table(replace(WOODS[0], error=0.2), regiment("c", (40, 10), error=0.2)))
    window.key("mod+a")
    window.key("mod+d")
    assert [each.error for each in window.app.selection] == [0.2, 0.2]
