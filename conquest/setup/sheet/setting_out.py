"""The tape measurements from which a table is set out."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from conquest.geometry.plane import Point, to_table
from conquest.geometry.shapes import Circle, Ellipse, Polygon, Rectangle, extent, vertices
from conquest.model import Battlefield, Marker, Piece, Regiment, Zone
from conquest.rulings.base.data import Data
from conquest.setup.agreement.fingerprint import Fixture, essence
from conquest.setup.agreement.rules import in_order

EdgeName = Literal["left", "right", "near", "far"]
Spots = Literal["centre", "rim", "ends", "corners", "outline"]
LETTERS = "AB"


@dataclass(frozen=True)
class Placing:
    """Where a thing goes. `tag` is its number on the map, and `spots` says what kind of `points` it is
    measured to. `distances` holds, for each of the two `edges`, how far from it each point is."""

    tag: str
    thing: Fixture
    spots: Spots
    points: tuple[Point, ...]
    edges: tuple[EdgeName, EdgeName]
    distances: tuple[tuple[float, ...], ...]

    @property
    def needed(self) -> tuple[tuple[int, int], ...]:
        """The fewest figures that place it, each as the index of an edge and of a point.

        Two fix the first point. A third fixes the turn, from the edge that a turn moves the second point from
        most, unless the thing is square to the table.
        """
        if self.spots in ("centre", "rim"):
            return (0, 0), (1, len(self.points) - 1)
        across, along = np.abs(np.subtract(self.points[0], self.points[1]))
        is_square = self.spots != "outline" and min(across, along) < 1e-6
        return (0, 0), (1, 0), *([] if is_square else [(int(across > along), 1)])


def setting_out(table: Battlefield) -> tuple[Placing, ...]:
    """The pieces from left to right as 1, 2, 3..., then the zones as Z1... and the markers as M1..."""
    groups: dict[str, tuple[Fixture, ...]] = {
        "": in_order(table),
        "Z": table.zones,
        "M": table.markers,
    }
    return tuple(
        _placing(table, f"{prefix}{number}", thing)
        for prefix, things in groups.items()
        for number, thing in enumerate(things, 1)
    )


def _placing(table: Battlefield, tag: str, thing: Fixture) -> Placing:
    width, depth = table.size
    left, near, right, far = table.outline(thing).bounds
    # The slack stops rounding from choosing the edge for a thing in the very middle.
    is_left, is_near = left <= width - right + 1e-6, near <= depth - far + 1e-6
    spots, points = _points(table, thing, (-1 if is_left else 1, -1 if is_near else 1))
    distances = (
        tuple(x if is_left else width - x for x, _ in points),
        tuple(y if is_near else depth - y for _, y in points),
    )
    edges: tuple[EdgeName, EdgeName] = "left" if is_left else "right", "near" if is_near else "far"
    return Placing(tag, thing, spots, points, edges, distances)


def _points(table: Battlefield, thing: Fixture, outward: Point) -> tuple[Spots, tuple[Point, ...]]:
    """Points that a tape can reach on the real thing. `outward` leads to the two nearest edges."""
    if isinstance(thing, Zone):
        return "centre", (thing.at,)
    if isinstance(thing, Marker):
        width, depth = table.stand_mm.cavalry
        if width == depth and essence(table, thing).turn == 0:
            return "centre", (thing.at,)
        return "corners", _corners(table, thing, outward)
    shape, (x, y) = thing.shape, thing.at
    if isinstance(shape, Rectangle):
        return "corners", _corners(table, thing, outward)
    if isinstance(shape, Ellipse) and shape.width != shape.depth:
        half = (shape.width / 2, 0.0) if shape.width > shape.depth else (0.0, shape.depth / 2)
        return "ends", tuple(sorted(to_table(half, thing.at, thing.facing + turn) for turn in (0, 180)))
    if isinstance(shape, Circle | Ellipse):
        radius = (shape.diameter if isinstance(shape, Circle) else shape.width) / 2
        return "rim", ((x + outward[0] * radius, y), (x, y + outward[1] * radius))
    return "outline", _extremes(table, thing)


def _corners(table: Battlefield, thing: Fixture, outward: Point) -> tuple[Point, ...]:
    """The corner that is nearest to the edges, the other end of its long side, and of its short side."""
    corners = np.array(table.outline(thing).exterior.coords[:4])
    first = int((corners @ outward).round(6).argmax())
    beside = sorted((first - 1, first - 3), key=lambda n: -round(np.hypot(*corners[n] - corners[first]), 6))
    return tuple((x, y) for x, y in corners[[first, *beside]].tolist())


def _extremes(table: Battlefield, piece: Piece) -> tuple[Point, ...]:
    """Two corners fix the turn. The one furthest from their line tells which end is which."""
    first, second = landmarks(table, piece)
    corners = np.array(piece.outline.exterior.coords)
    x, y = corners[np.abs((corners - first) @ (second[1] - first[1], first[0] - second[0])).argmax()].tolist()
    return first, second, (x, y)


def landmarks(table: Battlefield, thing: Regiment | Piece) -> tuple[Point, Point]:
    """The two points to measure to, its own left one first.

    They are the front corners of a regiment or a rectangle, the ends of a round piece's width, and the
    two corners of any other outline that are furthest apart.
    """
    left, right = _own_landmarks(table, thing)
    at = thing.at or (0.0, 0.0)
    return to_table(left, at, thing.facing), to_table(right, at, thing.facing)


def _own_landmarks(table: Battlefield, thing: Regiment | Piece) -> tuple[Point, Point]:
    if isinstance(thing, Regiment):
        half = thing.files * table.stand_mm.inches(thing.profile.type)[0] / 2
        return (-half, 0), (half, 0)
    if isinstance(thing.shape, Polygon):
        corners = vertices(thing.shape) @ (1, 1j)
        first, second = divmod(int(np.abs(corners[:, None] - corners).argmax()), len(corners))
        left, right = sorted((float(corner.real), float(corner.imag)) for corner in corners[[first, second]])
        return left, right
    width, depth = extent(thing.shape)
    ahead = depth / 2 if isinstance(thing.shape, Rectangle) else 0
    return (-width / 2, ahead), (width / 2, ahead)


def placing_data(placing: Placing) -> Data:
    points = [
        {edge: round(distance, 6) for edge, distance in zip(placing.edges, pair, strict=True)}
        for pair in zip(*placing.distances, strict=True)
    ]
    return {"tag": placing.tag, "id": placing.thing.id, "to": placing.spots, "points": points}
