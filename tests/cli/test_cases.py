"""Every worked table gives its expected ruling, through the command line."""

import json

import pytest
import yaml

from conquest.cli import main
from tests.tables import CASES

ROWS = yaml.safe_load((CASES / "expected.yaml").read_text())


def assert_holds(found, expected):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value)
    elif isinstance(expected, list):
        assert len(found) == len(expected), found
        for pair in zip(found, expected, strict=True):
            assert_holds(*pair)
    elif isinstance(expected, bool | str):
        assert (type(found), found) == (type(expected), expected)
    else:
        assert found == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("row", ROWS, ids=[row["run"] for row in ROWS])
def test_case(row, capsys, monkeypatch):
    monkeypatch.chdir(CASES)
    reasons = {}
    for language in ("en", "ja"):
        assert main([*row["run"].split(), "--json", "--lang", language]) == 0
        answer = json.loads(capsys.readouterr().out)
        assert_holds(answer, row["expect"])
        reasons[language] = answer["reasons"]
    assert reasons["en"]
    for english, japanese in zip(reasons["en"], reasons["ja"], strict=True):
        assert english["rule"] == japanese["rule"]
        assert english["text"] != japanese["text"]
