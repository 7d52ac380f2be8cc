import json
from dataclasses import replace

import pytest

from conquest import api
from conquest.cli import main
from conquest.game.computer.players import advice_for
from conquest.game.turns import orders
from conquest.model import Side, Zone
from conquest.paths import ASSETS
from conquest.teaching.handout import save_handout
from tests import games
from tests.attacks import troops
from tests.game.test_turns import Play
from tests.tables import piece, table, tower

FIRST_GAME = ASSETS / "examples" / "first-game.yaml"


@pytest.mark.parametrize("seed", [1, 2, 33])
def test_it_beats_random_play_by_legal_actions(seed):
    side = list(Side)[seed % 2]
    end = api.played(games.battle(seed), {side: api.computer, side.enemy: api.at_random(seed)}, seed).table
    assert (end.game.leader, end.round, games.faults(end)) == (side, 10, [])


def test_the_umpire_notices_an_illegal_position():
    play = Play(table(troops("ours", (36, 20)), troops("foe", (36, 20.5), 180, side="blue")))
    assert "0.5″ from" in games.faults(play.table)[0]


def test_it_is_not_shown_the_dice_or_the_other_stack():
    foes = (troops(id_, (x, 40), 180, side="blue") for id_, x in (("z", 10), ("y", 30), ("x", 50)))
    play, seen = Play(table(troops("ours", (36, 10)), *foes), seed=99), []
    advice_for(play.table, lambda known, _: seen.append(known), Side.RED)
    assert play.game.blue_stack == ("z", "y", "x")
    assert (seen[0].game.blue_stack, seen[0].game.seed, seen[0].record) == (("x", "y", "z"), 0, None)


def activated(*things):
    """Where the computer leaves "ours"."""
    play = Play(replace(table(*things), round=2))
    play.do(orders.use_real_dice, False)
    while play.active == "ours":
        play.work.do(advice_for(play.table, api.computer, Side.RED).order(play.table))
    return play.table


BOWS = {"barrage": 4, "range": 30}
FOE = troops("foe", (36, 36), 180, side="blue", **BOWS)


def test_it_goes_for_a_zone():
    end = activated(Zone("zone", (30, 20), 6), troops("ours", (36, 10), stands=2), FOE)
    assert api.seize(end)[0].holder == "red"


def test_it_climbs_a_hill_to_get_a_shot():
    hill = piece("hill", (36, 17), (20, 6), 2, "elevated obstructing")
    end = activated(hill, troops("ours", (36, 10), **BOWS), troops("foe", (36, 36), 180, side="blue"))
    assert end.regiment("ours").at[1] > 14 and any(event.by == "volley" for event in end.game.news)


def test_it_shoots_from_cover_rather_than_from_the_open():
    wood = piece("wood", (36, 13), (16, 6), 4, "cover traversable")
    end = activated(wood, troops("ours", (36, 8), **BOWS), FOE)
    assert not any(stand.cover for stand in api.volley(end, "ours", "foe").stands)
    assert all(stand.cover for stand in api.volley(end, "foe", "ours").stands)


def test_it_takes_a_garrison_in_a_zone():
    end = activated(Zone("zone", (36, 20), 5), tower(at=(36, 20)), troops("ours", (36, 10), files=2), FOE)
    assert end.regiment("ours").garrison == "tower"


def run(capsys, *words):
    status, (out, errors) = main([*map(str, words), "--json"]), capsys.readouterr()
    return json.loads(out) if status == 0 else errors


def test_play_gives_the_same_game_for_the_same_seed(capsys, tmp_path):
    first, again, other = (
        run(
            capsys,
            "play",
            FIRST_GAME,
            tmp_path / f"{n}.yaml",
            "--seed",
            seed,
            "--blue",
            "random",
            "--rounds",
            2,
        )
        for n, seed in enumerate((3, 3, 4))
    )
    assert (tmp_path / "0.yaml").read_text() == (tmp_path / "1.yaml").read_text()
    assert first["activations"] == again["activations"] != other["activations"]
    assert {one["round"] for one in first["activations"]} == {1, 2}
    holders = [zone["holder"] for zone in run(capsys, "seize", tmp_path / "0.yaml")["zones"]]
    assert first["score"] == {side: 2 * holders.count(side) for side in ("red", "blue")}
    steps = [
        step
        for one in run(capsys, "replay", tmp_path / "0.yaml", tmp_path / "r.pdf")["rounds"]
        for step in one["steps"]
    ]
    assert any("shot at" in line for step in steps for line in step["text"])


def test_play_names_the_values_that_it_lacks(capsys, tmp_path):
    errors = run(capsys, "play", ASSETS / "examples" / "hard-march-out.yaml", tmp_path / "out.yaml")
    assert "Attacks" in errors and not (tmp_path / "out.yaml").exists()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_handout_is_one_page(tmp_path, language, paper):
    assert save_handout(tmp_path / "handout.pdf", language, paper) == 1
