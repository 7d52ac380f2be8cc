"""G10: the step away from the piece."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.contact import contact_normals, last_true, shifted, swept, travel_to_gap
from conquest.geometry.plane import Array
from conquest.model import Formation, Inches, Message, Piece, Pose, Reason, Regiment
from conquest.model.measuring import EQUAL, HALO, TOUCH, at_least
from conquest.rulings.base.room import Limit, Restriction
from conquest.rulings.march_out.faults import Surroundings

# How much of a step the tolerances can account for, even on a glancing course.
_PLAY = 0.25


@dataclass(frozen=True)
class StepAway:
    """Where the step ends, how long it is, and the gap that it opens.

    A step that is cut short has `stopped_by`: the regiment or piece in the way, or None for the table's edge.
    """

    formation: Formation
    distance: float
    gap: float
    stopped_by: Piece | Regiment | None = None

    @property
    def pose(self) -> Pose:
        return self.formation.pose

    @property
    def in_halo(self) -> bool:
        return not at_least(self.gap, HALO)


def step_away(around: Surroundings, formation: Formation) -> StepAway:
    piece = around.piece
    normals = contact_normals(formation.outline, piece.shape, piece.at, piece.facing, TOUCH + 2 * EQUAL)
    steps = [_step_along(around, formation, normal) for normal in normals]
    widest = max(step.gap for step in steps)
    best = [step for step in steps if at_least(step.gap, widest)]
    return (max if best[0].in_halo else min)(best, key=lambda step: step.distance)


def step_reasons(around: Surroundings, step: StepAway) -> tuple[Reason, ...]:
    own, distance = (around.regiment.id,), Inches(step.distance)
    if not step.in_halo:
        return (Reason("G10", Message("march_out.steps", distance=distance, piece=around.piece.label), own),)
    blocker = step.stopped_by
    message = Message(
        "march_out.step_cut_short",
        blocker=blocker.label if blocker else Message("march_out.table_edge"),
        distance=distance,
        gap=Inches(step.gap, HALO),
    )
    return (
        Reason("G10", message, (blocker.id,) if blocker else own),
        Reason("G11", Message("march_out.left_in_halo"), own),
    )


def _step_along(around: Surroundings, formation: Formation, normal: Array) -> StepAway:
    body, piece = formation.outline, around.piece
    distance = travel_to_gap(body, normal, piece.outline, HALO)
    stopped_by: Piece | Regiment | None = None
    room, table = around.room, around.table.area
    distance = _stop(
        body, normal, distance, lambda path: not room.holds(path), lambda path: not table.covers(path)
    )
    for limit in [*around.limits(body, distance), Limit(Restriction.IMPASSABLE, piece, piece.outline)]:
        if (stop := _stop(body, normal, distance, limit.forbids, _reaches(limit))) < distance:
            distance, stopped_by = stop, limit.thing
    if stopped_by is not None:
        distance = _widest(body, normal, distance, piece.outline)
    x, y = (formation.pose.at + normal * distance).tolist()
    ended = around.formation(replace(formation.pose, at=(x, y)))
    return StepAway(ended, distance, ended.outline.distance(piece.outline), stopped_by)


def _reaches(limit: Limit) -> Callable[[BaseGeometry], bool]:
    return lambda path: path.distance(limit.outline) <= limit.gap


def _stop(
    body: shapely.Polygon,
    normal: Array,
    distance: float,
    forbidden: Callable[[BaseGeometry], bool],
    reached: Callable[[BaseGeometry], bool],
) -> float:
    """How much of the distance one limit allows.

    Only what is `forbidden` stops the step, so it can brush along a wall. A step that is stopped ends where
    the limit is `reached`, without using up the tolerance.
    """
    if not forbidden(swept(body, normal, distance)):
        return distance
    most = last_true(lambda far: not forbidden(swept(body, normal, far)), 0.0, distance)
    least = max(0.0, most - _PLAY)
    if reached(shifted(body, normal, least)):
        return most if least else 0.0
    return last_true(lambda far: not reached(shifted(body, normal, far)), least, most)


def _widest(body: shapely.Polygon, normal: Array, distance: float, piece: shapely.Polygon) -> float:
    """In a hollow the far wall comes nearer as the near one recedes: stop where the gap is widest."""

    def gap(far: float) -> float:
        return shifted(body, normal, far).distance(piece)

    stops = np.linspace(0, distance, 41).tolist()
    gaps = [gap(far) for far in stops]
    if at_least(gaps[-1], max(gaps)):
        return distance
    peak = stops[gaps.index(max(gaps))]
    return last_true(lambda far: gap(far + 1e-6) > gap(far), peak - stops[1], peak + stops[1])
