import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from conquest.files import replacing, write_atomically
from conquest.files.disk import suits_windows
from tests.files.refusals import told


def test_a_later_save_clears_the_draft_of_a_run_that_was_killed(tmp_path):
    (tmp_path / "a.yaml").write_bytes(b"old")
    script = (
        "import os, sys; from conquest.files import write_atomically;"
        "os.fsync = lambda _: os._exit(9); write_atomically(sys.argv[1], b'new')"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "a.yaml"], cwd=Path(__file__).parents[2])
    assert len(list(tmp_path.iterdir())) == 2 and (tmp_path / "a.yaml").read_bytes() == b"old"
    os.utime(next(tmp_path.glob("*.tmp")), (0, 0))
    write_atomically(tmp_path / "b.yaml", b"other")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.yaml", "b.yaml"]


def test_a_draft_that_is_being_written_is_left_alone(tmp_path, monkeypatch):
    drafts = []

    def meanwhile(_):
        monkeypatch.undo()
        write_atomically(tmp_path / "b.yaml", b"b")
        drafts.extend(tmp_path.glob("*.tmp"))

    monkeypatch.setattr(os, "fsync", meanwhile)
    write_atomically(tmp_path / "a.yaml", b"a")
    assert len(drafts) == 1


def test_many_saves_to_one_folder_at_once_all_arrive(tmp_path):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: write_atomically(tmp_path / f"{n}.yaml", b"%d" % n), range(120)))
    assert sorted(int(path.read_bytes()) for path in tmp_path.iterdir()) == list(range(120))


@pytest.fixture
def scanned(tmp_path, monkeypatch):
    """`scanned(tries)` gives a file that another program holds for that many tries, as on Windows."""

    def hold(tries):
        refusals, rename = iter(range(tries)), Path.replace

        def replace(draft, target):
            if next(refusals, None) is not None:
                raise PermissionError(13, "Access is denied")
            return rename(draft, target)

        monkeypatch.setattr(Path, "replace", replace)
        monkeypatch.setattr(replacing.time, "sleep", lambda _: None)
        (tmp_path / "a.yaml").write_bytes(b"old")
        return tmp_path / "a.yaml"

    return hold


def test_a_save_waits_for_a_scanner(scanned):
    write_atomically(path := scanned(4), b"new")
    assert path.read_bytes() == b"new"


def test_a_file_that_stays_held_is_reported_and_left_whole(scanned, tmp_path):
    assert "Another program" in told(write_atomically, path := scanned(99), b"new")[0]
    assert path.read_bytes() == b"old" and list(tmp_path.iterdir()) == [path]


def test_windows_devices_and_streams_are_no_files(tmp_path, monkeypatch):
    assert not any(map(suits_windows, ["nul.yaml", "CON.old.yaml", "com1 .pdf", "10:30.yaml", "why?.png"]))
    assert all(map(suits_windows, ["null.yaml", "conquest.yaml", "com10.yaml", "渡し場 2.yaml"]))
    monkeypatch.setattr(sys, "platform", "win32")
    assert "another name" in told(write_atomically, tmp_path / "nul.yaml", b"a")[0]
