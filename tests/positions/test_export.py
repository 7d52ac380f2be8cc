import io
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from conquest.drawing.primitives import Label, Line, Mark, Stroke
from conquest.drawing.theme import GOOD, PLATE
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Message, Name, Reason
from conquest.positions.export import ruling_blocks, save_ruling
from conquest.rendering.paper.pages import Map
from conquest.rendering.paper.pdf import Pdf
from conquest.rendering.screen.painter import table_image
from conquest.report import Report, Row, Section, Tone
from tests.tables import regiment, table, tower

TABLE = table(tower(), regiment("bows", (20, 12), name=Name.plain("弓兵")), sees_over="viewer")
PICTURE = [Line(((20, 12), (34, 22)), Stroke(GOOD, 4)), Label((27, 17), "spare", GOOD, PLATE)]
REASON = Reason("L4", Message("keyword.cover.meaning"), ("bows", "tower"))
REPORT = Report(
    "弓兵 → {tower}\x00",
    "視線が通ります",
    Tone.GOOD,
    "A summary",
    (REASON,),
    (Section("Front rank", (Row("Left", "blocked"),), ("A note",)),),
)


def has_colour(image, colour):
    return colour[:3] in {found for _, found in image.getcolors(1 << 24)}


def test_a_pdf_is_vector_and_its_japanese_is_searchable(tmp_path):
    save_ruling(tmp_path / "r.PDF", TABLE, PICTURE, REPORT, "ja")
    (page,) = PdfReader(tmp_path / "r.PDF").pages
    text = page.extract_text().replace("\n", "")
    said = [REASON.message, Message("report.limits"), Message("reading.sees_over.viewer")]
    for words in [
        "弓兵 → {tower}",
        "視線が通ります",
        "A summary",
        "L4",
        "blocked",
        "A note",
        "spare",
        "既定から変更",
        *said,
    ]:
        assert say(words, "ja") in text
    assert not page.images


def test_every_kind_of_character_survives_in_a_pdf():
    pdf = Pdf("title", "ja")
    # More than one byte can number, with the font's last glyphs among them.
    text = (
        "".join(map(chr, range(0x3041, 0x3097))) + "".join(map(chr, range(0x30A1, 0x30F7))) + "髙﨑𠮷ｱＡ✓(\\)"
    )
    text += bytes(
        byte for row in (0xB0, 0xB1, 0xF3) for cell in range(0xA1, 0xFF) for byte in (row, cell)
    ).decode("euc_jp")
    pdf.text((10, 10), text + "🦄", 1, GOOD)
    assert PdfReader(io.BytesIO(pdf.as_bytes())).pages[0].extract_text().startswith(text)


def test_a_long_report_runs_on_to_more_pages(tmp_path):
    rows = tuple(Row(f"row {number};") for number in range(90))
    save_ruling(tmp_path / "r.pdf", table(), [], replace(REPORT, sections=(Section("Many", rows),)), "en")
    pages = [page.extract_text() for page in PdfReader(tmp_path / "r.pdf").pages]
    assert len(pages) > 2
    assert all(row.label in "".join(pages) for row in rows)


def test_a_png_shows_the_ruling_and_grows_with_its_reasons(tmp_path):
    save_ruling(tmp_path / "a.png", TABLE, PICTURE, REPORT, "en")
    save_ruling(tmp_path / "b.png", TABLE, [], replace(REPORT, reasons=(REASON,) * 9), "en")
    with Image.open(tmp_path / "a.png") as first, Image.open(tmp_path / "b.png") as second:
        assert has_colour(first, GOOD)
        assert not has_colour(second, GOOD)
        assert second.height > first.height + 200


@pytest.mark.parametrize("size", [(12, 1000), (1000, 12), (72, 48), (1000, 1000)])
def test_the_whole_table_is_shown_whatever_its_size(size):
    blocks = ruling_blocks(replace(TABLE, table=size), PICTURE, REPORT, "en")
    left, near, right, far = [item for block in blocks for item in block.items if isinstance(item, Map)][
        -1
    ].view.bounds
    assert left < 0 < size[0] < right
    assert near < 0 < size[1] < far


def test_a_ruling_on_a_vast_table_gets_a_close_up_with_its_marks():
    blocks = ruling_blocks(replace(TABLE, table=(1000, 1000)), [Mark((90, 90), "ring", GOOD)], REPORT, "en")
    close, _ = (item for block in blocks for item in block.items if isinstance(item, Map))
    left, near, right, far = close.view.bounds
    assert -20 < left < 16 and -20 < near < 9 and 90 < right < 120 and 90 < far < 120


@pytest.mark.parametrize(
    ("name", "cause"), [("r.jpg", ".png or .pdf"), ("r", ".png or .pdf"), ("no/r.png", "r.png")]
)
def test_a_bad_name_is_refused_and_nothing_is_written(tmp_path, name, cause):
    with pytest.raises(BadInput) as refusal:
        save_ruling(tmp_path / name, TABLE, PICTURE, REPORT, "en")
    assert cause in say(refusal.value.messages[0], "en")
    assert not list(tmp_path.iterdir())


def test_a_table_image_has_the_size_asked_for():
    image = Image.open(io.BytesIO(table_image(TABLE, PICTURE, "en", (900, 640))))
    assert image.size == (900, 640)
    assert has_colour(image, GOOD)
