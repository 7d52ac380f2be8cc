"""How far off things may be, and the measurement that decides a close call."""

from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BACKDROP, WARN, WHITE, faded
from conquest.model import Battlefield, Piece, Regiment
from conquest.rulings.close_calls.gauges import Gauge
from conquest.rulings.close_calls.report import LETTERS


def error_bands(table: Battlefield) -> Picture:
    """The ground within which the edge of each thing really lies."""
    things: list[Piece | Regiment] = [*table.terrain, *table.standing]
    return [
        Area(_band(table.outline(thing), thing.error), faded(WHITE, 60)) for thing in things if thing.error
    ]


@lru_cache(maxsize=2048)
def _band(outline: BaseGeometry, error: float) -> BaseGeometry:
    return outline.simplify(error / 10).boundary.buffer(error, quad_segs=3)


def gauge_picture(table: Battlefield, gauge: Gauge) -> Picture:
    """The length to take, and any tape that it is taken from, with their ends lettered."""
    start, end = gauge.span(table)
    picture: Picture = [Line((start, end), Stroke(WARN, 3.0))]
    points = [start, end]
    if len(gauge.base) > 1:
        points = [*((x, y) for x, y in gauge.line(table).tolist()), end]
        first, *_, last = sorted(
            [*points[:2], start], key=lambda at: at[0] * gauge.way[1] - at[1] * gauge.way[0]
        )
        picture.append(Line((first, last), Stroke(WARN, 1.6, dashed=True)))
    for letter, point in zip(LETTERS, points, strict=False):
        near = shapely.Point(point).buffer(0.2, quad_segs=2)
        picture += [Mark(point, "dot", WARN), Label(point, letter, BACKDROP, WARN, bold=True, beside=near)]
    return picture
