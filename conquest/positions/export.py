"""A ruling as a PNG or PDF file. No display is needed, and the window's zoom plays no part."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import shapely

from conquest.drawing.primitives import Area, Colour, Label, Line, Mark, Picture, Primitive
from conquest.drawing.theme import WHITE, colour, mixed
from conquest.drawing.view import Bounds, View
from conquest.geometry.plane import Point
from conquest.i18n.catalogue import say
from conquest.i18n.wrapping import wrap
from conquest.model import READINGS, BadInput, Battlefield, Inches, Language, Message, Reason, Value
from conquest.positions.inputs import identity, inputs_section
from conquest.rendering.focus import focus_picture
from conquest.rendering.lettering import width_of
from conquest.rendering.painter import save_drawing
from conquest.rendering.paper.pages import MARGIN, Block, Map, Paper, Part, Plate, Words
from conquest.rendering.paper.pdf import A4
from conquest.report import Report, Row, Tone
from conquest.rulings.disputes.picture import error_bands
from conquest.terms import reading_name, reading_value

_WIDTH = A4[0] - 2 * MARGIN
_LEADING = 1.45
_TALLEST_MAP = 400

_INK = colour("#1b2129")
_GREY = colour("#5d6875")
_STRIPE = colour("#f0f2f5")
_TONES = {
    Tone.GOOD: colour("#146b55"),
    Tone.WARN: colour("#8a5a00"),
    Tone.BAD: colour("#ad3d16"),
    Tone.PLAIN: _INK,
}


def ruling_blocks(
    table: Battlefield,
    picture: Sequence[Primitive],
    report: Report,
    language: Language,
    sketch: Battlefield | None = None,
) -> Iterator[Block]:
    setter = _Setter(language)
    yield from setter.paragraph(report.subject, 11, _GREY, bold=True)
    yield setter.verdict(report)
    yield _maps(sketch or table, list(picture), report)
    yield from setter.paragraph(Message("dispute.diagram"), 8, _GREY) if sketch else ()
    yield from setter.paragraph(
        Message("export.named_table", name=_caption(table), table=identity(table)), 8, _GREY
    )
    if report.reasons:
        yield setter.heading(Message("report.why"))
        for reason in report.reasons:
            yield from setter.reason(reason)
    inputs = inputs_section(table, report)
    for section in (*report.sections, inputs) if inputs.rows and not sketch else report.sections:
        yield setter.heading(section.heading)
        yield from map(setter.row, section.rows)
        for note in section.notes:
            yield from setter.paragraph(note, 9.5, _INK)
    yield setter.heading(Message("export.readings"))
    yield from setter.readings(table)
    yield Block(8)
    yield from setter.paragraph(Message("report.limits"), 7.5, _GREY)


def _caption(table: Battlefield) -> Message:
    size = Message(
        "export.table", width=Inches(table.size[0]), depth=Inches(table.size[1]), round=table.round
    )
    return Message("export.named_table", name=table.name, table=size) if table.name else size


def _maps(table: Battlefield, picture: Picture, report: Report) -> Block:
    """The whole table. A ruling on a small part of it gets a close-up, with the table small beside it."""
    width, depth = table.size
    close = _close_up(table, picture, report)
    if close is None:
        height = min(round((_WIDTH - 48) * depth / width) + 48, _TALLEST_MAP)
        return Block(
            height + 4, [Map((0, 0), _view((_WIDTH, height), table.area.bounds, 0.6, 40), picture, table)]
        )
    near = _view((_WIDTH * 0.68, 330), close, 0.7, 0)
    whole = _view((_WIDTH * 0.31, min(136 * depth / width + 29, 330)), table.area.bounds, 0.4, 36)
    frame = Area(shapely.box(*near.bounds), (*WHITE[:3], 60))
    unlabelled: Picture = [item for item in picture if not isinstance(item, Label)]
    inset = Map((_WIDTH - whole.size[0], 0), whole, [*unlabelled, frame], table, labels=False)
    return Block(near.size[1] + 4, [Map((0, 0), near, picture, table), inset])


def _close_up(table: Battlefield, picture: Picture, report: Report) -> Bounds | None:
    ids = {thing_id for reason in report.reasons for thing_id in reason.ids} & table.things.keys()
    if not ids:
        return None
    spots = [item.at for item in picture if isinstance(item, Mark | Label)]
    spots += [item.points[-1] for item in picture if isinstance(item, Line) and item.arrow]
    subjects = [*(table.outline(table.things[id_]) for id_ in ids), shapely.MultiPoint(spots)]
    left, near, right, far = shapely.total_bounds(subjects).tolist()
    # Room for where a regiment could go, and for labels.
    regiments = [regiment for regiment in table.regiments if regiment.id in ids and regiment.garrison]
    room = 3 + max((2 * regiment.profile.pace for regiment in regiments), default=1)
    if max(right - left, far - near) + 2 * room > 0.5 * max(table.size):
        return None
    return left - room, near - room, right + room, far + room


def _view(size: Point, bounds: Bounds, scale: float, margin: float) -> View:
    return View((round(size[0]), round(size[1])), (0, 0), 1, scale).fitted(bounds, margin)


class _Setter:
    """Sets text in one language."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def lines(
        self, value: Value, corner: Point, width: float, size: float, tone: Colour, bold: bool = False
    ) -> list[Words]:
        texts = wrap(say(value, self._language), width * 0.98, lambda part: width_of(part, size, bold))
        return [
            Words((corner[0], corner[1] + (row + 0.5) * size * _LEADING), text, size, tone, bold)
            for row, text in enumerate(texts)
        ]

    def paragraph(
        self, value: Value, size: float, tone: Colour, bold: bool = False, indent: float = 0
    ) -> Iterator[Block]:
        """A block for each line, so that a page may end anywhere in it."""
        for line in self.lines(value, (indent, 0), _WIDTH - indent, size, tone, bold):
            yield Block(size * _LEADING, [replace(line, at=(indent, size * _LEADING / 2))])
        yield Block(3)

    def heading(self, value: Value) -> Block:
        lines = self.lines(value, (0, 8), _WIDTH, 9, _GREY, bold=True)
        return Block(_bottom(lines) + 3, lines, heading=True)

    def verdict(self, report: Report) -> Block:
        tone = _TONES[report.tone]
        lines = self.lines(report.verdict, (12, 6), _WIDTH - 24, 19, tone, bold=True)
        if report.summary:
            lines += self.lines(report.summary, (12, _bottom(lines)), _WIDTH - 24, 10.5, _INK)
        height = _bottom(lines) + 8
        return Block(height + 8, [Plate((0, 0, _WIDTH, height), mixed(WHITE, tone, 0.13), 6), *lines])

    def reason(self, reason: Reason) -> Iterator[Block]:
        first, *rest = self.paragraph(reason.message, 9.5, _INK, indent=36)
        left = 14 - width_of(reason.rule, 8, True) / 2
        rule: list[Plate | Words] = [
            Plate((0, 0.5, 28, 13), _STRIPE, 3),
            Words((left, 7), reason.rule, 8, _TONES[Tone.GOOD], True),
        ]
        yield Block(first.height, [*rule, *first.items])
        yield from rest

    def row(self, row: Row) -> Block:
        split = _WIDTH if row.value == "" else _WIDTH * 0.4
        label = self.lines(row.label, (6, 2), split - 12, 9.5, _TONES[row.tone] if row.value == "" else _INK)
        value = self.lines(row.value, (split, 2), _WIDTH - split - 6, 9.5, _TONES[row.tone])
        height = _bottom(label + value) + 2
        return Block(height + 2, [Plate((0, 0, _WIDTH, height), _STRIPE, 3), *label, *value])

    def readings(self, table: Battlefield) -> Iterator[Block]:
        """The readings that are off their defaults. The fingerprint vouches for the rest."""
        changed = {
            name: other
            for name, other in READINGS.items()
            if getattr(table.readings, name) != other.values[0]
        }
        for name, reading in changed.items():
            value = Message("export.changed", value=reading_value(name, getattr(table.readings, name)))
            lines = [
                *self.lines(reading.rule, (0, 0), 36, 8, _GREY, bold=True),
                *self.lines(reading_name(name), (36, 0), _WIDTH * 0.4 - 36, 8, _GREY),
                *self.lines(value, (_WIDTH * 0.4, 0), _WIDTH * 0.6, 8, _INK, bold=True),
            ]
            yield Block(_bottom(lines), lines)
        yield from self.paragraph(Message(f"inputs.{'other' if changed else 'default'}_readings"), 8, _GREY)


