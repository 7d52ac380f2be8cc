"""Legal actions that get a regiment somewhere. Each is found by trying a few, so some are missed."""

import math
from collections.abc import Iterator

import shapely

from conquest.game.turns.orders import Act
from conquest.game.turns.reinforcements import marches_ahead, ways_on
from conquest.game.turns.rolling import clash_now, volley_now
from conquest.geometry.clearance import closest_points
from conquest.geometry.motion import signed
from conquest.geometry.plane import Point, bearing, to_table
from conquest.model import Battlefield, Formation, Marker, Piece, Regiment
from conquest.model.measuring import meets
from conquest.rulings.base.arcs import Arc, arc_area, sees_all_round
from conquest.rulings.base.markers import open_markers
from conquest.rulings.charge.reach import DIE, reach_with
from conquest.rulings.charge.rules import charge
from conquest.rulings.march_out.aids import touching_pose
from conquest.rulings.march_out.rules import check_placement
from conquest.rulings.move.aids import snapped, wheel_toward
from conquest.rulings.move.entering import arrival_of
from conquest.rulings.move.question import Reform
from conquest.rulings.move.rules import MoveRuling, move
from conquest.rulings.move.steps import Step, StepKind, route_of

# Degrees to either side of the straight way, to get round whatever is in it.
_DETOURS = (0, 25, -25, 50, -50)
# A wider turn is cheaper by a reform than by a wheel.
_WIDEST_WHEEL = 50
_MOST_TRIES = 6
_MOST_TARGETS = 3


def remoteness(formation: Formation, point: Point) -> float:
    """In inches of March, with those of the wheel that would face it."""
    gap = math.dist(formation.pose.at, point)
    turn = abs(signed(bearing(formation.pose.at, point) - formation.pose.facing))
    return gap + min(math.radians(turn) * formation.width, gap)


def step_toward(
    table: Battlefield, regiment: Regiment, point: Point, piece: Piece | None = None
) -> Act | None:
    """A March or a reform that brings it nearer the point, or up to the wall of a garrison to occupy."""
    if regiment.id in table.waiting:
        return next(map(Act.of, ways_on(table, regiment, point)), None)
    if regiment.garrison:
        return _way_out(table, regiment, point)
    if arrival_of(table, regiment):
        return next(map(Act.of, marches_ahead(table, regiment.id)), None)
    start = table.formation(regiment)
    if piece:
        point = closest_points(piece.outline, shapely.Point(start.pose.at))[0]
    turn = signed(bearing(start.centre, point) - start.pose.facing)
    if abs(turn) > _WIDEST_WHEEL and (turned := facing(table, regiment, point)):
        return turned
    return next(map(Act.of, _marches(table, regiment, point, piece)), None)


def facing(table: Battlefield, regiment: Regiment, point: Point) -> Act | None:
    """A reform that turns it to the point."""
    start = table.formation(regiment)
    turn = round(signed(bearing(start.centre, point) - start.pose.facing))
    ruling = Reform(regiment.id, turn=turn).rule(table)
    return Act.of(ruling) if turn and ruling.legal else None


def volleys(table: Battlefield, regiment: Regiment) -> Iterator[Act]:
    reach = max(member.profile.range or 0 for member in regiment.members)
    for target in _targets(table, regiment, reach, all_round=sees_all_round(regiment)):
        if (act := Act.of(volley_now(table, regiment.id, target.id))).is_legal:
            yield act


def charges(table: Battlefield, regiment: Regiment, most_roll: int = DIE) -> Iterator[Act]:
    """By the better of two wheels. The search for the best of all can take seconds among obstacles."""
    start = table.formation(regiment)
    for target in _targets(table, regiment, reach_with(regiment, most_roll), all_round=False):
        wheels = {round(wheel_toward(start, table.middle(target))), 0}
        tries = (charge(table, regiment.id, target.id, float(wheel)) for wheel in sorted(wheels))
        if legal := [ruling for ruling in tries if ruling.legal]:
            yield Act.of(max(legal, key=lambda ruling: (ruling.impact, len(ruling.in_contact))))


def clashes(table: Battlefield, regiment: Regiment) -> Iterator[Act]:
    body = table.outline(regiment)
    for target in attackable(table, regiment):
        if meets(body, table.outline(target)):
            ruling = clash_now(table, regiment.id, target.id)
            if ruling.allowed:
                yield Act.of(ruling)


def attackable(table: Battlefield, regiment: Regiment) -> list[Regiment | Marker]:
    return [*table.enemies_of(regiment), *open_markers(table, regiment.side)]


def _targets(
    table: Battlefield, regiment: Regiment, reach: float, all_round: bool
) -> list[Regiment | Marker]:
    """The nearest few that are within reach, and ahead."""
    body = table.outline(regiment)
    ahead = table.area if all_round or regiment.garrison else arc_area(table.formation(regiment), Arc.FRONT)
    gaps = [(body.distance(table.outline(other)), other) for other in attackable(table, regiment)]
    near = (other for gap, other in sorted(gaps, key=lambda pair: pair[0]) if gap <= reach)
    return [other for other in near if ahead.intersects(table.outline(other))][:_MOST_TARGETS]


def _marches(
    table: Battlefield, regiment: Regiment, point: Point, piece: Piece | None
) -> Iterator[MoveRuling]:
    start, pace = table.formation(regiment), regiment.profile.pace
    most, straight = math.degrees(pace / start.width), wheel_toward(start, point)
    tries: dict[tuple[Step, ...], float] = {}
    for detour in _DETOURS:
        wheel = Step(StepKind.WHEEL, math.trunc(min(max(straight + detour, -most), most)))
        left = min(pace - wheel.cost(start), math.dist(route_of(start, [wheel]).end.pose.at, point))
        for share in (1, 0.5):
            steps = wheel, Step.nearest(StepKind.FORWARD, math.floor(left * share * 20) / 20)
            if piece and not detour and share == 1:
                steps = wheel, snapped(move(table, regiment.id, ()), [wheel], steps[1], 0)
            steps_taken = tuple(step for step in steps if step.amount)
            tries[steps_taken] = remoteness(route_of(start, steps_taken).end, point)
    aside = [(Step(StepKind.SIDEWAYS, way * pace / 2),) for way in (1, -1)]
    ranked = sorted(filter(None, tries), key=tries.__getitem__)[:_MOST_TRIES]
    # If all those are blocked, it sidesteps.
    aside.sort(key=lambda steps: remoteness(route_of(start, steps).end, point))
    return (ruling for steps in (*ranked, *aside) if (ruling := move(table, regiment.id, steps)).legal)


def _way_out(table: Battlefield, regiment: Regiment, point: Point) -> Act | None:
    """Only within its March, so that it is not Broken."""
    centre = table.piece(regiment.garrison or "").at
    for detour in (0, 60, -60, 120, -120, 180):
        toward = to_table((0, 1000), centre, bearing(centre, point) + detour)
        pose = touching_pose(table, regiment.id, toward, regiment.files)
        if (ruling := check_placement(table, regiment.id, pose, wait=False)).legal:
            return Act.of(ruling)
    return None
