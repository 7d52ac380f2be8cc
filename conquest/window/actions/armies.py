"""The ways to the Armies tool: the menu, a dropped file, and the status bar while regiments wait."""

from functools import partial
from pathlib import Path
from typing import cast

from conquest.armies.listed import ArmyList
from conquest.armies.lists import load_armies
from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.model import Message, Side
from conquest.rulings.move.picture import reinforcement_picture
from conquest.terms import term
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Prompt
from conquest.window.app import Action, App
from conquest.window.tools.armies.choosing import choose
from conquest.window.tools.armies.tool import LIST_SUFFIXES, PROFILE_SUFFIXES, Armies


def _armies(app: App) -> "Armies":
    app.use("armies")
    return cast("Armies", app.tool)


def _dropped(app: App, path: Path) -> bool:
    suffix = path.suffix.lower()
    is_profiles = suffix in PROFILE_SUFFIXES or path.is_dir()
    if not app.at_home or not (is_profiles or suffix in LIST_SUFFIXES):
        return False
    if is_profiles:
        _armies(app).use_profiles(path)
        return True
    label = Message("waiting.opening", name=path.name)
    app.run_in_background(
        label, partial(load_armies, path), lambda lists: choose(app, lists, partial(_ask_side, app, path))
    )
    return True


def _ask_side(app: App, path: Path, army: ArmyList) -> None:
    def add(side: Side) -> None:
        _armies(app).add(army, side)

    sides = (Button(term(side), partial(add, side), fill=theme.SIDES[side]) for side in Side)
    app.show(Prompt(Message("tool.armies"), Message("army.which_side", name=army.name or path.name), *sides))


def _status(app: App) -> Button | None:
    tray, unjoined = app.table.tray, app.table.unjoined
    if not (app.at_home and (tray or unjoined)):
        return None
    label = Message("army.waiting" if tray else "army.undecided", count=len(tray or unjoined))
    return Button(label, partial(app.run, "armies"), id="army.waiting")


def _lines(app: App) -> Picture:
    """P8: for each side that has reserves, in the tools from which they come on."""
    sides = {recruit.regiment.side for recruit in app.open_table.table.tray}
    if not (sides and (app.tool.lays_out or app.tool.name == "move")):
        return []

    return [part for side in Side if side in sides for part in reinforcement_picture(app.table, side)]


def install(app: App) -> None:
    app.hooks.drop.append(partial(_dropped, app))
    app.hooks.overlay.append(partial(_lines, app))
    app.hooks.status.append(partial(_status, app))


ACTIONS = (Action("armies", _armies),)
