"""The bar along the top: the table's name, the modes and the menus."""

from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message, Value
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.ui import Region
from conquest.window.app import MENUS, MODES, App
from conquest.window.saving import table_name

_MODE = 104
_PADDING = 22


def table_title(app: App) -> Value:
    name = table_name(app.table, app.open_table.path)
    return Message("editor.unsaved", name=name) if app.at_home and app.open_table.unsaved else name


def open_menu(app: App, name: str | None) -> None:
    app.menu = name


def draw(app: App, rect: FRect) -> None:
    inputs = (
        table_title(app),
        app.open_table.path,
        app.workspace.mode,
        app.menu,
        [app.actions[name].is_available(app) for name in ("undo", "redo", "language")],
    )
    app.ui.draw_cached("top_bar", rect, inputs, partial(_draw, app, rect))


def _draw(app: App, rect: FRect) -> None:
    ui, pen = app.ui, app.ui.pen
    pen.box(rect, theme.BAR)
    right = rect.right - 8
    for button in reversed(_menu_buttons(app)):
        width = (16 if button.icon else pen.width(button.label, bold=True)) + _PADDING
        right -= width
        draw_button(ui, FRect(right, rect.y + 6, width, rect.height - 12), button)
    modes = FRect(0, rect.y + 6, len(MODES) * _MODE, rect.height - 12)
    modes.right = min(rect.centerx + modes.width / 2 - 80, right - 16)
    pen.box(modes, theme.CONTROL, 6)
    for index, mode in enumerate(MODES):
        button = Button(
            Message(f"mode.{mode}"),
            partial(app.enter, mode),
            mode == app.workspace.mode,
            Message(f"mode.{mode}.about"),
        )
        draw_button(ui, FRect(modes.x + index * _MODE, modes.y, _MODE, modes.height), button)
    title = FRect(16, rect.y, modes.x - 32, rect.height)
    ui.add(Region("title", title, tip=str(app.open_table.path) if app.open_table.path else table_title(app)))
    pen.text(table_title(app), title, size=16, bold=True)


def _menu_buttons(app: App) -> list[Button]:
    def action(name: str, icon: str = "") -> Button:
        return Button(app.actions[name].label, app.runner(name), id=f"bar.{name}", fill=theme.BAR, icon=icon)

    menus = [
        Button(
            Message(f"menu.{name}"),
            partial(open_menu, app, name),
            fill=theme.CONTROL if name == app.menu else theme.BAR,
        )
        for name in MENUS
    ]
    return [action("undo", "undo"), action("redo", "redo"), *menus, action("language")]
