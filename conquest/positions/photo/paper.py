"""True outlines from a photograph of pieces that lie beside a sheet of paper."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations

import numpy as np
import shapely

from conquest.files import clean_outline
from conquest.geometry.plane import Point, bearing, to_local
from conquest.geometry.shapes import Rectangle, Shape, lie_of
from conquest.model import BadInput, Message
from conquest.model.notes import Edge, EdgeClick
from conquest.positions.photo.accuracy import CLICK, UNKNOWN_LENS
from conquest.positions.photo.edges import EdgeFit

PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}
# Four corners that fill this share of the least rectangle round them are taken for one.
_SQUARE_ENOUGH = 0.93
# Inches. Nothing further from the paper is on the same table.
_FURTHEST = 100


def by_paper(corners: Sequence[Point], size: Point, focal: float | None, paper: str, slip: float) -> EdgeFit:
    """The camera that sees the paper's four `corners`, in any order, in a photograph of this `size`."""
    x, y = np.mean(corners, axis=0)
    around = sorted(corners, key=lambda corner: -math.atan2(corner[1] - y, corner[0] - x))
    clicks = [EdgeClick(edge, around[(n + end) % 4]) for n, edge in enumerate(Edge) for end in (0, 1)]
    fits = []
    for sides in (PAPERS[paper], PAPERS[paper][::-1]):
        with suppress(BadInput):
            fit = EdgeFit(clicks, size, sides, focal, CLICK + slip)
            fits.append((fit.misfit, fit))
    if not fits:
        raise BadInput(Message("cupboard.not_paper"))
    return min(fits, key=lambda found: found[0])[1]


def traced(fit: EdgeFit, pixels: Sequence[Point]) -> tuple[Shape, float]:
    """The outline about its middle, with its length across, and the inches by which that may be out."""
    mapping = fit.mapping(fit.camera)
    points = [(x, y) for x, y in mapping.to_table(pixels).tolist()]
    if np.abs(points).max() > _FURTHEST:
        raise BadInput(Message("cupboard.off_table"))
    body = shapely.Polygon(clean_outline(points).points)
    box = shapely.oriented_envelope(body)
    middle, heading, _ = lie_of(box)
    turn = heading - bearing((0, 0), (1, 0))
    own = np.array([to_local(point, middle, turn) for point in points]).round(2)
    tips = np.array(max(combinations(points, 2), key=lambda pair: math.dist(*pair)))
    error = fit.length_error(tips, UNKNOWN_LENS) + fit.miss * float(mapping.pixel_size(tips).sum())
    if len(points) == 4 and body.area > _SQUARE_ENOUGH * box.area:
        width, depth = (np.abs(own).mean(axis=0) * 2).round(2).tolist()
        return Rectangle(width, depth), error
    return clean_outline((x, y) for x, y in own.tolist()), error
