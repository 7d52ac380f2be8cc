"""The battle report: a map of each round, with its moves, casualties, rulings and notes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from conquest.drawing.primitives import Picture
from conquest.drawing.view import View
from conquest.files.table.scenarios import load_scenarios
from conquest.game.record.keeping import record_of
from conquest.game.record.picture import round_picture
from conquest.game.record.report import line_name, loss, sentences
from conquest.game.record.story import Moment, casualties, games, moment, rounds
from conquest.game.turns.playing import game_of
from conquest.game.turns.report import player_name, result_words, score_words
from conquest.model import Battlefield, Language, Message, Name, Regiment, Side, Value
from conquest.model.game import Phase
from conquest.model.record import Record
from conquest.model.warbands import army_of
from conquest.rendering.painter import save_drawing
from conquest.rendering.paper.pages import GREY, Block, Cell, Map, Paper, Part, paper_size
from conquest.rulings.objectives.report import scoring_words
from conquest.setup.fair.scenarios import known_scoring
from conquest.terms import term

_TALLEST_MAP = 290
_INDENT = 30
# With more steps in a round than this, their numbers would hide the map.
_MOST_NUMBERED = 80


def save_battle_report(
    path: str | Path,
    table: Battlefield,
    language: Language,
    *,
    line: int | None = None,
    paper: str = "a4",
    progress: Callable[[float], object] = lambda _: None,
) -> int:
    """Writes the PDF, and returns how many pages it has. `progress` may raise to give up.

    It has the original game, then each other line from where it parts; or else one `line`, from the start.
    """
    record = record_of(table)
    title = table.name or Message("record.report.title")
    page = Paper(title, language, paper_size(paper))
    pages = page.pages(_Report(record, page, language).parts(title, line))
    save_drawing(path, page.printed(pages, Message("report.limits"), progress), table.photo_paths)
    return len(pages)


class _Report:
    def __init__(self, record: Record, paper: Paper, language: Language) -> None:
        self._record, self._paper, self._language = record, paper, language

    def parts(self, title: Value, only: int | None) -> Iterator[Part]:
        record, paper, first = self._record, self._paper, only or 0
        start = moment(record, first, 0)
        about = Message("sheet.pair", first=Message("record.report.brand"), second=line_name(record, first))
        head = paper.row(Cell(0, paper.width, about, colour=GREY), Cell(0, paper.width, title, 17, True))
        yield Part(Block(0), [head])
        for began, ended in games(record, first):
            yield from self._game(began, ended)
        yield Part(
            paper.heading(Message("record.start")), [self._map(start.after, []), *self._remarks(start)]
        )
        yield from self._line(first, 1, lambda heading: heading)
        for other in range(1, len(record.lines)) if only is None else ():
            yield from self._other_line(other)

    def _game(self, start: Battlefield, end: Battlefield) -> Iterator[Part]:
        """Who played what, the score by round, and who won."""
        paper, scoring, game = self._paper, known_scoring(end), game_of(end)

        def row(label: Value, value: Value) -> Block:
            cells = Cell(0, 130, label, 9, True), Cell(136, paper.width - 136, value, 9)
            return paper.row(*cells, ruled=True)

        def army(side: Side) -> Value:
            return tuple(
                Message("record.report.regiment", name=member.label, count=member.stands)
                if isinstance(member, Regiment)
                else member.name
                for regiment in army_of(start, side)
                for member in regiment.members
            )

        scenario = load_scenarios().get(end.scenario or "")
        name: Value = scenario.name if scenario else end.scenario or Message("record.report.no_scenario")
        result = (
            result_words(game)
            if game.phase is Phase.OVER
            else Message("game.unfinished", score=score_words(game))
        )
        yield Part(
            paper.heading(result),
            [
                *(row(player_name(game, side), army(side)) for side in Side),
                row(Message("tool.scenario"), name),
                row(Message("scoring.title"), scoring_words(scoring)),
            ],
        )
        points = (
            row(
                Message("status.round", round=number),
                Message("game.score", red=game.score(Side.RED, number), blue=game.score(Side.BLUE, number)),
            )
            for number in range(start.round, end.round + 1)
        )
        total = row(Message("record.report.total"), score_words(game))
        yield Part(paper.heading(Message("record.report.score")), [*points, total])

    def _other_line(self, line: int) -> Iterator[Part]:
        name, first = line_name(self._record, line), self._record.lines[line].fork + 1
        return self._line(line, first, lambda heading: Message("sheet.pair", first=name, second=heading))

    def _line(self, line: int, first: int, headed: Callable[[Value], Value]) -> Iterator[Part]:
        paper = self._paper
        for number, moments in rounds(self._record, line, first).items():
            picture = round_picture(moments, casualties(moments), len(moments) <= _MOST_NUMBERED)
            blocks = [self._map(moments[-1].after, picture)]
            blocks += [block for sentence in moments for block in self._step(sentence)]
            yield Part(paper.heading(headed(Message("status.round", round=number))), blocks)
            heading = headed(Message("record.report.round_casualties", round=number))
            yield Part(paper.heading(heading), self._losses(moments))
        whole = sorted(
            (sentence for moments in rounds(self._record, line).values() for sentence in moments),
            key=lambda sentence: sentence.number,
        )
        none = [paper.row(Cell(0, paper.width, Message("record.report.no_casualties"), 9))]
        yield Part(paper.heading(headed(Message("record.report.casualties"))), self._losses(whole) or none)

    def _map(self, table: Battlefield, picture: Picture) -> Block:
        (width, depth), room = table.size, round(self._paper.width)
        height = min(round((room - 36) * depth / width) + 36, _TALLEST_MAP)
        across = min(max(round((height - 36) * width / depth) + 48, room // 2), room)
        view = View((across, height), (0, 0), 1, 0.55).fitted(table.area.bounds, 32)
        return Block(height + 8, [Map(((room - across) / 2, 3), view, picture, replace(table, tray=()))])

    def _step(self, moment: Moment) -> Iterator[Block]:
        room = self._paper.width - _INDENT
        number = Cell(0, _INDENT - 8, str(moment.number), 9, True, GREY, "right")
        yield self._paper.row(number, *(Cell(_INDENT, room, sentence, 9) for sentence in sentences(moment)))
        yield from self._remarks(moment)

    def _remarks(self, moment: Moment) -> Iterator[Block]:
        room = self._paper.width - _INDENT - 12
        if note := moment.step.note:
            yield from self._prose(note, Cell(_INDENT + 12, room, Message("record.note"), 9))
        for ruling in moment.step.rulings:
            verdict = Message("record.report.ruling", subject=ruling.subject, verdict=ruling.verdict)
            yield self._paper.row(Cell(_INDENT + 12, room, verdict, 8.5, True), padding=0.5)
            for rule, text in ruling.reasons or ([("", ruling.summary)] if ruling.summary else []):
                yield from self._prose(text, Cell(_INDENT + 12, room, rule, 8, colour=GREY))

    def _prose(self, text: Name, label: Cell) -> Iterator[Block]:
        """The whole text beside its label, however long it is."""
        body = replace(label, x=label.x + 30, width=label.width - 30, whole=True)
        first = [replace(label, width=30, bold=True)]
        for paragraph in filter(None, text.of(self._language).splitlines()):
            for words in self._paper.lines(replace(body, text=paragraph)):
                yield self._paper.row(*first, replace(body, text=words), padding=0.3)
                first = []

    def _losses(self, moments: Sequence[Moment]) -> list[Block]:
        return [
            self._paper.row(
                Cell(0, 50, term(happening.regiment.side), 9, colour=GREY),
                Cell(54, 200, happening.regiment.label, 9, True),
                Cell(260, self._paper.width - 260, loss(happening), 9),
                ruled=True,
            )
            for happening in sorted(
                casualties(moments), key=lambda happening: happening.regiment.side, reverse=True
            )
        ]
