"""Sharing the user's table with phones."""

from functools import partial
from importlib import import_module

from conquest.model import Message
from conquest.widgets.controls import Button
from conquest.window.app import Action, App
from conquest.window.dialogs.share import ShareDialog


def install(app: App) -> None:
    app.hooks.step.append(partial(_step, app))
    app.hooks.status.append(partial(_status, app))


def _step(app: App) -> None:
    if app.server:
        app.server.change_queue.step(app.home.open_table, busy=app.home.preview is not None)


def _show(app: App) -> None:
    load = partial(import_module, "conquest.phone.server")
    app.once_loaded(ShareDialog.title, load, lambda: app.show(ShareDialog(app)))


def _status(app: App) -> Button | None:
    if app.server is None:
        return None
    label = Message("share.status", count=len(app.server.players))
    return Button(label, partial(_show, app), primary=True)


ACTIONS = (Action("share", _show, "file", 200),)
