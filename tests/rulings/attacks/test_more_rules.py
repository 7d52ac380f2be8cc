"""F6 to F8 and X13: known answers, and rules that players teach."""

from dataclasses import replace

import pytest
from pytest import approx

from conquest import api
from conquest.api import BadInput, Side, charge, charge_odds, clash, edits, say, volley, volley_odds
from conquest.model.effects import TEACHABLE, AttackKind, Clause, Effect
from conquest.model.known_rules import own_rule
from conquest.model.special_rules import SpecialRule
from conquest.rulings.attacks.report import at_least, headline
from conquest.rulings.charge.report import charge_report
from tests.attacks import STAND, facing_off, troops
from tests.tables import piece, table

BOWS = {"barrage": 2, "range": 24}


def struck(mine=(), face="front", how=None, **theirs):
    """16 attacks at Clash 3, on four stands with Wounds 4 and Resolve 3."""
    return clash(facing_off(0, face, mine={"rules": mine}, theirs=theirs), "ours", "foe", **how or {})


def taught(field, who, *clauses, **flags):
    regiment = field.regiment(who)
    rule = SpecialRule.taught(own_rule("Woodwise", *clauses, **flags))
    return field.put(regiment.with_profile(regiment.profile.with_rules(rule)))


def test_the_chance_to_destroy_counts_shattering():
    assert struck().forecast.odds.destroyed_chance == approx(0.129, abs=5e-4)


@pytest.mark.parametrize(
    ("mine", "theirs", "failed"),
    [
        (["Linebreaker"], {"rules": ["Shield"]}, 16 / 3),
        (["Linebreaker"], {"rules": ["Phalanx"]}, 4),
        (["Smite"], {"defense": 5, "evasion": 1}, 20 / 3),
        ([], {"defense": 3, "rules": ["Untouchable"]}, 10 / 3),
        (["Deadly Blades"], {}, 16 / 3),
        (["Flawless Strikes"], {"defense": 3}, 16 / 6 + 16 / 6),
        (["Flurry"], {"rules": ["Parry"]}, 16 / 3),
        ([], {"rules": ["Bastion (2)"]}, 16 / 3),
        ([], {"rules": ["Bastion (2)"], "switched_on": frozenset({"Bastion (2)"})}, 8 / 3),
    ],
)
def test_failed_saves(mine, theirs, failed):
    assert struck(mine, **theirs).forecast.odds.failed_saves.mean == approx(failed)


def test_deadly_blades_doubles_each_six():
    assert struck(["Deadly Blades"], resolve=0, wounds=40).forecast.odds.wounds.mean == approx(8 * 5 / 6)


def test_fury_needs_a_charge_and_not_inspiration():
    attacks = [struck(["Fury"], how=how).attacks for how in ({}, {"inspired": True}, {"charged": True})]
    assert attacks == [16, 16, 20]


def test_iron_discipline_keeps_support_in_a_flank_fight():
    flanker = troops("flanker", (36 + 2 * STAND, 24 - STAND / 2 - 0.1), 270, stands=1, side="blue")
    field = facing_off(mine={"stands": 6, "files": 4, "rules": ["Support (3)", "Iron Discipline"]})
    assert clash(field.put(flanker), "ours", "foe").attacks == 22


def test_a_dauntless_regiment_is_never_broken_or_shattered():
    ruling = api.wound(facing_off(theirs={"rules": ["Dauntless"]}), "foe", 12)
    assert (ruling.survivors.stands, ruling.broken) == (1, False)


def test_acute_senses_sees_behind_it():
    assert not api.line_of_sight(facing_off(8, "rear"), "foe", "ours").visible
    assert api.line_of_sight(facing_off(8, "rear", theirs={"rules": ["Acute Senses"]}), "foe", "ours").visible


@pytest.mark.parametrize(
    ("rules", "march"),
    [(["Forced March"], 6), (["Standard Bearer"], 7), (["Standard Bearer", "Forced March"], 8)],
)
def test_forced_march_needs_a_standard_bearer(rules, march):
    assert api.move(facing_off(20, mine={"rules": rules}), "ours", [], second=True).march == march


@pytest.mark.parametrize(("rules", "line"), [([], 0), (["Pathfinders"], 20 - STAND)])
def test_pathfinders_hold_their_reinforcement_line(rules, line):
    field = table(troops("ours", (10, 20), rules=rules), troops("foe", (50, 10), 180, side="blue"))
    assert api.reinforcement_line(field, Side.RED) == approx(line)


def test_deadshots_arc_without_taking_aim():
    wall = piece("wall", (36, 20), (30, 1), 3, "obstructing")
    mine = BOWS | {"rules": ["Arcing Fire", "Deadshots"]}
    field = facing_off(14, "front", wall, troops("spotter", (36, 40), 180), mine=mine)
    assert volley_odds(volley(field, "ours", "foe")).odds.hits.mean == approx(4)


def test_trample_follows_a_clash_on_its_front_alone():
    forecast = struck(["Trample (2)"], resolve=0, wounds=40).forecast
    assert forecast.whole.wounds.mean - forecast.odds.wounds.mean == approx(8 * 2 / 3)
    assert (
        clash(facing_off(0, "left", theirs={"rules": ["Trample (2)"]}), "foe", "ours").forecast.whole is None
    )


