"""Points and frames. x runs right, y runs away, and a facing is degrees clockwise from +y."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Point = tuple[float, float]
Array = NDArray[np.float64]


def forward(facing: float) -> Point:
    angle = math.radians(facing)
    return math.sin(angle), math.cos(angle)


def bearing(start: Point, end: Point) -> float:
    """The facing that looks from start to end, in [0, 360)."""
    return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])) % 360


def to_table(local: Point, at: Point, facing: float) -> Point:
    """Where a point (right, ahead) of something standing at `at` lies on the table."""
    sin, cos = forward(facing)
    return at[0] + local[0] * cos + local[1] * sin, at[1] - local[0] * sin + local[1] * cos


def to_local(point: Point, at: Point, facing: float) -> Point:
    """The inverse of `to_table`."""
    return to_table((point[0] - at[0], point[1] - at[1]), (0.0, 0.0), -facing)


def turned(point: Point, pivot: Point, degrees: float) -> Point:
    """The point after a clockwise turn about the pivot."""
    return to_table((point[0] - pivot[0], point[1] - pivot[1]), pivot, degrees)


def all_to_table(local: ArrayLike, at: Point, facing: float) -> Array:
    """`to_table` for an array whose last axis is (x, y)."""
    sin, cos = forward(facing)
    placed: Array = np.asarray(local, dtype=float) @ np.array([[cos, -sin], [sin, cos]]) + at
    return placed
