from dataclasses import replace

import pytest
from pygame import FRect

from conquest.model import Message, Recruit
from conquest.rendering.reserves import reserves
from conquest.report import Tone
from conquest.widgets.controls import Button
from tests.tables import regiment, table

WAITING = replace(
    table(), tray=tuple(Recruit(regiment(f"r{n}", None, side=("red", "blue")[n % 2])) for n in range(20))
)
DONE = Button(Message("button.done"), lambda: None)


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("text", ["Saved.", "A long story. " * 20], ids=["short", "long"])
def test_a_toast_covers_no_reserve(drive, text, flipped):
    window = drive(WAITING)
    if flipped:
        window.app.camera.flip()
    window.app.tell(text, button=DONE)
    window.step()
    ui = window.app.ui
    box = FRect(ui.pen.pixels(ui.find("toast").rect))
    corners = [window.pixel(corner) for each in reserves(WAITING).values() for corner in each.box]
    assert len(corners) == 80 and not any(map(box.collidepoint, corners))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_one_line_leaves_the_table_and_the_status_buttons_clear(drive, language):
    window = drive(WAITING, language)
    window.app.tell(Message("saving.saved", name="Friday game.pdf"), Tone.GOOD, DONE)
    window.step()
    ui = window.app.ui
    box = ui.find("toast").rect
    assert box.top > ui.find("table").rect.bottom - 10 and box.right <= ui.find("army.waiting").rect.left
    window.app.tell(Message("welcome.how"), button=DONE)
    window.step()
    assert not ui.find("toast").rect.colliderect(ui.find("status.hint").rect)


@pytest.mark.parametrize(("tone", "stays"), [(Tone.GOOD, False), (Tone.WARN, True), (Tone.PLAIN, True)])
def test_only_good_news_goes_unanswered(drive, tone, stays):
    window = drive(table())
    window.app.tell("News", tone, DONE)
    window.app.toast = replace(window.app.toast, shown_at=window.app.toast.shown_at - 60)
    window.step()
    assert window.has("toast") is stays