def test_a_charge_gives_its_impact_and_clash_together():
    field = facing_off(9, mine={"rules": ["Impact (3)"]}, theirs={"resolve": 0, "wounds": 99})
    data = api.ruling_data(charge(field, "ours", "foe"))
    mean = sum(int(count) * chance for count, chance in data["whole"]["wounds"].items())
    # It arrives two times in three. 12 dice hit on 3, and then 16 on 4.
    assert mean == approx(2 / 3 * (12 * 3 / 6 + 16 * 4 / 6) * 2 / 3)
    assert data["whole"]["at_least"]["1"] == approx(1 - data["whole"]["wounds"]["0"])


def test_the_headline_is_marked_only_by_a_rule_that_matters():
    def said(*rules):
        return say(headline(struck(rules=rules).forecast), "en")

    assert said("Devout", "Wizard (4)", "Overrun") == said() and "13% to be destroyed" in said()
    assert said("Lethal Demise") == f"{said()}\n※ These odds leave out Lethal Demise."


def test_the_chance_of_at_least_so_many_wounds():
    odds = struck(resolve=0, wounds=40).forecast.odds
    # Each of 16 dice wounds one time in three.
    assert say(at_least(odds), "en").startswith("Wounds: 2+ 99% · 4+ 83% · 6+ 45%")


def test_a_regiment_can_be_taught_to_ignore_hindering():
    forest = piece("forest", (36, 20), (30, 2), 4, "hindering dangerous")
    field = facing_off(7, "front", forest, mine={"rules": ["Impact (3)"]})
    cases = {
        Effect.IGNORE_HINDERING: (True, True, 1),
        Effect.KEEP_INSPIRED: (False, True, 1),
        Effect.IGNORE_DANGEROUS: (False, False, 0),
    }
    for effect, expected in cases.items():
        ruling = charge(taught(field, "ours", Clause(effect)), "ours", "foe")
        assert (ruling.impact, ruling.inspired, len(ruling.hazards)) == expected
        assert any("Woodwise (player's own)" in say(reason.message, "en") for reason in ruling.reasons)
        assert "special.own_rules" in [
            section.heading.key for section in charge_report(ruling, False).sections
        ]
        assert (ruling.not_applied, api.ruling_data(ruling)["own_rules"]) == ((), ["Woodwise"])


@pytest.mark.parametrize(("gap", "hits"), [(8, 13 * 4 / 6), (16, 9 * 3 / 6)])
def test_a_taught_bonus_keeps_to_its_condition(gap, hits):
    field = taught(facing_off(gap, mine=BOWS), "ours", Clause(Effect.VOLLEY, near=True))
    assert volley_odds(volley(field, "ours", "foe")).odds.hits.mean == approx(hits)


def test_a_bonus_and_a_switch_end_with_the_round():
    field = facing_off(20, mine={"rules": ["Bastion (1)"], "switched_on": frozenset({"Bastion (1)"})})
    field = taught(field, "ours", Clause(Effect.MARCH, 3), for_round=True)
    assert api.loads(api.dumps(field)) == field and api.move(field, "ours", ["forward:9"]).legal
    later = api.apply(field, edits.SetRound(2))
    assert later.regiment("ours") == facing_off(20, mine={"rules": ["Bastion (1)"]}).regiment("ours")


@pytest.mark.parametrize("effect", [effect for group in TEACHABLE.values() for effect in group])
def test_whatever_can_be_taught_travels_with_the_table_and_changes_some_ruling(effect):
    ground = [
        piece("bog", (36, 21), (30, 6), 1, "hindering water dangerous cover"),
        piece("pit", (36, 19), (30, 1), 0, "perilous"),
    ]
    rules = ["Impact (2)", "Shield", "Cleave (1)", "Terrifying (1)", "Opportunists"]
    both = BOWS | {"rules": rules, "stands": 6, "files": 4}
    fields = [
        facing_off(gap, face, *ground, mine=both, theirs=both) for gap, face in ((0, "front"), (0, "left"))
    ]
    fields += [facing_off(13, "front", *ground, mine=both, theirs=both)]
    fields += [facing_off(8, "front", *things, mine=both, theirs=both) for things in (ground, [])]

    def figures(field):
        forecasts = (
            clash(field, "ours", "foe").forecast,
            clash(field, "ours", "foe", inspired=True).forecast,
            volley_odds(volley(field, "ours", "foe")),
            charge_odds(charge(field, "ours", "foe", 0)),
        )
        return [
            (odds.wounds.mean, odds.destroyed_chance) for one in forecasts if (odds := one.whole or one.odds)
        ]

    clause = Clause(effect, 3 if effect in (Effect.SIZE, Effect.SUPPORT, Effect.EVASION) else 1)
    assert api.loads(api.dumps(changed := taught(fields[0], "ours", clause))) == changed
    assert any(
        figures(taught(field, who, clause)) != figures(field) for field in fields for who in ("ours", "foe")
    )


def test_conditions_and_switches_travel_too():
    clause = Clause(Effect.PIERCE, 2, (AttackKind.CLASH,), ("flank", "rear"), ("monster",), True, True)
    field = api.apply(facing_off(), api.starting(facing_off()))
    work = api.OpenTable(field)
    work.do(edits.Place((taught(field, "ours", clause, switch=True).regiment("ours"),)))
    again = api.loads(api.dumps(work.table))
    assert again == work.table and again.record == work.table.record
    assert replace(again, record=None) != facing_off()


@pytest.mark.parametrize(
    ("effect", "cause"),
    [("{do: fly}", "fly"), ("{do: march, in: clash}", "no conditions"), ("{do: pierce, by: 900}", "20")],
)
def test_a_faulty_definition_is_refused_with_its_cause(effect, cause):
    with pytest.raises(BadInput, match=cause):
        api.loads(f"tray: [{{id: a, side: red, stands: 3, own_rules: [{{name: N, effects: [{effect}]}}]}}]")
