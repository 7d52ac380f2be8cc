from importlib.metadata import PathDistribution
from pathlib import Path

import pygame
import pytest
import shapely

from bundle.licences import save_licences
from conquest.paths import font_file


def test_what_went_in_has_its_licence_and_nothing_else_has(tmp_path):
    save_licences([Path(shapely.__file__), Path(pygame.__file__), font_file()], [], tmp_path)
    assert {each.name.lower() for each in tmp_path.iterdir() if each.is_dir()} == {
        *("python", "shapely", "pygame-ce", "pygame_gui")
    }
    texts = "".join(each.read_text("utf-8") for each in tmp_path.rglob("*") if each.is_file())
    assert "SIL OPEN FONT LICENSE" in texts and "GNU LESSER GENERAL PUBLIC LICENSE" in texts
    assert f"shapely {shapely.__version__}" in (tmp_path / "INDEX.txt").read_text("utf-8")


def test_a_package_without_a_licence_stops_the_build(tmp_path, monkeypatch):
    info = tmp_path / "bare-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: bare\nVersion: 1\n")
    (info / "RECORD").write_text("bare.py,,\n")
    (tmp_path / "bare.py").touch()
    monkeypatch.setattr("bundle.licences.distributions", lambda: [PathDistribution(info)])
    with pytest.raises(SystemExit, match="bare carries no licence"):
        save_licences([tmp_path / "bare.py"], [], tmp_path / "out")
