import pytest
import shapely
from pypdf import PdfReader

from conquest.files.user.club import Club, keep_club, own_club
from conquest.geometry.shapes import Circle, Rectangle, extent, outline
from conquest.i18n.catalogue import say
from conquest.model import Keyword, Message
from conquest.terms import term
from tests.photos import Camera
from tests.tables import table
from tests.window.tools.test_photo_and_tape import spot

ABOVE = Camera(eye=(35, 14, 40), aim=(36, 24, 0), size=(2000, 1500))
PAPER = ((30, 20), (41.69, 20), (41.69, 28.27), (30, 28.27))
PIECES = (
    ("hill", ((20, 14), (26, 13), (28, 17), (24, 20), (19, 18))),
    ("hill", ((44, 14), (51, 13), (52, 17), (47, 19))),
    ("swamp", ((19, 24), (26, 23), (27, 29), (21, 31))),
    ("house", ((44, 24), (48, 27), (45, 31), (41, 28))),
    ("forest", ((30, 31), (39, 31), (40, 35), (34, 37), (29, 35))),
)


def trace(window, path):
    ABOVE.photograph((PAPER, "white"), *((corners, "brown") for _, corners in PIECES)).save(path)
    window.click("action.trace_cupboard")
    window.fill("chooser.name", str(path))
    window.settle()
    for index in (0, 2, 1, 3):
        window.click(spot(ABOVE.pixel(PAPER[index])))
    for kind, corners in PIECES:
        window.click(f"cupboard.kind.{kind}")
        for corner in (*corners, corners[0]):
            window.click(spot(ABOVE.pixel(corner)))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_from_a_photo_of_the_cupboard_to_a_signed_sheet(drive, tmp_path, language):
    window = drive(table(), language)
    window.choose("cupboard")
    trace(window, tmp_path / "cupboard.jpg")
    window.click("button.done")
    window.click("cupboard.add")
    window.click("cupboard.kind.tower")
    window.fill("cupboard.name", "Old keep")
    for side in ("width", "depth"):
        window.fill(f"cupboard.{side}", "4")
    window.click("dialog.close")
    *traced, keep = cupboard = own_club().cupboard
    assert keep.shape == Circle(4) and isinstance(traced[3].shape, Rectangle)
    for preset, (_, corners) in zip(traced, PIECES, strict=True):
        assert outline(preset.shape).length == pytest.approx(shapely.Polygon(corners).length, rel=0.015)
        assert extent(preset.shape)[0] >= extent(preset.shape)[1] - 0.1
    assert window.has("palette.hill-2") and not window.has("palette.pond")
    window.choose("generate")
    window.click("generate.pieces.6")
    window.click("generate.new")
    window.settle()
    assert {piece.shape for piece in window.table.terrain} == {preset.shape for preset in cupboard}
    window.choose("agreement")
    assert window.shows(term(Keyword.DANGEROUS))
    window.fill("agreement.player.red", "Ann")
    window.fill("agreement.player.blue", "Ben")
    window.click("agreement.agree")
    window.click("agreement.sheet")
    window.fill("chooser.name", str(tmp_path / "sheet"))
    window.settle()
    text = PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()
    assert "Old keep" in text and say(Message("agreement.holds"), language) in text


def test_the_review_says_when_the_table_needs_more_than_the_club_has(drive):
    window = drive(table())
    window.choose("cupboard")
    window.click("cupboard.add")
    window.click("cupboard.kind.hill")
    window.click("dialog.close")
    for at in ((20, 20), (50, 20)):
        window.drag("palette.hill", (30, 30), at)
    window.choose("agreement")
    assert window.shows("the club has 1, and this needs 2")


def test_a_change_of_settings_and_a_file_without_terrain_leave_the_cupboard(drive, tmp_path):
    window = drive(table())
    keep_club(Club(cupboard=(cupboard := {window.app.presets.pieces["hill"]: 3})))
    window.app.read_terrain()
    window.choose("settings")
    window.fill("settings.stand.infantry.width", "54")
    window.click("dialog.close")
    (tmp_path / "their.club.yaml").write_text("house_rules: [Theirs]")
    window.drop_file(tmp_path / "their.club.yaml")
    window.click("club.adopt")
    assert own_club().cupboard == cupboard and own_club().settings.house_rules == ("Theirs",)
