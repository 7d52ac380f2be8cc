"""Volley: each stand's line, range and Cover, and the shots in all."""

from dataclasses import replace
from functools import partial

from conquest.app.app import App
from conquest.app.tools.common.casualties import draw_casualties
from conquest.app.tools.common.close_call import DisputeTool
from conquest.app.tools.common.dice import RealDice
from conquest.app.tools.common.odds import OddsView
from conquest.app.tools.common.pair_tool import PairTool
from conquest.app.tools.common.profiles import ask_guess, set_values
from conquest.model import Inches, Message, Regiment, Value, limits
from conquest.model.troops.special_rules import Effect
from conquest.picture.overlays.sight import chosen, front_arc
from conquest.picture.overlays.volley import range_picture, volley_picture
from conquest.picture.primitives import Picture
from conquest.rules.attacks import Forecast, volley_odds
from conquest.rules.volley import can_shoot
from conquest.rules.volley.rulings import VolleyRuling, volley
from conquest.text import Report
from conquest.text.report import without_odds
from conquest.text.reports.odds import with_odds
from conquest.text.reports.volley import volley_report
from conquest.ui.column import Column
from conquest.ui.report import draw_details, draw_section, draw_verdict

# Offered to a regiment that has none, as a start.
_BARRAGE = 3
_RANGE = 16


class Volley(PairTool, DisputeTool):
    name = "volley"
    _aim = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._odds = OddsView(app)

    def ruling(self) -> VolleyRuling | None:
        if not (self.viewer and self.target and can_shoot(self.viewer)):
            return None
        return self.kept(
            ("ruling", self._aim),
            partial(volley, self.app.table, self.viewer.id, self.target.id, aim=self._aim),
        )

    def first_viewers(self) -> list[Regiment]:
        return sorted(super().first_viewers(), key=lambda regiment: not can_shoot(regiment))

    def wants_target(self) -> bool:
        return super().wants_target() and self.viewer is not None and can_shoot(self.viewer)

    def disputed(self) -> VolleyRuling | None:
        return self.ruling()

    def controls(self, column: Column) -> None:
        self.draw_close_call(column)
        ruling = self.ruling()
        if ruling is None or self.app.workspace.concealed:
            super().controls(column)
            return
        forecast = self._forecast(ruling)
        dice = partial(RealDice, self.app, lambda _: forecast.attack) if ruling.shots else None
        self._odds.draw(column, forecast, dice)
        if ruling.shots or ruling.shooter.profile.rule(Effect.ARCING):
            column.checkbox(Message("volley.aim"), self._aim, partial(setattr, self, "_aim"))
        super().controls(column)
        for regiment in ruling.concerned:
            ask_guess(self.app, column, regiment, "size")

    def hint(self) -> Value:
        if self.viewer and not can_shoot(self.viewer):
            return Message("tool.volley.hint.values", name=self.viewer.label)
        return super().hint()

    def report(self) -> Report | None:
        ruling, thorough = self.ruling(), self.is_at_rest()
        if ruling is None:
            return None
        report = self.kept(("report", thorough, self._aim), partial(volley_report, ruling, thorough))
        return with_odds(report, self._forecast(ruling))

    def _forecast(self, ruling: VolleyRuling) -> Forecast:
        return self.kept(("odds", self._aim), partial(volley_odds, ruling))

    def picture(self) -> Picture:
        table, shooter = self.app.table, self.viewer
        if ruling := self.ruling():
            how = self.app.pointed, self.is_at_rest()
            return self.kept((how, self._aim), partial(volley_picture, ruling, *how))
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
        stands, *others = without_odds(report).sections
        draw_verdict(column, report)
        self.controls(column)
        draw_section(column, stands)
        draw_casualties(self.app, column, ruling.target)
        draw_details(column, replace(report, sections=tuple(others)), self.app.hooks.open_rule)
        self.options(column)

    def options(self, column: Column) -> None:
        shooter = self.viewer
        if shooter and self.app.at_home:
            column.heading(shooter.label)
            if not can_shoot(shooter):
                barrage, reach = shooter.profile.barrage or _BARRAGE, shooter.profile.range or _RANGE
                label = Message("volley.arm", barrage=barrage, range=Inches.limit(reach))
                column.button(
                    label, partial(set_values, self.app, shooter, barrage=barrage, range=reach), primary=True
                )
            column.count(
                Message("term.barrage"),
                shooter.profile.barrage,
                lambda new: set_values(self.app, shooter, barrage=new),
                limits.STATISTIC,
            )
            column.number(
                Message("term.range"),
                shooter.profile.range,
                lambda new: set_values(self.app, shooter, range=new),
                limits.REACH,
            )


TOOL = Volley
