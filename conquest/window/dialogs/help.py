"""The overlay of keys and gestures."""

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message, Value
from conquest.widgets.column import Column
from conquest.widgets.dialog import Dialog
from conquest.widgets.keys import key_label
from conquest.window.app import TOOLBAR, App

_GESTURES = ("add", "box", "menu", "free", "pan", "zoom", "touchpad")
_KEYS = {
    "turn": "Q / E",
    "nudge": "← ↑ → ↓",
    "tools": f"1 – {len(TOOLBAR)}",
    "swap": "X",
    "confirm": "Enter",
    "escape": "Esc",
    "fields": "Tab",
}


class HelpDialog(Dialog):
    title = Message("help.title")
    width = 1120

    def __init__(self, app: App) -> None:
        self._app = app

    def body(self, column: Column) -> None:
        shortcuts = sorted(
            (action for action in self._app.actions.values() if action.keys),
            key=lambda action: (action.menu != "file", action.menu or "~", action.order),
        )
        with column.split(3, 24) as (mouse, keys, more):
            mouse.heading(Message("help.mouse"))
            for name in _GESTURES:
                _line(mouse, Message(f"help.{name}.how", mod=key_label("mod")), Message(f"help.{name}"))
            keys.heading(Message("help.keys"))
            more.y = keys.y
            for name, key in _KEYS.items():
                _line(keys, key, Message(f"help.{name}"))
            for index, action in enumerate(shortcuts):
                _line(
                    keys if index < len(shortcuts) // 2 - len(_KEYS) // 2 else more,
                    key_label(action.keys[0]),
                    action.label,
                )
            mouse.gap()
            mouse.note(Message("report.limits"))

    def on_key(self, key: str) -> None:
        super().on_key("escape" if key == "f1" else key)


def _line(column: Column, how: Value, what: Value) -> None:
    pen, share = column.pen, 116
    rect = column.take(max(pen.height(how, share - 8, 13), pen.height(what, column.width - share, 13)))
    pen.paragraph(how, FRect(rect.x, rect.y, share - 8, rect.height), theme.GOOD, 13)
    pen.paragraph(what, FRect(rect.x + share, rect.y, rect.width - share, rect.height), size=13)
