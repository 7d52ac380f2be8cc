"""Preparing a fair table: its entries in the menu, mirror mode, and the count of findings."""

from functools import partial
from typing import cast

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.model import Message, Piece
from conquest.setup.check.report import LEVEL_TONES, tally
from conquest.setup.fair.picture import twins_picture
from conquest.widgets.controls import Button
from conquest.window.app import Action, App
from conquest.window.tools.setup.check import Check


def install(app: App) -> None:
    app.hooks.overlay.append(partial(_twins, app))
    app.hooks.status += [partial(_findings_button, app), partial(_mirror_button, app)]


def _is_mirroring(app: App) -> bool:
    return app.open_table.mirrored


def _toggle_mirror(app: App) -> None:
    app.open_table.mirrored = not _is_mirroring(app)
    if _is_mirroring(app):
        app.use("mirror")


def _twins(app: App) -> Picture:
    if not _is_mirroring(app):
        return []

    pieces = [thing for thing in app.selection if isinstance(thing, Piece)]
    return app.background.latest("twins", twins_picture, app.table, pieces) or []


def _findings_button(app: App) -> Button | None:
    if not app.at_home:
        return None
    findings = cast(Check, app.tool_named("check")).findings()
    fill = theme.mixed(theme.TONES[LEVEL_TONES[findings[0].level]], theme.BAR, 0.65) if findings else None
    label = tally(findings or ()) or Message(
        "waiting.unchecked" if findings is None else "check.status.clean"
    )
    return Button(label, partial(app.use, "check"), tip=Message("action.check"), id="status.check", fill=fill)


def _mirror_button(app: App) -> Button | None:
    if not _is_mirroring(app):
        return None
    return Button(Message("mirror.status"), partial(app.use, "mirror"), primary=True, id="status.mirror")


ACTIONS = (
    Action("scenario", lambda app: app.use("scenario"), "agree", 0),
    Action("generate", lambda app: app.use("generate"), "agree", 1),
    Action("mirror", _toggle_mirror, "agree", 2, checked=_is_mirroring),
    Action("balance", lambda app: app.use("balance"), "agree", 100),
    Action("check", lambda app: app.use("check"), "agree", 101),
)
