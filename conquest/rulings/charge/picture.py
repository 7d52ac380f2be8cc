"""A charge: the distance, the path, and the charger at contact."""

from collections.abc import Sequence

import shapely

from conquest.drawing.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BAD, GOOD, PLATE, WARN, WHITE, faded
from conquest.model import Message, Value
from conquest.rulings.base.picture import chosen, tag
from conquest.rulings.charge.reach import Band
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.move.picture import crossing_picture, faults_picture, hazards_picture, route_picture
from conquest.rulings.move.report import percent


def charge_picture(ruling: ChargeRuling) -> Picture:
    approach, route = ruling.approach, ruling.approach.route
    picture = chosen(ruling.sight.before, ruling.target)
    picture += route_picture(route.start, route, ruling.regiment, ruling.legal)
    for enemy in approach.displaced:
        picture.append(Area(ruling.before.outline(enemy), faded(WARN, 50), Stroke(WARN, 1.8, dashed=True)))
    if approach.contact is None:
        half = route.end.width / 2
        lane = [
            route.end.point(*at)
            for at in ((-half, 0), (-half, ruling.reach), (half, ruling.reach), (half, 0))
        ]
        picture.append(Area(shapely.Polygon(lane), faded(BAD, 40), Stroke(BAD, 1.4, dashed=True)))
    centres = route.end.corners[list(ruling.in_contact)].mean(axis=1).tolist() if ruling.legal else []
    picture += [Mark((x, y), "dot", GOOD) for x, y in centres]
    picture += faults_picture(ruling.faults) + hazards_picture(route, ruling.hazards)
    if (hindered := ruling.hindered).stands:
        ground = shapely.union_all([piece.outline for piece in hindered.pieces])
        words = Message("charge.label.hindered", count=len(hindered.stands), of=hindered.of)
        picture += crossing_picture(route, ground, hindered.stands, words)
    return picture + _distance(ruling)


def _distance(ruling: ChargeRuling) -> Picture:
    words: Value = ruling.shown_distance
    if ruling.legal and ruling.rolls:
        words = Message("charge.label.distance", distance=words, roll=ruling.roll)
    tone = BAD if any(fault.code == "too_far" for fault in ruling.faults) else GOOD if ruling.legal else WHITE
    middle = shapely.LineString(ruling.span).centroid
    return [
        Line(ruling.span, Stroke(tone, 1.8, dashed=True)),
        *(Mark(end, "dot", tone, 3) for end in ruling.span),
        *([tag(middle, words, tone)] if ruling.distance else []),
    ]


def threat_picture(bands: Sequence[Band]) -> Picture:
    """The likelier a charge is to reach, the stronger the shade."""
    picture: Picture = []
    for band in (other for other in bands if other.area):
        ink = faded(WARN, round(10 + 95 * band.chance))
        picture.append(Area(band.area, ink, Stroke(faded(WARN, 90), 1), under=True))
        if band.spot:
            picture.append(Label(band.spot, percent(band.chance), WARN, PLATE, 11))
    return picture