def _bottom(lines: list[Words]) -> float:
    return max(line.at[1] + line.size * _LEADING / 2 for line in lines)


SUFFIXES = (".png", ".pdf")

_PIXELS_A_POINT = 2.5


def save_ruling(
    path: str | Path,
    table: Battlefield,
    picture: Sequence[Primitive],
    report: Report,
    language: Language,
    *,
    sketch: Battlefield | None = None,
) -> None:
    """Writes the verdict, the table with the ruling drawn on it, the reasons and the inputs.

    A dispute with no position is drawn on its `sketch`.
    """
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise BadInput(Message("export.suffix", file=path.name))
    if not sketch:
        picture = [*focus_picture(table, report.ids), *error_bands(table), *picture]
    blocks = list(ruling_blocks(replace(table, tray=()), picture, report, language, sketch))
    data = (
        _as_png(blocks, language)
        if suffix == ".png"
        else _as_pdf(blocks, language, say(report.subject, language))
    )
    save_drawing(path, data, table.photo_paths)


def _as_png(blocks: list[Block], language: Language) -> bytes:
    from conquest.rendering.screen.painter import blocks_image  # Here, so that commands need not load pygame.

    return blocks_image(blocks, A4[0], language, _PIXELS_A_POINT)


def _as_pdf(blocks: list[Block], language: Language, title: str) -> bytes:
    starts = [0, *(index for index, block in enumerate(blocks) if block.heading), len(blocks)]
    paper = Paper(title, language)
    pages = paper.pages(
        Part(blocks[start], blocks[start + 1 : end]) if start else Part(Block(0), blocks[:end])
        for start, end in pairwise(starts)
    )
    return paper.printed(pages)
