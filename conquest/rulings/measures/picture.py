"""Distances and range rings on the table."""

from collections.abc import Sequence
from itertools import pairwise

import shapely

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Colour, Label, Line, Mark, Picture, Stroke
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Distance, Inches, Measure
from conquest.rulings.measures.report import measure_length
from conquest.rulings.measures.rules import Gap, reach, span

_MOST_EDGES = 16


def measure_picture(table: Battlefield, measure: Measure, colour: Colour = theme.TEXT) -> Picture:
    length = measure_length(table, measure)
    if isinstance(measure, Distance):
        ends = span(table, measure)
        middle = (ends.start[0] + ends.end[0]) / 2, (ends.start[1] + ends.end[1]) / 2
        return [
            Line((ends.start, ends.end), Stroke(colour, 2)),
            *(Mark(end, "dot", colour, 3.5) for end in (ends.start, ends.end)),
            Label(middle, length, colour, theme.PLATE, 13, bold=True),
        ]
    area = reach(table, measure).area
    if area.is_empty:
        return []
    points = shapely.get_coordinates(area)
    x, y = points[points[:, 1].argmax()].tolist()
    return [
        Area(area, stroke=Stroke(colour, dashed=True)),
        Label((x, y), length, colour, theme.PLATE, 13, bold=True),
    ]


def gaps_picture(gaps: Sequence[Gap]) -> Picture:
    return [
        primitive
        for gap in gaps
        if gap.span.length
        for primitive in _measured(gap.span.start, gap.span.end, dashed=True)
    ]


def lengths_picture(path: Sequence[Point]) -> Picture:
    """The length of each edge of an outline that is being drawn. The last few matter most."""
    return [
        primitive
        for ends in list(pairwise(path))[-_MOST_EDGES:]
        if ends[0] != ends[1]
        for primitive in _measured(*ends)
    ]


def _measured(start: Point, end: Point, dashed: bool = False) -> Picture:
    line = shapely.LineString([start, end])
    words = Inches(round(line.length, 1))
    label = Label((line.centroid.x, line.centroid.y), words, theme.WARN, theme.PLATE, bold=True, beside=line)
    return [Line((start, end), Stroke(theme.WARN if dashed else theme.WHITE, 1.2, dashed)), label]
