"""The map between a photograph's pixels and the table, through a lens."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import ArrayLike

from conquest.caching import cached_property
from conquest.drawing.flatten import cut
from conquest.geometry.edges import cross, holds_points
from conquest.geometry.plane import Array, Point
from conquest.model import BadInput, Message, Photo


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


_SQUARE = np.array([(0.0, 0.0), (1, 0), (1, 1), (0, 1)])
# The sine of the least turn at a corner, and the shortest side in pixels, that fix the perspective.
_LEAST_TURN = 0.03
_SHORTEST_SIDE = 8
# An ordinary phone's, in half diagonals of the photo.
USUAL_FOCAL = 1.2


@dataclass(frozen=True, eq=False)
class Mapping:
    """`matrix` takes inches to the pixels that a perfect lens would give, in a photograph of this `size`.

    The real lens has moved each to 1 + `lens` × r² times its distance from the middle, where r is 1 at the
    photograph's corners. So a barrel's `lens` is negative. The `focal` length, in half diagonals, says where
    the camera was.
    """

    matrix: Array
    size: Point
    lens: float = 0.0
    focal: float | None = None

    @classmethod
    def through(cls, points: ArrayLike, pixels: ArrayLike, size: Point, lens: float = 0.0) -> "Mapping":
        """The one that takes four points of the table to these pixels."""
        return cls(homography(points, unbent(pixels, size, lens)), size, lens)

    def to_photo(self, points: ArrayLike) -> Array:
        middle = np.divide(self.size, 2)
        out = projected(self.matrix, points) - middle
        squares = (out**2).sum(axis=1, keepdims=True) / (middle @ middle)
        pixels: Array = middle + out * 2 / (1 + np.sqrt(np.maximum(1 - 4 * self.lens * squares, 0)))
        return pixels

    def to_table(self, pixels: ArrayLike) -> Array:
        return projected(self._inverse, unbent(pixels, self.size, self.lens))

    def pixel_size(self, points: ArrayLike) -> Array:
        """The most inches that one pixel's length covers, at each of these points of the table."""
        pixels = self.to_photo(points)
        steps = [self.to_table(pixels + step) - self.to_table(pixels) for step in np.eye(2)]
        sizes: Array = np.linalg.norm(np.stack(steps, axis=2), ord=2, axis=(1, 2))
        return sizes

    def lean(self, points: Array) -> Array:
        """How far each point seems to move for each inch that it rises."""
        return np.asarray((points - self._eye[:2]) / abs(self._eye[2]))

    def seen(self, table: Point) -> shapely.Polygon:
        """The part of the table that is in front of the camera and in the photograph."""
        rim = shapely.get_coordinates(shapely.box(0, 0, *self.size).segmentize(max(self.size) / 12))
        frame = shapely.Polygon(unbent(rim, self.size, self.lens))
        left, top, right, bottom = frame.bounds
        across, down, ahead = self.matrix
        ring: Array = _SQUARE * table
        for side in (
            across - left * ahead,
            down - top * ahead,
            right * ahead - across,
            bottom * ahead - down,
        ):
            ring = cut(ring, ring @ side[:2] + side[2], closed=True)
        if len(ring) >= 3 and shapely.Polygon(ring).area > 1e-3:
            shown = shapely.MultiPoint(projected(self.matrix, ring)).convex_hull & frame
            if shown.area:
                # Two corners that all but coincide could swap places on the way to the table.
                largest = max(shapely.get_parts(shown), key=shapely.area).simplify(0.01)
                return shapely.Polygon(projected(self._inverse, shapely.get_coordinates(largest)))
        raise BadInput(Message("photo.error.off_table"))

    def stored(self, path: str, part: shapely.Polygon, error: float) -> Photo:
        """As a table holds it: by the corners of a square inside the `part` that may be traced."""
        radius = shapely.maximum_inscribed_circle(part)
        half = max(round(radius.length * 0.7, 2), 0.01)
        x, y = (round(along - half, 2) for along in radius.coords[0])
        a, b, c, d = _points(self.to_photo(_SQUARE * 2 * half + (x, y)))
        return Photo(
            path,
            (a, b, c, d),
            (2 * half, 2 * half),
            (x, y),
            lens=round(self.lens, 5),
            focal=self.focal,
            part=_points(shapely.get_coordinates(part.simplify(0.02))[:-1]),
            error=math.ceil(error * 1000) / 1000,
        )

    def skew(self, focal: float | None = None) -> float:
        """How far from square the table's inches are, by a camera of this focal length or the likeliest."""
        return math.log(np.linalg.cond(self._view(focal or self._likeliest_focal)[:, :2]))

    def _view(self, focal: float) -> Array:
        return np.asarray(np.linalg.solve(intrinsics(self.size, focal), self.matrix))

    @cached_property
    def _likeliest_focal(self) -> float:
        # From straight above any would do, so the usual one is preferred a little.
        def misfit(focal: float) -> float:
            return math.hypot(self.skew(focal), math.log(focal / USUAL_FOCAL) / 100)

        return min(map(float, np.geomspace(0.6, 6, 200)), key=misfit)

    @cached_property
    def _eye(self) -> Array:
        """Where the camera was."""
        across, ahead, origin = self._view(self.focal or self._likeliest_focal).T
        up = np.cross(across, ahead) / np.sqrt(np.linalg.norm(np.cross(across, ahead)))
        return np.asarray(np.linalg.solve(np.column_stack([across, ahead, up]), -origin))

    @cached_property
    def _inverse(self) -> Array:
        return np.asarray(np.linalg.inv(self.matrix), dtype=float)


