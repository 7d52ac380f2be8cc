"""A ruling in a panel: the verdict first and large, then the reasons."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.geometry.plane import Point
from conquest.i18n.catalogue import say
from conquest.model import Message, Reason
from conquest.report import Report, Section, Tone
from conquest.widgets.column import Column
from conquest.widgets.controls import lit
from conquest.widgets.pen import SMALL, Pen
from conquest.widgets.ui import Region

OpenRule = Callable[[str], object] | None
_ICONS = {Tone.GOOD: "tick", Tone.WARN: "warning", Tone.BAD: "cross"}
_CARDS = {
    Tone.GOOD: theme.colour("#1f4a41"),
    Tone.WARN: theme.colour("#4a3f1d"),
    Tone.BAD: theme.colour("#502e24"),
    Tone.PLAIN: theme.CARD,
}


def draw_verdict(column: Column, report: Report) -> None:
    pen, ink = column.pen, theme.TONES[report.tone]
    if report.subject:
        column.text(say(report.subject, pen.language), theme.MUTED, 13, bold=True)
    indent = 30 if report.tone in _ICONS else 0
    inner = column.width - 28
    size = 23 if pen.width(report.verdict, 23, True) <= inner - indent else 18
    verdict_height = pen.height(report.verdict, inner - indent, size, True)
    summary_height = pen.height(report.summary, inner) + 2 if report.summary else 0
    card = column.take(verdict_height + summary_height + 22)
    pen.box(card, _CARDS[report.tone], 10)
    body = card.inflate(-28, -22)
    if indent:
        pen.icon(_ICONS[report.tone], (body.x + 11, body.y + size * 0.75), ink, 22)
    pen.paragraph(
        report.verdict, FRect(body.x + indent, body.y, inner - indent, verdict_height), ink, size, True
    )
    pen.paragraph(report.summary, body.move(0, verdict_height + 2))


def draw_details(column: Column, report: Report, open_rule: OpenRule = None) -> None:
    if report.reasons:
        column.heading(Message("report.why"))
    for reason in report.reasons:
        draw_reason(column, reason, open_rule)
    for section in report.sections:
        draw_section(column, section)


def draw_reason(column: Column, reason: Reason, open_rule: OpenRule = None) -> None:
    ui, pen = column.ui, column.pen
    rect = column.take(pen.height(reason.message, column.width - 44), 8)
    if ui.add(Region(f"reason.{reason.rule}", rect.inflate(8, 8))) and reason.ids:
        ui.pointed = reason.ids
        pen.box(rect.inflate(8, 8), theme.CARD, 6)
    chip = FRect(rect.x, rect.y, 39, 20)
    link = (
        Region(f"rule.{reason.rule}", chip, partial(open_rule, reason.rule), tip=Message("panel.open_rule"))
        if open_rule
        else None
    )
    pen.box(chip, lit(theme.CONTROL, link is not None and ui.add(link)), 5)
    # With its sign, rule F1 is not taken for the key.
    pen.text(f"§{reason.rule}", chip, theme.GOOD, 12, True, "centre")
    pen.paragraph(reason.message, FRect(rect.x + 44, rect.y, rect.width - 44, rect.height))


def draw_section(column: Column, section: Section) -> None:
    column.heading(section.heading)
    for row in section.rows:
        column.row(row.label, row.value, theme.TONES[row.tone], ids=row.ids)
    for note in section.notes:
        column.text(note, size=13)


def draw_updating(pen: Pen, corner: Point) -> FRect:
    """Says that what is below this top right corner belongs to an older position."""
    words = Message("waiting.updating")
    box = FRect(0, corner[1] + 8, pen.width(words, SMALL, True) + 20, 24)
    box.right = corner[0] - 16
    pen.box(box, _CARDS[Tone.WARN], 12)
    pen.text(words, box, theme.WARN, SMALL, True, "centre")
    return box
