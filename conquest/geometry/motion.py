"""Slides and turns, and the ground that a body covers in one."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.cancelling import raise_if_cancelled
from conquest.geometry import contact
from conquest.geometry.clearance import ERROR, ring
from conquest.geometry.edges import Areas, angles_of, dot, headings, polygons_of
from conquest.geometry.plane import Array, Point, bearing, forward, to_table, turned

_NOTHING = 1e-9


@dataclass(frozen=True)
class Slide:
    """A straight move of `length`, which is not negative, toward a bearing."""

    toward: float
    length: float

    @property
    def degrees(self) -> float:
        return 0.0

    def carried(self, point: Point) -> Point:
        return to_table((0, self.length), point, self.toward)

    def part(self, share: float) -> "Slide":
        return Slide(self.toward, self.length * share)

    def travel(self, point: Point) -> float:
        """The length of the point's path."""
        return self.length


@dataclass(frozen=True)
class Turn:
    """Clockwise about the pivot."""

    pivot: Point
    degrees: float

    def carried(self, point: Point) -> Point:
        return turned(point, self.pivot, self.degrees)

    def part(self, share: float) -> "Turn":
        return Turn(self.pivot, self.degrees * share)

    def travel(self, point: Point) -> float:
        """The length of the point's path."""
        return math.dist(point, self.pivot) * abs(math.radians(self.degrees))


Motion = Slide | Turn


def signed(degrees: float) -> float:
    """The same turn, from -180 to 180."""
    return (degrees + 180) % 360 - 180


def turn_to_aim(pivot: Point, facing: float, offset: float, point: Point) -> float:
    """The turn that brings a point dead ahead of something `offset` to the right of the pivot."""
    sine = offset / max(math.dist(pivot, point), abs(offset), _NOTHING)
    return signed(bearing(pivot, point) - facing - math.degrees(math.asin(sine)))


@lru_cache(maxsize=2048)
def sweep(body: shapely.Polygon | shapely.MultiPolygon, motion: Motion) -> BaseGeometry:
    """All the ground that the body covers, from start to end. Arcs are true to `ERROR`."""
    raise_if_cancelled()
    if isinstance(body, shapely.MultiPolygon):
        return joined([sweep(part, motion) for part in body.geoms])
    if isinstance(motion, Slide):
        direction = np.array(forward(motion.toward))
        return joined([contact.swept(body, direction, motion.length)]) if motion.length > _NOTHING else body
    if abs(motion.degrees) <= _NOTHING:
        return body
    corners = _split_at_feet(ring(body) - motion.pivot)
    radii = np.hypot(*corners.T)
    stride = math.degrees(math.sqrt(8 * ERROR / radii.max()))
    angles = np.linspace(0, motion.degrees, math.ceil(abs(motion.degrees) / stride) + 1)
    tracks = motion.pivot + radii[:, None, None] * headings(angles_of(corners)[:, None] - np.radians(angles))
    # New ground is reached only across an edge that leads.
    leads = (np.roll(radii, -1) - radii) * np.sign(motion.degrees) > _NOTHING
    ends = np.roll(tracks, -1, axis=0)
    # A band of more than half a circle could meet itself.
    middle = len(angles) // 2
    runs = [slice(None)] if abs(motion.degrees) <= 180 else [slice(middle + 1), slice(middle, None)]
    bands = [np.concatenate([tracks[leads, run], ends[leads, run][:, ::-1]], axis=1) for run in runs]
    parts = np.concatenate(
        [np.asarray(shapely.polygons(outline)) for outline in (tracks[None, :, 0], *bands)]
    )
    return joined(shapely.make_valid(parts, method="structure", keep_collapsed=False))


def joined(areas: Areas) -> BaseGeometry:
    """Their union, without the hairline holes that rounding leaves where two outlines run together."""
    wholes = [
        shapely.Polygon(
            part.exterior, [hole for hole in part.interiors if shapely.Polygon(hole).area > _NOTHING]
        )
        if shapely.get_num_interior_rings(part)
        else part
        for part in polygons_of(shapely.union_all(polygons_of(areas)))
    ]
    return wholes[0] if len(wholes) == 1 else shapely.MultiPolygon(wholes)


def _split_at_feet(corners: Array) -> Array:
    """Adds a corner where an edge is nearest the origin, so that each edge only nears it or leaves it."""
    edges = np.roll(corners, -1, axis=0) - corners
    shares = -dot(corners, edges) / dot(edges, edges)
    inner = np.flatnonzero((shares > 1e-6) & (shares < 1 - 1e-6))
    return np.insert(corners, inner + 1, corners[inner] + shares[inner, None] * edges[inner], axis=0)


def share_to_contact(body: shapely.Polygon, motion: Motion, fixed: BaseGeometry) -> float | None:
    """How much of the motion brings the body up to the fixed shape. None if all of it does not."""
    if not sweep(body, motion).intersects(fixed):
        return None
    return contact.last_true(lambda share: not sweep(body, motion.part(share)).intersects(fixed), 0.0, 1.0)
