from dataclasses import replace

import pygame
import pytest

from conquest.drawing.theme import SIDES
from conquest.geometry.shapes import Circle, Polygon, Rectangle, extent
from conquest.model import Garrison, Keyword, Message, RegimentType, Side, Zone, edits
from conquest.model.measuring import touches
from conquest.setup.new_things import new_regiment
from tests.tables import piece, regiment, table, tower

WALL = piece("wall", (20, 20), (8, 4), 1, "obstructing")
PIKES = regiment("pikes", (50, 10))


def near(*point, within=0.11):
    return pytest.approx(point, abs=within)


def test_a_forest_is_dragged_on(drive):
    window = drive(table())
    window.drag("palette.forest", (20, 24))
    forest = window.table.piece("forest")
    assert forest.at == near(20, 24)
    assert (forest.size, forest.keywords) == (4, {"traversable", "hindering", "cover"})


def test_a_click_in_the_palette_then_one_on_the_table_places_it_too(drive):
    window = drive(table())
    window.click("palette.hill")
    window.move((10, 10))
    assert not window.app.open_table.table.terrain
    window.click((30, 12))
    assert window.app.open_table.table.piece("hill").at == near(30, 12)


def test_escape_puts_a_carried_piece_back(drive):
    window = drive(table())
    window.press("palette.hill")
    window.move((10, 10))
    window.key("escape")
    window.release()
    assert window.table == table()


@pytest.mark.parametrize("side", Side)
def test_every_type_is_placed_for_either_side(drive, side):
    window = drive(table())
    window.click(f"palette.side.{side}")
    for index, kind in enumerate(RegimentType):
        window.drag(f"palette.type.{kind}", (8 + 12 * index, 24))
    facing = 0 if side == "red" else 180
    assert [(each.profile.type, each.side, each.facing) for each in window.table.regiments] == [
        (kind, side, facing) for kind in RegimentType
    ]


def test_a_new_preset_file_appears_in_the_palette(drive, home):
    window = drive(table())
    (home / "terrain_presets").mkdir()
    (home / "terrain_presets" / "lava.yaml").write_text(
        "name: Lava\nsize: 0\nkeywords: [perilous]\nshape: {circle: 4}"
    )
    (home / "terrain_presets" / "bad.yaml").write_text("size: [")
    window.post(pygame.WINDOWFOCUSGAINED)
    window.drag("palette.lava", (20, 20))
    assert window.table.piece("lava").keywords == {"perilous"}
    window.click("palette.bad_presets")
    assert window.shows("bad.yaml")


def test_a_drag_is_one_step_of_undo(drive):
    window = drive(table(WALL))
    window.drag((21, 21), (25, 25), (31, 26))
    assert window.table.piece("wall").at == near(30, 25)
    window.key("mod+z")
    assert window.table == table(WALL)
    assert not window.app.open_table.can_undo


def test_redo_returns_the_snapped_position(drive):
    window = drive(table(WALL))
    window.choose("snap_grid")
    window.drag((20, 20), (30.2, 25.6))
    window.click("bar.undo")
    window.click("bar.redo")
    assert window.table.piece("wall").at == (30, 25.5)


@pytest.mark.parametrize("gap", [0.5, -0.3])
def test_snapping_into_contact_from_outside_and_inside(drive, gap):
    window = drive(table(WALL, piece("hut", (40, 30), (4, 4))))
    window.choose("snap_contact")
    window.drag((40, 30), (26 + gap, 20))
    assert touches(window.table.piece("hut").outline, WALL.outline)


def test_a_regiment_turns_about_its_centre_and_back(drive):
    window = drive(table(PIKES))
    centre = window.table.formation(PIKES).centre
    window.click(centre)
    window.key("e")
    window.key("shift+e")
    turned = window.table.regiment("pikes")
    assert turned.facing == 16
    assert window.table.formation(turned).centre == near(*centre, within=0.001)
    window.key("q")
    assert window.table.regiment("pikes").facing == 1


