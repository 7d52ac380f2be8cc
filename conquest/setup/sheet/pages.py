"""The sheet that goes to the real table, and its map as a picture for chat."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from conquest.cancelling import raise_if_cancelled
from conquest.drawing.primitives import Label
from conquest.drawing.theme import BLACK, PLATE, TEXT, TONES
from conquest.drawing.view import View
from conquest.files.table.scenarios import load_scenarios
from conquest.i18n.catalogue import say
from conquest.model import (
    READINGS,
    Battlefield,
    Language,
    Message,
    Piece,
    RegimentType,
    Side,
    Value,
)
from conquest.rendering.lettering import printable
from conquest.rendering.painter import save_drawing
from conquest.rendering.paper.pages import GREY, Block, Cell, Map, Paper, Part, Plate, paper_size
from conquest.setup.agreement.picture import keywords_picture, numbers_picture
from conquest.setup.agreement.report import (
    agreement_report,
    example,
    outcome,
    own_points,
    scenario_words,
    size_rows,
    stand_rows,
    table_size,
)
from conquest.setup.agreement.rules import bare, standing
from conquest.setup.check.rules import check_table
from conquest.setup.sheet.map import map_picture, map_view, needs_sketch, sketch
from conquest.setup.sheet.referee_card import card_parts
from conquest.setup.sheet.setting_out import LETTERS, Placing, setting_out
from conquest.setup.sheet.words import shape_and_points, tape_figure
from conquest.terms import glossary, reading_name, reading_value, traits

# The map's greatest height, and whether readings have examples: from the roomiest layout to the tightest.
_LAYOUTS = ((400, True), (400, False), (290, False), (230, False))
_USUAL_PAGES = 2
_MOST_FINDINGS = 40
_MOST_TAGS = 4
_FIGURE = 38
_SKETCH = (62, 50)
_PNG_SIDE = 1800


def save_sheet(
    path: str | Path,
    table: Battlefield,
    language: Language,
    paper: str = "a4",
    tournament: bool = False,
    progress: Callable[[float], object] = lambda _: None,
) -> int:
    """Writes the sheet as a PDF, and returns how many pages it has. A `tournament` adds A3's warnings.

    `progress` gets the share done, and may raise to give up before anything is written.
    """
    page = Paper(table.name or Message("sheet.title"), language, paper_size(paper))
    sheet = _Sheet(table, page, tournament)
    layouts = (page.pages(sheet.parts(*layout)) for layout in _LAYOUTS)
    pages = next(layouts)
    if len(pages) == _USUAL_PAGES + 1:
        pages = next((tight for tight in layouts if len(tight) <= _USUAL_PAGES), pages)
    # On a page of its own, to lie beside the table.
    pages += page.pages(card_parts(table, page))
    data = page.printed(pages, Message("report.limits"), progress, sheet.standing.fingerprint)
    save_drawing(path, data, table.photo_paths)
    return len(pages)


def setting_out_parts(table: Battlefield, paper: Paper, map_height: float) -> Iterator[Part]:
    """The sheet's map and measurements alone."""
    return _Sheet(table, paper, tournament=False).measured([], map_height)


def save_map(path: str | Path, table: Battlefield, language: Language) -> None:
    """Writes a PNG of the table without regiments, with the sheet's numbers, keywords and fingerprint."""
    width, depth = table.size
    size = tuple(max(round(side / max(width, depth) * (_PNG_SIDE - 108)) + 108, 900) for side in table.size)
    view = View((size[0], size[1]), (0, 0), 1, _PNG_SIDE / 1200).fitted(table.area.bounds)
    report = agreement_report(table, standing(table))
    name = printable(say(table.name or table_size(table), language))[:60]
    state = Message("sheet.pair", first=report.subject, second=report.verdict)
    # Labels are clamped to the picture, so these two come to rest in its top corners.
    left, _, right, _ = view.bounds
    top = depth + view.inches(24)
    captions = [
        Label((left, top), name, TEXT, PLATE, 15, bold=True),
        Label((right, top), state, TONES[report.tone], PLATE, 14, bold=True),
    ]
    picture = [*captions, *numbers_picture(table), *keywords_picture(table)]
    from conquest.rendering.screen.painter import table_image  # Here, so that a PDF need not load pygame.

    save_drawing(path, table_image(bare(table), picture, language, view.size), table.photo_paths)


