"""A few words over the foot of the table."""

import time
from functools import partial

from pygame import FRect

from conquest.app.app import App
from conquest.model import Message
from conquest.picture import theme
from conquest.text import Tone, say
from conquest.ui.controls import Button, draw_button
from conquest.ui.ui import Region

_SECONDS = 3.0
_SECONDS_A_LETTER = 0.07


def draw(app: App, area: FRect) -> None:
    toast, ui, pen = app.toast, app.ui, app.ui.pen
    if toast is None or (toast.button and app.dialog):
        return
    if not toast.button:
        left = (
            toast.shown_at
            + _SECONDS
            + _SECONDS_A_LETTER * len(say(toast.text, app.language))
            - time.monotonic()
        )
        if left <= 0:
            app.toast = None
            return
        ui.wake_in(left)
    button_width = pen.width(toast.button.label, bold=True) + 24 if toast.button else 0
    extra = button_width + 46 if toast.button else 0
    width = pen.paragraph_width(toast.text, min(520, area.width - 64 - extra))
    box = FRect(0, 0, width + 32 + extra, pen.height(toast.text, width) + 24)
    box.midbottom = area.centerx, area.bottom - 10
    pen.box(box, theme.CARD, 10, theme.BORDER if toast.tone is Tone.PLAIN else theme.TONES[toast.tone])
    pen.paragraph(toast.text, FRect(box.x + 16, box.y + 12, width, box.height))
    if toast.button:
        dismiss = partial(setattr, app, "toast", None)
        ui.add(Region("toast", box))
        draw_button(
            ui, FRect(box.right - extra, box.centery - 15, button_width, 30), toast.button.after(dismiss)
        )
        close = Button(Message("button.close"), dismiss, id="toast.close", fill=theme.CARD, icon="cross")
        draw_button(ui, FRect(box.right - 38, box.centery - 15, 30, 30), close)
