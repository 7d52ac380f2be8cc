"""Move: plan a March or a reform, see it ruled on, and make it."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import shapely

from conquest.app.editing.picking import regiment_at
from conquest.app.moving.dragging import Pull, Steps, extended
from conquest.app.moving.handles import (
    Handle,
    Steering,
    handles_picture,
    march_handles,
    swung,
    turning_handle,
)
from conquest.app.moving.wounds import draw_panel
from conquest.app.pointer import Drag, Pointer
from conquest.app.tool import Tool
from conquest.app.ui.column import Column
from conquest.app.ui.controls import Button
from conquest.geometry.motion import signed
from conquest.geometry.plane import Point, to_local
from conquest.model import Battlefield, Formation, Inches, Message, Regiment, Side, Value
from conquest.model.regiment import legal_files
from conquest.picture import theme
from conquest.picture.movement import move_picture
from conquest.picture.primitives import Picture
from conquest.picture.sight import chosen
from conquest.rules.movement import MoveRuling, Step, StepKind, move, parse_step, reform
from conquest.rules.movement.steps import ways_of
from conquest.text import Report, Tone
from conquest.text.figures import number
from conquest.text.movement import move_report, moved_report, used

if TYPE_CHECKING:
    from conquest.app.app import App


@dataclass(frozen=True)
class _Plan:
    """A March by its `steps`, or a reform by its `files` and `turn`. The table changes only on confirming."""

    steps: Steps = ()
    reforming: bool = False
    free: bool = False
    files: int | None = None
    turn: float = 0.0


class Move(Tool):
    name = "move"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._id = ""
        self._plan = _Plan()
        self._done: MoveRuling | None = None

    @property
    def regiment(self) -> Regiment | None:
        found = self.app.table.things.get(self._id)
        return found if isinstance(found, Regiment) else None

    def choose(self, regiment_id: str, *steps: Step) -> None:
        """Take up this regiment, with these steps planned."""
        self._id, self._plan, self._done = regiment_id, _Plan(steps), None

    def start_reform(self, free: bool = True) -> None:
        """Begin a reform of the chosen regiment: unless told otherwise, the free one of G15."""
        self._set(_Plan(reforming=True, free=free))

    def ruling(self) -> MoveRuling | None:
        """The ruling on what is planned."""
        regiment, plan = self._mover(), self._plan
        if regiment is None:
            return None
        ruling = _ruled(self.app.table, regiment.id, plan)
        # One that was left touching an empty garrison needs no step to go in.
        return ruling if plan != _Plan() or (ruling.occupies and not self._just_done()) else None

    def start(self) -> None:
        selected = next((thing for thing in self.app.selection if isinstance(thing, Regiment)), None)
        standing = sorted(self.app.table.standing, key=lambda regiment: regiment.side is not Side.RED)
        wanted = selected or self.regiment or next(iter(standing), None)
        if wanted and wanted.id != self._id:
            self.choose(wanted.id)

    def stop(self) -> None:
        self._plan, self._done = _Plan(), None

    def hint(self) -> Value:
        if (regiment := self.regiment) is None:
            return super().hint()
        if regiment.garrison:
            return Message("tool.move.hint.garrison", name=regiment.label)
        return Message("tool.move.hint.reform" if self._plan.reforming else "tool.move.hint.march")

    def report(self) -> Report | None:
        if ruling := self.ruling():
            return move_report(ruling)
        if done := self._just_done():
            return moved_report(done)
        if (regiment := self._mover()) is None:
            return None
        ready = Message("move.ready", march=Inches(regiment.march))
        return Report(regiment.label, ready, Tone.PLAIN, Message("move.ready.summary"))

    def picture(self) -> Picture:
        if ruling := self.ruling():
            return move_picture(ruling)
        return chosen(self.app.table, self.regiment) if self.regiment else []

    def guides(self) -> Picture:
        ways, handles = ways_of(self._plan.steps), self._handles()
        mixing = [handle for handle in handles if ways and handle.kind.way not in ways]
        pointer = None if self.app.drag else self.app.pointer
        others = [handle for handle in handles if handle not in mixing]
        return handles_picture(mixing, pointer, faint=True) + handles_picture(others, pointer)

    def panel(self, column: Column) -> None:
        shown = self.ruling() or self._just_done()
        draw_panel(self, column, shown.hazards if shown else ())

    def controls(self, column: Column) -> None:
        if (regiment := self._mover()) is None:
            if self.regiment and self.app.workspace.allows("march_out"):
                column.button(Message("move.march_out"), self._march_out)
            return
        ruling, plan = self.ruling(), self._plan
        modes = {"march": Message("move.mode.march"), "reform": Message("move.mode.reform")}
        column.choice("move.mode", modes, "reform" if plan.reforming else "march", self._set_mode)
        if plan.reforming:
            allowed = legal_files(regiment.stands)
            files = plan.files or regiment.files
            column.count(Message("term.files"), files, self._set_files, (allowed[0], allowed[-1]))
            column.number(Message("move.turn"), plan.turn, self._set_turn, (-360, 360), step=15, length=False)
        else:
            typed = " ".join(f"{step.kind}:{number(step.amount, 4)}" for step in plan.steps)
            column.field(
                "", typed, self._type, placeholder=Message("move.typed.placeholder"), id="move.steps"
            )
            _draw_total(column, _ruled(self.app.table, regiment.id, plan))
        legal = ruling is not None and ruling.legal
        label = Message(
            "move.confirm.occupy"
            if ruling and ruling.occupies and self.app.shown_report()
            else "move.confirm"
        )
        legal = legal and not self.app.workspace.concealed
        column.buttons(
            Button(
                Message("move.take_back"),
                self._take_back if plan.steps else None,
                tip=Message("move.take_back.tip"),
            ),
            Button(Message("move.clear"), self._clear if ruling else None),
            Button(
                label, self._confirm if legal else None, legal, Message("move.confirm.tip"), "move.confirm"
            ),
        )

    def on_press(self, pointer: Pointer) -> Drag | None:
        handle = next((handle for handle in self._handles() if handle.holds(pointer.at)), None)
        if not (handle or self._is_on_regiment(pointer)):
            other = regiment_at(self.app.table, pointer.at, pointer.reach / 2)
            if other is None or other.garrison:
                return super().on_press(pointer)
            self._take_up(other.id)
        if (regiment := self._mover()) is None:
            return None
        plan, undo = self._plan, partial(self._set, self._plan)
        if plan.reforming:
            return Steering(
                partial(self._swing, plan.turn, self._formation(regiment).centre, pointer.at), undo
            )
        pull = Pull(self.app.table, regiment, plan.steps, pointer.at)
        follow = partial(pull.by_handle, handle) if handle else pull.by_body
        return Steering(lambda now: self._set(_Plan(follow(now))), undo)

    def on_click(self, pointer: Pointer) -> None:
        if self._is_on_regiment(pointer) or any(handle.holds(pointer.at) for handle in self._handles()):
            return
        clicked = regiment_at(self.app.table, pointer.at, pointer.reach / 2)
        if clicked is None:
            super().on_click(pointer)
        elif clicked.id != self._id:
            self._take_up(clicked.id)

    def on_key(self, key: str) -> bool:
        regiment = self._steered()
        if key == "return":
            self._confirm()
        elif (key == "backspace" and regiment) or (key == "mod+z" and self._plan.steps):
            self._take_back()
        elif key in ("[", "]") and regiment and self._plan.reforming:
            files = (self._plan.files or regiment.files) + (1 if key == "]" else -1)
            if files in legal_files(regiment.stands):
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
            self._adjust(StepKind.WHEEL, degrees)

    def nudge(self, by: Point) -> None:
        if (regiment := self._steered()) is None:
            super().nudge(by)
        elif not self._plan.reforming:
            right, ahead = to_local(by, (0, 0), self._formation(regiment).pose.facing)
            length, steps = max(map(abs, by)), self._plan.steps
            last = steps[-1].kind if steps else StepKind.FORWARD if ahead > 0 else StepKind.BACK
            if abs(right) > abs(ahead):
                self._adjust(StepKind.SIDEWAYS, length if right > 0 else -length)
            elif last is StepKind.BACK:
                self._adjust(last, -length if ahead > 0 else length)
            else:
                self._adjust(StepKind.FORWARD, length if ahead > 0 else -length)

    def cancel(self) -> None:
        if self._plan == _Plan():
            self._id = ""
            super().cancel()
        self._set(_Plan())

    def _mover(self) -> Regiment | None:
        regiment = self.regiment
        return regiment if regiment and not regiment.garrison else None

    def _steered(self) -> Regiment | None:
        """The keys plan the move, unless the user has taken hold of something else."""
        return self._mover() if all(thing.id == self._id for thing in self.app.selection) else None

    def _formation(self, regiment: Regiment) -> Formation:
        ruling = self.ruling()
        return ruling.route.end if ruling else self.app.table.formation(regiment)

    def _handles(self) -> list[Handle]:
        if (regiment := self._mover()) is None:
            return []
        formation, point = self._formation(regiment), self.app.camera.view.inches(1)
        return [turning_handle(formation, point)] if self._plan.reforming else march_handles(formation, point)

    def _is_on_regiment(self, pointer: Pointer) -> bool:
        regiment = self._mover()
        return regiment is not None and self._formation(regiment).outline.intersects(
            shapely.Point(pointer.at)
        )

    def _just_done(self) -> MoveRuling | None:
        return self._done if self._done and self._done.table.regiments == self.app.table.regiments else None

    def _take_up(self, regiment_id: str) -> None:
        self.choose(regiment_id)
        self.app.select(regiment_id)

    def _set(self, plan: _Plan) -> None:
        self._plan, self._done = plan, None

    def _set_mode(self, mode: str) -> None:
        if self._plan.reforming != (mode == "reform"):
            self._set(_Plan(reforming=mode == "reform"))

    def _set_files(self, files: int) -> None:
        self._set(replace(self._plan, files=files))

    def _set_turn(self, degrees: float) -> None:
        self._set(replace(self._plan, turn=-signed(-degrees) + 0.0))

    def _swing(self, before: float, centre: Point, grip: Point, pointer: Pointer) -> None:
        turn = before + swung(centre, grip, pointer.at)
        self._set_turn(round(turn, 1) if pointer.alt else round(turn / 5) * 5)

    def _adjust(self, kind: StepKind, by: float) -> None:
        """Changes the last step if it is of this kind, or else adds one."""
        steps = self._plan.steps
        if steps and steps[-1].kind is kind:
            steps, by = steps[:-1], round(steps[-1].amount + by, 6)
        self._set(_Plan(extended(steps, Step.nearest(kind, by))))

    def _type(self, text: str) -> None:
        words = re.split(r"[\s,、]+", re.sub(r"\s*:\s*", ":", unicodedata.normalize("NFKC", text)))
        self._set(_Plan(tuple(parse_step(word) for word in words if word)))

    def _take_back(self) -> None:
        self._set(replace(self._plan, steps=self._plan.steps[:-1]))

    def _clear(self) -> None:
        self._set(replace(self._plan, steps=(), files=None, turn=0.0))

    def _confirm(self) -> None:
        if (ruling := self.ruling()) and ruling.legal and not self.app.workspace.concealed:
            self.app.edit(ruling.table)
            self._plan, self._done = _Plan(), ruling

    def _march_out(self) -> None:
        self.app.select(self._id)
        self.app.use("march_out")


def _draw_total(column: Column, ruling: MoveRuling) -> None:
    if ruling.too_far:
        column.pen.box(column.take(6), theme.BAD, 3)
    else:
        column.progress(ruling.cost / ruling.allowance if ruling.allowance else 0)
    column.note(used(ruling), theme.BAD if ruling.too_far else theme.MUTED)


@lru_cache(maxsize=2)
def _ruled(table: Battlefield, regiment_id: str, plan: _Plan) -> MoveRuling:
    if plan.reforming:
        return reform(table, regiment_id, plan.files, plan.turn, free=plan.free)
    return move(table, regiment_id, plan.steps)


TOOL = Move
