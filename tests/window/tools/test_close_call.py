from dataclasses import replace

import pytest
from pypdf import PdfReader

from conquest.api import apply, edits, save
from conquest.model import Message
from conquest.setup.agreement.rules import standing
from tests.rulings.close_calls.jiggling import with_errors
from tests.rulings.close_calls.test_deciding import HILL, A, B
from tests.tables import table

AGREED = apply(table(A, B, replace(HILL, at=(34.3, 18))), edits.Agree("Ann", "Ben"))


def asking(drive, field=AGREED, tool="sight", **more):
    window = drive(field, **more)
    window.click("mode.settle")
    window.app.use(tool)
    window.step()
    window.settle()
    return window


def tape_says(window, text):
    window.fill("close.tape_says", text)
    window.settle()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_line_of_sight_is_settled_by_one_figure_on_an_agreed_table(drive, language):
    window = asking(drive, language=language)
    assert window.shows(Message("sight.verdict.no")) and window.shows("0.75″")
    tape_says(window, "7/8")
    assert window.app.shown_report().verdict == Message("sight.verdict.yes")
    assert window.app.shown_report().summary.key == "close.settled"
    assert standing(window.table).holds
    tape_says(window, "13 mm")
    assert window.app.shown_report().verdict == Message("sight.verdict.no")
    window.key("mod+z")
    assert window.table == AGREED


def test_a_figure_too_near_to_tell_advises_a_roll_off_and_a_wild_one_is_refused(drive):
    window = asking(drive)
    tape_says(window, "12")
    assert window.shows("is far from") and window.table == AGREED
    window.key("escape")
    tape_says(window, "0.78")
    assert window.app.shown_report().summary.key == "close.too_near"


@pytest.mark.parametrize(
    ("tool", "far", "taped", "verdict"),
    [
        ("volley", 20.1, "9 3/4", Message("volley.shots", shots=12)),
        ("charge", 22.1, "11 3/4", Message("charge.verdict.roll", roll=6)),
    ],
)
def test_a_volley_and_a_charge_are_settled_the_same_way(drive, tool, far, taped, verdict):
    window = asking(drive, table(A, replace(B, at=(36, far), error=0.15)), tool)
    assert window.app.shown_report().summary == Message("close.uncertain")
    tape_says(window, taped)
    assert window.app.shown_report().verdict == verdict


def test_a_plain_case_says_that_it_is_certain_and_asks_for_nothing(drive):
    window = asking(drive, with_errors(table(A, B)))
    assert window.app.shown_report().summary.key == "close.certain"
    assert not window.has("close.tape_says")


def test_the_list_of_enemies_shows_one_that_is_only_just_hidden(drive):
    window = asking(drive)
    window.click("sight.show.enemies")
    window.settle()
    assert window.has("sight.enemy.b") and window.shows("(close call)")


def test_the_saved_ruling_carries_its_inputs_and_lies_beside_the_table(drive, tmp_path):
    save(AGREED, path := tmp_path / "Club night.yaml")
    window = asking(drive, path=path)
    tape_says(window, "7/8")
    window.click("panel.save_ruling")
    window.fill("chooser.name", "ruling.pdf")
    text = " ".join("".join(page.extract_text() for page in PdfReader(tmp_path / "ruling.pdf").pages).split())
    for wanted in (
        "Club night",
        AGREED.agreement.fingerprint,
        "Ann and Ben",
        "0.88″",
        "0.75″",
        "from Red's edge",
    ):
        assert wanted in text
    assert str(tmp_path) in dict(window.app.toast.text.values)["folder"]
