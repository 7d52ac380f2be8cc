"""The first screen, the modes and a regiment's card, by mouse."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from conquest import api
from conquest.model import Message, edits
from conquest.rendering.reserves import reserves
from conquest.rulings.clash.question import Clash
from conquest.rulings.sight.question import Sight
from tests.tables import regiment, skirmish, table


class Player:
    """Clicks a regiment by its id, and counts the clicks."""

    def __init__(self, window):
        self.window, self.clicks = window, 0

    def spot(self, place):
        now = self.window.table
        if place in now.waiting:
            return reserves(now)[place].centre
        return now.outline(now.thing(place)).centroid.coords[0] if place in now.things else place

    def click(self, *places):
        for place in places:
            self.window.click(self.spot(place))
            self.clicks += 1

    def drag(self, start, end):
        self.window.drag(self.spot(start), self.spot(end))
        self.clicks += 1

    def shoot(self, stage):
        if folder := os.environ.get("CONQUEST_SCREENSHOTS"):
            self.window.screenshot(Path(folder) / f"window-{stage}-{self.window.app.language}.png")


def test_the_first_screen_offers_the_jobs_with_sight_two_clicks_away_and_a_march_out_one(drive):
    player = Player(window := drive(as_opened=True))
    assert window.shows(Message("welcome.learn")) and window.app.tool.picture()
    assert all(window.has(f"welcome.{job}") for job in ("setup", "settle", "learn"))
    player.click("knights", "giant")
    assert window.app.tool.answer().question.regiments == ("knights", "giant")
    assert window.app.workspace.tool == "sight"

    Player(window := drive(as_opened=True)).click("tower")
    assert window.app.workspace.tool == "march_out" and window.app.shown_report().reasons


def test_agreeing_from_the_first_screen_starts_with_the_scenario_on_an_empty_table(drive):
    Player(window := drive(as_opened=True)).click("welcome.setup")
    assert not window.table.things and window.app.workspace.tool == "scenario"


def test_in_settle_an_occupier_looks_in_two_clicks_too(drive):
    Player(window := drive(as_opened=True)).click("welcome.settle", "tower", "knights")
    assert window.app.tool.question() == Sight("guard", "knights")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_game_by_mouse(drive, language):
    player = Player(window := drive(skirmish(), language, (1366, 768), as_opened=True))

    def now(id_):
        return window.table.regiment(id_)

    player.click("mode.play")
    for id_, spot in ("bows", (30, 4)), ("guard", (10, 4)), ("pikes", (30, 20)):
        player.click(id_, spot)
        player.shoot("coming-on")
        player.click("move.confirm")
        assert now(id_).arrived_round == 1
    player.click("status.next_round")
    before = now("pikes").at
    player.drag("pikes", (30, 2))
    player.shoot("march")
    player.click("move.confirm")
    assert now("pikes").at == pytest.approx((30, before[1] - 6), abs=0.11)

    player.click("bows", "tool.volley", "pikes", "volley.aim")
    assert window.app.tool.answer().question.aim
    player.shoot("shots")
    player.click("wound.stand", "wound.one")
    assert (now("pikes").stands, now("pikes").wounded) == (3, 1)

    player.click("pikes", "tool.charge")
    player.shoot("charging")
    player.click("charge.apply", "charge.fight")
    assert window.app.tool.question() == Clash("pikes", "bows", inspired=True, charged=True)
    player.shoot("clash")
    player.click("wound.stand")
    assert now("bows").stands == 2

    player.click("guard", "tool.move")
    player.drag("guard", "tower")
    player.shoot("occupying")
    player.click("move.confirm", "tool.march_out", "march_out.next_round")
    player.shoot("marching-out")
    assert now("guard").garrison == "tower"
    player.click("march_out.confirm")
    assert now("guard").garrison is None and player.clicks <= 31


def test_a_gain_is_one_regiments_is_saved_and_ends_with_the_round(drive):
    shooters = (regiment(id_, (x, 10), barrage=3, range=24) for id_, x in (("a", 20), ("b", 40)))
    player = Player(window := drive(table(*shooters, regiment("foe", (30, 25), 180, "blue")), as_opened=True))
    player.click("a", "volley.aim", "b", "tool.volley", "foe")
    assert not window.app.tool.question().aim
    player.click("a", "foe")
    assert window.app.tool.question().aim and api.loads(api.dumps(window.table)).gains_of("a") == ("aim",)
    assert not api.apply(window.table, edits.SetRound(2)).gains_of("a")


def test_pointing_at_an_enemy_shows_what_each_attack_would_do(drive):
    bows, _, pikes = (recruit.regiment for recruit in skirmish().tray)
    field = table(replace(bows, at=(20, 10)), replace(pikes, at=(20, 18), facing=180))
    player = Player(window := drive(field, as_opened=True))
    player.click("bows")
    window.move(player.spot("pikes"))
    lines = window.app.tool.glances()
    assert [line.offer.name for line in lines] == ["sight", "volley", "charge"] and lines[1].odds
    assert all(window.shows(line.row.value) for line in lines)


def test_a_drag_stops_at_the_march_unless_alt_is_held(drive):
    player = Player(window := drive(table(regiment("a", (20, 10), march=5)), as_opened=True))
    player.click("a", "tool.move")
    player.drag("a", (20, 30))
    assert window.app.tool.ruling().cost == pytest.approx(5)
    window.key("escape")
    with window.holding("alt"):
        player.drag("a", (20, 30))
    assert window.app.tool.ruling().too_far
