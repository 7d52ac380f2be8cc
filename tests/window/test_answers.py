"""Slow rulings and files are worked on in the background. A gate stands in for the time that they take."""

import threading
import time
from dataclasses import replace
from functools import partial

import pygame
import pytest

from conquest import files
from conquest.cancelling import Cancelled, raise_if_cancelled
from conquest.files.table import saving
from conquest.model import Message, edits
from conquest.rulings.sight import question as sight
from conquest.rulings.sight.rules import line_of_sight
from conquest.window.app import MENUS
from conquest.window.window import Window
from tests.tables import regiment, table

UPDATING = Message("waiting.updating")


class Gate:
    def __init__(self):
        self.open, self.outcomes = threading.Event(), []

    def rule(self, *question):
        self.open.wait(60)
        try:
            raise_if_cancelled()
            ruling = line_of_sight(*question)
        except Cancelled:
            self.outcomes.append("gave up")
            raise
        self.outcomes.append("ruled")
        return ruling

    def let_through(self, count):
        self.open.set()
        give_up = time.monotonic() + 60
        while len(self.outcomes) < count and time.monotonic() < give_up:
            time.sleep(0.01)
        return sorted(self.outcomes)


@pytest.fixture
def gate():
    gate = Gate()
    yield gate
    gate.open.set()


@pytest.fixture
def window(drive, gate, monkeypatch):
    """The example in Sight, with its viewer just moved and the new ruling held up."""
    window = drive()
    window.verdict = window.app.shown_report().verdict
    assert window.shows(window.verdict)
    monkeypatch.setattr(sight, "line_of_sight", gate.rule)
    window.app.background.frame_budget = 0
    shift_viewer(window)
    return window


def shift_viewer(window):
    viewer = window.app.tool.viewer
    window.app.edit(edits.Place((replace(viewer, at=(viewer.at[0] + 0.01, viewer.at[1])),)))
    window.step()


def cancel_all(window):
    """The table check may end by itself, and take the button with it, as the pointer gets there."""
    while any(task.label and task.is_running for task in window.app.background.running):
        window.step()
        if not window.has("status.cancel"):
            continue
        window.move("status.cancel")
        if window.has("status.cancel"):
            window.post(pygame.MOUSEBUTTONDOWN, pos=window.pixel("status.cancel"), button=1)
            window.release()


def test_the_verdict_on_an_older_position_says_so_and_cannot_be_saved(window, gate):
    assert window.shows(window.verdict) and window.shows(UPDATING)
    assert not window.app.actions["save_ruling"].is_available(window.app)
    gate.open.set()
    window.settle()
    assert window.shows(window.verdict) and window.app.actions["save_ruling"].is_available(window.app)
    assert not window.shows(UPDATING) and not window.has("status.cancel")


def test_a_verdict_on_other_regiments_is_never_shown(window):
    window.app.tool.swap()
    window.step()
    assert window.shows(Message("waiting.summary")) and not window.shows(window.verdict)


def test_a_ruling_on_a_position_that_has_gone_is_given_up(window, gate):
    shift_viewer(window)
    time.sleep(0.2)
    assert gate.let_through(1) == ["gave up"]
    window.settle()
    assert gate.outcomes == ["gave up", "ruled"]
    assert window.app.tool.ruling().before is window.table


def test_leaving_the_tool_gives_its_ruling_up(window, gate):
    window.app.use("arrange")
    window.step()
    assert gate.let_through(1) == ["gave up"]


def test_a_cancelled_ruling_stays_stopped_until_it_is_asked_for_again(window, gate):
    window.until(lambda: window.has("status.cancel"))
    cancel_all(window)
    assert gate.let_through(1) == ["gave up"]
    window.step()
    assert window.shows(UPDATING) and gate.outcomes == ["gave up"]
    window.click("waiting.resume")
    window.settle()
    assert window.shows(window.verdict)


def test_every_menu_opens_meanwhile(window):
    window.app.run("start_record")
    for menu in MENUS:
        window.app.toast = None
        window.click(f"menu.{menu}")
        assert window.app.menu == menu and not window.app.toast
        window.key("escape")


def test_another_regiment_can_be_chosen_meanwhile(window):
    target = window.app.tool.target
    window.click(window.table.outline(target).centroid.coords[0])
    assert window.app.tool.viewer == target


@pytest.mark.parametrize("tool", ["sight", "volley", "charge", "move", "fight", "check", "balance"])
def test_a_tool_that_never_waits_ends_up_showing_the_same(drive, tool):
    window = drive()
    window.app.edit(edits.Resize((73, 48)))
    window.app.use(tool)
    window.step()
    window.settle()
    waited_for = window.app.shown_report()
    window.app.background.frame_budget = 0
    for width in (74, 73):
        window.app.edit(edits.Resize((width, 48)))
        window.step()
    window.settle()
    assert window.app.shown_report() == waited_for


@pytest.fixture
def slow_disk(gate, monkeypatch):
    """Reading and writing a table's text wait for the gate."""

    def held(work, *arguments):
        gate.open.wait(60)
        return work(*arguments)

    monkeypatch.setattr(files, "load", partial(held, files.load))
    monkeypatch.setattr(saving, "dumps", partial(held, saving.dumps))


@pytest.fixture
def opened(drive, tmp_path):
    path = tmp_path / "mine.yaml"
    files.save(table(regiment("a", (10, 10))), path)
    files.save(table(regiment("b", (10, 10))), tmp_path / "other.yaml")
    window = drive(files.load(path), path=path)
    window.app.background.frame_budget = 0
    return window


def add(window, name):
    window.app.edit(edits.Place((regiment(name, (30, 30)),)))
    window.step()


def test_work_done_while_a_table_opens_is_not_lost(opened, slow_disk, gate, tmp_path):
    opened.drop_file(tmp_path / "other.yaml")
    assert opened.shows(Message("waiting.opening", name="other.yaml"))
    add(opened, "new")
    gate.open.set()
    opened.settle()
    assert "new" in opened.table.things
    opened.click("unsaved.discard")
    assert list(opened.table.things) == ["b"]


def test_opening_can_be_cancelled(opened, slow_disk, gate, tmp_path):
    opened.drop_file(tmp_path / "other.yaml")
    (task,) = (task for task in opened.app.background.running if "waiting.opening" in repr(task.label))
    cancel_all(opened)
    gate.open.set()
    task.future.exception(60)
    opened.step()
    assert list(opened.table.things) == ["a"]


def test_an_edit_during_a_save_stays_unsaved(opened, slow_disk, gate, tmp_path):
    add(opened, "before")
    opened.key("mod+s")
    time.sleep(0.2)
    add(opened, "during")
    gate.open.set()
    opened.settle()
    assert list(files.load(tmp_path / "mine.yaml").things) == ["a", "before"]
    assert opened.app.open_table.unsaved


def test_a_backup_that_ends_after_the_work_is_saved_leaves_nothing(opened, slow_disk, gate, home):
    add(opened, "new")
    assert opened.app.background.is_running(Message("waiting.autosaving"))
    opened.app.toast = None
    opened.app.run("undo")
    opened.app.autosave.clear()
    gate.open.set()
    opened.settle()
    assert not list(home.glob("autosave/*")) and not opened.app.toast


def test_closing_waits_for_a_task_to_give_up():
    def work():
        while True:
            time.sleep(0.01)
            raise_if_cancelled()

    window = Window()
    task = window.app.background.run("", work, pytest.fail)
    window.close()
    assert task.future.done()
