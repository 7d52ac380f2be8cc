from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from pypdf import PdfReader

from conquest import api
from conquest.events.file import save_event
from conquest.events.kits import dealt, shortages
from conquest.events.planning import redone
from conquest.events.report import card_notes, plan_report
from conquest.files.user.club import Club, keep_club
from conquest.geometry.shapes import Circle
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Name, Zone
from conquest.model.objectives import Scenario
from conquest.setup.fair.mirror import unmatched
from tests.files.refusals import told

PRESETS = api.load_presets().pieces
ROUNDS = tuple(map(api.find_scenario, ("Echelon", "Melee", "Bulwark")))


def event(tables=8, rounds=ROUNDS, seed=1, table=(72, 48), fewest=5, **owned):
    owned = owned or {"forest": 16, "hill": 14, "field": 8, "structure": 8, "tower": 6}
    terrain = {PRESETS[id_]: count for id_, count in owned.items()}
    return api.Event(
        tables=tables, rounds=rounds, terrain=terrain, seed=seed, table=table, fewest_pieces=fewest
    )


def places(layout):
    return {(piece.id, piece.preset, piece.at, piece.facing) for piece in layout.battlefield.terrain}


def assert_sound(plan):
    wanted = plan.event
    assert len(plan.tables) == wanted.tables
    for number, scenario in enumerate(wanted.rounds):
        tables = [rounds[number].battlefield for rounds in plan.tables]
        used = Counter(PRESETS[piece.preset] for table in tables for piece in table.terrain)
        assert used <= Counter(wanted.terrain) and used == plan.packed()
        assert len({api.fingerprint(table) for table in tables}) == wanted.tables
        for table in tables:
            assert table.scenario == scenario.id and len(table.zones) == len(scenario.zones)
            assert api.check_table(table, tournament=True) == ()
            assert len(table.terrain) >= wanted.fewest_pieces
            assert all(table.area.covers(piece.outline) for piece in table.terrain)
    for before, after in (pair for rounds in plan.tables for pair in pairwise(rounds)):
        assert {each[:2] for each in places(before)} == {each[:2] for each in places(after)}
        assert {each[0] for each in places(after) - places(before)} == set(after.moved)


@pytest.mark.parametrize("seed", range(3))
def test_a_club_s_cupboard_makes_fair_tables_on_which_nothing_moves(seed):
    plan = api.plan_event(event(seed=seed))
    assert_sound(plan)
    assert plan.moves == 0 and not any(unmatched(each.battlefield) for each in plan.layouts)


@pytest.mark.parametrize(
    "wanted",
    [
        event(hill=16, forest=24),
        event(
            tables=2, hill=1, tower=1, house=1, boulder=1, forest=1, field=1, pond=1, ruins=1, wall=1, swamp=1
        ),
        event(tables=3, tower=40, forest=9),
        event(tables=3, fewest=4, hill=7, wall=5),
        event(tables=2, fewest=8, hill=8, forest=8),
        event(tables=3, table=(48, 48)),
    ],
)
def test_a_cupboard_that_is_only_just_enough_will_do(wanted):
    assert_sound(api.plan_event(wanted))


def test_whatever_is_not_short_can_be_dealt():
    random, feasible = Random(1), 0
    for _ in range(300):
        kinds = random.sample(sorted(PRESETS), random.randint(2, 8))
        wanted = event(
            random.randint(1, 4), fewest=random.randint(4, 8), **{k: random.randint(1, 7) for k in kinds}
        )
        if not shortages(wanted):
            feasible += 1
            kits = dealt(wanted, random)
            assert len(kits) == wanted.tables
            assert Counter(piece for kit in kits for piece in kit) <= Counter(wanted.terrain)
            for kit in kits:
                assert wanted.fewest_pieces <= len(kit) <= 9 and sum(bool(p.garrison) for p in kit) <= 2
                assert sum("obstructing" in piece.keywords for piece in kit) >= 2
    assert feasible > 100


def test_only_the_pieces_that_must_move_do():
    def barring(id_, *centres):
        return Scenario(id_, Name.plain(id_), zones=tuple(Zone("zone", at, 34) for at in centres))

    flanks = barring("flanks", (8, 12), (8, 36), (64, 12), (64, 36))
    middle = barring("middle", (36, 12), (36, 36))
    plan = api.plan_event(event(1, (flanks, flanks, middle), structure=2, forest=4))
    assert_sound(plan)
    assert [each.moved for each in plan.layouts] == [(), (), ("structure", "structure-2")]
    notes = card_notes(plan.layouts[2], {"forest": "1", "structure": "2", "structure-2": "5"})
    assert say(notes[0], "en").startswith("Move only 2 (Structure) and 5 (Structure),")


