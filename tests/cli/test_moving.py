import json

import pytest

from conquest.cli import main
from tests.tables import CASES

FOREST = str(CASES / "charge-through-a-forest.yaml")


def answer(capsys, *words):
    assert main([*words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_an_illegal_march_lists_every_fault_and_where_it_would_end(capsys):
    found = answer(capsys, "move", FOREST, "a", "forward:8.5", "sideways:-1")
    assert (found["legal"], found["faults"]) == (False, ["mixed", "too_far", "near_enemy"])
    assert (found["end"], found["occupies"]) == ({"at": [35, 18.5], "facing": 0, "files": 3}, None)


def test_a_charge_takes_a_wheel_to_the_left(capsys):
    found = answer(capsys, "charge", FOREST, "a", "b", "--wheel", "-80")
    assert (found["faults"], found["chance"], found["end"], found["better_wheel"]) == (
        ["no_contact"],
        0,
        None,
        0,
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["move", FOREST, "a", "fly:3"], "fly:3"),
        (["move", FOREST, "a", "back:-1"], "back:-1"),
        (["charge", FOREST, "a", "a"], "own side"),
        (["charge", FOREST, "a", "b", "--wheel", "nan"], "nan"),
    ],
)
def test_bad_input_names_its_cause(capsys, words, cause):
    assert main(words) == 2
    assert cause in capsys.readouterr().err
