"""A drag whose rulings and paintings are slow. A gate holds them up for as long as the test likes."""

import threading
from dataclasses import replace

import pygame
import pytest

from conquest.drawing.theme import STANDS
from conquest.model import Message, edits
from conquest.rendering.screen.canvas import Canvas
from conquest.rulings.sight.question import Sight
from tests.tables import piece, regiment, table

FIELD = table(
    regiment("bows", (20, 10)),
    regiment("foe", (20, 40), 180, side="blue"),
    piece("wall", (40, 25), (24, 2), 3, "obstructing"),
)
GRIP = 20, 9


@pytest.fixture
def gate():
    gate = threading.Event()
    gate.set()
    yield gate
    gate.set()


def held_up(gate, work):
    return lambda *arguments, **options: gate.wait(60) and work(*arguments, **options)


@pytest.fixture
def dragging(drive, gate, monkeypatch):
    monkeypatch.setattr(Canvas, "draw", held_up(gate, Canvas.draw))
    monkeypatch.setattr(Sight, "rule", held_up(gate, Sight.rule))

    def start(tool, language="en"):
        window = drive(FIELD, language)
        window.app.select("bows", "foe")
        window.app.use(tool)
        window.app.select()
        window.step()
        window.press(GRIP)
        window.move((20, 11))
        window.at = {place: window.pixel(place) for place in PLACES}
        window.app.background.frame_budget = window.app.background.drag_budget = 0
        gate.clear()
        return window

    yield start
    gate.set()


# Places for the pointer, and beside each a spot of plain colour on the regiment that it then holds.
PLACES = [
    (x + across, y + up)
    for x, y in ((20, 11), (40, 12), (50, 12), (20, 15))
    for across, up in ((0, 0), (3, -1))
]


def rush(window, place):
    window.window.step([pygame.Event(pygame.MOUSEMOTION, pos=window.at[place])])


def is_red(window, place):
    colour = window.window.display.surface.get_at(tuple(map(int, window.at[place[0] + 3, place[1] - 1])))
    return colour[:3] == pytest.approx(STANDS["red"][0][:3], abs=25)


def test_the_regiment_keeps_up_with_the_pointer_and_leaves_no_trail(dragging):
    window = dragging("sight")
    assert is_red(window, (20, 11))
    rush(window, (40, 12))
    assert is_red(window, (40, 12)) and not is_red(window, (20, 11))
    rush(window, (50, 12))
    assert is_red(window, (50, 12)) and not is_red(window, (40, 12))


def test_the_ghost_of_a_march_keeps_up_too(dragging):
    window = dragging("move")
    assert not is_red(window, (20, 15))
    rush(window, (20, 15))
    assert is_red(window, (20, 15))


@pytest.mark.parametrize(("language", "words"), [("en", "Updating…"), ("ja", "更新中…")])
def test_an_older_verdict_is_marked_until_the_last_position_has_its_own(dragging, gate, language, words):
    window = dragging("sight", language)
    assert window.app.tool.ruling().visible
    for place in ((40, 12), (50, 12)):
        rush(window, place)
        assert window.shows(words) and not window.window.verdict_is_fresh
    gate.set()
    window.settle()
    assert window.table.regiment("bows").at == pytest.approx((50, 13), abs=0.01)
    assert not window.app.tool.ruling().visible and window.shows(window.app.shown_report().verdict)
    assert not window.shows(words)


def test_a_release_during_a_slow_frame_drops_it_at_the_last_position(dragging, gate):
    window = dragging("sight")
    rush(window, (40, 12))
    rush(window, (50, 12))
    threading.Timer(0.05, gate.set).start()
    window.window.step([pygame.Event(pygame.MOUSEBUTTONUP, pos=window.at[50, 12], button=1)])
    assert window.app.open_table.table.regiment("bows").at == pytest.approx((50, 13), abs=0.01)


def test_escape_during_a_slow_frame_puts_it_back(dragging, gate):
    window = dragging("sight")
    rush(window, (40, 12))
    threading.Timer(0.05, gate.set).start()
    window.key("escape")
    window.settle()
    assert window.table == FIELD and not is_red(window, (40, 12))


def test_a_pan_outdates_no_verdict(drive):
    window = drive(FIELD)
    window.app.use("sight")
    window.press((60, 10))
    window.app.background.frame_budget = window.app.background.drag_budget = 0
    for place in ((55, 12), (50, 14), (45, 14)):
        window.move(place)
        assert window.table == FIELD and not window.shows("Updating…")


def test_the_window_answers_while_the_table_is_painted_and_says_that_it_is_behind(drive, gate, monkeypatch):
    window = drive(FIELD)
    window.at = {place: window.pixel(place) for place in PLACES}
    monkeypatch.setattr(Canvas, "draw", held_up(gate, Canvas.draw))
    window.app.background.frame_budget = 0
    gate.clear()
    bows = window.table.regiment("bows")
    window.app.edit(edits.Place((replace(bows, at=(40, 13)),)))
    window.click("menu.file")
    assert window.app.menu == "file" and window.shows(Message("waiting.updating"))
    assert not is_red(window, (40, 12))
    window.key("escape")
    gate.set()
    window.settle()
    assert is_red(window, (40, 12)) and not window.shows(Message("waiting.updating"))
