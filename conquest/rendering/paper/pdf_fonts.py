"""The fonts in a PDF, encoded so that any reader can search and copy its text.

fpdf2 numbers the glyphs of the Japanese font itself and embeds a table of those numbers, which some
readers ignore: they then extract nonsense. With the font's own numbers, the standard encoding will do.
Importing this imports fpdf2, which is slow.
"""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fpdf import FPDF
from fpdf.fonts import CoreFont, Glyph, SubsetMap, TTFFont
from fpdf.output import OutputProducer
from fpdf.syntax import Name


def added_font(document: FPDF, file: Path) -> CoreFont | TTFFont:
    family = file.stem.lower()
    document.add_font(family, "", file)
    if isinstance(font := document.fonts[family], TTFFont) and font.is_cid_keyed:
        font.subset = _OwnNumbers(font)
    return font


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

    def items(self) -> Iterator[tuple[Glyph | None, int]]:
        """A number stands for one character. Of those in use that share a glyph, it is the commonest."""
        glyphs = sorted(filter(None, self._char_id_per_glyph), key=_rarity, reverse=True)
        by_number = {self._char_id_per_glyph[glyph]: glyph for glyph in glyphs}
        return ((glyph, number) for number, glyph in sorted(by_number.items()))


def _rarity(glyph: Glyph) -> tuple[bool, bool, str]:
    text = "".join(map(chr, glyph.unicode)) if isinstance(glyph.unicode, tuple) else ""
    return not unicodedata.is_normalized("NFKC", text), not text.encode("cp932", "ignore"), text


class _StandardEncoding(OutputProducer):
    def _add_fonts(self, *args: Any, **options: Any) -> Any:
        fonts: Any = super()._add_fonts(*args, **options)
        for font in fonts.values():
            font.encoding = Name("Identity-H")
        return fonts
