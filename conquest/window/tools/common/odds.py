"""The odds of an attack, in the panel of a volley, a charge or a fight."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.model import Message
from conquest.model.objectives import MarkerStand
from conquest.report import Section
from conquest.rulings.attacks.odds import Forecast, Odds
from conquest.rulings.attacks.report import (
    at_least,
    bars,
    lead,
    left_out_mark,
    whole_lead,
    worth_sections,
)
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.widgets.report import draw_reason, draw_section
from conquest.widgets.ui import Region
from conquest.window.app import App
from conquest.window.tools.common.dice import MissingValues

_COLOURS = {
    "unhurt": theme.MUTED,
    "stand": theme.WARN,
    "broken": theme.BAD,
    "destroyed": theme.mixed(theme.RED, theme.WHITE, 0.15),
}
_CHART = 44
_WIDEST_BAR = 30
_SMALL = 11
_WOUNDS_LABEL = 88
_WOUNDS_FIGURE = 52


class OddsView:
    """It remembers whether the working is open."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._is_open = False

    def draw(self, column: Column, forecast: Forecast, dice: Callable[[], Dialog] | None) -> None:
        """`dice` makes the dialog for the real dice, if they may be rolled now."""
        app = self._app
        if forecast.wants_values and app.at_home:
            ask = Message("odds.ask", count=len(forecast.missing))
            column.button(ask, lambda: app.show(MissingValues(app, forecast.missing)))
        first = forecast.odds if forecast.attack.dice else None
        if shown := forecast.whole or first:
            column.text(whole_lead(forecast) or lead(shown), bold=True)
            if mark := left_out_mark(forecast):
                column.note(mark, theme.WARN)
            _draw_chart(column, shown)
            column.note(at_least(shown))
        if forecast.whole and first:
            step = Message(f"odds.step.{forecast.attack.kind}")
            column.text(Message("odds.alone", step=step, lead=lead(first)))
        for section in worth_sections(forecast):
            draw_section(column, section)
        # A game rolls its own dice, and only a game counts a marker's wounds.
        is_counted = app.in_game or isinstance(forecast.attack.target.regiment, MarkerStand)
        is_ours = forecast.odds and app.at_home and not is_counted
        buttons = [Button(Message("dice.enter"), lambda: app.show(dice()))] if dice and is_ours else []
        if forecast.working:
            label = Message("odds.working.hide" if self._is_open else "odds.working.show")
            buttons.insert(
                0, Button(label, partial(setattr, self, "_is_open", not self._is_open), id="odds.working")
            )
        if buttons:
            column.gap(2)
            column.buttons(*buttons)
        for reason in forecast.working if self._is_open else ():
            draw_reason(column, reason, app.hooks.open_rule)


def _draw_chart(column: Column, odds: Odds) -> None:
    """A bar for each number of wounds, in the colour of what it comes to, and a key to those colours."""
    ui, pen, chart = column.ui, column.pen, bars(odds)
    box = column.take(_CHART + 16, 2)
    step, tallest = min(box.width / len(chart), _WIDEST_BAR), max(bar.chance for bar in chart)
    every = 1 if pen.width(str(chart[-1].least), _SMALL) + 6 <= step else 2
    for index, bar in enumerate(chart):
        slot = FRect(box.x + index * step, box.y, step, box.height)
        ui.add(Region(f"odds.bar.{bar.least}", slot, tip=bar.words))
        height = max(_CHART * bar.chance / tallest, 1)
        pen.box(FRect(slot.x + 1, slot.y + _CHART - height, step - 2, height), _COLOURS[bar.outcome], 1)
        if index % every == 0:
            under = FRect(slot.centerx - step, slot.y + _CHART + 1, 2 * step, 15)
            pen.text(str(bar.least), under, theme.MUTED, _SMALL, align="centre")
    key = column.take(16)
    for outcome in dict.fromkeys(bar.outcome for bar in chart if bar.outcome != "unhurt"):
        words = Message(f"odds.key.{outcome}")
        width = pen.width(words, _SMALL) + 12
        if key.x + width > column.x + column.width:
            column.gap(-6)
            key = column.take(16)
        pen.box(FRect(key.x, key.centery - 4, 8, 8), _COLOURS[outcome], 2)
        pen.text(words, FRect(key.x + 12, key.y, width, key.height), theme.MUTED, _SMALL)
        key = key.move(width + 8, 0)


def draw_wounds(column: Column, section: Section) -> None:
    """The wounds that a move or a charge costs, as a bar for each row."""
    pen = column.pen
    column.heading(section.heading)
    scale = (column.width - _WOUNDS_LABEL - _WOUNDS_FIGURE) / max(row.share for row in section.rows)
    for index, row in enumerate(section.rows):
        box = column.take(18, 2)
        pen.text(row.label, FRect(box.x, box.y, _WOUNDS_LABEL - 4, box.height), size=12)
        bar = FRect(box.x + _WOUNDS_LABEL, box.y + 3, max(2, row.share * scale), 12)
        pen.box(bar, theme.WARN if index else theme.MUTED, 1)
        pen.text(row.value, box, size=12, align="right")
    for note in section.notes:
        column.note(note)