def test_the_handle_turns_picture_and_hit_test_alike(drive):
    window = drive(table(WALL))
    window.click((20, 20))
    with window.holding("shift"):
        window.drag((20, 22 + window.app.camera.view.inches(26)), (30, 20.3))
    assert window.table.piece("wall").facing == 90
    window.click((23.5, 20))
    assert not window.app.selection
    window.click((20, 23.5))
    assert window.app.workspace.selection == ("wall",)


def test_a_corner_handle_resizes_about_the_opposite_corner(drive):
    window = drive(table(WALL))
    window.click((20, 20))
    window.drag((24, 22), (30, 26))
    assert window.table.piece("wall").outline.bounds == near(16, 18, 30, 26)


def test_a_zone_stays_round(drive):
    window = drive(table(Zone("zone", (20, 20), 6)))
    window.click((20, 20))
    window.drag((23, 23), (26, 24))
    assert window.table.zones[0].diameter == pytest.approx(9, abs=0.11)


def test_box_selection_moves_duplicates_and_deletes_together(drive):
    window = drive(table(WALL, PIKES, piece("far", (60, 40), (2, 2))))
    window.drag((10, 30), (56, 4))
    assert set(window.app.workspace.selection) == {"wall", "pikes"}
    window.key("up")
    assert (window.table.piece("wall").at, window.table.regiment("pikes").at) == ((20, 20.5), (50, 10.5))
    window.key("mod+d")
    assert set(window.app.workspace.selection) == {"wall-2", "pikes-2"}
    window.key("delete")
    assert set(window.table.things) == {"wall", "pikes", "far"}


def test_shift_click_adds_and_takes_out(drive):
    window = drive(table(WALL, PIKES))
    window.click((20, 20))
    with window.holding("shift"):
        window.click((50, 9))
        assert window.app.workspace.selection == ("wall", "pikes")
        window.click((20, 20))
    assert window.app.workspace.selection == ("pikes",)


def test_a_held_tower_is_pasted_at_the_pointer_with_its_occupier(drive):
    window = drive(table(tower(), regiment("guard", garrison="tower")))
    window.key("mod+a")
    window.key("mod+c")
    window.move((10, 10))
    window.key("mod+v")
    assert window.table.piece("tower-2").at == near(10, 10)
    assert window.table.occupier("tower-2").id == "guard-2"


def test_a_locked_piece_stays_and_says_why(drive):
    window = drive(table(WALL))
    window.click((20, 20))
    window.click("inspector.lock")
    locked = window.table
    window.drag((20, 20), (30, 30))
    for key in ("e", "left", "delete"):
        window.key(key)
    assert window.table == locked
    assert "locked" in window.app.toast.text.key


def test_dropping_infantry_on_a_garrison_occupies_it(drive):
    window = drive(table(tower(), PIKES))
    window.drag((50, 9), (36, 24))
    assert window.table.occupier("tower").occupied_round == 1


def test_cavalry_dropped_on_a_garrison_is_told_why_not_and_left_flagged(drive):
    window = drive(table(tower(), regiment("knights", (50, 10), type="cavalry")))
    window.drag((50, 9), (36, 24))
    assert window.table.occupier("tower") is None
    assert window.shows(Message("garrison.not_infantry", type=Message("type.cavalry")))
    assert window.has("reason.G2")


def test_an_occupier_put_back_has_not_come_in_afresh(drive):
    start = table(tower(), regiment("guard", garrison="tower"))
    window = drive(start)
    window.drag((36, 24), (45, 24), (36, 24))
    assert window.table == start
    window.drag((36, 24), (50, 24))
    assert window.table.regiment("guard").garrison is None


def test_deleting_a_garrison_keeps_its_occupier(drive):
    window = drive(table(tower(), regiment("guard", garrison="tower")))
    window.click((38.2, 24))
    window.key("delete")
    assert window.table.formation(window.table.regiment("guard")).centre == near(36, 24)


