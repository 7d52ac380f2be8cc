"""Volley: each stand's line, range and Cover, and the shots in all."""

from dataclasses import replace
from functools import partial

from conquest.app.tools.common.pair_tool import PairTool
from conquest.model import Inches, Message, Regiment, Value, edits, limits
from conquest.picture.overlays.sight import chosen, front_arc
from conquest.picture.overlays.volley import range_picture, volley_picture
from conquest.picture.primitives import Picture
from conquest.rules.volley.rulings import VolleyRuling, can_shoot, volley
from conquest.text import Report
from conquest.text.reports.volley import volley_report
from conquest.ui.column import Column
from conquest.ui.report import draw_details, draw_section, draw_verdict

# Offered to a regiment that has none, as a start.
_BARRAGE = 3
_RANGE = 16


class Volley(PairTool):
    name = "volley"

    def ruling(self) -> VolleyRuling | None:
        if not (self.viewer and self.target and can_shoot(self.viewer)):
            return None
        return self.kept("ruling", partial(volley, self.app.table, self.viewer.id, self.target.id))

    def first_viewers(self) -> list[Regiment]:
        return sorted(super().first_viewers(), key=lambda regiment: not can_shoot(regiment))

    def hint(self) -> Value:
        if self.viewer and not can_shoot(self.viewer):
            return Message("tool.volley.hint.values", name=self.viewer.label)
        return super().hint()

    def report(self) -> Report | None:
        ruling, thorough = self.ruling(), self.is_at_rest()
        return self.kept(("report", thorough), partial(volley_report, ruling, thorough)) if ruling else None

    def picture(self) -> Picture:
        table, shooter = self.app.table, self.viewer
        if ruling := self.ruling():
            how = self.app.pointed, self.is_at_rest()
            return self.kept(how, partial(volley_picture, ruling, *how))
        if shooter is None:
            return []
        ranges = self.kept("ranges", partial(range_picture, table, shooter))
        return [*ranges, *front_arc(table, shooter), *chosen(table, *filter(None, (shooter, self.target)))]

    def panel(self, column: Column) -> None:
        """The stands come before the reasons, as they are what a player rolls from."""
        report, ruling = self.app.shown_report(), self.ruling()
        if not (report and ruling and ruling.allowed):
            super().panel(column)
            return
        stands, *others = report.sections
        draw_verdict(column, report)
        self.controls(column)
        draw_section(column, stands)
        draw_details(column, replace(report, sections=tuple(others)), self.app.hooks.open_rule)
        self.options(column)

    def options(self, column: Column) -> None:
        shooter = self.viewer
        if shooter and self.app.at_home:
            column.heading(shooter.label)
            if not can_shoot(shooter):
                armed = shooter.with_values(
                    barrage=shooter.profile.barrage or _BARRAGE, range=shooter.profile.range or _RANGE
                )
                label = Message(
                    "volley.arm", barrage=armed.profile.barrage or 0, range=Inches(armed.profile.range or 0)
                )
                column.button(label, partial(self._set, armed), primary=True)
            column.count(
                Message("term.barrage"),
                shooter.profile.barrage,
                lambda new: self._set(shooter.with_values(barrage=new)),
                limits.STATISTIC,
            )
            column.number(
                Message("term.range"),
                shooter.profile.range,
                lambda new: self._set(shooter.with_values(range=new)),
                limits.REACH,
            )

    def _set(self, shooter: Regiment) -> None:
        self.app.edit(edits.Place((shooter,)), merge=("volley", shooter.id))


TOOL = Volley
