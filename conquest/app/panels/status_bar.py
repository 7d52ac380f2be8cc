"""The bar along the foot: a hint, work in progress and the round."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from conquest.app.answers import if_ready
from conquest.app.app import App
from conquest.model import Message, Value
from conquest.picture import theme
from conquest.ui.controls import Button, draw_button, draw_progress
from conquest.ui.jobs import Job
from conquest.ui.pen import SMALL
from conquest.ui.ui import Region


def draw(app: App, rect: FRect) -> None:
    ui, pen = app.ui, app.ui.pen
    pen.box(rect, theme.BAR)
    free = rect.inflate(-24, -6)
    _button(app, free, _action(app, "help", Message("status.help")))
    _button(app, free, _action(app, "next_round", icon="plus"))
    _label(app, free, Message("status.round", round=app.table.round))
    _button(app, free, _action(app, "previous_round", icon="minus"))
    for hook in app.hooks.status:
        if button := if_ready(hook):
            _button(app, free, button)
    if job := next((job for job in app.jobs.running if not job.has_ended), None):
        _job(app, free, job)
    elif app.answers.are_stopped:
        _button(app, free, Button(Message("waiting.resume"), app.answers.resume, id="status.resume"))
    hint = if_ready(app.tool.hint) or ""
    ui.add(Region("status.hint", free, tip=hint if pen.width(hint, SMALL) > free.width else ""))
    pen.text(hint, free, theme.MUTED, SMALL)


def _job(app: App, free: FRect, job: Job) -> None:
    _button(app, free, Button(Message("button.cancel"), job.cancel, id="status.cancel", icon="cross"))
    draw_progress(app.ui, _cut(free, 90).inflate(0, 6 - free.height), job.progress or None)
    _label(app, free, job.label)


def _action(app: App, name: str, label: Value = "", icon: str = "") -> Button:
    run = partial(app.run, name) if app.actions[name].is_available(app) else None
    return Button(label or app.actions[name].label, run, id=f"status.{name}", icon=icon)


def _button(app: App, free: FRect, button: Button) -> None:
    width = 24 if button.icon else app.ui.pen.width(button.label, SMALL, button.primary) + 18
    draw_button(app.ui, _cut(free, width), replace(button, small=True))


def _label(app: App, free: FRect, text: Value) -> None:
    app.ui.pen.text(text, _cut(free, app.ui.pen.width(text, SMALL) + 2), size=SMALL)


def _cut(free: FRect, width: float) -> FRect:
    """Take room from the right of what is free."""
    free.width -= width + 8
    return FRect(free.right + 8, free.y, width, free.height)
