"""One line of sight seen from the side: a diagram of Sizes, not of real heights."""

from collections.abc import Callable

import shapely

from conquest.drawing.primitives import Area, Colour, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BAD, BORDER, GOOD, MUTED, PLATE, SIDES, TEXT, colour, faded
from conquest.geometry.plane import Point
from conquest.model import Inches, Marker, Message, Name, Regiment
from conquest.model.measuring import EQUAL
from conquest.rulings.base.sizes import StandSize
from conquest.rulings.sight.side_view import Crossing, SideView

_EARTH = colour("#a8935f")
_AXIS = 22
_STAND = 26
_FOOT = 22
_HEAD = 28


def side_view_picture(view: SideView, width: float, height: float) -> Picture:
    """Drawn in a box of so many points, whose lower left corner is the origin."""
    sizes = [view.viewer_size.total, view.target_size.total, *(other.size for other in view.crossings)]
    top = max(3, *sizes)
    step = (height - _FOOT - _HEAD) / top
    left, right = _AXIS + _STAND, width - _STAND - 6

    def x_of(along: float) -> float:
        return left + (right - left) * (along / view.ray.length if view.ray.length else 0)

    picture = _grid(top, step, width)
    picture += _stand(view.viewer, view.viewer_size, left - _STAND, step)
    picture += _stand(view.target, view.target_size, right, step)
    for crossing in sorted(view.crossings, key=lambda other: -other.size):
        picture += _crossing(crossing, x_of(crossing.near), x_of(crossing.far), step)
    picture += _line(view, x_of, step)
    title = Message("sight.side.title", length=Inches(view.ray.length), size=view.needed)
    return [*picture, Label((width / 2, height - 9), title, MUTED)]


def _line(view: SideView, x_of: Callable[[float], float], step: float) -> Picture:
    """The line of sight is drawn just under the Size that matters, so that it runs into all that is tall
    enough."""

    def point(along: float, size: int) -> Point:
        return x_of(along), _FOOT + max(size - 0.2, 0.1) * step

    start, end = point(0, view.viewer_size.total), point(view.ray.length, view.target_size.total)
    if blocker := next((crossing for crossing in view.crossings if crossing.blocks), None):
        stop = point(blocker.near, min(view.needed, blocker.size))
        passed = [
            point(crossing.near, view.needed)
            for crossing in view.crossings
            if 0 < crossing.near < blocker.near
        ]
        return [Line((start, *passed, stop), Stroke(BAD, 1.8, dashed=True)), Mark(stop, "cross", BAD, 5)]
    # Lines do not climb over the ground that they start or end on.
    between = [
        crossing
        for crossing in view.crossings
        if crossing.near > 0 and crossing.far < view.ray.length - EQUAL
    ]
    over = [between[0].near, max(crossing.far for crossing in between)] if between else []
    return [Line((start, *(point(along, view.needed) for along in over), end), Stroke(GOOD, 2.2), arrow=True)]


def _grid(top: int, step: float, width: float) -> Picture:
    picture: Picture = []
    for size in range(0, top + 1, top // 6 + 1):
        y = _FOOT + size * step
        picture += [
            Line(((_AXIS - 4, y), (width, y)), Stroke(BORDER, 1)),
            Label((7, y), size, MUTED, size=10),
        ]
    return picture


def _crossing(crossing: Crossing, left: float, right: float, step: float) -> Picture:
    """Solid if it blocks, and only hatched if the line passes."""
    thing = crossing.thing
    base = (
        SIDES[thing.side] if isinstance(thing, Regiment) else MUTED if isinstance(thing, Marker) else _EARTH
    )
    block = shapely.box(left, _FOOT, max(right, left + 3), _FOOT + max(crossing.size * step, 2))
    area = (
        Area(block, base, Stroke(BAD))
        if crossing.blocks
        else Area(block, None, Stroke(base), faded(base, 120))
    )
    at = (left + right) / 2, _FOOT + max(min(crossing.size * step - 11, step), 11)
    return [
        area,
        Label(at, _named(thing.label, crossing.size), BAD if crossing.blocks else TEXT, PLATE, 11),
    ]


def _stand(regiment: Regiment, size: StandSize, left: float, step: float) -> Picture:
    """The stand on its hill, if any, with its name below."""

    def block(low: int, high: int, fill: Colour) -> Area:
        return Area(shapely.box(left, _FOOT + low * step, left + _STAND, _FOOT + max(high * step, 2)), fill)

    ground = size.total - size.own
    hill = [block(0, ground, _EARTH)] if ground else []
    label = Label((left + _STAND / 2, 9), _named(regiment.label, size.total), TEXT, PLATE, 11)
    return [*hill, block(ground, size.total, SIDES[regiment.side]), label]


def _named(name: Name, size: int) -> Message:
    return Message("sight.side.thing", name=name, size=size)
