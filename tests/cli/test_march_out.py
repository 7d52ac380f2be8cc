import json

import pytest

from conquest.cli import main
from tests.tables import CASES

ALLEY = str(CASES / "alley-leaves-it-broken.yaml")


def run(capsys, *arguments):
    assert main(["march-out", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_placement_that_is_found_can_be_given_back(capsys):
    found = run(capsys, ALLEY, "guard")
    pose = found["placement"]
    at = ",".join(map(str, pose["at"]))
    checked = run(
        capsys, ALLEY, "guard", "--at", at, "--facing", str(pose["facing"]), "--files", str(pose["files"])
    )
    assert (checked["legal"], checked["broken"], checked["stepped"]) == (True, True, found["stepped"])
    assert found["depends_on"] == ["march_out_reach"]


def test_a_code_is_listed_once_and_detailed_for_each_thing(capsys):
    ruling = run(capsys, ALLEY, "guard", "--at", "36,29.098", "--files", "4")
    assert ruling["faults"] == ["impassable"]
    assert [(fault["ids"], fault["stands"]) for fault in ruling["fault_details"]] == [
        (["west"], [1]),
        (["east"], [4]),
    ]


def test_the_readable_ruling_says_how_the_reading_matters(capsys):
    assert main(["march-out", ALLEY, "guard"]) == 0
    assert "it could get out without being Broken" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--at 36", "two numbers"),
        ("--at 1,nan", "two numbers"),
        ("--at 1,1e99", "two numbers"),
        ("--at 1,2 --facing inf", "degrees"),
        ("--at 1,2 --files 0", "0 files"),
        ("--files 2", "need --at"),
    ],
)
def test_bad_flags_are_refused_with_the_cause(capsys, flags, cause):
    assert main(["march-out", ALLEY, "guard", *flags.split()]) == 2
    assert cause in capsys.readouterr().err
