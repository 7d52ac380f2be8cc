"""The four shapes of a piece, and their outlines."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Array, Point, all_to_table, bearing

# How far a chord may lie inside the curve that it stands for.
_CURVE_ERROR = 0.001


@dataclass(frozen=True)
class Rectangle:
    width: float
    depth: float


@dataclass(frozen=True)
class Ellipse:
    width: float
    depth: float


@dataclass(frozen=True)
class Circle:
    diameter: float


@dataclass(frozen=True)
class Polygon:
    """A simple outline, convex or not, in either winding."""

    points: tuple[Point, ...]


Shape = Rectangle | Ellipse | Circle | Polygon


@lru_cache(maxsize=4096)
def vertices(shape: Shape) -> Array:
    """The outline about the shape's own origin, anticlockwise and not closed. Read-only."""
    points: Array
    match shape:
        case Rectangle(width, depth):
            points = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, depth / 2)
        case Ellipse(width, depth):
            points = _ellipse(width / 2, depth / 2)
        case Circle(diameter):
            points = _ellipse(diameter / 2, diameter / 2)
        case Polygon(given):
            points = np.array(given, dtype=float)
            if not shapely.LinearRing(points).is_ccw:
                points = points[::-1].copy()
    points.flags.writeable = False
    return points


def outline(shape: Shape, at: Point = (0.0, 0.0), facing: float = 0.0) -> shapely.Polygon:
    """The shape on the table, turned about its origin."""
    return shapely.Polygon(all_to_table(vertices(shape), at, facing))


def extent(shape: Shape) -> tuple[float, float]:
    """Width and depth of the unturned shape."""
    width, depth = np.ptp(vertices(shape), axis=0)
    return float(width), float(depth)


def resized(shape: Shape, width: float, depth: float) -> Shape:
    """The shape stretched about its origin. A circle stretched unevenly becomes an ellipse."""
    match shape:
        case Rectangle():
            return Rectangle(width, depth)
        case Circle() if width == depth:
            return Circle(width)
        case Circle() | Ellipse():
            return Ellipse(width, depth)
        case Polygon(points):
            old_width, old_depth = extent(shape)
            return Polygon(tuple((x * width / old_width, y * depth / old_depth) for x, y in points))


def _ellipse(across: float, along: float) -> Array:
    step = math.sqrt(8 * _CURVE_ERROR / max(across, along))
    # A multiple of four puts a vertex on each axis, so the outline mirrors onto itself.
    count = 4 * max(4, math.ceil(math.pi / 2 / step))
    angles = np.arange(count) * (2 * math.pi / count)
    return np.column_stack([across * np.cos(angles), along * np.sin(angles)])


def lie_of(rectangle: BaseGeometry) -> tuple[Point, float, Point]:
    """Its middle, the bearing of its longer side, and its length and breadth."""
    a, b, c = ((x, y) for x, y in shapely.get_coordinates(rectangle)[:3].tolist())
    long, short = sorted(((a, b), (b, c)), key=lambda side: -math.dist(*side))
    return (rectangle.centroid.x, rectangle.centroid.y), bearing(*long), (math.dist(*long), math.dist(*short))
