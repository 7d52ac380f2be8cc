"""Charge: the roll needed, the path and what it costs, and moving into contact."""

from functools import partial

from conquest.app.answers import if_ready
from conquest.app.app import App
from conquest.app.editing.picking import garrison_at, regiment_at
from conquest.app.pointer import Drag, Pointer
from conquest.app.tools.common.close_call import DisputeTool
from conquest.app.tools.common.dice import RealDice
from conquest.app.tools.common.handles import Handle, Steering, handles_picture, swung, turning_handle
from conquest.app.tools.common.odds import OddsView
from conquest.app.tools.common.pair_tool import PairTool
from conquest.app.tools.common.profiles import ask_guess
from conquest.app.tools.common.wounds import draw_panel
from conquest.app.tools.fight import Fight
from conquest.geometry.plane import Point
from conquest.messages.catalogue import say
from conquest.model import Message, Regiment, Value
from conquest.picture.overlays.charge import charge_picture, threat_picture
from conquest.picture.overlays.sight import chosen, front_arc
from conquest.picture.primitives import Picture
from conquest.rules.attacks import Forecast, charge_odds
from conquest.rules.attacks.impact import impact_attack
from conquest.rules.charge import MOST_WHEEL, ChargeRuling, charge, failed_charge, threat
from conquest.rules.charge.reach import Band, bars_to_charging
from conquest.rules.movement.route import after, wheel_of
from conquest.text import Report, Tone
from conquest.text.reports.charge import charge_report, charged_report, threat_report, wheel_words
from conquest.text.reports.odds import with_odds
from conquest.ui.column import Column
from conquest.ui.controls import Button
from conquest.ui.jobs import Job


