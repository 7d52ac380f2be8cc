"""P2, G12: the path of a charge for one wheel: the run to contact, and lining up."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from conquest.geometry.clearance import outward_normals, ring, sides
from conquest.geometry.contact import last_true
from conquest.geometry.motion import Motion, Slide, Turn, signed
from conquest.geometry.plane import Array, Point, all_to_table, bearing, to_local
from conquest.geometry.shapes import Circle, Ellipse, extent
from conquest.model import Formation, Message, Piece, Reason, Regiment
from conquest.model.measuring import EQUAL, TOUCH
from conquest.rules.common.arcs import Arc, front_rank_arcs
from conquest.rules.common.ruling import Fault
from conquest.rules.movement.faults import Course
from conquest.rules.movement.route import Route, wheel_of

MOST_WHEEL = 90.0
# A front within so many degrees of a face is flush with it already.
_FLUSH = 0.01
_FAR = 1e5
_ARCS = (Arc.FRONT, Arc.RIGHT, Arc.REAR, Arc.LEFT)


@dataclass(frozen=True)
class Approach:
    """`contact` is where the charger first touches, or None if it misses. It gets there by a straight `run`,
    then makes a `turn` and, along a garrison, a `shift` to its right."""

    wheel: float
    route: Route
    faults: tuple[Fault, ...]
    contact: Point | None = None
    run: float = 0.0
    turn: float = 0.0
    shift: float = 0.0
    flush: bool = False


@dataclass(frozen=True)
class _Face:
    """A side of the target, and the turn that lays the charger's front on it. A curve's has no length."""

    turn: float
    ends: tuple[Point, Point]


@dataclass(frozen=True, eq=False)
class Charger:
    course: Course
    target: Regiment

    @cached_property
    def start(self) -> Formation:
        return self.course.table.formation(self.course.regiment)

    @cached_property
    def outline(self) -> shapely.Polygon:
        """The target's."""
        return self.course.table.outline(self.target)

    @cached_property
    def piece(self) -> Piece | None:
        return self.course.table.piece(self.target.garrison) if self.target.garrison else None

    @cached_property
    def entered(self) -> frozenset[str]:
        return frozenset([self.piece.id] if self.piece else [])

    def approach(self, wheel: float) -> Approach:
        """The charge with this wheel: flush with the target if that is legal, or else as it arrives."""
        route = Route(self.start, (wheel_of(self.start, wheel),) if wheel else ())
        if (hit := self._first_hit(route.end)) is None:
            message = Message("charge.no_contact", target=self.target.label)
            return Approach(wheel, route, (Fault("no_contact", Reason("P2", message, (self.target.id,))),))
        contact, run = route.end.point(*hit), max(hit[1], 0.0)
        route = route.then(Slide(route.end.pose.facing, run))
        faults = self._faults(route)
        # Lining up can take it off a friend or out of a halo, but cannot undo what it has run through.
        if all(fault.code in ("overlaps_regiment", "halo") for fault in faults):
            for face in self._faces(route.end, contact):
                lined = route.then(Turn(contact, face.turn)) if face.turn else route
                if not self._faults(lined):
                    return Approach(wheel, lined, (), contact, run, face.turn, flush=True)
        return Approach(wheel, route, faults, contact, run)

    def finished(self, approach: Approach) -> Approach:
        """With the last of the lining up, which has no bearing on whether the charge is legal."""
        route, contact = approach.route, approach.contact
        if contact is None:
            return replace(approach, faults=(*approach.faults, *self._faults(route, ends=False)))
        faces = [] if approach.faults else self._faces(route.end, contact)
        if faces and not approach.flush:
            turn = self._as_far_as_legal(route, Turn(contact, faces[0].turn))
            if max(map(turn.travel, route.end.box)) > 2 * TOUCH:
                return replace(approach, route=route.then(turn), turn=turn.degrees)
        elif faces and self.piece and (wanted := self._shift(route.end, faces[0])):
            side = 1 if wanted > 0 else -1
            slide = self._as_far_as_legal(route, Slide(route.end.pose.facing + 90 * side, abs(wanted)))
            if (length := slide.travel(contact)) > 2 * TOUCH:
                return replace(approach, route=route.then(slide), shift=side * length)
        return approach

    def _faults(self, route: Route, ends: bool = True) -> tuple[Fault, ...]:
        found = self.course.faults(route, self.entered)
        return tuple(fault for fault in found if ends or fault.code != "overlaps_regiment")

    def _as_far_as_legal(self, route: Route, motion: Motion) -> Motion:
        if not self._faults(route.then(motion)):
            return motion
        share = last_true(lambda share: not self._faults(route.then(motion.part(share))), 0.0, 1.0)
        # The tolerances are left unspent, so that where it stands is still legal once it is rounded.
        return motion.part(max(0.0, share - TOUCH / max(map(motion.travel, route.end.box))))

    def _first_hit(self, formation: Formation) -> Point | None:
        """The first point of the target that the front edge meets, as (right, ahead) of its centre."""
        pose, half = formation.pose, formation.width / 2
        local = shapely.Polygon(all_to_table(ring(self.outline) - pose.at, (0, 0), -pose.facing))
        # M2: a corner that only brushes the target touches it too.
        for reach in (half - EQUAL, half + TOUCH):
            points = shapely.get_coordinates(local & shapely.box(-reach, -TOUCH, reach, _FAR))
            if len(points):
                first = points[points[:, 1] <= points[:, 1].min() + 1e-7]
                right, ahead = first[np.abs(first[:, 0]).argmin()].tolist()
                return right, ahead
        return None

    def _faces(self, formation: Formation, contact: Point) -> list[_Face]:
        """The sides of the target that meet at the contact, the one to line up with first."""

        def face(normal: Array, ends: tuple[Point, Point]) -> _Face:
            turn = signed(bearing((normal[0], normal[1]), (0, 0)) - formation.pose.facing)
            return _Face(turn if abs(turn) > _FLUSH else 0.0, ends)

        if self._is_round:
            return [face(self._curve_normal(formation, contact), (contact, contact))]
        corners = ring(self.outline)
        normals, ends = outward_normals(corners), np.roll(corners, -1, axis=0)
        met = np.flatnonzero(shapely.dwithin(sides(corners), shapely.Point(contact), TOUCH))
        faces = [face(normals[n], (tuple(corners[n]), tuple(ends[n]))) for n in met]
        merits = {one: self._merit(formation, one) for one in faces if abs(one.turn) <= 90 + _FLUSH}
        ranked = sorted(merits, key=lambda one: (-merits[one], abs(one.turn)))
        # Want of room is no reason to swing round a corner, off a side that it lies on or onto a flank.
        flush = [one for one in ranked if not one.turn]
        return flush or [one for one in ranked if self.piece or merits[one] == merits[ranked[0]]]

    def _merit(self, formation: Formation, face: _Face) -> float:
        """G12: the length of wall that the front can lie on. R3: the front-rank stands on that side."""
        if self.piece:
            return round(min(formation.width, float(np.hypot(*np.subtract(*face.ends)))), 3)
        outward = formation.pose.facing + face.turn + 180 - self.target.facing
        return self._arcs[_ARCS[round(outward / 90) % 4]]

    @cached_property
    def _arcs(self) -> Counter[Arc]:
        stands = front_rank_arcs(self.course.table, self.course.regiment, self.target)
        return Counter(arc for arcs in stands for arc in arcs)

    @property
    def _is_round(self) -> bool:
        return self.piece is not None and isinstance(self.piece.shape, Circle | Ellipse)

    def _curve_normal(self, formation: Formation, contact: Point) -> Array:
        """Of the true curve. A front that meets it anywhere but at a corner is a tangent already."""
        pose, piece = formation.pose, self.course.table.piece(self.target.garrison or "")
        if abs(to_local(contact, pose.at, pose.facing)[0]) < formation.width / 2 - 2 * EQUAL:
            return all_to_table((0, -1), (0, 0), pose.facing)
        gradient = np.array(to_local(contact, piece.at, piece.facing)) / np.square(extent(piece.shape))
        return all_to_table(gradient, (0, 0), piece.facing)

    def _shift(self, formation: Formation, face: _Face) -> float:
        """G12: the least move to the right that gives the most contact. On a curve it centres the front."""
        left, right = sorted(to_local(end, formation.pose.at, formation.pose.facing)[0] for end in face.ends)
        play = 0.0 if self._is_round else abs(right - left - formation.width) / 2
        middle = (left + right) / 2
        return middle - min(max(middle, -play), play)
