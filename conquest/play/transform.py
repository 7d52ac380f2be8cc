"""Things moved and turned, with figures tidy enough for a file."""

from collections.abc import Sequence
from dataclasses import replace

from conquest.geometry import plane
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Regiment, Thing, Zone, limits


def tidy(point: Point) -> Point:
    """Rounded far below M1's thousandth of an inch, and kept within what a file may hold."""
    least, most = limits.COORDINATE
    return round(min(max(point[0], least), most), 4), round(min(max(point[1], least), most), 4)


def tidy_angle(degrees: float) -> float:
    return round(degrees % 360, 4) % 360


def facing_of(thing: Thing) -> float:
    return 0.0 if isinstance(thing, Zone) else thing.facing


def pivot(table: Battlefield, things: Sequence[Thing]) -> Point:
    """What they turn about: a regiment's centre, anything else's `at`, or the mean of those."""
    points = [_own_pivot(table, thing) for thing in things]
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def placed(thing: Thing, at: Point, facing: float | None = None) -> Thing:
    if facing is not None and not isinstance(thing, Zone):
        thing = replace(thing, facing=tidy_angle(facing))
    return replace(thing, at=tidy(at))


def shifted(things: Sequence[Thing], by: Point) -> list[Thing]:
    """An occupier has no place of its own, and is left as it is."""
    return [
        placed(thing, (thing.at[0] + by[0], thing.at[1] + by[1])) if thing.at else thing for thing in things
    ]


def turned(things: Sequence[Thing], about: Point, degrees: float) -> list[Thing]:
    return [
        placed(thing, plane.turned(thing.at, about, degrees), facing_of(thing) + degrees)
        if thing.at
        else thing
        for thing in things
    ]


def centred(table: Battlefield, things: Sequence[Thing], on: Point) -> list[Thing]:
    x, y = pivot(table, [thing for thing in things if thing.at] or things)
    return shifted(things, (on[0] - x, on[1] - y))


def _own_pivot(table: Battlefield, thing: Thing) -> Point:
    if not isinstance(thing, Regiment):
        return thing.at
    return table.piece(thing.garrison).at if thing.garrison else table.formation(thing).centre


def faced(table: Battlefield, thing: Thing, degrees: float) -> Thing:
    """Turned on the spot to this facing."""
    return turned([thing], _own_pivot(table, thing), degrees - facing_of(thing))[0]
