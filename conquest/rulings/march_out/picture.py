"""Marching out: the reach, the ghost of the regiment, its faults and its step away."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing.primitives import Area, Colour, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BAD, BLACK, GOOD, PLATE, TONES, WARN, WHITE, faded
from conquest.drawing.things import Stands, broken_picture, regiment_picture
from conquest.geometry.clearance import closest_points
from conquest.model import Formation, Inches, Message
from conquest.rulings.base.ruling import Fault
from conquest.rulings.march_out.aids import Guides
from conquest.rulings.march_out.report import TONES as VERDICT_TONES
from conquest.rulings.march_out.rules import PlacementRuling, said
from conquest.rulings.march_out.sides import Opening

_SHORTEST_ARROW = 0.5
_WORDS = {
    "no_contact": "short",
    "near_enemy": "short",
    "other_halo": "short",
    "too_far": "over",
    "clean_placement_exists": "over",
    "off_table": "over",
}


def march_out_picture(guides: Guides, placement: PlacementRuling | None) -> Picture:
    """The limits round the piece, and the ruling on a placement if there is one."""
    beyond_march = placement is None or bool(placement.stretch.beyond(guides.march))
    picture = _limits(guides, guides.within_twice if beyond_march else guides.within_march) + (
        _twice_march(guides) if beyond_march else []
    )
    return picture + (_placement(placement) if placement else [])


def openings_picture(openings: Sequence[Opening]) -> Picture:
    """The stretches of the wall at which the regiment can come out."""
    picture: Picture = []
    for opening in openings:
        ink = Stroke(WARN if opening.broken else GOOD, 4, dashed=opening.broken)
        picture += [Line(opening.points, Stroke(faded(BLACK, 200), 7)), Line(opening.points, ink)]
    return picture


def _limits(guides: Guides, shown: BaseGeometry) -> Picture:
    words = Message("march_out.label.march", reach=Inches.limit(guides.march))
    return [
        Area(guides.within_march, faded(GOOD, 30), Stroke(faded(GOOD, 150), 1.2), under=True),
        Area(
            guides.near_enemies & shown,
            faded(BAD, 50),
            Stroke(faded(BAD, 170), 1),
            faded(BAD, 110),
            under=True,
        ),
        *_rim_label(guides.within_march, words, GOOD),
    ]


def _twice_march(guides: Guides) -> Picture:
    words = said(guides.regiment, "march_out.label.twice", reach=Inches.limit(2 * guides.march))
    return [
        Area(guides.within_twice - guides.within_march, faded(WARN, 22), under=True),
        Area(guides.within_twice, stroke=Stroke(faded(WARN, 170), 1.2, dashed=True), under=True),
        *_rim_label(guides.within_twice, words, WARN),
    ]


def _rim_label(area: BaseGeometry, words: Message, tone: Colour) -> Picture:
    if area.is_empty:
        return []
    left, bottom, right, _ = area.bounds
    at, _ = closest_points(area, shapely.Point((left + right) / 2, bottom - 1))
    return [Label(at, words, tone, PLATE, size=11, beside=shapely.Point(at))]


def _placement(ruling: PlacementRuling) -> Picture:
    formation = ruling.formation
    picture: Picture = []
    if clean := ruling.clean_placement:
        picture += [
            Stands(clean.outline, faded(GOOD, 50), Stroke(GOOD, 1.5, dashed=True)),
            Label(clean.centre, Message("march_out.label.clean"), GOOD, PLATE, 11, beside=clean.outline),
        ]
    if ruling.step:
        picture.append(
            Stands(ruling.step.formation.outline, faded(WHITE, 46), Stroke(WHITE, 1.5, dashed=True))
        )
    picture += regiment_picture(formation, ruling.regiment.side, ruling.regiment.profile.type, opacity=190)
    if ruling.breaks:
        picture += broken_picture(formation)
    picture += _blamed(ruling)
    picture.append(Area(formation.outline, stroke=Stroke(TONES[VERDICT_TONES[ruling.verdict]], 2.4)))
    if ruling.step and ruling.step.distance >= _SHORTEST_ARROW:
        picture += _arrows(formation, ruling.step.formation)
    return picture + [primitive for fault in ruling.faults for primitive in _measure(fault)]


def _arrows(start: Formation, end: Formation) -> Picture:
    return [Line(pair, Stroke(WHITE, 1.5), arrow=True) for pair in zip(start.box, end.box, strict=True)]


def _blamed(ruling: PlacementRuling) -> Picture:
    """Each stand at fault is hatched, and carries the number that the reasons know it by."""
    picture: Picture = []
    for index in sorted({stand for fault in ruling.faults for stand in fault.stands}):
        stand = ruling.formation.stands[index]
        picture += [
            Area(stand, faded(BAD, 70), hatch=faded(BAD, 230)),
            Label((stand.centroid.x, stand.centroid.y), index + 1, BAD, PLATE, 11, True, stand),
        ]
    return picture


def _measure(fault: Fault) -> Picture:
    if fault.by is None:
        return []
    words = Message(f"march_out.label.{_WORDS.get(fault.code, 'overlap')}", length=Inches(fault.by, 0))
    picture: Picture = []
    where = fault.area
    if fault.span and fault.span[0] != fault.span[1]:
        where = shapely.Point(fault.span[1])
        picture += [Line(fault.span, Stroke(WHITE, 1.8)), *(Mark(end, "dot", WHITE, 3) for end in fault.span)]
    elif fault.area:
        picture.append(Area(fault.area, faded(BAD, 220), Stroke(WHITE, 1.2)))
    if where:
        picture.append(
            Label((where.centroid.x, where.centroid.y), words, BAD, PLATE, bold=True, beside=where)
        )
    return picture
