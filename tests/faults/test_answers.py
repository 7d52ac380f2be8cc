"""Answers that were once wrong."""

import json
import random
from dataclasses import replace

import pytest
from pytest import approx

from conquest import api
from conquest.armies.editing import profiling
from conquest.cli import main
from conquest.i18n.catalogue import say
from conquest.model import Name, RegimentType, edits
from conquest.paths import ASSETS
from conquest.rulings.casualties.rules import lose_stands
from conquest.rulings.disputes.certainty import is_certain
from conquest.rulings.march_out.report import march_out_report, marched_out_report
from conquest.rulings.move.report import move_report
from conquest.rulings.move.rules import combat_reform
from tests.attacks import STAND, facing_off, foe, hero, troops
from tests.tables import character, cited, codes, piece, regiment, rules, table, tower

BOWS = {"barrage": 2, "range": 24}


def clash_odds(**sides):
    return api.clash(facing_off(**sides), "ours", "foe").forecast.odds


def test_a_character_lends_its_resolve(run):
    odds = run("clash character-resolve.yaml a d")
    mean = sum(int(count) * chance for count, chance in odds["wounds"].items())
    assert (mean, odds["break_chance"]) == approx((6.74, 0.28), abs=0.005)


def test_a_broken_regiment_uses_its_lowest_resolve_and_a_dash_lends_none():
    def mean(resolve, *others, broken=False):
        characters = tuple(hero(resolve=other) for other in others)
        theirs = {"resolve": resolve, "characters": characters, "broken": broken, "stands": 8, "files": 4}
        return clash_odds(theirs=theirs).wounds.mean

    assert mean(3, 1, 4, broken=True) == approx(mean(1, 1, 1, broken=True))
    assert mean(3, 0, broken=True) == approx(mean(3, 3, broken=True)) != approx(mean(1, 1, broken=True))


def test_a_characters_unknown_resolve_is_asked_for():
    forecast = api.clash(facing_off(theirs={"characters": (hero(resolve=None),)}), "ours", "foe").forecast
    assert forecast.odds is None and [each.field for each in forecast.missing] == ["resolve"]


def test_one_attack_can_break_and_shatter(run):
    assert run("wound shattered.yaml d 5 out.yaml")["destroyed"]
    assert [each.id for each in api.load("out.yaml").regiments] == ["a"]
    assert not run("wound shattered.yaml d 4 out.yaml")["destroyed"]


@pytest.mark.parametrize(
    ("stands", "losses", "shattered_by"),
    [
        (6, [3, 1, 1], 3),
        (8, [4, 1, 1], 3),
        (8, [5, 1], 2),
        (9, [4, "round", 3, 1], 4),
        (9, [5, "round", 1, 1], 4),
        (12, [6, 2, "round", 1, "round", 1, 1], 7),
    ],
)
def test_shattering_counts_from_when_it_broke_or_from_the_rounds_start(stands, losses, shattered_by):
    field = table(regiment("a", (36, 20), stands=stands))
    for number, loss in enumerate(losses, 1):
        if loss == "round":
            field = replace(field, round=field.round + 1)
        else:
            field = api.loads(api.dumps(lose_stands(field, "a", loss).after))
        assert bool(field.regiments) == (number < shattered_by)


def test_the_odds_count_a_shattered_regiment_as_destroyed():
    odds, stubborn = clash_odds(), clash_odds(theirs={"rules": ["Never Shattered"]})
    assert odds.wounds.mean == approx(stubborn.wounds.mean)
    assert odds.destroyed_chance == approx(stubborn.to_lose(3)) and odds.stands_lost.chances[3] == 0
    assert odds.destroyed_chance > 3 * stubborn.destroyed_chance


def test_a_dweghom_list_is_never_shattered(run, folder):
    (folder / "list.txt").write_text(
        "Patrol [500/1000]\nDweghom\n\n== Marshal [110]:\n * Town Bows (6) [140]:\n"
    )
    run("import-army list.txt out.yaml --side red --profiles profiles.json")
    (recruit,) = api.load("out.yaml").tray
    assert "Never Shattered" in map(str, recruit.regiment.profile.special_rules)


