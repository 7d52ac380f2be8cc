"""R2: where the stands of a regiment are."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import shapely

from conquest.geometry.plane import Array, Point, all_to_table, to_table
from conquest.model.regiment import Pose


@lru_cache(maxsize=1024)
def stand_corners(stands: int, files: int, width: float, depth: float) -> Array:
    """Corners of each stand about the centre of the front edge, shaped (stands, 4, 2). Read-only.

    Stands run from left to right, front rank first. Corners run front left, front right, rear right,
    rear left.
    """
    rank, file = np.divmod(np.arange(stands), files)
    in_rank = np.minimum(files, stands - rank * files)
    front_left = np.column_stack([file - in_rank / 2, -rank])
    corners: Array = (front_left[:, None] + [(0, 0), (1, 0), (1, -1), (0, -1)]) * (width, depth)
    corners.flags.writeable = False
    return corners


@dataclass(frozen=True)
class Formation:
    """The stands of one regiment in one pose. The front rank is the first `files` of them."""

    count: int
    stand: tuple[float, float]
    pose: Pose

    @property
    def files(self) -> int:
        return min(self.pose.files, self.count)

    @property
    def ranks(self) -> int:
        return -(-self.count // self.files)

    @property
    def width(self) -> float:
        return self.files * self.stand[0]

    @property
    def depth(self) -> float:
        return self.ranks * self.stand[1]

    @property
    def centre(self) -> Point:
        """The centre of the enclosing rectangle."""
        return self.point(0, -self.depth / 2)

    @property
    def box(self) -> tuple[Point, Point, Point, Point]:
        """The enclosing rectangle: front left, front right, rear right, rear left."""
        half, rear = self.width / 2, -self.depth
        return self.point(-half, 0), self.point(half, 0), self.point(half, rear), self.point(-half, rear)

    def point(self, right: float, ahead: float) -> Point:
        """The point so far right and ahead of the centre of the front edge."""
        return to_table((right, ahead), self.pose.at, self.pose.facing)

    @cached_property
    def corners(self) -> Array:
        """As `stand_corners`, on the table."""
        local = stand_corners(self.count, self.files, *self.stand)
        return all_to_table(local, self.pose.at, self.pose.facing)

    @cached_property
    def stands(self) -> tuple[shapely.Polygon, ...]:
        return tuple(shapely.Polygon(corners) for corners in self.corners)

    @cached_property
    def outline(self) -> shapely.Polygon:
        """All the stands as one area. Built from the ranks, as a union would leave hairline seams."""
        full_ranks, short = divmod(self.count, self.files)
        right = [(self.width / 2, 0.0), (self.width / 2, -full_ranks * self.stand[1])]
        if short:
            half = short * self.stand[0] / 2
            right += [(half, right[-1][1]), (half, -self.depth)]
        ring = [(-x, y) for x, y in right] + right[::-1]
        return shapely.Polygon(all_to_table(ring, self.pose.at, self.pose.facing))


@lru_cache(maxsize=4096)
def form(count: int, stand: tuple[float, float], pose: Pose) -> Formation:
    """A shared `Formation`, so that a regiment which has not moved keeps its geometry."""
    return Formation(count, stand, pose)
