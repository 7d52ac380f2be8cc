"""G7: what is wrong with one placement. The search holds its finds to these same tests."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import closest_points, farthest_points, thickness
from conquest.geometry.plane import Point
from conquest.model import Formation, Inches, Message, Reason
from conquest.model.measuring import TOUCH, at_most, meets, overlaps
from conquest.model.regiment import legal_files
from conquest.rules.march_out.surroundings import Obstacle, ObstacleKind, Surroundings

FaultCode = (
    Literal[
        "same_round",
        "formation",
        "no_contact",
        "overlaps_garrison",
        "too_far",
        "clean_placement_exists",
        "off_table",
    ]
    | ObstacleKind
)
Span = tuple[Point, Point]


@dataclass(frozen=True)
class Fault:
    """`stands` count from 0, left to right and front rank first. `shortfall` is in inches.

    The evidence is the `span` that was measured, or the `area` that is where it may not be.
    """

    code: FaultCode
    reason: Reason
    stands: tuple[int, ...] = ()
    shortfall: float | None = None
    span: Span | None = None
    area: BaseGeometry | None = None


@dataclass(frozen=True)
class Stretch:
    """How far from the piece each stand counts as being, and the longest of those measures."""

    distances: tuple[float, ...]
    span: Span

    @property
    def longest(self) -> float:
        return max(self.distances)

    def beyond(self, limit: float) -> tuple[int, ...]:
        return tuple(stand for stand, distance in enumerate(self.distances) if not at_most(distance, limit))


def stretch(around: Surroundings, formation: Formation) -> Stretch:
    piece = around.piece.outline
    if around.wholly:
        distances, points = farthest_points(formation.corners, piece)
        farthest: BaseGeometry = shapely.Point(points[distances.argmax()])
    else:
        distances = shapely.distance(np.array(formation.stands), piece)
        farthest = formation.stands[distances.argmax()]
    return Stretch(tuple(distances.tolist()), closest_points(piece, farthest))


def placement_faults(around: Surroundings, formation: Formation) -> Iterator[Fault]:
    """Every fault but those of the round and the reach."""
    if formation.pose.files not in legal_files(formation.count):
        allowed = legal_files(formation.count)
        key = "march_out.formation" if formation.count > 1 else "march_out.formation_of_one"
        message = Message(key, files=formation.pose.files, least=allowed[0], most=allowed[-1])
        yield Fault("formation", Reason("R2", message, (around.regiment.id,)))
    yield from _contact_faults(around, formation)
    for obstacle in around.obstacles(formation.outline):
        if obstacle.forbids(formation.outline):
            yield _obstacle_fault(obstacle, formation)
    if not around.room().covers(formation.outline):
        yield _off_table(around, formation)


def _contact_faults(around: Surroundings, formation: Formation) -> Iterator[Fault]:
    piece = around.piece
    if overlaps(formation.outline, piece.outline):
        yield _overlap("overlaps_garrison", Obstacle("impassable", piece, piece.outline), formation)
    elif not meets(formation.outline, piece.outline):
        gaps = shapely.distance(np.array(formation.stands), piece.outline)
        gap = float(gaps.min())
        message = Message("march_out.no_contact", piece=piece.label, gap=Inches(gap, TOUCH))
        span = closest_points(formation.outline, piece.outline)
        yield Fault("no_contact", Reason("G7", message, (piece.id,)), (int(gaps.argmin()),), gap, span)


def _obstacle_fault(obstacle: Obstacle, formation: Formation) -> Fault:
    if not obstacle.gap:
        return _overlap(obstacle.kind, obstacle, formation)
    stands = _at_fault(formation, obstacle.forbids)
    gap = formation.outline.distance(obstacle.outline)
    message = Message(
        f"march_out.{obstacle.kind}",
        stands=numbered(stands),
        other=obstacle.thing.label,
        gap=Inches(gap, obstacle.gap),
        short=Inches(obstacle.gap - gap, 0),
    )
    reason = Reason("G7", message, (obstacle.thing.id,))
    return Fault(
        obstacle.kind, reason, stands, obstacle.gap - gap, closest_points(formation.outline, obstacle.outline)
    )


def _overlap(code: FaultCode, obstacle: Obstacle, formation: Formation) -> Fault:
    area = formation.outline.intersection(obstacle.outline)
    # A sliver across a seam can overlap the regiment and no single stand.
    stands = _at_fault(formation, obstacle.forbids) or _at_fault(formation, area.intersects)
    depth = thickness(area)
    message = Message(
        f"march_out.{code}", stands=numbered(stands), other=obstacle.thing.label, depth=Inches(depth, TOUCH)
    )
    return Fault(code, Reason("G7", message, (obstacle.thing.id,)), stands, depth, area=area)


def _off_table(around: Surroundings, formation: Formation) -> Fault:
    room = around.room()
    stands = _at_fault(formation, lambda stand: not room.covers(stand))
    over = around.table.overhang(formation.outline)
    message = Message("march_out.off_table", stands=numbered(stands), over=Inches(over, 0))
    area = formation.outline.difference(around.table.area)
    return Fault("off_table", Reason("G7", message, (around.regiment.id,)), stands, over, area=area)


def _at_fault(formation: Formation, is_at_fault: Callable[[BaseGeometry], bool]) -> tuple[int, ...]:
    return tuple(index for index, stand in enumerate(formation.stands) if is_at_fault(stand))


def numbered(stands: tuple[int, ...]) -> Message:
    """The stands as players count them, from 1."""
    return Message("march_out.stands", numbers=tuple(stand + 1 for stand in stands))
