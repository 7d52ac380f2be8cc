"""The rule reference: a list to search, and one rule with its diagram."""

import re
from functools import lru_cache, partial

import pygame
from pygame import FRect

from conquest.drawing import theme
from conquest.model import READINGS, Language, Message
from conquest.rendering.screen.painter import ScreenPainter
from conquest.rulings.attacks.report import lead
from conquest.teaching.judging import odds_to_follow
from conquest.teaching.lesson import RuleEntry
from conquest.teaching.picture import paint_diagram
from conquest.teaching.reference import reference, search
from conquest.teaching.report import ruling_report
from conquest.terms import reading_name, reading_value
from conquest.widgets.column import Column, scrolling
from conquest.widgets.controls import lit
from conquest.widgets.dialog import Dialog
from conquest.widgets.ui import Region
from conquest.window.app import App
from conquest.window.learning.course import begin, lesson_on
from conquest.window.learning.sidebar import draw_rules

_LIST = 290
_ROW = 30
# The dialog's title, foot and padding.
_FRAME = 132


class ReferenceDialog(Dialog):
    title = Message("action.rules")
    width = 940
    height = 760

    def __init__(self, app: App, rule: str | None = None) -> None:
        self._app = app
        self._query = ""
        self._found = list(reference().values())
        self._entry = self._found[0]
        self.turn_to(rule or self._entry.id)
        if rule is None:
            app.ui.give_focus("reference.search")

    def turn_to(self, rule: str) -> None:
        self._entry = reference()[rule]
        if self._entry not in self._found:
            self._query, self._found = "", list(reference().values())
        self._app.ui.offsets.pop("reference.page", None)
        self._seek = True

    def on_key(self, key: str) -> None:
        if key in ("up", "down") and self._found:
            index = self._found.index(self._entry) + (1 if key == "down" else -1)
            self.turn_to(self._found[index % len(self._found)].id)
        else:
            super().on_key(key)

    def body(self, column: Column) -> None:
        ui = column.ui
        whole = column.take(min(self.height, column.pen.bounds.height - 32) - _FRAME, 0)
        left = Column(ui, whole.x, whole.y, _LIST)
        left.field(
            "",
            self._query,
            self._search,
            on_change=self._search,
            placeholder=Message("reference.search"),
            id="reference.search",
        )
        self._draw_list(left, FRect(whole.x, left.y, _LIST, whole.bottom - left.y))
        page = FRect(whole.x + _LIST + 8, whole.y - 12, whole.width - _LIST + 4, whole.height + 12)
        with scrolling(ui, "reference.page", page, 12) as right:
            if self._found:
                self._draw_entry(right, self._entry)
            else:
                right.text(Message("reference.none", query=self._query), theme.MUTED)

    def _search(self, query: str) -> None:
        if query != self._query:
            self._query, self._found = query, search(query)
            if self._found:
                self.turn_to(self._found[0].id)

    def _draw_list(self, left: Column, rect: FRect) -> None:
        ui, pen = left.ui, left.pen
        if self._seek and self._found:
            top, offset = self._found.index(self._entry) * _ROW, ui.offsets.get("reference.list", 0)
            ui.heights["reference.list"] = len(self._found) * _ROW
            if not offset <= top <= offset + rect.height - _ROW:
                ui.offsets["reference.list"] = top - rect.height / 2
            self._seek = False
        with scrolling(ui, "reference.list", rect, 0) as rows:
            for entry in self._found:
                row = rows.take(_ROW - 2, 2)
                row.width -= 12
                hovered = ui.add(Region(f"reference.{entry.id}", row, partial(self.turn_to, entry.id)))
                pen.box(row, lit(theme.ACCENT if entry is self._entry else theme.PANEL, hovered), 6)
                pen.text(entry.id, FRect(row.x + 8, row.y, 34, row.height), theme.GOOD, 12, True)
                pen.text(entry.title, FRect(row.x + 44, row.y, row.width - 48, row.height))
            rows.gap()

    def _draw_entry(self, column: Column, entry: RuleEntry) -> None:
        app, pen = self._app, column.pen
        column.title(Message("reference.heading", rule=entry.id, title=entry.title))
        column.text(entry.text)
        cited = dict.fromkeys(re.findall(r"[A-Z]\d+", entry.text.en))
        draw_rules(app, column, [rule for rule in cited if rule in reference()])
        frame = column.take(column.width / 2)
        pen.image(_diagram(entry.id, pen.pixels(frame).size, pen.scale, pen.language), frame.center)
        if report := entry.diagram.topic and ruling_report(entry.diagram):
            caption = Message("report.row", label=report.subject, value=report.verdict)
            column.note(caption, theme.TONES[report.tone])
        if (
            (forecast := entry.diagram.topic and odds_to_follow(entry.diagram))
            and forecast.working
            and forecast.odds
        ):
            column.note(lead(forecast.odds))
        if lesson := lesson_on(entry.id):
            column.button(
                Message("reference.lesson", title=lesson.title),
                partial(begin, app, lesson),
                id="reference.lesson",
            )
        column.heading(Message("reference.source"))
        column.text(Message(f"reference.source.{entry.source}"), size=13)
        for source, part in entry.also:
            column.text(Message(f"reference.also.{source}", part=part), size=13)
        if readings := [name for name, reading in READINGS.items() if reading.rule == entry.id]:
            column.heading(Message("reference.readings"))
        for name in readings:
            chosen = reading_value(name, getattr(app.table.readings, name))
            column.text(Message("report.row", label=reading_name(name), value=chosen), size=13)


@lru_cache(maxsize=8)
def _diagram(rule: str, size: tuple[int, int], scale: float, language: Language) -> pygame.Surface:
    surface = pygame.Surface(size, depth=32)
    paint_diagram(ScreenPainter(surface, language), reference()[rule].diagram, size, scale)
    return surface
