import io
import shutil
import unicodedata

import pygame
import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from conquest.drawing.theme import WHITE
from conquest.paths import font_file
from conquest.rendering import lettering
from conquest.rendering.lettering import runs, system_fonts, width_of
from conquest.rendering.paper.pdf import Pdf
from conquest.rendering.screen.fonts import rendered, text_width

NAMES = [
    "Łukasz",
    "İpek Çağrı Şahin",
    "Ștefan",
    "Nguyễn",
    "Γιώργος",
    "Їжак",
    "김민준",
    "刘晓东",
    "ნინო",
    "髙﨑",
]


def copied(*lines):
    pdf = Pdf("title", "en")
    for index, line in enumerate(lines):
        pdf.text((10, 20 + 20 * index), line, 10, WHITE, bold=index == 1)
    return PdfReader(io.BytesIO(pdf.as_bytes())).pages[0].extract_text().splitlines()


@pytest.mark.parametrize("bold", [False, True])
def test_every_letter_of_a_name_goes_to_a_font_that_has_it(bold):
    found = runs(" ".join(NAMES), bold)
    assert "".join(run.text for run in found) == " ".join(NAMES)
    letters = {font: set(map(chr, TTFont(font).getBestCmap())) for font in {run.font for run in found}}
    assert all(set(run.text) <= letters[run.font] for run in found)


def test_the_main_font_keeps_all_that_it_has():
    text = "".join(chr(code) for code in sorted(TTFont(font_file()).getBestCmap())[::23])
    assert {run.font for run in runs(" ".join(text))} == {font_file()}


@pytest.mark.parametrize(("one", "other"), ["Łğ", "김민", "ნი", "שם"])
def test_letters_are_not_all_the_same_box_on_screen(one, other):
    first, second = (rendered(letter, 20, WHITE) for letter in (one, other))
    assert pygame.image.tobytes(first, "RGBA") != pygame.image.tobytes(second, "RGBA")
    assert first.height == rendered("A", 20, WHITE).height


def test_screen_and_paper_agree_on_a_names_width():
    pdf = Pdf("title", "en")
    for name in NAMES:
        assert text_width(name, 100) == pytest.approx(width_of(name, 100), rel=0.04)
        assert pdf.width(name, 100) == pytest.approx(width_of(name, 100), rel=0.04)


def test_names_copy_out_of_a_pdf():
    assert copied(*NAMES) == NAMES


def test_characters_that_share_a_glyph_do_not_spoil_each_other_in_a_pdf():
    assert copied("one two 一・", "", "3\xa0in ⼀‧")[0] == "one two 一・"


def test_arabic_and_hebrew_run_from_the_right():
    def seen(text):
        return unicodedata.normalize("NFKC", "".join(run.text for run in runs(text)))

    assert seen("Red: דוד לוי 12") == "Red: " + "דוד לוי"[::-1] + " 12"
    assert seen("عمر") == "عمر"[::-1]
    assert "INITIAL FORM" in unicodedata.name(runs("عمر")[0].text[-1])


def test_what_no_font_has_is_a_box_and_what_has_no_shape_is_nothing():
    assert [run.text for run in runs("\ufeffA\u200b🦄\ufe0f か\u3099 \ufa19")] == ["A□ が \ufa19"]


def test_a_letter_that_our_fonts_lack_comes_from_one_of_the_computers(tmp_path, monkeypatch):
    (tmp_path / "truetype").mkdir()
    installed = shutil.copy(font_file().with_name("FiraCode-Regular.ttf"), tmp_path / "truetype/Loma.ttf")
    (tmp_path / "Unlisted.ttf").write_text("never opened")
    monkeypatch.setattr(lettering, "FOLDERS", (tmp_path / "missing", tmp_path))
    monkeypatch.setattr(lettering, "system_fonts", system_fonts.__wrapped__)
    assert runs("A⌫🐲") == ((font_file(), "A"), (installed, "⌫"), (font_file(), "□"))
    assert copied("A⌫") == ["A⌫"]


@pytest.mark.parametrize(
    "text", ["\u200b", "\u200d", "\xad", "\ufe0f", "\ufeff", "\u0301", "\u05b4", "\u3164", ""]
)
def test_text_of_no_width_can_be_drawn(text):
    assert rendered(text, 14, WHITE).width == text_width(text, 14)
