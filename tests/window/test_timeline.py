import time

import pytest
from pypdf import PdfReader

from conquest import api, files
from conquest.game.turns import orders
from conquest.model import Message
from conquest.model.game import Game
from tests.attacks import facing_off
from tests.tables import regiment, table

PAIR = table(regiment("pikes", (20, 10)), regiment("orcs", (20, 30), 180, "blue"))


@pytest.fixture
def game(drive):
    window = drive(PAIR)
    window.choose("start_record")
    window.drag((20, 9), (20, 12), (20, 14))
    window.click("status.next_round")
    window.drag((20, 31), (22, 29), (26, 26))
    return window


def save_to(window, path):
    window.fill("chooser.name", str(path))
    window.settle()


def test_a_game_is_played_saved_reopened_and_branched(game, drive, tmp_path):
    game.use("sight")
    game.click((20, 14))
    game.click("status.pin_ruling")
    verdict, end = game.app.shown_report().verdict, game.table
    game.choose("save")
    save_to(game, tmp_path / "game.yaml")

    window = drive(files.load(tmp_path / "game.yaml"))
    window.click("status.timeline")
    assert window.shows("Step 3 of 3") and window.shows(verdict)
    window.click("timeline.step.1")
    assert window.table.regiment("orcs").at == (20, 30) and not window.app.home.open_table.unsaved
    assert any(getattr(item, "arrow", False) for item in window.app.tool.picture())
    window.fill("timeline.note", "Too far?")
    window.click("timeline.resume")
    assert window.app.at_home and window.table.round == 1
    window.drag((20, 31), (16, 31), (10, 31))
    window.click("status.timeline")
    assert window.shows("Line 2, from step 1")
    window.click("timeline.line.0")
    window.click("timeline.last")
    assert window.table.position == end.position
    assert window.app.home.table.record.steps[1].note.en == "Too far?"

    window.click("timeline.line.1")
    window.click("timeline.drop_line")
    window.click("timeline.drop")
    assert len(window.app.home.table.record.lines) == 1 and window.shows("Step 1 of 3")


def test_looking_back_changes_nothing(game):
    before = game.table
    game.key("h")
    game.key("home")
    game.drag((20, 9), (30, 12), (40, 14))
    game.use("sight")
    game.drag((20, 9), (30, 12), (40, 14))
    game.key("delete")
    assert game.table.regiments == PAIR.regiments
    game.click("timeline.round.plus")
    assert game.shows("Step 2 of 3") and game.has("timeline.note")
    game.key("escape")
    assert game.table is before


def test_a_ruling_on_a_past_step_is_pinned_to_that_step(game):
    game.key("h")
    game.click("timeline.step.1")
    game.use("sight")
    game.click("status.pin_ruling")
    game.click("status.timeline")
    assert [len(step.rulings) for step in game.app.home.table.record.steps] == [0, 1, 0, 0]
    game.click("timeline.unpin")
    assert not game.app.home.table.record.steps[1].rulings


def test_playing_goes_from_the_start_to_the_end_and_stops(game, monkeypatch):
    game.key("h")
    game.click("timeline.play")
    seen, now = [], time.monotonic()
    for seconds in range(0, 10, 2):
        monkeypatch.setattr(time, "monotonic", lambda seconds=seconds: now + seconds)
        game.step()
        seen.append(game.app.workspace.number)
    assert seen == [0, 1, 2, 3, 3] and game.has("timeline.play")


def test_a_step_and_the_report_are_saved_but_never_over_the_game(game, tmp_path):
    game.app.open_table.save(tmp_path / "game.yaml")
    game.key("h")
    game.click("timeline.first")
    for button, name in (("timeline.as_table", "t.yaml"), ("timeline.as_lesson", "l.yaml")):
        game.click(button)
        save_to(game, tmp_path / name)
    game.click("action.battle_report")
    save_to(game, tmp_path / "r.pdf")
    assert files.load(tmp_path / "t.yaml") == api.load_lesson(tmp_path / "l.yaml").start.table == PAIR
    assert "pikes moved" in PdfReader(tmp_path / "r.pdf").pages[0].extract_text()
    game.click("timeline.as_table")
    save_to(game, tmp_path / "game.yaml")
    game.click("chooser.replace")
    assert game.shows("Choose another name") and files.load(tmp_path / "game.yaml").record


def test_discarding_the_record_keeps_the_table_and_can_be_undone(game):
    before = game.table
    game.choose("discard_record")
    game.click("record.discard")
    assert game.table == before and not game.has("status.timeline")
    game.choose("undo")
    assert game.table.record == before.record


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_step_of_the_annotated_game_shows(drive, language):
    window = drive(language=language)
    window.choose("example_game")
    for line in (0, 1):
        window.click(f"timeline.line.{line}")
        window.key("home")
        for number in range(13):
            assert window.shows(Message("timeline.place", number=number, last=12))
            window.key("right")


def test_looking_back_offers_no_dice(drive):
    window = drive(facing_off())
    window.choose("start_record")
    offered = []
    for _ in range(2):
        window.app.use("fight", "ours", "foe")
        window.step()
        window.settle()
        offered.append(window.has("dice.enter"))
        window.app.run("timeline")
    assert offered == [True, False]


def test_only_a_game_changes_its_round(drive):
    window = drive(PAIR)
    window.app.edit(orders.start(PAIR, Game()))
    assert not window.app.runner("next_round")
