"""Wounds, Broken and Rally, a click each."""

from dataclasses import replace
from functools import partial

from conquest.model import Message, Regiment, edits, limits
from conquest.rulings.casualties.report import strength, wound_report
from conquest.rulings.casualties.rules import WoundRuling, lose_stands, wound
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.tools.common.profiles import set_values


def draw_casualties(app: App, column: Column, regiment: Regiment) -> None:
    if not app.at_home:
        return
    table, id_ = app.table, regiment.id
    column.note(Message("report.row", label=regiment.label, value=strength(regiment)))
    breaking = edits.Rally(id_) if regiment.broken else edits.Place((replace(regiment, broken=True),))
    column.buttons(
        Button(
            Message("wound.one"),
            (lambda: _suffer(app, wound(table, id_, 1))) if regiment.profile.wounds else None,
            tip=Message("wound.one.tip"),
        ),
        Button(Message("wound.stand"), lambda: _suffer(app, lose_stands(table, id_))),
        Button(Message("wound.rally" if regiment.broken else "term.broken"), partial(app.edit, breaking)),
    )
    if not regiment.profile.wounds:
        column.count(
            Message("wound.ask"),
            None,
            lambda n: set_values(app, regiment, wounds=n),
            (1, limits.STATISTIC[1]),
        )


def _suffer(app: App, ruling: WoundRuling) -> None:
    app.edit(ruling.edit)
    if ruling.removed:
        report = wound_report(ruling)
        app.tell(Message("report.row", label=report.subject, value=report.verdict), report.tone)
