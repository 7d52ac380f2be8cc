"""A close-up that is placed by four points whose places on the table are known."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import shapely

from conquest.geometry.edges import holds_points
from conquest.geometry.plane import Point
from conquest.model import BadInput, Message, Photo
from conquest.positions.photo.accuracy import UNKNOWN_LENS, four_point_error, place_error
from conquest.positions.photo.mapping import Mapping, samples, turns
from conquest.positions.photo.straightening import Laid

_LEAST_TURN = 0.05
# Inches. With more error than this between the points, the photograph would settle nothing.
_MOST_ERROR = 1.5
# Beyond the points it may be traced until the error is this many times what it is between them.
_BEYOND = 1.3


def by_points(
    path: str,
    size: Point,
    pixels: Sequence[Point],
    points: Sequence[Point],
    doubts: Sequence[float],
    table: Point,
    slip: float = 0.0,
    under: Laid | None = None,
) -> Photo:
    """The four `pixels` of a photograph of this `size` show these `points`, each known to its `doubts`.

    `slip` is as a `Photo`'s. If the points were all found on a photograph `under` it, its error is added.
    """
    triples = [list(triple) for triple in combinations(range(4), 3)]
    in_photo, on_table = (
        np.array([turns(np.array(four)[triple]) for triple in triples]) for four in (pixels, points)
    )
    if min(np.abs(in_photo).min(), np.abs(on_table).min()) < _LEAST_TURN:
        raise BadInput(Message("points.error.narrow"))
    # Pixel rows count downwards, so every turn is the other way round.
    if (in_photo * on_table > 0).any():
        raise BadInput(Message("points.error.order"))
    mapping = Mapping.through(points, pixels, size)
    between, around = (
        samples(shapely.MultiPoint(points).convex_hull.buffer(0)),
        samples(mapping.seen(table)),
    )
    inner, outer = (
        four_point_error(mapping, np.array(points), np.array(doubts), UNKNOWN_LENS, slip, at)
        for at in (between, around)
    )
    part = shapely.MultiPoint(around[outer <= _BEYOND * inner.max()]).convex_hull
    if inner.max() > _MOST_ERROR or not isinstance(part, shapely.Polygon):
        raise BadInput(Message("points.error.narrow"))
    if under:
        outer += place_error(under, around)
    return mapping.stored(path, part, outer[holds_points(part, around)].max())
