import pytest

from conquest.model import Message
from tests.garrisons import enemy, held


def besieged(drive, language="en", **guard):
    window = drive(
        held(enemy((36, 22), 0, stands=4), enemy((34, 24), 90, "horse", type="cavalry", stands=1), **guard),
        language,
    )
    window.use("fight")
    return window


def test_destroying_the_occupier_offers_the_garrison(drive):
    window = besieged(drive, "ja")
    assert window.shows("コンタクト 3・サポート 1")
    window.click("fight.destroy")
    assert "guard" not in window.table.things
    window.click("fight.occupy")
    assert window.table.occupier("tower").id == "foe"
    window.key("mod+z")
    assert window.shows(Message("fight.victory"))


def test_cavalry_may_only_reform(drive):
    window = besieged(drive)
    window.click("fight.by.horse")
    window.click("fight.destroy")
    window.click("fight.occupy")
    assert window.table.occupier("tower") is None
    assert window.shows("cannot occupy")


def test_the_occupier_withdraws_while_touched(drive):
    window = besieged(drive)
    window.click("fight.withdraw")
    window.settle()
    window.click("march_out.confirm")
    assert window.table.regiment("guard").garrison is None


def test_it_cannot_withdraw_in_the_round_that_it_came_in(drive):
    window = besieged(drive, occupied_round=1)
    window.click("fight.withdraw")
    assert window.app.tool.name == "fight"
    assert window.shows("cannot leave during round 1")


def test_the_victor_reforms_for_free_in_the_move_tool(drive):
    window = besieged(drive)
    window.click("fight.destroy")
    window.click("fight.reform")
    window.fill("term.files", "4")
    assert "G15" in [reason.rule for reason in window.app.tool.report().reasons]
    window.click("move.confirm")
    assert window.table.regiment("foe").files == 4


@pytest.mark.parametrize("off_by", [-0.4, 0.4])
def test_an_enemy_dragged_up_to_the_piece_snaps_into_contact_unless_alt_is_held(drive, off_by):
    window = drive(held(enemy((36, 12), 0)))
    window.use("fight")
    with window.holding("alt"):
        window.drag((36, 11), (36, 21 + off_by))
    assert window.shows(Message("fight.verdict.none"))
    window.key("mod+z")
    window.drag((36, 11), (36, 21 + off_by))
    assert window.shows("1 enemy in contact")
