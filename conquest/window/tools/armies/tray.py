"""The tray's rows, and the dialog for the profile of a regiment that waits there."""

from functools import partial

from pygame import FRect

from conquest.armies.report import recruit_summary
from conquest.drawing import theme
from conquest.model import Message, Recruit, edits
from conquest.rendering.screen.thumbnails import stand_thumbnail
from conquest.rulings.casualties.report import strength
from conquest.terms import term
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, draw_button, lit
from conquest.widgets.dialog import Dialog
from conquest.widgets.pen import BODY, SMALL
from conquest.widgets.ui import Region
from conquest.window.app import App
from conquest.window.editing.carrying import carry_recruit
from conquest.window.tools.arrange.character_form import CharacterForm
from conquest.window.tools.arrange.regiment_form import draw_regiment

_ROW = 36


def draw_recruit(app: App, column: Column, recruit: Recruit) -> None:
    """To drag onto the table. Its characters follow, each on a line."""
    ui, pen, regiment, known = column.ui, column.pen, recruit.regiment, recruit.type_known
    rect = column.take(_ROW, 2)
    region = Region(
        f"army.recruit.{regiment.id}",
        rect,
        on_press=partial(_take, app, recruit),
        tip=recruit_summary(recruit),
    )
    fill = lit(theme.CARD, ui.add(region) and known)
    pen.box(rect, fill, 6)
    spot = rect.x + 16, rect.centery
    if known:
        pen.image(stand_thumbnail(regiment.profile.type, regiment.side, round(20 * pen.scale)), spot)
    else:
        pen.icon("warning", spot, theme.WARN, 18)
    ink = theme.WARN if regiment.profile.guessed else theme.TEXT
    room = FRect(rect.x + 32, rect.y, rect.width - 38, 20)
    pen.text(regiment.label, room, ink, BODY if pen.width(regiment.label) <= room.width else 11)
    about = Message("card.and", first=term(regiment.profile.class_), rest=strength(regiment))
    pen.text(about, room.move(0, 16), theme.MUTED, SMALL)
    edit = Button(
        Message("army.edit"),
        partial(app.show, RecruitForm(app, regiment.id)),
        id=f"army.edit.{regiment.id}",
        small=True,
    )
    draw_button(ui, FRect(rect.right - 76, rect.y + 17, 46, 18), edit)
    remove = Button(
        Message("army.remove"),
        partial(_remove, app, regiment.id),
        id=f"army.remove.{regiment.id}",
        fill=fill,
        icon="cross",
    )
    draw_button(ui, FRect(rect.right - 26, rect.y + 16, 22, 19), remove)
    for index, character in enumerate(regiment.characters):
        line = column.take(20, 2)
        show = partial(app.show, CharacterForm(app, regiment.id, index))
        hovered = ui.add(
            Region(f"army.character.{regiment.id}.{index}", line, show, tip=Message("army.character.tip"))
        )
        words = Message("army.character", name=character.name)
        pen.text(
            words,
            FRect(line.x + 32, line.y, line.width - 32, 20),
            theme.TEXT if hovered else theme.GOOD,
            SMALL,
        )


def _take(app: App, recruit: Recruit) -> None:
    app.cancel_drag()
    drag = carry_recruit(app, recruit)
    if recruit.type_known:
        app.carry(drag)


def _remove(app: App, regiment_id: str) -> None:
    app.cancel_drag()
    app.edit(edits.Delete((regiment_id,)))


class RecruitForm(Dialog):
    width = 420

    def __init__(self, app: App, regiment_id: str) -> None:
        self._app, self._id = app, regiment_id
        self.title = app.open_table.table.any_regiment(regiment_id).label

    def is_moot(self) -> bool:
        return not self._app.table.has_regiment(self._id)

    def body(self, column: Column) -> None:
        column.note(Message("army.remembered"))
        draw_regiment(self._app, column, self._app.table.any_regiment(self._id))
