import random
import shutil
import time
from pathlib import Path

import pygame
import pytest

from conquest.model import Message
from conquest.widgets.loop import worth_handling
from conquest.widgets.sdl import waiting_events
from korsar import Options, Verb
from korsar.game import shuffled
from korsar.match import Match, resume, store
from korsar.table import play
from korsar.table.hand import card_id
from korsar.table.window import Window
from tests.driver import Driver


class Table(Driver):
    def __init__(self, language="en"):
        self.window = self.app = Window(language)
        self.window.display.window.size = (1280, 720)
        pygame.event.clear()
        self.window.step([])

    def step(self):
        self.window.step(worth_handling(waiting_events()))

    def take_turn(self, action):
        if action.card:
            self.click(f"hand.{card_id(action.card)}")
        self.click(f"battle.{action.battle}" if action.verb is Verb.PLAY else f"korsar.do.{action.verb}")


@pytest.fixture
def sit(monkeypatch):
    monkeypatch.setattr(play, "PAUSE", 0)
    monkeypatch.setattr(play, "CAPTURE_PAUSE", 0)
    tables = []

    def start(seats=None, teams=False, language="en", **options):
        if seats:
            store(Match(seats, teams, Options(**options), shuffled(4)))
        tables.append(Table(language))
        return tables[-1]

    yield start
    for table in tables:
        table.window.display.close()


@pytest.mark.parametrize(("others", "teams", "language"), [(2, False, "en"), (7, True, "ja")])
def test_a_game_is_played_to_the_end_by_mouse(sit, others, teams, language):
    table, dice = sit(["person"] + ["thumb"] * others, teams, language), random.Random(0)
    state = table.window.play.state
    while not state.is_terminal():
        if legal := table.window.play.legal:
            turns, action = len(state.log), dice.choice(legal)
            table.take_turn(action)
            assert state.log[turns].action == action
        else:
            time.sleep(0.001)
            table.window.step([])
    assert table.shows(
        Message("korsar.total", gold=state.gold(0), held=state.gold_in_hand(0), score=state.returns()[0])
    )


def test_setting_up_a_team_game(sit):
    table = sit()
    for widget in (
        "setup.teams.True",
        "setup.players.6",
        "setup.seat.5.search",
        "korsar.option.face_down",
        "korsar.start",
    ):
        table.click(widget)
    match = table.window.play.match
    assert (len(match.seats), match.seats[5], match.teams, match.options.face_down) == (
        6,
        "search",
        True,
        True,
    )


def test_hands_are_hidden_between_people_and_the_game_resumes(sit):
    def hand_is_up():
        return any(region.id.startswith("hand.") for region in table.window.ui.regions)

    table = sit(["person", "person"])
    assert not hand_is_up()
    table.click("korsar.reveal")
    assert hand_is_up()
    table.click("deck")
    assert not hand_is_up()
    assert vars(sit().window.play.state) == vars(table.window.play.state)


def test_face_down_captures_hide_an_opponents_gold(sit):
    table = sit(["person", "person"], face_down=True)
    for verb in (Verb.PUT_OUT, Verb.DRAW, Verb.DRAW):
        table.click("korsar.reveal")
        table.take_turn(next(action for action in table.window.play.legal if action.verb is verb))
    table.click("korsar.reveal")
    assert table.shows("1 ship")
    assert not table.shows(f"{table.window.play.state.gold(0)} gold")


def test_a_damaged_save_is_kept_and_reported(sit, home):
    (home / "korsar.json").write_text('{"format": 1')
    assert sit().shows("korsar.unreadable.json")
    assert (home / "korsar.unreadable.json").read_text() == '{"format": 1'


def test_a_format_1_game_resumes(home):
    shutil.copy(Path(__file__).with_name("format-1.json"), home / "korsar.json")
    state = resume().state
    assert (state.current_player(), len(state.deck), state.teams) == (2, 50, True)
