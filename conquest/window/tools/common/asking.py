"""A dispute's controls in a panel."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.play.asking import AskingRow, Blank, Choice, Saying
from conquest.play.dispute import Dispute
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, draw_button, draw_cell
from conquest.widgets.ui import Field

Go = Callable[[Dispute], object]


def draw_asking(column: Column, rows: Iterable[AskingRow], dispute: Dispute, go: Go) -> None:
    for row in rows:
        if isinstance(row, Saying):
            {"heading": column.heading, "prompt": column.prompt, "note": column.note}[row.style](row.text)
        elif blanks := [one for one in row if isinstance(one, Blank)]:
            _draw_blanks(column, blanks, lambda id_, text: go(dispute.typing(id_, text)))
        else:
            _draw_choices(column, [one for one in row if isinstance(one, Choice)], go)


def _draw_blanks(column: Column, blanks: list[Blank], on_type: Callable[[str, str], object]) -> None:
    for blank, cell in zip(blanks, column.cells(len(blanks)), strict=True):
        field = Field(blank.text, partial(on_type, blank.id))
        draw_cell(
            column.ui, cell, blank.id, blank.heading, field, blank.heading, is_doubtful=False, is_fixed=False
        )


def _draw_choices(column: Column, choices: list[Choice], go: Go) -> None:
    """As many to a line as fit, each as wide as its words need."""
    lines: list[list[tuple[Choice, float]]] = []
    for choice in choices:
        if choice.finding:
            column.row(
                choice.label, choice.finding, theme.GOOD, on_click=partial(go, choice.then), id=choice.id
            )
            continue
        width = column.pen.width(choice.label) * column.pen.magnified + 26
        if not lines or sum(taken for _, taken in lines[-1]) + width > column.width:
            lines.append([])
        lines[-1].append((choice, width))
    for line in lines:
        rect = column.take(30, 4)
        x, spare = rect.x, (rect.width + 4 - sum(width for _, width in line)) / len(line)
        for choice, width in line:
            is_lit = choice.is_on or choice.is_primary
            button = Button(choice.label, partial(go, choice.then), is_lit, id=choice.id)
            draw_button(column.ui, FRect(x, rect.y, width + spare - 4, rect.height), button)
            x += width + spare
