"""The ways to the form for an event: the menu, and opening an event's file."""

from functools import partial
from pathlib import Path
from typing import cast

from conquest.events.file import is_event
from conquest.window.app import Action, App
from conquest.window.events.form import EventForm


def install(app: App) -> None:
    app.hooks.not_a_table.append(partial(_dropped, app))


def _form(app: App) -> "EventForm":
    if EventForm not in app.forms:
        app.forms[EventForm] = form = EventForm(app)
        app.hooks.leaving.append(form.when_safe)
    return cast(EventForm, app.forms[EventForm])


def _dropped(app: App, path: Path) -> bool:
    if taken := is_event(path):
        _form(app).show(path)
    return taken


ACTIONS = (Action("event", lambda app: _form(app).show()),)
