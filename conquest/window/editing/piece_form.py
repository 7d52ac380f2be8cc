"""The Size, keywords and garrison values of one piece, or of several at once."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from conquest.model import Garrison, Keyword, Message, Piece, Reason, edits, limits
from conquest.model.terrain import ADVISED_KEYWORDS, MAX_PIECE_SIZE
from conquest.terms import meaning, term
from conquest.widgets.column import Column
from conquest.widgets.report import draw_reason
from conquest.window.app import App

_T = TypeVar("_T")
# It is given what to do to each piece.
_Change = Callable[[Callable[[Piece], Piece]], None]


def shared(values: Iterable[_T]) -> _T | None:
    """The value that they all have. A field is left empty where they differ."""
    first, *others = values
    return first if all(other == first for other in others) else None


def draw_piece(app: App, column: Column, *pieces: Piece) -> None:
    def change(changed: Callable[[Piece], Piece]) -> None:
        app.edit(edits.Place(tuple(map(changed, pieces))))

    draw_values(app, column, pieces, change)
    if len(pieces) == 1 and (occupier := app.table.occupier(pieces[0].id)):
        column.row(Message("inspector.held_by"), occupier.label, on_click=partial(app.select, occupier.id))


def draw_values(app: App, column: Column, pieces: tuple[Piece, ...], change: _Change) -> None:
    def tick(keyword: Keyword, on: bool) -> None:
        change(
            lambda one: replace(one, keywords=one.keywords | {keyword} if on else one.keywords - {keyword})
        )

    column.count(
        Message("term.size"),
        shared(piece.size for piece in pieces),
        lambda size: change(partial(replace, size=size)),
        (0, MAX_PIECE_SIZE),
    )
    column.heading(Message("term.keywords"))
    with column.split(2, 0) as (left, right):
        # The longest Japanese name needs more than half the width.
        left.width, right.x, right.width = left.width + 28, right.x + 28, right.width - 20
        for index, keyword in enumerate(Keyword):
            is_on = all(keyword in piece.keywords for piece in pieces)
            (left if index < 5 else right).checkbox(
                term(keyword), is_on, partial(tick, keyword), tip=meaning(keyword)
            )
    column.gap(4)
    if any(piece.has_keyword_conflict for piece in pieces):
        draw_reason(column, Reason("T2", Message("inspector.conflict")), app.hooks.open_rule)
    if any(piece.has_many_keywords for piece in pieces):
        count = max(len(piece.keywords) for piece in pieces)
        many = Message("inspector.many_keywords", count=count, advised=ADVISED_KEYWORDS)
        draw_reason(column, Reason("T2", many), app.hooks.open_rule)
    _garrison(column, pieces, change)


def _garrison(column: Column, pieces: tuple[Piece, ...], change: _Change) -> None:
    def set_value(name: str, value: int) -> None:
        change(lambda one: replace(one, garrison=replace(one.garrison or Garrison(), **{name: value})))

    are_garrisons = all(piece.garrison for piece in pieces)
    column.checkbox(
        Message("term.garrison"),
        are_garrisons,
        lambda on: change(lambda one: replace(one, garrison=(one.garrison or Garrison()) if on else None)),
        tip=Message("inspector.garrison.tip"),
    )
    if are_garrisons:
        for name, key in (("defense", "term.garrison_defense"), ("capacity", "term.capacity")):
            value = shared(getattr(piece.garrison, name) for piece in pieces)
            column.count(Message(key), value, partial(set_value, name), limits.STATISTIC)
