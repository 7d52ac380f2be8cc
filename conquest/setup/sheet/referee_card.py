"""The referee's card: enough to end most disputes on this table with no computer."""

from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from conquest.drawing.view import View
from conquest.i18n.message import joined
from conquest.model import BadInput, Battlefield, Language, Message, RegimentType, Value
from conquest.model.objectives import MARKER_SIZE
from conquest.rendering.painter import save_drawing
from conquest.rendering.paper.pages import GREY, Block, Cell, Map, Paper, Part, paper_size
from conquest.report import Row
from conquest.setup.agreement.rules import in_order, standing
from conquest.setup.sheet.piece_effects import PieceEffects, piece_effects
from conquest.setup.sheet.referee_diagrams import BOUNDS, garrison_diagram, lines_diagram
from conquest.terms import reading_name, reading_value, term

# In points. A phone shows the whole width of the picture, with its text about as large as a page's.
_PNG_WIDTH, _PNG_SCALE = 350, 3.0
_DIAGRAM = 260, 128
_TEXT = 9
_READINGS = ("on_hill", "arc", "out_of_cover", "cover_when_inside", "halo", "march_out_reach")


def save_card(path: str | Path, table: Battlefield, language: Language, paper: str = "a4") -> None:
    """Writes a PDF, or one narrow PNG for a phone."""
    suffix = Path(path).suffix.lower()
    if suffix not in (".pdf", ".png"):
        raise BadInput(Message("export.suffix", file=Path(path).name))
    size = paper_size(paper) if suffix == ".pdf" else (_PNG_WIDTH, _PNG_WIDTH)
    page, limits = Paper(Message("referee.title"), language, size), Message("report.limits")
    parts = [*card_parts(table, page), _readings(table, page)]
    if suffix == ".pdf":
        data = page.printed(page.pages(parts), limits)
    else:
        blocks = [block for part in parts for block in (part.head, *part.blocks)]
        data = _as_png([*blocks, Block(6), page.row(Cell(0, page.width, limits, 7, colour=GREY))], language)
    save_drawing(path, data, table.photo_paths)


def card_parts(table: Battlefield, paper: Paper) -> Iterator[Part]:
    width, code = paper.width, standing(table).fingerprint
    about = Message("sheet.pair", first=table.name or Message("sheet.title"), second=code)
    title = paper.row(
        Cell(0, width, Message("referee.title"), 17, True), Cell(0, width, about, 8, colour=GREY)
    )
    yield Part(Block(0), [title, paper.row(Cell(0, width, Message("referee.how"), _TEXT))])
    yield Part(paper.heading(Message("referee.things")), [_entry(paper, row) for row in card_rows(table)])
    yield Part(paper.heading(Message("referee.lines")), list(_diagrams(paper)))


def _readings(table: Battlefield, paper: Paper) -> Part:
    """The sheet has these already."""
    readings = (
        Row(reading_name(name), reading_value(name, getattr(table.readings, name))) for name in _READINGS
    )
    return Part(paper.heading(Message("term.readings")), [_entry(paper, row) for row in readings])


def card_rows(table: Battlefield) -> Iterator[Row]:
    """One for each kind of piece, with the numbers that its pieces have on the sheet's map."""
    kinds: dict[object, tuple[PieceEffects, list[str]]] = {}
    by_id = {effects.piece.id: effects for effects in piece_effects(table)}
    for number, effects in enumerate((by_id[piece.id] for piece in in_order(table)), 1):
        piece = effects.piece
        kind = piece.label, piece.size, piece.keywords, piece.garrison is None
        kinds.setdefault(kind, (effects, []))[1].append(str(number))
    for effects, numbers in kinds.values():
        piece = effects.piece
        name = Message("referee.piece", name=piece.label, numbers=", ".join(numbers), size=piece.size)
        yield Row(name, joined("referee.space", list(_effect_words(table, effects))))
    if table.markers and table.readings.markers_block:
        yield Row(Message("dispute.marker"), Message("referee.marker", size=MARKER_SIZE))
    yield Row(Message("referee.regiments"), Message("referee.stands", sizes=_sizes(table, 0)))


def _effect_words(table: Battlefield, effects: PieceEffects) -> Iterator[Message]:
    yield _whom(table, "blocks", effects.blocks) or Message("referee.blocks.nobody")
    if cover := _whom(table, "covers", effects.covers):
        yield cover
    if effects.raises:
        yield Message("referee.raises", sizes=_sizes(table, effects.raises))
    if effects.piece.garrison:
        yield Message("referee.garrison", size=effects.piece.size)


def _whom(table: Battlefield, key: str, counts: Callable[[int, int], bool]) -> Message | None:
    size = table.type_size.of
    low = [kind for kind in RegimentType if counts(size(kind), size(kind))]
    tall = [kind for kind in RegimentType if kind not in low]
    if not (low and tall):
        return Message(f"referee.{key}.all") if low else None
    how = "from" if counts(size(low[0]), size(tall[0])) else "between"
    return Message(f"referee.{key}.{how}", low=tuple(map(term, low)), tall=tuple(map(term, tall)))


def _sizes(table: Battlefield, more: int) -> Value:
    by_size = groupby(sorted(RegimentType, key=table.type_size.of), table.type_size.of)
    groups = (
        Message("referee.size", kinds=tuple(map(term, kinds)), size=size + more) for size, kinds in by_size
    )
    return joined("agreement.also", list(groups))


def _entry(paper: Paper, row: Row) -> Block:
    """Side by side on a page, and one above the other on a phone."""
    left = 130 * (paper.width > _PNG_WIDTH)
    name = Cell(0, left - 6 if left else paper.width, row.label, _TEXT, bold=True)
    return paper.row(name, Cell(left, paper.width - left, row.value, _TEXT), padding=2, ruled=True)


def _diagrams(paper: Paper) -> Iterator[Block]:
    view = View(_DIAGRAM, (0, 0), 1, 0.7).fitted(BOUNDS, 4)
    for picture, key in (lines_diagram(), "referee.lines.how"), (garrison_diagram(), "referee.garrison.how"):
        if paper.width > _PNG_WIDTH:
            left = _DIAGRAM[0] + 10
            words = paper.row(
                Cell(left, paper.width - left, Message(key), _TEXT), padding=6, least=_DIAGRAM[1]
            )
            yield Block(words.height, [Map((0, 0), view, picture), *words.items])
        else:
            yield Block(_DIAGRAM[1], [Map(((paper.width - _DIAGRAM[0]) / 2, 0), view, picture)])
            yield paper.row(Cell(0, paper.width, Message(key), _TEXT), padding=3)


def _as_png(blocks: list[Block], language: Language) -> bytes:
    from conquest.rendering.screen.painter import blocks_image  # Here, so that a PDF need not load pygame.

    return blocks_image(blocks, _PNG_WIDTH, language, _PNG_SCALE)
