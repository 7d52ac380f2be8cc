"""The right-hand panel: the tool's ruling or inspector."""

from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message
from conquest.widgets.column import scrolling
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.report import draw_details, draw_updating, draw_verdict
from conquest.window.app import App

_FOOT = 52


def draw(app: App, rect: FRect) -> bool:
    """False if it shows any result for an older position. It then says so, whichever tool asked for that."""
    ui, stale_before = app.ui, app.background.stale_results
    ui.pen.box(rect, theme.PANEL)
    export, shown = app.actions["save_ruling"], app.shown_report()
    can_export = shown is not None and app.at_home
    box = FRect(rect.topleft, (rect.width, rect.height - _FOOT * can_export))
    with scrolling(ui, "panel", box) as column:
        if app.background.is_stopped:
            column.button(Message("waiting.resume"), app.background.resume, primary=True)
        if report := app.drag and app.drag.report():
            draw_verdict(column, report)
            draw_details(column, report)
        else:
            app.tool.panel(column)
        if report or shown:
            column.gap()
            column.note(Message("report.limits"))
        wake_at = ui.wake_at
    # A ruling changes length all through a drag. That needs no second pass unless the scroll has to give.
    if ui.offsets.get("panel", 0) <= max(ui.heights["panel"] - box.height, 0):
        ui.wake_at = wake_at
    if can_export:
        save = partial(app.run, export.name) if export.is_available(app) else None
        button = Button(export.label, save, id="panel.save_ruling")
        draw_button(ui, FRect(rect.x + 16, rect.bottom - _FOOT + 8, rect.width - 32, 34), button)
    if is_stale := app.background.stale_results > stale_before:
        draw_updating(ui.pen, rect.topright)
    return not is_stale
