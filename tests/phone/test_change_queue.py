from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from conquest.files import load, save
from conquest.game.open_table import OpenTable
from conquest.i18n.catalogue import say
from conquest.model import Side, edits

DRAG = {"thing": "knights", "by": (3, 4)}


def test_a_drag_is_an_edit_that_names_its_player_and_can_be_undone(host, ford):
    red, blue = host.phone(), host.phone("ベン", "blue", "ja")
    assert red.change("drag", **DRAG).data == {"remarks": [], "subject": "knights"}
    assert host.work.table.regiment("knights").at == (48, 13)
    assert [type(edit) for edit in host.work.log] == [edits.Place]
    assert say(host.news[0], "en") == "Aki (Red) moved Knights 5″."
    assert blue.watch().data["news"] == "Aki（赤）が騎士を5″動かしました。"
    assert (red.watch().data["undo"], blue.watch().data["undo"]) == ("moved Knights 5″", None)
    assert (blue.change("undo").status, red.change("undo").status) == (409, 200)
    assert host.work.table == ford and "Aki (Red) took this back" in red.watch().data["news"]


def test_undo_stops_at_the_other_players_move_and_redo_brings_ones_own_back(host):
    red, blue = host.phone(), host.phone("Ben", "blue")
    blue.change("drag", thing="giant", by=(1, 0))
    theirs = host.work.table
    red.change("drag", **DRAG)
    both = host.work.table
    assert [red.change("undo").status for _ in range(2)] == [200, 409] and host.work.table is theirs
    assert (red.watch().data["redo"], blue.change("redo").status) == ("moved Knights 5″", 409)
    assert [red.change("redo").status for _ in range(2)] == [200, 409] and host.work.table is both
    red.change("undo")
    blue.change("drag", thing="giant", by=(1, 0))
    assert red.change("redo").status == 409


def test_an_agreement_ends_only_when_its_players_end_it(host, ford):
    players = host.phone(), host.phone("Ben", "blue")
    others = host.phone("Cy", phone="c"), host.phone("Di", "blue", phone="d")
    players[0].change("drag", **DRAG)
    assert [phone.accept().status for phone in players] == [200, 200]
    agreement = host.work.table.agreement
    assert [phone.accept().status for phone in others] == [409, 409]
    assert [phone.change("undo").status for phone in players] == [409, 409]
    host.do(edits.SetHouseRules(("No dice on the table",)))
    assert "only Aki can accept" in others[0].accept().text and host.work.table.agreement is agreement
    assert [phone.accept().status for phone in players] == [200, 200]
    assert host.work.table.agreement.agreed.house_rules


def test_a_drag_keeps_an_error(host, ford):
    host.do(edits.Place((replace(ford.regiment("knights"), error=0.3),)))
    assert host.phone().change("drag", **DRAG).status == 200
    assert host.work.table.regiment("knights").error == 0.3


def test_a_waiting_phone_hears_of_a_change_at_the_computer(host):
    phone = host.phone()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(phone.watch, phone.watch().data["version"])
        host.do(edits.SetRound(3))
        assert waiting.result(5).data["revision"] == 1


def turning(host):
    return edits.Place((replace(host.work.table.regiment("knights"), facing=9),))


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda host: host.phone("Ben", "blue").change("drag", thing="knights", by=(1, 0)),
        # The window has not yet told the phones.
        lambda host: host.work.do(turning(host)),
        # Another file, whose own revision is the same.
        lambda host: setattr(host, "work", OpenTable(host.work.preview(turning(host)))),
    ],
)
def test_a_change_to_what_someone_else_has_just_changed_is_refused(host, meanwhile):
    meanwhile(host)
    before = host.work.table
    reply = host.phone().change("drag", revision=0, **DRAG)
    assert (reply.status, host.work.table) == (409, before) and "changed first" in reply.text


def test_two_players_change_their_own_armies_at_once(host):
    red, blue = host.phone(), host.phone("Ben", "blue")
    for phone, id_ in (red, "knights"), (blue, "giant"), (red, "knights"):
        assert phone.change("drag", revision=0, thing=id_, by=(1, 0)).status == 200
    assert host.work.table.regiment("knights").at == (47, 9) and len(host.work.log) == 3


