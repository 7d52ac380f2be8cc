"""A regiment's characters, and the dialog for one of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from conquest.armies import editing as armies
from conquest.drawing import theme
from conquest.model import Character, Message, Name, Profile, Regiment, Unjoined, limits
from conquest.model.warbands import may_join
from conquest.play.deeds import typing_character
from conquest.setup.new_things import named
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.window.app import App
from conquest.window.tools.arrange.profile_form import draw_figures, draw_special_rules


def draw_characters(app: App, column: Column, regiment: Regiment) -> None:
    add = partial(_add, app, regiment) if len(regiment.characters) < limits.CHARACTERS else None
    column.heading_with(Message("term.characters"), Button(Message("character.add"), add))
    for index, character in enumerate(regiment.characters):
        place = Message("character.rider" if character.rider else f"character.{character.place}")
        show = partial(app.show, CharacterForm(app, regiment.id, index))
        column.row(character.name, place, theme.MUTED, on_click=show, id=f"character.{index}")


def _add(app: App, regiment: Regiment) -> None:
    character = Character(name=named(Message("character.new")), profile=Profile(type=regiment.profile.type))
    app.edit(armies.joining(app.table, Unjoined(character=character, side=regiment.side), regiment.id))
    app.show(CharacterForm(app, regiment.id, len(regiment.characters)))


class CharacterForm(Dialog):
    """Each change is made at once, as a step of undo."""

    title = Message("character.title")
    width = 720

    def __init__(self, app: App, regiment_id: str, index: int) -> None:
        self._app, self._id, self._index = app, regiment_id, index

    @property
    def _regiment(self) -> Regiment:
        return self._app.table.any_regiment(self._id)

    def is_moot(self) -> bool:
        return not self._app.table.has_character(self._id, self._index)

    def body(self, column: Column) -> None:
        app, regiment = self._app, self._regiment
        character = regiment.characters[self._index]
        with column.split(2, 28) as (left, right):
            left.field(
                Message("inspector.name"), character.name.of(app.language), self._rename, id="character.name"
            )
            left.heading(Message("character.regiment"))
            waiting = Unjoined(character=character, side=regiment.side)
            hosts = {other.id: other.label for other in (regiment, *may_join(app.table, waiting))}
            left.radio("character.regiment", hosts, regiment.id, self._move)
            if not character.rider:
                left.heading(Message("character.place"))
                places = {place: Message(f"character.{place}") for place in ("left", "right")}
                left.choice("character.place", places, character.place, lambda place: self._put(place=place))
            draw_special_rules(app, left, regiment, self._index)
            draw_figures(right, character.profile, self._change)

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("character.leave"), partial(self._move, None)), *super().buttons()]

    def _put(self, **values: Any) -> None:
        changed = replace(self._regiment.characters[self._index], **values)
        self._app.edit(armies.changing(self._app.table, self._regiment.with_character(self._index, changed)))

    def _rename(self, text: str) -> None:
        if text.strip():
            self._put(name=Name.plain(text.strip()))

    def _change(self, **values: Any) -> None:
        self._app.do(typing_character(self._app.table, self._regiment, self._index, **values))

    def _move(self, to: str | None) -> None:
        if to == self._id:
            return
        self._app.edit(armies.leaving(self._app.table, self._regiment, self._index, to))
        if to is None:
            self.close()
        else:
            self._id, self._index = to, len(self._app.table.any_regiment(to).characters) - 1
