"""A drag of a regiment, or of one of its handles, as steps of a March."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import shapely

from conquest.drawing.primitives import GHOST
from conquest.geometry.clearance import closest_points
from conquest.geometry.plane import Point, to_local
from conquest.model import Formation
from conquest.rendering.screen.layers import HeldAt
from conquest.rulings.move.aids import snapped, steps_toward, wheel_toward
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.move.steps import Step, StepKind, route_of, ways_of
from conquest.window.editing.picking import garrison_at
from conquest.window.pointer import Pointer
from conquest.window.tools.common.handles import Handle, Steering, swung

Steps = tuple[Step, ...]


def extended(steps: Steps, *more: Step) -> Steps:
    """A step that goes on as the last one did lengthens it."""
    for step in more:
        if steps and steps[-1].kind is step.kind and steps[-1].amount * step.amount > 0:
            steps = (*steps[:-1], Step.nearest(step.kind, steps[-1].amount + step.amount))
        elif step.amount:
            steps = (*steps, step)
    return steps


@dataclass(frozen=True)
class Pull:
    """A drag that began at `grip`, on the regiment where the March that was `planned` until then ends."""

    planned: MoveRuling
    grip: Point

    @property
    def steps(self) -> Steps:
        return self.planned.steps

    def by_handle(self, handle: Handle, pointer: Pointer) -> Steps:
        """The handle that made the last step changes that step, so it can be pulled back too."""
        kind, formation = handle.kind, self._formation
        right, ahead = self._shift(pointer)
        if kind is StepKind.WHEEL:
            amount = swung(formation.box[handle.sign > 0], self.grip, pointer.at)
        else:
            amount = {StepKind.FORWARD: ahead, StepKind.BACK: -ahead}.get(kind, right)
        before = self.steps
        if (
            before
            and before[-1].kind is kind
            and (kind is not StepKind.WHEEL or before[-1].amount * handle.sign > 0)
        ):
            before, amount = before[:-1], amount + before[-1].amount
        if kind is StepKind.WHEEL and amount * handle.sign < 0:
            amount = 0
        return self._ended(before, Step.nearest(kind, amount), pointer)

    def by_body(self, pointer: Pointer) -> Steps:
        """The regiment follows the pointer: by a wheel and forward, or else straight sideways or back."""
        formation, (right, ahead) = self._formation, self._shift(pointer)
        way = next(iter(ways_of(self.steps)), None) or (
            StepKind.FORWARD
            if ahead > abs(right) / 3
            else StepKind.BACK
            if -ahead > abs(right)
            else StepKind.SIDEWAYS
        )
        if way is not StepKind.FORWARD or ahead <= 0:
            return self.by_handle(Handle(way, 1, self.grip, 0, 0), pointer)
        grip = to_local(self.grip, formation.pose.at, formation.pose.facing)
        # Aimed from the front edge, so that a grip near the pivot does not whip the regiment round.
        lead = math.hypot(right, ahead)
        aim = formation.point(right * max(1, formation.width / lead), ahead * max(1, formation.width / lead))
        straight = abs(right) <= pointer.reach and not pointer.alt
        wheel = 0.0 if straight else float(round(wheel_toward(formation, aim)))
        goal = pointer.at
        if not pointer.alt and (piece := garrison_at(self.planned.before, goal)):
            # Dropped on a garrison, the regiment is meant to go up to its wall, not over it.
            wall, _ = closest_points(piece.outline, shapely.Point(formation.pose.at))
            grip, goal = (0, 0), wall
        turn, run = steps_toward(formation, grip, goal, wheel)
        if not run.amount:
            return self._ended(self.steps, turn, pointer)
        *before, last = extended(self.steps, turn, run)
        return self._ended(tuple(before), last, pointer)

    @property
    def _formation(self) -> Formation:
        return self.planned.route.end

    def _shift(self, pointer: Pointer) -> Point:
        return to_local(pointer.at, self.grip, self._formation.pose.facing)

    def _ended(self, before: Steps, step: Step, pointer: Pointer) -> Steps:
        if not pointer.alt:
            step = snapped(self.planned, before, step, pointer.reach / 2)
        return extended(before, step)


class Marching(Steering):
    """Hands `plan` the steps that follow the pointer, from the handle or else from the body."""

    held = frozenset([GHOST])

    def __init__(
        self,
        pull: Pull,
        handle: Handle | None,
        plan: Callable[[Steps], object],
        undo: Callable[[], object],
        pictured: Callable[[], Formation],
    ) -> None:
        """`pictured` is the end of the March that the picture shows, which lags behind the plan."""
        self._pull, self._handle, self._plan, self._pictured = pull, handle, plan, pictured
        super().__init__(self._follow_to, undo)

    def place_at(self, pointer: Pointer) -> HeldAt:
        pose = route_of(self._pull.planned.route.start, self._steps_to(pointer)).end.pose
        return pose.at, pose.facing

    def pictured_at(self, pointer: Pointer) -> HeldAt:
        pose = self._pictured().pose
        return pose.at, pose.facing

    def _follow_to(self, pointer: Pointer) -> None:
        self._plan(self._steps_to(pointer))

    def _steps_to(self, pointer: Pointer) -> Steps:
        return self._pull.by_handle(self._handle, pointer) if self._handle else self._pull.by_body(pointer)
