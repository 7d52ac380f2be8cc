"""Outlines that people draw or type, made fit for the rules."""

import math
from collections.abc import Iterable

import shapely

from conquest.geometry.plane import Point
from conquest.geometry.shapes import Polygon
from conquest.model import BadInput, Message, limits
from conquest.model.measuring import EQUAL


def clean_outline(points: Iterable[Point]) -> Polygon:
    """The outline without repeated or nearly equal vertices, in the order given.

    Raises `BadInput` if it passes a limit, encloses nothing, or crosses or touches itself.
    """
    kept = _distinct(points)
    if len(kept) > limits.VERTICES:
        raise BadInput(Message("limit.vertices", limit=f"{limits.VERTICES:,}"))
    if len(kept) < 3:
        raise BadInput(Message("outline.too_few"))
    area = shapely.Polygon(kept)
    hull = area.convex_hull
    if hull.area <= hull.length * EQUAL / 4:
        raise BadInput(Message("outline.flat"))
    if not area.is_valid:
        x, y = shapely.is_valid_reason(area).partition("[")[2].rstrip("]").split()
        raise BadInput(Message("outline.crosses", x=float(x), y=float(y)))
    return Polygon(tuple(kept))


def _distinct(points: Iterable[Point]) -> list[Point]:
    low, high = limits.COORDINATE
    kept: list[Point] = []
    for x, y in points:
        if not (low <= x <= high and low <= y <= high):
            raise BadInput(Message("outline.too_far", limit=f"{high:,.0f}"))
        if not kept or math.dist(kept[-1], (x, y)) > EQUAL:
            kept.append((float(x), float(y)))
    while len(kept) > 1 and math.dist(kept[0], kept[-1]) <= EQUAL:
        kept.pop()
    return kept
