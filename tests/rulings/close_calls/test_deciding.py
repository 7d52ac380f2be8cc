import random
from dataclasses import replace

import pytest

from conquest.api import apply, charge, closeness, edits, line_of_sight, march_out, volley
from conquest.setup.agreement.rules import standing
from tests.garrisons import STAND, enemy, held
from tests.rulings.close_calls.jiggling import jiggled, with_errors
from tests.tables import piece, regiment, table, tower

A = regiment("a", (36, 10), barrage=3, range=20)
B = enemy((36, 26), id="b")
# Its right end hides all of B, by a little.
HILL = piece("hill", (34.17, 18), (10, 1), 2, "obstructing elevated")
SLIT = [piece(f"p{side}", (36 + side * 6.01, 18), (12, 6), 3, "obstructing") for side in (1, -1)]
YARD = [
    piece(f"rock{n}", at, shape, 2, "impassable")
    for n, (at, shape) in enumerate(
        [((36, 21), (30, 2)), ((33, 24), (2, 4)), ((39, 24), (2, 4)), ((36, 29.7), (30, 2))]
    )
]


def sight(field):
    return line_of_sight(field, "a", "b")


def shots(field):
    return volley(field, "a", "b")


def charged(field):
    return charge(field, "a", "b")


def out(field):
    return march_out(field, "guard")


CASES = {
    "a tip": (sight, table(A, B, HILL)),
    "a slit": (sight, table(replace(A, at=None, garrison="tower"), tower(at=(36, 8)), B, *SLIT)),
    "the arc": (sight, table(A, enemy((51.1, 17.4), id="b", stands=1))),
    "a foot on a hill": (
        sight,
        table(A, B, replace(HILL, at=(36, 18), size=1), piece("knoll", (36, 4.35), (12, 6), 2, "elevated")),
    ),
    "half range": (shots, table(A, replace(B, at=(36, 20.1)))),
    "range": (shots, table(A, replace(B, at=(36, 30.1)))),
    "reach": (charged, table(A, replace(B, at=(36, 22.1)))),
}


@pytest.mark.parametrize("case", CASES)
def test_either_side_of_the_figure_the_tape_gives_the_verdict_that_was_named(case):
    ask, field = CASES[case]
    measurement = closeness(ask(field)).measurement
    under = max(measurement.figures[0] - 0.1, 0)
    verdicts = [
        ask(apply(field, measurement.edit(each))).verdict for each in (under, measurement.figures[-1] + 0.1)
    ]
    assert verdicts == [measurement.verdicts[0], measurement.verdicts[-1]]
    assert verdicts[0] != verdicts[1]


@pytest.mark.parametrize(("case", "figure"), [("half range", 10), ("range", 20), ("reach", 12)])
def test_the_figure_to_beat_is_the_rule_s_own(case, figure):
    ask, field = CASES[case]
    assert closeness(ask(field)).measurement.figures == (figure,)


def test_the_measurement_decides_wherever_the_things_really_are():
    field, rng, decided = with_errors(table(A, B, HILL)), random.Random(1), set()
    found = closeness(sight(field))
    assert not found.certain
    for real in (jiggled(field, rng) for _ in range(60)):
        if found.measurement.decides(taped := found.measurement.gauge.length(real)):
            decided.add(sight(real).visible)
            assert sight(apply(field, found.measurement.edit(taped))).visible == sight(real).visible
    assert decided == {True, False}


def test_a_march_out_hangs_on_the_depth_of_the_yard():
    measurement = closeness(out(held(*YARD[:3], replace(YARD[3], error=0.15), stands=1))).measurement
    assert measurement.verdicts == ("trapped", "clean")
    # M2 lets the stand overlap each wall by a touch.
    assert measurement.figures[0] == pytest.approx(STAND - 0.04, abs=measurement.blur)


def test_an_agreed_table_stays_as_it_was_agreed():
    field = apply(table(replace(A, locked=True), B, HILL), edits.Agree("Ann", "Ben"))
    measurement = closeness(sight(field)).measurement
    after = apply(field, measurement.edit(measurement.figures[0] + 0.2))
    assert sight(after).visible and not sight(field).visible
    assert standing(after).holds and after.regiment("a").error > 0


def test_two_separate_doubts_leave_a_roll_off():
    """The charge only just reaches, and the charger may be touching another enemy."""
    field = with_errors(table(A, replace(B, at=(36, 21.95)), enemy((28.1, 9), 0, id="close")))
    found = closeness(charged(field))
    assert (found.certain, found.measurement) == (False, None)


def test_a_plain_case_needs_no_measurement():
    found = closeness(sight(with_errors(table(A, B))))
    assert (found.certain, found.measurement) == (True, None)
