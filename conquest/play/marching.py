"""The steps that a drag or a tap stands for."""

import math

import shapely

from conquest.drawing.primitives import Area, Picture, Stroke
from conquest.drawing.theme import WHITE, faded
from conquest.game.apply import apply
from conquest.game.turns.reinforcements import wrong_edge
from conquest.geometry.clearance import closest_points
from conquest.geometry.plane import Point, to_local
from conquest.model import Battlefield, Formation, Side, edits
from conquest.play.picking import garrison_at
from conquest.rulings.move.aids import snapped, steps_toward, wheel_toward, within_march
from conquest.rulings.move.entering import entry_pose
from conquest.rulings.move.rules import MoveRuling, move
from conquest.rulings.move.steps import Step, StepKind, ways_of

Steps = tuple[Step, ...]


def extended(steps: Steps, *more: Step) -> Steps:
    """A step that goes on as the last one did lengthens it."""
    for step in more:
        if steps and steps[-1].kind is step.kind and steps[-1].amount * step.amount > 0:
            steps = (*steps[:-1], Step.nearest(step.kind, steps[-1].amount + step.amount))
        elif step.amount:
            steps = (*steps, step)
    return steps


def stepped(planned: MoveRuling, kind: StepKind, amount: float, reach: float | None, sign: int = 1) -> Steps:
    """The planned March with one more step, or with its last changed if that is of the same kind.

    A wheel stays on the side of its `sign`. With no `reach`, nothing snaps and the March has no limit.
    """
    before = planned.steps
    if before and before[-1].kind is kind and (kind is not StepKind.WHEEL or before[-1].amount * sign > 0):
        before, amount = before[:-1], amount + before[-1].amount
    if kind is StepKind.WHEEL and amount * sign < 0:
        amount = 0
    return _ended(planned, before, Step.nearest(kind, amount), reach)


def pulled(planned: MoveRuling, grip: Point, to: Point, reach: float | None) -> Steps:
    """The regiment follows a hand from `grip`: by a wheel and forward, or else straight sideways or back."""
    formation = planned.route.end
    right, ahead = to_local(to, grip, formation.pose.facing)
    way = next(iter(ways_of(planned.steps)), None) or _way(right, ahead)
    if way is not StepKind.FORWARD or ahead <= 0:
        return stepped(planned, way, {StepKind.FORWARD: ahead, StepKind.BACK: -ahead}.get(way, right), reach)
    held = to_local(grip, formation.pose.at, formation.pose.facing)
    # Aimed from the front edge, so that a grip near the pivot does not whip the regiment round.
    far = max(1, formation.width / math.hypot(right, ahead))
    is_straight = reach is not None and abs(right) <= reach
    wheel = (
        0.0
        if is_straight
        else float(round(wheel_toward(formation, formation.point(right * far, ahead * far))))
    )
    if reach is not None and (piece := garrison_at(planned.before, to)):
        # Dropped on a garrison, the regiment is meant to go up to its wall, not over it.
        held, (to, _) = (0, 0), closest_points(piece.outline, shapely.Point(formation.pose.at))
    turn, run = steps_toward(formation, held, to, wheel)
    if not run.amount or planned.cost + turn.cost(formation) >= planned.allowance:
        return _ended(planned, planned.steps, turn, reach)
    *before, last = extended(planned.steps, turn, run)
    return _ended(planned, tuple(before), last, reach)


def coming_on(table: Battlefield, regiment_id: str, to: Point) -> tuple[edits.Place, Steps]:
    """P8: a reserve set at an edge, and its March from there toward a point.

    It takes the nearest edge if that is legal, and otherwise its own.
    """
    regiment = table.any_regiment(regiment_id)
    on_own_edge = to[0], -table.size[0] if regiment.side is Side.RED else sum(table.size)
    for near in (to, on_own_edge):
        pose = entry_pose(table, regiment, near)
        entry = edits.Place((regiment.placed(pose),))
        waiting = move(apply(table, entry), regiment_id, ())
        depth = waiting.start.depth
        # Its middle goes to the point, and all of it comes on if it can.
        ahead = min(max(to_local(to, pose.at, pose.facing)[1] + depth / 2, depth), waiting.march)
        steps = (Step(StepKind.FORWARD, round(ahead, 4)),)
        is_barred = table.is_playing and wrong_edge(table, regiment, pose)
        if not is_barred and move(waiting.before, regiment_id, steps).legal:
            break
    return entry, steps


def limit_picture(start: Formation, march: float) -> Picture:
    if march <= 0:
        return []
    return [
        Area(
            within_march(start, march),
            faded(WHITE, 26),
            Stroke(faded(WHITE, 170), 1.3, dashed=True),
            under=True,
        )
    ]


def _way(right: float, ahead: float) -> StepKind:
    if ahead > abs(right) / 3:
        return StepKind.FORWARD
    return StepKind.BACK if -ahead > abs(right) else StepKind.SIDEWAYS


def _ended(planned: MoveRuling, before: Steps, step: Step, reach: float | None) -> Steps:
    return extended(before, step if reach is None else snapped(planned, before, step, reach / 2))
