import random
from collections import Counter
from dataclasses import replace

import pytest

from conquest.api import Pose, charge, check_placement, is_certain, line_of_sight, march_out, volley
from conquest.geometry.shapes import Circle
from tests.garrisons import LINE, enemy, held
from tests.rulings.disputes.jiggling import besieged, charging, jiggled, shooting, with_errors
from tests.tables import piece, regiment, table, tower

A = regiment("a", (36, 10), barrage=3, range=20)
B = enemy((36, 19), id="b")


def sight(field):
    return line_of_sight(field, "a", "b")


def shots(field):
    return volley(field, "a", "b", aim=True)


def charged(field):
    return charge(field, "a", "b")


def wheeled(field):
    return charge(field, "a", "b", 10)


def out(field):
    return march_out(field, "guard")


@pytest.mark.parametrize(
    ("make", "ask", "tables", "jiggles"),
    [
        (shooting, sight, 100, 6),
        (shooting, shots, 40, 5),
        (charging, charged, 16, 3),
        (charging, wheeled, 70, 5),
        (besieged, out, 12, 9),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_no_jiggle_within_the_errors_flips_a_certain_verdict(make, ask, tables, jiggles):
    def verdict(ruling):
        return ruling.verdict, getattr(ruling, "allowed", None)

    seen = Counter()
    for seed in range(tables):
        rng = random.Random(seed)
        ruling = ask(field := make(rng))
        certain = is_certain(ruling)
        if seen["flips"] and not certain:
            continue
        flips = any(verdict(ask(jiggled(field, rng))) != verdict(ruling) for _ in range(jiggles))
        assert not (certain and flips), seed
        seen.update(certain=certain, flips=flips)
    # The jiggles do flip verdicts, and the proofs do succeed.
    assert seen["flips"] and seen["certain"] >= tables / 3


def wall(size=4, keywords="obstructing impassable", at=(36, 14), shape=(30, 0.2)):
    return piece("wall", at, shape, size, keywords)


RING = [
    enemy((36 + 3.2 * x, 24 + 3.2 * y), facing, id=f"foe{facing}", stands=6, files=6)
    for x, y, facing in ((0, 1, 180), (1, 0, 270), (-1, 0, 90), (0, -1, 0))
]


@pytest.mark.parametrize(
    ("ask", "field", "verdict"),
    [
        (sight, table(A, B), True),
        (sight, table(A, B, wall()), False),
        (sight, table(replace(A, facing=180), B), False),
        (sight, table(A, replace(B, at=(36, 10))), True),
        (sight, table(A, B, wall(1), piece("hill", (36, 7), (12, 8), 2, "elevated obstructing")), True),
        (sight, table(A, tower(at=(36, 22)), enemy(None, id="b", garrison="tower"), wall()), False),
        (shots, table(A, B), 12),
        (shots, table(A, B, wall(keywords="cover")), 6),
        (shots, table(A, replace(B, at=(36, 31))), 0),
        (charged, table(A, B), True),
        (charged, table(A, B, regiment("beside", (43.8, 10))), True),
        (charged, table(A, replace(B, facing=90, at=(38, 20))), True),
        (charged, table(A, tower(at=(36, 21)), enemy(None, id="b", garrison="tower")), True),
        (charged, table(A, replace(B, at=(36, 23))), False),
        (charged, table(A, B, wall(0, "impassable", shape=(30, 1))), False),
        (wheeled, table(A, B), True),
        (out, held(), "clean"),
        (out, held(enemy((36, 26)), shape=Circle(4)), "clean"),
        (out, held(*RING), "trapped"),
    ],
)
def test_a_plain_case_is_certain(ask, field, verdict):
    ruling = ask(with_errors(field))
    assert (ruling.verdict, is_certain(ruling)) == (verdict, True)


@pytest.mark.parametrize(
    ("ask", "field"),
    [
        (sight, table(A, B, wall(at=(34, 14), shape=(10, 1)))),
        (shots, table(A, replace(B, at=(36, 20.2)))),
        (shots, table(A, replace(B, at=(36, 29.8)))),
        (charged, table(A, replace(B, at=(36, 21.8)))),
        (charged, table(A, B, enemy((43.9, 10.2), 0, id="close"))),
    ],
)
def test_a_narrow_case_is_certain_only_without_errors(ask, field):
    assert is_certain(ask(field))
    assert not is_certain(ask(with_errors(field)))


def test_errors_add_up():
    """The target is 0.2″ beyond half range."""
    far = replace(B, at=(36, 20.2), error=0.15)
    assert is_certain(shots(table(A, far)))
    assert not is_certain(shots(table(replace(A, error=0.15), far)))


def test_a_small_turn_swings_the_arc_a_long_way():
    """The target is about 0.6″ inside the arc, 30″ away."""
    far = enemy((65, 33.1), id="b", stands=1)
    assert sight(table(A, far)).visible
    assert is_certain(sight(table(A, replace(far, error=0.15))))
    assert not is_certain(sight(table(replace(A, error=0.15), far)))


def test_an_error_far_from_the_question_leaves_even_a_close_call_certain():
    field = table(A, replace(B, at=(36, 22)), piece("far", (68, 46), (2, 2), 3, "impassable", error=0.3))
    assert charged(field).close_call and is_certain(charged(field))


def test_a_given_placement_is_in_doubt_if_the_garrison_that_it_touches_is():
    assert is_certain(check_placement(held(enemy((36, 10), error=0.15)), "guard", LINE))
    assert not is_certain(check_placement(with_errors(held()), "guard", LINE))
    assert is_certain(check_placement(with_errors(held()), "guard", Pose((36, 40), 0, 4)))
