"""The ways to get a position in from a real table."""

from functools import partial
from pathlib import Path
from typing import cast

from conquest.drawing.primitives import Picture
from conquest.model import Message
from conquest.model.edits import Edit
from conquest.model.notes import PHOTO_SUFFIXES
from conquest.widgets.controls import Button
from conquest.window.app import Action, App
from conquest.window.tools.photo.by_eye import with_errors
from conquest.window.tools.photo.tool import PhotoTool


def install(app: App) -> None:
    app.hooks.drop.append(partial(_dropped, app))
    app.hooks.edit.append(partial(_traced, app))
    app.hooks.overlay.append(partial(_underlay, app))
    app.hooks.status.append(partial(_back_to_photo, app))


def _tool(app: App) -> "PhotoTool":
    return cast("PhotoTool", app.tool_named("photo"))


def _photo(app: App) -> None:
    app.use("photo")
    if app.table.photo is None:
        _tool(app).choose_file()


def _dropped(app: App, path: Path) -> bool:
    if path.suffix.lower() not in PHOTO_SUFFIXES:
        return False
    if not app.at_home:
        app.visit(app.home)
    if app.table.photo:
        _tool(app).close_ups.locate(path)
    else:
        _tool(app).open(path)
    return True


def _underlay(app: App) -> Picture:
    return _tool(app).loader.underlay() if app.table.photo or app.table.close_ups else []


def _traced(app: App, edit: Edit) -> Edit:
    if app.table.photo is None:
        return edit

    return with_errors(app, _tool(app).loader, edit)


def _back_to_photo(app: App) -> Button | None:
    if app.table.photo is None or app.workspace.tool == "photo" or not app.at_home:
        return None
    return Button(Message("photo.back"), partial(app.use, "photo"))


ACTIONS = (
    Action("photo", _photo, keys=("p",)),
    Action("tape", lambda app: app.use("tape"), keys=("t",)),
)
