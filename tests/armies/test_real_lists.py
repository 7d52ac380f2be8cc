"""Lists as they arrive through chat or a blog, and profile files as players keep them."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from conquest import api
from conquest.armies.importing import import_army
from conquest.armies.lists import load_army, loads_army
from conquest.armies.profiles import load_profiles
from conquest.cli import main
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Battlefield, Side

HERE = Path(__file__).parent
LEVY, PROFILES = HERE / "levy.txt", HERE / "levy.json"
CLEAN = (HERE / "patrol.txt").read_text("utf-8")


def read(army):
    return army.name, army.faction, army.entries


def each_line(change):
    return "\n".join(change(n, line) if line else line for n, line in enumerate(CLEAN.splitlines(), 1))


VARIANTS = {
    **{f"bullet {mark}": CLEAN.replace(" * ", f"{mark} ") for mark in ("–", "◦", "-", "•", "・", "\\*")},
    **{f"all after {mark}": each_line(lambda _, line, mark=mark: f"{mark} {line}") for mark in "–◦>"},
    "numbered": each_line(lambda n, line: f"{n}. {line}"),
    "bold": CLEAN.replace("Town Pikes", "**Town Pikes**"),
    "no bullets": CLEAN.replace(" * ", ""),
    "fenced": f"```\n{CLEAN}\n```",
    "talk with a count": f"Club night (2) [2000]\n{CLEAN}",
    "talk with a total": f"Round [1/3]\n{CLEAN}",
    "line separators": CLEAN.replace("\n", "\u2028"),
    "vertical tabs": CLEAN.replace("\n", "\v"),
    "no-break spaces": CLEAN.replace("] ", "]\xa0").replace(" * ", "\xa0*\xa0"),
    "one line": (HERE / "one-line.txt").read_text("utf-8"),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_list_reads_as_the_clean_one(name):
    assert read(loads_army(VARIANTS[name])) == read(loads_army(CLEAN))


def test_talk_round_a_list_is_reported():
    army = loads_army(f"Club night (2) [2000]\n{CLEAN}\nSee you there")
    assert [each.text for each in army.skipped] == [
        "Club night (2) [2000]",
        "Doctrine: Steady",
        "See you there",
    ]


def test_a_list_and_its_profiles_give_the_whole_army(tmp_path, capsys):
    out = tmp_path / "out.yaml"
    assert (
        main(["import-army", str(LEVY), str(out), "--side", "red", "--profiles", str(PROFILES), "--json"])
        == 0
    )
    answer = json.loads(capsys.readouterr().out)
    assert [each["size"] for each in answer["regiments"]] == [3, None, 4, 1, 2, 2, 2]
    assert answer["characters"] == [{"name": "Reeve", "joins": "town-bows"}]
    assert not answer["skipped"] and len(answer["problems"]) == 1 and "Hounds" in answer["problems"][0]
    army = {id_: each.regiment for id_, each in api.load(out).waiting.items()}
    assert [each.profile.march for each in army.values()] == [9, 7, 6, 6, 7, 7, 8]
    assert [each.stands for each in army.values()] == [1, 3, 1, 3, 2, 2, 3]
    assert {id_: each.profile.guessed for id_, each in army.items() if each.profile.guessed} == {
        "hounds": {"size"}
    }
    bows = army["town-bows"]
    applied = {str(rule): rule.is_applied for rule in bows.profile.special_rules}
    assert applied["Leader"] and applied["Arcing Fire"] and applied["Standard Bearer"]
    assert not applied["Harvest Song"]
    assert (bows.profile.barrage, bows.profile.range, bows.all_stands, bows.characters[0].profile.clash) == (
        3,
        22,
        4,
        3,
    )


def test_a_character_of_unknown_type_waits_for_the_user():
    done = import_army(Battlefield(), loads_army(CLEAN), Side.RED)
    assert [host for _, host in done.characters] == [None, None]
    assert api.loads(api.dumps(done.table)).unjoined == done.table.unjoined


def test_two_units_of_one_name_are_numbered_and_replace_does_not_double_them(tmp_path):
    out = str(tmp_path / "out.yaml")
    command = ["import-army", str(HERE / "patrol.txt"), out, "--side", "red"]
    assert main(command) == main([*command, "--into", out, "--replace"]) == 0
    table = api.load(out)
    names = [each.regiment.label.en for each in table.tray]
    assert names == ["Town Pikes", "Fen Archers", "Wagons (Bolt//Flame)", "Town Pikes 2"]
    assert len(table.unjoined) == 2


@pytest.mark.parametrize(
    "shaped", [lambda units: {"name": "Levy", "regiments": units}, lambda units: {"Levy": {"units": units}}]
)
def test_profiles_may_be_grouped(tmp_path, shaped):
    path = tmp_path / "grouped.json"
    path.write_text(json.dumps(shaped(json.loads(PROFILES.read_text("utf-8")))))
    assert load_profiles(path).count == 8


def test_a_folder_gives_every_factions_profiles(tmp_path):
    files = [shutil.copy(each, tmp_path) for each in (PROFILES, HERE / "hundred-kingdoms.json")]
    rules = tmp_path / "special_rules.json"
    rules.write_text('[{"name": "Leader", "description": "One more attack."}]')
    for profiles in load_profiles(tmp_path), load_profiles(*files):
        assert profiles.find("Hounds") and profiles.find("Town Pikes") and not profiles.problems
    with pytest.raises(BadInput):
        load_profiles(rules)


def test_every_ruling_on_a_guessed_march_says_so():
    typed = api.Answers().with_type("Town Bows", api.RegimentType.INFANTRY)
    bows = (
        import_army(Battlefield(), load_army(LEVY), Side.RED, None, typed).table.waiting["town-bows"].regiment
    )
    field = api.loads(
        "round: 2\nterrain: [{id: tower, preset: tower, at: [9, 9]}]\n"
        "regiments: [{id: foe, side: blue, type: infantry, stands: 3, at: [36, 20], facing: 180}]"
    )
    standing = field.put(bows.placed(api.Pose((36, 10), 0, 3)))
    for ruling in (
        api.move(standing, bows.id, ["forward:2"]),
        api.charge(standing, bows.id, "foe"),
        api.march_out(field.put(replace(bows, garrison="tower")), bows.id),
    ):
        assert any("is a guess" in say(each.message, "en") for each in ruling.reasons)