def mapping_of(photo: Photo, size: Point, lens: float = 0.0) -> Mapping:
    """`size` is the photograph's, in pixels. `lens` serves if the photo has none of its own."""
    check_corners(photo.corners)
    mapping = Mapping.through(
        rectangle(photo), photo.corners, size, lens if photo.lens is None else photo.lens
    )
    return replace(mapping, focal=photo.focal)


def intrinsics(size: Point, focal: float) -> Array:
    """From directions as the camera sees them to pixels."""
    x, y = np.divide(size, 2)
    return np.array([[focal * np.hypot(x, y), 0, x], [0, focal * np.hypot(x, y), y], [0, 0, 1]])


def rectangle(photo: Photo) -> Array:
    """Where its four corners are on the table."""
    corners: Array = _SQUARE * photo.size + photo.at
    return corners


def check_corners(corners: Sequence[Point]) -> None:
    """Refuses four pixels that cannot be a rectangle's near left, near right, far right and far left."""
    sines = turns(corners)
    sides = map(math.dist, corners, [*corners[1:], corners[0]])
    if np.abs(sines).min() < _LEAST_TURN or min(sides) < _SHORTEST_SIDE:
        raise BadInput(Message("photo.error.in_line"))
    # Pixel rows count downwards, so going round the table anticlockwise makes every turn negative.
    if wrong := int((sines > 0).sum()):
        cause = {2: "crossed", 4: "mirrored"}.get(wrong, "dented")
        raise BadInput(Message(f"photo.error.{cause}"))


def unbent(pixels: ArrayLike, size: Point, lens: float) -> Array:
    middle = np.divide(size, 2)
    out = np.asarray(pixels, dtype=float) - middle
    straight: Array = middle + out / (1 + lens * (out**2).sum(axis=1, keepdims=True) / (middle @ middle))
    return straight


def samples(area: shapely.Polygon) -> Array:
    """Points all over an area and round its edge, at which to judge an error."""
    left, near, right, far = area.bounds
    step = math.sqrt((right - left) * (far - near)) / 36
    x, y = (grid.ravel() for grid in np.mgrid[left:right:step, near:far:step])
    inside = np.column_stack([x, y])[holds_points(area, np.column_stack([x, y]), on_edge=False)]
    return np.vstack([inside, shapely.get_coordinates(area.segmentize(step))])


def _points(array: Array) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in array.round(2).tolist())
