"""A dispute with no position. Its diagram covers the table, which it leaves as it is."""

from dataclasses import replace
from functools import lru_cache
from typing import cast

import pygame
from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.view import View
from conquest.model import Battlefield, Language, Message
from conquest.play.asking import Asking, Choice, asking
from conquest.play.dispute import Dispute
from conquest.play.picking import regiment_at
from conquest.play.sketch import Sketch
from conquest.rendering.screen.painter import ScreenPainter
from conquest.report import Report, SectionKind
from conquest.widgets.column import Column
from conquest.widgets.report import draw_details, draw_verdict
from conquest.window.app import App
from conquest.window.pointer import Pointer
from conquest.window.responder import Responder
from conquest.window.tools.common.asking import draw_asking


class DisputeTool(Responder):
    name = "dispute"
    modes = ("settle",)
    has_palette = False

    def __init__(self, app: App) -> None:
        self.app, self._dispute = app, Dispute()
        self._shown: tuple[Battlefield, Dispute, Asking] | None = None

    def go(self, dispute: Dispute) -> None:
        was, self._dispute = self._dispute, dispute
        if not (self.app.tool is self and dispute.viewer):
            self.app.use(self.name if dispute.viewer else "card")
        elif dispute.page != "values" or was.page != "values":
            self.app.ui.offsets.pop("panel", None)

    def shown(self) -> Asking:
        table = self.app.table
        if self._shown and self._shown[0] is not table and self._shown[0] != table:
            # They may have been answers to other questions.
            self._dispute = replace(self._dispute, answers=())
        if not (self._shown and self._shown[0] is table and self._shown[1] == self._dispute):
            self._shown = table, self._dispute, asking(table, self._dispute)
        return self._shown[2]

    def report(self) -> Report | None:
        return self.shown().report

    def sketch(self) -> Sketch | None:
        return self.shown().sketch

    def hides_table(self) -> bool:
        return self.sketch() is not None

    def panel(self, column: Column) -> None:
        shown = self.shown()
        draw_asking(column, shown.head, self._dispute, self.go)
        if shown.report:
            draw_verdict(column, shown.report)
        draw_asking(column, shown.body, self._dispute, self.go)
        if shown.report:
            draw_details(column, shown.report.without(SectionKind.CHECKS), self.app.hooks.open_rule)
        draw_asking(column, shown.findings, self._dispute, self.go)

    def paint(self, area: FRect) -> None:
        if sketch := self.sketch():
            pen = self.app.ui.pen
            pixels = pen.pixels(area)
            pen.surface.blit(_painted(sketch, pixels.size, pen.scale, pen.language), pixels)
            pen.text(Message("dispute.diagram"), FRect(area.x + 12, area.y + 4, 300, 22), theme.MUTED)

    def on_click(self, pointer: Pointer) -> None:
        """While the table is still in view, a regiment can be chosen on it."""
        if not self.sketch() and (clicked := regiment_at(self.app.table, pointer.at)):
            rows = (row for row in self.shown().body if isinstance(row, tuple))
            for choice in (one for row in rows for one in row if one.id == f"target.own.{clicked.id}"):
                assert isinstance(choice, Choice)
                self.go(choice.then)

    def cancel(self) -> None:
        self.go(Dispute())


def draw_first_question(app: App, column: Column) -> None:
    """For Settle's own panel."""
    tool = cast(DisputeTool, app.tool_named(DisputeTool.name))
    first = app.background.latest("dispute.first", asking, app.open_table.table, Dispute(), label="")
    draw_asking(column, first.body if first else (), Dispute(), tool.go)


@lru_cache(maxsize=1)
def _painted(sketch: Sketch, size: tuple[int, int], scale: float, language: Language) -> pygame.Surface:
    surface = pygame.Surface(size, depth=32)
    view = View(size, (0, 0), 1, scale).fitted(sketch.table.area.bounds, 30)
    ScreenPainter(surface, language).paint_table(sketch.table, sketch.picture, view, grid=False)
    return surface
