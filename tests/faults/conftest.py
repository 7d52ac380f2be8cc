import json
import shutil
from pathlib import Path

import pytest

from conquest.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The current folder, with a copy of each input."""
    folder = tmp_path / "games"
    shutil.copytree(Path(__file__).parent, folder, ignore=shutil.ignore_patterns("*.py", "__pycache__"))
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def run(capsys):
    """`run("los t.yaml a b")` is the command's JSON."""

    def answer(line):
        status, (out, errors) = main([*line.split(), "--json"]), capsys.readouterr()
        assert status == 0, errors
        return json.loads(out)

    return answer
