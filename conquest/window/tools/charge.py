"""Charge: the roll needed, the path and what it costs, and moving into contact."""

from functools import partial

from conquest.drawing.primitives import Picture
from conquest.geometry.plane import Point
from conquest.model import Message, Regiment, Value
from conquest.play import deeds
from conquest.play.picking import garrison_at, regiment_at
from conquest.report import Report, Tone
from conquest.rulings.answering import Detail
from conquest.rulings.attacks.odds import Forecast
from conquest.rulings.attacks.report import with_odds
from conquest.rulings.base.picture import front_arc
from conquest.rulings.charge.approach import MOST_WHEEL
from conquest.rulings.charge.odds import charge_odds, impact_attack
from conquest.rulings.charge.picture import threat_picture
from conquest.rulings.charge.question import Charge
from conquest.rulings.charge.reach import Band, bars_to_charging, threat
from conquest.rulings.charge.report import charged_report, threat_report, wheel_words
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.move.route import after, wheel_of
from conquest.widgets.column import Column
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.tools.common.card import ask_guess
from conquest.window.tools.common.dice import RealDice
from conquest.window.tools.common.game_rows import draw_act, take_act
from conquest.window.tools.common.handles import Handle, Steering, handles_picture, swung, turning_handle
from conquest.window.tools.common.pair_tool import PairTool


