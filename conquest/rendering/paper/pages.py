"""Rows of text on the pages of a PDF, with a table's heading repeated on each page that it reaches."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from conquest.drawing.primitives import Colour, Picture
from conquest.drawing.theme import BACKDROP, BLACK, colour
from conquest.drawing.view import View
from conquest.geometry.plane import Point
from conquest.i18n.catalogue import say
from conquest.i18n.wrapping import wrap
from conquest.model import (
    BadInput,
    Battlefield,
    Language,
    Message,
    Name,
    Value,
    limits,
)
from conquest.rendering.lettering import printable
from conquest.rendering.painter import PaintBox, Painter
from conquest.rendering.paper.pdf import A4, Pdf

MARGIN = 32.0
PAPERS = {"a4": A4, "letter": (612.0, 792.0)}
GREY = colour("#4d4d4d")
_RULE = colour("#b5b5b5")
_LEADING = 1.32
_FOOT = 14
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Words:
    """One line, with the middle of its left end on `at`."""

    at: Point
    text: str
    size: float
    colour: Colour
    bold: bool = False


@dataclass(frozen=True)
class Plate:
    box: PaintBox
    colour: Colour
    radius: float


@dataclass(frozen=True)
class Map:
    corner: Point
    view: View
    picture: Picture
    table: Battlefield | None = None
    labels: bool = True


@dataclass(frozen=True)
class Block:
    """What stays on one page, placed from its own top left. A `heading` starts a `Part`."""

    height: float
    items: Sequence[Words | Plate | Map] = ()
    heading: bool = False

    def draw(self, painter: Painter, top: float) -> None:
        for item in self.items:
            match item:
                case Words((x, y), text, size, ink, bold):
                    painter.text((MARGIN + x, top + y), text, size, ink, bold)
                case Plate((x, y, width, height), ink, radius):
                    painter.plate((MARGIN + x, top + y, width, height), ink, radius)
                case Map((x, y), view, picture, Battlefield() as table, labels):
                    painter.plate((MARGIN + x, top + y, *view.size), BACKDROP)
                    painter.paint_table(table, picture, view, (MARGIN + x, top + y), labels=labels)
                case Map((x, y), view, picture):
                    painter.paint(picture, view, (MARGIN + x, top + y))


@dataclass(frozen=True)
class Cell:
    """Text in a column of a row. Cells that start at the same `x` go one below the other.

    Users' names in it are cut short. If it is to be `whole`, only what would fill a page is.
    """

    x: float
    width: float
    text: Value
    size: float = 8
    bold: bool = False
    colour: Colour = BLACK
    align: Literal["left", "centre", "right"] = "left"
    whole: bool = False


@dataclass(frozen=True)
class Part:
    """Blocks under a `head`, which starts them and is repeated on any later page."""

    head: Block
    blocks: Sequence[Block]


def stacked(blocks: Iterable[Block]) -> Block:
    """Rows of text as one block, which no page ends inside."""
    items: list[Words | Plate | Map] = []
    top = 0.0
    for block in blocks:
        for item in block.items:
            if isinstance(item, Words):
                items.append(replace(item, at=(item.at[0], item.at[1] + top)))
            elif isinstance(item, Plate):
                x, y, width, height = item.box
                items.append(replace(item, box=(x, y + top, width, height)))
        top += block.height
    return Block(top, items)


class Paper:
    def __init__(self, title: Value, language: Language, size: Point = A4) -> None:
        self.pdf = pdf = Pdf(say(title, language), language, size)
        self.width, self._height = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - _FOOT
        self._measure = lru_cache(maxsize=None)(pdf.width)
        self._wrapped = lru_cache(maxsize=None)(self._wrap)

    def row(self, *cells: Cell, padding: float = 1.5, ruled: bool = False, least: float = 0) -> Block:
        """`ruled` draws a hairline under it, and `least` is the least height."""
        items: list[Words | Plate | Map] = []
        bottoms: dict[float, float] = {}
        for cell in cells:
            for line in self.lines(cell):
                top, spare = (
                    bottoms.get(cell.x, padding),
                    cell.width - self._measure(line, cell.size, cell.bold),
                )
                bottoms[cell.x] = top + cell.size * _LEADING
                x = cell.x + spare * {"left": 0, "centre": 0.5, "right": 1}[cell.align]
                items.append(Words((x, (top + bottoms[cell.x]) / 2), line, cell.size, cell.colour, cell.bold))
        height = max(max(bottoms.values(), default=0) + padding, least)
        return Block(
            height, [*items, Plate((0, height - 0.2, self.width, 0.4), _RULE, 0)] if ruled else items
        )

    def heading(self, title: Value, *captions: Cell) -> Block:
        """A title over a bold line, with the captions of the columns below."""
        words = [self.row(cell, padding=0) for cell in (Cell(0, self.width, title, 10, True), *captions)]
        items = [
            replace(item, at=(item.at[0], item.at[1] + 21 - block.height))
            for block in words
            for item in block.items
            if isinstance(item, Words)
        ]
        return Block(23.5, [*items, Plate((0, 22, self.width, 0.9), BLACK, 0)])

    def _foot(self, words: Value, code: str, number: int, count: int) -> Block:
        page = Message("sheet.page", code=code, number=number, count=count) if code else f"{number} / {count}"
        return self.row(
            Cell(0, self.width - 90, words, 6, colour=GREY),
            Cell(self.width - 88, 88, page, 7, colour=GREY, align="right"),
            padding=0,
        )

    def pages(self, parts: Iterable[Part]) -> list[list[Block]]:
        pages: list[list[Block]] = [[]]
        used = 0.0
        for part in parts:
            for index, block in enumerate(part.blocks):
                blocks = [block] if index else [part.head, block]
                if used and used + sum(other.height for other in blocks) > self._height:
                    pages.append([])
                    used, blocks = 0, [part.head, block]
                pages[-1] += blocks
                used += sum(other.height for other in blocks)
        return pages

    def printed(
        self,
        pages: Sequence[Sequence[Block]],
        foot: Value = "",
        progress: Callable[[float], object] = lambda _: None,
        code: str = "",
    ) -> bytes:
        """The PDF. Each page has the `foot`, and its number after any fingerprint's `code`."""
        for index, page in enumerate(pages):
            if index:
                self.pdf.new_page()
            top = MARGIN
            for block in page:
                block.draw(self.pdf, top)
                top += block.height
            self._foot(foot, code, index + 1, len(pages)).draw(self.pdf, MARGIN + self._height + 4)
            progress((index + 1) / len(pages))
        return self.pdf.as_bytes()

    def lines(self, cell: Cell) -> Iterator[str]:
        most = limits.NOTE_LETTERS if cell.whole else _LONGEST_NAME
        text = printable(say(_brief(cell.text, most), self.pdf.language))
        yield from self._wrapped(text, cell.width, cell.size, cell.bold)

    def _wrap(self, text: str, width: float, size: float, bold: bool) -> list[str]:
        return wrap(text, width, lambda part: self._measure(part, size, bold))


def _brief(value: Value, most: int) -> Value:
    """With users' words cut to a length that leaves room for the rest."""
    match value:
        case str():
            return value if len(value) <= most else value[: most - 1] + "…"
        case Name():
            return Name(str(_brief(value.en, most)), str(_brief(value.ja, most)))
        case Message():
            return Message(value.key, **{blank: _brief(each, most) for blank, each in value.values})
        case tuple():
            return tuple(_brief(each, most) for each in value)
        case _:
            return value


def paper_size(paper: str) -> tuple[float, float]:
    if paper not in PAPERS:
        raise BadInput(Message("sheet.bad_paper", paper=paper, known=tuple(PAPERS)))
    return PAPERS[paper]
