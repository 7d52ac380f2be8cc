"""Volley: each stand's line, range and Cover, and the shots in all."""

from functools import partial

from conquest.drawing.primitives import Picture
from conquest.model import Message, Regiment, Value
from conquest.model.effects import Effect
from conquest.report import Report, SectionKind
from conquest.rulings.answering import Detail
from conquest.rulings.base.picture import front_arc
from conquest.rulings.question import Question
from conquest.rulings.volley.picture import range_picture, volley_picture
from conquest.rulings.volley.question import Volley
from conquest.rulings.volley.rules import VolleyRuling
from conquest.rulings.volley.shooters import can_shoot
from conquest.widgets.column import Column
from conquest.widgets.report import draw_section
from conquest.window.app import App
from conquest.window.tools.common.card import ask_guess, draw_casualties
from conquest.window.tools.common.dice import RealDice
from conquest.window.tools.common.game_rows import draw_act
from conquest.window.tools.common.pair_tool import PairTool


class VolleyTool(PairTool):
    name = "volley"

    def __init__(self, app: App) -> None:
        super().__init__(app, Volley)

    def question(self) -> Question[VolleyRuling] | None:
        return super().question() if self.viewer and can_shoot(self.viewer) else None

    def first_viewers(self) -> list[Regiment]:
        return sorted(super().first_viewers(), key=lambda regiment: not can_shoot(regiment))

    def controls(self, column: Column) -> None:
        shown = self.answer()
        if shown is None or (forecast := shown.odds) is None:
            return
        ruling: VolleyRuling = shown.ruling
        may_roll = ruling.shots and self.is_current(shown)
        if self.app.in_game and self.is_current(shown):
            draw_act(self.app, column, ruling)
        self.odds_view.draw(
            column, forecast, partial(RealDice, self.app, lambda _: forecast.attack) if may_roll else None
        )
        if ruling.shots or ruling.shooter.profile.rule(Effect.ARCING):
            self.draw_options(column)
        if ruling.shots and self.target:
            draw_casualties(self.app, column, self.target)
        for regiment in (self.viewer, self.target):
            ask_guess(self.app, column, regiment, "size")

    def hint(self) -> Value:
        if self.viewer and not can_shoot(self.viewer):
            return Message("offer.no_barrage", name=self.viewer.label)
        return super().hint()

    def picture(self) -> Picture:
        table, shooter, background = self.app.table, self.viewer, self.app.background
        if shown := self.answer():
            if not (self.app.pointed and shown.picture is shown.evidence):
                return shown.picture
            how = self.app.pointed, shown.detail >= Detail.FULL
            lit = background.latest((self, "lit"), volley_picture, shown.ruling, *how)
            return lit or shown.evidence
        if shooter is None:
            return []
        ranges = background.latest((self, "ranges", shooter.id), range_picture, table, shooter) or []
        return [*ranges, *front_arc(table, shooter), *super().picture()]

    def lead_sections(self, column: Column, report: Report) -> Report:
        """The stands come before the reasons, as they are what a player rolls from."""
        for stands in report.of_kind(SectionKind.STANDS):
            draw_section(column, stands)
        return super().lead_sections(column, report.without(SectionKind.STANDS))
