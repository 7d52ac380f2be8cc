from dataclasses import replace

import pytest

from conquest import api
from conquest.events.amending import following, with_rounds, within_means
from conquest.events.planning import redone
from conquest.events.report import card_notes
from conquest.geometry.shapes import Rectangle
from tests.events.test_planning import PRESETS, ROUNDS, event

OWNED = {"hill": 8, "forest": 8, "tower": 2, "wall": 6, "pond": 2, "field": 4}


def with_a_redo(seed=1, **more):
    return redone(api.plan_event(event(3, seed=seed, **more, **OWNED)), 2, seed=5)


def faults(wanted):
    return " ".join(api.say(fault, "en") for fault in api.plan_event(wanted).faults(2))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_more_tables_are_dealt_from_what_a_redone_one_leaves(seed):
    before = with_a_redo(seed)
    plan = within_means(api.plan_event(replace(before.event, tables=4)))
    assert not plan.shortages() and plan.tables[1] == before.tables[1]
    assert api.plan_event(plan.event).tables == plan.tables
    assert within_means(before) is before


def test_a_new_round_keeps_a_redone_tables_terrain():
    plan = api.plan_event(with_rounds(with_a_redo(rounds=ROUNDS[:2]).event, ROUNDS))
    assert plan.tables[1][2].battlefield.terrain == plan.tables[1][1].battlefield.terrain


def test_a_redone_table_follows_a_size_that_is_corrected_in_the_cupboard():
    was = with_a_redo().event
    wider = {replace(one, shape=Rectangle(5, 3)): count for one, count in was.terrain.items()}
    assert "Not among the club's pieces" in faults(replace(was, terrain=wider))
    own_counts = replace(was, terrain={**was.terrain, PRESETS["wall"]: 7})
    now = following(own_counts, was.terrain, wider)
    assert {piece.shape for piece in (*now.terrain, *now.changed[2, 1])} == {Rectangle(5, 3)}
    assert 7 in now.terrain.values()


def test_a_redone_table_that_no_longer_fits_is_told():
    assert "past the table's edge" in faults(replace(with_a_redo().event, table=(50, 48)))


def test_a_card_says_what_to_take_off():
    plan = with_a_redo()
    gone, *rest = plan.tables[1][0].battlefield.terrain
    layout = plan.with_changes({(2, 2): tuple(rest)}).tables[1][1]
    assert api.say(card_notes(layout, {})[0], "en") == f"First take {gone.label.en} off the table."
