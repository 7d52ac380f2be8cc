"""The left-hand panel: terrain and regiments to drag onto the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Message, Piece, RegimentType, Thing, Value
from conquest.rendering.screen.thumbnails import stand_thumbnail, thumbnail
from conquest.setup.new_things import new_piece, new_regiment
from conquest.terms import term
from conquest.widgets.column import Column, scrolling
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Notice
from conquest.widgets.ui import Region
from conquest.window.app import App
from conquest.window.editing.carrying import Carry
from conquest.window.tools.common.sides import draw_sides

_HEADINGS = 128
_ROW = (26.0, 38.0)


def draw(app: App, rect: FRect) -> None:
    # A sidebar may show anything, so it is never taken to be as it was.
    inputs = object() if app.workspace.sidebar else (app.presets, app.palette_side)
    app.ui.draw_cached("palette", rect, inputs, partial(_draw, app, rect))


def _draw(app: App, rect: FRect) -> None:
    app.ui.pen.box(rect, theme.PANEL)
    with scrolling(app.ui, "palette", rect, 16 if app.workspace.sidebar else 12) as column:
        if app.workspace.sidebar:
            app.workspace.sidebar(column)
            return
        rows = len(app.presets.pieces) + 1 + len(RegimentType)
        height = min(max((rect.height - _HEADINGS) // rows, _ROW[0]), _ROW[1])
        _terrain(app, column, height)
        _regiments(app, column, height)


def _terrain(app: App, column: Column, height: float) -> None:
    pen = column.pen
    column.heading(Message("term.terrain"))
    if problems := app.presets.problems:
        title = Message("palette.bad_presets")
        column.buttons(
            Button(
                title,
                lambda: app.show(Notice(title, *problems)),
                fill=theme.mixed(theme.BAD, theme.PANEL, 0.65),
            )
        )
    for preset in app.presets.pieces.values():
        take = partial(_take, app, partial(new_piece, preset=preset))
        spot = _item(
            column,
            Region(f"palette.{preset.id}", column.take(height, 0), on_press=take, tip=_tip(preset)),
            preset.label,
        )
        pen.image(thumbnail(preset, round((height - 4) * pen.scale)), spot)
    draw_one = Region(
        "palette.outline",
        column.take(height, 0),
        partial(app.use, "outline"),
        tip=Message("tool.outline.hint"),
    )
    pen.icon("outline", _item(column, draw_one, Message("palette.outline")), theme.MUTED, 20)


def _regiments(app: App, column: Column, height: float) -> None:
    pen, side = column.pen, app.palette_side
    column.heading(Message("term.regiments"))
    draw_sides(column, "palette.side", side, partial(setattr, app, "palette_side"))
    for kind in RegimentType:
        take = partial(_take, app, partial(new_regiment, regiment_type=kind, side=side))
        region = Region(
            f"palette.type.{kind}", column.take(height, 0), on_press=take, tip=Message("palette.drag")
        )
        pen.image(
            stand_thumbnail(kind, side, round((height - 6) * pen.scale)), _item(column, region, term(kind))
        )


def _item(column: Column, region: Region, label: Value) -> Point:
    """Draws the row, and returns the middle of the room left for its picture."""
    rect = region.rect
    if column.ui.add(region):
        column.pen.box(rect.inflate(8, 0), theme.CARD, 6)
    column.pen.text(label, FRect(rect.x + rect.height + 6, rect.y, rect.width - rect.height - 6, rect.height))
    return rect.x + rect.height / 2, rect.centery


def _take(app: App, make: Callable[[Battlefield], Thing]) -> None:
    app.cancel_drag()
    if not app.tool.hides_table():
        app.carry(Carry(app, [make(app.table)]))


def _tip(preset: Piece) -> Message:
    traits = (*map(term, preset.keywords_in_order), *([Message("term.garrison")] if preset.garrison else []))
    return Message(
        "palette.tip", name=preset.label, size=preset.size, traits=traits or Message("inspector.no_keywords")
    )
