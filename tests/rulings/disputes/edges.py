"""Seeded disputes at a verdict's edge, and players who answer truthfully."""

import cmath
import math
from dataclasses import replace

from conquest.api import line_of_sight, settle, volley
from tests.rulings.disputes.jiggling import jiggled, shooting

ASKS = (
    lambda field: line_of_sight(field, "a", "b"),
    lambda field: volley(field, "a", "b"),
    lambda field: volley(field, "a", "b", aim=True),
)


def at_an_edge(field, ask, rng):
    """One thing is shifted or turned to where the verdict changes. None if no such move is found."""
    verdict = ask(field).verdict
    for _ in range(6):
        thing = rng.choice([*field.terrain, *field.standing, *field.standing])
        by, turn = rng.choice([(cmath.rect(9, rng.uniform(0, math.tau)), 0), (0j, rng.uniform(-90, 90))])

        def moved(share, thing=thing, by=by, turn=turn):
            at = complex(*thing.at) + share * by
            return field.put(replace(thing, at=(at.real, at.imag), facing=thing.facing + share * turn))

        low, high = 0, 1
        if ask(moved(high)).verdict != verdict:
            for _ in range(7):
                half = (low + high) / 2
                low, high = (half, high) if ask(moved(half)).verdict == verdict else (low, half)
            return moved(rng.choice([low, high]))
    return None


def truthfully(settling, true):
    while settling.check:
        settling = settling.answer(settling.check.holds_on(true))
    return settling


def disputes(rng, jiggles, make=shooting, asks=ASKS):
    """Without end: the ruling on the table as entered, the one on a true table, and the dispute's end."""
    while True:
        ask = rng.choice(asks)
        if field := at_an_edge(make(rng), ask, rng):
            settling = settle(ruling := ask(field))
            for _ in range(jiggles):
                true = jiggled(field, rng)
                yield ruling, ask(true), truthfully(settling, true)
