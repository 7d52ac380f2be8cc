import pytest

from conquest.model import edits
from conquest.picture.overlays.sight import sight_picture
from conquest.rules.attacks import charge_odds, volley_odds
from conquest.rules.certainty.deciding import closeness
from conquest.rules.charge import charge
from conquest.rules.march_out import march_out
from conquest.rules.sight.rulings import line_of_sight
from conquest.rules.volley.rulings import volley
from conquest.text.reports.charge import charge_report
from conquest.text.reports.close_calls import with_measurement_first
from conquest.text.reports.march_out import march_out_report
from conquest.text.reports.odds import with_odds
from conquest.text.reports.sight import sight_report
from conquest.text.reports.volley import volley_report
from conquest.wire.pictures import picture_data
from conquest.wire.reports import report_data

PAIR = "crossbowmen", "pikemen"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_phone_gets_the_desktops_own_reports(host, ford, language):
    phone = host.phone(language=language)
    seen = line_of_sight(ford, *PAIR)
    shot, aimed, charged = volley(ford, *PAIR), volley(ford, *PAIR, aim=True), charge(ford, *PAIR)
    out = march_out(ford, "guard")
    for question, ruling, report in (
        ({"tool": "sight"}, seen, sight_report(seen)),
        ({"tool": "volley"}, shot, with_odds(volley_report(shot), volley_odds(shot))),
        ({"tool": "volley", "aim": True}, aimed, with_odds(volley_report(aimed), volley_odds(aimed))),
        ({"tool": "charge"}, charged, with_odds(charge_report(charged), charge_odds(charged))),
        ({"first": "guard", "second": None}, out, march_out_report(out)),
    ):
        look = phone.look(**{"first": PAIR[0], "second": PAIR[1], "measure": True} | question).data
        assert look["report"] == report_data(
            with_measurement_first(report, ruling, closeness(ruling)), language
        )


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
