"""V1-V5 for things that may be out of place: the fewest shots that a volley may have, and the most."""

import math
from collections.abc import Iterator
from dataclasses import replace

from conquest.model import Keyword, Piece
from conquest.rulings.base.arcs import Arc, looking_stands, shooting_faces, watched_faces
from conquest.rulings.base.bounds import combined_error, is_engaged, is_within
from conquest.rulings.base.sizes import stands_of
from conquest.rulings.sight.certainty import (
    BoundedSightlines,
    bounded_sightlines,
    is_inside,
    is_stacking_in_doubt,
    sees,
    sizes_of,
)
from conquest.rulings.sight.rays import Bundle
from conquest.rulings.volley.cover import shelters, why_no_cover
from conquest.rulings.volley.rules import VolleyRuling
from conquest.rulings.volley.shooters import may_arc, shooters, spotters

# Whether it is allowed, and its shots.
_Fire = tuple[bool, int]


def is_volley_certain(ruling: VolleyRuling) -> bool:
    table, shooter, target = ruling.before, ruling.shooter, ruling.target
    if shooter.side == target.side or is_engaged(table, shooter, surely=True):
        return True
    for surely in (True, False):
        views = bounded_sightlines(table, shooter, target, shooting_faces(shooter), surely)
        if is_stacking_in_doubt(views[0], table):
            return False
        fire = (min if surely else max)(map(_fire, views))
        if _may_arc(ruling, surely):
            arcing = _fire(replace(views[0], face=Arc.FRONT, over=True, is_chosen=False))
            fire = arcing if arcing[1] > fire[1] else fire
        if fire != (ruling.allowed, ruling.shots):
            return False
    return True


def _may_arc(ruling: VolleyRuling, surely: bool) -> bool:
    """X8."""
    table, shooter, target = ruling.before, ruling.shooter, ruling.target
    friends = spotters(table, shooter, target) if may_arc(shooter, ruling.aimed) else []
    return any(sees(table, friend, target, watched_faces(friend), surely) for friend in friends)


def _fire(view: BoundedSightlines) -> _Fire:
    if is_engaged(view.table, view.viewer, not view.surely) or not view.sees:
        return False, 0
    return True, sum(_shots(view))


def _shots(view: BoundedSightlines) -> Iterator[int]:
    table, shooter, surely = view.table, view.viewer, view.surely
    clear, uncovered = [], []
    for bundle in view.bundles(view.any_point):
        clear.append(lines := view.lines(bundle))
        covers = [piece for piece in view.near if isinstance(piece, Piece) and _covers(view, piece, bundle)]
        if not any(_shelters(view, piece) for piece in covers):
            uncovered.append(view.lines(bundle, covers) if covers and not view.over else lines)
    off, bodies = combined_error(table, shooter, view.target), stands_of(table, shooter)
    for other in shooters(shooter, looking_stands(table, shooter, view.face), view.target):
        fires, in_the_open = (
            any(is_within(lines.get(other.stand, math.inf), other.range, off, surely) for lines in found)
            for found in (clear, uncovered)
        )
        if not (other.barrage and fires):
            continue
        distance = bodies[other.stand].distance(table.outline(view.target)) + (off if surely else -off)
        yield other.shots(view.target, distance, in_cover=not in_the_open)


def _covers(view: BoundedSightlines, piece: Piece, bundle: Bundle) -> bool:
    """S2, V4. As with blockers, a stand that is higher or on more pieces suffers less."""
    table, off = view.table, combined_error(view.table, view.viewer, piece)
    return Keyword.COVER in piece.keywords and not why_no_cover(
        table.readings,
        piece,
        (bundle.eyes.size, bundle.marks.size),
        (view.viewer_sizes, view.target_sizes),
        lambda: is_inside(table.outline(view.viewer), piece.outline, off, view.surely),
    )


def _shelters(view: BoundedSightlines, piece: Piece) -> bool:
    return shelters(view.table.readings, piece, sizes_of(view.table, view.target, not view.surely), view.over)
