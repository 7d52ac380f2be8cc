"""Move: plan a March or a reform, see it ruled on, and make it."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import cast

import shapely

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.game.turns import orders
from conquest.game.turns.allowed import refusal
from conquest.geometry.motion import signed
from conquest.geometry.plane import Point
from conquest.model import Formation, Inches, Message, Regiment, Side, Value
from conquest.model.effects import Effect
from conquest.model.game import ActionKind
from conquest.model.regiment import legal_files
from conquest.play.card import gain_press
from conquest.play.deeds import making
from conquest.play.marching import Steps, coming_on, limit_picture
from conquest.play.picking import regiment_at, reserve_at
from conquest.report import Report, Tone
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.picture import chosen
from conquest.rulings.move.entering import arrival_of
from conquest.rulings.move.question import March, Reform
from conquest.rulings.move.report import moved_report, used
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.move.steps import Step, StepKind, ways_of
from conquest.rulings.move.withdrawal import may_withdraw
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.tools.common.card import ask_guess, draw_casualties, draw_presses
from conquest.window.tools.common.game_rows import draw_act, take_act
from conquest.window.tools.common.handles import (
    Handle,
    Steering,
    handles_picture,
    march_handles,
    swung,
    turning_handle,
)
from conquest.window.tools.common.question_tool import QuestionTool
from conquest.window.tools.move.dragging import Marching
from conquest.window.tools.move.plan import MovePlan, question_of


class MoveTool(QuestionTool):
    name = "move"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._plan = MovePlan()
        self._done: MoveRuling | None = None
        # Whether its last move may have cost it wounds, which the player has yet to enter.
        self._is_hurt = False
        # A plan is over once the game has taken another step.
        self._planned_at = 0

    @property
    def regiment(self) -> Regiment | None:
        return self.viewer

    def choose(self, actor_id: str | None, target_id: str | None = None) -> None:
        super().choose(actor_id, target_id)
        self._set(MovePlan())

    def plan(self, steps: Steps) -> None:
        self._set(MovePlan(steps))

    def start_reform(self) -> None:
        """Begin the chosen regiment's free reform (G15)."""
        self._set(MovePlan(reforming=True, free=True))

    @property
    def steps(self) -> Steps:
        return self._plan.steps

    def question(self) -> March | Reform | None:
        if self._game_steps != self._planned_at:
            self._set(MovePlan())
        return question_of(self.app.table, regiment, self._plan) if (regiment := self._mover()) else None

    def ruling(self) -> MoveRuling | None:
        """The last ruling on what is planned, if anything is."""
        if (shown := self.answer()) is None:
            return None
        ruling: MoveRuling = shown.ruling
        is_planned = bool(ruling.steps or ruling.is_reform or ruling.touching)
        # One that was left touching an empty garrison needs no step to go in.
        return ruling if is_planned or (ruling.occupies and not self._just_done()) else None

    def ruling_now(self) -> MoveRuling | None:
        """For a press or a key, which cannot wait for a later frame."""
        if (shown := self.answer()) and self.is_current(shown):
            return cast(MoveRuling, shown.ruling)
        return question.rule(self.app.table) if (question := self.question()) else None

    def handles(self) -> list[Handle]:
        if (regiment := self._mover()) is None or self._is_held(regiment):
            return []
        formation, point = self._formation(regiment), self.app.camera.view.inches(1)
        return [turning_handle(formation, point)] if self._plan.reforming else march_handles(formation, point)

    def handle_at(self, pointer: Pointer) -> Handle | None:
        return next((handle for handle in self.handles() if handle.holds(pointer.at)), None)

    def start(self) -> None:
        standing = sorted(self.app.table.standing, key=lambda regiment: regiment.side is not Side.RED)
        if self.app.actor is None and standing:
            self.choose(standing[0].id)

    def stop(self) -> None:
        self._set(MovePlan())

    def hint(self) -> Value:
        if (regiment := self.regiment) is None:
            return (
                Message("tool.move.hint.reserve", name=self.app.actor.label)
                if self.app.actor
                else super().hint()
            )
        if regiment.garrison:
            return Message("tool.move.hint.garrison", name=regiment.label)
        return Message("tool.move.hint.reform" if self._plan.reforming else "tool.move.hint.march")

    def report(self) -> Report | None:
        if done := self._just_done():
            return moved_report(done)
        if (shown := self.answer()) is None or self.ruling():
            return super().report()
        standing, regiment = shown.ruling, shown.ruling.regiment
        if held := tuple(fault.reason for fault in standing.faults if fault.code == "engaged"):
            way_out = Message("withdraw.offer") if may_withdraw(self.app.table, regiment) else ""
            return Report(regiment.label, Message("move.fault.engaged"), Tone.WARN, way_out, held)
        ready = Message("move.ready", march=Inches.limit(standing.march))
        how = Message("enter.ready" if standing.arrives else "move.ready.summary")
        return Report(regiment.label, ready, Tone.PLAIN, how)

    def picture(self) -> Picture:
        limit, shown = Picture(), self.answer()
        if shown and not (self._plan.reforming or self._just_done() or self._is_held(shown.ruling.regiment)):
            limit = _limit(shown.ruling.route.start, shown.ruling.march)
        if self.ruling():
            return limit + super().picture()
        return limit + (chosen(self.app.table, self.regiment) if self.regiment else [])

    def guides(self) -> Picture:
        # They would trail behind the regiment.
        if isinstance(self.app.drag, Marching):
            return []
        ways, handles = ways_of(self._plan.steps), self.handles()
        mixing = [handle for handle in handles if ways and handle.kind.way not in ways]
        pointer = None if self.app.drag else self.app.pointer
        others = [handle for handle in handles if handle not in mixing]
        return handles_picture(mixing, pointer, faint=True) + handles_picture(others, pointer)

    def controls(self, column: Column) -> None:
        if (regiment := self._mover()) is None:
            return
        ruling, plan = self.ruling(), self._plan
        ask_guess(self.app, column, regiment, "march")
        names = ("march", "reform", *(("withdraw",) if may_withdraw(self.app.table, regiment) else ()))
        modes = {name: Message(f"move.mode.{name}") for name in names}
        column.choice("move.mode", modes, self._mode, self.set_mode)
        if plan.reforming:
            allowed = legal_files(regiment.all_stands)
            files = plan.files or regiment.files
            column.count(Message("term.files"), files, self._set_files, (allowed[0], allowed[-1]))
            column.number(Message("move.turn"), plan.turn, self._set_turn, (-360, 360), step=15, length=False)
        else:
            column.field(
                "", plan.text, self._type, placeholder=Message("move.typed.placeholder"), id="move.steps"
            )
            if shown := self.answer():
                _draw_total(column, shown.ruling)
            # While it comes on, where it stands says which March this is.
            if regiment.profile.rule(Effect.SECOND_MARCH) and not (
                self.app.in_game or plan.withdrawing or arrival_of(self.app.table, regiment)
            ):
                draw_presses(self.app, column, [gain_press(self.app.table, regiment, "second")])
        legal = ruling is not None and ruling.legal
        label = Message(
            "move.confirm.occupy"
            if ruling and ruling.occupies and self.app.shown_report()
            else "move.confirm"
        )
        back, tip = self._take_back if plan.steps else None, Message("move.confirm.tip")
        buttons = [
            Button(Message("move.take_back"), back, tip=Message("move.take_back.tip")),
            Button(Message("move.clear"), self._clear if ruling else None),
            Button(label, self._confirm if legal else None, legal, tip, "move.confirm"),
        ]
        column.buttons(*buttons[: 2 if self.app.in_game else 3])
        if self.app.in_game and ruling and (shown := self.answer()) and self.is_current(shown):
            draw_act(self.app, column, ruling)
        if self._is_hurt:
            draw_casualties(self.app, column, regiment)

    def on_press(self, pointer: Pointer) -> Drag | None:
        handle = self.handle_at(pointer)
        if not self.takes_hold_at(pointer):
            other = regiment_at(self.app.table, pointer.at, pointer.reach / 2)
            if other is None and (recruit := reserve_at(self.app.table, pointer.at, pointer.reach)):
                self.choose(recruit.regiment.id)
            if other is None or other.garrison:
                return super().on_press(pointer)
            self.choose(other.id)
            self.app.select(other.id)
        if (planned := self.ruling_now()) is None:
            return None
        plan, undo = self._plan, partial(self._set, self._plan)
        if plan.reforming:
            return Steering(partial(self._swing, plan.turn, planned.route.end.centre, pointer.at), undo)
        pictured = partial(self._formation, planned.regiment)
        return Marching(
            planned,
            pointer.at,
            handle,
            lambda steps: self._set(replace(plan, steps=steps)),
            undo,
            pictured,
        )

    def takes_hold_at(self, pointer: Pointer) -> bool:
        return bool(self.handle_at(pointer) or self._is_on_regiment(pointer))

    def on_click(self, pointer: Pointer) -> None:
        table, actor = self.app.table, self.app.actor
        if self.takes_hold_at(pointer):
            return
        is_ground = table.area.intersects(shapely.Point(pointer.at)) and not regiment_at(table, pointer.at)
        if actor and is_ground and (actor.id in table.waiting or self._may_enter_again(actor)):
            self._bring_on(actor, pointer.at)
        else:
            super().on_click(pointer)

    def on_key(self, key: str) -> bool:
        regiment = self._steered()
        if key == "return":
            self._confirm()
        elif (key == "backspace" and regiment) or (key == "mod+z" and self._plan.steps):
            self._take_back()
        elif key in ("[", "]") and regiment and self._plan.reforming:
            files = (self._plan.files or regiment.files) + (1 if key == "]" else -1)
            if files in legal_files(regiment.all_stands):
                self._set_files(files)
        else:
            return False
        return True

    def turn(self, degrees: float) -> None:
        if self._steered() is None:
            super().turn(degrees)
        elif self._plan.reforming:
            self._set_turn(self._plan.turn + degrees)
        else:
            self._set(self._plan.adjusted(StepKind.WHEEL, degrees))

    def nudge(self, by: Point) -> None:
        if self._steered() is None:
            super().nudge(by)
        elif not self._plan.reforming and (planned := self.ruling_now()):
            self._set(self._plan.nudged(by, planned.route.end.pose.facing))

    def cancel(self) -> None:
        if self._plan == MovePlan():
            super().cancel()
        self._set(MovePlan())

    @property
    def _mode(self) -> str:
        return "reform" if self._plan.reforming else "withdraw" if self._plan.withdrawing else "march"

    @property
    def _game_steps(self) -> int:
        return game.steps if (game := self.app.table.game) else 0

    def _may_enter_again(self, regiment: Regiment) -> bool:
        arrival = self.app.in_game and regiment.at and arrival_of(self.app.table, regiment)
        return bool(arrival and arrival.first)

    def _bring_on(self, regiment: Regiment, spot: Point) -> None:
        app, table = self.app, self.app.table
        entry, steps = coming_on(table, regiment.id, spot)
        if not app.in_game:
            app.edit(entry)
        elif reason := refusal(table, regiment, ActionKind.MARCH):
            app.tell(reason.message, Tone.WARN)
            return
        else:
            app.edit(orders.enter(table, regiment, entry))
        self.plan(steps)

    def _mover(self) -> Regiment | None:
        regiment = self.regiment
        return regiment if regiment and not regiment.garrison else None

    def _is_held(self, regiment: Regiment) -> bool:
        """R6: handles would lead to no legal move, and would cover the enemy."""
        is_free = self._plan.withdrawing or (self._plan.reforming and self.app.in_game)
        return not is_free and bool(touching_enemies(self.app.table, regiment))

    def _steered(self) -> Regiment | None:
        """The keys plan the move, unless the user has taken hold of something else."""
        return self._mover() if all(thing is self.regiment for thing in self.app.selection) else None

    def _formation(self, regiment: Regiment) -> Formation:
        ruling = self.ruling()
        return ruling.route.end if ruling else self.app.table.formation(regiment)

    def _is_on_regiment(self, pointer: Pointer) -> bool:
        regiment = self._mover()
        return regiment is not None and self._formation(regiment).outline.intersects(
            shapely.Point(pointer.at)
        )

    def _just_done(self) -> MoveRuling | None:
        return self._done if self._done and self._done.after.regiments == self.app.table.regiments else None

    def _set(self, plan: MovePlan) -> None:
        self._plan, self._done, self._is_hurt = plan, None, False
        self._planned_at = self._game_steps

    def set_mode(self, mode: str) -> None:
        if mode != self._mode and (regiment := self._mover()):
            away = (Step(StepKind.FORWARD, regiment.profile.pace),) if mode == "withdraw" else ()
            activation = self.app.table.game and self.app.table.game.activation
            has_won = bool(activation and activation.won)
            self._set(MovePlan(away, mode == "reform", has_won, withdrawing=mode == "withdraw"))

    def _set_files(self, files: int) -> None:
        self._set(replace(self._plan, files=files))

    def _set_turn(self, degrees: float) -> None:
        self._set(replace(self._plan, turn=-signed(-degrees) + 0.0))

    def _swing(self, before: float, centre: Point, grip: Point, pointer: Pointer) -> None:
        turn = before + swung(centre, grip, pointer.at)
        self._set_turn(round(turn, 1) if pointer.alt else round(turn / 5) * 5)

    def _type(self, text: str) -> None:
        self._set(self._plan.typed(text))

    def _take_back(self) -> None:
        self._set(replace(self._plan, steps=self._plan.steps[:-1]))

    def _clear(self) -> None:
        self._set(replace(self._plan, steps=(), files=None, turn=0.0))

    def _confirm(self) -> None:
        ruling = self.ruling_now()
        if self.app.in_game:
            if ruling and self._plan != MovePlan():
                take_act(self.app, ruling)
        elif (
            ruling
            and (deed := making(ruling))
            and (self._plan != MovePlan() or (ruling.occupies and not self._just_done()))
        ):
            self.app.do(deed)
            self._plan, self._done = MovePlan(), ruling
            self._is_hurt = bool(ruling.hazards or ruling.touching)


_limit = lru_cache(maxsize=4)(limit_picture)


def _draw_total(column: Column, ruling: MoveRuling) -> None:
    if ruling.too_far:
        column.pen.box(column.take(6), theme.BAD, 3)
    else:
        column.progress(ruling.cost / ruling.allowance if ruling.allowance else 0)
    column.note(used(ruling), theme.BAD if ruling.too_far else theme.MUTED)
