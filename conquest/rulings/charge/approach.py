"""P2, G12: the path of a charge for one wheel: the run to contact, and lining up."""

from dataclasses import dataclass, field, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.clearance import grown
from conquest.geometry.contact import last_true
from conquest.geometry.edges import only_polygons
from conquest.geometry.motion import Motion, Slide, Turn, signed
from conquest.geometry.plane import Array, Point, all_to_table, bearing, to_local
from conquest.geometry.shapes import Circle, Ellipse, extent
from conquest.model import Formation, Message, Piece, Reason, Regiment
from conquest.model.measuring import EQUAL, TOUCH, meets, overlaps
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.faces import TargetSides, contact_made, faces_to_charge
from conquest.rulings.base.room import Limit, Restriction
from conquest.rulings.base.ruling import Fault
from conquest.rulings.charge.giving_way import pushed_aside, turned_to_meet
from conquest.rulings.move.faults import MoveChecker, overlap_fault
from conquest.rulings.move.route import Route, wheel_of

MOST_WHEEL = 90.0
# A front within so many degrees of a face is flush with it already.
_FLUSH = 0.01
_FAR = 1e5


@dataclass(frozen=True)
class Approach:
    """`contact` is where the charger first touches, or None if it misses. It gets there by a straight `run`,
    then makes a `turn` and, along a garrison, a `shift` to its right.

    It ends on the target's `face`, with so many `stands` and such a `length` in contact. `cramped` is what
    keeps it from lying flush, and `displaced` are the enemies that give way to it, as they end up.
    """

    wheel: float
    route: Route
    faults: tuple[Fault, ...]
    contact: Point | None = None
    run: float = 0.0
    turn: float = 0.0
    shift: float = 0.0
    flush: bool = False
    face: Arc | None = field(default=None, kw_only=True)
    stands: int = field(default=0, kw_only=True)
    length: float = field(default=0.0, kw_only=True)
    cramped: tuple[Fault, ...] = field(default=(), kw_only=True)
    displaced: tuple[Regiment, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class _Side:
    """A side of the target, the turn that lays the charger's front on it, and the contact then."""

    turn: float
    ends: tuple[Point, Point]
    face: Arc | None
    stands: int
    length: float


@dataclass(frozen=True, eq=False)
class Charger:
    checker: MoveChecker
    target: Regiment

    @cached_property
    def start(self) -> Formation:
        return self.checker.table.formation(self.checker.regiment)

    @cached_property
    def outline(self) -> shapely.Polygon:
        """The target's."""
        return self.checker.table.outline(self.target)

    @cached_property
    def piece(self) -> Piece | None:
        return self.checker.table.piece(self.target.garrison) if self.target.garrison else None

    @cached_property
    def entered(self) -> frozenset[str]:
        return frozenset([self.piece.id] if self.piece else [])

    @cached_property
    def faces(self) -> tuple[Arc, ...]:
        return faces_to_charge(self.checker.table, self.checker.regiment, self.target)

    @cached_property
    def walls(self) -> TargetSides:
        return TargetSides.of(self.checker.table, self.target)

    def wheeled(self, wheel: float) -> Route:
        return Route(self.start, (wheel_of(self.start, wheel),) if wheel else ())

    def approach(self, wheel: float) -> Approach:
        """The charge with this wheel: flush with the target if that is legal, or else as it arrives."""
        route = self.wheeled(wheel)
        # X4: a flier crosses anything, but has no run to contact if the wheel leaves it on its target.
        if self.checker.flies and overlaps(route.end.outline, self.outline):
            shared = route.end.outline & self.outline
            fault = overlap_fault("through_enemy", "P2", "move.through_enemy", self.target, shared)
            return Approach(wheel, route, (fault,))
        if (hit := self._first_hit(route.end)) is None:
            message = Message("charge.no_contact", target=self.target.label)
            return Approach(wheel, route, (Fault("no_contact", Reason("P2", message, (self.target.id,))),))
        contact, run = route.end.point(*hit), max(hit[1], 0.0)
        route = route.then(Slide(route.end.pose.facing, run))
        met = self._sides(route.end, contact)
        sides = [side for side in met if self.piece or side.face in self.faces]
        face = next((side.face for side in (*sides, *met)), None)
        faults = self.faults(route) + (() if sides or self.piece else (self._wrong_face(face),))
        arrived = Approach(wheel, route, faults, contact, run, face=face, stands=self.least_stands)
        if any(map(self.is_final, faults)):
            return arrived
        for side in sides:
            lined = route.then(Turn(contact, side.turn)) if side.turn else route
            if not (cramped := self.faults(lined) if side.turn else faults):
                flush = replace(arrived, route=lined, faults=(), turn=side.turn, flush=True, cramped=())
                return replace(flush, face=side.face, stands=side.stands, length=side.length)
            arrived = replace(arrived, cramped=arrived.cramped or cramped)
        return arrived

    @property
    def least_stands(self) -> int:
        """The stands in contact if the charger cannot lie flush. G13 counts the whole front rank at a
        garrison."""
        return self.start.files if self.piece else 1

    def is_final(self, fault: Fault) -> bool:
        """Lining up can take it off what it ends on, but cannot undo what it has run through."""
        if fault.code in ("off_table", "wrong_face") or self.checker.flies:
            return fault.code in ("off_table", "wrong_face")
        # A path over the garrison itself has no length that would mend it.
        if fault.code == "halo" and fault.by is not None:
            return self.checker.table.readings.halo == "always" and self.checker.excused.isdisjoint(
                fault.reason.ids
            )
        return fault.code != "overlaps_regiment"

    def faults(self, route: Route) -> tuple[Fault, ...]:
        found = tuple(self.checker.faults(route, self.entered))
        crossed = {id_ for fault in found for id_ in fault.reason.ids}
        ground = self.checker.on_the_ground(route).area
        return found + tuple(
            _touch(limit, ground)
            for limit in self.checker.room.limits(self.checker.regiment, ground)
            if limit.restriction is Restriction.NEAR_ENEMY
            and limit.thing.id not in (self.target.id, *crossed)
            and meets(ground, limit.outline)
            # R6: an enemy that the charger already touches stops any charge, whatever the wheel.
            and not meets(self.start.outline, limit.outline)
        )

    def _wrong_face(self, face: Arc | None) -> Fault:
        wanted = tuple(Message(f"arc.{other}") for other in self.faces)
        message = Message(
            "charge.wrong_face",
            target=self.target.label,
            face=Message(f"arc.{face or Arc.FRONT}"),
            wanted=wanted,
        )
        return Fault("wrong_face", Reason("P2", message, (self.target.id,)))

    def finished(self, approach: Approach) -> Approach:
        """With the last of the lining up, which has no bearing on whether the charge is legal."""
        route, contact = approach.route, approach.contact
        if contact is None:
            return replace(approach, faults=(*approach.faults, *filter(self.is_final, self.faults(route))))
        faces = [] if approach.faults else self._sides(route.end, contact)
        faces = [side for side in faces if side.face == approach.face]
        if faces and not approach.flush:
            return self._with_room_made(approach, faces[0], Turn(contact, faces[0].turn))
        if faces and self.piece and (wanted := self._shift(route.end, faces[0])):
            side = 1 if wanted > 0 else -1
            slide = self._as_far_as_legal(route, Slide(route.end.pose.facing + 90 * side, abs(wanted)))
            if (length := slide.travel(contact)) > 2 * TOUCH:
                return replace(approach, route=route.then(slide), shift=side * length)
        return approach

    def _with_room_made(self, approach: Approach, side: _Side, whole: Turn) -> Approach:
        """P2: other enemies are pushed aside, it turns as far as it can, and its target turns the rest."""
        checker, route = self.checker, approach.route
        swing = checker.on_the_ground(Route(route.end, (whole,))).area
        pushed = pushed_aside(checker.table, checker.regiment.placed(route.end.pose), self.target, swing)
        charger, turn = self, self._as_far_as_legal(route, whole)
        roomier = replace(self, checker=replace(checker, table=checker.table.put(*pushed)))
        if pushed and abs((further := roomier._as_far_as_legal(route, whole)).degrees) > abs(turn.degrees):
            charger, turn, approach = roomier, further, replace(approach, displaced=tuple(pushed))
        if turn == whole or max(map(turn.travel, route.end.box)) > 2 * TOUCH:
            approach = replace(approach, route=route.then(turn), turn=turn.degrees)
        flush = replace(approach, flush=True, stands=side.stands, length=side.length)
        if turn == whole:
            return charger.finished(flush)
        rest, ended = Turn(whole.pivot, approach.turn - whole.degrees), approach.route.end.pose
        if met := turned_to_meet(charger.checker.table, checker.regiment.placed(ended), self.target, rest):
            return replace(flush, displaced=(*approach.displaced, met))
        return approach

    def _as_far_as_legal(self, route: Route, motion: Motion) -> Motion:
        if not self.faults(route.then(motion)):
            return motion
        share = last_true(lambda share: not self.faults(route.then(motion.part(share))), 0.0, 1.0)
        # Stay well inside the tolerances, so that the pose is still legal once it is rounded.
        return motion.part(max(0.0, share - TOUCH / max(map(motion.travel, route.end.box))))

    def _first_hit(self, formation: Formation) -> Point | None:
        """The first point of the target that the front edge meets, as (right, ahead) of its centre."""
        pose, half = formation.pose, formation.width / 2
        local = shapely.transform(self.outline, lambda at: all_to_table(at - pose.at, (0, 0), -pose.facing))
        # M2: a corner that only brushes the target touches it too.
        for reach in (half - EQUAL, half + TOUCH):
            points = shapely.get_coordinates(local & shapely.box(-reach, -TOUCH, reach, _FAR))
            if len(points):
                first = points[points[:, 1] <= points[:, 1].min() + 1e-7]
                right, ahead = first[np.abs(first[:, 0]).argmin()].tolist()
                return right, ahead
        return None

    def _sides(self, formation: Formation, contact: Point) -> list[_Side]:
        """The sides of the target that meet at the contact, the one that gives most contact first."""
        pose = formation.pose

        def turn(normal: complex) -> float:
            degrees = signed(bearing((normal.real, normal.imag), (0, 0)) - pose.facing)
            return degrees if abs(degrees) > _FLUSH else 0.0

        if self.is_round:
            normal = complex(*self._curve_normal(formation, contact))
            return [_Side(turn(normal), (contact, contact), None, formation.files, 0.0)]
        walls, spot, sides = self.walls, complex(*contact), []
        lengths = abs(walls.ends - walls.starts)
        ways = (walls.ends - walls.starts) / lengths
        seen = (spot - walls.starts) / ways
        for n in np.flatnonzero(abs(seen - seen.real.clip(0, lengths)) <= TOUCH):
            stands, length = self.contact_on(
                seen.real[n] - to_local(contact, pose.at, pose.facing)[0], lengths[n]
            )
            start, end = walls.starts[n], walls.ends[n]
            ends = (start.real, start.imag), (end.real, end.imag)
            sides.append(_Side(turn(-1j * ways[n]), ends, walls.faces[n], int(stands), float(length)))
        sides = [side for side in sides if abs(side.turn) <= 90 + _FLUSH]
        sides.sort(key=lambda side: (-side.stands, -side.length, abs(side.turn)))
        # Want of room is no reason to swing round a corner, off a side that it lies on.
        return [side for side in sides if not side.turn] or sides

    def contact_on(self, centre: Array, wall: Array) -> tuple[Array, Array]:
        """As `contact_made`. G12: along a garrison it slides to wherever that is most."""
        if self.piece:
            length = np.minimum(wall, self.start.width).round(3) * (not self.is_round)
            return np.full_like(centre, self.start.files), length + np.zeros_like(centre)
        return contact_made(self.start, np.asarray(centre), np.asarray(wall))

    @property
    def is_round(self) -> bool:
        return self.piece is not None and isinstance(self.piece.shape, Circle | Ellipse)

    def _curve_normal(self, formation: Formation, contact: Point) -> Array:
        """Of the true curve. A front that meets it anywhere but at a corner is a tangent already."""
        pose, piece = formation.pose, self.checker.table.piece(self.target.garrison or "")
        if abs(to_local(contact, pose.at, pose.facing)[0]) < formation.width / 2 - 2 * EQUAL:
            return all_to_table((0, -1), (0, 0), pose.facing)
        gradient = np.array(to_local(contact, piece.at, piece.facing)) / np.square(extent(piece.shape))
        return all_to_table(gradient, (0, 0), piece.facing)

    def _shift(self, formation: Formation, face: _Side) -> float:
        """G12: the least move to the right that gives the most contact. On a curve it centres the front."""
        left, right = sorted(to_local(end, formation.pose.at, formation.pose.facing)[0] for end in face.ends)
        slack = 0.0 if self.is_round else abs(right - left - formation.width) / 2
        middle = (left + right) / 2
        return middle - min(max(middle, -slack), slack)


def _touch(limit: Limit, ground: BaseGeometry) -> Fault:
    reason = Reason("P2", Message("charge.touches_other_enemy", other=limit.thing.label), (limit.thing.id,))
    spot = only_polygons(ground & grown(limit.outline, 5 * TOUCH))
    return Fault("touches_other_enemy", reason, spot, TOUCH + EQUAL - ground.distance(limit.outline))
