import json

import pytest

from conquest import files
from conquest.cli import main
from tests.tables import piece, table, tower


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.yaml"


def run(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_check_lists_findings_and_draws_them(capsys, out, tmp_path):
    files.save(table(tower(), tower("other", (44, 24))), out)
    assert run(capsys, "check", out, "--image", tmp_path / "check.png")["findings"] == [
        {
            "code": "garrison_spacing",
            "level": "warning",
            "ids": ["tower", "other"],
            "rule": "A2",
            "text": "The garrisons tower and other are 3″ apart. At least 6″ is advised.",
            "length": 3,
        }
    ]
    assert (tmp_path / "check.png").read_bytes().startswith(b"\x89PNG")
    assert run(capsys, "check", out, "--tournament")["findings"][1]["code"] == "piece_spacing"


@pytest.mark.parametrize(
    ("name", "id", "zones"), [("Off Balance", "off-balance", 2), ("征服の炎", "flames-of-conquest", 0)]
)
def test_a_generated_file_passes_the_check_and_comes_again(capsys, out, name, id, zones):
    assert run(capsys, "generate", "--seed", 4, "--scenario", name, out)["scenario"] == id
    written = out.read_bytes()
    assert len(files.load(out).zones) == zones
    assert run(capsys, "check", out, "--tournament")["findings"] == []
    run(capsys, "generate", "--seed", 4, "--scenario", id, out)
    assert out.read_bytes() == written


def test_a_published_layout_with_objectives(capsys, out):
    run(capsys, "generate", "--scenario", "seek and destroy", "--scenario", "melee", "--as-published", out)
    made = files.load(out)
    assert (made.piece("pond").at, len(made.terrain), len(made.zones)) == ((48, 27), 8, 4)


def test_starting_from_a_file_with_chosen_presets(capsys, out):
    files.save(table(piece("mine", (8, 8), (4, 4), locked=True)), out)
    run(capsys, "generate", "--seed", 1, "--from", out, "--table", "5ft x 4ft", "--presets", "Hill,pond", out)
    made = files.load(out)
    assert (made.table, made.piece("mine-2").at) == ((60, 48), (52, 40))
    assert {each.preset for each in made.terrain} <= {None, "hill", "pond"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--scenario", "ecelon"], "Did you mean Echelon?"),
        (["--scenario", "?"], "Wheel of War (wheel-of-war)"),
        (["--table", "12x12"], "Nothing fits"),
        (["--table", "5x5"], "12″ to 1,000″"),
        (["--presets", "hil"], 'Did you mean "hill"?'),
        (["--as-published"], "layout"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(capsys, out, words, cause):
    assert main(["generate", "--seed", "1", *words, str(out)]) == 2
    assert cause in capsys.readouterr().err
    assert not out.exists()
