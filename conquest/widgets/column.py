"""Widgets stacked from top to bottom: the body of every panel and dialog.

A widget's id is its label's key unless one is given. Tests find widgets by id.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Colour
from conquest.files.yaml import scalars
from conquest.files.yaml.scalars import typed_number
from conquest.geometry.plane import Point
from conquest.i18n.catalogue import say
from conquest.i18n.figures import number
from conquest.model import Value
from conquest.widgets.controls import (
    Button,
    draw_button,
    draw_field,
    draw_progress,
    draw_stepper,
    draw_tick,
    id_of,
    lit,
)
from conquest.widgets.pen import BODY, SMALL
from conquest.widgets.ui import Callback, Field, Region, Ui

_T = TypeVar("_T")
_GAP = 6
_CONTROL = 28


class Column:
    def __init__(self, ui: Ui, x: float, y: float, width: float) -> None:
        self.ui, self.pen = ui, ui.pen
        self.x, self.y, self.width = x, y, width
        self._top = y

    def take(self, height: float, gap: float = _GAP) -> FRect:
        """Room for something that the caller draws."""
        rect = FRect(self.x, self.y, self.width, height)
        self.y += height + gap
        return rect

    def cells(self, count: int) -> list[FRect]:
        """Room for a row of values under their headings."""
        rect = self.take(44)
        step = (rect.width + 3) / count
        return [FRect(rect.x + index * step, rect.y, step - 3, rect.height) for index in range(count)]

    def gap(self, height: float = _GAP) -> None:
        self.y += height

    @contextmanager
    def split(self, count: int = 2, gap: float = 12) -> Iterator[list["Column"]]:
        """Columns side by side. This one goes on below the longest."""
        width = (self.width - gap * (count - 1)) / count
        parts = [Column(self.ui, self.x + n * (width + gap), self.y, width) for n in range(count)]
        yield parts
        self.y = max(part.y for part in parts)

    def heading(self, text: Value) -> None:
        if self.y > self._top:
            self.gap(10)
        self.text(say(text, self.pen.language).upper(), theme.MUTED, SMALL, bold=True)

    def heading_with(self, text: Value, add: Button) -> None:
        """A list's heading, with the button that adds to it."""
        self.heading(text)
        draw_button(self.ui, FRect(self.x + self.width - 24, self.y - 26, 24, 22), replace(add, icon="plus"))

    def title(self, text: Value) -> None:
        self.text(text, size=18, bold=True)

    def text(self, text: Value, colour: Colour = theme.TEXT, size: float = BODY, bold: bool = False) -> None:
        self.pen.paragraph(text, self.take(self.pen.height(text, self.width, size, bold)), colour, size, bold)

    def prompt(self, text: Value, colour: Colour = theme.GOOD) -> None:
        """What to do next. It has room for two lines, so that the controls below keep still as it changes."""
        top = self.y
        self.text(text, colour)
        self.y = max(self.y, top + 2 * self.pen.height("x", self.width) + _GAP)

    def note(self, text: Value, colour: Colour = theme.MUTED) -> None:
        self.text(text, colour, SMALL)

    def row(
        self,
        label: Value,
        value: Value = "",
        colour: Colour = theme.TEXT,
        *,
        on_click: Callback | None = None,
        ids: tuple[str, ...] = (),
        selected: bool = False,
        id: str = "",
    ) -> None:
        """A card with a label and its finding, on one line if they fit. Pointing at it lights up `ids`."""
        pen, inner = self.pen, self.width - 20
        stacked = value != "" and (pen.width(label) + pen.width(value, 13)) * pen.magnified + 12 > inner
        label_height = pen.height(label, inner)
        rect = self.take(label_height + (pen.height(value, inner, 13) if stacked else 0) + 12, 4)
        hovered = self.ui.add(Region(id or id_of(label), rect, on_click))
        if hovered:
            self.ui.pointed = ids
        fill = lit(theme.CARD, hovered and bool(on_click or ids))
        pen.box(rect, fill, 6, theme.GOOD if selected else None)
        body = rect.inflate(-20, -12)
        pen.paragraph(label, body, theme.TEXT if value != "" else colour)
        if stacked:
            pen.paragraph(value, body.move(0, label_height), colour, 13)
        else:
            pen.text(value, body, colour, pen.paragraph_size(13), align="right")

    def button(
        self, label: Value, on_click: Callback | None, *, primary: bool = False, tip: Value = "", id: str = ""
    ) -> None:
        self.buttons(Button(label, on_click, primary, tip, id))

    def tabs(self, *buttons: Button) -> None:
        """Small buttons in a row, each as wide as its words need."""
        rect = self.take(28, 4)
        widths = [self.pen.width(button.label, SMALL, bold=True) for button in buttons]
        spare, x = (rect.width - sum(widths) - 2 * (len(buttons) - 1)) / len(buttons), rect.x
        for button, width in zip(buttons, widths, strict=True):
            draw_button(self.ui, FRect(x, rect.y, width + spare, rect.height), replace(button, small=True))
            x += width + spare + 2

    def buttons(self, *buttons: Button, height: float = 32, gap: float = _GAP) -> None:
        """Buttons of equal width in a row."""
        rect = self.take(height, gap)
        width = (rect.width - 4 * (len(buttons) - 1)) / max(len(buttons), 1)
        for index, button in enumerate(buttons):
            draw_button(self.ui, FRect(rect.x + index * (width + 4), rect.y, width, rect.height), button)

    def flow(self, *buttons: Button) -> None:
        """Small buttons, each as wide as its words need, in as many rows as that takes."""
        rect, x = FRect(), self.x + self.width
        for button in buttons:
            width = min(max(self.pen.width(button.label, SMALL, bold=True) + 18, 34), self.width)
            if x + width > self.x + self.width:
                rect, x = self.take(26, 4), self.x
            draw_button(self.ui, FRect(x, rect.y, width, rect.height), replace(button, small=True))
            x += width + 4

    def choice(
        self,
        id: str,
        options: Mapping[_T, Value],
        chosen: _T,
        on_choose: Callable[[_T], object],
        per_row: int = 0,
    ) -> None:
        """One of a few short options, as buttons with ids `<id>.<option>`."""
        buttons = [
            Button(label, partial(on_choose, option), option == chosen, id=f"{id}.{option}")
            for option, label in options.items()
        ]
        for start in range(0, len(buttons), per_row or len(buttons)):
            self.buttons(*buttons[start : start + (per_row or len(buttons))])

    def radio(
        self, id: str, options: Mapping[_T, Value], chosen: _T, on_choose: Callable[[_T], object]
    ) -> None:
        """One of a few long options, a line each, with ids `<id>.<option>`."""
        for option, label in options.items():
            self._ticked(f"{id}.{option}", label, option == chosen, partial(on_choose, option), is_round=True)

    def checkbox(
        self, label: Value, on: bool, on_change: Callable[[bool], object], *, tip: Value = "", id: str = ""
    ) -> None:
        self._ticked(id or id_of(label), label, on, partial(on_change, not on), tip)

    def field(
        self,
        label: Value,
        text: str,
        on_commit: Callable[[str], object],
        *,
        on_change: Callable[[str], object] | None = None,
        on_enter: Callback | None = None,
        placeholder: Value = "",
        share: float = 0.72,
        id: str = "",
    ) -> None:
        """A line of text in that share of the width. With no label it takes it all, and needs an id."""
        rect = self._labelled(label, self.width * share) if label else self.take(_CONTROL + 2)
        draw_field(
            self.ui, rect, id or id_of(label), Field(text, on_commit, on_change, on_enter), placeholder
        )

    def number(
        self,
        label: Value,
        value: float | None,
        on_change: Callable[[float], object],
        bounds: tuple[float, float],
        *,
        step: float = 1,
        whole: bool = False,
        length: bool = True,
        on_clear: Callback | None = None,
        id: str = "",
    ) -> None:
        """A `length`, or else an angle, to type or step. With `on_clear` it may be left empty."""
        unit = scalars.whole if whole else scalars.length if length else scalars.degrees

        def commit(text: str) -> None:
            if on_clear and not text.strip():
                on_clear()
            else:
                on_change(typed_number(text, label, bounds, unit))

        def stepped(sign: int) -> Callback | None:
            if value is None:
                return partial(on_change, max(bounds[0], step)) if sign > 0 else None
            wanted = min(max(round(value + sign * step, 6), bounds[0]), bounds[1])
            return partial(on_change, wanted) if wanted != value else on_clear if sign < 0 else None

        field = Field("" if value is None else number(value, 3), commit)
        draw_stepper(
            self.ui, self._labelled(label, min(132, self.width * 0.62)), id or id_of(label), field, stepped
        )

    def count(
        self,
        label: Value,
        value: int | None,
        on_change: Callable[[int], object],
        bounds: tuple[int, int],
        *,
        id: str = "",
    ) -> None:
        """A whole `number`."""
        self.number(label, value, lambda new: on_change(int(new)), bounds, whole=True, id=id)

    def pair(
        self,
        label: Value,
        size: Point,
        on_change: Callable[[Point], object],
        bounds: tuple[float, float],
        *,
        id: str,
        in_millimetres: bool = False,
    ) -> None:
        """A width × a depth, with ids `<id>.width` and `<id>.depth`."""

        def commit(is_width: bool, text: str) -> None:
            side = typed_number(
                text, label, bounds, scalars.millimetres if in_millimetres else scalars.length
            )
            on_change((side, size[1]) if is_width else (size[0], side))

        rect = self._labelled(label, 148)
        self.pen.text("×", rect, theme.MUTED, align="centre")
        for name, side, x in (("width", size[0], rect.x), ("depth", size[1], rect.right - 64)):
            field = Field(number(side, 3), partial(commit, name == "width"))
            draw_field(self.ui, FRect(x, rect.y, 64, rect.height), f"{id}.{name}", field)

    def slider(
        self, label: Value, share: float, on_change: Callable[[float], object], *, id: str = ""
    ) -> None:
        """A share from 0 to 1."""
        rect = self._labelled(label, self.width * 0.55)
        track = rect.inflate(-14, 6 - rect.height)

        def slide(pointer: Point) -> None:
            on_change(round(min(max((pointer[0] - track.x) / track.width, 0), 1), 2))

        self.ui.add(Region(id or id_of(label), rect, on_slide=slide))
        draw_progress(self.ui, track, share)
        self.pen.box(FRect(track.x + share * track.width - 7, track.centery - 7, 14, 14), theme.TEXT, 7)

    def details(self, label: Value) -> bool:
        """A line that opens and closes a detail view. True while the caller is to draw that."""
        id_, opened, rect = id_of(label), self.ui.opened, self.take(26, 2)
        hovered = self.ui.add(Region(id_, rect, partial(opened.symmetric_difference_update, {id_})))
        ink = theme.TEXT if hovered else theme.MUTED
        self.pen.icon("minus" if id_ in opened else "plus", (rect.x + 7, rect.centery), ink, 14)
        self.pen.text(label, FRect(rect.x + 22, rect.y, rect.width - 22, rect.height), ink)
        return id_ in opened

    def progress(self, share: float) -> None:
        draw_progress(self.ui, self.take(6), share)

    def _labelled(self, label: Value, width: float) -> FRect:
        room = self.width - width - 6
        size = (BODY if self.pen.width(label) <= room else SMALL) / self.pen.magnified
        height = self.pen.height(label, room, size)
        rect = self.take(max(_CONTROL, height), 4)
        self.pen.paragraph(label, FRect(rect.x, rect.centery - height / 2, room, height), size=size)
        return FRect(rect.right - width, rect.centery - _CONTROL / 2, width, _CONTROL)

    def _ticked(
        self, id: str, label: Value, on: bool, on_click: Callback, tip: Value = "", is_round: bool = False
    ) -> None:
        rect = self.take(self.pen.height(label, self.width - 26) + 4, 2)
        hovered = self.ui.add(Region(id, rect, on_click, tip=tip))
        draw_tick(self.ui, FRect(rect.x, rect.y + 3, 18, 18), on, hovered, is_round)
        self.pen.paragraph(label, FRect(rect.x + 26, rect.y + 2, rect.width - 26, rect.height))


