"""A box over the window, which takes every click and key until it is closed."""

from collections.abc import Sequence

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message, Value
from conquest.widgets.column import Column, scrolling
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.ui import Region, Ui

_TITLE = 48
_FOOT = 60


class Dialog:
    """It is as tall as its body unless it has a `height`. Enter presses the primary button; Esc closes."""

    title: Value = ""
    width: float = 480
    height: float | None = None
    closed = False

    def body(self, column: Column) -> None:
        raise NotImplementedError

    def is_moot(self) -> bool:
        """Whether what it is about has gone, as a phone may bring about at any time."""
        return False

    def head(self, column: Column) -> None:
        """What stays put above the scrolling body."""

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("button.close"), self.close, primary=True)]

    def close(self) -> None:
        self.closed = True

    def on_key(self, key: str) -> None:
        if key == "escape":
            self.close()
        elif key == "return":
            default = next((button.on_click for button in self.buttons() if button.primary), None)
            if default:
                default()

    def draw(self, ui: Ui) -> None:
        pen, body_id = ui.pen, f"dialog.{type(self).__name__}"
        pen.dim()
        ui.add(Region("dialog.veil", pen.bounds))
        head_height = ui.heights.get(f"{body_id}.head", 0)
        height = self.height or _TITLE + head_height + ui.heights.get(body_id, 0) + _FOOT
        box = FRect(0, 0, min(self.width, pen.bounds.width - 32), min(height, pen.bounds.height - 32))
        box.center = pen.bounds.center
        pen.box(box, theme.PANEL, 12, theme.BORDER)
        pen.text(self.title, FRect(box.x + 20, box.y + 14, box.width - 76, 32), size=18, bold=True)
        close = Button(Message("button.close"), self.close, id="dialog.close", fill=theme.PANEL, icon="cross")
        draw_button(ui, FRect(box.right - 46, box.y + 14, 32, 32), close)
        head = Column(ui, box.x + 20, box.y + _TITLE + 8, box.width - 40)
        self.head(head)
        top = head.y - 8 + (10 if head.y > box.y + _TITLE + 8 else 0)
        ui.heights[f"{body_id}.head"] = top - box.y - _TITLE
        with scrolling(
            ui, body_id, FRect(box.x + 8, top, box.width - 16, box.bottom - _FOOT - top), 12
        ) as column:
            self.body(column)
        right = box.right - 20
        for button in reversed(self.buttons()):
            width = max(88, pen.width(button.label, bold=True) + 28)
            draw_button(ui, FRect(right - width, box.bottom - 50, width, 34), button)
            right -= width + 8


class Notice(Dialog):
    """Something to read."""

    width = 620

    def __init__(self, title: Value, *paragraphs: Value) -> None:
        self.title = title
        self.paragraphs = paragraphs

    def body(self, column: Column) -> None:
        for paragraph in self.paragraphs:
            column.text(paragraph)


class Prompt(Notice):
    """A choice between `answers`, or of doing nothing. It closes before the answer is acted on."""

    width = 520

    def __init__(self, title: Value, text: Value, *answers: Button, decline: Value | None = None) -> None:
        super().__init__(title, text)
        self._answers = answers
        self._decline = decline or Message("button.cancel")

    def buttons(self) -> Sequence[Button]:
        return [Button(self._decline, self.close), *(answer.after(self.close) for answer in self._answers)]
