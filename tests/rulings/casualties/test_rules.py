import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conquest import api
from conquest.cli import main
from conquest.model import BadInput, edits
from conquest.rulings.casualties.rules import lose_stands, wound
from tests.tables import character, regiment, rules, table, tower, with_changes

STAND = 66 / 25.4
BLOCK = regiment("a", (36, 20), stands=6, wounds=4)
STUBBORN = BLOCK.with_values(special_rules=rules("Never Shattered"))


def centres(battlefield):
    return battlefield.formation(battlefield.regiment("a")).corners.mean(axis=1)


def places(battlefield):
    """Each stand as (files to the right, ranks back) from the middle of the block's front rank."""
    return {(round((x - 36) / STAND, 2), round((20 - y) / STAND - 0.5)) for x, y in centres(battlefield)}


FRONT = {(-1, 0), (0, 0), (1, 0)}


def test_the_rear_left_goes_and_then_the_rear_right():
    first = wound(table(BLOCK), "a", 5)
    assert (places(first.after), first.survivors.wounded) == (FRONT | {(0, 1), (1, 1)}, 1)
    second = wound(first.after, "a", 4)
    assert (places(second.after), second.survivors.wounded) == (FRONT | {(0, 1)}, 1)


def test_the_farthest_from_the_command_stand_goes_first():
    assert lose_stands(table(replace(BLOCK, stands=8, files=4)), "a", 4).removed == (7, 4, 6, 5)


def test_stands_in_contact_are_spared():
    flanker = regiment("b", (36 - 1.5 * STAND, 20 - 1.5 * STAND), 90, "blue", stands=1)
    assert places(lose_stands(table(BLOCK, flanker), "a", 3).after) == {(-1, 0), (0, 0), (-1, 1)}


@pytest.mark.parametrize("count", [2, 4])
def test_a_front_rank_of_one_that_casualties_leave_is_no_fault_of_the_table(count):
    after = lose_stands(table(BLOCK, regiment("b", (36, 20 - 2 * STAND), side="blue")), "a", count).after
    assert after.regiment("a").files == 1 and not api.check_table(after)


def test_the_command_stand_goes_last_and_a_character_takes_no_wound():
    led = table(replace(STUBBORN, characters=(character(),)))
    assert places(wound(led, "a", 23).after) == {(0, 0), (1, 0)}
    assert not wound(led, "a", 24).after.regiments


@pytest.mark.parametrize(("stands", "needed"), [(2, 1), (3, 2), (5, 3), (6, 3)])
def test_half_its_stands_rounded_up_break_it(stands, needed):
    battlefield, broken = table(replace(BLOCK, stands=stands, characters=(character(),))), []
    for _ in range(needed):
        battlefield = wound(battlefield, "a", 4).after
        broken.append(battlefield.regiment("a").broken)
    assert broken == [False] * (needed - 1) + [True]


def test_losses_are_counted_afresh_in_a_new_round_and_after_a_rally():
    mauled = lose_stands(table(BLOCK), "a", 2).after
    assert lose_stands(mauled, "a").broken and not lose_stands(replace(mauled, round=2), "a").broken
    rallied = api.apply(lose_stands(mauled, "a").after, edits.Rally("a"))
    assert not rallied.regiment("a").broken and not lose_stands(rallied, "a").broken


def test_a_march_keeps_the_gaps_and_a_reform_closes_them():
    mauled = lose_stands(table(BLOCK), "a").after
    assert places(api.move(mauled, "a", [f"back:{STAND}"]).after) == {(x, y + 1) for x, y in places(mauled)}
    assert places(api.reform(mauled, "a").after) == FRONT | {(-0.5, 1), (0.5, 1)}


@pytest.mark.parametrize("ending", [edits.Delete(("a",)), edits.Destroy("a"), None])
def test_however_an_occupier_goes_its_attacker_may_stay_at_the_wall(ending):
    attacker = regiment("b", (36, 21.5), side="blue")
    siege = table(tower(), regiment("a", garrison="tower", wounds=4), attacker)
    after = api.apply(siege, ending or wound(siege, "a", 12).edit)
    assert after.regiment("b").left_in_halo and not api.check_table(after)


def test_wounds_that_cannot_be_taken_are_refused():
    for battlefield, count in (table(BLOCK), -1), (table(with_changes(BLOCK, wounds=None)), 1):
        with pytest.raises(BadInput):
            wound(battlefield, "a", count)


@given(
    st.integers(2, 12),
    st.integers(2, 6),
    st.integers(0, 2),
    st.integers(0, 359),
    st.integers(0, 4),
    st.data(),
)
def test_survivors_never_move_and_are_saved_where_they_are(stands, files, heroes, facing, side, data):
    one = replace(STUBBORN, stands=stands, files=files, facing=facing).with_characters(
        (character(),) * heroes
    )
    battlefield = table(one)
    if side < 4:
        box = battlefield.formation(one).box
        at = tuple(np.add(box[side], box[(side + 1) % 4]) / 2)
        battlefield = battlefield.put(regiment("b", at, facing + 180 + 90 * side, "blue", stands=1))
    while (left := battlefield.regiment("a").stands) > 1:
        ruling = lose_stands(battlefield, "a", data.draw(st.integers(1, left - 1)))
        expected = np.delete(centres(battlefield), ruling.removed, axis=0)
        battlefield = api.loads(api.dumps(ruling.after))
        assert centres(battlefield) == pytest.approx(expected, abs=1e-3)


def test_the_command_writes_the_survivors(tmp_path, capsys):
    api.save(table(BLOCK), tmp_path / "in.yaml")
    assert main(["wound", str(tmp_path / "in.yaml"), "a", "13", str(tmp_path / "out.yaml"), "--json"]) == 0
    answer, after = json.loads(capsys.readouterr().out), api.load(tmp_path / "out.yaml")
    assert places(after) == FRONT and answer["broken"] and after.regiment("a").wounded == 1
    assert np.array(answer["stands"]) == pytest.approx(centres(after), abs=1e-4)
