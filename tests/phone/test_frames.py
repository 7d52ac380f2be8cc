import pytest

from conquest.model import edits
from conquest.phone.frames import report_data
from conquest.rendering.browser import picture_data
from conquest.rulings.answering import answer
from conquest.rulings.charge.question import Charge
from conquest.rulings.march_out.question import WayOut
from conquest.rulings.sight.picture import sight_picture
from conquest.rulings.sight.question import Sight
from conquest.rulings.sight.rules import line_of_sight
from conquest.rulings.volley.question import Volley

PAIR = "crossbowmen", "pikemen"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_phone_gets_the_desktops_own_reports(host, ford, language):
    phone = host.phone(language=language)
    host.do(edits.SetGain("crossbowmen", "aim", True))
    for taps, question in (
        ({"action": "sight"}, Sight(*PAIR)),
        ({"action": "volley"}, Volley(*PAIR, aim=True)),
        ({"action": "charge"}, Charge(*PAIR)),
        ({"action": "march_out", "actor": "guard", "target": None}, WayOut("guard")),
    ):
        look = phone.look(**{"actor": PAIR[0], "target": PAIR[1]} | taps).data
        assert look["report"] == report_data(answer(host.work.table, question).report, language)


def test_and_the_desktops_own_picture(host, ford):
    look = host.phone().look(action="sight", actor=PAIR[0], target=PAIR[1]).data
    drawn = picture_data(sight_picture(line_of_sight(ford, *PAIR)))
    assert drawn and all(each in look["above"] + look["below"] for each in drawn)


def test_only_the_figures_that_changed_are_sent_again(host):
    phone = host.phone()
    has = phone.look().data["pictures"]
    phone.change("drag", thing="knights", by=(1, 0))
    look = phone.look(has).data
    assert [each["id"] for each in look["figures"] if each["name"] in look["pictures"]] == ["knights"]


def test_a_regiment_that_has_gone_is_as_if_not_tapped(host):
    host.do(edits.Delete(("pikemen", "guard")))
    phone = host.phone()
    assert phone.look(action="sight", actor="crossbowmen", target="pikemen").data["report"] is None
    assert phone.look(actor="guard", action="march_out").data["head"] == []


@pytest.mark.parametrize("action", ["fight", "march_out", "no such action"])
def test_an_action_that_the_regiment_cannot_take_shows_its_card(host, action):
    look = host.phone().look(action=action, actor="knights").data
    assert look["report"] is None and look["body"][0][0]["id"] == "term.march"


def test_only_settle_offers_to_check_a_table_without_errors(host):
    taps = {"action": "sight", "actor": PAIR[0], "target": PAIR[1]}
    for mode in "play", "settle":
        body = host.phone().look(mode=mode, **taps).data["body"]
        assert (body[0][0]["id"] == "dispute.check") == (mode == "settle")


@pytest.mark.parametrize("dispute", [{"within": -1}, {"between": ["marker"] * 9}, {"page": "x"}])
def test_a_dispute_that_no_control_leads_to_is_refused(host, dispute):
    assert host.phone().look(mode="settle", dispute=dispute).status == 400
