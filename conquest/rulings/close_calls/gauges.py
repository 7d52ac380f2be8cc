"""A length that can be taken with a tape, and the table as it would be if the tape said otherwise."""

import math
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import closest_points
from conquest.geometry.plane import Array, Point, all_to_table
from conquest.model import Battlefield, Piece, Regiment
from conquest.model.measuring import EQUAL
from conquest.rulings.base.bounds import Body, body_of

_MOST_STEPS = 12


@dataclass(frozen=True)
class TapeEnd:
    """A point or an area of a thing, which goes where the thing goes. `part` is in the thing's own frame."""

    thing: Body
    part: BaseGeometry

    @classmethod
    def of(cls, table: Battlefield, thing: Body, part: BaseGeometry | None = None) -> "TapeEnd":
        body = body_of(table, thing)
        area = table.outline(body) if part is None else part
        origin = body.at or (0.0, 0.0)
        return cls(body, shapely.transform(area, lambda at: all_to_table(at - origin, (0, 0), -body.facing)))

    def on(self, table: Battlefield) -> BaseGeometry:
        body = table.thing(self.thing.id)
        at, facing = body.at or (0.0, 0.0), getattr(body, "facing", 0.0)
        return shapely.transform(self.part, lambda local: all_to_table(local, at, facing))


@dataclass(frozen=True)
class Gauge:
    """From the `base` to the nearest point of the `spot`. A base of two points is the line through them.

    `way` is the direction from the one to the other, which tells the sides of that line apart.
    """

    base: tuple[TapeEnd, ...]
    spot: TapeEnd
    way: Point

    @classmethod
    def between(cls, table: Battlefield, base: TapeEnd, spot: TapeEnd) -> "Gauge":
        start, end = base.on(table), spot.on(table)
        if start.dwithin(end, EQUAL):
            start, end = start.centroid, end.centroid
        step = np.diff(closest_points(start, end), axis=0)[0]
        x, y = (step / (np.hypot(*step) or 1)).tolist()
        return cls((base,), spot, (x, y))

    def line(self, table: Battlefield) -> Array:
        """The two points of the base."""
        return shapely.get_coordinates([end.on(table) for end in self.base])

    def span(self, table: Battlefield) -> tuple[Point, Point]:
        if len(self.base) == 1:
            return closest_points(self.base[0].on(table), self.spot.on(table))
        points, (normal, heights) = shapely.get_coordinates(self.spot.on(table)), self._heights(table)
        tip = points[heights.argmin()]
        (x, y), (tip_x, tip_y) = (tip - heights.min() * normal).tolist(), tip.tolist()
        return (x, y), (tip_x, tip_y)

    def length(self, table: Battlefield) -> float:
        """Negative if the spot reaches over the line."""
        return math.dist(*self.span(table)) if len(self.base) == 1 else float(self._heights(table)[1].min())

    def _heights(self, table: Battlefield) -> tuple[Array, Array]:
        start, end = self.line(table)
        normal = (end - start)[::-1] * (1, -1) / math.dist(start, end)
        normal *= np.sign(normal @ self.way)
        return normal, (shapely.get_coordinates(self.spot.on(table)) - start) @ normal

    @property
    def movers(self) -> dict[str, int]:
        """What is shifted to change the length, and which way. Terrain stays if a regiment can go."""
        regiments = {end.thing.id: -1 for end in self.base if isinstance(end.thing, Regiment)}
        if isinstance(self.spot.thing, Regiment):
            return {self.spot.thing.id: 1}
        piece = self.spot if isinstance(self.spot.thing, Piece) else self.base[0]
        return regiments or {piece.thing.id: 1 if piece is self.spot else -1}

    def set_to(self, table: Battlefield, inches: float) -> Battlefield:
        """The table on which it has that length."""
        shift, gain, length, after = 0.0, 1.0, self.length(table), table
        for _ in range(_MOST_STEPS):
            if abs(inches - length) < EQUAL / 10:
                break
            step = (inches - length) / gain
            shift += step
            after = table.put(*(self.shifted(table, id_, sign * shift) for id_, sign in self.movers.items()))
            before, length = length, self.length(after)
            # Moving one end of a line does less than moving both, and moving out of an overlap nothing.
            gain = rate if (rate := (length - before) / step) > 0.1 else 1.0
        return after

    def shifted(self, table: Battlefield, id_: str, by: float) -> Piece | Regiment:
        thing = table.regiment(id_) if isinstance(table.thing(id_), Regiment) else table.piece(id_)
        x, y = thing.at or (0.0, 0.0)
        return replace(thing, at=(x + by * self.way[0], y + by * self.way[1]))
