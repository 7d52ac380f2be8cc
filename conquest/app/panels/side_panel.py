"""The right-hand panel: the tool's ruling or inspector."""

from functools import partial

from pygame import FRect

from conquest.app.answers import NotYet, if_ready
from conquest.app.app import App
from conquest.model import Message
from conquest.picture import theme
from conquest.text import Report, Tone
from conquest.ui.column import Column, scrolling
from conquest.ui.controls import Button, draw_button
from conquest.ui.report import draw_details, draw_verdict

_FOOT = 52


def draw(app: App, rect: FRect) -> bool:
    """True if it shows a verdict."""
    ui = app.ui
    ui.pen.box(rect, theme.PANEL)
    export = app.actions["save_ruling"]
    can_export = export.is_available(app)
    box = FRect(rect.topleft, (rect.width, rect.height - _FOOT * can_export))
    with scrolling(ui, "panel", box) as column:
        if report := app.drag and app.drag.report():
            draw_verdict(column, report)
            draw_details(column, report)
        else:
            _draw_tool(app, column)
        if report := report or if_ready(app.shown_report):
            column.gap()
            column.note(Message("report.limits"))
        wake_at = ui.wake_at
    # A ruling changes length all through a drag. That needs no second pass unless the scroll has to give.
    if ui.offsets.get("panel", 0) <= max(ui.heights["panel"] - box.height, 0):
        ui.wake_at = wake_at
    if can_export:
        button = Button(export.label, partial(app.run, export.name), id="panel.save_ruling")
        draw_button(ui, FRect(rect.x + 16, rect.bottom - _FOOT + 8, rect.width - 32, 34), button)
    return report is not None


def _draw_tool(app: App, column: Column) -> None:
    try:
        app.tool.panel(column)
    except NotYet as missing:
        if missing.stopped:
            verdict, summary = Message("waiting.stopped"), Message("waiting.stopped.summary")
        else:
            verdict, summary = Message("waiting.job"), Message("waiting.summary")
        draw_verdict(column, Report("", verdict, Tone.PLAIN, summary))
        if missing.stopped:
            column.button(Message("waiting.resume"), app.answers.resume, primary=True)
