"""The edges and corners of areas as arrays, and where rays meet them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from conquest.cancelling import raise_if_cancelled
from conquest.geometry.plane import Array

Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
_Geometry = TypeVar("_Geometry", bound=BaseGeometry)
Areas = BaseGeometry | Sequence[BaseGeometry] | NDArray[np.object_]

# What rounding may do to a coordinate.
ROUNDING = 1e-9
# The most cells in one rays-by-edges table, which bounds the memory that a huge outline takes.
_CELLS = 500_000


def cross(first: Array, second: Array) -> Array:
    """Positive where `second` points to the left of `first`."""
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def dot(first: Array, second: Array) -> Array:
    return first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1]


def angles_of(vectors: Array) -> Array:
    """Radians anticlockwise from +x."""
    return np.arctan2(vectors[..., 1], vectors[..., 0])


def headings(angles: Array) -> Array:
    """The inverse of `angles_of`, as unit vectors."""
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def batches(rows: int, columns: int) -> Iterator[slice]:
    """The rows of a table in runs small enough to hold in memory. There is always at least one."""
    step = max(1, _CELLS // max(columns, 1))
    for first in range(0, max(rows, 1), step):
        raise_if_cancelled()
        yield slice(first, first + step)


def polygons_of(areas: Areas) -> NDArray[np.object_]:
    """The polygons in some geometry, without the stray lines and points that clipping leaves."""
    parts = np.asarray(areas, dtype=object).reshape(-1)
    while (shapely.get_type_id(parts) > shapely.GeometryType.POLYGON).any():
        parts = shapely.get_parts(parts)
    polygons: NDArray[np.object_] = parts[shapely.area(parts) > 0]
    return polygons


def only_polygons(area: BaseGeometry) -> BaseGeometry:
    """`polygons_of` as one geometry."""
    return area if isinstance(area, shapely.Polygon) else shapely.MultiPolygon(list(polygons_of(area)))


def prepared(area: _Geometry) -> _Geometry:
    """An indexed copy. The index is not safe to share between threads, so the original is left alone."""
    copy = shapely.transform(area, lambda points: points)
    shapely.prepare(copy)  # noqa: TID251
    return copy


def holds_points(area: BaseGeometry, points: Array, *, on_edge: bool = True) -> Mask:
    """Shapely's own functions index the area in place, which crashes when two threads share it."""
    test = shapely.intersects_xy if on_edge else shapely.contains_xy  # noqa: TID251
    return np.asarray(test(prepared(area), points[..., 0], points[..., 1]))


def ring_vertices(areas: Areas) -> tuple[Array, Indices]:
    """The vertices of every ring, running with the inside on the left, and the index of the one before."""
    rings = shapely.get_rings(shapely.orient_polygons(polygons_of(areas)))
    points, ring = shapely.get_coordinates(rings, return_index=True)
    not_closing = ring[1:] == ring[:-1]
    at, ring = points[:-1][not_closing], ring[:-1][not_closing]
    previous = np.arange(len(at)) - 1
    firsts = np.flatnonzero(np.diff(ring, prepend=-1))
    previous[firsts] = np.append(firsts[1:], len(at))[: len(firsts)] - 1
    return at, previous


@dataclass(frozen=True, eq=False)
class Edges:
    """Vertices, each with the edge that arrives at it and the edge that leaves. Inside is on the left."""

    at: Array
    arriving: Array
    leaving: Array

    @classmethod
    def of(cls, areas: Areas) -> "Edges":
        return cls.around(*ring_vertices(areas))

    @classmethod
    def around(cls, at: Array, previous: Indices) -> "Edges":
        arriving = at - at[previous]
        leaving = np.empty_like(arriving)
        leaving[previous] = arriving
        return cls(at, arriving, leaving)

    @classmethod
    def joined(cls, *parts: "Edges") -> "Edges":
        none = np.empty((0, 2))
        return cls(
            np.concatenate([none, *(part.at for part in parts)]),
            np.concatenate([none, *(part.arriving for part in parts)]),
            np.concatenate([none, *(part.leaving for part in parts)]),
        )

    def __len__(self) -> int:
        return len(self.at)

    def __getitem__(self, chosen: Mask | Indices | slice) -> "Edges":
        return Edges(self.at[chosen], self.arriving[chosen], self.leaving[chosen])

    def corners(self) -> "Edges":
        """The vertices that stick out: the only ones that a line can graze."""
        return self[cross(self.arriving, self.leaving) > 0]

    def grazed_from(self, points: Array) -> Mask:
        """Vertices by points: whether the line through both stays outside the area at the vertex."""
        before, after = self._sides(points)
        return (before * after <= 0) | (np.minimum(abs(before), abs(after)) < ROUNDING)

    def aimed_at(self, points: Array) -> "Edges":
        """The vertices at which some grazing line meets the convex hull of the points."""
        missed = []
        for rows in batches(len(self), len(points)):
            sides = np.hstack(self[rows]._sides(points))
            missed.append((sides.min(axis=1) > ROUNDING) | (sides.max(axis=1) < -ROUNDING))
        return self[~np.concatenate(missed)]

    def first_hits(self, origins: Array, directions: Array) -> tuple[Array, Indices]:
        """How far each ray goes to the first edge, or infinity, and which edge. Directions are unit."""
        hits = [self._hits(origins[rows], directions[rows]) for rows in batches(len(origins), len(self))]
        return np.concatenate([far for far, _ in hits]), np.concatenate([edge for _, edge in hits])

    def _hits(self, origins: Array, directions: Array) -> tuple[Array, Indices]:
        rays = np.column_stack([-directions[:, 1], directions[:, 0]])
        side = rays @ self.at.T - cross(directions, origins)[:, None]
        slant = rays @ self.leaving.T
        straddles = (np.minimum(slant, 0) + side < ROUNDING) & (np.maximum(slant, 0) + side > -ROUNDING)
        ray, edge = np.nonzero(straddles & (abs(slant) > ROUNDING**2))
        share = np.clip(-side[ray, edge] / slant[ray, edge], 0, 1)
        along = dot(self.at[edge] + share[:, None] * self.leaving[edge] - origins[ray], directions[ray])
        far = np.full(side.shape, np.inf)
        far[ray, edge] = np.where(along > -ROUNDING, along, np.inf)
        return far.min(axis=1), far.argmin(axis=1)

    def _sides(self, points: Array) -> tuple[Array, Array]:
        """Vertices by points: how far left of the arriving and the leaving edge each point is, scaled."""
        turned = np.array([points[:, 1], -points[:, 0]])
        before, after = (
            edge @ turned - cross(edge, self.at)[:, None] for edge in (self.arriving, self.leaving)
        )
        return before, after
