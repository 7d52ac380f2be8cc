"""The open menu: one from the top bar, or that of a right click on the table."""

from dataclasses import dataclass
from functools import partial
from itertools import groupby

from pygame import FRect

from conquest.drawing import theme
from conquest.geometry.plane import Point
from conquest.model import Message, Regiment, Value
from conquest.play.offers import offers
from conquest.widgets.keys import key_label
from conquest.widgets.pen import SMALL
from conquest.widgets.ui import Callback, Region
from conquest.window.app import MENUS, Action, App
from conquest.window.panels.top_bar import open_menu

_ROW = 30
_BREAK = 9


@dataclass(frozen=True)
class _Entry:
    id: str
    label: Value
    run: Callback | None
    key: str = ""
    checked: bool = False


def draw(app: App) -> None:
    ui = app.ui
    if isinstance(app.menu, tuple):
        _draw(app, app.menu, _for_the_selection(app))
    elif app.menu and (button := ui.find(f"menu.{app.menu}")):
        actions = sorted(
            (action for action in app.actions.values() if action.menu == app.menu),
            key=lambda action: action.order,
        )
        groups = groupby(actions, lambda action: action.order // 100)
        _draw(
            app,
            (button.rect.x, button.rect.bottom + 4),
            [[_entry(app, action) for action in group] for _, group in groups],
        )


def _for_the_selection(app: App) -> list[list[_Entry]]:
    """Only what can be done to it: first a regiment's actions."""

    def use(name: str) -> _Entry:
        return _Entry(f"context.{name}", Message(f"tool.{name}"), partial(_use, app, name))

    tools: list[str] = []
    match app.selection:
        case [Regiment() as regiment] | [Regiment() as regiment, Regiment()]:
            tools = [offer.name for offer in offers(app.table, regiment) if not offer.why_not]
    edits = (
        ("duplicate", "copy", "lock", "reshape", "save_preset", "delete")
        if app.selection
        else ("paste", "select_all", "settings")
    )
    groups = (
        [use(name) for name in tools if app.workspace.allows(name)],
        [_entry(app, app.actions[name]) for name in edits if app.actions[name].is_available(app)],
    )
    return [group for group in groups if group]


def _use(app: App, tool: str) -> None:
    app.menu = None
    app.use(tool, *(regiment.id for regiment in app.selection))


def _entry(app: App, action: Action) -> _Entry:
    run = app.runner(action.name)
    key = key_label(action.keys[0]) if action.keys else ""
    return _Entry(action.label.key, action.label, run, key, bool(action.checked and action.checked(app)))


def _draw(app: App, corner: Point, groups: list[list[_Entry]]) -> None:
    ui, pen = app.ui, app.ui.pen
    entries = [entry for group in groups for entry in group]
    if not entries:
        app.menu = None
        return
    ui.add(Region("menu.veil", pen.bounds, on_press=partial(open_menu, app, None)))
    for name in MENUS:
        if name != app.menu and (other := ui.find(f"menu.{name}")):
            ui.add(Region(f"menu.switch.{name}", other.rect, other.on_click))
    width = max(pen.width(entry.label) + pen.width(entry.key, SMALL) for entry in entries) + 80
    box = FRect(*corner, width, len(entries) * _ROW + len(groups) * _BREAK + 3)
    box.clamp_ip(pen.bounds.inflate(-8, -8))
    ui.add(Region("menu.box", box))
    pen.box(box, theme.CARD, 8, theme.BORDER)
    y = box.y + 6
    for group in groups:
        if group is not groups[0]:
            pen.box(FRect(box.x + 8, y - _BREAK / 2, box.width - 16, 1), theme.BORDER)
        for entry in group:
            _draw_entry(app, entry, FRect(box.x + 6, y, box.width - 12, _ROW))
            y += _ROW
        y += _BREAK


def _draw_entry(app: App, entry: _Entry, rect: FRect) -> None:
    pen = app.ui.pen
    if app.ui.add(Region(entry.id, rect, entry.run)) and entry.run:
        pen.box(rect, theme.ACCENT, 5)
    ink = theme.TEXT if entry.run else theme.mixed(theme.MUTED, theme.CARD, 0.45)
    if entry.checked:
        pen.icon("tick", (rect.x + 15, rect.centery), theme.GOOD, 14)
    words = FRect(rect.x + 30, rect.y, rect.width - 40, rect.height)
    pen.text(entry.label, words, ink)
    pen.text(entry.key, words, theme.mixed(ink, theme.CARD, 0.3), SMALL, align="right")
