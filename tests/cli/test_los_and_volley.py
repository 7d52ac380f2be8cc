import json

import pytest

from conquest.cli import main
from tests.tables import CASES


def run(capsys, command, case, *more):
    status = main([command, str(CASES / f"{case}.yaml"), *more])
    return status, *capsys.readouterr()


def test_los_gives_its_rays_margin_and_readings(capsys):
    _, out, _ = run(capsys, "los", "monster-hidden-by-the-viewer-reading", "a", "b", "--json")
    data = json.loads(out)
    assert data["rays"][0].keys() == {"from", "to", "clear", "blocked_by"}
    assert {(ray["clear"], *ray["blocked_by"]) for ray in data["rays"]} == {(False, "hill")}
    assert (data["margin"], data["close_call"]) == (pytest.approx(-2, abs=0.01), False)
    assert data["depends_on"] == ["sees_over"]
    assert [reason["rule"] for reason in data["reasons"]] == ["L1", "L4", "L2", "R3"]


def test_a_close_call_says_what_to_measure_again(capsys):
    _, out, _ = run(capsys, "los", "garrison-sees-through-a-slit", "a", "b")
    assert "Close call" in out and "Measure again" in out


def test_volley_lists_the_stands(capsys):
    _, out, _ = run(capsys, "volley", "forest-gives-cover", "a", "b", "--json")
    wanted = {"clear": True, "effective_range": False, "cover": True, "shots": 2}
    assert [{key: stand[key] for key in wanted} for stand in json.loads(out)["stands"]] == [wanted] * 3


@pytest.mark.parametrize(
    ("command", "ids", "cause"),
    [("los", "a a", "its own target"), ("los", "a z", '"z"'), ("volley", "b a", "no Barrage")],
)
def test_a_senseless_question_exits_with_its_cause(capsys, command, ids, cause):
    status, out, err = run(capsys, command, "forest-gives-cover", *ids.split())
    assert (status, out) == (2, "") and cause in err
