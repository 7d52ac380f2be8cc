"""Rulings and tables as PNG and PDF files. No display is needed, and the window's zoom plays no part."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from conquest.geometry.plane import Point
from conquest.model import BadInput, Battlefield, Language, Message
from conquest.picture.focus import focus_picture
from conquest.picture.overlays.errors import error_bands
from conquest.picture.paper.page import MARGIN, Block, ruling_blocks
from conquest.picture.paper.pdf import A4, Pdf
from conquest.picture.paper.saving import save_drawing
from conquest.picture.primitives import Primitive
from conquest.picture.view import View
from conquest.text import Report, say

if TYPE_CHECKING:
    from conquest.picture.paper.png import Png

SUFFIXES = (".png", ".pdf")

_PIXELS_A_POINT = 2.5
# A report of thousands of lines is made smaller, as viewers refuse images taller than this.
_TALLEST_PNG = 30_000


def save_ruling(
    path: str | Path, table: Battlefield, picture: Sequence[Primitive], report: Report, language: Language
) -> None:
    """Writes the verdict, the table with the ruling drawn on it, the reasons and the inputs."""
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise BadInput(Message("export.suffix", file=path.name))
    picture = [*focus_picture(table, report.ids), *error_bands(table), *picture]
    blocks = list(ruling_blocks(replace(table, tray=()), picture, report, language))
    data = (
        _as_png(blocks, language)
        if suffix == ".png"
        else _as_pdf(blocks, language, say(report.subject, language))
    )
    save_drawing(path, data, table.photo_paths)


def table_image(
    table: Battlefield, picture: Sequence[Primitive], language: Language, size: tuple[int, int]
) -> bytes:
    """A PNG of the whole table with a picture drawn on it, `size` pixels across and down."""
    view = View(size, (0, 0), 1, scale=max(max(size) / 1200, 0.75)).fitted(table.area.bounds)
    png = _png(size, language)
    png.paint_table(table, picture, view)
    return png.as_bytes()


def _png(size: Point, language: Language, scale: float = 1.0) -> "Png":
    """Imported late, so that making a PDF needs no pygame."""
    from conquest.picture.paper.png import Png

    return Png(size, language, scale)


def _as_png(blocks: list[Block], language: Language) -> bytes:
    height = sum(block.height for block in blocks) + 2 * MARGIN
    png = _png((A4[0], height), language, min(_PIXELS_A_POINT, _TALLEST_PNG / height))
    top = MARGIN
    for block in blocks:
        block.draw(png, top)
        top += block.height
    return png.as_bytes()


def _as_pdf(blocks: list[Block], language: Language, title: str) -> bytes:
    pdf = Pdf(title, language)
    top = MARGIN
    for block, following in zip(blocks, [*blocks[1:], Block(0)], strict=True):
        needed = block.height + (following.height if block.heading else 0)
        if block.items and top > MARGIN and top + needed > A4[1] - MARGIN:
            pdf.new_page()
            top = MARGIN
        block.draw(pdf, top)
        top += block.height
    return pdf.as_bytes()
