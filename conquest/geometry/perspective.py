"""A flat surface seen through a camera: the map between the two, from four points on each."""

import numpy as np
from numpy.typing import ArrayLike

from conquest.geometry.edges import cross
from conquest.geometry.plane import Array


def homography(source: ArrayLike, target: ArrayLike) -> Array:
    """The 3 x 3 matrix that takes the corners of one convex quadrilateral to those of another.

    It gives a positive third coordinate to points on the quadrilateral's side of the horizon.
    """
    matrix: Array = _from_basis(target) @ np.linalg.inv(_from_basis(source))
    return matrix


def projected(matrix: Array, points: ArrayLike) -> Array:
    mapped = _homogeneous(points) @ matrix.T
    flat: Array = mapped[:, :2] / mapped[:, 2:]
    return flat


def turns(corners: ArrayLike) -> Array:
    """The sine of the turn at each corner of a ring. It is convex if they all have one sign."""
    points = np.asarray(corners, dtype=float)
    sides = np.roll(points, -1, axis=0) - points
    sides /= np.maximum(np.hypot(*sides.T), 1e-12)[:, None]
    return cross(np.roll(sides, 1, axis=0), sides)


def _from_basis(corners: ArrayLike) -> Array:
    points = _homogeneous(corners).T
    matrix: Array = points[:, :3] * np.linalg.solve(points[:, :3], points[:, 3])
    return matrix


def _homogeneous(points: ArrayLike) -> Array:
    flat = np.asarray(points, dtype=float)
    return np.column_stack([flat, np.ones(len(flat))])
