"""A piece's Size, keywords and garrison values."""

from dataclasses import replace
from functools import partial
from typing import Any

from conquest.app.app import App
from conquest.model import Garrison, Keyword, Message, Piece, Reason, edits, limits
from conquest.model.terrain import ADVISED_KEYWORDS, MAX_PIECE_SIZE
from conquest.text.terms import meaning, term
from conquest.ui.column import Column
from conquest.ui.report import draw_reason


def draw_piece(app: App, column: Column, piece: Piece) -> None:
    column.count(
        Message("term.size"), piece.size, lambda size: _change(app, piece, size=size), (0, MAX_PIECE_SIZE)
    )
    column.heading(Message("term.keywords"))
    keywords = list(Keyword)
    with column.split(2, 0) as (left, right):
        # The longest Japanese name needs more than half the width.
        left.width, right.x, right.width = left.width + 28, right.x + 28, right.width - 20
        for index, keyword in enumerate(keywords):
            (left if index < 5 else right).checkbox(
                term(keyword),
                keyword in piece.keywords,
                partial(_tick, app, piece, keyword),
                tip=meaning(keyword),
            )
    column.gap(4)
    if piece.has_keyword_conflict:
        draw_reason(column, Reason("T2", Message("inspector.conflict")), app.hooks.open_rule)
    if piece.has_many_keywords:
        many = Message("inspector.many_keywords", count=len(piece.keywords), advised=ADVISED_KEYWORDS)
        draw_reason(column, Reason("T2", many), app.hooks.open_rule)
    for keyword in piece.keywords_in_order:
        column.note(Message("report.row", label=term(keyword), value=meaning(keyword)))
    _garrison(app, column, piece)


def _garrison(app: App, column: Column, piece: Piece) -> None:
    column.gap(4)
    garrison = piece.garrison
    column.checkbox(
        Message("term.garrison"),
        bool(garrison),
        partial(_make_garrison, app, piece),
        tip=Message("inspector.garrison.tip"),
    )
    if garrison is None:
        return
    column.count(
        Message("term.garrison_defense"),
        garrison.defense,
        lambda new: _change(app, piece, garrison=replace(garrison, defense=new)),
        limits.STATISTIC,
    )
    column.count(
        Message("term.capacity"),
        garrison.capacity,
        lambda new: _change(app, piece, garrison=replace(garrison, capacity=new)),
        limits.STATISTIC,
    )
    if occupier := app.table.occupier(piece.id):
        column.row(Message("inspector.held_by"), occupier.label, on_click=partial(app.select, occupier.id))


def _change(app: App, piece: Piece, **values: Any) -> None:
    app.edit(edits.Place((replace(piece, **values),)))


def _tick(app: App, piece: Piece, keyword: Keyword, on: bool) -> None:
    _change(app, piece, keywords=piece.keywords | {keyword} if on else piece.keywords - {keyword})


def _make_garrison(app: App, piece: Piece, on: bool) -> None:
    _change(app, piece, garrison=Garrison() if on else None)
