import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conquest.armies.answers import Answers
from conquest.armies.importing import import_army
from conquest.armies.lists import load_army, loads_army
from conquest.armies.profiles import load_profiles
from conquest.cli import main
from conquest.files import dumps, load, loads
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Battlefield, Name, RegimentClass, RegimentType, Side
from tests.files.refusals import told

PATROL = Path(__file__).with_name("patrol.txt")
PROFILES = Path(__file__).with_name("hundred-kingdoms.json")


def test_the_export_gives_regiments_and_accounts_for_every_other_line():
    army = load_army(PATROL)
    assert (army.name, army.faction) == ("River patrol", "The Hundred Kingdoms")
    assert [(each.name, each.stands) for each in army.regiments] == [
        ("Town Pikes", 5),
        ("Fen Archers", 3),
        ("Wagons (Bolt//Flame)", 2),
        ("Town Pikes", 3),
    ]
    assert [(each.name, each.warband) for each in army.entries if not each.stands] == [
        ("Marshal", 1),
        ("Reeve", 2),
    ]
    assert [(each.line, each.cause) for each in army.skipped] == [(5, "other")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_list_saved_on_windows(tmp_path, encoding):
    text = PATROL.read_text().replace("River patrol", "川の巡回")
    (tmp_path / "l.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load_army(tmp_path / "l.txt") == replace(load_army(PATROL), name="川の巡回")


@pytest.mark.parametrize(
    ("line", "name", "stands"),
    [
        ("* Guard (2) (4) [90]: Spears (1) [10], Flag (3)", "Guard (2)", 4),
        ("* Guard [Old]: First (4) [1,090]:", "Guard [Old]: First", 4),
        ("* {name} <b> (60) [90]", "{name} <b>", 60),
        ("\t•\xa0Guard\u200b (1) [90 pts]: ", "Guard", 1),
        ("Guard (3) [90]:", "Guard", 3),
        ("- Guard (3): Bolt (2)", "Guard", 3),
        ("＊　近衛兵（１２）［９０］：旗手", "近衛兵", 12),
    ],
)
def test_a_regiments_line(line, name, stands):
    assert [(each.name, each.stands) for each in loads_army(line).regiments] == [(name, stands)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("* Horde (61) [900]:", "stands"),
        ("* Nobody (0) [0]:", "stands"),
        ("* Wagons (Bolt) [270]: Bolt (2)", "unreadable"),
        ("* (3) [90]:", "unreadable"),
        ("Second list [5/1000]", "other"),
    ],
)
def test_a_line_that_is_no_regiment_is_reported(line, cause):
    army = loads_army(f"Patrol (2) [90/1000]\n\n* Guard (3) [90]:\n{line}")
    assert (army.name, army.faction, len(army.regiments)) == ("Patrol (2)", "", 1)
    assert [(each.line, each.text, each.cause) for each in army.skipped] == [(4, line, cause)]


def test_lists_that_are_refused():
    assert "No regiment was found in l.txt" in told(loads_army, "== Marshal [110]:", "l.txt")[0]
    assert "1 to 60" in told(loads_army, "* Horde (61) [1]:")[1]
    assert "5,000" in told(loads_army, "x\n" * 5001)[0]
    assert "1,000" in told(import_army, Battlefield(), loads_army("* A (1) [1]\n" * 1001), Side.RED)[0]


@given(st.lists(st.sampled_from([*"*=()[]:/\n\n 13", "(3) [9]", "\0"]) | st.text(max_size=3)).map("".join))
def test_any_list_is_refused_or_makes_a_table_that_saves(text):
    try:
        table = import_army(Battlefield(), loads_army(text), Side.RED).table
    except BadInput as error:
        assert "No regiment" in say(error.messages[0], "en")
    else:
        assert loads(dumps(table)) == table


def test_profiles_fill_in_the_regiments_and_the_rest_are_left_unknown():
    done = import_army(Battlefield(), load_army(PATROL), Side.BLUE, load_profiles(PROFILES))
    archers = done.table.tray[1].regiment
    assert (archers.id, archers.side, archers.name) == ("fen-archers", "blue", Name.plain("Fen Archers"))
    assert (
        archers.profile.class_,
        archers.profile.march,
        archers.profile.clash,
        archers.profile.defense,
    ) == (RegimentClass.LIGHT, 5, 1, 1)
    assert (archers.profile.barrage, archers.profile.range) == (3, 16)
    assert [each.type_known for each in done.table.tray] == [True, True, False, True]
    assert not done.problems


def write(folder, name, *profiles):
    (folder / name).write_text(json.dumps([{"characteristics": {"march": 5}} | each for each in profiles]))


def imported(text, folder, answers=None):
    return import_army(Battlefield(), loads_army(text), Side.RED, load_profiles(folder), answers)


def test_names_match_across_case_and_punctuation_but_not_misspelling(tmp_path):
    write(tmp_path, "a.JSON", {"Name": "King's Men-at-Arms", "Type": "Cavalry"})
    same, misspelt = imported("* king’s men at arms (3) [1]\n* Kings Men-at-Arm (3) [1]", tmp_path).arrivals
    assert same.recruit.regiment.profile.type is RegimentType.CAVALRY
    assert (misspelt.profile, misspelt.recruit.type_known, misspelt.nearest) == (
        None,
        False,
        "King's Men-at-Arms",
    )


def test_the_lists_faction_settles_a_shared_name(tmp_path):
    write(tmp_path, "nords.json", {"name": "Guard", "type": "brute"})
    character = {"name": "Guard", "type": "infantry", "regimentClass": "character"}
    write(tmp_path, "the_spires.json", character, {"name": "Guard", "type": "monster"})
    done = imported("L [1/2]\nThe Spires\n* Guard (1) [1]", tmp_path)
    assert done.table.tray[0].regiment.profile.type is RegimentType.MONSTER and not done.problems
    assert "nords.json" in say(imported("* Guard (1) [1]", tmp_path).problems[0], "en")


def test_what_a_profile_lacks_is_said(tmp_path):
    (tmp_path / "broken.json").write_text('[\n{"name": "A",}]')
    odd = {"name": "Odd", "type": "swarm", "regimentClass": "character", "characteristics": {"march": None}}
    write(tmp_path, "a.json", odd | {"numericSpecialRules": {"barrage": 2}}, {"name": "Unused", "type": 7})
    done = imported("* Odd (1) [1]", tmp_path)
    assert done.arrivals[0].profile and not done.table.tray[0].type_known
    said = ("broken.json, line 2", '"swarm"', "no March", "no range")
    assert all(words in say(problem, "en") for words, problem in zip(said, done.problems, strict=True))
    assert all(say(problem, "ja") for problem in done.problems)


@pytest.mark.parametrize(
    ("text", "said"), [("[]", "no profiles"), ("7", "no profiles"), ("[" * 99_999, "20 levels")], ids=range(3)
)
def test_a_file_without_profiles_is_refused(tmp_path, text, said):
    (tmp_path / "p.json").write_text(text)
    assert said in told(load_profiles, tmp_path / "p.json")[0]


def test_a_profile_comes_before_an_answer():
    answers = Answers().with_type("town pikes", RegimentType.BRUTE)
    assert (
        imported("* Town Pikes (3) [1]", PROFILES, answers).table.tray[0].regiment.profile.type == "infantry"
    )


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"types": {"a": "swarm", "b": []}, "profiles": []}', '{"types": 1}']
)
def test_unreadable_answers_are_asked_again(home, text):
    (home / "armies.json").write_text(text)
    assert Answers.load() == Answers()


