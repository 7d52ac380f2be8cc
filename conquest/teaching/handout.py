"""One page for a newcomer to keep beside a real table."""

from pathlib import Path

from conquest.model import BadInput, Language, Message
from conquest.rendering.painter import save_drawing
from conquest.rendering.paper.pages import GREY, Block, Cell, Paper, Part, paper_size
from conquest.teaching.coach import NOTES

_PARTS = {
    "round": "round reinforcements stack supremacy activation",
    "actions": "arriving march volley charge impact clash",
    "dice": "dice wounds morale broken",
    "terrain": "hill forest garrison",
    "winning": "seizing markers",
}
_NAMES = 78
_TEXT = 8.3


def save_handout(path: str | Path, language: Language, paper: str = "a4") -> int:
    """Writes the PDF, and returns how many pages it has."""
    if Path(path).suffix.lower() != ".pdf":
        raise BadInput(Message("handout.bad_out", file=str(path)))
    title = Message("handout.title")
    page, notes = Paper(title, language, paper_size(paper)), {note.id: note for note in NOTES}

    def row(id_: str) -> Block:
        name = Cell(0, _NAMES - 6, notes[id_].title, _TEXT, bold=True)
        return page.row(
            name, Cell(_NAMES, page.width - _NAMES, notes[id_].text, _TEXT), padding=2, ruled=True
        )

    head = page.row(
        Cell(0, page.width, title, 17, True), Cell(0, page.width, Message("handout.values"), 8, colour=GREY)
    )
    parts = (
        Part(page.heading(Message(f"handout.{name}")), list(map(row, ids.split())))
        for name, ids in _PARTS.items()
    )
    pages = page.pages([Part(Block(0), [head]), *parts])
    save_drawing(path, page.printed(pages, Message("report.limits")), ())
    return len(pages)
