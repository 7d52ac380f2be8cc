import io
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from conquest.cli import main
from conquest.cli.parsing import COMMANDS
from conquest.paths import ASSETS
from conquest.window.window import Window
from tests.tables import CASES

TABLE = str(CASES / "friends-block.yaml")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["los", TABLE, "a"], "TARGET"),
        (["los", TABLE, "a", "nobody"], '"nobody"'),
        (["los", TABLE, "a", "b", "--jsno"], "--jsno"),
        (["los", TABLE, "a", "b", "--lang", "fr"], "fr"),
        (["los", TABLE, "a", "b", "--image"], "--image"),
        (["los", "missing.yaml", "a", "b"], "missing.yaml"),
        (["missing.yaml"], "missing.yaml"),
        (["sight", TABLE, "a", "b"], "march-out"),
    ],
)
def test_bad_input_is_status_2_with_the_cause_on_standard_error(words, cause, capsys):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err


def test_complaints_are_in_the_chosen_language_wherever_it_is_given(capsys):
    for words in (["--lang", "ja", "los"], ["los", "--lang=ja"]):
        assert main(words) == 2
        assert "引数が正しくありません" in capsys.readouterr().err


@pytest.mark.parametrize("language", ["en", "ja"])
def test_help_names_every_command_and_each_has_its_own(language, capsys):
    assert main(["--help", "--lang", language]) == 0
    overview = capsys.readouterr().out
    for name in COMMANDS:
        assert name in overview
        assert main([name, "--help", "--lang", language]) == 0
        assert "--json" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["cp932", "cp1252", "ascii"])
def test_japanese_survives_a_windows_pipe(encoding, monkeypatch):
    pipe = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, encoding))
    assert main(["los", TABLE, "a", "b", "--lang", "ja"]) == 0
    assert "視線は通りません" in pipe.getvalue().decode()


def test_the_other_pygame_is_named_with_its_mend(capsys, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    assert main([]) == 2
    assert "pip install pygame-ce" in capsys.readouterr().err


def test_a_command_needs_no_display_and_prints_only_its_answer(tmp_path):
    bare = {
        name: value for name, value in os.environ.items() if not name.startswith(("SDL", "DISPLAY", "PYGAME"))
    }
    script = Path(__file__).parents[2] / "main.py"
    command = [sys.executable, script, "los", TABLE, "a", "b", "--json", "--image", tmp_path / "ruling.png"]
    done = subprocess.run(command, capture_output=True, text=True, env=bare, cwd=tmp_path)
    assert (done.returncode, done.stderr, done.stdout[0]) == (0, "", "{")
    assert (tmp_path / "ruling.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("file", "is_table"), [(TABLE, True), (ASSETS / "lessons" / "01-front-arc.yaml", False)]
)
def test_the_window_opens_on_a_table_or_a_lesson(file, is_table, monkeypatch):
    windows = []
    monkeypatch.setattr(Window, "run", lambda window: windows.append(window) or window.close())
    assert main([str(file)]) == 0
    app = windows[0].app
    assert (app.at_home, "screen" in app.table.things) == (is_table, is_table)
