"""Lists that were misread, and a ruling that named rules which could not matter."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from conquest import api
from conquest.armies.answers import Answers
from conquest.cli import main
from conquest.model.effects import Clause, Effect
from conquest.model.known_rules import own_rule, spelling_key

PROFILES = Path(__file__).with_name("profiles.json")
LIST = "Patrol [500/1000]\nThe River League\n\n== Marshal [110]:\n * Town Bows (3) [140]:\n"


def imported(text, profiles=PROFILES):
    return api.import_army(api.Battlefield(), api.loads_army(text), api.Side.RED, api.load_profiles(profiles))


def test_characters_are_found_under_any_bullet(run):
    said = run("import-army bullets.txt out.yaml --side red --profiles profiles.json")
    hosts = ["town-bows", "town-bows-2", "town-bows-3", "town-bows-4"]
    assert said["characters"] == [{"name": "Marshal", "joins": host} for host in hosts]
    assert said["skipped"] == []


@pytest.mark.parametrize(
    "first",
    [
        "Marshal [110]: Warlord",
        "Marshal [110]",
        "* Marshal [110]:",
        "Warlord Marshal [110]:",
        "Marshal (Warlord) [110]",
    ],
)
def test_a_character_needs_no_mark(first):
    done = imported(f"{first}\n * Town Bows (3) [140]:")
    assert [(character.name.en, host) for character, host in done.characters] == [("Marshal", "town-bows")]
    assert api.ruling_data(api.wound(done.table.put(placed(done)), "x", 0))["not_applied"] == []


def placed(done):
    return replace(done.table.tray[0].regiment, id="x", at=(20, 20))


def test_two_lists_together_ask_which(capsys):
    Path("two.txt").write_text(LIST + LIST.replace("Patrol", "Raid").replace("(3)", "(5)"))
    command = ["import-army", "two.txt", "out.yaml", "--side", "red"]
    assert main(command) == 2 and "1. Patrol and 2. Raid" in capsys.readouterr().err
    assert not Path("out.yaml").exists() and main([*command, "--which", "3"]) == 2
    assert main([*command, "--which", "2"]) == 0
    assert [recruit.regiment.stands for recruit in api.load("out.yaml").tray] == [5]


@pytest.mark.parametrize(
    ("name", "faction"), [("Dweghom", "Dweghom"), ("The Nords", "The Nords"), ("Patrol", "")]
)
def test_a_list_that_is_named_after_its_faction_has_it(name, faction):
    done = imported(LIST.replace("Patrol", name).replace("The River League\n", ""))
    rules = done.table.tray[0].regiment.profile.special_rules
    assert (done.army.faction, api.SpecialRule("Never Shattered") in rules) == (faction, name == "Dweghom")


@pytest.mark.parametrize(
    ("line", "stands"),
    [
        *(
            (form, [3, 3])
            for form in ("2×3 Town Pikes", "2x3 Town Pikes", "- ２ｘ３ Town Pikes", "2 x Town Pikes (3)")
        ),
        *((form, [3, 3]) for form in ("Town Pikes 2x3", "2 x 3 Town Pikes: Leader")),
        *(
            (form, [5])
            for form in ("5 Town Pikes", "Town Pikes x5", "Town Pikes (5)", "Town Pikes, 5 stands")
        ),
    ],
)
def test_a_list_typed_by_hand_is_read_for_the_user_to_confirm(run, line, stands):
    Path("typed.txt").write_text(f"My army\n{line}\n2x Town Bows\n2 x Hounds", "utf-8")
    said = run("import-army typed.txt out.yaml --side red")
    assert [(one["name"], one["stands"]) for one in said["regiments"]] == [("Town Pikes", n) for n in stands]
    assert said["to_confirm"] and [one["text"] for one in said["skipped"]] == [
        "My army",
        "2x Town Bows",
        "2 x Hounds",
    ]


@pytest.mark.parametrize("own", [[], [{"name": "Wagons (Bolt//Flame)", "type": "chariot"}]])
@pytest.mark.parametrize(("options", "count"), [("Bolt, Flame", 1), ("Bolt (2)", 0)])
def test_chariots_of_different_kinds_are_reported(own, options, count):
    Path("more.json").write_text(json.dumps([*own, {"name": "Bolt", "type": "chariot"}]))
    done = imported(f"* Wagons (Bolt//Flame) (2) [270]: {options}", "more.json")
    assert sum("Bolt and Flame" in api.say(problem, "en") for problem in done.problems) == count


def test_a_march_says_nothing_of_spells():
    done = imported(LIST.replace("[110]:", "[110]: School of Fire"))
    assert api.move(done.table.put(placed(done)), "x", ["forward:2"]).not_applied == ()


def test_a_rule_that_is_taught_on_the_table_reaches_the_next_army():
    army = api.loads_army("* Town Pikes (5) [220]:")
    knows = Answers().with_values("Town Pikes", special_rules=(api.SpecialRule("Grim Past"),))
    taught = replace(
        knows, rules={spelling_key("Grim Past"): own_rule("Grim Past", Clause(Effect.ATTACKS, 1))}
    )
    table = api.import_army(api.Battlefield(), army, api.Side.RED, answers=taught).table
    red, blue = api.import_army(table, army, api.Side.BLUE, answers=knows).table.tray
    assert blue.regiment.profile.special_rules == red.regiment.profile.special_rules
    assert blue.regiment.profile.special_rules[0].own