def test_an_enemy_that_casualties_leave_apart_is_pushed_back_into_contact():
    block = regiment("a", (36, 20), stands=4, files=3, wounds=1)
    field = table(block, regiment("b", (36, 20 - 2 * STAND), side="blue", stands=1))
    field = field.put(regiment("c", (36, 20), 180, "blue"))
    ruling = lose_stands(field, "a")
    after = api.apply(field, ruling.edit)
    assert after.regiment("b").at == approx((36, 20 - STAND), abs=0.02) and "R10" in cited(ruling)
    assert after.regiment("c") == field.regiment("c") and not api.check_table(after)


def test_a_plus_adds_and_a_second_copy_does_not(run, folder):
    answer = run("charge plus-x.yaml a d")
    assert answer["impact_attacks"] == 20 and "which makes Impact (5)" in str(answer["working"])
    (folder / "two.yaml").write_text((folder / "plus-x.yaml").read_text().replace("(+2)", "(2)"))
    assert run("charge two.yaml a d")["impact_attacks"] == 12


def test_animate_vessel_terrifies():
    vessel, terrifying = (clash_odds(mine={"rules": [name]}) for name in ("Animate Vessel", "Terrifying (1)"))
    assert (
        vessel.wounds.mean
        == approx(terrifying.wounds.mean)
        != approx(clash_odds(mine={"rules": []}).wounds.mean)
    )


@pytest.mark.parametrize("theirs", [{"resolve": 0}, {"rules": ["Automaton"]}])
def test_some_take_no_morale_wounds(theirs):
    assert clash_odds(mine={"rules": []}, theirs=theirs).wounds.mean == approx(16 / 2 * 4 / 6)


def test_torrential_fire_works_at_any_range_with_longshot():
    field = facing_off(20, mine=BOWS | {"rules": ["Torrential Fire", "Longshot"]})
    assert api.volley_odds(api.volley(field, "ours", "foe")).odds.hits.mean == approx(9.25)


def test_each_shooting_stand_strikes_the_face_whose_arc_it_is_in():
    def mean(x):
        shooters = troops("ours", (x, 14), rules=[], stands=2, **BOWS | {"range": 19})
        field = table(shooters, foe(rules=["Shield"], stands=2, defense=2))
        return api.volley_odds(api.volley(field, "ours", "foe")).odds.wounds.mean

    # The arcs part 10″ beyond the target's corner. Each stand makes one hit.
    parting = 36 + STAND + 10 + STAND / 2
    assert [mean(parting + by) for by in (-STAND, 0, STAND)] == approx([1, 1 / 2 + 2 / 3, 4 / 3])


def test_a_rank_that_sticks_out_of_a_forest_has_cover():
    forest = piece("wood", (36, 27.5), (20, 6), 4, "cover traversable")
    field = facing_off(16, "front", forest, mine={"barrage": 4, "range": 24, "stands": 3, "rules": []})
    assert api.volley(field, "ours", "foe").shots == 6


def test_it_says_whose_shield_is_not_applied(capsys):
    assert main(["clash", "character-shield.yaml", "a", "d"]) == 0
    assert "Captain, in d: Shield" in capsys.readouterr().out


def test_an_import_makes_no_rule_of_a_key(run):
    problems = run("import-army army.txt out.yaml --side red --profiles profiles.json")["problems"]
    regiments = [recruit.regiment for recruit in api.load("out.yaml").tray]
    names = {str(rule) for one in regiments for each in one.members for rule in each.profile.special_rules}
    assert names == {"Armor Piercing (1)", "Rapid Volley", "Wizard (5)", "Leader"}
    assert any("Bolt Wagon" in problem and "Barrage" in problem for problem in problems)


