"""The Sight and Volley tools, by mouse and keys."""

import pytest

from conquest.drawing.primitives import Area, Line
from conquest.model import Message
from tests.tables import piece, regiment, table, tower

SEEN, HIDDEN = Message("sight.verdict.yes"), Message("sight.verdict.no")
ARCHERS, PIKES, GIANT, WALL, KEEP = (36, 9), (36, 31), (56, 28), (16, 20), (10, 38)


@pytest.fixture
def window(drive):
    window = drive(
        table(
            regiment("archers", (36, 10), barrage=3, range=24),
            regiment("pikes", (36, 30), 180, "blue"),
            regiment("giant", (56, 30), 0, "blue", "monster", stands=1),
            regiment("guard", side="blue", garrison="tower"),
            piece("wall", WALL, (14, 2), 2, "obstructing"),
            piece("wood", (56, 14), (14, 4), 4, "cover"),
            tower(at=KEEP),
        )
    )
    window.use("sight")
    return window


def pair(window):
    return tuple(each and each.id for each in (window.app.tool.viewer, window.app.tool.target))


def drawn(window, kind):
    return [each for each in window.app.tool.picture() if isinstance(each, kind)]


def shaded(window):
    return sum(each.geometry.area for each in drawn(window, Area) if each.under)


def test_it_opens_on_the_first_red_and_blue_regiments(window):
    assert pair(window) == ("archers", "pikes") and window.shows(SEEN)


def test_a_click_aims_at_an_enemy_and_a_second_makes_it_the_actor(window):
    window.click(GIANT)
    assert pair(window) == ("archers", "giant")
    window.click(GIANT)
    assert pair(window) == ("giant", "archers") and window.shows(HIDDEN)
    with window.holding("shift"):
        window.click(KEEP)
    assert pair(window) == ("giant", "guard")
    window.click(PIKES)
    assert pair(window) == ("pikes", None) and window.shows("Now click a target for pikes")
    window.key("escape")
    window.key("escape")
    assert pair(window) == (None, None) and not window.app.tool.picture()


def test_the_ruling_follows_a_drag_and_an_undo(window):
    window.press(WALL)
    window.move((36, 20))
    assert window.shows(HIDDEN) and window.shows("blocked by wall")
    window.release()
    window.key("mod+z")
    assert window.shows(SEEN)


def test_the_margin_of_a_garrison_comes_when_the_drag_ends(window):
    window.click(ARCHERS)
    window.click(KEEP)
    window.drag(WALL, (17, 22), (20, 24))
    assert window.shows("READINGS")


def test_swap_by_button_and_by_key(window):
    window.click("pair.swap")
    assert pair(window) == ("pikes", "archers")
    window.key("x")
    assert pair(window) == ("archers", "pikes")


def test_deleting_the_target_leaves_the_viewer(window):
    window.drag(PIKES, (38, 31))
    window.key("delete")
    assert pair(window) == ("archers", None) and not window.shows(SEEN)


def test_the_list_of_enemies_says_who_sees_whom_and_picks_a_target(window):
    window.click("sight.show.enemies")
    assert window.shows(Message("sight.enemy.both")) and window.shows(Message("sight.enemy.seen"))
    window.click("sight.enemy.giant")
    assert pair(window) == ("archers", "giant")


def test_the_shading_is_for_a_chosen_and_labelled_size(window):
    small = shaded(window)
    window.click("sight.size.plus")
    window.click("sight.size.plus")
    assert window.shows("Where a Size 3 target is seen") and shaded(window) > small
    window.click("sight.show.area")
    assert shaded(window) == 0


def test_blocked_lines_are_dashed_and_can_all_be_shown(window):
    window.drag(WALL, (36, 20))
    before = len(drawn(window, Line))
    window.click("sight.show.every_line")
    assert len(drawn(window, Line)) == before + 36
    assert all(line.stroke.dashed for line in drawn(window, Line))


def test_pointing_at_a_stand_lights_its_lines(window):
    before = len(drawn(window, Line))
    window.move("sight.stand.left")
    assert len(drawn(window, Line)) == before + 12


def test_a_click_on_a_line_opens_the_side_view(window):
    assert not window.has("sight.side_view")
    window.click((36, 20))
    assert window.has("sight.side_view")
    window.click("sight.show.side_view")
    assert not window.has("sight.side_view")


def test_a_volley_keeps_the_pair_and_follows_a_drag(window):
    window.use("volley")
    assert window.shows("9 shots")
    window.drag((56, 14), (36, 20))
    assert window.shows("6 shots") and window.shows("3, Cover → 2")


def test_a_regiment_without_barrage_is_given_one_in_the_panel(window):
    window.use("volley")
    window.key("x")
    assert window.shows(Message("offer.no_barrage", name="pikes"))
    window.click("tool.card")
    window.fill("term.barrage", "2")
    window.fill("term.range", "44")
    window.click("tool.volley")
    assert window.shows("9 shots") and window.table.regiment("pikes").profile.barrage == 2


@pytest.mark.parametrize("tool", ["sight", "volley"])
def test_an_empty_table_shows_the_hint_in_japanese(drive, tool):
    window = drive(table(), language="ja")
    window.use(tool)
    window.click((36, 24))
    assert window.shows(Message("editor.needs_two"))