def test_the_inspector_edits_a_regiment(drive):
    window = drive(table(PIKES))
    window.click((50, 9))
    window.fill("term.stands", "７")
    window.fill("term.files", "4")
    window.fill("term.march", "127mm")
    window.fill("term.size", "2")
    window.fill("inspector.facing", "12.345")
    window.fill("inspector.name", "<b>{槍}</b>")
    pikes = window.table.regiment("pikes")
    assert (pikes.stands, pikes.files, pikes.profile.size, pikes.facing) == (7, 4, 2, 12.345)
    assert pikes.profile.march == pytest.approx(5)
    assert window.shows("<b>{槍}</b>")
    window.fill("term.stands", "1")
    assert window.table.regiment("pikes").files == 1


@pytest.mark.parametrize("text", ["many", "0", "61", "2.5", "nan", ""])
def test_a_bad_number_changes_nothing_and_names_the_limits(drive, text):
    window = drive(table(PIKES))
    window.click((50, 9))
    window.fill("term.stands", text)
    assert window.table == table(PIKES)
    assert window.shows("from 1 to 60")


def test_keywords_show_t2_as_they_are_ticked(drive):
    window = drive(table(WALL))
    window.click((20, 20))
    window.click("keyword.elevated")
    assert not window.has("reason.T2")
    window.click("keyword.traversable")
    assert window.shows(Message("inspector.conflict"))
    window.click("keyword.water")
    assert window.shows(Message("inspector.many_keywords", count=4, advised=3))
    assert Keyword.WATER in window.table.piece("wall").keywords


def test_a_piece_is_made_a_garrison_and_saved_as_a_preset(drive):
    window = drive(table(WALL))
    window.click((20, 20))
    window.click("term.garrison")
    window.click("term.capacity.plus")
    window.fill("inspector.name", "Gatehouse")
    before = set(window.app.presets.pieces)
    window.click("inspector.save_preset")
    (new,) = set(window.app.presets.pieces) - before
    window.drag(f"palette.{new}", (50, 30))
    assert (window.table.terrain[-1].garrison, window.table.terrain[-1].shape) == (
        Garrison(1, 5),
        Rectangle(8, 4),
    )


def test_an_outline_is_drawn_and_reshaped(drive):
    window = drive(table())
    window.click("palette.outline")
    window.click("outline.kind.ruins")
    for corner in [(10, 10), (20, 10), (20, 20), (10, 20), (10, 10)]:
        window.click(corner)
    assert extent(window.table.piece("ruins").shape) == near(10, 10, within=0.2)
    window.click("inspector.reshape")
    window.drag((15, 20), (15, 25))
    assert window.table.piece("ruins").outline.area == pytest.approx(125, abs=3)
    with window.holding("shift"):
        window.click((15, 25))
    assert len(window.table.piece("ruins").shape.points) == 4


def test_a_corner_dragged_across_the_outline_is_refused(drive):
    start = table(piece("rock", (20, 20), Polygon(((-4, -4), (4, -4), (4, 4), (-4, 4)))))
    window = drive(start)
    window.click((20, 20))
    window.choose("reshape")
    window.drag((24, 24), (10, 20))
    assert window.table == start
    assert window.app.toast.tone == "bad"


def test_a_circle_gets_few_enough_corners_to_edit(drive):
    window = drive(table(piece("pool", (20, 20), Circle(6))))
    window.click((20, 20))
    window.choose("reshape")
    window.drag((23, 20), (26, 20))
    assert 8 < len(window.table.piece("pool").shape.points) < 40


@pytest.mark.parametrize("text", ["12 3/8", "12⅜", '12 3/8"', "１２　３／８"])
def test_a_position_is_typed_as_a_tape_shows_it(drive, text):
    window = drive(table(WALL))
    window.click((20, 20))
    window.fill("inspector.gap.x", text)
    assert window.table.piece("wall").outline.bounds[0] == pytest.approx(12.375)
    window.click("inspector.coordinates")
    window.fill("inspector.x", text)
    assert window.table.piece("wall").at == (12.375, 20)


