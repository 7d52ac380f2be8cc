"""Agreeing the table, and the sign in the status bar of whether it still is as agreed."""

from functools import partial
from typing import cast

from conquest.drawing import theme
from conquest.model import Message
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.tools.setup.agreement import Agreeing

_CHANGED = theme.mixed(theme.BAD, theme.BLACK, 0.42)


def install(app: App) -> None:
    app.hooks.status.append(partial(_status, app))


def _tool(app: App) -> "Agreeing":
    return cast("Agreeing", app.tool_named("agreement"))


def _show_standing(app: App) -> None:
    _tool(app).end_review()
    app.use("agreement")


def _status(app: App) -> Button | None:
    if app.table.agreement is None or not app.at_home:
        return None
    standing, show = _tool(app).standing, partial(_show_standing, app)
    if standing.holds:
        return Button(
            Message("agreement.status.holds", code=standing.fingerprint), show, id="status.agreement"
        )
    label = Message("agreement.status.changed", count=standing.count)
    return Button(label, show, primary=True, id="status.agreement", fill=_CHANGED)
