"""Distances and range rings."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import buffered
from conquest.geometry.plane import Point
from conquest.model import Anchor, Battlefield, Distance, Ring, Thing
from conquest.model.measuring import EQUAL, at_most, overlaps

_NEARBY = 12.0
_MOST_NEIGHBOURS = 3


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


@dataclass(frozen=True)
class Gap:
    """`to` a thing, or to the table's `left`, `right`, `near` or `far` edge."""

    to: Thing | str
    span: Span


def span(table: Battlefield, distance: Distance) -> Span:
    return _between(_ground(table, distance.start), _ground(table, distance.end))


def neighbours(table: Battlefield, body: BaseGeometry, own: Collection[str]) -> list[Gap]:
    """The things that a tape would reach from the body, nearest first, but for those that it stands on."""
    things = [thing for thing in table.things.values() if thing.at and thing.id not in own]
    outlines = np.fromiter(map(table.outline, things), object)
    lengths = shapely.distance(outlines, body)
    near = (n for n in np.argsort(lengths) if lengths[n] <= _NEARBY and not overlaps(outlines[n], body))
    return [Gap(things[n], _between(body, outlines[n])) for n in islice(near, _MOST_NEIGHBOURS)]


def edge_gaps(table: Battlefield, body: BaseGeometry) -> list[Gap]:
    """To the nearer side edge and the nearer player's edge, unless it hangs over that."""
    corners, gaps = shapely.get_coordinates(body), []
    for axis, names in enumerate((("left", "right"), ("near", "far"))):
        is_high = bool(corners[:, axis].min() + corners[:, axis].max() > table.size[axis])
        lengths = table.size[axis] - corners[:, axis] if is_high else corners[:, axis]
        if (length := float(lengths.min())) >= -EQUAL:
            closest = corners[lengths <= length + EQUAL]
            x, y = ((closest.min(axis=0) + closest.max(axis=0)) / 2).tolist()
            edge = table.size[axis] * is_high
            gaps.append(Gap(names[is_high], Span((x, y), (x, edge) if axis else (edge, y), max(length, 0))))
    return gaps


def _between(first: BaseGeometry, second: BaseGeometry) -> Span:
    line = shapely.shortest_line(first, second)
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
