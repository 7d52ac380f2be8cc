"""The table's name and size, and the club's stands, readings and house rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from conquest.files.user.club import keep_club, own_club
from conquest.game.apply import apply
from conquest.geometry.plane import Point
from conquest.model import READINGS, Battlefield, Message, Name, RegimentType, edits, limits
from conquest.setup.agreement.report import example, outcome
from conquest.terms import reading_name, reading_value, term
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.window.app import App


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
            table.heading(Message("club.house_rules"))
            draw_house_rules(self._app, table)
            table.note(Message("club.remembered"))
            first.heading(Message("term.readings"))
            second.y = first.y
            for index, name in enumerate(READINGS):
                draw_reading(self._app, first if 2 * index < len(READINGS) else second, name)
            second.note(Message("settings.readings_note"))

    def buttons(self) -> list[Button]:
        app = self._app
        return [
            Button(Message("settings.defaults"), partial(_change, app, _to_defaults)),
            Button(
                Message("club.use"),
                lambda: app.edit(club_edit(own_club().settings)),
                tip=Message("club.use.tip"),
            ),
            *super().buttons(),
        ]

    def _table(self, column: Column) -> None:
        app = self._app
        column.heading(Message("inspector.table"))
        draw_name(app, column)
        draw_table_size(column, "settings", app.table.size, lambda size: app.edit(edits.Resize(size)))


def club_edit(club: Battlefield) -> edits.Edit:
    return edits.Several(
        (
            edits.SetReadings(club.readings),
            edits.SetStandSizes(club.stand_mm),
            edits.SetHouseRules(club.house_rules),
        )
    )


def _to_defaults(table: Battlefield) -> edits.Edit:
    return club_edit(Battlefield(house_rules=table.house_rules))


def _change(app: App, edit_for: Callable[[Battlefield], edits.Edit]) -> None:
    """To this table and to the club. The club gets only what was touched, as the table may be a guest's."""
    app.edit(edit_for(app.table))
    if app.at_home:
        club = own_club()
        keep_club(replace(club, settings=apply(club.settings, edit_for(club.settings))))


def draw_name(app: App, column: Column) -> None:
    name = app.table.name
    column.field(
        Message("settings.table_name"),
        name.of(app.language) if name else "",
        lambda text: app.edit(edits.Rename(Name.plain(text.strip()) if text.strip() else None)),
        share=0.6,
        id="settings.name",
    )


def draw_table_size(column: Column, id_: str, size: Point, on_change: Callable[[Point], object]) -> None:
    width, depth = size
    side = partial(column.number, bounds=limits.TABLE_SIDE, step=6)
    side(Message("inspector.width"), width, lambda new: on_change((new, depth)), id=f"{id_}.width")
    side(Message("inspector.depth"), depth, lambda new: on_change((width, new)), id=f"{id_}.depth")


def draw_reading(app: App, column: Column, name: str, with_example: bool = False) -> None:
    reading, chosen = READINGS[name], getattr(app.table.readings, name)

    def set_to(value: str | bool, table: Battlefield) -> edits.Edit:
        readings = table.readings
        return edits.SetReadings(readings if getattr(readings, name) == value else readings.flipped(name))

    column.text(Message("settings.reading", name=reading_name(name), rule=reading.rule), bold=True)
    column.gap(-4)
    column.radio(
        f"reading.{name}",
        {value: reading_value(name, value) for value in reading.values},
        chosen,
        lambda value: _change(app, partial(set_to, value)),
    )
    if with_example:
        column.note(Message("sheet.example", position=example(name), outcome=outcome(name, chosen)))
    column.gap(8)


def draw_stand_sizes(app: App, column: Column) -> None:
    sizes = app.table.stand_mm

    def resize(**changed: tuple[float, float]) -> None:
        _change(app, lambda table: edits.SetStandSizes(replace(table.stand_mm, **changed)))

    column.note(Message("settings.measure_a_stand"))
    for kind in RegimentType:
        set_size = partial(lambda name, size: resize(**{name: size}), kind.value)
        column.pair(
            term(kind),
            getattr(sizes, kind),
            set_size,
            limits.STAND_MM,
            id=f"settings.stand.{kind}",
            in_millimetres=True,
        )


def draw_house_rules(app: App, column: Column) -> None:
    """A line for each, and an empty one to add to. An emptied line goes."""

    def reword(old: str, new: str, table: Battlefield) -> edits.Edit:
        rules = table.house_rules if old in table.house_rules else (*table.house_rules, old)
        return edits.SetHouseRules(
            tuple(dict.fromkeys(filter(None, (new if rule == old else rule for rule in rules))))
        )

    def commit(old: str, text: str) -> None:
        _change(app, partial(reword, old, " ".join(text.split())))

    for index, rule in enumerate((*app.table.house_rules, "")):
        column.field(
            "", rule, partial(commit, rule), placeholder=Message("club.add_rule"), id=f"club.rule.{index}"
        )
