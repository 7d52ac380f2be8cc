"""Finding a place from its distances to two references: edges of the table, or things on it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import closest_points, grown
from conquest.geometry.plane import Point
from conquest.model import BadInput, Battlefield, Message, Piece, Regiment, limits
from conquest.model.measuring import EQUAL, TAPE
from conquest.model.notes import Edge
from conquest.positions.taping import Taped, agrees, stretched, taped
from conquest.setup.sheet.setting_out import landmarks

# Well beyond any table, so that a point off the table is found, and can be warned of.
_FAR = 5 * limits.TABLE_SIDE[1]
_NEARBY = 8
# A piece that measures so many times longer or shorter than it is drawn was more likely mistyped.
_MOST_STRETCH = 3
# The sine of the least angle at which two tapes are offered unasked.
_SQUARE_ENOUGH = 0.8


# Of two that are as near, the earlier is offered. Any other reference is the id of a thing.
_EDGES = Edge.LEFT, Edge.RIGHT, Edge.NEAR, Edge.FAR


def ground_of(table: Battlefield, reference: str) -> BaseGeometry:
    if not isinstance(reference, Edge):
        return table.outline(table.thing(reference))
    width, depth = table.size
    beyond = {
        Edge.LEFT: (-_FAR, -_FAR, 0, _FAR),
        Edge.RIGHT: (width, -_FAR, _FAR, _FAR),
        Edge.NEAR: (-_FAR, -_FAR, _FAR, 0),
        Edge.FAR: (-_FAR, depth, _FAR, _FAR),
    }
    return shapely.box(*beyond[reference])


def distance_from(table: Battlefield, reference: str, point: Point) -> float:
    return float(ground_of(table, reference).distance(shapely.Point(point)))


def foot_of(table: Battlefield, reference: str, point: Point) -> Point:
    """Where a tape to the point starts."""
    return closest_points(ground_of(table, reference), shapely.Point(point))[0]


def references_for(table: Battlefield, thing: Regiment | Piece) -> list[str]:
    """The edges and the things nearby, nearest first. Nothing can be measured from what it stands on, or from
    a thing whose own place is in doubt."""
    points = shapely.MultiPoint(landmarks(table, thing))
    others: list[Piece | Regiment] = [*table.terrain, *table.standing]
    exact = (other for other in others if other.id != thing.id and not other.error)
    gaps = {other.id: table.outline(other).distance(points) for other in exact}
    near = sorted((id_ for id_, gap in gaps.items() if gap > EQUAL), key=gaps.__getitem__)[:_NEARBY]
    return sorted([*_EDGES, *near], key=lambda reference: ground_of(table, reference).distance(points))


def handiest(table: Battlefield, thing: Regiment | Piece) -> tuple[str, str]:
    """The two nearest whose tapes cross well. Regiments are left out, as they may not be in place yet."""
    points = landmarks(table, thing)
    fixed = [
        reference
        for reference in references_for(table, thing)
        if isinstance(reference, Edge) or isinstance(table.thing(reference), Piece)
    ]
    square = (
        pair
        for pair in combinations(fixed, 2)
        if min(_crossing(table, pair, at)[0] for at in points) >= _SQUARE_ENOUGH
    )
    return min(
        square,
        key=lambda pair: sum(distance_from(table, reference, at) for reference in pair for at in points),
        default=(Edge.LEFT, Edge.NEAR),
    )


def measured(
    table: Battlefield,
    thing: Regiment | Piece,
    references: Sequence[str],
    lengths: Sequence[Sequence[float]],
    turned_round: bool = False,
    is_true: bool = False,
) -> Taped:
    """Sets the thing down by two `lengths` for each of its landmarks, and gives it an error.

    Where the figures allow several places it takes one that suits its width, nearest to where it is. A
    piece that measures otherwise is fitted to that length, unless its outline `is_true` already. The
    landmarks may come in either order: it goes on facing much as it did, unless it is to be `turned_round`.
    """
    first, second = (_places(table, references, length) for length in lengths)
    if not (first and second):
        raise BadInput(Message("tape.error.no_such_place"))
    was = np.array(landmarks(table, thing))
    width = math.dist(*was)
    ends = min(
        product(first, second),
        key=lambda ends: (
            abs(math.dist(*ends) - width) > 0.5,
            math.dist(np.mean(ends, axis=0), was.mean(axis=0)),
        ),
    )
    is_reversed = bool(np.subtract(ends[1], ends[0]) @ (was[1] - was[0]) < 0)
    left, right = ends[::-1] if is_reversed != turned_round else ends
    fit = taped(table, thing, left, right)
    is_believable = 1 / _MOST_STRETCH <= fit.measured / fit.known <= _MOST_STRETCH
    if isinstance(thing, Piece) and is_believable and not is_true and not agrees(fit.measured, fit.known):
        fit = replace(taped(table, stretched(table, thing, fit.measured), left, right), was=fit.known)
    off = max(_error_at(table, references, at) for at in ends) + abs(fit.measured - fit.known) / 2
    corners = shapely.get_coordinates(table.outline(fit.thing))
    # A corner behind the two that were measured swings further than they do.
    lever = sum(np.hypot(*(corners - at).T) for at in landmarks(table, fit.thing)) / fit.known
    error = min(math.ceil(100 * off * float(np.max(lever))) / 100, limits.ERROR[1])
    return replace(fit, thing=replace(fit.thing, error=error))


def _places(table: Battlefield, references: Sequence[str], lengths: Sequence[float]) -> list[Point]:
    first, second = (
        grown(ground_of(table, reference), length).boundary
        for reference, length in zip(references, lengths, strict=True)
    )
    return [
        (x, y) for x, y in shapely.get_coordinates(first & second).tolist() if max(abs(x), abs(y)) < _FAR / 2
    ]


def _crossing(table: Battlefield, references: Sequence[str], point: Point) -> tuple[float, float]:
    """The sine and the cosine of the acute angle between the two tapes."""
    first, second = (
        (1j if reference in (Edge.NEAR, Edge.FAR) else 1)
        if isinstance(reference, Edge)
        else complex(*point) - complex(*foot_of(table, reference, point))
        for reference in references
    )
    if not (first and second):
        return 0.0, 1.0
    turn = first / second / abs(first / second)
    return abs(turn.imag), abs(turn.real)


def _error_at(table: Battlefield, references: Sequence[str], point: Point) -> float:
    """A taped point's error. It grows as the directions to its two references come into line."""
    sine, cosine = _crossing(table, references, point)
    return TAPE * math.sqrt(2 + 2 * cosine) / max(sine, EQUAL)
