import json

import pytest

from conquest import files
from conquest.cli import main

MINE = "name: Mine  # with a comment\n"
GENERATE = ["generate", "--seed", "1", "g.yaml"]
IMPORT = ["import-army", "list.txt", "g.yaml", "--side", "red"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "g.yaml").write_text(MINE)
    (tmp_path / "other.yaml").write_text("name: Other")
    (tmp_path / "list.txt").write_text("Town Pikes (5) [220]\n")
    return tmp_path


@pytest.mark.parametrize(
    "words", [GENERATE, [*GENERATE, "--from", "g.yaml"], IMPORT, [*IMPORT, "--into", "other.yaml"]]
)
def test_the_table_that_was_there_is_kept_beside_the_new_one(folder, capsys, words):
    assert main(words) == 0
    assert "kept as g.old.yaml" in capsys.readouterr().out
    assert (folder / "g.old.yaml").read_text() == MINE != (folder / "g.yaml").read_text()


def test_no_copy_is_overwritten_and_the_same_table_needs_none(folder, capsys):
    kept = []
    for seed in "112":
        assert main(["generate", "--seed", seed, "g.yaml", "--json"]) == 0
        kept.append(json.loads(capsys.readouterr().out)["kept"])
    assert kept == ["g.old.yaml", None, "g.old-2.yaml"]
    assert (folder / "g.old.yaml").read_text() == MINE and len(list(folder.glob("g.*"))) == 3


def test_adding_to_a_table_or_being_refused_leaves_no_copy(folder):
    files.save(files.loads(MINE), "new.yaml")
    (folder / "new.yaml").replace("g.yaml")
    assert main([*GENERATE, "--table", "wide"]) == 2
    assert main([*IMPORT, "--into", "g.yaml"]) == 0
    assert [path.name for path in folder.glob("g.*")] == ["g.yaml"]


@pytest.mark.parametrize("typed", ["180x120cm", "180,120cm", "180 x 120 cm"])
def test_a_unit_after_the_tables_size_is_for_both_sides(typed, capsys):
    assert main([*GENERATE, "--table", typed]) == 0
    assert files.load("g.yaml").size == pytest.approx((180 / 2.54, 120 / 2.54))
    assert capsys.readouterr().err == ""
