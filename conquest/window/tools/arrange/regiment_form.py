"""A regiment's side, type, formation and characteristics."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from conquest.armies import editing as armies
from conquest.model import Battlefield, Message, Regiment, RegimentClass, RegimentType, Value, edits, limits
from conquest.model.regiment import default_files, legal_files, nearest_files
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.losses import without_stands
from conquest.rulings.garrison.occupying import defense_reason
from conquest.setup.new_things import renamed
from conquest.terms import term
from conquest.widgets.column import Column
from conquest.widgets.report import draw_reason
from conquest.window.app import App
from conquest.window.panels.sides import draw_sides
from conquest.window.tools.arrange.character_form import draw_characters
from conquest.window.tools.arrange.piece_form import shared
from conquest.window.tools.arrange.profile_form import draw_figures, draw_special_rules, setter
from conquest.window.tools.common.profiles import ask_guess, set_values


def draw_regiment(app: App, column: Column, regiment: Regiment) -> None:
    """On the table, or in the tray."""
    profile = regiment.profile

    def put(changed: Regiment) -> None:
        if (changed.side, changed.profile.type) != (regiment.side, profile.type):
            changed = renamed(app.table, regiment, changed)
        app.edit(armies.changing(app.table, changed))

    def retype(kind: RegimentType) -> None:
        changed = regiment.with_values(type=kind)
        has_stock_name = renamed(app.table, regiment, changed) != changed
        if has_stock_name:
            put(changed)
        else:
            change(type=kind)

    change = partial(set_values, app, regiment)
    draw_sides(column, "inspector.side", regiment.side, lambda side: put(replace(regiment, side=side)))
    column.choice("inspector.type", {kind: term(kind) for kind in RegimentType}, profile.type, retype, 3)
    column.count(
        Message("term.stands"),
        regiment.stands,
        lambda n: put(_with_stands(app.table, regiment, n)),
        (1, limits.STANDS),
    )
    files = legal_files(regiment.all_stands)
    column.count(
        Message("term.files"),
        regiment.files,
        lambda n: put(replace(regiment, files=n)),
        (files[0], files[-1]),
    )
    column.number(Message("term.march"), profile.march, setter(change, "march"), limits.REACH)
    ask_guess(app, column, regiment, "march")
    column.count(Message("term.size"), app.table.own_size(regiment), setter(change, "size"), limits.STATISTIC)
    ask_guess(app, column, regiment, "size")
    if profile.size is not None:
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
            lambda n: put(replace(regiment, occupied_round=n)),
            (0, limits.ROUND[1]),
        )
    draw_characters(app, column, regiment)
    draw_special_rules(app, column, profile, change)
    column.heading(Message("inspector.profile"))
    column.choice(
        "inspector.class",
        {regiment_class: term(regiment_class) for regiment_class in RegimentClass},
        profile.class_,
        setter(change, "class_"),
    )
    draw_figures(column, profile, change)
    column.checkbox(Message("inspector.all_round"), profile.all_round, setter(change, "all_round"))


def draw_regiments(app: App, column: Column, regiments: Sequence[Regiment]) -> None:
    """The values that several regiments are most often given together."""

    def put(changed: Callable[[Regiment], Regiment]) -> None:
        app.edit(edits.Place(tuple(map(changed, regiments))))

    def set_value(name: str, value: object) -> None:
        put(lambda regiment: regiment.with_values(**{name: value}))

    kinds: dict[RegimentType | None, Value] = {kind: term(kind) for kind in RegimentType}
    column.choice(
        "inspector.type",
        kinds,
        shared(regiment.profile.type for regiment in regiments),
        partial(set_value, "type"),
        3,
    )
    column.count(
        Message("term.stands"),
        shared(regiment.stands for regiment in regiments),
        lambda count: put(lambda regiment: _with_stands(app.table, regiment, count)),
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


def _with_stands(table: Battlefield, regiment: Regiment, stands: int) -> Regiment:
    """In a fight the survivors stay (R7). Otherwise one that has the usual files goes on having them."""
    if stands < regiment.stands and regiment.at and (regiment.places or touching_enemies(table, regiment)):
        return without_stands(table, regiment, regiment.stands - stands)
    count = regiment.all_stands + stands - regiment.stands
    usual = regiment.files == default_files(regiment.all_stands)
    return replace(
        regiment, stands=stands, files=default_files(count) if usual else nearest_files(count, regiment.files)
    )
