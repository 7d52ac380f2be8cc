"""From a dropped PDF to a ruling with a rule that the player has taught, by mouse."""

from dataclasses import replace

import pygame
import pytest

from conquest import api
from conquest.model.effects import Effect
from tests.armies.test_builder_pdf import RICH, SAMPLE, as_pdf
from tests.attacks import facing_off
from tests.tables import piece, table

FOREST = piece("forest", (36, 20), (30, 2), 4, "hindering")


def on_card(drive, field, language="en"):
    window = drive(field, language=language)
    window.click("mode.play")
    window.click(field.formation(field.regiment("ours")).centre)
    return window


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_rule_is_taught_in_three_clicks_and_is_remembered_by_name(drive, language):
    window = on_card(
        drive, facing_off(7, "front", FOREST, mine={"rules": ["Impact (2)", "Grim Past"]}), language
    )
    for widget in ("teach.rule.Grim Past", "teach.ignore_hindering", "button.done"):
        window.click(widget)
    assert api.charge(window.table, "ours", "foe").impact
    done = api.import_army(table(), api.loads_army(RICH), api.Side.BLUE, None, api.Answers.load())
    assert done.table.tray[0].regiment.profile.rule(Effect.IGNORE_HINDERING)
    for widget in ("teach.rule.Grim Past", "teach.forget", "button.done"):
        window.click(widget)
    assert (
        api.charge(window.table, "ours", "foe").not_applied == ("Grim Past",) and not api.Answers.load().rules
    )


def test_conditions_amounts_and_the_whole_army(drive):
    field = facing_off(0, "left", mine={"rules": ["Grim Past"]})
    friend = field.regiment("ours").with_values(special_rules=())
    window = on_card(drive, field.put(replace(friend, id="friend", at=(10, 10))))
    for widget in ("rule.Grim Past", "attacks", "more.0", "face.flank", "army"):
        window.click(f"teach.{widget}")
    assert api.clash(window.table, "ours", "foe").attacks == api.clash(field, "ours", "foe").attacks + 4
    assert (
        window.table.regiment("friend").profile.special_rules
        == window.table.regiment("ours").profile.special_rules
    )


def test_a_bonus_is_for_one_regiment_and_one_round(drive):
    window = on_card(drive, facing_off())
    for widget in ("special.add_bonus", "teach.attacks", "button.done"):
        window.click(widget)
    assert api.clash(window.table, "ours", "foe").attacks == 21 and not api.Answers.load().rules
    assert api.clash(api.apply(window.table, api.edits.SetRound(2)), "ours", "foe").attacks == 17


def test_blessed_is_switched_on_in_the_fight_and_spent_by_the_dice(drive):
    window = on_card(drive, facing_off(mine={"rules": ["Blessed", "Deadly Blades"]}, theirs={"resolve": 0}))
    window.click("tool.fight")
    window.click("special.on.ours.None.Blessed")
    assert window.shows("About 10 wounds")
    window.click("dice.enter")
    window.fill("dice.failed_saves", "2")
    window.fill("dice.sixes", "1")
    window.click("dice.apply")
    assert (window.table.regiment("foe").wounded, window.table.regiment("ours").profile.switched_on) == (
        3,
        set(),
    )


def test_the_players_enter_the_hits_of_an_aura(drive):
    window = on_card(drive, facing_off(theirs={"rules": ["Aura of Death (3)"]}))
    window.click("tool.fight")
    assert window.shows("These odds leave out Aura of Death (3)")
    window.click("dice.automatic.foe")
    window.fill("dice.hits", "3")
    assert window.shows("About 2 wounds")
    window.fill("dice.failed_saves", "2")
    window.click("dice.apply")
    assert window.table.regiment("ours").wounded == 2


def test_a_dropped_pdf_gives_the_army_and_its_texts(drive, tmp_path):
    window = drive(table())
    window.drop_file(as_pdf(SAMPLE, tmp_path / "list.pdf"))
    window.click("side.blue")
    assert not window.shows("Still to answer".upper())
    window.click("army.edit.town-pikes")
    window.click("special.Leader")
    assert window.shows("Invented text.")


@pytest.mark.parametrize(
    ("text", "answer", "count"), [("2×3 Town Pikes", "army.confirm", 2), (SAMPLE * 2, "army.list.2", 2)]
)
def test_a_doubtful_paste_is_asked_about_first(drive, monkeypatch, text, answer, count):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
    window = drive(table())
    window.choose("armies")
    window.click("army.paste")
    assert not window.table.tray
    window.click(answer)
    assert len(window.table.tray) == count
