"""The one page on which a table is agreed. It lists every piece, and calls out what is unusual."""

from collections.abc import Callable
from functools import partial
from typing import cast

from conquest.drawing import theme
from conquest.model import READINGS, Message, Piece, Side, Value, edits
from conquest.setup.agreement.report import (
    club_rows,
    own_points,
    scenario_words,
    table_size,
    terms_rows,
    unusual_words,
)
from conquest.setup.agreement.rules import in_order, unusual_pieces
from conquest.setup.cupboard import lacking
from conquest.terms import glossary
from conquest.widgets.column import Column
from conquest.widgets.report import draw_reason
from conquest.window.app import App
from conquest.window.dialogs.settings import draw_house_rules, draw_name, draw_reading, draw_stand_sizes
from conquest.window.editing.piece_form import draw_piece
from conquest.window.tools.setup.check import Check

_FEW, _MOST_LISTED = 3, 30


class TermsReview:
    """`piece_id` is the piece whose values are open for changing."""

    def __init__(self, app: App, on_agreed: Callable[[], object]) -> None:
        self._app, self._on_agreed = app, on_agreed
        agreement = app.table.agreement
        self._names = {
            Side.RED: agreement.red if agreement else "",
            Side.BLUE: agreement.blue if agreement else "",
        }
        self.piece_id = ""

    @property
    def piece(self) -> Piece | None:
        thing = self._app.table.things.get(self.piece_id)
        return thing if isinstance(thing, Piece) else None

    def draw(self, column: Column) -> None:
        app, table = self._app, self._app.table
        if piece := self.piece:
            column.title(piece.label)
            draw_piece(app, column, piece)
            column.button(Message("button.done"), partial(setattr, self, "piece_id", ""), primary=True)
            return
        scenario = scenario_words(table) or Message("agreement.no_scenario")
        column.text(
            Message(
                "agreement.overview",
                size=table_size(table),
                scenario=scenario,
                pieces=len(table.terrain),
            )
        )
        self._unusual(column)
        column.heading(Message("term.terrain"))
        self._terms(column)
        column.heading(Message("agreement.change"))
        draw_name(app, column)
        column.note(Message("agreement.click_a_piece"))
        if column.details(Message("term.readings")):
            for name in READINGS:
                draw_reading(app, column, name, with_example=True)
        if column.details(Message("agreement.stands_and_rules")):
            draw_stand_sizes(app, column)
            draw_house_rules(app, column)

    def _terms(self, column: Column) -> None:
        table = self._app.table
        rows = self._app.background.latest("terms", terms_rows, table) or []
        for row in rows[:_MOST_LISTED]:
            id_ = row.ids[0]
            show = (
                partial(setattr, self, "piece_id", id_) if isinstance(table.things.get(id_), Piece) else None
            )
            column.row(
                row.label,
                row.value,
                theme.TONES[row.tone],
                on_click=show,
                ids=row.ids,
                id=f"agreement.terms.{id_}",
            )
        if more := len(rows[_MOST_LISTED:]):
            column.note(Message("agreement.more", count=more))
        if table.terrain and column.details(Message("sheet.glossary")):
            for word, meaning in glossary(table.terrain):
                column.row(word, meaning, theme.MUTED)

    def draw_signing(self, column: Column) -> None:
        for side, name in self._names.items():
            set_name = partial(self._names.__setitem__, side)
            column.field(Message(f"agreement.player.{side}"), name, set_name, on_change=set_name, share=0.6)
        ready = all(name.strip() for name in self._names.values())
        tip = Message("agreement.effect" if ready else "agreement.needs_names")
        column.button(Message("agreement.agree"), self._agree if ready else None, primary=True, tip=tip)

    def _unusual(self, column: Column) -> None:
        app, table = self._app, self._app.table
        column.heading(Message("agreement.unusual"))
        top = column.y
        numbers = {piece.id: number for number, piece in enumerate(in_order(table), 1)}
        unusual = app.background.fresh("unusual", unusual_pieces, table)
        for unusual_piece in (unusual or ())[:_MOST_LISTED]:
            id_ = unusual_piece.piece.id
            label: Value = Message("agreement.numbered", number=numbers[id_], name=unusual_piece.piece.label)
            show = partial(setattr, self, "piece_id", id_)
            column.row(
                label,
                unusual_words(unusual_piece),
                theme.WARN,
                on_click=show,
                ids=(id_,),
                id=f"agreement.piece.{id_}",
            )
        for message in lacking(app.cupboard, table.terrain):
            column.note(message, theme.WARN)
        for row in club_rows(table):
            column.row(row.label, row.value, theme.WARN)
        if table.scoring:
            column.row(Message("scoring.title"), own_points(table), theme.WARN)
        findings = cast(Check, app.tool_named(Check.name)).findings()
        if findings and (
            len(findings) <= _FEW or column.details(Message("agreement.findings", count=len(findings)))
        ):
            for finding in findings[:_MOST_LISTED]:
                draw_reason(column, finding.reason, app.hooks.open_rule)
        if column.y == top and findings is not None and unusual is not None:
            column.text(Message("agreement.nothing_unusual"), theme.GOOD)

    def _agree(self) -> None:
        self._app.edit(edits.Agree(self._names[Side.RED], self._names[Side.BLUE]))
        self._on_agreed()