class Charge(PairTool, DisputeTool):
    name = "charge"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # The wheel that the user set, and the pair that it was set for.
        self._wheel: tuple[float, str, str] | None = None
        self._blocked: float | None = None
        self._shows_threat = False
        self._odds = OddsView(app)
        self._done: ChargeRuling | None = None
        self._job: tuple[ChargeRuling, Job] | None = None
        self._thorough: tuple[ChargeRuling, Report] | None = None

    def ruling(self) -> ChargeRuling | None:
        charger, target = self.viewer, self.target
        if not (charger and target) or self._refusal():
            return None
        pair = charger.id, target.id
        wheel = self._wheel_given()
        # A search that finds no way through is slow, so it is not repeated until a drag pauses.
        if wheel is None and self._blocked is not None and not self.is_at_rest():
            return self.kept(("ruling", self._blocked), partial(charge, self.app.table, *pair, self._blocked))
        ruling = self.kept(("ruling", wheel), partial(charge, self.app.table, *pair, wheel))
        self._blocked = ruling.wheel if wheel is None and ruling.approach.faults else None
        return ruling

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
        if self._job:
            self._job[1].cancel()
        self._job = None
        self._done = None

    def hint(self) -> Value:
        return self._refusal() or (
            Message("tool.charge.hint.wheel") if self._open_ruling() else super().hint()
        )

    def report(self) -> Report | None:
        if done := self._just_done():
            return with_odds(charged_report(done), self._forecast(done))
        if (ruling := self.ruling()) is None:
            charger = self.viewer
            if charger is None or charger.garrison or self.target:
                return None
            return threat_report(
                charger, self._threat(charger), tuple(bars_to_charging(self.app.table, charger))
            )
        quick = partial(charge_report, ruling, thorough=False)
        report = self._thorough_report(ruling) or self.kept(
            ("report", ruling.wheel, ruling.wheel_is_set), quick
        )
        return with_odds(report, self._forecast(ruling))

    def picture(self) -> Picture:
        table, charger = self.app.table, self.viewer
        if ruling := self._open_ruling():
            shade = threat_picture(self._threat(ruling.regiment)) if self._shows_threat else []
            return shade + self.kept(("picture", ruling.wheel), partial(charge_picture, ruling))
        if charger is None:
            return []
        arc = [] if self.target else threat_picture(self._threat(charger)) + front_arc(table, charger)
        return [*arc, *chosen(table, *filter(None, (charger, self.target)))]

    def guides(self) -> Picture:
        if (handle := self._handle()) is None:
            return super().guides()
        # The charger's own knob would be in the same place as the handle.
        others = [] if self.viewer in self.app.selection else super().guides()
        return others + handles_picture([handle], self.app.pointer)

    def panel(self, column: Column) -> None:
        shown = self._just_done() or self.ruling()
        draw_panel(self, column, shown.hazards if shown else ())

    def disputed(self) -> ChargeRuling | None:
        return self._open_ruling()

    def controls(self, column: Column) -> None:
        self.draw_close_call(column)
        if done := self._just_done():
            forecast, fight = self._forecast(done), partial(self._show_fight, done)
            dice = partial(RealDice, self.app, partial(impact_attack, done), done.hazards, fight)
            rolls_dice = forecast.attack.dice or (done.hazards and done.regiment.profile.wounds)
            self._odds.draw(column, forecast, dice if rolls_dice else None)
            column.button(Message("charge.fight"), fight)
            return
        ruling = self.ruling()
        ask_guess(self.app, column, self.viewer, "march")
        if ruling is None or self.app.workspace.concealed:
            super().controls(column)
            return
        apply = self._apply if ruling.legal else None
        column.buttons(
            self.swap_button(),
            Button(Message("charge.apply"), apply, ruling.legal, Message("charge.apply.tip")),
        )
        if ruling.legal and ruling.roll > 1:
            column.note(Message("charge.fails"))
            rolls: dict[int, Value] = {roll: roll for roll in range(1, ruling.roll)}
            column.choice("charge.fails", rolls, 0, partial(self._fail, ruling.regiment.id))
        self._odds.draw(column, self._forecast(ruling), None)
        bounds = -MOST_WHEEL, MOST_WHEEL
        column.number(Message("charge.wheel"), ruling.wheel, self.set_wheel, bounds, step=5, length=False)
        column.checkbox(
            Message("charge.auto"),
            self._wheel_given() is None,
            lambda on: self.set_wheel(None if on else ruling.wheel),
        )
        column.checkbox(Message("threat.show"), self._shows_threat, partial(setattr, self, "_shows_threat"))
        if self._thorough_report(ruling) and (better := ruling.better):
            label = Message("charge.use_better", wheel=wheel_words(better.wheel))
            column.button(label, partial(self.set_wheel, better.wheel))

    def on_press(self, pointer: Pointer) -> Drag | None:
        handle, ruling = if_ready(self._handle), if_ready(self.ruling)
        if not (ruling and handle and handle.holds(pointer.at)):
            return super().on_press(pointer)
        swing = partial(self._swing, ruling.wheel, ruling.approach.route.start.centre, pointer.at)
        return Steering(swing, partial(self.set_wheel, self._wheel_given()))

    def on_click(self, pointer: Pointer) -> None:
        """Nobody charges a friend or from a garrison, so such a click is taken the way that makes sense."""
        clicked, charger = regiment_at(self.app.table, pointer.at, pointer.reach / 2), self.viewer
        if clicked is None or charger is None:
            super().on_click(pointer)
        elif clicked.side is charger.side:
            self.choose(clicked.id)
        elif clicked.garrison:
            self.choose(charger.id, clicked.id)
        elif charger.garrison:
            self.choose(clicked.id, charger.id)
        else:
            super().on_click(pointer)
        if clicked:
            self.app.select(clicked.id)
        elif charger and (empty := garrison_at(self.app.table, pointer.at)):
            self.app.tell(Message("charge.error.empty", piece=empty.label), Tone.WARN)

    def on_key(self, key: str) -> bool:
        if key == "return":
            self._apply()
        return key == "return" or super().on_key(key)

    def _wheel_given(self) -> float | None:
        ids = tuple(each.id for each in (self.viewer, self.target) if each)
        return self._wheel[0] if self._wheel and self._wheel[1:] == ids else None

    def _refusal(self) -> Message | None:
        """Why this pair cannot be ruled on."""
        charger, target = self.viewer, self.target
        if charger and charger.garrison:
            return Message("tool.charge.hint.garrison", name=charger.label)
        if charger and target and charger.side is target.side:
            return Message("charge.error.friend", regiment=charger.label, target=target.label)
        return None

    def _open_ruling(self) -> ChargeRuling | None:
        return None if self._just_done() else self.ruling()

    def _just_done(self) -> ChargeRuling | None:
        done, charger, target = self._done, self.viewer, self.target
        if done and charger and target and (charger.id, target.id) == (done.regiment.id, done.target.id):
            return done if done.after.regiments == self.app.table.regiments else None
        return None

    def _thorough_report(self, ruling: ChargeRuling) -> Report | None:
        """Trying every other wheel and reading can take a second, so it is done in the background."""
        if self._thorough and self._thorough[0] is ruling:
            return self._thorough[1]
        if self.app.drag is None and not (self._job and self._job[0] is ruling):
            if self._job:
                self._job[1].cancel()
            keep = partial(setattr, self, "_thorough")
            job = self.app.jobs.start(
                Message("charge.searching"), lambda _: (ruling, charge_report(ruling)), keep
            )
            self._job = ruling, job
        return None

    def _handle(self) -> Handle | None:
        if (ruling := self._open_ruling()) is None or self.app.workspace.concealed:
            return None
        start = ruling.approach.route.start
        return turning_handle(after(start, wheel_of(start, ruling.wheel)), self.app.camera.view.inches(1))

    def _swing(self, before: float, centre: Point, grip: Point, pointer: Pointer) -> None:
        self.set_wheel(round(before + swung(centre, grip, pointer.at), 1 if pointer.alt else 0))

    def _apply(self) -> None:
        if (ruling := self._open_ruling()) and ruling.edit and not self.app.workspace.concealed:
            self.app.edit(ruling.edit)
            self._done = ruling

    def _fail(self, regiment_id: str, roll: int) -> None:
        ruling = failed_charge(self.app.table, regiment_id, roll)
        if ruling.edit:
            self.app.edit(ruling.edit)
        said = (say(reason.message, self.app.language) for reason in ruling.reasons)
        self.app.tell("\n".join(said), Tone.WARN)

    def _threat(self, charger: Regiment) -> tuple[Band, ...]:
        return self.kept("threat", partial(threat, self.app.table, charger.id))

    def _forecast(self, ruling: ChargeRuling) -> Forecast:
        made = ruling is self._just_done()
        return self.kept(("odds", ruling.wheel, made), partial(charge_odds, ruling, made=made))

    def _show_fight(self, done: ChargeRuling) -> None:
        self.app.use("fight")
        if isinstance(fight := self.app.tool, Fight):
            fight.strike(done.regiment.id, done.target.id, done.inspired)


TOOL = Charge
