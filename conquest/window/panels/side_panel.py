"""The right-hand panel: the tool's ruling or inspector, between a head and a foot that keep still."""

from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message
from conquest.widgets.column import Column, scrolling
from conquest.widgets.report import draw_details, draw_updating, draw_verdict
from conquest.window.app import App
from conquest.window.tools.common.card import draw_head
from conquest.window.tools.setup.step import draw_steps

_PADDING = 14


def draw(app: App, rect: FRect) -> bool:
    """False if it shows any result for an older position. It then says so, whichever tool asked for that."""
    ui, stale_before = app.ui, app.background.stale_results
    ui.pen.box(rect, theme.PANEL)
    head = FRect(rect.topleft, (rect.width, ui.heights.get("head", 0)))
    if app.drag and head.height:
        # What it shows is of the table before the drag.
        ui.draw_cached("head", head, (app.drag, app.tool), partial(_draw_head, app, rect))
    else:
        _draw_head(app, rect)
    top = rect.y + ui.heights["head"]
    box = FRect(rect.x, top, rect.width, rect.bottom - top - ui.heights.get("foot", 0))
    with scrolling(ui, "panel", box, _PADDING) as column:
        if app.background.is_stopped:
            column.button(Message("waiting.resume"), app.background.resume, primary=True)
        if report := app.drag and app.drag.report():
            draw_verdict(column, report)
            draw_details(column, report)
        else:
            app.tool.panel(column)
        wake_at = ui.wake_at
    # A ruling changes length all through a drag. That needs no second pass unless the scroll has to give.
    if ui.offsets.get("panel", 0) <= max(ui.heights["panel"] - box.height, 0):
        ui.wake_at = wake_at
    _draw_foot(app, box)
    if is_stale := app.background.stale_results > stale_before:
        mark_updating(app)
    return not is_stale


def mark_updating(app: App) -> None:
    if panel := app.ui.find("panel"):
        draw_updating(app.ui.pen, panel.rect.topright)


def _draw_foot(app: App, under: FRect) -> None:
    top = under.bottom + 8
    column = Column(app.ui, under.x + _PADDING, top, under.width - 2 * _PADDING)
    app.tool.foot(column)
    if app.at_home and app.workspace.mode == "settle" and app.shown_report() is not None:
        column.button(app.actions["save_ruling"].label, app.runner("save_ruling"), id="panel.save_ruling")
    height = round(column.y + 2 - under.bottom) if column.y > top else 0
    if height:
        app.ui.pen.box(FRect(under.bottomleft, (under.width, 1)), theme.BORDER)
    if height != app.ui.heights.get("foot", 0):
        app.ui.heights["foot"] = height
        app.ui.wake_in(0)


def _draw_head(app: App, rect: FRect) -> None:
    column = Column(app.ui, rect.x + _PADDING, rect.y + 10, rect.width - 2 * _PADDING)
    if app.tool.has_actor and (actor := app.actor):
        draw_head(app, column, actor)
    elif app.at_home and app.workspace.mode == "setup":
        draw_steps(app, column)
    else:
        app.ui.heights["head"] = 0
        return
    app.ui.pen.box(FRect(rect.x, column.y + 3, rect.width, 1), theme.BORDER)
    app.ui.heights["head"] = column.y + 4 - rect.y