def test_a_table_that_was_saved_with_those_rules_loses_them():
    text = "regiments: [{id: a, side: red, type: infantry, stands: 1, at: [9, 9], special_rules: %s}]"
    found = api.loads(text % "[spelldice (5), Shield, armorpiercingvalue (1)]")
    assert "Shield" in (names := str(found.regiment("a").profile.special_rules))
    assert "spelldice" not in names and "armorpiercingvalue" not in names


def test_the_end_of_a_fight_leaves_no_error_on_the_table(run):
    run("wound wound-then-check.yaml b 4 out.yaml")
    assert run("check out.yaml")["findings"] == []


@pytest.mark.parametrize("seed", range(40))
def test_no_legal_wound_or_withdrawal_leaves_an_error(seed):
    rng = random.Random(seed)
    field = table(regiment("a", (36, 20), stands=rng.randint(2, 8), wounds=1, resolve=3))
    field = field.put(
        regiment("b", (36 + rng.uniform(-3, 3), 20), 180, "blue", stands=2, wounds=1, resolve=3)
    )
    beside = field.regiment("b").at[0] + rng.choice([-1, 1]) * (1.5 * STAND + 0.1)
    field = field.put(regiment("c", (beside, 20 + rng.choice([0, 0.5])), 180, "blue", stands=1))
    assert not api.check_table(field)
    for ruling in (
        api.wound(field, rng.choice("ab"), rng.randint(1, 3)),
        api.move(field, "b", ["forward:5"], withdraw=True),
    ):
        if ruling.edit:
            assert not api.check_table(api.apply(field, ruling.edit))


def test_an_engaged_regiment_cannot_fail_a_charge():
    ruling = api.failed_charge(api.load("failed-charge.yaml"), "a", 4)
    assert codes(ruling) == ["engaged"] and ruling.edit is None


def test_a_types_size_is_part_of_what_is_agreed():
    typed = api.load("type-size-agreed.yaml")
    assert not api.standing(typed).holds
    assert api.fingerprint(replace(typed, type_size=typed.agreement.agreed.type_size)) == "SSJF-XQ0K"


def test_a_wrong_facing_grows_with_a_march():
    def shot(name):
        field = api.load(name)
        return api.volley(api.apply(field, api.move(field, "a", ["forward:9"]).edit), "a", "b")

    assert [shot(name).shots for name in ("march-error.yaml", "march-error-true.yaml")] == [6, 3]
    assert not is_certain(shot("march-error.yaml"))


def test_a_nudge_or_a_drag_in_the_window_keeps_an_error(drive):
    window = drive(api.load("march-error.yaml"))
    window.click((36, 3))
    window.key("up")
    window.drag((36, 3), (30, 8))
    assert window.table.regiment("a").at[1] > 8 and window.table.regiment("a").error == 0.2


def test_a_reform_moves_no_stand_further_than_its_march():
    def faults(march):
        return codes(api.reform(table(regiment("a", (36, 20), stands=9, march=march)), "a", files=9))

    assert (faults(5), faults(12)) == (["too_far"], [])


def test_a_target_turns_to_meet_a_charger_that_cannot_lie_flush():
    rock = piece("rock", (29.5, 22), (4, 3), 1, "impassable")
    field = table(regiment("a", (36, 18)), regiment("b", (36, 25), 160, "blue"), rock)
    turned = [
        ruling
        for mirror in (1, -1)
        for facing in (160, 200)
        for start in [
            field.put(replace(field.regiment("b"), facing=facing), replace(rock, at=(36 + mirror * 6, 22)))
        ]
        if (ruling := api.charge(start, "a", "b", 0)).approach.displaced
    ]
    assert turned
    for ruling in turned:
        after = api.apply(ruling.before, ruling.edit)
        assert (after.regiment("a").facing - after.regiment("b").facing) % 360 == approx(180, abs=0.01)
        assert not api.check_table(after)


