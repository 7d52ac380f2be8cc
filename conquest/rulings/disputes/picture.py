"""How far off things may be, and where to lay the laser or the tape for a check."""

from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing.primitives import Area, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BAD, WARN, WHITE, faded
from conquest.geometry.clearance import closest_points
from conquest.geometry.obstacles import clear_of, obstacle, segments
from conquest.model import Battlefield, Piece, Regiment
from conquest.rulings.base.arcs import face_edge
from conquest.rulings.base.picture import front_arc
from conquest.rulings.disputes import checks
from conquest.rulings.disputes.checks import DisputeCheck, ground_of
from conquest.rulings.sight.blockers import REACH

_LASER = Stroke(WARN, 2.4)
_MARKED = Stroke(WARN, 2.0)


def error_bands(table: Battlefield) -> Picture:
    """The ground within which the edge of each thing really lies."""
    things: list[Piece | Regiment] = [*table.terrain, *table.standing]
    return [
        Area(_band(table.outline(thing), thing.error), faded(WHITE, 60)) for thing in things if thing.error
    ]


@lru_cache(maxsize=2048)
def _band(outline: BaseGeometry, error: float) -> BaseGeometry:
    return outline.simplify(error / 10).boundary.buffer(error, quad_segs=3)


def check_picture(check: DisputeCheck) -> Picture:
    """Nothing for one that the ruling's own picture shows, which is whether a regiment fits."""
    table = check.table
    first, second = (ground_of(table, id_, ()) for id_ in (check.first, check.second))
    stands = check.outlines(table) if isinstance(check, checks.StandsCheck) else [first]
    marked: Picture = [Area(stand, faded(WARN, 50), _MARKED) for stand in stands]
    match check:
        case checks.ClearLine():
            return _line_picture(check)
        case checks.On() | checks.WhollyIn():
            return [Area(second, stroke=Stroke(WHITE, 2.0, dashed=True)), *marked]
        case checks.InArc():
            limits = front_arc(table, table.regiment(check.first), check.face)
            lasers = (Line(limit.points, _LASER) for limit in limits if isinstance(limit, Line))
            return [Area(second, stroke=_MARKED), *lasers]
        case checks.NearerFace():
            formation = table.formation(table.regiment(check.first))
            middles = (face_edge(formation, face).centroid for face in (check.face, check.other))
            return [part for middle in middles for part in _gap(middle, second)]
        case checks.Engaged():
            return [*marked, *(part for one in check.enemies for part in _gap(first, table.outline(one)))]
        case checks.Nearer() | checks.Within() | checks.EdgeTouches():
            return [part for stand in stands for part in _gap(stand, second)]
    return []


def _gap(first: BaseGeometry, second: BaseGeometry) -> Picture:
    ends = closest_points(first, second)
    return [Line(ends, _LASER), *(Mark(end, "dot", WARN) for end in ends)]


def _line_picture(check: checks.ClearLine) -> Picture:
    """What to keep clear of, every start and end, and from each start the line that is most worth trying."""
    table = check.table
    grounds = [ground_of(table, id_, stands) for id_, stands in check.obstacles]
    picture: Picture = [Area(ground, stroke=Stroke(BAD, 2.0), hatch=faded(BAD, 110)) for ground in grounds]
    if (bundle := check.bundle(table, surely=False)) is None:
        return picture
    obstacles = [obstacle(ground, REACH) for ground in grounds]
    ends = bundle.best(obstacles)
    ends = np.where(np.isnan(ends), bundle.best(()), ends)
    lines, solid = segments(ends[:, 0], ends[:, 1]), shapely.union_all(grounds)
    # A clear line is better the wider it misses, and a blocked one the less of it is blocked.
    worth = -shapely.length(lines)
    if grounds:
        blocked = -shapely.length(shapely.intersection(lines, solid))
        worth = np.where(clear_of(obstacles, lines), shapely.distance(lines, solid), blocked)
    for eye in range(len(bundle.eyes.stands)):
        (x, y), (end_x, end_y) = ends[np.where(bundle.pairs[0] == eye, worth, -np.inf).argmax()].tolist()
        picture.append(Line(((x, y), (end_x, end_y)), _LASER, arrow=True))
    for anchors, radius in (bundle.eyes, 4.5), (bundle.marks, 3.0):
        picture += [Area(anchors.area, stroke=_MARKED)] if anchors.area else []
        picture += [Mark((x, y), "dot", WARN, radius) for x, y in anchors.points.tolist()]
    return picture
