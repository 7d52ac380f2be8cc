"""A charge: the distance, the path, and the charger at contact."""

import shapely

from conquest.model import Inches, Message, Value
from conquest.picture.overlays.movement import (
    crossing_picture,
    faults_picture,
    hazards_picture,
    route_picture,
    tag,
)
from conquest.picture.overlays.sight import chosen
from conquest.picture.primitives import Area, Line, Mark, Picture, Stroke
from conquest.picture.theme import BAD, GOOD, WHITE, faded
from conquest.rules.charge import ChargeRuling


def charge_picture(ruling: ChargeRuling) -> Picture:
    approach, route = ruling.approach, ruling.approach.route
    picture = chosen(ruling.sight.before, ruling.target)
    picture += route_picture(route.start, route, ruling.regiment.side, ruling.legal)
    if approach.contact is None:
        half = route.end.width / 2
        lane = [
            route.end.point(*at)
            for at in ((-half, 0), (-half, ruling.reach), (half, ruling.reach), (half, 0))
        ]
        picture.append(Area(shapely.Polygon(lane), faded(BAD, 40), Stroke(BAD, 1.4, dashed=True)))
    picture += faults_picture(ruling.faults) + hazards_picture(route, ruling.hazards)
    if (hindered := ruling.hindered).stands:
        ground = shapely.union_all([piece.outline for piece in hindered.pieces])
        words = Message("charge.label.hindered", count=len(hindered.stands), of=hindered.of)
        picture += crossing_picture(route, ground, hindered.stands, words)
    return picture + _distance(ruling)


def _distance(ruling: ChargeRuling) -> Picture:
    words: Value = Inches(ruling.distance, ruling.short_of)
    if ruling.legal:
        words = Message("charge.label.distance", distance=words, roll=ruling.roll)
    tone = BAD if any(fault.code == "too_far" for fault in ruling.faults) else GOOD if ruling.legal else WHITE
    middle = shapely.LineString(ruling.span).centroid
    return [
        Line(ruling.span, Stroke(tone, 1.8, dashed=True)),
        *(Mark(end, "dot", tone, 3) for end in ruling.span),
        *([tag(middle, words, tone)] if ruling.distance else []),
    ]
