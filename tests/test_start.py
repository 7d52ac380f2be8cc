"""The README's command, in a checkout of its own that has nothing to download."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import start

ROOT = Path(__file__).parents[1]


@pytest.fixture
def checkout(tmp_path):
    shutil.copy(ROOT / "start.py", tmp_path)
    (tmp_path / "requirements.txt").write_text("pip\n")
    (tmp_path / "main.py").write_text("import sys; print(sys.prefix, *sys.argv[1:]); sys.exit(2)")
    return tmp_path


def run(*words):
    return subprocess.run([sys.executable, "-X", "utf8", *words], capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("script", ["start.py", "main.py"])
def test_an_old_python_is_told_so_and_leaves_nothing(checkout, script):
    shutil.copy(ROOT / "main.py", checkout)
    old = f"import runpy, sys; sys.version_info = (3, 9, 6); sys.path[0] = {str(checkout)!r};"
    done = run("-c", f"{old} runpy.run_path({str(checkout / script)!r}, run_name='__main__')")
    assert done.returncode == 1 and "needs Python 3.11 or later, and this is Python 3.9." in done.stderr
    assert not (checkout / ".venv").exists()


def test_a_broken_environment_is_made_afresh_and_then_kept(checkout):
    (checkout / ".venv" / "lib" / "python3.9").mkdir(parents=True)
    first, second = (run(checkout / "start.py", "check", "a b.yaml") for _ in range(2))
    assert (first.returncode, first.stdout.strip()) == (2, f"{checkout.resolve() / '.venv'} check a b.yaml")
    assert not (checkout / ".venv" / "lib" / "python3.9").exists()
    assert "Installing" in first.stderr and second.stderr == ""
    (checkout / "requirements.txt").write_text("--no-such-option\n")
    for _ in range(2):
        failed = run(checkout / "start.py")
        assert failed.returncode and "no-such-option" in failed.stderr and not failed.stdout


def test_an_environment_of_an_old_python_is_not_used(monkeypatch):
    monkeypatch.setattr(start, "PYTHON", sys.executable)
    monkeypatch.setattr(start, "OLDEST", (3, 99))
    assert not start._is_usable()


def test_the_oldest_python_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == ">={}.{}".format(*start.OLDEST)


def test_the_readme_has_no_command_that_powershell_5_refuses():
    assert "&&" not in (ROOT / "README.md").read_text("utf-8")


@pytest.mark.parametrize(("words", "lists"), [([], 1), (["check", "t.yaml"], 1), (["pytest"], 2)])
def test_a_player_gets_only_what_the_program_needs_and_never_compiles_it(monkeypatch, tmp_path, words, lists):
    commands = []
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(subprocess, "run", lambda command, check: commands.append(command))
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 0)
    assert start.start(words) == 0
    assert [Path(command[-1]).name for command in commands] == ["requirements.txt", "requirements-dev.txt"][
        :lists
    ]
    assert all("--prefer-binary" in command for command in commands)
