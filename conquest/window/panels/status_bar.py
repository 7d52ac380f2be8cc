"""The bar along the foot: a hint, work in progress and the round."""

from dataclasses import replace
from typing import Any

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message, Value
from conquest.widgets.background import Task
from conquest.widgets.controls import Button, draw_button, draw_progress
from conquest.widgets.pen import SMALL
from conquest.widgets.ui import Region
from conquest.window.app import App


def draw(app: App, rect: FRect) -> None:
    ui, pen = app.ui, app.ui.pen
    pen.box(rect, theme.BAR)
    free = rect.inflate(-24, -6)
    _button(app, free, _action(app, "help", Message("status.help")))
    _button(app, free, _action(app, "next_round", icon="plus"))
    _label(app, free, Message("status.round", round=app.table.round))
    _button(app, free, _action(app, "previous_round", icon="minus"))
    for hook in app.hooks.status:
        if button := hook():
            _button(app, free, button)
    # A drag starts and ends work on every frame, which would only flicker.
    if not app.drag and (
        task := next((task for task in app.background.running if task.label and task.is_running), None)
    ):
        _task(app, free, task)
    hint = app.tool.hint()
    ui.add(Region("status.hint", free, tip=hint if pen.width(hint, SMALL) > free.width else ""))
    pen.text(hint, free, theme.MUTED, SMALL)


def _task(app: App, free: FRect, task: Task[Any]) -> None:
    _button(app, free, Button(Message("button.cancel"), task.cancel, id="status.cancel", icon="cross"))
    draw_progress(app.ui, _cut(free, 90).inflate(0, 6 - free.height), task.token.progress or None)
    _label(app, free, task.label)


def _action(app: App, name: str, label: Value = "", icon: str = "") -> Button:
    return Button(label or app.actions[name].label, app.runner(name), id=f"status.{name}", icon=icon)


def _button(app: App, free: FRect, button: Button) -> None:
    width = 24 if button.icon else app.ui.pen.width(button.label, SMALL, button.primary) + 18
    draw_button(app.ui, _cut(free, width), replace(button, small=True))


def _label(app: App, free: FRect, text: Value) -> None:
    app.ui.pen.text(text, _cut(free, app.ui.pen.width(text, SMALL) + 2), size=SMALL)


def _cut(free: FRect, width: float) -> FRect:
    """Take room from the right of what is free."""
    free.width -= width + 8
    return FRect(free.right + 8, free.y, width, free.height)
