"""A regiment's side, type, formation and characteristics."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from conquest.model import Message, Regiment, RegimentClass, RegimentType, Value, edits, limits
from conquest.model.regiment import nearest_files
from conquest.play import deeds
from conquest.play.card import regiment_stats, stat_line
from conquest.rulings.garrison.occupying import defense_reason
from conquest.setup.new_things import renamed
from conquest.terms import term
from conquest.widgets.column import Column
from conquest.widgets.report import draw_reason
from conquest.window.app import App
from conquest.window.editing.piece_form import shared
from conquest.window.tools.arrange.character_form import draw_characters
from conquest.window.tools.arrange.profile_form import draw_special_rules, setter
from conquest.window.tools.common.card import ask_guess, draw_stats, set_values
from conquest.window.tools.common.sides import draw_sides


def draw_regiment(app: App, column: Column, regiment: Regiment) -> None:
    """On the table, or in the tray."""
    profile = regiment.profile

    def put(changed: Regiment) -> None:
        app.do(deeds.changing(app.table, changed))

    change = partial(set_values, app, regiment)
    draw_stats(column, stat_line(profile), change)
    draw_stats(column, regiment_stats(app.table, regiment), change)
    ask_guess(app, column, regiment, "march")
    ask_guess(app, column, regiment, "size")
    draw_sides(column, "inspector.side", regiment.side, lambda side: put(replace(regiment, side=side)))
    types = {kind: term(kind) for kind in RegimentType}
    column.choice(
        "inspector.type",
        types,
        profile.type,
        lambda kind: app.do(deeds.retyping(app.table, regiment, kind)),
        3,
    )
    classes = {class_: term(class_) for class_ in RegimentClass}
    column.choice("inspector.class", classes, profile.class_, setter(change, "class_"))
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
            lambda n: put(replace(regiment, occupied_round=n)),
            (0, limits.ROUND[1]),
        )
    draw_characters(app, column, regiment)
    draw_special_rules(app, column, regiment)
    column.checkbox(Message("inspector.all_round"), profile.all_round, setter(change, "all_round"))


def draw_regiments(app: App, column: Column, regiments: Sequence[Regiment]) -> None:
    """The values that several regiments are most often given together."""

    def put(changed: Callable[[Regiment], Regiment]) -> None:
        app.edit(edits.Place(tuple(map(changed, regiments))))

    def set_value(name: str, value: object) -> None:
        put(lambda regiment: regiment.with_values(**{name: value}))

    def retype(kind: Any) -> None:
        # One after another, so that each stock name takes the next number.
        table = app.table
        for regiment in regiments:
            table = table.put(renamed(table, regiment, regiment.with_values(type=kind)))
        put(lambda regiment: table.regiment(regiment.id))

    kinds: dict[RegimentType | None, Value] = {kind: term(kind) for kind in RegimentType}
    column.choice(
        "inspector.type",
        kinds,
        shared(regiment.profile.type for regiment in regiments),
        retype,
        3,
    )
    column.count(
        Message("term.stands"),
        shared(regiment.stands for regiment in regiments),
        lambda count: put(lambda regiment: deeds.with_stands(app.table, regiment, count)),
        (1, limits.STANDS),
    )
    column.count(
        Message("term.files"),
        shared(regiment.files for regiment in regiments),
        lambda files: put(
            lambda regiment: replace(regiment, files=nearest_files(regiment.all_stands, files))
        ),
        (1, limits.STANDS),
    )
    march = shared(regiment.profile.march for regiment in regiments)
    column.number(Message("term.march"), march, partial(set_value, "march"), limits.REACH)
