"""A drag that plans a March."""

from collections.abc import Callable

from conquest.drawing.primitives import GHOST
from conquest.geometry.plane import Point, to_local
from conquest.model import Formation
from conquest.play.marching import Steps, pulled, stepped
from conquest.rendering.screen.layers import HeldAt
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.move.steps import StepKind, route_of
from conquest.window.pointer import Pointer
from conquest.window.tools.common.handles import Handle, Steering, swung


class Marching(Steering):
    """Hands `plan` the steps that follow the pointer, from the handle or else from the body.

    It began at `grip`, where the March that was `planned` until then ends.
    """

    held = frozenset([GHOST])

    def __init__(
        self,
        planned: MoveRuling,
        grip: Point,
        handle: Handle | None,
        plan: Callable[[Steps], object],
        undo: Callable[[], object],
        pictured: Callable[[], Formation],
    ) -> None:
        """`pictured` is the end of the March that the picture shows, which lags behind the plan."""
        self._planned, self._grip, self._handle, self._pictured = planned, grip, handle, pictured
        super().__init__(lambda pointer: plan(self._steps_to(pointer)), undo)

    def place_at(self, pointer: Pointer) -> HeldAt:
        pose = route_of(self._planned.route.start, self._steps_to(pointer)).end.pose
        return pose.at, pose.facing

    def pictured_at(self, pointer: Pointer) -> HeldAt:
        pose = self._pictured().pose
        return pose.at, pose.facing

    def _steps_to(self, pointer: Pointer) -> Steps:
        reach, formation = None if pointer.alt else pointer.reach, self._planned.route.end
        if (handle := self._handle) is None:
            return pulled(self._planned, self._grip, pointer.at, reach)
        right, ahead = to_local(pointer.at, self._grip, formation.pose.facing)
        if handle.kind is StepKind.WHEEL:
            amount = swung(formation.box[handle.sign > 0], self._grip, pointer.at)
        else:
            amount = {StepKind.FORWARD: ahead, StepKind.BACK: -ahead}.get(handle.kind, right)
        return stepped(self._planned, handle.kind, amount, reach, handle.sign)
