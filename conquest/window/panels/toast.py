"""A few words at the foot of the window."""

import time
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.i18n.catalogue import say
from conquest.model import Message
from conquest.rendering.reserves import reserves
from conquest.report import Tone
from conquest.widgets.controls import Button, draw_button
from conquest.widgets.ui import Region
from conquest.window.app import App, Toast

_SECONDS = 3.0
_SECONDS_A_LETTER = 0.07
_SECONDS_TO_CLICK = 10.0
_WIDEST = 520
_LINE = 34


def draw(app: App, area: FRect) -> None:
    toast, ui, pen = app.toast, app.ui, app.ui.pen
    if toast is None or (toast.button and app.dialog):
        return
    if (left := _seconds_left(app, toast)) is not None:
        if left <= 0:
            app.toast = None
            return
        ui.wake_in(left)
    button_width = pen.width(toast.button.label, bold=True) + 24 if toast.button else 0
    extra = button_width + 46 if toast.button else 0
    # One that waits for an answer would hide the hint for good.
    box = (left is not None and _in_the_status_bar(app, toast, extra)) or _over_the_table(
        app, toast, area, extra
    )
    edge = theme.MUTED if toast.tone is Tone.PLAIN else theme.TONES[toast.tone]
    fill = theme.mixed(theme.CARD, edge, 0.15)
    pen.box(box, fill, 10, edge)
    width = box.width - 32 - extra
    height = pen.height(toast.text, width)
    pen.paragraph(toast.text, FRect(box.x + 16, box.centery - height / 2, width, height))
    if toast.button:
        dismiss = partial(setattr, app, "toast", None)
        ui.add(Region("toast", box))
        draw_button(
            ui, FRect(box.right - extra, box.centery - 13, button_width, 26), toast.button.after(dismiss)
        )
        close = Button(Message("button.close"), dismiss, id="toast.close", fill=fill, icon="cross")
        draw_button(ui, FRect(box.right - 36, box.centery - 13, 26, 26), close)


def _seconds_left(app: App, toast: Toast) -> float | None:
    """None if it waits for an answer. Good news needs none, so its button is only an offer."""
    if toast.button and toast.tone is not Tone.GOOD:
        return None
    reading = _SECONDS + _SECONDS_A_LETTER * len(say(toast.text, app.language))
    return toast.shown_at + reading + _SECONDS_TO_CLICK * bool(toast.button) - time.monotonic()


def _in_the_status_bar(app: App, toast: Toast, extra: float) -> FRect | None:
    """One line takes the place of the hint, where it hides nothing of the table."""
    pen, hint = app.ui.pen, app.ui.find("status.hint")
    room = hint.rect.width - 32 - extra if hint else 0
    if hint is None or room <= 0 or pen.height(toast.text, room) > _LINE - 4:
        return None
    # As wide as the hint that it hides, so that no end of that shows.
    return FRect(hint.rect.x - 8, pen.bounds.bottom - _LINE - 2, hint.rect.width + 8, _LINE)


def _over_the_table(app: App, toast: Toast, area: FRect, extra: float) -> FRect:
    """Above the reserves that wait at the near edge."""
    pen, view = app.ui.pen, app.camera.view
    width = pen.paragraph_width(toast.text, min(_WIDEST, area.width - 64 - extra))
    box = FRect(0, 0, width + 32 + extra, pen.height(toast.text, width) + 24)
    corners = (corner for formation in reserves(app.table).values() for corner in formation.box)
    heights = (area.y + view.to_pixel(corner)[1] / pen.scale for corner in corners)
    box.midbottom = (
        area.centerx,
        min((y for y in heights if area.centery < y < area.bottom), default=area.bottom) - 10,
    )
    return box
