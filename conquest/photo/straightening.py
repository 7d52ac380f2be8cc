"""A photograph of a table, as if it had been taken from straight above."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import shapely

from conquest.geometry.perspective import homography, projected, turns
from conquest.geometry.plane import Array, Point
from conquest.model import BadInput, Message, Photo
from conquest.photo.reading import Snapshot
from conquest.picture.flatten import cut
from conquest.picture.raster import Raster
from conquest.picture.theme import GRASS

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_PIXELS = 8_000_000
_MOST_PIXELS_AN_INCH = 120
# The sine of the least turn at a corner, and the shortest side in pixels, that fix the perspective.
_LEAST_TURN = 0.03
_SHORTEST_SIDE = 8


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


def table_to_photo(photo: Photo) -> Array:
    """The homography from table inches to the pixels of the upright photograph."""
    check_corners(photo.corners)
    rectangle = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * photo.size + photo.at
    return homography(rectangle, photo.corners)


def straighten(snapshot: Snapshot, photo: Photo, table: Point) -> Raster:
    """As much of a table of this size as the photograph shows, inside its rectangle or not."""
    from PIL import Image

    to_photo = table_to_photo(photo)
    seen = seen_part(to_photo, snapshot.size, table)
    (left, near), (right, far) = seen.min(axis=0).tolist(), seen.max(axis=0).tolist()
    width, depth = right - left, far - near
    zoom = min(math.sqrt(_MOST_PIXELS / (width * depth)), _MOST_PIXELS_AN_INCH)
    size = math.ceil(width * zoom), math.ceil(depth * zoom)
    to_table = np.array([[width / size[0], 0, left], [0, -depth / size[1], far], [0, 0, 1]])
    reduction = np.diag([*np.divide(snapshot.image.size, snapshot.size), 1])
    matrix = reduction @ to_photo @ to_table
    image = snapshot.image.transform(
        size,
        Image.Transform.PERSPECTIVE,
        (matrix / (matrix[2, 2] or 1e-12)).ravel()[:8].tolist(),
        Image.Resampling.BILINEAR,
        fillcolor=GRASS[:3],
    )
    return Raster(_masked(image, projected(np.linalg.inv(to_table), seen)), (left, near, right, far))


def seen_part(to_photo: Array, size: Point, table: Point) -> Array:
    """The part of the table that is in front of the camera and within the photograph's four sides."""
    across, down, ahead = to_photo
    ring: Array = np.array([(0.0, 0.0), (1, 0), (1, 1), (0, 1)]) * table
    for side in (across, down, size[0] * ahead - across, size[1] * ahead - down):
        ring = cut(ring, ring @ side[:2] + side[2], closed=True)
    if len(ring) < 3 or shapely.Polygon(ring).area < 1e-3:
        raise BadInput(Message("photo.error.off_table"))
    return ring


def _masked(image: "Image", seen: Array) -> "Image":
    """Surroundings behind the camera maps to what is above the horizon, which must not show on the table."""
    from PIL import Image, ImageDraw

    unseen = Image.new("L", image.size, 255)
    ImageDraw.Draw(unseen).polygon(seen.ravel().tolist(), 0)
    image.paste(GRASS[:3], mask=unseen)
    return image
