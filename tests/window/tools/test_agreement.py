from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from conquest.files import load_presets
from conquest.model import Keyword, Message, edits
from conquest.model.objectives import Scoring
from conquest.setup.agreement.report import example
from conquest.setup.agreement.rules import agree, standing
from conquest.terms import reading_name
from conquest.window.tools.setup import agreement
from tests.tables import piece, regiment, table, tower

TABLE = table(tower(at=(50, 24)), piece("wood", (15, 24), (8, 6), 4, "cover"), regiment("spears", (30, 10)))
AGREED = agree(TABLE, "Ann", "Ben")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_both_players_change_what_they_like_on_one_page_and_agree(drive, language):
    window = drive(TABLE, language)
    window.choose("agreement")
    window.click("agreement.terms.wood")
    window.click("term.size.minus")
    window.click((50, 24))
    window.click("keyword.impassable")
    window.click("button.done")
    window.click("term.readings")
    window.click("reading.march_out_reach.nearest")
    assert window.shows(example("march_out_reach"))
    window.click("agreement.stands_and_rules")
    window.fill("settings.stand.infantry.width", "54")
    window.fill("agreement.player.red", "Ann")
    window.click("agreement.agree")
    assert window.table.agreement is None
    window.click("agreement.player.blue")
    window.type("佐藤")
    window.click("agreement.agree")
    record = window.table.agreement
    assert (record.red, record.blue, record.agreed.piece("wood").size) == ("Ann", "佐藤", 3)
    assert Keyword.IMPASSABLE in record.agreed.piece("tower").keywords
    assert (record.agreed.readings.march_out_reach, record.agreed.stand_mm.infantry) == ("nearest", (54, 66))
    assert window.shows(Message("agreement.status.holds", code=record.fingerprint))
    window.click("step.terrain")
    window.drag((15, 24), (20, 30))
    assert window.app.workspace.tool == "arrange" and window.table.piece("wood").at == (15, 24)


def test_only_what_is_unusual_is_called_out(drive):
    presets = load_presets().pieces
    usual = table(
        replace(presets["forest"], id="a", at=(15, 24)), replace(presets["hill"], id="b", at=(50, 24))
    )
    window = drive(usual)
    window.choose("agreement")
    assert window.shows(Message("agreement.nothing_unusual"))
    window.app.edit(edits.Place((replace(usual.piece("b"), size=3),)))
    window.app.edit(edits.SetReadings(usual.readings.flipped("halo")))
    window.app.edit(edits.SetHouseRules(("No cats on the table",)))
    window.step()
    assert window.has("agreement.piece.b") and not window.has("agreement.piece.a")
    assert all(map(window.shows, ("Size 2 → 3", reading_name("halo"), "No cats on the table")))
    assert not window.shows(reading_name("arc"))


def test_the_page_outlives_the_piece_that_is_open(drive):
    window = drive(TABLE)
    window.choose("agreement")
    window.click((50, 24))
    assert window.has("term.capacity")
    window.app.edit(edits.Several((edits.Lock(("tower",), False), edits.Delete(("tower",)))))
    window.key("escape")
    assert window.app.workspace.tool == "arrange"


def test_moving_a_regiment_is_no_change_and_works_nothing_out_again(drive, monkeypatch):
    window = drive(AGREED)
    monkeypatch.setattr(agreement, "standing", None)
    window.drag((30, 9), (32, 12), (35, 15))
    assert window.table.regiment("spears").at != (30, 10) and window.shows("✓ Agreed")


def test_a_change_shows_in_any_tool_and_is_put_back_or_agreed_again(drive):
    window = drive(AGREED.put(replace(AGREED.piece("wood"), locked=False)))
    window.drag((15, 24), (18, 28))
    window.use("sight")
    assert window.shows("1 change since agreed")
    window.click("status.agreement")
    assert window.shows("moved 5″")
    window.click("agreement.restore")
    assert window.table == AGREED
    window.key("mod+z")
    for widget in ("agreement.again", "agreement.agree"):
        window.click(widget)
    assert standing(window.table).holds and window.table.agreement.fingerprint != AGREED.agreement.fingerprint
    window.click("agreement.withdraw")
    assert not window.has("status.agreement") and not window.table.piece("wood").locked
    assert window.has("agreement.agree")


def test_the_sheet_and_the_map_are_saved_from_the_menu(drive, tmp_path):
    window = drive(AGREED)
    window.choose("sheet")
    window.fill("settings.name", "Table 4")
    window.click("sheet.paper.letter")
    window.click("sheet.language.ja")
    window.fill("chooser.name", str(tmp_path / "sheet"))
    window.settle()
    page = PdfReader(tmp_path / "sheet.pdf").pages[0]
    assert page.mediabox.width == 612 and all(
        words in page.extract_text() for words in ("合意済み", "Table 4")
    )
    window.choose("sheet_map")
    window.fill("chooser.name", str(tmp_path / "map"))
    assert Image.open(tmp_path / "map.png").format == "PNG"


def test_the_window_goes_on_while_a_picture_is_saved(drive, tmp_path):
    window = drive(AGREED)
    window.choose("sheet_map")
    window.app.background.frame_budget = 0
    window.fill("chooser.name", str(tmp_path / "map"))
    window.drag((30, 9), (32, 12), (35, 15))
    window.settle()
    assert Image.open(tmp_path / "map.png").width == 1800 and window.table.regiment("spears").at != (30, 10)


def test_a_saved_sheet_is_opened_to_be_printed(drive, tmp_path, viewed, monkeypatch):
    window = drive(AGREED)
    for name in ("卓 #1.pdf", "second.pdf"):
        window.choose("sheet")
        window.fill("chooser.name", str(tmp_path / name))
        window.settle()
        window.click("sheet.open")
        monkeypatch.setattr("webbrowser.open", lambda address: False)
    assert viewed == [(tmp_path / "卓 #1.pdf").as_uri()]
    assert window.shows("No program was found")


@pytest.mark.parametrize("start", [TABLE, AGREED])
def test_a_change_of_the_points_shows_at_once(drive, start):
    window = drive(start)
    window.choose("agreement")
    window.app.edit(edits.SetScoring(Scoring(zone=5)))
    window.step()
    assert window.shows("5 a zone")
