import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pygame
import pytest

from conquest import files
from conquest.game.autosave import leftovers
from conquest.model import Message
from conquest.setup.sheet import pages as sheet
from tests.tables import piece, table

WALL = table(piece("wall", (20, 20), (8, 4)))


@pytest.fixture
def edited(drive):
    window = drive(WALL)
    window.drag((20, 20), (30, 30))
    return window


def save_as(window, path):
    window.key("mod+shift+s")
    window.fill("chooser.name", str(path))


def test_save_then_open_by_the_dialog_and_from_recent(edited, tmp_path):
    kept = edited.table
    save_as(edited, tmp_path / "渡し場")
    assert not edited.app.open_table.unsaved
    edited.choose("new")
    assert not edited.table.terrain
    edited.choose("open")
    edited.click("chooser.entry.渡し場.yaml")
    edited.click("chooser.accept")
    assert edited.table == kept
    edited.choose("new")
    edited.choose("recent")
    edited.click("recent.渡し場.yaml")
    assert edited.table == kept


def test_replacing_a_file_asks_first(edited, tmp_path):
    (tmp_path / "a.yaml").write_text("name: mine")
    save_as(edited, tmp_path / "a.yaml")
    assert (tmp_path / "a.yaml").read_text() == "name: mine"
    edited.click("chooser.replace")
    assert files.load(tmp_path / "a.yaml") == edited.table


def test_closing_asks_and_saves_before_it_goes(edited, tmp_path):
    edited.post(pygame.WINDOWCLOSE)
    edited.post(pygame.QUIT)
    edited.click("button.cancel")
    assert edited.app.running
    assert edited.app.dialog is None
    edited.post(pygame.QUIT)
    edited.click("button.save")
    edited.fill("chooser.name", str(tmp_path / "a.yaml"))
    assert files.load(tmp_path / "a.yaml") == edited.table
    assert not edited.app.running


def test_a_dropped_file_asks_before_it_replaces_unsaved_work(edited, tmp_path):
    kept = edited.table
    files.save(WALL, tmp_path / "other.YML")
    edited.drop_file(tmp_path / "other.YML")
    assert edited.table == kept
    edited.click("unsaved.discard")
    assert edited.table == WALL


def test_a_bad_file_names_its_line_and_keeps_the_work(edited, tmp_path):
    kept = edited.table
    (tmp_path / "bad.yaml").write_text("format: 1\ntable: [72, wide]\n")
    edited.drop_file(tmp_path / "bad.yaml")
    assert edited.shows("bad.yaml")
    assert edited.shows("wide")
    assert edited.table == kept


