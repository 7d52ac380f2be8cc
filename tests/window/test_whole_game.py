"""From two pasted lists to a withdrawal, by mouse."""

from pathlib import Path

import pygame
import pytest

from conquest import api
from conquest.model import Message
from conquest.rendering.reserves import reserves
from tests.tables import regiment, table

LISTS = Path(__file__).parents[1] / "armies"


def middle(window, id_):
    waiting = reserves(window.table).get(id_)
    return (waiting or window.table.formation(window.table.regiment(id_))).centre


def march(window, id_, inches):
    x, y = middle(window, id_)
    window.drag((x, y), (x, y + inches / 2), (x, y + inches))
    window.click("move.confirm")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_game(drive, monkeypatch, language):
    window = drive(api.loads("table: [48, 20]"), language, (1366, 768))
    window.drop_file(LISTS / "levy.json")
    for side, name in ("red", "levy.txt"), ("blue", "patrol.txt"):
        monkeypatch.setattr(pygame.scrap, "get_text", (LISTS / name).read_text)
        window.click(f"army.side.{side}")
        window.click("army.paste")
    for answer in "army.type.infantry", "army.type.infantry", "army.join.town-pikes", "guess.march.6":
        window.click(answer)
    led = {id_: each.regiment.characters for id_, each in window.table.waiting.items()}
    assert {id_: each[0].name.en for id_, each in led.items() if each} == {
        "town-bows": "Reeve",
        "town-pikes": "Marshal",
        "town-pikes-2": "Reeve",
    }

    window.use("move")
    for id_, edge, inches in ("town-bows", -1, 6), ("town-pikes", 21, -6):
        window.drag(middle(window, id_), (10, 10), (24, edge))
        assert window.shows(Message("enter.ready"))
        body = window.table.outline(window.table.regiment(id_))
        assert not any(each.outline.intersects(body) for each in reserves(window.table).values())
        march(window, id_, inches)
        assert window.table.regiment(id_).arrived_round == 1
    assert [each.at[1] for each in window.table.regiments] == pytest.approx([6, 14], abs=0.11)

    window.click("card.close")
    window.click(middle(window, "town-bows"))
    window.click(middle(window, "town-pikes"))
    window.click("tool.volley")
    # Barrage 3 and 1 for half range, a Leader, and a character that has no bow.
    assert window.app.tool.answer().ruling.shots == 4 + 5
    window.key("x")
    window.fill("term.wounds", "2")
    window.key("x")
    for _ in range(3):
        window.click("wound.one")
    assert (window.table.regiment("town-pikes").stands, window.table.regiment("town-pikes").wounded) == (4, 1)

    window.use("charge")
    window.key("x")
    assert window.shows(Message("charge.just_arrived"))
    window.click("status.next_round")
    window.click("charge.apply")
    contact = window.table.regiment("town-pikes").at
    assert contact[1] == pytest.approx(window.table.regiment("town-bows").at[1])

    window.click("tool.card")
    window.click("wound.stand")
    window.click("wound.stand")
    pikes = window.table.regiment("town-pikes")
    assert (pikes.stands, pikes.broken) == (2, True) and pikes.at == pytest.approx(contact)
    window.click("wound.rally")

    window.use("move")
    assert window.shows(Message("withdraw.offer")) and not window.app.tool.handles()
    window.click("move.mode.withdraw")
    window.click("move.confirm")
    window.click("wound.one")
    pikes = window.table.regiment("town-pikes")
    assert (pikes.facing % 360, pikes.broken, pikes.wounded) == (pytest.approx(0), False, 1)
    assert pikes.at[1] == pytest.approx(contact[1] + 66 / 25.4 + 6)
    assert api.loads(api.dumps(window.table)).regiment("town-pikes").characters == pikes.characters
    assert window.table.waiting["town-pikes-2"].regiment.profile.wounds == 2


def test_what_was_typed_for_a_unit_is_remembered_for_the_next_list(drive, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", (LISTS / "patrol.txt").read_text)
    window = drive(table())
    window.choose("armies")
    window.click("army.paste")
    window.click("army.type.infantry")
    window.click("army.edit.town-pikes-2")
    window.fill("term.march", "5")
    window.key("escape")
    window.click("army.paste")
    window.click("army.replace")
    pikes = [each.regiment for each in window.table.tray if "Pikes" in each.regiment.label.en]
    assert [(each.profile.march, each.profile.guessed) for each in pikes] == [(5, set())] * 2


def test_lowering_the_stands_in_a_fight_leaves_the_survivors_in_contact(drive):
    stand = 66 / 25.4
    foe = regiment("b", (36 + 1.4 * stand, 20), 180, "blue", stands=1)
    window = drive(table(regiment("a", (36, 20)), foe))
    window.click((36, 19))
    window.fill("term.stands", "2")
    assert window.table.regiment("a").at == pytest.approx((36 + stand / 2, 20))


def test_a_special_rule_is_found_by_what_it_does(drive):
    window = drive(table(regiment("a", (36, 20))))
    window.click((36, 19))
    window.click("special.add")
    window.type("flanks")
    assert not window.has("special.add.Fly")
    window.click("special.add.Weapon Platform")
    assert list(map(str, window.table.regiment("a").profile.special_rules)) == ["Weapon Platform"]
