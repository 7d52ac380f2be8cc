"""The table's settings: its name and size, the stand sizes and the readings."""

from dataclasses import replace
from functools import partial

from conquest.app.app import App
from conquest.model import READINGS, Message, Name, Readings, RegimentType, StandSizes, edits, limits
from conquest.text.terms import reading_name, reading_value, term
from conquest.ui.column import Column
from conquest.ui.controls import Button
from conquest.ui.dialog import Dialog


class Settings(Dialog):
    """Each change is made at once, as a step of undo."""

    title = Message("settings.title")
    width = 1040

    def __init__(self, app: App) -> None:
        self._app = app

    def body(self, column: Column) -> None:
        with column.split(3, 26) as (table, first, second):
            self._table(table)
            table.heading(Message("settings.stands"))
            draw_stand_sizes(self._app, table)
            first.heading(Message("term.readings"))
            second.y = first.y
            for index, name in enumerate(READINGS):
                draw_reading(self._app, first if index < 5 else second, name)
            second.note(Message("settings.readings_note"))

    def buttons(self) -> list[Button]:
        reset = partial(
            self._app.edit, edits.Several((edits.SetReadings(Readings()), edits.SetStandSizes(StandSizes())))
        )
        return [Button(Message("settings.defaults"), reset), *super().buttons()]

    def _table(self, column: Column) -> None:
        app = self._app
        name, (width, depth) = app.table.name, app.table.size
        column.heading(Message("inspector.table"))
        column.field(
            Message("inspector.name"),
            name.of(app.language) if name else "",
            lambda text: app.edit(edits.Rename(Name.plain(text.strip()) if text.strip() else None)),
            id="settings.name",
        )
        column.number(
            Message("inspector.width"),
            width,
            lambda new: app.edit(edits.Resize((new, depth))),
            limits.TABLE_SIDE,
            step=6,
            id="settings.width",
        )
        column.number(
            Message("inspector.depth"),
            depth,
            lambda new: app.edit(edits.Resize((width, new))),
            limits.TABLE_SIDE,
            step=6,
            id="settings.depth",
        )


def draw_reading(app: App, column: Column, name: str) -> None:
    reading, readings = READINGS[name], app.table.readings

    def choose(value: str | bool) -> None:
        if value != getattr(readings, name):
            app.edit(edits.SetReadings(readings.flipped(name)))

    column.text(Message("settings.reading", name=reading_name(name), rule=reading.rule), bold=True)
    column.gap(-4)
    column.radio(
        f"reading.{name}",
        {value: reading_value(name, value) for value in reading.values},
        getattr(readings, name),
        choose,
    )
    column.gap(8)


def draw_stand_sizes(app: App, column: Column) -> None:
    def resize(kind: RegimentType, size: tuple[float, float]) -> None:
        app.edit(edits.SetStandSizes(replace(app.table.stand_mm, **{kind.value: size})))

    column.note(Message("settings.measure_a_stand"))
    for kind in RegimentType:
        size = getattr(app.table.stand_mm, kind.value)
        column.pair(term(kind), size, partial(resize, kind), limits.STAND_MM, id=f"settings.stand.{kind}")
