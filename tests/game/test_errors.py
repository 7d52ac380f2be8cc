import random
from dataclasses import replace

import pytest

from conquest.api import BadInput, Pose, apply, dumps, edits, loads, move
from conquest.setup.agreement.fingerprint import fingerprint
from tests.rulings.disputes.jiggling import jiggled
from tests.tables import piece, regiment, table

HILL = piece("hill", (30, 20), (8, 6), error=0.2)
BOWS = regiment("bows", (20, 10), error=0.15)
MEASURED = table(HILL, BOWS)
EXACT = table(replace(HILL, error=0), replace(BOWS, error=0))


def test_errors_are_saved_when_there_are_any():
    assert loads(dumps(MEASURED)) == MEASURED and "error" not in dumps(EXACT)


def test_an_error_is_no_part_of_what_is_agreed():
    assert fingerprint(MEASURED) == fingerprint(EXACT)


def test_an_error_is_a_length_and_not_below_zero():
    text = "terrain: [{id: a, preset: hill, at: [9, 9], error: %s}]"
    assert loads(text % "2.54mm").piece("a").error == pytest.approx(0.1)
    with pytest.raises(BadInput):
        loads(text % "-0.1")


@pytest.mark.parametrize("thing", [HILL, BOWS], ids=["piece", "regiment"])
def test_an_error_survives_whatever_is_done_by_hand(thing):
    def error_after(changed, **how):
        return apply(MEASURED, edits.Place((changed,), **how)).thing(thing.id).error

    assert error_after(replace(thing, at=(5, 9))) == thing.error
    assert error_after(replace(thing, facing=5)) == thing.error
    assert error_after(replace(thing, locked=True)) == thing.error
    assert error_after(replace(thing, at=(5, 9)), measured=True) == thing.error
    assert error_after(replace(thing, at=(5, 9), error=0.4)) == 0.4


def test_a_move_that_was_measured_at_its_end_brings_its_own_error():
    assert (
        apply(MEASURED, edits.Move("bows", Pose((20, 14), 0, 3), error=0.05)).regiment("bows").error == 0.05
    )


@pytest.mark.parametrize("seed", range(12))
def test_after_several_moves_the_error_covers_wherever_the_regiment_may_really_be(seed):
    rng = random.Random(seed)
    marches = [
        rng.choice(
            [[f"forward:{rng.uniform(1, 6)}"], [f"wheel:{rng.uniform(-20, 20)}", "forward:3"], ["sideways:2"]]
        )
        for _ in range(3)
    ]

    def marched(field):
        for steps in marches:
            field = apply(field, move(field, "bows", steps).edit)
        return field, field.regiment("bows")

    start = table(replace(BOWS, at=(36, 10)))
    field, stated = marched(start)
    misses = [
        field.outline(marched(jiggled(start, rng))[1]).hausdorff_distance(field.outline(stated))
        for _ in range(25)
    ]
    assert BOWS.error < max(misses) <= stated.error < 3 * max(misses)
    assert loads(dumps(field)) == field


@pytest.mark.parametrize(("stands", "files"), [(4, 3), (9, 3), (6, 6)])
def test_more_stands_grow_an_error_to_cover_the_new_corners(stands, files):
    field = table(BOWS)
    grown = apply(field, edits.Place((replace(BOWS, stands=stands, files=files),)))
    error, worst = grown.regiment("bows").error, 0
    for seed in range(200):
        real = replace(jiggled(field, random.Random(seed)).regiment("bows"), stands=stands, files=files)
        boxes = (field.formation(each).stands for each in (real, grown.regiment("bows")))
        worst = max(worst, *(one.hausdorff_distance(other) for one, other in zip(*boxes, strict=True)))
    assert BOWS.error < worst <= error < 1.5 * worst


def test_fewer_stands_or_a_new_name_leave_an_error_as_it_was():
    for changed in (replace(BOWS, stands=2, files=2), replace(BOWS, name="Archers")):
        assert apply(table(BOWS), edits.Place((changed,))).regiment("bows").error == BOWS.error
