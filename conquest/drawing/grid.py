"""The bare table: its grid, its two coloured edges and the inch marks along it."""

import math
from functools import lru_cache

from conquest.drawing.primitives import Label, Line, Picture, Stroke
from conquest.drawing.theme import BLACK, BLUE, GRASS, MUTED, PLATE, RED, WHITE, mixed
from conquest.drawing.view import View
from conquest.geometry.plane import Point
from conquest.model import Inches

_STEPS = (0.25, 1, 3, 6, 12, 24, 48, 96, 192, 384)
_MINOR = Stroke(mixed(GRASS, WHITE, 0.05), 1)
_MAJOR = Stroke(mixed(GRASS, WHITE, 0.13), 1)


def grid_picture(size: Point, view: View) -> Picture:
    """Lines as close together as the zoom allows, stronger at each inch mark."""
    width, depth = size
    step, marked = _step(view, 36), _step(view, 110)
    picture: Picture = [
        Line(((x, 0), (x, depth)), _MINOR if x % marked else _MAJOR)
        for x in _multiples(step, width, view.bounds[::2])
    ]
    picture += [
        Line(((0, y), (width, y)), _MINOR if y % marked else _MAJOR)
        for y in _multiples(step, depth, view.bounds[1::2])
    ]
    return picture


def edges_picture(size: Point) -> Picture:
    width, depth = size
    side = Stroke(mixed(GRASS, BLACK, 0.35), 2)
    return [
        Line(((0, 0), (0, depth)), side),
        Line(((width, 0), (width, depth)), side),
        Line(((0, 0), (width, 0)), Stroke(mixed(RED, WHITE, 0.12), 4)),
        Line(((0, depth), (width, depth)), Stroke(mixed(BLUE, WHITE, 0.18), 4)),
    ]


@lru_cache(maxsize=1)
def inch_marks(size: Point, view: View) -> tuple[Label, ...]:
    """Figures below and to the left of the table, or along the view's rim when that edge is out of sight."""
    width, depth = size
    left, bottom = view.to_pixel(size if view.flipped else (0, 0))
    column, row = left - 15 * view.scale, bottom + 13 * view.scale
    pinned = max(column, 14 * view.scale), min(row, view.size[1] - 10 * view.scale)
    x_of_column, y_of_row = view.to_table(pinned)
    step = _step(view, 110)
    marks = [((x, y_of_row), x, row != pinned[1]) for x in _multiples(step, width, view.bounds[::2])]
    marks += [
        ((x_of_column, y), y, column != pinned[0]) for y in _multiples(step, depth, view.bounds[1::2]) if y
    ]
    return tuple(
        Label(at, Inches(value), MUTED, PLATE if inside else None, 11, optional=True)
        for at, value, inside in marks
    )


def _step(view: View, points: float) -> float:
    return next((step for step in _STEPS if step >= view.inches(points)), _STEPS[-1])


def _multiples(step: float, side: float, shown: tuple[float, ...]) -> list[float]:
    first, last = math.ceil(max(shown[0], 0) / step), math.floor(min(shown[1], side) / step)
    return [count * step for count in range(first, last + 1)]
