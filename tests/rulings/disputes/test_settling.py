import random
from dataclasses import replace
from itertools import islice

import pytest

from conquest.api import charge, check_placement, is_certain, line_of_sight, load, march_out, settle, volley
from conquest.i18n.catalogue import say
from conquest.model import BadInput
from conquest.paths import ASSETS
from tests.garrisons import held
from tests.rulings.disputes.edges import disputes, truthfully
from tests.rulings.disputes.examples import HILL, A, B
from tests.rulings.disputes.jiggling import besieged, charging, jiggled, with_errors
from tests.tables import piece, table


@pytest.mark.parametrize("seed", range(10, 14))
def test_truthful_answers_give_the_true_tables_verdict(seed):
    ends = list(islice(disputes(random.Random(seed), jiggles=6), 120))
    assert [end.verdict for _, _, end in ends] == [true.verdict for _, true, _ in ends]
    assert sum(entered.verdict != true.verdict for entered, true, _ in ends) > 20
    assert sum(len(end.answers) for *_, end in ends) < 3 * len(ends)
    for *_, end in ends:
        assert all(say(found.check.message, code) for found in end.findings for code in ("en", "ja"))


@pytest.mark.parametrize("shooter", ["crossbows", "longbows"])
def test_and_of_a_volley_into_a_fight_among_two_armies(shooter):
    field, rng = with_errors(load(ASSETS / "examples" / "two-armies.yaml"), error=0.25), random.Random(1)
    settling = settle(volley(field, shooter, "clansmen"))
    for true in (jiggled(field, rng) for _ in range(15)):
        assert truthfully(settling, true).verdict == volley(true, shooter, "clansmen").verdict


def test_and_of_a_charge():
    asks = [lambda field: charge(field, "a", "b")]
    ends = list(islice(disputes(random.Random(3), 3, charging, asks), 24))
    assert [end.verdict for _, _, end in ends] == [true.verdict for _, true, _ in ends]
    assert len({found.check.kind for *_, end in ends for found in end.findings}) > 1


def test_and_of_a_march_out():
    rng, asked = random.Random(2), 0
    for _ in range(5):
        true = jiggled(field := besieged(rng), rng)
        end = truthfully(settle(march_out(field, "guard")), true)
        assert end.verdict == march_out(true, "guard").verdict
        asked += len(end.answers)
    assert asked


def test_a_placement_is_tried_on_the_real_table():
    settling = settle(check_placement(held(), "guard", march_out(held(), "guard").placement), within=0.2)
    assert settling.check.kind == "fits" and settling.answer(True).verdict == "legal"
    assert settling.answer(False).answer(False).verdict == "illegal"


def test_only_the_stand_whose_line_the_errors_could_turn_is_asked_about():
    settling = settle(line_of_sight(table(A, B, HILL), "a", "b"), within=0.15)
    check = settling.check
    assert (check.kind, check.ids, check.expected, settling.verdict) == (
        "line",
        ("a", "b", "hill"),
        False,
        None,
    )
    assert say(check.message, "en") == (
        "From the middle of the front edge of the right stand of a, can the laser reach the middle of"
        " any edge of any stand of b, keeping clear of hill?"
    )
    assert [settling.answer(holds).verdict for holds in (True, False)] == [True, False]
    assert settling.check == check and settling.answers == ()


def test_a_table_without_errors_and_a_plain_case_ask_nothing():
    for field in table(A, B, HILL), with_errors(table(A, B)):
        settling = settle(ruling := volley(field, "a", "b"))
        assert is_certain(ruling) and (settling.check, settling.verdict) == (None, ruling.verdict)
    with pytest.raises(BadInput):
        settling.answer(True)


@pytest.mark.parametrize(("y", "kinds"), [(17.45, ["on"]), (12, [])])
def test_who_is_on_a_hill_is_asked_only_if_it_matters(y, kinds):
    wall = piece("wall", (36, 21), (40, 1), 2, "obstructing")
    hill = piece("hill", (36, y - 5), (1, 5), 2, "elevated")
    field = with_errors(table(A, B, wall, hill))
    end = truthfully(settle(line_of_sight(field, "a", "b")), field)
    assert [found.check.kind for found in end.findings] == kinds
    assert not settle(line_of_sight(field.without("wall"), "a", "b")).check


@pytest.mark.parametrize("within", [-1, 13, float("nan")])
def test_an_impossible_error_is_refused(within):
    with pytest.raises(BadInput):
        settle(line_of_sight(table(A, replace(B, error=0.1)), "a", "b"), within)
