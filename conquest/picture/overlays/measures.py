"""Distances and range rings on the table."""

import shapely

from conquest.model import Battlefield, Distance, Measure
from conquest.picture import theme
from conquest.picture.primitives import Area, Colour, Label, Line, Mark, Picture, Stroke
from conquest.rules.common.measures import reach, span
from conquest.text.reports.measures import measure_length


def measure_picture(table: Battlefield, measure: Measure, colour: Colour = theme.TEXT) -> Picture:
    length = measure_length(table, measure)
    if isinstance(measure, Distance):
        found = span(table, measure)
        middle = (found.start[0] + found.end[0]) / 2, (found.start[1] + found.end[1]) / 2
        return [
            Line((found.start, found.end), Stroke(colour, 2)),
            *(Mark(end, "dot", colour, 3.5) for end in (found.start, found.end)),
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
