"""The referee's card's two diagrams, in black and white. Each is drawn on the ground of `BOUNDS`."""

import shapely

from conquest.drawing.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BLACK, WHITE, colour
from conquest.geometry.plane import Point
from conquest.model import Message
from conquest.model.measuring import HALO

BOUNDS = (-15.0, -3.2, 15.0, 11.0)
_STAND = 2.6
_PALE, _GREY = colour("#dcdcdc"), colour("#666666")
_THIN, _DASHED = Stroke(BLACK, 1.0), Stroke(_GREY, 1.0, dashed=True)


def lines_diagram() -> Picture:
    """L1, L2, V1: from the middles of the front stands, to the middles of edges or to any point."""
    half, y = 1.5 * _STAND, 6.5
    eyes = [(n * _STAND, 0.0) for n in (-1, 0, 1)]
    seen, shot = _rank((-5.0, y + _STAND), 2), _rank((5.0, y + _STAND), 2)
    middles = [
        ((x + next_x) / 2, (y + next_y) / 2)
        for stand in seen
        for (x, y), (next_x, next_y) in zip(stand.exterior.coords, stand.exterior.coords[1:], strict=False)
    ]
    return [
        *(Area(stand, _PALE, _THIN) for stand in (*_rank((0, 0), 3), *seen, *shot)),
        Area(shapely.union_all(shot), stroke=Stroke(BLACK, 3.0)),
        *(Line(((side * half, 0), (side * (half + 10), 10)), _DASHED) for side in (-1, 1)),
        Line((eyes[0], (-5 - _STAND / 2, y)), _THIN, arrow=True),
        Line((eyes[2], (5 + _STAND, y)), _THIN, arrow=True),
        *(Mark(at, "dot", BLACK, 2.6) for at in (*eyes, *middles)),
        _words((-5, 10.3), "referee.diagram.sight"),
        _words((5, 10.3), "referee.diagram.fire"),
        _words((-10.5, 3), "referee.diagram.arc"),
    ]


def garrison_diagram() -> Picture:
    """G2, G7: the halo, and a regiment that has come out."""
    piece, march = shapely.Point(0, 3.9).buffer(2), 4.9
    return [
        Area(piece.buffer(HALO) - piece, stroke=_THIN, hatch=_GREY),
        Area(piece, _PALE, Stroke(BLACK, 1.6)),
        Area(piece.buffer(march), stroke=_DASHED),
        *(Area(shapely.box(2, y, 2 + _STAND, y + _STAND), WHITE, _THIN) for y in (1.3, 3.9)),
        Line(((-7.6, 3.9), (-2.6, 3.9)), _THIN, arrow=True),
        _words((-11, 3.9), "referee.diagram.halo"),
        _words((10.8, 3.9), "referee.diagram.march"),
    ]


def _rank(front: Point, count: int) -> list[shapely.Polygon]:
    x, y = front[0] - count * _STAND / 2, front[1]
    return [shapely.box(x + n * _STAND, y - _STAND, x + (n + 1) * _STAND, y) for n in range(count)]


def _words(at: Point, key: str) -> Label:
    return Label(at, Message(key), BLACK, size=12, bold=True)