@pytest.mark.parametrize(("gap", "more"), [(22, []), (8, [regiment("c", (36, 16 - STAND), side="blue")])])
def test_a_charge_that_is_illegal_anyway_is_no_close_call(gap, more):
    def ruling(gap, *more):
        """The hill ends 0.05″ short of the one line of sight."""
        hill = piece("hill", (46.07, 20), (20, 1), 3, "obstructing")
        field = table(troops("ours", (36, 24 - gap), stands=1), foe(stands=1), hill, *more)
        return api.charge(field.put(replace(hill, id="other", at=(25.93, 20))), "ours", "foe")

    assert ruling(gap, *more).sight.close_call and not ruling(gap, *more).legal
    assert not ruling(gap, *more).close_call and ruling(8.5).close_call


def test_a_charge_that_only_just_needs_its_roll_is_close():
    ruling = api.charge(api.load(ASSETS / "examples" / "two-armies.yaml"), "lancers", "riders")
    assert ruling.distance == approx(11.999, abs=0.001) and ruling.close_call
    assert "a roll of" in say(ruling.near_misses[0].message, "en")


def test_dice_are_entered_by_the_keyboard_alone(drive):
    window = drive(facing_off())
    window.use("fight")
    window.settle()
    window.click("dice.enter")
    window.type("4")
    window.key("tab")
    window.type("2")
    window.click("dice.apply")
    assert (window.table.regiment("foe").stands, window.table.regiment("foe").wounded) == (3, 2)


def test_a_character_of_another_type_is_a_finding():
    riders = regiment("a", (36, 20), type="cavalry", characters=(character(type="brute"),))
    assert [(each.code, each.reason.rule) for each in api.check_table(table(riders))] == [
        ("character_type", "R5")
    ]
    joined = regiment("a", (36, 20), characters=(character(),)).with_values(type=RegimentType.CAVALRY)
    assert not api.check_table(api.apply(table(), edits.Place((joined,))))


def test_fluid_formation_sees_all_round_at_any_width():
    wide = regiment("a", (36, 20), stands=6, files=6, special_rules=rules("Fluid Formation"))
    assert api.line_of_sight(table(wide, regiment("b", (36, 5), side="blue")), "a", "b").visible


def test_profiles_that_make_a_joined_character_a_brute_are_a_finding(folder):
    unit = {"characteristics": {"march": 8}, "specialRules": []}
    entries = [
        unit | {"name": "Lancers", "type": "cavalry", "regimentClass": "medium"},
        unit | {"name": "Captain", "type": "brute", "regimentClass": "character"},
    ]
    (folder / "p.json").write_text(json.dumps(entries))
    lancers = regiment(
        "a", (36, 20), type="cavalry", name=Name.plain("Lancers"), guessed=frozenset({"march"})
    )
    field = table(lancers.with_characters((character(type="cavalry"),)))
    after = api.apply(field, profiling(field, {}, api.load_profiles("p.json"), api.Answers()))
    assert not api.check_table(field) and [each.code for each in api.check_table(after)] == ["character_type"]


@pytest.mark.parametrize(("special", "says_broken"), [((), True), (("Dauntless",), False)])
def test_only_a_regiment_that_can_break_is_said_to_march_out_broken(special, says_broken):
    held = table(tower(shape=(4, 4)), troops("a", rules=special, stands=3, march=2, garrison="tower"))
    ruling = api.march_out(held, "a")
    assert ruling.outcome == "broken" and ruling.example.table.regiment("a").broken is says_broken
    for report in march_out_report(ruling), marched_out_report(ruling.example):
        said = [report.verdict, *(reason.message for reason in report.reasons if reason.rule == "G8")]
        assert any("Broken" in say(words, "en") for words in said) is says_broken


def test_a_combat_reform_is_not_said_to_cost_a_withdrawals_wounds():
    ruling = combat_reform(facing_off(), "ours", 4)
    assert ruling.legal and "D6" not in say(move_report(ruling).summary, "en")
