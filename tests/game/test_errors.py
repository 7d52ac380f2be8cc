import random
from dataclasses import replace

import pytest

from conquest.api import BadInput, Pose, apply, dumps, edits, loads
from conquest.setup.fingerprint import fingerprint
from tests.rules.certainty.jiggling import jiggled
from tests.tables import piece, regiment, table

HILL = piece("hill", (30, 20), (8, 6), error=0.2)
BOWS = regiment("bows", (20, 10), error=0.15)
MEASURED = table(HILL, BOWS)
EXACT = table(replace(HILL, error=0), replace(BOWS, error=0))


def test_errors_are_saved_and_need_format_2_only_when_there_are_any():
    assert loads(dumps(MEASURED)) == MEASURED
    assert "format: 2" in dumps(table(HILL)) and "format: 2" in dumps(table(BOWS))
    assert "format: 1" in dumps(EXACT) and "error" not in dumps(EXACT)


def test_an_error_is_no_part_of_what_is_agreed():
    assert fingerprint(MEASURED) == fingerprint(EXACT)


def test_an_error_is_a_length_and_not_below_zero():
    text = "terrain: [{id: a, preset: hill, at: [9, 9], error: %s}]"
    assert loads(text % "2.54mm").piece("a").error == pytest.approx(0.1)
    with pytest.raises(BadInput):
        loads(text % "-0.1")


@pytest.mark.parametrize("thing", [HILL, BOWS], ids=["piece", "regiment"])
def test_shifting_by_hand_ends_an_error_and_measuring_again_does_not(thing):
    def error_after(changed, **how):
        return apply(MEASURED, edits.Place((changed,), **how)).thing(thing.id).error

    assert error_after(replace(thing, at=(5, 9))) == 0
    assert error_after(replace(thing, facing=5)) == 0
    assert error_after(replace(thing, locked=True)) == thing.error
    assert error_after(replace(thing, at=(5, 9)), measured=True) == thing.error
    assert error_after(replace(thing, at=(5, 9), error=0.4)) == 0.4


def test_a_move_keeps_the_error_of_its_start_unless_it_brings_its_own():
    end = Pose((20, 14), 0, 3)
    assert apply(MEASURED, edits.Move("bows", end)).regiment("bows").error == 0.15
    assert apply(MEASURED, edits.Move("bows", end, error=0.05)).regiment("bows").error == 0.05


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
