"""R2: where the stands of a regiment are."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.plane import Array, Point, all_to_table, to_table
from conquest.model.ranks import Role, Slot, ranked
from conquest.model.regiment import Pose


@dataclass(frozen=True)
class Formation:
    """The stands of one regiment in one pose, from left to right and front rank first.

    They are in the ranks of R2 unless their places are `given`.
    """

    count: int
    stand: tuple[float, float]
    pose: Pose
    given: tuple[Slot, ...] = field(default=(), kw_only=True)

    def __hash__(self) -> int:
        """Without the places, which are slow to hash and seldom all that differs."""
        return hash((self.count, self.pose.at, self.pose.facing))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled without its geometry."""
        return form, (self.count, self.stand, self.pose, self.given)

    @cached_property
    def places(self) -> tuple[Slot, ...]:
        return self.given or ranked(self.count, self.pose.files)

    @cached_property
    def files(self) -> int:
        """How many stands are in the front rank."""
        return sum(place.rank == 0 for place in self.places)

    @property
    def ranks(self) -> int:
        return self.places[-1].rank + 1

    @cached_property
    def width(self) -> float:
        return (2 * max(abs(place.right) for place in self.places) + 1) * self.stand[0]

    @property
    def depth(self) -> float:
        return self.ranks * self.stand[1]

    @property
    def centre(self) -> Point:
        """The centre of the enclosing rectangle."""
        return self.point(0, -self.depth / 2)

    @cached_property
    def box(self) -> tuple[Point, Point, Point, Point]:
        """The enclosing rectangle: front left, front right, rear right, rear left."""
        half, rear = self.width / 2, -self.depth
        return self.point(-half, 0), self.point(half, 0), self.point(half, rear), self.point(-half, rear)

    def point(self, right: float, ahead: float) -> Point:
        """The point so far right and ahead of the centre of the front edge."""
        return to_table((right, ahead), self.pose.at, self.pose.facing)

    def moved(self, at: Point, facing: float) -> "Formation":
        """The same stands in the same places, somewhere else."""
        return form(self.count, self.stand, replace(self.pose, at=at, facing=facing), self.given)

    @property
    def local_corners(self) -> Array:
        """Corners of each stand about the centre of the front edge, shaped (stands, 4, 2).

        They run front left, front right, rear right, rear left.
        """
        front_left = np.array([(place.right - 0.5, -place.rank) for place in self.places])
        corners: Array = (front_left[:, None] + [(0, 0), (1, 0), (1, -1), (0, -1)]) * self.stand
        return corners

    @cached_property
    def corners(self) -> Array:
        """As `local_corners`, on the table."""
        return all_to_table(self.local_corners, self.pose.at, self.pose.facing)

    @cached_property
    def edge_centres(self) -> Array:
        """As `corners`, for the front, right, rear and left edges."""
        return (self.corners + self.corners[:, [1, 2, 3, 0]]) / 2

    @cached_property
    def stands(self) -> tuple[shapely.Polygon, ...]:
        return tuple(np.asarray(shapely.polygons(self.corners)).tolist())

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.outline.bounds

    @cached_property
    def outline(self) -> shapely.Polygon:
        """All the stands as one area. It is in several parts if casualties have left a gap."""
        return cast(shapely.Polygon, self._on_table(_whole(self.places)))

    def some(self, stands: Iterable[int]) -> BaseGeometry:
        """These stands as one area."""
        return self._on_table(_whole(tuple(self.places[stand] for stand in stands)))

    def with_role(self, role: Role) -> tuple[int, ...]:
        return tuple(stand for stand, place in enumerate(self.places) if place.role is role)

    def _on_table(self, area: BaseGeometry) -> BaseGeometry:
        return shapely.transform(
            area, lambda at: all_to_table(at * self.stand, self.pose.at, self.pose.facing)
        )


@lru_cache(maxsize=1024)
def _whole(places: tuple[Slot, ...]) -> BaseGeometry:
    """The stands' union, in stand units. Joining them before scaling and turning leaves no hairline seams."""
    boxes = [shapely.box(right - 0.5, -rank - 1, right + 0.5, -rank) for rank, right, _ in places]
    area = shapely.union_all(boxes).simplify(0).normalize()
    if not isinstance(area, shapely.Polygon) or area.interiors:
        return area
    # From the front left, down the left side.
    ring = list(area.exterior.coords)[:0:-1]
    first = ring.index(max(ring, key=lambda corner: (corner[1], -corner[0])))
    return shapely.Polygon(ring[first:] + ring[:first])


@lru_cache(maxsize=4096)
def form(count: int, stand: tuple[float, float], pose: Pose, given: tuple[Slot, ...]) -> Formation:
    """A shared `Formation`, so that a regiment which has not moved keeps its geometry."""
    return Formation(count, stand, pose, given=given)
