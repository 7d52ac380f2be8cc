import json
from dataclasses import replace

import pytest

from conquest.api import save
from conquest.cli import main
from tests.garrisons import held
from tests.rulings.disputes.examples import HILL, A, B
from tests.rulings.disputes.jiggling import with_errors
from tests.tables import table


@pytest.fixture
def run(tmp_path, capsys):
    def run(field, command, *words):
        save(field, path := tmp_path / "table.yaml")
        assert main([command, str(path), *words]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("command", ["los", "volley", "charge", "march-out"])
def test_a_plain_case_is_certain(run, command):
    field, ids = (
        (held(), ["guard"]) if command == "march-out" else (table(A, replace(B, at=(36, 18.5))), "ab")
    )
    data = json.loads(run(with_errors(field), command, *ids, "--json"))
    assert (data["certain"], data["check"]) == (True, None) and data["settled"]


def test_one_that_is_not_asks_and_takes_answers(run):
    field = with_errors(table(A, B, HILL))
    data = json.loads(run(field, "los", "a", "b", "--json"))
    assert (data["certain"], data["settled"], data["check"].pop("text")[:8]) == (False, None, "From the")
    assert data["check"] == {"kind": "line", "ids": ["a", "b", "hill"], "expected": False}
    for answers, settled in ("yes", True), (" No, ", False), ("はい", True):
        data = json.loads(
            run(table(A, B, HILL), "los", "a", "b", "--json", "--within", "0.2", "--answers", answers)
        )
        assert (data["check"], data["settled"]) == (None, settled)
    assert "can the laser reach" in run(field, "los", "a", "b", "--lang", "en")


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--answers=yes,no", "too many"), ("--answers=maybe", "maybe"), ("--within=-1", "from 0 to 12")],
)
def test_bad_answers_are_refused(tmp_path, capsys, option, cause):
    save(with_errors(table(A, B, HILL)), path := tmp_path / "table.yaml")
    assert main(["los", str(path), "a", "b", "--lang", "en", option]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("y", "words"), [(18.5, "Certain"), (18.9, "Up to 9″ (229 mm) it needs 3")])
def test_a_legal_charge_names_the_distance_if_its_roll_is_in_doubt(run, y, words):
    field = with_errors(table(A, replace(B, at=(36, y))))
    data = json.loads(run(field, "charge", "a", "b", "--json"))
    assert (data["certain"], data["roll_certain"], data["settled"]) == (True, words == "Certain", True)
    assert words in run(field, "charge", "a", "b", "--lang", "en")