def test_an_acceptance_is_withdrawn_by_its_own_player_only(host):
    red, blue = host.phone(), host.phone("Ben", "blue")
    red.accept()
    blue.change("withdraw", fingerprint="")
    assert blue.watch().data["accepted"] == [{"side": "red", "name": "Aki"}]
    red.change("withdraw", fingerprint="")
    blue.accept()
    assert host.work.table.agreement is None


def test_a_control_that_the_panel_does_not_offer_cannot_be_pressed(host):
    phone, too_far = host.phone(), {"actor": "knights", "action": "charge", "target": "pikemen"}
    host.do(edits.Lock(("hill",)))
    assert phone.press("confirm", **too_far).status != 200
    assert phone.press("action.delete", mode="setup", actor="hill").status != 200
    assert phone.press("inspector.side", "green", mode="setup", actor="knights").status != 200
    assert host.work.revision == 1
    assert phone.press("action.lock", mode="setup", actor="hill").status == 200
    assert not host.work.table.piece("hill").locked


def test_nothing_changes_during_the_hosts_drag_or_while_view_only(host):
    phone = host.phone()
    host.busy = True
    assert phone.change("drag", **DRAG).status == 409
    host.busy = False
    host.change_queue.set_view_only(True)
    assert [phone.change("drag", **DRAG).status, phone.change("undo").status, phone.accept().status] == [
        403
    ] * 3
    assert host.work.revision == 0 and phone.look(actor="guard", action="march_out").data["report"]


def test_a_phone_cannot_undo_the_hosts_work(host):
    phone = host.phone()
    phone.change("drag", **DRAG)
    host.do(edits.SetRound(3))
    assert phone.change("undo").status == 409 and not phone.watch().data["undo"]
    host.work.undo()
    host.step()
    assert phone.change("undo").status == 200


@pytest.mark.parametrize(
    ("regiment", "by", "cause"),
    [
        ("giant", (1, 0), "is locked"),
        ("guard", (1, 0), "in a garrison"),
        ("nobody", (1, 0), "No regiment"),
        ("knights", (0, -30), "off the table"),
    ],
)
def test_what_cannot_be_dragged(host, regiment, by, cause):
    host.do(edits.Lock(("giant",)))
    assert cause in host.phone().change("drag", thing=regiment, by=by).text
    assert host.work.revision == 1


def test_tracing_moves_a_regiment_deploys_one_or_makes_one(host):
    phone = host.phone()
    host.do(edits.PutBack(("giant",)))
    assert phone.change("trace", regiment="knights", left=(10, 27.8), right=(10, 20)).data["remarks"] == []
    assert phone.change("trace", regiment="giant", left=(20, 5), right=(26, 5)).data["remarks"]
    for y in (40, 45):
        phone.change("trace", side="blue", type="cavalry", left=(65.2, y), right=(60, y))
    knights, giant, new = map(host.work.table.regiment, ("knights", "giant", "blue-cavalry-2"))
    assert (knights.at, knights.facing, giant.at) == ((10, 23.9), 90, (23, 5))
    assert (new.label.en, new.side, new.stands, new.facing) == ("Blue Cavalry 2", Side.BLUE, 2, 180)


def test_two_phones_agree_the_table_and_the_file_records_it(host, tmp_path):
    host.phone("Ben", "blue").accept()
    host.phone().change("drag", **DRAG)
    assert host.work.table.agreement is None
    host.phone().accept()
    save(host.work.table, tmp_path / "agreed.yaml")
    agreement = load(tmp_path / "agreed.yaml").agreement
    assert (agreement.red, agreement.blue, agreement.on_phones) == ("Aki", "Ben", True)
    assert "own phone" in host.phone().look(mode="agree").data["report"]["summary"]


def test_one_phone_cannot_accept_for_both_sides(host):
    host.phone("Aki", "red", phone="same").accept()
    host.phone("Ben", "blue", phone="same").accept()
    assert host.work.table.agreement is None


def test_an_acceptance_lapses_when_the_terrain_changes(host, ford):
    red, blue = host.phone(), host.phone("Ben", "blue")
    seen = blue.look().data["fingerprint"]
    red.accept()
    host.do(edits.Place((replace(ford.piece("hill"), size=5),)))
    assert blue.change("accept", fingerprint=seen).status == 409
    blue.accept()
    assert host.work.table.agreement is None
    assert red.watch().data["accepted"] == [{"side": "blue", "name": "Ben"}]
