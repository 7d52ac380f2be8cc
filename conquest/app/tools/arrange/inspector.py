"""The selection's values, to read and change."""

from dataclasses import replace
from functools import partial

from conquest.app.app import App
from conquest.app.editing import resizing, transform
from conquest.app.tools.arrange.locked import draw_locked
from conquest.app.tools.arrange.piece_form import draw_piece
from conquest.app.tools.arrange.regiment_form import draw_regiment
from conquest.app.tools.common.casualties import draw_casualties
from conquest.geometry.shapes import Circle, extent
from conquest.model import Message, Name, Piece, Reason, Regiment, Thing, Zone, edits, limits
from conquest.picture import theme
from conquest.rules.common.objectives import stands_in_zone
from conquest.rules.garrison.halo import intrusions
from conquest.text.reports.agreement import table_size
from conquest.ui.column import Column
from conquest.ui.controls import Button
from conquest.ui.report import draw_reason


def draw(app: App, column: Column) -> None:
    things = app.selection
    if not things:
        _overview(app, column)
        return
    column.title(things[0].label if len(things) == 1 else Message("inspector.several", count=len(things)))
    _flags(app, column, {thing.id for thing in things})
    if app.at_home:
        lock = Message("inspector.unlock" if all(thing.locked for thing in things) else "action.lock")
        column.buttons(
            Button(Message("action.duplicate"), partial(app.run, "duplicate"), id="inspector.duplicate"),
            Button(lock, partial(app.run, "lock"), id="inspector.lock"),
            Button(Message("action.delete"), partial(app.run, "delete"), id="inspector.delete"),
        )
    if len(things) == 1 and isinstance(things[0], Regiment):
        draw_casualties(app, column, things[0])
    if len(things) == 1 and isinstance(things[0], Zone):
        for regiment, count in stands_in_zone(app.table, things[0]).items():
            inside = Message("zone.inside", regiment=regiment.label, count=count)
            draw_reason(column, Reason("P9", inside, (regiment.id,)), app.hooks.open_rule)
    if len(things) > 1:
        for thing in things:
            column.row(
                thing.label,
                on_click=partial(app.select, thing.id),
                ids=(thing.id,),
                id=f"inspector.thing.{thing.id}",
            )
    elif things[0].locked:
        column.note(Message("editor.is_locked", name=things[0].label), theme.WARN)
        draw_locked(app, column, things[0])
    elif app.at_home:
        _form(app, column, things[0])
    elif app.workspace.can_move(things[0]):
        _place(app, column, things[0])


def _overview(app: App, column: Column) -> None:
    table = app.table
    column.title(Message("tool.arrange"))
    if not app.at_home:
        column.text(Message("inspector.move_hint"))
        _flags(app, column, set(table.things))
        return
    column.text(Message("inspector.nothing"))
    _flags(app, column, set(table.things))
    column.heading(Message("inspector.table"))
    column.row(Message("settings.table_size"), table_size(table))
    column.row(Message("term.terrain"), len(table.terrain))
    column.row(Message("term.regiments"), len(table.regiments))
    column.gap(2)
    column.button(Message("action.settings"), partial(app.run, "settings"), id="inspector.settings")


def _flags(app: App, column: Column, ids: set[str]) -> None:
    for intrusion in intrusions(app.table):
        if {intrusion.regiment, intrusion.piece} & ids:
            draw_reason(column, intrusion.reason, app.hooks.open_rule)


def _form(app: App, column: Column, thing: Thing) -> None:
    def rename(text: str) -> None:
        _put(app, replace(thing, name=Name.plain(text.strip()) if text.strip() else None))

    column.field(Message("inspector.name"), thing.label.of(app.language), rename)
    if isinstance(thing, Piece):
        draw_piece(app, column, thing)
    elif isinstance(thing, Regiment):
        draw_regiment(app, column, thing)
    _place(app, column, thing)
    if isinstance(thing, Piece | Zone):
        _extent(app, column, thing)
    if isinstance(thing, Piece):
        column.gap(2)
        column.buttons(
            *(
                Button(Message(f"action.{name}"), partial(app.run, name), id=f"inspector.{name}")
                for name in ("reshape", "save_preset")
            )
        )
    column.note(Message("inspector.id", id=thing.id))


def _place(app: App, column: Column, thing: Thing) -> None:
    if thing.at is None:
        return
    x, y = thing.at
    column.heading(Message("inspector.place"))
    column.number(
        Message("inspector.x"),
        x,
        lambda new: _put(app, transform.placed(thing, (new, y))),
        limits.COORDINATE,
        step=0.5,
    )
    column.number(
        Message("inspector.y"),
        y,
        lambda new: _put(app, transform.placed(thing, (x, new))),
        limits.COORDINATE,
        step=0.5,
    )
    if not isinstance(thing, Zone):
        column.number(
            Message("inspector.facing"),
            thing.facing,
            lambda new: _put(app, transform.placed(thing, (x, y), new)),
            (-720, 720),
            step=15,
            length=False,
        )


def _extent(app: App, column: Column, thing: Piece | Zone) -> None:
    def resize(width: float, depth: float) -> None:
        _put(app, resizing.with_extent(thing, width, depth))

    shape = resizing.shape_of(thing)
    width, depth = (round(side, 6) for side in extent(shape))
    if isinstance(shape, Circle):
        column.number(
            Message("inspector.diameter"), width, lambda new: resize(new, new), resizing.SIDE, step=0.5
        )
    else:
        column.number(
            Message("inspector.width"), width, lambda new: resize(new, depth), resizing.SIDE, step=0.5
        )
        column.number(
            Message("inspector.depth"), depth, lambda new: resize(width, new), resizing.SIDE, step=0.5
        )


def _put(app: App, thing: Thing) -> None:
    app.edit(edits.Place((thing,)))