def test_a_full_disk_is_reported_and_the_window_stays_open(edited, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    edited.post(pygame.QUIT)
    edited.click("button.save")
    edited.fill("chooser.name", str(tmp_path / "a.yaml"))
    assert edited.shows(Message("problem.title"))
    assert edited.app.running
    assert edited.app.open_table.unsaved


def test_every_example_opens_without_a_file_to_overwrite(drive):
    window = drive(table())
    window.choose("examples")
    examples = [region.id for region in window.app.ui.regions if region.id.startswith("example.")]
    window.key("escape")
    assert len(examples) > 1
    for example in examples:
        window.choose("examples")
        window.click(example)
        assert window.table.regiments
        assert window.app.open_table.path is None


@pytest.fixture
def killed():
    """A run that drags a tower on, and dies without a word."""
    script = (
        "import os; from tests.driver import Driver; from tests.tables import table;"
        "Driver(table()).drag('palette.tower', (30, 30)); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 9


def test_work_comes_back_after_a_kill_even_if_other_runs_came_between(killed, drive):
    between = drive(WALL)
    between.click("recovery.later")
    between.drag((20, 20), (40, 10))
    window = drive(table())
    window.click("recovery.restore")
    assert window.table.piece("tower").at == pytest.approx((30, 30), abs=0.11)
    assert window.app.open_table.unsaved
    # The two live runs hold their own copies, and the dead one's is gone.
    assert leftovers() == []
    window.app.autosave._lock.release()
    assert [leftover.table for leftover in leftovers()] == [window.table]


def test_autosaves_roll_and_a_torn_one_falls_back(edited, home):
    for _ in range(5):
        before = edited.table
        edited.key("up")
        edited.app.autosave.write_if_due(edited.app.open_table, now=True)
    copies = sorted(home.glob("autosave/*/*.yaml"))
    assert len(copies) == 3
    copies[-1].write_text("terrain: [")
    edited.app.autosave._lock.release()
    assert leftovers()[0].table == before


def test_saving_clears_the_autosave(edited, home, tmp_path):
    assert list(home.glob("autosave/*/*.yaml"))
    save_as(edited, tmp_path / "a.yaml")
    assert not list(home.glob("autosave/*"))


THEIRS = table(piece("pond", (40, 20), (8, 4)))


@pytest.fixture
def path(tmp_path):
    files.save(WALL, tmp_path / "a.yaml")
    return tmp_path / "a.yaml"


@pytest.fixture
def opened(drive, path):
    """A window with changes to the table in `path`."""
    window = drive(WALL, path=path)
    window.drag((20, 20), (30, 30))
    return window


@pytest.mark.parametrize(
    ("answer", "shown", "on_disk"),
    [
        ("button.cancel", "mine", {"a.yaml": "theirs"}),
        ("changed.reload", "theirs", {"a.yaml": "theirs"}),
        ("changed.replace", "mine", {"a.yaml": "mine"}),
        ("changed.keep_both", "mine", {"a.yaml": "theirs", "a-2.yaml": "mine"}),
    ],
)
def test_saving_over_anothers_changes_asks_whose_to_keep(opened, path, answer, shown, on_disk):
    tables = {"mine": opened.table, "theirs": THEIRS}
    files.save(THEIRS, path)
    opened.key("mod+s")
    opened.click(answer)
    assert opened.table == tables[shown]
    opened.key("mod+s")
    assert opened.has("changed.replace") == (answer == "button.cancel")
    found = {each.name: files.load(each) for each in path.parent.iterdir()}
    assert found == {name: tables[whose] for name, whose in on_disk.items()}


def test_saving_on_the_way_out_asks_too(opened, path):
    files.save(THEIRS, path)
    opened.post(pygame.QUIT)
    opened.click("button.save")
    assert opened.app.running
    opened.key("return")
    assert not opened.app.running
    assert (files.load(path), files.load(path.with_stem("a-2"))) == (THEIRS, opened.table)


@pytest.mark.parametrize("meanwhile", [lambda path: os.utime(path, (1, 1)), Path.unlink])
def test_a_file_that_was_only_touched_or_is_gone_is_just_saved(opened, path, meanwhile):
    meanwhile(path)
    opened.key("mod+s")
    assert files.load(path) == opened.table


@pytest.fixture
def died(opened, home):
    """The autosave folder of `opened`, as if that run had died."""
    opened.app.autosave._lock.release()
    return next(home.glob("autosave/*"))


@pytest.mark.parametrize("noted", [True, False])
@pytest.mark.parametrize("changed", [True, False])
def test_restored_work_knows_whether_its_file_has_changed_since(died, path, drive, changed, noted):
    if not noted:
        (died / "digest").unlink()
    if changed:
        files.save(THEIRS, path)
        os.utime(path, (2e9, 2e9))
    window = drive(table())
    window.click("recovery.restore")
    window.key("mod+s")
    assert window.has("changed.replace") == changed
    assert files.load(path) == (THEIRS if changed else window.table)


@pytest.mark.parametrize("data", [b"", b"\n", bytes(300)])
def test_an_empty_autosave_does_not_hide_the_good_one(opened, died, drive, data):
    (died / "000099.yaml").write_bytes(data)
    window = drive(table())
    window.click("recovery.restore")
    assert window.table == opened.table


@pytest.mark.parametrize("data", [b"", bytes(40), b"\xff\xfe"])
def test_work_whose_origin_is_damaged_asks_where_to_save(died, drive, data):
    (died / "origin").write_bytes(data)
    window = drive(table())
    window.click("recovery.restore")
    window.key("mod+s")
    assert window.has("chooser.name")


@pytest.mark.parametrize("text", ["", "size: [", "size: 99"])
def test_a_faulty_preset_of_the_users_does_not_spoil_the_example(drive, home, text):
    example = drive().table
    (home / "terrain_presets").mkdir()
    (home / "terrain_presets" / "forest.yaml").write_text(text)
    window = drive()
    assert window.table == example and window.app.dialog is None
    assert window.shows("forest.yaml") and window.shows("built-in")


@pytest.mark.parametrize(("name", "closes"), [("s.pdf", True), ("missing/s.pdf", False)])
def test_closing_waits_for_the_sheet_and_stays_if_that_fails(drive, tmp_path, monkeypatch, name, closes):
    may_write, write = threading.Event(), sheet.save_drawing
    monkeypatch.setattr(sheet, "save_drawing", lambda *what: may_write.wait(30) and write(*what))
    window = drive(WALL)
    window.key("mod+p")
    window.fill("chooser.name", str(tmp_path / name))
    window.post(pygame.QUIT)
    assert window.app.running and window.shows(Message("leaving.after_saving"))
    may_write.set()
    window.settle()
    assert (tmp_path / name).exists() == closes != window.app.running
    assert window.shows(Message("problem.title")) != closes
