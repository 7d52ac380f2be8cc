"""An event's pack: what to take from the cupboard, and a set-up card for each table and round."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from conquest.drawing.theme import BLACK
from conquest.events.planning import EventPlan, Layout
from conquest.events.report import card_notes, plan_report
from conquest.model import Inches, Language, Message, Value
from conquest.rendering.painter import save_drawing
from conquest.rendering.paper.pages import GREY, Block, Cell, Paper, Part, Plate, paper_size, stacked
from conquest.setup.agreement.fingerprint import fingerprint
from conquest.setup.agreement.report import table_size
from conquest.setup.sheet.pages import setting_out_parts
from conquest.setup.sheet.setting_out import setting_out
from conquest.setup.sheet.words import piece_extent
from conquest.terms import glossary, traits

# The map's greatest height, from the roomiest card to the tightest.
_MAP_HEIGHTS = (330, 270, 230, 200, 175)
# In place of today's date, so that the same seed gives the same file.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


def save_pack(
    path: str | Path,
    plan: EventPlan,
    language: Language,
    *,
    paper: str = "a4",
    progress: Callable[[float], object] = lambda _: None,
) -> int:
    """Writes the PDF, and returns how many pages it has. `progress` may raise to give up."""
    report = plan_report(plan)
    page = Paper(report.subject, language, paper_size(paper))
    page.pdf.document.set_creation_date(_NO_DATE)
    pack = _Pack(plan, page)
    pages = page.pages(pack.front())
    for done, layout in enumerate(plan.layouts):
        progress(0.25 * done / len(plan.tables) / len(plan.event.rounds))
        pages += pack.card(layout)
    words = Message("sheet.pair", first=report.subject, second=report.verdict)
    save_drawing(path, page.printed(pages, words, lambda share: progress(0.25 + 0.75 * share)))
    return len(pages)


class _Pack:
    def __init__(self, plan: EventPlan, paper: Paper) -> None:
        self._plan, self._paper, self._width = plan, paper, paper.width
        self._report = plan_report(plan)

    def front(self) -> Iterator[Part]:
        paper, width, report, event = self._paper, self._width, self._report, self._plan.event
        size = table_size(self._plan.tables[0][0].battlefield)
        title = paper.row(
            Cell(0, width, Message("sheet.pair", first=Message("event.brand"), second=size), colour=GREY),
            Cell(0, width, report.subject, 17, True),
            Cell(0, width, report.verdict, 9),
            Cell(0, width, report.summary, 9, True),
            Cell(0, width, Message("report.limits"), 7, colour=GREY),
        )
        yield Part(Block(0), [title])
        rounds = [
            self._line(Message("status.round", round=number), self._scenario(number))
            for number in range(1, len(event.rounds) + 1)
        ]
        yield Part(paper.heading(Message("event.rounds")), rounds)
        for section in report.sections:
            rows = [self._line(row.label, row.value, whole=True) for row in section.rows]
            rows += [paper.row(Cell(0, width, note)) for note in section.notes]
            yield Part(paper.heading(section.heading), rows)
        for number in range(1, event.tables + 1):
            yield Part(Block(0), [self._packing_list(number)])

    def card(self, layout: Layout) -> list[list[Block]]:
        """On one page, with as large a map as leaves room for the figures."""
        head = Part(Block(0), [self._card_title(layout)])
        meanings = [
            Cell(0, self._width, Message("report.row", label=word, value=meaning), 6.5)
            for word, meaning in glossary(layout.battlefield.terrain)
        ]
        foot = Part(Block(0), [self._paper.row(*meanings, padding=3)] if meanings else [])
        for height in _MAP_HEIGHTS:
            measured = setting_out_parts(layout.battlefield, self._paper, height)
            pages = self._paper.pages([head, *measured, foot])
            if len(pages) == 1:
                break
        return pages

    def _line(self, label: Value, value: Value, whole: bool = False) -> Block:
        cells = Cell(0, 146, label, 9, True), Cell(150, self._width - 150, value, 9, whole=whole)
        return self._paper.row(*cells, ruled=True)

    def _scenario(self, round_: int) -> Value:
        scenario = self._plan.event.rounds[round_ - 1]
        return Message("sheet.approximate", name=scenario.name) if scenario.approximate else scenario.name

    def _packing_list(self, number: int) -> Block:
        """With a box to tick for each line. It is one block, so that no page ends inside it."""
        paper, rounds, packed = self._paper, self._plan.tables[number - 1], self._plan.packed(number)
        tables = [layout.battlefield for layout in rounds]
        lines: list[tuple[Value, int, Value, list[Value]]] = [
            (preset.label, count, piece_extent(preset), traits(tables[0], preset))
            for preset, count in packed.items()
        ]
        for diameter in sorted({zone.diameter for table in tables for zone in table.zones}):
            most = max(sum(zone.diameter == diameter for zone in table.zones) for table in tables)
            lines.append((Message("term.zone"), most, Message("sheet.across", diameter=Inches(diameter)), []))
        if most := max(len(table.markers) for table in tables):
            lines.append((Message("term.marker"), most, "", []))
        blocks = [paper.heading(Message("event.packing_list", table=number, count=packed.total()))]
        for name, count, size, about in lines:
            row = paper.row(
                Cell(0, 14, "□", 9),
                Cell(16, 24, f"{count} ×", 9, True),
                Cell(40, 106, name, 9, True),
                Cell(150, 80, size, 8.5),
                *(Cell(234, self._width - 234, line, 8.5) for line in about),
                ruled=True,
            )
            blocks.append(row)
        return stacked(blocks)

    def _card_title(self, layout: Layout) -> Block:
        table, room = layout.battlefield, self._width - 130
        tags = {placing.thing.id: placing.tag for placing in setting_out(table)}
        place = Message("event.table_and_round", table=layout.table, round=layout.round)
        block = self._paper.row(
            Cell(
                0,
                room,
                Message("sheet.pair", first=self._report.subject, second=table_size(table)),
                colour=GREY,
            ),
            Cell(0, room, place, 17, True),
            Cell(0, room, self._scenario(layout.round), 10, True),
            *(Cell(0, self._width, note, 9) for note in card_notes(layout, tags)),
            Cell(room, 130, Message("agreement.fingerprint.name"), colour=GREY, align="right"),
            Cell(room, 130, fingerprint(table), 13, True, align="right"),
            padding=0,
        )
        return Block(
            block.height + 10, [*block.items, Plate((0, block.height + 3, self._width, 1.4), BLACK, 0)]
        )
