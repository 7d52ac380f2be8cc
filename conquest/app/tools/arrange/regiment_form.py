"""A regiment's side, type, formation and characteristics."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from conquest.app.app import App
from conquest.app.editing.making import renamed
from conquest.app.panels.sides import draw_sides
from conquest.model import Message, Regiment, RegimentClass, RegimentType, edits, limits
from conquest.model.profile import LENGTHS, PROFILE_FIELDS, optional_values
from conquest.model.regiment import default_files, legal_files, nearest_files
from conquest.rules.garrison.occupying import defense_reason
from conquest.text.terms import term
from conquest.ui.column import Column
from conquest.ui.report import draw_reason


def draw_regiment(app: App, column: Column, regiment: Regiment) -> None:
    def change(**values: Any) -> None:
        changed = (
            regiment.with_values(**values)
            if values.keys() <= PROFILE_FIELDS.keys()
            else replace(regiment, **values)
        )
        if (changed.side, changed.profile.type) != (regiment.side, regiment.profile.type):
            changed = renamed(app.table, regiment, changed)
        app.edit(edits.Place((changed,)))

    def setter(name: str) -> Callable[[Any], None]:
        return lambda value: change(**{name: value})

    draw_sides(column, "inspector.side", regiment.side, setter("side"))
    column.choice(
        "inspector.type",
        {kind: term(kind) for kind in RegimentType},
        regiment.profile.type,
        setter("type"),
        3,
    )
    column.count(
        Message("term.stands"),
        regiment.stands,
        lambda n: change(stands=n, files=_files_for(regiment, n)),
        (1, limits.STANDS),
    )
    files = legal_files(regiment.stands)
    column.count(Message("term.files"), regiment.files, setter("files"), (files[0], files[-1]))
    column.number(Message("term.march"), regiment.profile.march, setter("march"), limits.REACH)
    column.count(Message("term.size"), regiment.own_size, setter("size"), limits.STATISTIC)
    if regiment.profile.size is not None:
        column.button(Message("inspector.usual_size"), partial(change, size=None))
    if regiment.garrison:
        piece = app.table.piece(regiment.garrison)
        column.heading(Message("term.garrison"))
        column.row(
            piece.label, on_click=partial(app.select, piece.id), ids=(piece.id,), id="inspector.garrison"
        )
        draw_reason(column, defense_reason(regiment, piece), app.hooks.open_rule)
        column.count(
            Message("inspector.occupied_round"),
            regiment.occupied_round,
            setter("occupied_round"),
            (0, limits.ROUND[1]),
        )
    column.heading(Message("inspector.profile"))
    column.choice(
        "inspector.class",
        {each: term(each) for each in RegimentClass},
        regiment.profile.class_,
        setter("class_"),
    )
    for name, value in optional_values(regiment.profile).items():
        label, clear = Message(f"term.{name}"), partial(setter(name), None)
        if name in LENGTHS:
            column.number(label, value, setter(name), limits.REACH, on_clear=clear)
        else:
            column.count(label, value, setter(name), limits.STATISTIC, on_clear=clear)
    column.checkbox(Message("inspector.all_round"), regiment.profile.all_round, setter("all_round"))
    column.checkbox(Message("term.broken"), regiment.broken, setter("broken"))


def _files_for(regiment: Regiment, stands: int) -> int:
    """Its files, kept as far as R2 allows. One that has the usual number goes on having it."""
    if regiment.files == default_files(regiment.stands):
        return default_files(stands)
    return nearest_files(stands, regiment.files)