class ChargeTool(PairTool):
    name = "charge"

    def __init__(self, app: App) -> None:
        super().__init__(app, Charge)
        # The wheel that the user set, and the pair that it was set for.
        self._wheel: tuple[float, str, str] | None = None
        self._shows_threat = False
        # The charge that was last made, and the odds of its Impact now that the roll is past.
        self._done: tuple[ChargeRuling, Forecast] | None = None

    def question(self) -> Charge | None:
        charger, target = self.viewer, self.target
        if not (charger and target) or self._why_not() or self._just_done():
            return None
        return Charge(charger.id, target.id, self._wheel_given())

    def ruling(self) -> ChargeRuling | None:
        return shown.ruling if (shown := self.answer()) else None

    def set_wheel(self, degrees: float | None) -> None:
        """None leaves the choice to the ruling."""
        charger, target = self.viewer, self.target
        if charger and target and degrees is not None:
            self._wheel = min(max(degrees, -MOST_WHEEL), MOST_WHEEL) + 0.0, charger.id, target.id
        else:
            self._wheel = None

    def first_viewers(self) -> list[Regiment]:
        return [regiment for regiment in super().first_viewers() if not regiment.garrison]

    def stop(self) -> None:
        self._done = None

    def hint(self) -> Value:
        return self._why_not() or (Message("tool.charge.hint.wheel") if self.question() else super().hint())

    def report(self) -> Report | None:
        if done := self._just_done():
            return with_odds(charged_report(done[0]), done[1])
        charger = self.viewer
        if charger is None or charger.garrison or self.target:
            return super().report()
        if (bands := self._threat(charger)) is None:
            return self.waiting_report()
        return threat_report(charger, bands, tuple(bars_to_charging(self.app.table, charger)))

    def picture(self) -> Picture:
        charger = self.viewer
        if (
            charger is None
            or charger.garrison
            or (self.target and not (self._shows_threat and self.question()))
        ):
            return super().picture()
        arc = [] if self.target else front_arc(self.app.table, charger)
        return [*threat_picture(self._threat(charger) or ()), *arc, *super().picture()]

    def guides(self) -> Picture:
        if (handle := self._handle()) is None:
            return super().guides()
        # The charger's own knob would be in the same place as the handle.
        others = [] if self.viewer in self.app.selection else super().guides()
        return others + handles_picture([handle], self.app.pointer)

    def controls(self, column: Column) -> None:
        if just_done := self._just_done():
            done, forecast = just_done
            fight = partial(self.app.use, "fight")
            dice = partial(RealDice, self.app, partial(impact_attack, done), done.hazards, fight)
            rolls_dice = forecast.attack.dice or (done.hazards and done.regiment.profile.wounds)
            self.odds_view.draw(column, forecast, dice if rolls_dice else None)
            column.button(Message("charge.fight"), fight, primary=True)
            return
        shown = self.answer()
        ask_guess(self.app, column, self.viewer, "march")
        if shown is None:
            super().controls(column)
            return
        ruling: ChargeRuling = shown.ruling
        if not self.app.in_game:
            self._draw_outcomes(column, ruling)
        elif self.is_current(shown):
            draw_act(self.app, column, ruling)
        if shown.odds:
            self.odds_view.draw(column, shown.odds, None)
        if shown.detail >= Detail.FULL and (better := ruling.better):
            label = Message("charge.use_better", wheel=wheel_words(better.wheel))
            column.button(label, partial(self.set_wheel, better.wheel))

    def options(self, column: Column) -> None:
        if not ((ruling := self.ruling()) and column.details(Message("charge.steering"))):
            return
        bounds = -MOST_WHEEL, MOST_WHEEL
        column.number(Message("charge.wheel"), ruling.wheel, self.set_wheel, bounds, step=5, length=False)
        column.checkbox(
            Message("charge.auto"),
            self._wheel_given() is None,
            lambda on: self.set_wheel(None if on else ruling.wheel),
        )
        column.checkbox(Message("threat.show"), self._shows_threat, partial(setattr, self, "_shows_threat"))

    def on_press(self, pointer: Pointer) -> Drag | None:
        handle, ruling = self._handle(), self.ruling()
        if not (ruling and handle and handle.holds(pointer.at)):
            return super().on_press(pointer)
        swing = partial(self._swing, ruling.wheel, ruling.approach.route.start.centre, pointer.at)
        return Steering(swing, partial(self.set_wheel, self._wheel_given()))

    def on_click(self, pointer: Pointer) -> None:
        empty = garrison_at(self.app.table, pointer.at)
        if self.viewer and empty and not regiment_at(self.app.table, pointer.at, pointer.reach / 2):
            self.app.tell(Message("charge.error.empty", piece=empty.label), Tone.WARN)
        super().on_click(pointer)

    def on_key(self, key: str) -> bool:
        if key == "return":
            self._apply()
        return key == "return" or super().on_key(key)

    def _draw_outcomes(self, column: Column, ruling: ChargeRuling) -> None:
        apply = self._apply if ruling.legal else None
        column.button(Message("charge.apply"), apply, primary=ruling.legal, tip=Message("charge.apply.tip"))
        if ruling.legal and ruling.roll > 1:
            column.note(Message("charge.fails"))
            rolls: dict[int, Value] = {roll: roll for roll in range(1, ruling.roll)}
            column.choice("charge.fails", rolls, 0, partial(self._fail, ruling.regiment.id))

    def _wheel_given(self) -> float | None:
        ids = tuple(regiment.id for regiment in (self.viewer, self.target) if regiment)
        return self._wheel[0] if self._wheel and self._wheel[1:] == ids else None

    def _why_not(self) -> Message | None:
        """Why this pair cannot be ruled on."""
        charger, target = self.viewer, self.target
        if charger and charger.garrison:
            return Message("offer.in_garrison", name=charger.label)
        if charger and target and charger.side is target.side:
            return Message("charge.error.friend", regiment=charger.label, target=target.label)
        return None

    def _just_done(self) -> tuple[ChargeRuling, Forecast] | None:
        if self._done is None:
            return None
        done, pair = self._done[0], [regiment and regiment.id for regiment in (self.viewer, self.target)]
        is_same = (
            pair == [done.regiment.id, done.target.id] and done.after.regiments == self.app.table.regiments
        )
        return self._done if is_same else None

    def _handle(self) -> Handle | None:
        if (ruling := self.ruling()) is None:
            return None
        start = ruling.approach.route.start
        return turning_handle(after(start, wheel_of(start, ruling.wheel)), self.app.camera.view.inches(1))

    def _swing(self, before: float, centre: Point, grip: Point, pointer: Pointer) -> None:
        self.set_wheel(round(before + swung(centre, grip, pointer.at), 1 if pointer.alt else 0))

    def _apply(self) -> None:
        shown = self.answer()
        if self.question() and not (shown and self.is_current(shown)):
            self.app.tell(Message("waiting.too_soon"), Tone.WARN)
        elif shown and self.app.in_game:
            take_act(self.app, shown.ruling)
        elif shown and (deed := deeds.making(shown.ruling)):
            self.app.do(deed)
            self._done = shown.ruling, charge_odds(shown.ruling, made=True)

    def _fail(self, regiment_id: str, roll: int) -> None:
        self.app.do(deeds.failing(self.app.table, regiment_id, roll))

    def _threat(self, charger: Regiment) -> tuple[Band, ...] | None:
        return self.app.background.latest((self, "threat", charger.id), threat, self.app.table, charger.id)
