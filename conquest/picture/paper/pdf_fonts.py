"""The font in a PDF, encoded so that any reader can search and copy its text.

fpdf2 numbers the glyphs of this kind of font itself and embeds a table of those numbers, which some
readers ignore: they then extract nonsense. With the font's own numbers, the standard encoding will do.
Importing this imports fpdf2, which is slow.
"""

import logging
from typing import Any

from fpdf import FPDF
from fpdf.fonts import Glyph, SubsetMap, TTFFont
from fpdf.output import OutputProducer
from fpdf.syntax import Name

from conquest.paths import font_file

# A character that the font lacks is left blank, and needs no warning.
logging.getLogger("fpdf.output").setLevel(logging.ERROR)


def document_with_font(family: str, size: tuple[float, float]) -> FPDF:
    document = FPDF(unit="pt", format=size)
    document.add_font(family, "", font_file())
    document.add_font(family, "B", font_file(bold=True))
    for font in document.fonts.values():
        if isinstance(font, TTFFont):
            font.subset = _OwnNumbers(font)
    return document


def finished(document: FPDF) -> bytes:
    return bytes(document.output(output_producer_class=_StandardEncoding))


class _OwnNumbers(SubsetMap):
    def __init__(self, font: TTFFont) -> None:
        super().__init__(font)
        for glyph in list(self._char_id_per_glyph):
            self.pick_glyph(glyph)

    def pick_glyph(self, glyph: Glyph | None) -> int | None:
        if glyph is None:
            return None
        number = glyph.glyph_name.removeprefix("cid")
        self._char_id_per_glyph[glyph] = int(number) if number.isdigit() else 0
        return self._char_id_per_glyph[glyph]


class _StandardEncoding(OutputProducer):
    def _add_fonts(self, *args: Any, **options: Any) -> Any:
        fonts: Any = super()._add_fonts(*args, **options)
        for font in fonts.values():
            font.encoding = Name("Identity-H")
        return fonts
