"""The guided game by mouse: following the coach, and ignoring it."""

from dataclasses import replace

import pytest
from pypdf import PdfReader

from conquest import api
from conquest.game.turns import orders
from conquest.game.turns.allowed import refusal
from conquest.game.turns.playing import active_regiment
from conquest.game.turns.rounds import deciding
from conquest.model import Message, Side
from conquest.model.game import ActionKind
from conquest.window.actions.game import FIRST_GAME
from conquest.window.playing import panel
from tests import games


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(panel, "PAUSE", 0)


def begin(drive, language):
    window = drive(language=language, size=(1366, 768), as_opened=True)
    window.click("mode.learn")
    window.click("action.first_game")
    return window


def play(window, decide, reads_notes=True):
    """Returns the coach's notes that were read."""
    notes = 0
    for _ in range(400):
        window.settle()
        if not window.table.is_playing:
            return notes
        is_ours = Side.RED in deciding(window.table)
        if window.has("coach.got_it") and (reads_notes or not is_ours):
            notes += 1
            window.click("coach.got_it")
        elif window.has("game.next_round"):
            window.click("game.next_round")
        elif is_ours:
            decide(window)
        else:
            window.step()
    raise AssertionError("The game stalled")


def as_advised(window):
    window.click("coach.suggest")
    window.settle()
    window.click("coach.follow")


def wilfully(window):
    """It lets reserves wait, goes second, and otherwise only drags each regiment a little forward."""
    for button in ("game.waits.knights", "game.as_listed", "game.first.blue"):
        if window.has(button):
            window.click(button)
            return
    regiment, steps = active_regiment(window.table), window.table.game.steps
    if regiment.id in window.table.waiting:
        window.click((6, 6))
    elif regiment.at and not window.table.game.activation.actions:
        formation = window.table.formation(regiment)
        window.drag(formation.centre, formation.point(0, 1))
    window.settle()
    if window.has("act"):
        window.click("act")
    if window.table.game.steps == steps:
        window.click("game.end_activation")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_following_the_coach(drive, language):
    window = begin(drive, language)
    assert window.shows(Message("coach.goal.text"))
    notes = play(window, as_advised)
    game = window.table.game
    assert (game.leader, window.table.round, games.faults(window.table)) == (Side.RED, 4, [])
    assert notes >= 18
    window.settle()
    assert window.has("turning.0") and window.has("turning.1")
    window.click("turning.0")
    assert window.table.is_playing and active_regiment(window.table).side is Side.RED
    window.click("game.end_activation")
    assert len(window.table.record.lines) == 2


@pytest.mark.parametrize("language", ["en", "ja"])
def test_ignoring_the_coach(drive, language, tmp_path):
    window = begin(drive, language)
    play(window, wilfully, reads_notes=False)
    assert (window.table.game.leader, games.faults(window.table)) == (Side.BLUE, [])
    api.save(window.table, tmp_path / "game.yaml")
    again = api.load(tmp_path / "game.yaml")
    assert (again, again.record) == (window.table, window.table.record)


def until_our_activation(window):
    while not ((regiment := active_regiment(window.table)) and regiment.side is Side.RED):
        window.settle()
        buttons = ("coach.got_it", "game.as_listed", "game.first.red")
        window.click(button) if (button := next(filter(window.has, buttons), None)) else window.step()
    window.settle()
    return regiment


def test_a_refused_action_says_why_and_can_be_overruled(drive):
    window = begin(drive, "en")
    assert until_our_activation(window).id == "archers"
    window.click("act.rally")
    assert window.shows("is not Broken")
    window.click((35, 4))
    window.click("tool.move")
    window.drag((35, 4), (35, 8))
    window.settle()
    assert window.shows("must wait for its card") and not window.has("act")
    window.key("return")
    assert window.table.regiment("spearmen").at == (35, 5.5)
    window.click("act.anyway")
    assert window.table.regiment("spearmen").at[1] > 6 and window.shows("the players overruled §N3")
    assert window.table.game.activation.places_left == 2


def test_no_drag_in_play_moves_a_thing_by_hand(drive):
    window = begin(drive, "en")
    until_our_activation(window)
    before = window.table
    window.drag((35, 4), (30, 9))
    window.drag((24, 16), (24, 10))
    assert window.table == before


def test_the_computer_waits_after_an_undo(drive):
    window = begin(drive, "en")
    until_our_activation(window)
    window.click("game.end_activation")
    until_our_activation(window)
    window.click("bar.undo")
    window.settle()
    undone = window.table
    assert deciding(undone) == (Side.BLUE,) and window.has("game.computer.go_on")
    window.step()
    assert window.table is undone


def test_going_back_to_the_start_is_the_same_game_again(drive):
    window = begin(drive, "en")
    window.click("coach.got_it")
    as_advised(window)
    window.app.run("timeline")
    window.key("home")
    window.click("timeline.resume")
    assert window.table.is_playing and window.table.game.coached


def test_a_game_that_is_taken_up_again_can_be_lengthened_and_is_not_taught_afresh(drive):
    players = dict.fromkeys(Side, api.at_random(1))
    over = api.played(api.load(FIRST_GAME), players, seed=1, rounds=2).table
    second = next(n for n, step in enumerate(over.record.steps) if step.round == 2)
    table = api.apply(over, api.resuming(over, second))
    window = drive(replace(table, game=replace(table.game, coached=True)), as_opened=True)
    window.click("mode.play")
    window.settle()
    assert window.has("coach.suggest") and not window.shows(Message("coach.goal.text"))
    window.app.use("scenario")
    window.step()
    window.click("scoring.change")
    window.click("scoring.rounds.plus")
    assert window.table.game.rounds == 3


def test_the_report_of_another_try_has_that_try_s_result(drive, tmp_path):
    players = dict.fromkeys(Side, api.at_random(1))
    over = api.played(api.load(FIRST_GAME), players, seed=1, rounds=1).table
    again = api.apply(over, api.resuming(over, 2))
    work = api.OpenTable(again)
    work.do(orders.correct_score(again, Side.BLUE, 7))
    window = drive(api.played(work.table, players, seed=2).table)
    window.app.run("battle_report")
    window.step()
    window.fill("chooser.name", str(tmp_path / "report.pdf"))
    window.settle()
    assert "Blue wins" in PdfReader(tmp_path / "report.pdf").pages[0].extract_text()


def test_dragging_a_regiment_out_of_turn_says_why_it_stays(drive):
    window = begin(drive, "en")
    start = window.table.regiment("spearmen")
    window.drag(window.table.middle(start), (36, 6), (36, 8))
    assert window.table.regiment("spearmen") == start
    assert window.app.toast.text == refusal(window.table, start, ActionKind.MARCH).message
