"""M1: distances between closest points, and what lies within a range."""

from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import buffered
from conquest.geometry.plane import Point
from conquest.model import Anchor, Battlefield, Distance, Ring
from conquest.model.measuring import at_most


@dataclass(frozen=True)
class Span:
    """The closest points of a distance's two anchors."""

    start: Point
    end: Point
    length: float


@dataclass(frozen=True)
class Reach:
    """The ground inside a ring, and the regiments with some part in it, nearest first."""

    radius: float
    area: BaseGeometry
    regiments: tuple[tuple[str, float], ...]


def span(table: Battlefield, distance: Distance) -> Span:
    line = shapely.shortest_line(_ground(table, distance.start), _ground(table, distance.end))
    (x1, y1), (x2, y2) = line.coords
    return Span((x1, y1), (x2, y2), line.length)


def reach(table: Battlefield, ring: Ring) -> Reach:
    ground = _ground(table, ring.around)
    gaps = [
        (ground.distance(table.outline(other)), other.id)
        for other in table.regiments
        if other.id != ring.around
    ]
    inside = tuple((id_, gap) for gap, id_ in sorted(gaps) if at_most(gap, ring.radius))
    return Reach(ring.radius, buffered(ground, ring.radius, 48), inside)


def _ground(table: Battlefield, anchor: Anchor) -> BaseGeometry:
    return table.outline(table.things[anchor]) if isinstance(anchor, str) else shapely.Point(anchor)
