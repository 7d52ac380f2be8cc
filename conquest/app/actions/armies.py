"""The ways to the Armies tool: the menu, a dropped file, and the status bar while regiments wait."""

from functools import partial
from pathlib import Path
from typing import cast

from conquest import files
from conquest.app.app import Action, App
from conquest.app.tools.armies.tool import LIST_SUFFIXES, PROFILE_SUFFIXES, Armies
from conquest.model import Message, Side
from conquest.picture import theme
from conquest.text.terms import term
from conquest.ui.controls import Button
from conquest.ui.dialog import Question


def _armies(app: App) -> Armies:
    app.use(Armies.name)
    return cast(Armies, app.tool)


def _dropped(app: App, path: Path) -> bool:
    suffix = path.suffix.lower()
    if not app.at_home or suffix not in (*LIST_SUFFIXES, *PROFILE_SUFFIXES):
        return False
    if suffix in PROFILE_SUFFIXES:
        _armies(app).use_profiles(path)
        return True
    army = files.load_army(path)

    def add(side: Side) -> None:
        _armies(app).add(army, side)

    sides = (Button(term(side), partial(add, side), fill=theme.SIDES[side]) for side in Side)
    app.show(
        Question(Message("tool.armies"), Message("army.which_side", name=army.name or path.name), *sides)
    )
    return True


def _status(app: App) -> Button | None:
    if not (app.at_home and app.table.tray):
        return None
    return Button(Message("army.waiting", count=len(app.table.tray)), partial(app.run, "armies"))


def install(app: App) -> None:
    app.hooks.drop.append(partial(_dropped, app))
    app.hooks.status.append(partial(_status, app))


ACTIONS = (Action("armies", _armies, "table", 200),)
