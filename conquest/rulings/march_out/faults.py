"""G7: what surrounds a garrison, and what is wrong with one placement among it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.clearance import closest_points, farthest_points, thickness
from conquest.geometry.plane import Point
from conquest.model import BadInput, Battlefield, Formation, Inches, Message, Piece, Pose, Reason, Regiment
from conquest.model.measuring import TOUCH, at_most, meets, overlaps
from conquest.rulings.base.room import Limit, Restriction, Room
from conquest.rulings.base.ruling import Fault, formation_faults


@dataclass(frozen=True, eq=False)
class Surroundings:
    table: Battlefield
    regiment: Regiment
    piece: Piece

    @property
    def wholly(self) -> bool:
        return self.table.readings.march_out_reach == "wholly"

    @cached_property
    def room(self) -> Room:
        return Room(self.table)

    def formation(self, pose: Pose) -> Formation:
        return self.table.formation(self.regiment, pose)

    def limits(self, area: BaseGeometry, within: float = 0.0) -> list[Limit]:
        """As `Room.limits`, enemies first, and without the piece that it is leaving."""
        near = self.room.limits(self.regiment, area, within)
        others = (limit for limit in near if limit.thing.id != self.piece.id)
        return sorted(others, key=lambda limit: list(Restriction).index(limit.restriction))


def surroundings_of(table: Battlefield, regiment_id: str) -> Surroundings:
    regiment = table.regiment(regiment_id)
    if regiment.garrison is None:
        raise BadInput(Message("march_out.error.no_garrison", regiment=regiment.label))
    return Surroundings(table, regiment, table.piece(regiment.garrison))


_Segment = tuple[Point, Point]


@dataclass(frozen=True)
class Stretch:
    """How far from the piece each stand counts as being, and the longest of those measures."""

    distances: tuple[float, ...]
    span: _Segment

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
    yield from formation_faults(around.regiment, formation.pose.files)
    yield from _contact_faults(around, formation)
    for limit in around.limits(formation.outline):
        if limit.forbids(formation.outline):
            yield _limit_fault(limit, formation)
    if not around.room.holds(formation.outline):
        yield _off_table(around, formation)


def fits(around: Surroundings, pose: Pose, reach: float) -> bool:
    formation = around.formation(pose)
    return not (any(placement_faults(around, formation)) or stretch(around, formation).beyond(reach))


def rounded(at: Point, facing: float, files: int) -> Pose:
    """A pose is rounded before it is judged, so that it is still legal when read back from JSON."""
    return Pose((round(at[0], 6), round(at[1], 6)), round(facing, 6) % 360, files)


def _contact_faults(around: Surroundings, formation: Formation) -> Iterator[Fault]:
    piece = around.piece
    if overlaps(formation.outline, piece.outline):
        yield _overlap("overlaps_garrison", Limit(Restriction.IMPASSABLE, piece, piece.outline), formation)
    elif not meets(formation.outline, piece.outline):
        gaps = shapely.distance(np.array(formation.stands), piece.outline)
        gap = float(gaps.min())
        message = Message("march_out.no_contact", piece=piece.label, gap=Inches(gap, TOUCH))
        span = closest_points(formation.outline, piece.outline)
        yield Fault(
            "no_contact", Reason("G7", message, (piece.id,)), by=gap, stands=(int(gaps.argmin()),), span=span
        )


def _limit_fault(limit: Limit, formation: Formation) -> Fault:
    code = "other_halo" if limit.restriction is Restriction.HALO else limit.restriction.value
    if not limit.gap:
        return _overlap(code, limit, formation)
    stands = _at_fault(formation, limit.forbids)
    gap = formation.outline.distance(limit.outline)
    message = Message(
        f"march_out.{code}",
        stands=numbered(stands),
        other=limit.thing.label,
        gap=Inches(gap, limit.gap),
        short=Inches(limit.gap - gap, 0),
    )
    reason = Reason("G7", message, (limit.thing.id,))
    return Fault(
        code, reason, by=limit.gap - gap, stands=stands, span=closest_points(formation.outline, limit.outline)
    )


def _overlap(code: str, limit: Limit, formation: Formation) -> Fault:
    area = formation.outline.intersection(limit.outline)
    # A sliver across a seam can overlap the regiment and no single stand.
    stands = _at_fault(formation, limit.forbids) or _at_fault(formation, area.intersects)
    depth = thickness(area)
    message = Message(
        f"march_out.{code}", stands=numbered(stands), other=limit.thing.label, depth=Inches(depth, TOUCH)
    )
    return Fault(code, Reason("G7", message, (limit.thing.id,)), area, depth, stands)


def _off_table(around: Surroundings, formation: Formation) -> Fault:
    stands = _at_fault(formation, lambda stand: not around.room.holds(stand))
    over = around.table.overhang(formation.outline)
    message = Message("march_out.off_table", stands=numbered(stands), over=Inches(over, 0))
    area = formation.outline.difference(around.table.area)
    return Fault("off_table", Reason("G7", message, (around.regiment.id,)), area, over, stands)


def _at_fault(formation: Formation, is_at_fault: Callable[[BaseGeometry], bool]) -> tuple[int, ...]:
    return tuple(index for index, stand in enumerate(formation.stands) if is_at_fault(stand))


def numbered(stands: tuple[int, ...]) -> Message:
    """The stands as players count them, from 1."""
    return Message("march_out.stands", numbers=tuple(stand + 1 for stand in stands))
