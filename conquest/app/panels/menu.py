"""The open menu."""

from functools import partial
from itertools import groupby

from pygame import FRect

from conquest.app.app import MENUS, Action, App
from conquest.app.panels.top_bar import open_menu
from conquest.picture import theme
from conquest.ui.keys import key_label
from conquest.ui.pen import SMALL
from conquest.ui.ui import Region

_ROW = 30
_BREAK = 9


def draw(app: App) -> None:
    ui, pen = app.ui, app.ui.pen
    if not (app.menu and (button := ui.find(f"menu.{app.menu}"))):
        return
    ui.add(Region("menu.veil", pen.bounds, on_press=partial(open_menu, app, None)))
    for name in MENUS:
        if name != app.menu and (other := ui.find(f"menu.{name}")):
            ui.add(Region(f"menu.switch.{name}", other.rect, other.on_click))
    actions = sorted(
        (action for action in app.actions.values() if action.menu == app.menu),
        key=lambda action: action.order,
    )
    groups = [list(group) for _, group in groupby(actions, lambda action: action.order // 100)]
    width = max(pen.width(action.label) + pen.width(_keys(action), SMALL) for action in actions) + 80
    box = FRect(button.rect.x, button.rect.bottom + 4, width, len(actions) * _ROW + len(groups) * _BREAK + 3)
    box.clamp_ip(pen.bounds.inflate(-8, -8))
    ui.add(Region("menu.box", box))
    pen.box(box, theme.CARD, 8, theme.BORDER)
    y = box.y + 6
    for group in groups:
        if group is not groups[0]:
            pen.box(FRect(box.x + 8, y - _BREAK / 2, box.width - 16, 1), theme.BORDER)
        for action in group:
            _entry(app, action, FRect(box.x + 6, y, box.width - 12, _ROW))
            y += _ROW
        y += _BREAK


def _entry(app: App, action: Action, rect: FRect) -> None:
    pen, available = app.ui.pen, action.is_available(app)
    if (
        app.ui.add(Region(action.label.key, rect, partial(app.run, action.name) if available else None))
        and available
    ):
        pen.box(rect, theme.ACCENT, 5)
    ink = theme.TEXT if available else theme.mixed(theme.MUTED, theme.CARD, 0.45)
    if action.checked and action.checked(app):
        pen.icon("tick", (rect.x + 15, rect.centery), theme.GOOD, 14)
    words = FRect(rect.x + 30, rect.y, rect.width - 40, rect.height)
    pen.text(action.label, words, ink)
    pen.text(_keys(action), words, theme.mixed(ink, theme.CARD, 0.3), SMALL, align="right")


def _keys(action: Action) -> str:
    return key_label(action.keys[0]) if action.keys else ""