def test_the_seed_alone_decides():
    first = api.plan_event(event(3, hill=10, forest=9, tower=2))
    assert first.tables == api.plan_event(event(3, tower=2, forest=9, hill=10)).tables
    assert first.tables != api.plan_event(replace(first.event, seed=2)).tables
    unseeded = api.plan_event(replace(first.event, seed=None))
    assert unseeded.tables == api.plan_event(unseeded.event).tables


@pytest.mark.parametrize(
    ("wanted", "causes"),
    [
        (event(12), ["Short by 8 pieces", "(fewest_pieces) to 4", "enough for 10 tables"]),
        (event(forest=50, hill=13), ["Short by 3 Obstructing pieces (Hill)", "enough for 6 tables"]),
        (event(forest=50), ["Short by 16 Obstructing pieces, such as hills"]),
        (event(2, tower=20), ["Short by 6 pieces", "only 2 garrisons"]),
        (event(1, table=(14, 14)), ["No layout was found for table 1"]),
    ],
)
def test_a_refusal_says_what_is_short(wanted, causes):
    text = " ".join(told(api.plan_event, wanted))
    assert all(cause in text for cause in causes), text


def test_a_preset_that_fails_the_check_stays_in_the_cupboard():
    wanted = event(1, hill=6)
    keep = replace(PRESETS["tower"], id="keep", shape=Circle(9))
    plan = api.plan_event(replace(wanted, terrain={**wanted.terrain, keep: 2}))
    assert plan.packed() == {PRESETS["hill"]: 6}
    assert "stays in the cupboard" in say(plan_report(plan).sections[0].notes[0], "en")
    with pytest.raises(BadInput, match="stays in the cupboard"):
        api.plan_event(replace(wanted, terrain={keep: 9}))


CLUB = "stand_mm: {cavalry: [54, 54]}\nreadings: {sees_over: viewer}\nhouse_rules: [Bridges are open]\n"
SMALL = "tables: 1\nrounds: [Echelon, Melee]\nterrain: {hill: 6}\nseed: 1\n"


def test_the_tables_and_the_pack_have_the_club_s_settings(tmp_path):
    keep_club(Club(club := api.loads(CLUB)))
    plan = api.plan_event(event(tables=1))
    assert_sound(plan)
    for table in (each.battlefield for each in plan.layouts):
        assert (table.stand_mm, table.readings) == (club.stand_mm, club.readings)
        assert table.house_rules == ("Bridges are open",)
    api.save_pack(tmp_path / "pack.pdf", plan, "en")
    front = PdfReader(tmp_path / "pack.pdf").pages[0].extract_text()
    assert all(words in front for words in ("Bridges are open", "Seeing over things", "54"))


def test_a_file_s_own_settings_come_before_the_club_s(tmp_path):
    keep_club(Club(api.loads("house_rules: [Ours]")))
    (tmp_path / "e.yaml").write_text(SMALL + CLUB)
    table = api.plan_event(api.load_event(tmp_path / "e.yaml")).layouts[0].battlefield
    assert table.house_rules == ("Bridges are open",) and table.readings.sees_over == "viewer"


def test_faulty_settings_are_listed_with_the_other_faults(tmp_path):
    (tmp_path / "e.yaml").write_text(SMALL.replace("1", "0", 1) + "readings: {sees_over: nobody}")
    with pytest.raises(BadInput) as refusal:
        api.load_event(tmp_path / "e.yaml")
    first, second = (say(each, "en") for each in refusal.value.messages)
    assert "line 1" in first and "line 5" in second and "nobody" in second


@pytest.mark.parametrize("seed", range(4))
def test_each_table_has_a_hill_or_a_forest_and_no_garrison_is_against_a_marker(seed):
    plan = api.plan_event(event(tables=4, seed=seed, hill=4, forest=4, tower=8, field=8, boulder=4))
    for layout in plan.layouts:
        table = layout.battlefield
        assert {"hill", "forest"} & {piece.preset for piece in table.terrain}
        assert all(
            one.outline.distance(table.outline(m)) > 3 for one in table.garrisons for m in table.markers
        )


def test_a_table_that_is_redone_leaves_the_rest_and_keeps_within_the_cupboard(tmp_path):
    plan = api.plan_event(event(tables=3, hill=6, forest=6, tower=4, field=4))
    new = redone(plan, 2, seed=9)
    assert_sound(new)
    assert [old == now for old, now in zip(plan.tables, new.tables, strict=True)] == [True, False, True]
    save_event(new.event, tmp_path / "event.yaml")
    assert api.plan_event(api.load_event(tmp_path / "event.yaml")).tables == new.tables


def test_an_edit_that_takes_too_much_or_breaks_a_limit_is_told():
    plan = api.plan_event(event(tables=1, hill=2, forest=4))
    terrain = plan.layouts[0].battlefield.terrain
    hill = next(piece for piece in terrain if piece.preset == "hill")
    new = plan.edited(plan.layouts[0], (*terrain, replace(hill, id="third", twin=None)))
    assert new.faults(1) and "needs 3" in say(new.shortages()[0], "en") and not plan.shortages()
