from dataclasses import replace

import pytest
from pypdf import PdfReader

from conquest.api import apply, edits, save
from conquest.model import Message
from tests.rulings.disputes.examples import HILL, A, B
from tests.rulings.disputes.jiggling import with_errors
from tests.tables import table

AGREED = apply(table(A, B, replace(HILL, at=(34.3, 18))), edits.Agree("Ann", "Ben"))


def asking(drive, field=AGREED, tool="sight", **more):
    window = drive(field, **more)
    window.click("mode.settle")
    window.app.use(tool)
    window.step()
    window.settle()
    return window


def say(window, *controls):
    for control in controls:
        window.click(control)
        window.settle()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_close_call_is_checked_by_one_question_and_nothing_moves(drive, language):
    window = asking(drive, language=language)
    assert window.shows(Message("sight.verdict.no")) and not window.has("answer.true")
    say(window, "dispute.check", "answer.true")
    assert window.shows(Message("sight.verdict.yes")) and window.shows(Message("dispute.settled"))
    say(window, "finding.0", "answer.false")
    assert window.shows(Message("sight.verdict.no")) and window.table == AGREED
    window.drag((36, 9), (35, 9))
    assert not window.has("finding.0")


@pytest.mark.parametrize(
    ("tool", "far", "verdict"),
    [("volley", 20.1, Message("volley.shots", shots=12)), ("charge", 22.1, Message("close.can_charge"))],
)
def test_a_volley_and_a_charge_are_settled_the_same_way(drive, tool, far, verdict):
    window = asking(drive, table(A, replace(B, at=(36, far), error=0.15)), tool)
    assert window.app.shown_report().summary == Message("close.uncertain")
    while window.has("answer.true"):
        say(window, "answer.true")
    assert window.app.shown_report().verdict == verdict


def test_the_target_of_a_dispute_may_be_clicked_on_the_table(drive):
    window = drive(AGREED, as_opened=True)
    say(window, "mode.settle", "viewer.type.monster", (36, 27), "between.piece.hill")
    assert window.app.shown_report().subject == Message(
        "report.versus", first=window.app.tool.sketch().viewer.label, second=B.label
    )


def test_with_no_position_a_dispute_is_settled_pinned_and_saved(drive, tmp_path):
    window = drive(AGREED, as_opened=True)
    window.choose("start_record")
    say(window, "mode.settle", "viewer.own.a", "target.type.cavalry", "between.piece.hill", "answer.false")
    assert window.shows(Message("sight.verdict.no"))
    say(window, "status.pin_ruling", "panel.save_ruling")
    window.fill("chooser.name", str(tmp_path / "ruling.pdf"))
    window.settle()
    text = " ".join(PdfReader(tmp_path / "ruling.pdf").pages[0].extract_text().split())
    assert (
        "keeping clear of hill" in text and AGREED.agreement.fingerprint in text and "Positions" not in text
    )
    (pinned,) = window.table.record.steps[0].rulings
    assert any(words.en.endswith("backwards. No.") for _, words in pinned.reasons) and window.table == AGREED


def test_a_plain_case_says_that_it_is_certain_and_asks_for_nothing(drive):
    window = asking(drive, with_errors(table(A, B)))
    assert window.app.shown_report().summary.key == "close.certain"
    assert not window.has("answer.true")


def test_the_list_of_enemies_shows_one_that_is_only_just_hidden(drive):
    window = asking(drive)
    window.click("sight.show.enemies")
    window.settle()
    assert window.has("sight.enemy.b") and window.shows("(close call)")


def test_the_saved_ruling_carries_its_inputs_and_lies_beside_the_table(drive, tmp_path):
    save(AGREED, path := tmp_path / "Club night.yaml")
    window = asking(drive, path=path)
    say(window, "dispute.check", "answer.true")
    window.click("panel.save_ruling")
    window.fill("chooser.name", "ruling.pdf")
    text = " ".join("".join(page.extract_text() for page in PdfReader(tmp_path / "ruling.pdf").pages).split())
    for wanted in (
        "Club night",
        AGREED.agreement.fingerprint,
        "Ann and Ben",
        "can the laser reach",
        "from Red's edge",
    ):
        assert wanted in text
    assert str(tmp_path) in dict(window.app.toast.text.values)["folder"]
