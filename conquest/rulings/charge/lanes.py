"""The path of a charge by one wheel, where the charger and all that it passes may be out of place."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.motion import Slide, signed
from conquest.geometry.plane import all_to_table
from conquest.model import Battlefield, Formation, Keyword, Piece, Regiment
from conquest.model.measuring import EQUAL, HALO, TOUCH
from conquest.rulings.base.arcs import CLOCKWISE, Arc
from conquest.rulings.base.bounds import (
    Body,
    bodies_near,
    error_of,
    is_engaged,
    max_displacement,
    most_turn,
    overlap,
)
from conquest.rulings.charge.approach import Charger
from conquest.rulings.move.route import Route

_FAR = 1e5
# Wheels are tried to a tenth of a degree.
_STEP = 0.05
_SPARE = TOUCH + 2 * EQUAL


@dataclass(frozen=True, eq=False)
class Lane:
    """A charge's path after one wheel, standing for every wheel within `spread` degrees of it.

    A charger that is `steered` wheels to this heading whatever its true facing, so its lane is only
    shifted by its error. Otherwise the lane swings with it.
    """

    charger: Charger
    wheel: float
    spread: float = 0.0
    steered: bool = False

    def is_surely_open(self, faces: tuple[Arc, ...]) -> bool:
        """Whether the charger surely reaches contact. Lining up is left out where there is no room for it."""
        first, last = self._run(surely=False), self._run(surely=True)
        if first is None or last is None or first <= 0:
            return False
        if not (self.charger.piece or any(self._surely_meets(face, last) for face in faces)):
            return False
        checker, heading = self.charger.checker, self._front.pose.facing
        swept, target = self._wheeled.area, self.charger.target
        if not checker.flies and swept.dwithin(self.charger.outline, self._off(swept, target)):
            return False
        earliest = self._wheeled.then(Slide(heading, first)).end
        end = Route(earliest, (Slide(heading, last - first),)).area
        path = end if checker.flies else self._wheeled.then(Slide(heading, last)).area
        if any(self._table.overhang(at) + self._drift(at) > 0 for at in self._near_an_edge(path)):
            return False
        return not any(self._may_bar(thing, path, end) for thing in self._others(path))

    def is_surely_shut(self, faces: tuple[Arc, ...]) -> bool:
        """Whether the charge surely misses, meets a wrong face, or runs into something that lining up cannot
        clear."""
        if (first := self._run(surely=False)) is None or not self._may_meet(faces):
            return True
        checker = self.charger.checker
        if checker.flies:
            return False
        path = self._wheeled.then(Slide(self._front.pose.facing, max(first, 0.0))).area
        if any(self._table.overhang(at) - self._drift(at) > 2 * EQUAL for at in self._near_an_edge(path)):
            return True
        swept, target = self._wheeled.area, self.charger.target
        return overlap(swept, self.charger.outline, self._off(swept, target), True) or any(
            self._surely_bars(thing, path) for thing in self._others(path)
        )

    @property
    def _table(self) -> Battlefield:
        return self.charger.checker.table

    @cached_property
    def _wheeled(self) -> Route:
        return self.charger.wheeled(self.wheel)

    @property
    def _front(self) -> Formation:
        return self._wheeled.end

    def _near_an_edge(self, path: BaseGeometry) -> Iterator[shapely.Point]:
        """The path's corners that could drift off the table."""
        corners, drift = shapely.get_coordinates(path.convex_hull), self._drift(path)
        is_near = (corners < drift) | (corners > np.subtract(self._table.size, drift))
        return map(shapely.Point, corners[is_near.any(axis=1)])

    def _drift(self, area: BaseGeometry) -> float:
        """How far the path may be from where it is drawn, in this area."""
        regiment, start = self.charger.checker.regiment, self.charger.start
        pivot = start.box[1 if self.wheel > 0 else 0]
        lever = float(np.linalg.norm(shapely.get_coordinates(area) - pivot, axis=1).max(initial=0))
        if not self.steered:
            return max_displacement(self._table, regiment, area) + math.radians(self.spread) * lever
        if not regiment.error:
            return 0.0
        # The turn that makes up for its facing bulges a little beyond the straight way.
        bulge = (start.width + start.depth) * math.radians(most_turn(self._table, regiment)) ** 2 / 8
        return (
            max_displacement(self._table, regiment, shapely.Point(pivot))
            + bulge
            + math.radians(_STEP) * lever
        )

    def _off(self, area: BaseGeometry, other: Body) -> float:
        return self._drift(area) + error_of(self._table, other)

    def _seen(self, area: BaseGeometry) -> BaseGeometry:
        """The points in the wheeled charger's frame: right of the middle of its front, and ahead of it."""
        pose = self._front.pose
        return shapely.transform(area, lambda at: all_to_table(at - pose.at, (0, 0), -pose.facing))

    @cached_property
    def _target_off(self) -> float:
        return self._off(self.charger.outline, self.charger.target)

    def _run(self, surely: bool) -> float | None:
        """The run by which it has surely met the target, or before which it cannot have."""
        off, half = self._target_off, self._front.width / 2
        half, behind = (half - off - _SPARE, off) if surely else (half + off + _SPARE, -off - _SPARE)
        met = self._seen(self.charger.outline) & shapely.box(-half, behind, half, _FAR)
        return None if half <= 0 or met.is_empty else float(met.bounds[1]) + (off if surely else -off)

    def _walls(self, *faces: Arc) -> BaseGeometry:
        walls = self.charger.walls
        ends = np.stack([walls.starts, walls.ends], axis=1)[[face in faces for face in walls.faces]]
        return self._seen(shapely.MultiLineString(np.stack([ends.real, ends.imag], axis=2).tolist()))

    def _surely_meets(self, face: Arc, run: float) -> bool:
        """Of a face that is turned to the charger, the neighbours fall away behind its corners. So one of
        those is met first only where the far side of the lane cuts it."""
        target, index = self.charger.target, CLOCKWISE.index(face)
        turn = most_turn(self._table, target) + 2 * _STEP
        turn += 0 if self.steered else most_turn(self._table, self.charger.checker.regiment)
        if abs(signed(target.facing + 90 * index + 180 - self._front.pose.facing)) + turn >= 90:
            return False
        off, half = self._target_off + _SPARE, self._front.width / 2
        return not any(
            self._walls(CLOCKWISE[(index + side) % 4]).dwithin(
                shapely.LineString([(side * half, 0), (side * half, run)]), off
            )
            for side in (1, -1)
        )

    def _may_meet(self, faces: tuple[Arc, ...]) -> bool:
        if self.charger.piece:
            return True
        run, half = self._run(surely=True), self._front.width / 2
        lane = shapely.box(-half, 0, half, _FAR if run is None else run)
        return bool(self._walls(*faces).dwithin(lane, self._target_off + 3 * _SPARE))

    def _others(self, path: BaseGeometry) -> list[Body]:
        own = {self.charger.checker.regiment.id, self.charger.target.id, *self.charger.entered}
        near = bodies_near(self._table, path, self._drift(path) + HALO + _SPARE)
        return [thing for thing in near if thing.id not in own]

    def _near(self, path: BaseGeometry, other: Body) -> float:
        """How far off the path may be where it passes this."""
        reach = self._off(path, other) + HALO + _SPARE
        left, near, right, far = self._table.outline(other).bounds
        return self._off(path & shapely.box(left - reach, near - reach, right + reach, far + reach), other)

    def _may_bar(self, other: Body, path: BaseGeometry, end: BaseGeometry) -> bool:
        table, outline, off = self._table, self._table.outline(other), self._near(path, other)
        if isinstance(other, Regiment):
            if other.side is not self.charger.checker.regiment.side:
                return bool(path.dwithin(outline, off + _SPARE))
            return overlap(path if is_engaged(table, other, False) else end, outline, off, False)
        if not (isinstance(other, Piece) and other.is_solid):
            return False
        kept_off = path if table.readings.halo == "always" else end
        return overlap(path, outline, off, False) or bool(
            other.garrison and kept_off.dwithin(outline, HALO + off)
        )

    def _surely_bars(self, other: Body, path: BaseGeometry) -> bool:
        table, outline, off = self._table, self._table.outline(other), self._near(path, other)
        regiment = self.charger.checker.regiment
        if isinstance(other, Regiment):
            is_solid = other.side is not regiment.side or is_engaged(table, other, True)
            return is_solid and overlap(path, outline, off, True)
        if not isinstance(other, Piece):
            return False
        # G11, G12: one that starts in a halo may have leave to be there.
        if other.garrison and not self.charger.start.outline.dwithin(
            outline, HALO + regiment.error + other.error
        ):
            return table.readings.halo == "always" and path.distance(outline) + off < HALO - _SPARE
        return Keyword.IMPASSABLE in other.keywords and overlap(path, outline, off, True)