@contextmanager
def scrolling(ui: Ui, box_id: str, rect: FRect, padding: float = 16) -> Iterator[Column]:
    """A column in a box, which scrolls if it is too long. `ui.heights[box_id]` is then its full height."""
    ui.add(Region(box_id, rect, scrolls=True))
    known = ui.heights.get(box_id, 0)
    offset = ui.offsets[box_id] = max(0, min(ui.offsets.get(box_id, 0), known - rect.height))
    with ui.pen.clipped(rect):
        column = Column(ui, rect.x + padding, rect.y + padding - offset, rect.width - 2 * padding)
        yield column
        height = ui.heights[box_id] = round(column.y + offset - rect.y + padding - _GAP)
        if height != known:
            ui.wake_in(0)
        if height > rect.height + 1:
            _scroll_bar(ui, box_id, rect, offset, height)


def _scroll_bar(ui: Ui, box_id: str, rect: FRect, offset: float, height: float) -> None:
    length = max(24, rect.height**2 / height)
    per_point = (height - rect.height) / max(rect.height - length, 1)

    def slide(pointer: Point) -> None:
        ui.offsets[box_id] = (pointer[1] - rect.y - length / 2) * per_point

    hovered = ui.add(Region(f"{box_id}.bar", FRect(rect.right - 10, rect.y, 10, rect.height), on_slide=slide))
    thumb = FRect(rect.right - 7, rect.y + offset / per_point, 5, length)
    ui.pen.box(thumb, theme.MUTED if hovered else theme.BORDER, 3)
