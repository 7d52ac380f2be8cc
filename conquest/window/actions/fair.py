"""Preparing a fair table: mirror mode, and the count of findings."""

from functools import partial
from typing import cast

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.model import Message, Piece
from conquest.setup.check.report import LEVEL_TONES, tally
from conquest.setup.fair.picture import twins_picture
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.tools.setup.check import Check


def install(app: App) -> None:
    app.hooks.overlay.append(partial(_twins, app))
    app.hooks.status += [partial(_findings_button, app), partial(_mirror_button, app)]


def _is_mirroring(app: App) -> bool:
    return app.open_table.mirrored


def _twins(app: App) -> Picture:
    if not _is_mirroring(app):
        return []

    pieces = [thing for thing in app.selection if isinstance(thing, Piece)]
    return app.background.latest("twins", twins_picture, app.table, pieces) or []


def _findings_button(app: App) -> Button | None:
    if not app.at_home or app.workspace.mode != "setup":
        return None
    findings = cast(Check, app.tool_named("check")).findings()
    fill = theme.mixed(theme.TONES[LEVEL_TONES[findings[0].level]], theme.BAR, 0.65) if findings else None
    label = tally(findings or ()) or Message(
        "waiting.unchecked" if findings is None else "check.status.clean"
    )
    return Button(label, partial(app.use, "check"), tip=Message("tool.check"), id="status.check", fill=fill)


def _mirror_button(app: App) -> Button | None:
    if not _is_mirroring(app):
        return None
    return Button(Message("mirror.status"), partial(app.use, "mirror"), primary=True, id="status.mirror")
