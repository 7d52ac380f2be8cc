"""The bar along the top: the table's name, the tools and the menus."""

from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message, Value
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.ui import Region
from conquest.window.app import MENUS, TOOLBAR, App
from conquest.window.saving import table_name

_TITLE = 176


def table_title(app: App) -> Value:
    name = table_name(app.table, app.open_table.path)
    return Message("editor.unsaved", name=name) if app.at_home and app.open_table.unsaved else name


def open_menu(app: App, name: str | None) -> None:
    app.menu = name


def draw(app: App, rect: FRect) -> None:
    inputs = (
        table_title(app),
        app.open_table.path,
        app.workspace.tool,
        app.workspace.allowed_tools,
        app.menu,
        [app.actions[name].is_available(app) for name in ("undo", "redo", "language")],
    )
    app.ui.draw_cached("top_bar", rect, inputs, partial(_draw, app, rect))


def _draw(app: App, rect: FRect) -> None:
    ui, pen = app.ui, app.ui.pen
    pen.box(rect, theme.BAR)
    tools, menus = _tool_buttons(app), _menu_buttons(app)
    widths = [16 if button.icon else pen.width(button.label, bold=True) for button in (*tools, *menus)]
    padding = min(26, (rect.width - _TITLE - 24 - 4 * len(tools) - sum(widths)) / len(widths))
    title = FRect(16, rect.y, _TITLE - 24, rect.height)
    ui.add(Region("title", title, tip=str(app.open_table.path) if app.open_table.path else table_title(app)))
    pen.text(table_title(app), title, size=16, bold=True)
    x = float(_TITLE)
    for index, (button, width) in enumerate(zip((*tools, *menus), widths, strict=True)):
        if index == len(tools):
            x = rect.right - 8 - sum(widths[index:]) - padding * len(menus)
        draw_button(ui, FRect(x, rect.y + 9, width + padding, rect.height - 18), button)
        x += width + padding + 4 * (index < len(tools))


def _tool_buttons(app: App) -> list[Button]:
    return [
        Button(
            Message(f"tool.{name}"),
            partial(app.use, name) if app.workspace.allows(name) else None,
            primary=name == app.workspace.tool,
            tip=Message("editor.with_key", text=Message(f"tool.{name}.hint"), key=number),
        )
        for number, name in enumerate(TOOLBAR, 1)
    ]


def _menu_buttons(app: App) -> list[Button]:
    def action(name: str, icon: str = "") -> Button:
        run = partial(app.run, name) if app.actions[name].is_available(app) else None
        return Button(app.actions[name].label, run, id=f"bar.{name}", fill=theme.BAR, icon=icon)

    used = {action.menu for action in app.actions.values()}
    menus = [
        Button(
            Message(f"menu.{name}"),
            partial(open_menu, app, name),
            fill=theme.CONTROL if name == app.menu else theme.BAR,
        )
        for name in MENUS
        if name in used
    ]
    return [action("undo", "undo"), action("redo", "redo"), *menus, action("language")]
