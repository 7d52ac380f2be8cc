"""What is under a pointer or a finger."""

import shapely
import shapely.affinity

from conquest.geometry.plane import Point
from conquest.model import Battlefield, Marker, Piece, Recruit, Regiment, Thing
from conquest.rendering.reserves import reserves

# An occupier is picked in this share of its garrison, about the middle; the piece itself, nearer the rim.
_OCCUPIED_SHARE = 0.6


def thing_at(table: Battlefield, point: Point, reach: float = 0.0) -> Thing | None:
    """The topmost thing at the point, or else within `reach` of it."""
    things = [thing for thing in reversed(table.things.values()) if thing.at]
    if not things:
        return None
    gaps = shapely.distance([table.outline(thing) for thing in things], shapely.Point(point))
    if gaps.min() > reach:
        return None
    thing = things[int(gaps.argmin())]
    if isinstance(thing, Piece) and (occupier := table.occupier(thing.id)):
        middle = shapely.affinity.scale(thing.outline, _OCCUPIED_SHARE, _OCCUPIED_SHARE)
        return occupier if middle.intersects(shapely.Point(point)) else thing
    return thing


def regiment_at(table: Battlefield, point: Point, reach: float = 0.0) -> Regiment | None:
    """As `thing_at`, for tools that want a regiment: all of a held garrison means its occupier."""
    thing = thing_at(table, point, reach)
    return (
        table.occupier(thing.id)
        if isinstance(thing, Piece)
        else thing
        if isinstance(thing, Regiment)
        else None
    )


def marker_at(table: Battlefield, point: Point, reach: float = 0.0) -> Marker | None:
    return thing if isinstance(thing := thing_at(table, point, reach), Marker) else None


def garrison_at(table: Battlefield, point: Point) -> Piece | None:
    return next(
        (piece for piece in reversed(table.garrisons) if piece.outline.intersects(shapely.Point(point))), None
    )


def reserve_at(table: Battlefield, point: Point, reach: float) -> Recruit | None:
    near = (
        id_
        for id_, formation in reserves(table).items()
        if formation.outline.dwithin(shapely.Point(point), reach)
    )
    return next((table.waiting[id_] for id_ in near), None)
