import threading
from dataclasses import replace

import pytest

from conquest.files import load
from conquest.model import Message
from conquest.rendering.label_boxes import pixel_boxes
from conquest.rendering.scene import scene
from conquest.rulings.march_out import question as way_out
from conquest.rulings.march_out.rules import march_out
from tests.garrisons import STAND, enemy, held
from tests.tables import CASES, regiment, table, tower


def opened(drive, battlefield, language="en"):
    window = drive(battlefield, language)
    window.use("march_out")
    window.settle()
    return window


def says(window, verdict):
    window.settle()
    return window.app.tool.report().verdict == Message(f"march_out.{verdict}") and window.shows(
        Message(f"march_out.{verdict}")
    )


def ghost(window):
    return window.app.tool.placement()


@pytest.mark.parametrize(
    ("case", "language", "outcome"),
    [
        ("alley-leaves-it-broken", "ja", "broken"),
        ("surrounded", "en", "trapped"),
        ("just-moved-in", "en", "not_allowed"),
    ],
)
def test_it_opens_on_the_answer_and_rules_on_a_ghost_too(drive, case, language, outcome):
    window = opened(drive, load(CASES / f"{case}.yaml"), language)
    assert says(window, f"verdict.{outcome}")
    window.click((39, 21))
    assert says(window, "verdict.illegal")
    window.key("return")
    assert window.table.regiment("guard").garrison == "tower"


def test_the_ghost_slides_round_in_contact_and_confirming_steps_it_away(drive):
    window = opened(drive, held(enemy((31, 24), 90)))
    window.press(ghost(window).formation.centre)
    window.move((32.5, 24))
    assert [fault.code for fault in ghost(window).faults] == ["near_enemy"]
    window.move((42, 24))
    window.release()
    assert says(window, "verdict.legal")
    window.click("march_out.confirm")
    out = window.table.regiment("guard")
    assert (out.garrison, out.facing, out.at[0]) == (
        None,
        pytest.approx(90),
        pytest.approx(39 + STAND, abs=0.001),
    )
    assert says(window, "done")
    window.key("mod+z")
    assert says(window, "verdict.legal")


def test_turning_and_reforming_keep_the_contact(drive):
    window = opened(drive, held(march=12))
    window.click((36, 30))
    window.key("e")
    window.key("[")
    pose = ghost(window).formation.pose
    assert (ghost(window).legal, pose.files) == (True, 2)
    assert 0 < pose.facing < 90
    window.fill("term.facing", "180")
    assert (ghost(window).legal, ghost(window).formation.pose.facing) == (True, pytest.approx(180))


def test_beyond_march_the_nearer_placement_is_shown_and_asking_goes_back_to_it(drive):
    window = opened(drive, held())
    window.fill("term.files", "2")
    assert [fault.code for fault in ghost(window).faults] == ["clean_placement_exists"]
    assert ghost(window).clean_placement.files == 4
    window.click("march_out.ask")
    assert says(window, "verdict.clean")


def test_placed_freely_it_goes_where_it_is_put(drive):
    window = opened(drive, held(march=12))
    window.click("march_out.mode.free")
    window.click((36, 33))
    assert ghost(window).formation.centre == pytest.approx((36, 33), abs=0.1)
    assert [fault.code for fault in ghost(window).faults] == ["no_contact"]
    window.click("march_out.mode.slide")
    assert says(window, "verdict.legal")


def test_the_ruling_follows_an_enemy_and_the_ghost_follows_its_piece(drive):
    window = opened(drive, held(enemy((36, 40))))
    window.click((36, 27))
    window.drag((36, 41), (36, 30))
    assert says(window, "verdict.illegal")
    window.drag((34.2, 24), (14.2, 24))
    assert says(window, "verdict.legal")


def test_a_click_takes_up_another_garrison(drive):
    window = opened(drive, held(tower("keep", (15, 15)), regiment("watch", garrison="keep", stands=2)))
    window.click((15, 15))
    assert ghost(window).regiment.id == "watch"


def test_with_no_garrison_held_it_says_what_to_do(drive):
    assert opened(drive, table(tower())).shows("No garrison is held")


def test_the_window_works_on_while_the_search_runs_and_it_can_be_stopped(drive, monkeypatch):
    go = threading.Event()
    monkeypatch.setattr(way_out, "march_out", lambda *question: go.wait(10) and march_out(*question))
    window = drive(replace(held(march=3), round=9))
    window.app.background.frame_budget = 0.2
    window.use("march_out")
    window.click((36, 27))
    window.until(lambda: window.shows(Message("march_out.verdict.pending")))
    window.click("status.cancel")
    go.set()
    window.settle()
    window.click("waiting.resume")
    window.click("march_out.ask")
    assert says(window, "verdict.broken")


def test_a_regiment_that_has_just_gone_in_is_offered_the_next_round(drive):
    window = drive(replace(table(tower()), round=3))
    window.use("march_out")
    assert window.shows(Message("tool.march_out.hint.none"))
    window.click("mode.setup")
    window.drag("palette.type.infantry", (36, 24))
    assert window.shows("Red Infantry now holds")
    window.use("march_out")
    assert says(window, "verdict.not_allowed")
    assert window.shows(Message("tool.march_out.hint.try"))
    window.click("march_out.next_round")
    assert (window.table.round, says(window, "verdict.clean")) == (4, True)
    assert not window.has("march_out.next_round")
    window.click("march_out.confirm")
    assert window.shows(Message("tool.march_out.hint.done"))


def test_the_rings_labels_keep_off_a_regiment_on_the_ring(drive):
    window = opened(drive, held(enemy((36, 16.8), 0)))
    view = window.app.camera.view
    (foe,) = pixel_boxes([window.table.outline(window.table.regiment("foe"))], view)
    labels = scene(window.table, view, "en", window.app.tool.picture()).labels
    assert any("March" in label.text for label in labels)
    assert not any(label.box.meets(foe) for label in labels if label.label.part_of != "foe")


def test_it_shows_where_it_can_come_out_and_gives_no_coordinates(drive):
    window = opened(drive, held(enemy((36, 28), 180), stands=3, march=6))
    window.settle()
    assert window.shows(Message("march_out.key.clean", files=3)) and window.shows("1″ from tower")


def test_a_locked_regiment_is_not_moved_in_silence(drive):
    battlefield = held()
    (occupier,) = battlefield.regiments
    window = opened(drive, battlefield.put(replace(occupier, locked=True)))
    window.click("march_out.confirm")
    assert window.table.regiment(occupier.id).garrison and window.shows("is locked")
