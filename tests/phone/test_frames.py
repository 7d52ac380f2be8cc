import pytest

from conquest.model import edits
from conquest.phone.frames import report_data
from conquest.rendering.browser import picture_data
from conquest.rulings.answering import answer
from conquest.rulings.charge.question import Charge
from conquest.rulings.clash.question import Clash
from conquest.rulings.march_out.question import WayOut
from conquest.rulings.sight.picture import sight_picture
from conquest.rulings.sight.question import Sight
from conquest.rulings.sight.rules import line_of_sight
from conquest.rulings.volley.question import Volley

PAIR = "crossbowmen", "pikemen"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_phone_gets_the_desktops_own_reports(host, ford, language):
    phone = host.phone(language=language)
    for taps, question in (
        ({"tool": "sight"}, Sight(*PAIR)),
        ({"tool": "volley"}, Volley(*PAIR)),
        ({"tool": "volley", "options": ["aim"]}, Volley(*PAIR, aim=True)),
        ({"tool": "charge"}, Charge(*PAIR)),
        ({"tool": "fight", "options": ["inspired", "aim"]}, Clash(*PAIR, inspired=True)),
        ({"first": "guard", "second": None}, WayOut("guard")),
    ):
        look = phone.look(**{"first": PAIR[0], "second": PAIR[1], "measure": True} | taps).data
        assert look["report"] == report_data(answer(ford, question).report, language)


def test_and_the_desktops_own_picture(host, ford):
    look = host.phone().look(first=PAIR[0], second=PAIR[1]).data
    drawn = picture_data(sight_picture(line_of_sight(ford, *PAIR)))
    assert drawn and all(each in look["above"] + look["below"] for each in drawn)


def test_only_the_figures_that_changed_are_sent_again(host):
    phone = host.phone()
    has = phone.look().data["pictures"]
    phone.change("drag", regiment="knights", by=(1, 0))
    look = phone.look(has).data
    assert [each["id"] for each in look["figures"] if each["name"] in look["pictures"]] == ["knights"]


def test_a_regiment_that_has_gone_is_as_if_not_tapped(host):
    host.do(edits.Delete(("pikemen", "guard")))
    phone = host.phone()
    assert phone.look(first="crossbowmen", second="pikemen").data["report"] is None
    assert phone.look(first="tower").data["report"]["verdict"] == "Nobody holds this garrison"


def test_a_question_with_no_ruling_still_shows_the_table(host):
    look = host.phone().look(first="knights", second="knights").data
    assert look["report"]["verdict"] == "No ruling" and look["report"]["summary"] and look["figures"]


def test_a_close_call_s_verdict_does_not_wait_for_its_measurement(host):
    phone = host.phone()
    for second, measure, measurable, decides in (
        ("pikemen", False, True, False),
        ("pikemen", True, False, True),
        ("giant", False, False, False),
    ):
        look = phone.look(first="crossbowmen", second=second, measure=measure).data
        assert look["measurable"] is measurable
        assert any(each["decides"] for each in look["report"]["sections"]) is decides