def run(*words):
    return main(["import-army", *map(str, words)])


def test_the_command_builds_both_trays_and_remembers_a_type(tmp_path, capsys):
    out = tmp_path / "game.yaml"
    (tmp_path / PROFILES.name).write_bytes(PROFILES.read_bytes())
    assert run(PATROL, "--side", "red", "--profiles", tmp_path, out, "--json") == 0
    data = json.loads(capsys.readouterr().out)
    assert [(each["stands"], each["profile_found"]) for each in data["regiments"]] == [
        (5, True),
        (3, True),
        (2, False),
        (3, True),
    ]
    assert [each["line"] for each in data["skipped"]] == [5]

    assert run(PATROL, "--side", "Blue", "--type", "wagons (bolt//flame)=Chariot", "--into", out, out) == 0
    said = capsys.readouterr().out
    assert "No profile found. Which type is it?" in said and "Marshal" in said
    tray = load(out).tray
    assert [each.regiment.side for each in tray] == ["red"] * 4 + ["blue"] * 4
    assert [each.type_known for each in tray[4:]] == [False, False, True, False]

    assert run(PATROL, "--side", "red", out, "--lang", "ja") == 0
    assert "チャリオット" in capsys.readouterr().out and load(out).tray[2].regiment.profile.type == "chariot"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--profiles", "nowhere.json"], "no such file"),
        (["--into", "nowhere.yaml"], "no such file"),
        (["--type", "Town Pikes=swarm"], "infantry, cavalry"),
        (["--type", "Town Pike=brute"], 'Did you mean "Town Pikes"?'),
    ],
)
def test_the_command_writes_nothing_on_bad_input(tmp_path, capsys, options, said):
    assert run(PATROL, "--side", "red", *options, tmp_path / "out.yaml") == 2
    assert said in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_the_command_does_not_overwrite_its_list(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("* Guard (3) [1]")
    assert run(path, "--side", "red", path) == 2 and path.read_text() == "* Guard (3) [1]"
