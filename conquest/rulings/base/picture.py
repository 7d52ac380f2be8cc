"""Parts that the pictures of several rulings share."""

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing.primitives import Area, Colour, Label, Line, Picture, Stroke
from conquest.drawing.theme import PLATE, WHITE, faded
from conquest.model import Battlefield, Regiment, Value
from conquest.rulings.base.arcs import Arc, arc_area, sees_all_round


def front_arc(table: Battlefield, viewer: Regiment, face: Arc = Arc.FRONT) -> Picture:
    """Its two limits, as far as the table's edge. A special rule may make another `face` its front."""
    if sees_all_round(viewer):
        return []
    left, right, far_right, far_left, _ = arc_area(table.formation(viewer), face).boundary.coords
    limits = (
        table.area.intersection(shapely.LineString(ends)) for ends in ((left, far_left), (right, far_right))
    )
    stroke = Stroke(faded(WHITE, 150), 1.2, dashed=True)
    return [Line(tuple((x, y) for x, y in limit.coords), stroke) for limit in limits if limit.length]


def chosen(table: Battlefield, *regiments: Regiment) -> Picture:
    """A frame round each regiment that the ruling is about."""
    return [
        Area(
            table.outline(regiment).buffer(0.16, join_style="mitre"),
            stroke=Stroke(WHITE, 1.6),
            part_of=regiment.id,
        )
        for regiment in regiments
    ]


def tag(area: BaseGeometry, words: Value, tone: Colour) -> Label:
    return Label((area.centroid.x, area.centroid.y), words, tone, PLATE, bold=True, beside=area)