def test_a_locked_thing_shows_its_values_without_fields(drive):
    window = drive(table(tower(locked=True), regiment("bows", (50, 10), barrage=3, range=16, locked=True)))
    window.click((36, 24))
    assert all(map(window.shows, ("Obstructing", "Blocks sight", "Capacity")))
    assert not window.has("term.size.plus")
    window.click((50, 9))
    assert all(map(window.shows, ("Barrage", "16″")))
    assert not window.shows("Clash")


def test_the_chosen_side_has_its_colour(drive):
    window = drive(table(PIKES))
    window.click((50, 9))
    window.click("inspector.side.blue")
    window.move((5, 5))
    x, y = window.pixel("inspector.side.blue")
    assert window.window.display.surface.get_at((x - 50, y))[:3] == SIDES[Side.BLUE][:3]


def test_a_stock_name_follows_side_and_type_and_is_never_shared(drive):
    window = drive(table())
    window.drag("palette.type.infantry", (20, 24))
    window.click("inspector.duplicate")
    assert [each.label.en for each in window.table.regiments] == ["Red Infantry", "Red Infantry 2"]
    window.click("inspector.side.blue")
    window.click("inspector.type.cavalry")
    window.click("palette.side.blue")
    window.drag("palette.type.cavalry", (50, 24))
    assert [each.label.ja for each in window.table.regiments] == ["赤の歩兵", "青の騎兵", "青の騎兵2"]
    window.fill("inspector.name", "Outriders")
    window.click("inspector.side.red")
    assert window.table.regiments[-1].label.en == "Outriders"


def test_crowded_corners_are_brought_close_and_the_view_goes_back(drive):
    window = drive(table(piece("pool", (20, 20), Circle(6))))
    zoom = window.app.camera.view.zoom
    window.click((20, 20))
    window.choose("reshape")
    assert window.app.camera.view.zoom > 3 * zoom
    window.click("button.done")
    assert window.app.camera.view.zoom == zoom


def test_undo_takes_back_what_was_said_of_the_edit(drive):
    window = drive(table(tower(), PIKES))
    window.drag((50, 9), (36, 24))
    assert window.app.toast
    window.click("bar.undo")
    assert window.app.toast is None


@pytest.mark.parametrize("goes", ["regiment", "character"])
def test_a_characters_form_closes_if_what_it_shows_is_taken_away(drive, goes):
    window = drive(table(PIKES))
    window.click((50, 9))
    window.click("character.add")
    assert window.app.dialog
    window.app.open_table.do(edits.Delete(("pikes",)) if goes == "regiment" else edits.Place((PIKES,)))
    window.step()
    assert window.app.dialog is None


def test_stock_names_follow_a_type_that_is_given_to_several(drive):
    start = table()
    for x in (20, 40):
        start = start.put(replace(new_regiment(start, RegimentType.INFANTRY, Side.RED), at=(x, 20)))
    window = drive(start)
    window.choose("select_all")
    window.click("inspector.type.cavalry")
    assert [one.label.en for one in window.table.regiments] == ["Red Cavalry", "Red Cavalry 2"]


def test_a_typed_facing_turns_a_regiment_on_the_spot(drive):
    window = drive(table(PIKES))
    window.click((50, 9))
    window.fill("inspector.facing", "180")
    assert window.table.middle(window.table.regiment("pikes")) == near(*table().middle(PIKES), within=0.001)


def test_the_menu_on_two_regiments_asks_about_that_pair(drive):
    window = drive(table(PIKES, regiment("orcs", (50, 30), 180, "blue")))
    window.app.use("card")
    window.app.select("pikes", "orcs")
    window.press((50, 31), 3)
    window.release(3)
    window.click("context.sight")
    assert (window.app.workspace.actor, window.app.workspace.target) == ("pikes", "orcs")
