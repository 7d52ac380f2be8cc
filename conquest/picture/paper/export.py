"""Rulings and tables as PNG and PDF files. No display is needed, and the window's zoom plays no part."""

import io
from collections.abc import Sequence
from pathlib import Path

import pygame

from conquest.files import write_atomically
from conquest.model import BadInput, Battlefield, Language, Message
from conquest.picture.paper.page import MARGIN, Block, Map, Plate, Words, ruling_blocks
from conquest.picture.paper.pdf import A4, Pdf
from conquest.picture.primitives import Primitive
from conquest.picture.screen.canvas import Canvas
from conquest.picture.screen.fonts import rendered
from conquest.picture.theme import BACKDROP, WHITE
from conquest.picture.view import View
from conquest.text import Report, say

SUFFIXES = (".png", ".pdf")

_PIXELS_A_POINT = 2.5
# A report of thousands of lines is made smaller, as viewers refuse images taller than this.
_TALLEST_PNG = 30_000


def save_ruling(
    path: str | Path, table: Battlefield, picture: Sequence[Primitive], report: Report, language: Language
) -> None:
    """Writes the verdict, the table with the ruling drawn on it, the reasons and the readings."""
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise BadInput(Message("export.suffix", file=path.name))
    blocks = list(ruling_blocks(table, picture, report, language))
    if suffix == ".png":
        write_atomically(path, _as_png(blocks, table, language))
    else:
        write_atomically(path, _as_pdf(blocks, table, language, say(report.subject, language)))


def table_image(
    table: Battlefield, picture: Sequence[Primitive], language: Language, size: tuple[int, int]
) -> bytes:
    """A PNG of the whole table with a picture drawn on it, `size` pixels across and down."""
    view = View(size, (0, 0), 1, scale=max(max(size) / 1200, 0.75)).fitted(table.area.bounds)
    return _encoded(_drawn(table, picture, view, language))


def _drawn(
    table: Battlefield, picture: Sequence[Primitive], view: View, language: Language, labels: bool = True
) -> pygame.Surface:
    surface = pygame.Surface(view.size, depth=32)
    Canvas().draw(surface, table, view, language, picture, labels=labels)
    return surface


def _encoded(surface: pygame.Surface) -> bytes:
    from PIL import Image

    stream = io.BytesIO()
    Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).save(
        stream, "PNG", compress_level=3
    )
    return stream.getvalue()


def _as_png(blocks: list[Block], table: Battlefield, language: Language) -> bytes:
    height = sum(block.height for block in blocks) + 2 * MARGIN
    scale = min(_PIXELS_A_POINT, _TALLEST_PNG / height)
    sheet = pygame.Surface((round(A4[0] * scale), round(height * scale)), depth=32)
    sheet.fill(WHITE)
    top = MARGIN
    for block in blocks:
        for item in block.items:
            x, y = _corner(item, top)
            x, y = round(x * scale), round(y * scale)
            if isinstance(item, Words):
                words = rendered(item.text, int(item.size * scale), item.colour, item.bold)
                sheet.blit(words, (x, y - words.height * 0.53))
            elif isinstance(item, Plate):
                box = x, y, item.box[2] * scale, item.box[3] * scale
                pygame.draw.rect(sheet, item.colour, box, border_radius=round(item.radius * scale))
            else:
                size = round(item.view.size[0] * scale), round(item.view.size[1] * scale)
                view = View(size, item.view.centre, item.view.zoom * scale, item.view.scale * scale)
                sheet.blit(_drawn(table, item.picture, view, language, item.labels), (x, y))
        top += block.height
    return _encoded(sheet)


def _as_pdf(blocks: list[Block], table: Battlefield, language: Language, title: str) -> bytes:
    pdf = Pdf(title, language)
    top = MARGIN
    for block, following in zip(blocks, [*blocks[1:], Block(0)], strict=True):
        needed = block.height + (following.height if block.heading else 0)
        if block.items and top > MARGIN and top + needed > A4[1] - MARGIN:
            pdf.new_page()
            top = MARGIN
        for item in block.items:
            corner = _corner(item, top)
            if isinstance(item, Words):
                pdf.text(corner, item.text, item.size, item.colour, item.bold)
            elif isinstance(item, Plate):
                pdf.plate((*corner, *item.box[2:]), item.colour, item.radius)
            else:
                pdf.plate((*corner, *item.view.size), BACKDROP)
                pdf.paint_table(table, item.picture, item.view, corner, labels=item.labels)
        top += block.height
    return pdf.as_bytes()


def _corner(item: Words | Plate | Map, top: float) -> tuple[float, float]:
    x, y = item.at if isinstance(item, Words) else item.box[:2] if isinstance(item, Plate) else item.corner
    return MARGIN + x, top + y
