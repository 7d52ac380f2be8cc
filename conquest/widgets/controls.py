"""Single controls, each drawn in a box that the caller gives."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Colour
from conquest.i18n.catalogue import say
from conquest.model import Message, Value
from conquest.widgets.pen import BODY, SMALL
from conquest.widgets.ui import Callback, Field, Region, Ui


@dataclass(frozen=True)
class Button:
    """With no `on_click` it is greyed out. Its id is its label's key unless one is given."""

    label: Value
    on_click: Callback | None
    primary: bool = False
    tip: Value = ""
    id: str = ""
    fill: Colour | None = None
    icon: str = ""
    small: bool = False
    # It looks greyed out, but still answers a click.
    is_dim: bool = False

    def after(self, first: Callback) -> "Button":
        """The same button, doing `first` before its own work."""

        def act() -> None:
            first()
            if self.on_click:
                self.on_click()

        return replace(self, on_click=act)


def id_of(label: Value) -> str:
    return label.key if isinstance(label, Message) else say(label, "en")


def lit(colour: Colour, hovered: bool) -> Colour:
    return theme.mixed(colour, theme.WHITE, 0.09) if hovered else colour


def draw_button(ui: Ui, rect: FRect, button: Button) -> None:
    pen, enabled = ui.pen, button.on_click is not None and not button.is_dim
    size = SMALL if button.small or pen.width(button.label, BODY, button.primary) > rect.width - 8 else BODY
    is_cut = not button.icon and pen.width(button.label, size, button.primary) > rect.width - 6
    tip = button.tip or (button.label if is_cut or button.icon else "")
    hovered = ui.add(Region(button.id or id_of(button.label), rect, button.on_click, tip=tip))
    fill = button.fill or (theme.ACCENT if button.primary and enabled else theme.CONTROL)
    ink = theme.TEXT if enabled else theme.mixed(theme.MUTED, fill, 0.45)
    pen.box(rect, lit(fill, hovered and enabled), 6)
    if button.icon:
        pen.icon(button.icon, rect.center, ink)
    else:
        pen.text(button.label, rect.inflate(-6, 0), ink, size, button.primary, "centre")


def draw_field(ui: Ui, rect: FRect, field_id: str, field: Field, placeholder: Value = "") -> None:
    region = Region(field_id, rect, field=field)
    hovered = ui.add(region)
    focused = ui.focus is not None and ui.focus.id == region.id
    ui.pen.box(rect, theme.BACKDROP, 6, theme.GOOD if focused else lit(theme.BORDER, hovered))
    if not ui.draw_entry(region, placeholder):
        ui.pen.text(
            field.text or placeholder, rect.inflate(-14, 0), theme.TEXT if field.text else theme.MUTED
        )


def draw_cell(
    ui: Ui,
    rect: FRect,
    field_id: str,
    heading: Value,
    field: Field,
    tip: Value,
    *,
    is_doubtful: bool,
    is_fixed: bool,
) -> None:
    """A short value under its heading, as in a stat line."""
    pen, box = ui.pen, FRect(rect.x, rect.y + 16, rect.width, rect.height - 16)
    pen.text(heading, FRect(rect.x - 2, rect.y, rect.width + 4, 16), theme.MUTED, 11, True, "centre")
    region = Region(field_id, box, field=None if is_fixed else field, tip=tip)
    hovered = ui.add(region)
    focused = ui.focus is not None and ui.focus.id == region.id
    pen.box(
        box,
        theme.BACKDROP,
        5,
        theme.GOOD if focused else theme.WARN if is_doubtful else lit(theme.BORDER, hovered),
    )
    if not ui.draw_entry(region, ""):
        text, ink = (field.text + "?", theme.WARN) if is_doubtful else (field.text, theme.TEXT)
        pen.text(text or "–", box, ink if text else theme.MUTED, 15 if len(text) < 4 else 11, True, "centre")


def draw_stepper(
    ui: Ui, rect: FRect, field_id: str, field: Field, step: Callable[[int], Callback | None]
) -> None:
    """A field between − and +. `step(-1)` and `step(1)` give what each does, or None at a limit."""
    side = rect.height - 2
    for sign, name, x in ((-1, "minus", rect.left), (1, "plus", rect.right - side)):
        button = Button("", step(sign), id=f"{field_id}.{name}", icon=name)
        draw_button(ui, FRect(x, rect.y, side, rect.height), button)
    draw_field(ui, rect.inflate(-2 * side - 6, 0), field_id, field, "–")


def draw_tick(ui: Ui, rect: FRect, on: bool, hovered: bool, is_round: bool = False) -> None:
    fill = lit(theme.ACCENT if on else theme.CONTROL, hovered)
    ui.pen.box(rect, fill, rect.width / 2 if is_round else 4, None if on else theme.BORDER)
    if on and is_round:
        ui.pen.box(rect.inflate(-10, -10), theme.WHITE, rect.width)
    elif on:
        ui.pen.icon("tick", rect.center, theme.WHITE, 14)


def draw_progress(ui: Ui, rect: FRect, share: float | None) -> None:
    """Where the share done is not known, a short bar goes to and fro."""
    ui.pen.box(rect, theme.CONTROL, rect.height / 2)
    left = 0.7 * abs(time.monotonic() % 2 - 1) if share is None else 0
    length = 0.3 if share is None else min(max(share, 0), 1)
    done = FRect(rect.x + rect.width * left, rect.y, rect.width * length, rect.height)
    ui.pen.box(done, theme.GOOD, rect.height / 2)
