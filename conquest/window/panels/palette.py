"""The left-hand panel: terrain and regiments to drag onto the table."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Message, Piece, RegimentType, Thing, Value
from conquest.model.terrain import Cupboard
from conquest.rendering.screen.thumbnails import stand_thumbnail, thumbnail
from conquest.setup.cupboard import spare
from conquest.setup.new_things import new_piece, new_regiment
from conquest.terms import piece_values, term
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
    left = spare(app.cupboard, app.open_table.table.terrain)
    inputs = object() if app.workspace.sidebar else (app.presets, left, app.palette_side)
    app.ui.draw_cached("palette", rect, inputs, partial(_draw, app, rect))


def _draw(app: App, rect: FRect) -> None:
    app.ui.pen.box(rect, theme.PANEL)
    with scrolling(app.ui, "palette", rect, 16 if app.workspace.sidebar else 12) as column:
        if app.workspace.sidebar:
            app.workspace.sidebar(column)
            return
        rows = len(app.palette) + 1 + len(RegimentType)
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
    draw_pieces(app, column, app.palette, spare(app.cupboard, app.open_table.table.terrain), height)
    draw_one = Region(
        "palette.outline",
        column.take(height, 0),
        partial(app.use, "outline"),
        tip=Message("tool.outline.hint"),
    )
    pen.icon("outline", _item(column, draw_one, Message("palette.outline")), theme.MUTED, 20)


def draw_pieces(app: App, column: Column, presets: Iterable[Piece], left: Cupboard, height: float) -> None:
    """Each with how many are `left`, if that is known. More may be taken, and the review says so."""
    pen = column.pen
    for preset in presets:
        take, rect = partial(_take, app, partial(new_piece, preset=preset)), column.take(height, 0)
        tip = Message("sheet.pair", first=preset.label, second=piece_values(preset))
        region = Region(f"palette.{preset.id}", rect, on_press=take, tip=tip)
        spot = _item(column, region, preset.label, 20 * (preset in left))
        pen.image(thumbnail(preset, round((height - 4) * pen.scale)), spot)
        if preset in left:
            ink = theme.GOOD if left[preset] > 0 else theme.BAD if left[preset] else theme.MUTED
            pen.text(left[preset], rect, ink, align="right")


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


def _item(column: Column, region: Region, label: Value, margin: float = 0) -> Point:
    """Draws the row, and returns the middle of the room left for its picture."""
    rect = region.rect
    if column.ui.add(region):
        column.pen.box(rect.inflate(8, 0), theme.CARD, 6)
    column.pen.text(
        label, FRect(rect.x + rect.height + 6, rect.y, rect.width - rect.height - 6 - margin, rect.height)
    )
    return rect.x + rect.height / 2, rect.centery


def _take(app: App, make: Callable[[Battlefield], Thing]) -> None:
    app.cancel_drag()
    if not app.tool.hides_table():
        app.carry(Carry(app, [make(app.table)]))
