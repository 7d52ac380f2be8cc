"""A regiment's side, type, formation and characteristics."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from conquest.app.editing.making import renamed
from conquest.app.panels.sides import draw_sides
from conquest.model import Message, Regiment, RegimentClass, RegimentType, limits
from conquest.model.regiment import default_files, legal_files, nearest_files
from conquest.rules.garrison.occupying import defense_reason
from conquest.text.terms import term
from conquest.ui.column import Column
from conquest.ui.report import draw_reason

if TYPE_CHECKING:
    from conquest.app.app import App


def draw_regiment(app: "App", column: Column, regiment: Regiment) -> None:
    def change(**values: Any) -> None:
        changed = replace(regiment, **values)
        if (changed.side, changed.type) != (regiment.side, regiment.type):
            changed = renamed(app.table, regiment, changed)
        app.edit(app.table.put(changed))

    def setter(name: str) -> Callable[[Any], None]:
        return lambda value: change(**{name: value})

    draw_sides(column, "inspector.side", regiment.side, setter("side"))
    column.choice(
        "inspector.type", {kind: term(kind) for kind in RegimentType}, regiment.type, setter("type"), 3
    )
    column.count(
        Message("term.stands"),
        regiment.stands,
        lambda n: change(stands=n, files=_files_for(regiment, n)),
        (1, limits.STANDS),
    )
    files = legal_files(regiment.stands)
    column.count(Message("term.files"), regiment.files, setter("files"), (files[0], files[-1]))
    column.number(Message("term.march"), regiment.march, setter("march"), limits.REACH)
    column.count(Message("term.size"), regiment.own_size, setter("size"), limits.STATISTIC)
    if regiment.size is not None:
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
        "inspector.class", {each: term(each) for each in RegimentClass}, regiment.class_, setter("class_")
    )
    for name in ("barrage", "clash", "defense"):
        column.count(
            Message(f"term.{name}"),
            getattr(regiment, name),
            setter(name),
            limits.STATISTIC,
            on_clear=partial(setter(name), None),
        )
        if name == "barrage":
            column.number(
                Message("term.range"),
                regiment.range,
                setter("range"),
                limits.REACH,
                on_clear=partial(change, range=None),
            )
    column.checkbox(Message("inspector.all_round"), regiment.all_round, setter("all_round"))
    column.checkbox(Message("term.broken"), regiment.broken, setter("broken"))


def _files_for(regiment: Regiment, stands: int) -> int:
    """Its files, kept as far as R2 allows. One that has the usual number goes on having it."""
    if regiment.files == default_files(regiment.stands):
        return default_files(stands)
    return nearest_files(stands, regiment.files)
