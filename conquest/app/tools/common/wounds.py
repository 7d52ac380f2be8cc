"""The chart of wounds, in the panel of a move or a charge."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from conquest.app.tool import Tool
from conquest.picture import theme
from conquest.rules.movement import Hazard
from conquest.text.report import without_odds
from conquest.text.reports.movement import WOUNDS, percent, wound_bars
from conquest.ui.column import Column
from conquest.ui.report import draw_details, draw_verdict

_LABEL = 88
_FIGURE = 52


def draw_panel(tool: Tool, column: Column, hazards: Sequence[Hazard]) -> None:
    """The usual panel, with the report's list of wounds drawn as bars above the reasons."""
    report = tool.app.shown_report()
    if report is None or not hazards:
        Tool.panel(tool, column)
        return
    draw_verdict(column, report)
    tool.controls(column)
    column.heading(WOUNDS)
    _draw_bars(column, hazards)
    for note in (note for section in report.sections if section.heading == WOUNDS for note in section.notes):
        column.note(note)
    others = tuple(section for section in without_odds(report).sections if section.heading != WOUNDS)
    draw_details(column, replace(report, sections=others), tool.app.hooks.open_rule)


def _draw_bars(column: Column, hazards: Sequence[Hazard]) -> None:
    pen, bars = column.pen, wound_bars(hazards)
    scale = (column.width - _LABEL - _FIGURE) / float(max(chance for _, chance in bars))
    for index, (label, chance) in enumerate(bars):
        row = column.take(18, 2)
        pen.text(label, FRect(row.x, row.y, _LABEL - 4, row.height), size=12)
        bar = FRect(row.x + _LABEL, row.y + 3, max(2, float(chance) * scale), 12)
        pen.box(bar, theme.WARN if index else theme.MUTED, 1)
        pen.text(percent(chance), row, size=12, align="right")
