"""Aids to planning a March: steps that reach a point, and lengths worth stopping at."""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.motion import share_to_contact, turn_to_aim
from conquest.geometry.plane import Point, to_local
from conquest.model import Formation
from conquest.model.measuring import HALO, at_most
from conquest.rulings.garrison.occupying import occupy
from conquest.rulings.move.route import after, wheel_of
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.move.steps import Step, StepKind, allowance, cost_of, route_of

# How far past a garrison's wall a step may go and still be taken to mean contact.
_OVERSHOOT = 3.0
# Wheels to each side from which a March's limit is drawn.
_FAN = 6


def wheel_toward(formation: Formation, point: Point) -> float:
    """The wheel that puts a point dead ahead of the middle of the front."""
    pose = formation.pose
    side = 1 if to_local(point, pose.at, pose.facing)[0] > 0 else -1
    turn = turn_to_aim(formation.box[side > 0], pose.facing, -side * formation.width / 2, point)
    return side * abs(turn)


def steps_toward(formation: Formation, grip: Point, point: Point, wheel: float) -> tuple[Step, Step]:
    """That wheel, then as far forward as brings the `grip`, which is (right, ahead), level with the point."""
    pose = after(formation, wheel_of(formation, wheel)).pose
    ahead = to_local(point, pose.at, pose.facing)[1] - grip[1]
    return Step(StepKind.WHEEL, wheel), Step.nearest(StepKind.FORWARD, ahead)


def snapped(ruling: MoveRuling, before: Sequence[Step], step: Step, reach: float) -> Step:
    """The step, ended at a garrison that it may occupy, or with the last of its March if that is within
    `reach` or passed.

    `ruling` is on any March of the same kind, which gives its start and its length.
    """
    table, regiment, start = ruling.before, ruling.regiment, route_of(ruling.route.start, before).end
    if not step.amount:
        return step
    cost = step.cost(start)
    per_inch = step.amount / cost
    longer = Step.nearest(step.kind, (cost + HALO) * per_inch)
    motion = longer.motion(start)
    shares = [
        share
        for piece in table.garrisons
        if (share := share_to_contact(start.outline, motion, piece.outline))
        and occupy(table, regiment.id, piece.id).allowed
    ]
    left = max(allowance(ruling.march, [*before, step]) - cost_of(start, before), 0)
    to_wall = min(shares, default=math.inf) * longer.cost(start)
    if at_most(to_wall, left) and min(cost, left) - to_wall < _OVERSHOOT:
        return Step(step.kind, round(longer.amount * min(shares), 4))
    if cost >= left - reach:
        return Step.nearest(step.kind, left * per_inch)
    grain = 1 if step.kind is StepKind.WHEEL else 20
    return Step(step.kind, round(step.amount * grain) / grain)


def within_march(formation: Formation, left: float) -> BaseGeometry:
    """The ground that its front can reach with so many inches, by a wheel and then straight ahead."""
    most = min(math.degrees(left / formation.width), 90)
    fronts = []
    for step in range(-_FAN, _FAN + 1):
        wheel = Step(StepKind.WHEEL, most * step / _FAN)
        fronts.append(
            route_of(
                formation, (wheel, Step.nearest(StepKind.FORWARD, left - wheel.cost(formation)))
            ).end.box[:2]
        )
    return shapely.MultiPoint(
        [*formation.box[:2], *(corner for front in fronts for corner in front)]
    ).convex_hull
