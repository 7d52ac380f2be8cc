"""A drag whose whole frames are slow. A gate holds each one up for as long as the test likes."""

import threading
from dataclasses import replace

import numpy as np
import pygame
import pytest

from conquest.app.answers import Answers, NotYet
from conquest.app.panels.frame import Frame
from conquest.geometry.stopping import stop_if_unwanted
from conquest.model import Message
from conquest.picture.screen.canvas import Canvas
from conquest.picture.theme import RED
from conquest.ui import pen
from conquest.ui.jobs import Jobs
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
def written(monkeypatch):
    """Every line of text that the window's own thread has drawn."""
    lines, draw = [], pen.Pen._line

    def spy(self, words, *rest):
        if threading.current_thread() is threading.main_thread():
            lines.append(words)
        draw(self, words, *rest)

    monkeypatch.setattr(pen.Pen, "_line", spy)
    return lines


@pytest.fixture
def dragging(drive, gate, monkeypatch):
    monkeypatch.setattr(Frame, "draw", held_up(gate, Frame.draw))

    def start(tool, language="en"):
        window = drive(FIELD, language)
        window.app.select("bows", "foe")
        window.app.use(tool)
        window.app.select()
        window.step()
        window.press(GRIP)
        window.move((20, 11))
        window.at = {place: window.pixel(place) for place in PLACES}
        gate.clear()
        return window

    yield start
    gate.set()


# Places for the pointer, and beside each a spot of plain colour on the regiment that it then holds.
PLACES = [
    (x + across, y + up)
    for x, y in ((20, 11), (40, 12), (50, 12), (20, 15))
    for across, up in ((0, 0), (1, -1))
]


def rush(window, place):
    window.window.step([pygame.Event(pygame.MOUSEMOTION, pos=window.at[place])])


def is_red(window, place):
    colour = window.window.display.surface.get_at(tuple(map(int, window.at[place[0] + 1, place[1] - 1])))
    return colour[:3] == pytest.approx(RED[:3], abs=25)


def screen(window):
    return pygame.surfarray.array3d(window.window.display.surface).astype(int)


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
def test_an_older_verdict_is_marked_until_the_last_position_has_its_own(
    dragging, gate, written, language, words
):
    window = dragging("sight", language)
    assert window.app.tool.ruling().visible
    written.clear()
    rush(window, (40, 12))
    rush(window, (50, 12))
    assert written.count(words) == 2
    gate.set()
    window.step()
    assert window.table.regiment("bows").at == pytest.approx((50, 13), abs=0.01)
    assert not window.app.tool.ruling().visible and window.shows(window.app.shown_report().verdict)
    assert np.array_equal(screen(window), pygame.surfarray.array3d(window.app.ui.pen.surface))


def test_the_verdict_comes_ahead_of_its_picture_only_while_the_pointer_keeps_still(drive, gate, monkeypatch):
    window = drive(FIELD)
    window.app.select("bows", "foe")
    window.app.use("sight")
    window.app.select()
    window.step()
    window.press(GRIP)
    window.move((20, 11))
    window.at = {place: window.pixel(place) for place in PLACES}
    panel = window.app.ui.pen.pixels(window.app.ui.find("panel").rect)
    reached, draw = threading.Event(), Canvas.draw
    monkeypatch.setattr(Canvas, "draw", lambda *a, **k: reached.set() or held_up(gate, draw)(*a, **k))
    gate.clear()
    rush(window, (50, 12))
    assert reached.wait(60) and not window.window.verdict_is_fresh
    window.window.step([])
    assert window.window.verdict_is_fresh and window.window.is_catching_up
    early = screen(window)
    rush(window, (40, 12))
    window.window.step([])
    assert not window.window.verdict_is_fresh and not np.array_equal(
        screen(window)[panel.left :], early[panel.left :]
    )
    rush(window, (50, 12))
    gate.set()
    window.step()
    assert not window.app.tool.ruling().visible
    assert np.array_equal(screen(window)[panel.left :, panel.top : 200], early[panel.left :, panel.top : 200])


def test_a_frame_for_an_older_place_is_given_up_once_the_pointer_stops_but_never_two(dragging, gate):
    driver = dragging("sight")
    window, drawn = driver.window, []
    rush(driver, (40, 12))
    for place in ((50, 12), (20, 15)):
        before, frames = window.whole_frames, window._drag_frames
        rush(driver, place)
        frames.stops_at = 0
        window.step([])
        gate.set()
        frames.job.wait(60)
        gate.clear()
        window.step([])
        drawn.append(window.whole_frames - before)
    assert drawn == [0, 1]
    gate.set()
    driver.step()
    assert driver.table.regiment("bows").at == pytest.approx((20, 16), abs=0.01) and not driver.app.dialog


def test_a_ruling_that_turns_slow_in_a_drag_is_handed_to_a_job():
    jobs, gate = Jobs(), threading.Event()
    answers = Answers(jobs)
    answers.patience = 0.001

    def slow():
        while not gate.wait(0.001):
            stop_if_unwanted()
        return "ruled"

    answers.begin_frame(off_screen=True)
    with pytest.raises(NotYet):
        answers.get(FIELD, "ruling", slow)
    gate.set()
    jobs.running[0].wait(60)
    assert answers.get(FIELD, "ruling", slow) == "ruled"


def test_a_release_during_a_slow_frame_drops_it_at_the_last_position(dragging, gate):
    window = dragging("sight")
    rush(window, (40, 12))
    rush(window, (50, 12))
    threading.Timer(0.05, gate.set).start()
    window.window.step([pygame.Event(pygame.MOUSEBUTTONUP, pos=window.at[50, 12], button=1)])
    assert window.app.open_table.table.regiment("bows").at == pytest.approx((50, 13), abs=0.01)
    assert not window.window.is_catching_up


def test_escape_during_a_slow_frame_puts_it_back(dragging, gate):
    window = dragging("sight")
    rush(window, (40, 12))
    threading.Timer(0.05, gate.set).start()
    window.key("escape")
    assert window.table == FIELD and not is_red(window, (40, 12))


def test_a_pan_outdates_no_verdict(drive, written):
    window = drive(FIELD)
    window.app.use("sight")
    window.drag((60, 10), (55, 12), (50, 14), (45, 14))
    assert window.table == FIELD and "Updating…" not in written


def test_the_window_answers_while_the_table_is_painted_and_says_that_it_is_behind(drive, gate, monkeypatch):
    window = drive(FIELD)
    window.at = {place: window.pixel(place) for place in PLACES}
    monkeypatch.setattr(Canvas, "draw", held_up(gate, Canvas.draw))
    window.app.answers.patience = 0
    gate.clear()
    bows = window.table.regiment("bows")
    window.app.edit(window.table.put(replace(bows, at=(40, 13))))
    window.click("menu.file")
    assert window.app.menu == "file" and window.shows(Message("waiting.updating"))
    assert not is_red(window, (40, 12))
    window.key("escape")
    gate.set()
    window.settle()
    assert is_red(window, (40, 12)) and not window.shows(Message("waiting.updating"))
