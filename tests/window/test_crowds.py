"""Hundreds of things, or thousands of files. A gate stands in for the time that they take."""

import threading

import pytest

from conquest import files
from conquest.game import autosave
from conquest.game.autosave import Autosave, leftovers
from conquest.game.open_table import OpenTable
from conquest.model import Battlefield, Message, edits, limits
from conquest.window.dialogs import files as dialog
from conquest.window.editing import many
from tests.tables import piece, table


def rocks(count):
    return table(*(piece(f"rock{n}", (2 + n % 35 * 2, 2 + n // 35 * 1.5), (1, 1)) for n in range(count)))


@pytest.fixture
def held(monkeypatch):
    """`held(module, name)` keeps that function waiting, off the window's thread, until the gate is set."""
    gate = threading.Event()

    def hold(module, name):
        function = getattr(module, name)

        def waiting(*arguments):
            assert threading.current_thread() is not threading.main_thread()
            gate.wait(60)
            return function(*arguments)

        monkeypatch.setattr(module, name, waiting)
        return gate

    yield hold
    gate.set()


def all_selected(drive, count):
    window = drive(rocks(count))
    window.key("mod+a")
    window.app.background.frame_budget = 0
    return window


@pytest.mark.parametrize(("key", "pieces"), [("mod+d", 160), ("delete", 0), ("up", 80), ("l", 80)])
def test_an_edit_of_many_things_is_a_job_and_one_step_of_undo(drive, held, key, pieces):
    window = all_selected(drive, 80)
    gate = held(many, "apply")
    window.key(key)
    assert window.table == rocks(80)
    assert window.app.background.is_running(Message("waiting.editing"))
    gate.set()
    window.settle()
    assert window.table != rocks(80)
    assert (len(window.table.terrain), len(window.app.selection)) == (pieces, min(pieces, 80))
    window.key("mod+z")
    assert window.table == rocks(80)


def test_it_is_dropped_with_a_word_if_the_table_changes_meanwhile(drive, held):
    window = drive(rocks(80))
    window.app.edit(edits.SetRound(2))
    window.key("mod+a")
    window.app.background.frame_budget = 0
    gate = held(many, "apply")
    window.key("delete")
    window.key("mod+z")
    gate.set()
    window.settle()
    assert window.table == rocks(80)
    assert window.shows(Message("waiting.overtaken"))


def test_copies_beyond_the_limit_are_refused_before_any_is_made(drive):
    window = all_selected(drive, limits.PIECES // 2 + 1)
    window.key("mod+d")
    assert window.shows(Message("editor.too_many", most=limits.PIECES))


def test_a_long_selection_is_listed_in_part(drive):
    assert all_selected(drive, 80).shows(Message("inspector.more", count=20))


def test_the_dialog_scrolls_to_the_last_of_thousands_of_files(drive, tmp_path):
    for number in range(2000):
        (tmp_path / f"{number:04}.yaml").touch()
    files.save(rocks(3), tmp_path / "last.yaml")
    window = drive(Battlefield())
    window.app.preferences.folder = str(tmp_path)
    window.key("mod+o")
    assert sum(region.id.startswith("chooser.entry.") for region in window.app.ui.regions) < 100
    window.scroll("chooser.entry.0003.yaml", -5000)
    window.click("chooser.entry.last.yaml")
    window.click("chooser.accept")
    assert window.table == rocks(3)


def test_a_table_can_be_saved_to_a_folder_that_is_still_being_read(drive, held, tmp_path):
    window = drive(rocks(3))
    window.key("mod+s")
    window.app.background.frame_budget = 0
    held(dialog, "_entries_in")
    window.fill("chooser.folder", str(tmp_path))
    assert window.shows(Message("waiting.listing"))
    window.fill("chooser.name", "here")
    window.settle()
    assert files.load(tmp_path / "here.yaml") == rocks(3)


def test_restored_work_keeps_its_old_copy_until_the_new_one_is_written(drive, held):
    died = Autosave()
    died.write_if_due(OpenTable(rocks(3), unsaved=True))
    died._lock.release()
    window = drive()
    window.app.background.frame_budget = 0
    gate = held(autosave, "text_to_save")
    window.click("recovery.restore")
    assert (window.table, len(leftovers())) == (rocks(3), 1)
    gate.set()
    window.settle()
    assert leftovers() == []
