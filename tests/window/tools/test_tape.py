import math

import pytest

from conquest.geometry.shapes import Circle
from conquest.model import Message
from tests.tables import piece, regiment, table, tower


def typed(window, **distances):
    for field, text in distances.items():
        window.fill("tape." + field.replace("_", "."), text)


def taping(drive, field, at, language="en"):
    window = drive(field, language)
    window.key("t")
    window.click(at)
    return window


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("corners", [("12", "19.8"), ("19.8", "12")])
def test_the_fourth_figure_places_it_from_the_nearest_edges_in_either_order(drive, language, corners):
    window = taping(drive, table(regiment("bows", (55, 37), 180, "blue")), (55, 38), language)
    typed(window, A_right=corners[0], A_far="254 mm", B_right=corners[1], B_far="10")
    bows = window.table.regiment("bows")
    assert (*bows.at, bows.facing) == pytest.approx((56.1, 38, 180))
    assert 0.09 <= bows.error <= 0.15
    window.click("photo.turn_round")
    assert window.table.regiment("bows").facing == pytest.approx(0)


def test_a_last_figure_that_is_left_by_clicking_a_regiment_is_not_lost(drive):
    window = taping(drive, table(regiment("bows", (10, 10)), regiment("pikes", (50, 30))), (10, 9))
    typed(window, A_left="8", A_near="12", B_left="15.8")
    window.click("tape.B.near")
    window.type("12")
    window.click((50, 29))
    assert window.table.regiment("bows").at == pytest.approx((11.9, 12))


def test_it_measures_from_things_nearby(drive):
    rock = piece("rock", (27, 23), Circle(2), locked=True)
    window = taping(
        drive, table(regiment("bows", (35, 23)), rock, piece("wall", (36, 28), (20, 2))), (35, 22)
    )
    left, right = (f"{math.dist((x, 24), rock.at) - 1:.3f}" for x in (32.1, 39.9))
    typed(window, A_rock=left, A_wall="3", B_rock=right, B_wall="3")
    assert window.table.regiment("bows").at == pytest.approx((36, 24), abs=0.01)


def test_another_reference_is_chosen_from_a_list(drive):
    window = taping(drive, table(regiment("bows", (10, 10)), regiment("pikes", (10, 20))), (10, 9))
    window.click("tape.reference.0")
    window.click("tape.use.pikes")
    assert window.has("tape.A.pikes")


def test_figures_that_no_point_fits_are_refused(drive):
    field = table(
        regiment("bows", (35, 23)), piece("rock", (27, 23), Circle(2)), piece("wall", (36, 28), (20, 2))
    )
    window = taping(drive, field, (35, 22))
    typed(window, A_rock="0.5", A_wall="0.5", B_rock="9", B_wall="3")
    assert window.shows(Message("tape.error.no_such_place")) and window.table == field


def test_a_piece_takes_its_measured_length_unless_that_is_wild(drive):
    window = taping(drive, table(piece("wall", (10, 10), (8, 2))), (10, 10))
    typed(window, A_left="30", A_near="20", B_left="30", B_near="20")
    assert window.shows(Message("tape.error.same_point"))
    typed(window, B_left="3")
    assert window.shows("These corners are 27″ apart, but on wall they are 8″ apart")
    assert window.table.piece("wall").at == (10, 10) and window.has("tape.apply")
    typed(window, B_left="39")
    wall = window.table.piece("wall")
    assert (wall.at, wall.shape.width) == ((34.5, 19), 9) and window.shows("is now 9″ long")


def test_a_held_garrison_is_moved_once_it_is_unlocked(drive):
    window = taping(
        drive, table(tower(at=(20, 14), locked=True), regiment("guard", garrison="tower")), (20, 14)
    )
    assert not window.has("tape.A.left")
    window.click("inspector.unlock")
    typed(window, A_left="20", A_near="20", B_left="25", B_near="20")
    assert window.table.piece("tower").at == pytest.approx((22.5, 20))