class _Sheet:
    def __init__(self, table: Battlefield, paper: Paper, tournament: bool) -> None:
        self._table, self._paper, self._width = table, paper, paper.width
        self.standing = standing(table)
        self._report = agreement_report(table, self.standing)
        self._placings = setting_out(table)
        self._tournament = tournament
        self._findings = check_table(table, tournament)

    def measured(self, above: list[Block], map_height: float) -> Iterator[Part]:
        view, ratio = map_view(self._table, (self._width, map_height))
        yield Part(Block(0), [*above, *self._map(view, ratio)])
        pieces = [placing for placing in self._placings if isinstance(placing.thing, Piece)]
        yield self._measurements(Message("term.terrain"), pieces, view)
        objectives = self._placings[len(pieces) :]
        centred = [self._centred(objective) for objective in objectives if objective.spots == "centre"]
        yield Part(self._paper.heading(Message("sheet.objectives")), centred)
        turned = [objective for objective in objectives if objective.spots != "centre"]
        yield self._measurements(Message("sheet.turned_markers"), turned, view)

    def parts(self, map_height: float, examples: bool) -> Iterator[Part]:
        yield from self.measured([self._title()], map_height)
        yield self._listed(
            Message("club.house_rules"), list(enumerate(self._table.house_rules, 1)), whole=True
        )
        if self._table.scoring:
            yield self._listed(Message("scoring.title"), [("", own_points(self._table))])
        yield self._listed(Message("sheet.glossary"), glossary(self._table.terrain))
        yield self._readings(examples)
        yield self._warnings()
        for section in self._report.sections:
            yield self._listed(section.heading, [(row.label, row.value) for row in section.rows])
        yield self._signatures()

    def _title(self) -> Block:
        table, report, room = self._table, self._report, self._width - 150
        about = Message("sheet.pair", first=Message("sheet.brand"), second=table_size(table))
        if name := scenario_words(table):
            if load_scenarios()[table.scenario or ""].approximate:
                name = Message("sheet.approximate", name=name)
            about = Message("sheet.pair", first=about, second=name)
        block = self._paper.row(
            Cell(0, room, about, 8, colour=GREY),
            Cell(0, room, table.name or Message("sheet.title"), 17, bold=True),
            *([Cell(0, room, report.summary, 8.5)] if report.summary else []),
            Cell(room, 150, Message("agreement.fingerprint.name"), 8, colour=GREY, align="right"),
            Cell(room, 150, self.standing.fingerprint, 17, bold=True, align="right"),
            Cell(room, 150, report.verdict, 8.5, bold=True, align="right"),
            padding=0,
        )
        return Block(
            block.height + 10, [*block.items, Plate((0, block.height + 3, self._width, 1.4), BLACK, 0)]
        )

    def _map(self, view: View, ratio: int) -> Iterator[Block]:
        paper, middle = self._paper, self._width / 2 - 60
        left = min(view.to_pixel((0, 0))[0], middle - 70)
        yield paper.row(
            Cell(left, 120, Message("sheet.edge.left"), 7.5, colour=GREY),
            Cell(middle, 120, Message("tape.edge.far"), 8, bold=True, align="centre"),
            Cell(self._width - left - 120, 120, Message("sheet.edge.right"), 7.5, colour=GREY, align="right"),
        )
        yield Block(view.size[1] - 2, [Map((0, 0), view, map_picture(self._table, self._placings, view))])
        yield paper.row(Cell(middle, 120, Message("tape.edge.near"), 8, bold=True, align="centre"), padding=0)
        notes = [Message("sheet.key", ratio=ratio), Message("sheet.method")]
        figures = (one.distances[edge][point] for one in self._placings for edge, point in one.needed)
        if any(round(figure, 1) < 0 for figure in figures):
            notes.append(Message("sheet.overhang"))
        yield paper.row(*(Cell(0, self._width, note, 7, colour=GREY) for note in notes), padding=2)

    def _measurements(self, title: Value, placings: Sequence[Placing], view: View) -> Part:
        figures = self._width - len(LETTERS) * _FIGURE
        captions = [Cell(figures - 60, 70, Message("sheet.from"), 7, colour=GREY)]
        captions += [
            Cell(figures + n * _FIGURE, _FIGURE - 8, letter, 8, bold=True, align="right")
            for n, letter in enumerate(LETTERS)
        ]
        rows = [self._placing(placing, figures, view) for placing in placings]
        return Part(self._paper.heading(title, *captions), rows)

    def _centred(self, placing: Placing) -> Block:
        """An objective that needs only its centre takes one line."""
        _, friend = traits(self._table, placing.thing)
        cells = [
            Cell(0, 28, placing.tag, 8.5, bold=True),
            Cell(28, 76, placing.thing.label, 8.5, bold=True),
            Cell(106, 130, shape_and_points(self._table, placing)),
            Cell(238, self._width - 428, friend),
        ]
        for room, edge, (distance,) in zip((190, 84), placing.edges, placing.distances, strict=True):
            x = self._width - room
            cells.append(Cell(x, 48, Message(f"tape.edge.{edge}"), 8.5, align="right"))
            cells.append(Cell(x + 52, 36, tape_figure(distance), 8.5, bold=True))
        return self._paper.row(*cells, ruled=True)

    def _placing(self, placing: Placing, figures: float, view: View) -> Block:
        raise_if_cancelled()
        table, sketched = self._table, needs_sketch(self._table, placing, view)
        room = figures - 66 - 168 - _SKETCH[0] * sketched
        cells = [
            Cell(0, 28, placing.tag, 10, bold=True),
            Cell(28, 136, placing.thing.label, 8.5, bold=True),
            Cell(28, 136, shape_and_points(table, placing), 7, colour=GREY),
            *(Cell(168, room, line) for line in traits(table, placing.thing)),
        ]
        for index, (edge, distances) in enumerate(zip(placing.edges, placing.distances, strict=True)):
            cells.append(Cell(figures - 60, 60, Message(f"tape.edge.{edge}"), 8.5))
            for n in range(len(LETTERS)):
                figure = tape_figure(distances[n]) if (index, n) in placing.needed else " "
                cells.append(Cell(figures + n * _FIGURE, _FIGURE, figure, 8.5, bold=True, align="right"))
        row = self._paper.row(*cells, padding=1.2, ruled=True, least=(_SKETCH[1] + 2) * sketched)
        if not sketched:
            return row
        return Block(row.height, [*row.items, Map((168 + room, 1), *sketch(table, placing, _SKETCH))])

    def _listed(self, title: Value, entries: Sequence[tuple[Value, Value]], whole: bool = False) -> Part:
        rows = [
            self._paper.row(
                Cell(0, 96, label, bold=True), Cell(100, self._width - 100, text, whole=whole), ruled=True
            )
            for label, text in entries
        ]
        return Part(self._paper.heading(title), rows)

    def _readings(self, examples: bool) -> Part:
        table, rows, room = self._table, [], self._width - 168
        for name, reading in READINGS.items():
            chosen = getattr(table.readings, name)
            value, changed = reading_value(name, chosen), chosen != reading.values[0]
            cells = [
                Cell(0, 28, reading.rule, colour=GREY),
                Cell(28, 136, reading_name(name), bold=True),
                Cell(168, room, Message("export.changed", value=value) if changed else value, bold=changed),
            ]
            if examples:
                words = Message("sheet.example", position=example(name), outcome=outcome(name, chosen))
                cells.append(Cell(168, room, words, 7, colour=GREY))
            rows.append(self._paper.row(*cells, ruled=True))
        stands = [
            Message("report.row", label=row.label, value=row.value)
            for row in stand_rows(table.stand_mm, RegimentType) + size_rows(table)
        ]
        rows.append(
            self._paper.row(
                Cell(0, 28, "R1", colour=GREY),
                Cell(28, 136, Message("agreement.step.stands"), bold=True),
                *(Cell(168, room, line) for line in stands),
                ruled=True,
            )
        )
        return Part(self._paper.heading(Message("term.readings")), rows)

    def _warnings(self) -> Part:
        paper, tags = self._paper, {placing.thing.id: placing.tag for placing in self._placings}

        def tags_of(ids: tuple[str, ...]) -> str:
            """A finding about the whole table points at nothing."""
            return ", ".join(tags[id_] for id_ in ids if id_ in tags) if len(ids) <= _MOST_TAGS else ""

        rows = [
            paper.row(
                Cell(0, 28, finding.reason.rule, colour=GREY),
                Cell(28, 44, Message(f"sheet.level.{finding.level}"), bold=True),
                Cell(72, self._width - 146, finding.reason.message),
                Cell(self._width - 70, 70, tags_of(finding.ids), align="right"),
                ruled=True,
            )
            for finding in self._findings[:_MOST_FINDINGS]
        ]
        more = len(self._findings) - _MOST_FINDINGS
        if more > 0 or not rows:
            note = Message("sheet.more_warnings", count=more) if rows else Message("sheet.no_warnings")
            rows.append(paper.row(Cell(0, self._width, note)))
        title = Message("sheet.warnings.tournament" if self._tournament else "sheet.warnings")
        caption = Cell(self._width - 70, 70, Message("sheet.on_map"), 7, colour=GREY, align="right")
        return Part(paper.heading(title, *([caption] if self._findings else [])), rows)

    def _signatures(self) -> Part:
        """Names are filled in only if they agreed the table that is printed."""
        agreement = self.standing.agreement if self.standing.holds else None
        names = {Side.RED: agreement.red, Side.BLUE: agreement.blue} if agreement else {}
        width = (self._width - 130) / 2
        captions: list[Value] = [
            Message("report.row", label=Message(f"agreement.player.{side}"), value=names.get(side, ""))
            for side in Side
        ]
        lines = [
            (0, width, captions[0]),
            (width + 16, width, captions[1]),
            (self._width - 98, 98, Message("sheet.date")),
        ]
        pledge = Message("sheet.pledge", code=self.standing.fingerprint)
        above = self._paper.row(Cell(0, self._width, pledge), least=42)
        below = self._paper.row(*(Cell(*line) for line in lines), padding=above.height + 2)
        rules = [Plate((x, above.height, length, 0.6), BLACK, 0) for x, length, _ in lines]
        block = Block(below.height - above.height, [*above.items, *rules, *below.items])
        return Part(self._paper.heading(Message("sheet.signatures")), [block])
