import json
from dataclasses import replace

import pytest

from conquest.api import save
from conquest.cli import main
from tests.garrisons import held
from tests.rulings.close_calls.jiggling import with_errors
from tests.rulings.close_calls.test_deciding import HILL, A, B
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
    assert (data["certain"], data["measurement"]) == (True, None)


def test_one_that_is_not_names_its_measurement(run):
    field = with_errors(table(A, B, HILL))
    data = json.loads(run(field, "los", "a", "b", "--json"))
    assert data["certain"] is False
    assert (data["measurement"]["figures"], data["measurement"]["verdicts"]) == ([0.75], [False, True])
    assert "Over 0.75″: Line of sight" in run(field, "los", "a", "b", "--lang", "en")


@pytest.mark.parametrize(
    ("y", "figures", "rolls"), [(18.5, None, None), (18.9, [9], [3, 4]), (17.1, [7], [1, 2])]
)
def test_a_legal_charge_names_the_distance_if_its_roll_is_in_doubt(run, y, figures, rolls):
    field = with_errors(table(A, replace(B, at=(36, y))))
    data = json.loads(run(field, "charge", "a", "b", "--json"))
    measurement = data["measurement"] or {}
    assert (data["certain"], data["roll_certain"]) == (True, not rolls)
    assert (measurement.get("figures"), measurement.get("verdicts")) == (figures, rolls)
    words = run(field, "charge", "a", "b", "--lang", "en")
    assert ("Certain, even with the errors" in words) == (not rolls)
    assert not rolls or f"Over {figures[0]}″: Charge on {rolls[1]}+" in words
