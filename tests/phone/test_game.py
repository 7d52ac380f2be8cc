from conquest import api
from conquest.paths import ASSETS
from tests.attacks import facing_off


def controls(reply):
    return [control.get("id") for row in reply.data["body"] for control in row]


def test_a_stack_stays_hidden_from_the_other_phone(share):
    host = share(api.load(ASSETS / "examples" / "first-game.yaml"))
    red, blue = host.phone(), host.phone("Ben", "blue")
    assert red.press("game.start").status == 200
    start = host.work.table
    assert blue.press("game.card.spearmen").status != 200
    seen = []
    for first in ("archers", "spearmen"):
        assert red.press(f"game.card.{first}").status == 200
        assert host.work.table.game.red_stack[0] == first
        frame, state = blue.look().data, blue.watch().data
        seen.append((frame | {"revision": 0}, state | {"revision": 0, "version": 0}))
        assert red.change("undo").status == 200 and host.work.table == start
    assert seen[0] == seen[1]


def test_a_round_on_two_phones_with_real_dice(share):
    host = share(api.load(ASSETS / "examples" / "first-game.yaml"))
    red, blue = host.phone(), host.phone("Ben", "blue", "ja")
    presses = (
        (red, "game.start"),
        (red, "game.real_dice"),
        (red, "game.card.spearmen"),
        (blue, "game.as_listed"),
    )
    for phone, control in (*presses, (red, "game.face.2"), (blue, "game.face.5")):
        assert phone.press(control).status == 200
    assert "game.first.red" not in controls(blue.look())
    assert red.press("game.first.red").status == 200
    march = {"action": "move", "spot": (35, 12)}
    assert "act.anyway" in controls(red.look(actor="archers", **march))
    for _ in range(2):
        assert red.press("act", actor="spearmen", **march).status == 200
    assert host.work.table.game.activation.regiment == "hunters"
    assert blue.press("act.take_aim").status == 200
    assert host.work.table.gains_of("hunters") == ("aim",)


def test_a_tap_answers_only_the_decision_that_its_player_saw(share):
    host = share(api.load(ASSETS / "examples" / "first-game.yaml"))
    red, blue = host.phone(), host.phone("Ben", "blue")
    assert [red.press(control).status for control in ("game.start", "game.real_dice")] == [200, 200]

    def together(*presses):
        seen = {"revision": red.watch().data["revision"], "text": "", "taps": {}}
        return [phone.change("press", control=control, **seen).status for phone, control in presses]

    assert together((red, "game.as_listed"), (blue, "game.as_listed")) == [200, 200]
    assert together((red, "game.face.2"), (blue, "game.face.5")) == [200, 409]


def test_wounds_typed_on_a_phone_use_up_a_rule_of_once_a_round(share):
    start = facing_off(mine={"rules": ["Blessed"]})
    host = share(start.put(start.regiment("ours").with_values(switched_on=frozenset({"Blessed"}))))
    assert host.phone().press("wound.many", "1", actor="ours", target="foe", action="fight").status == 200
    assert not host.work.table.regiment("ours").profile.switched_on
