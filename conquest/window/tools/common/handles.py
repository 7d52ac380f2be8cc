"""The handles round a moving regiment."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import shapely

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Label, Picture, Stroke
from conquest.geometry.motion import signed
from conquest.geometry.plane import Point, all_to_table, bearing
from conquest.model import Formation
from conquest.rulings.move.steps import StepKind
from conquest.window.pointer import Drag, Pointer

# In points on the screen.
_RADIUS = 10
_OFFSET = 19
_ARROW = ((0, 0.68), (0.55, 0), (0.2, 0), (0.2, -0.58), (-0.2, -0.58), (-0.2, 0), (-0.55, 0))
_BENT_ARROW = (
    *((-0.5, -0.58), (-0.5, 0.02), (-0.38, 0.28), (-0.12, 0.4), (0.12, 0.4), (0.12, 0.68), (0.7, 0.22)),
    *((0.12, -0.24), (0.12, 0.04), (-0.06, 0.04), (-0.14, -0.04), (-0.14, -0.58)),
)


@dataclass(frozen=True)
class Handle:
    """Dragging it adds a step of this kind, to the right if `sign` is 1. It points toward `facing`."""

    kind: StepKind
    sign: int
    at: Point
    facing: float
    radius: float

    def holds(self, point: Point) -> bool:
        return math.dist(point, self.at) <= 1.3 * self.radius


def march_handles(formation: Formation, point: float) -> list[Handle]:
    """`point` is the inches that a point of the screen covers."""
    half, depth, off = formation.width / 2, formation.depth, _OFFSET * point
    corner = max(half, 1.3 * off)
    places = [
        (StepKind.FORWARD, 1, (0, off), 0),
        (StepKind.WHEEL, 1, (-corner, off), 0),
        (StepKind.WHEEL, -1, (corner, off), 0),
        (StepKind.SIDEWAYS, -1, (-half - off, -depth / 2), -90),
        (StepKind.SIDEWAYS, 1, (half + off, -depth / 2), 90),
        (StepKind.BACK, 1, (0, -depth - off), 180),
    ]
    return [
        Handle(kind, sign, formation.point(*at), formation.pose.facing + turn, _RADIUS * point)
        for kind, sign, at, turn in places
    ]


def turning_handle(formation: Formation, point: float) -> Handle:
    """A lone handle ahead of the front, for a turn either way."""
    ahead = formation.point(0, _OFFSET * point)
    return Handle(StepKind.WHEEL, 1, ahead, formation.pose.facing, _RADIUS * point)


def handles_picture(handles: Iterable[Handle], pointer: Pointer | None, faint: bool = False) -> Picture:
    picture: Picture = []
    for handle in handles:
        hovered = pointer is not None and handle.holds(pointer.at)
        opacity = 110 if faint and not hovered else 255
        ink, fill = (theme.PANEL, theme.GOOD) if hovered else (theme.WHITE, theme.PANEL)
        shape = _BENT_ARROW if handle.kind is StepKind.WHEEL else _ARROW
        arrow = [(x * handle.sign * handle.radius, y * handle.radius) for x, y in shape]
        disc = shapely.Point(handle.at).buffer(handle.radius, quad_segs=8)
        picture += [
            Area(disc, theme.faded(fill, opacity), Stroke(theme.faded(theme.WHITE, opacity), 1.2)),
            Area(shapely.Polygon(all_to_table(arrow, handle.at, handle.facing)), theme.faded(ink, opacity)),
            # A blank label keeps the other labels off the handle.
            Label(handle.at, "\u3000", ink, size=_RADIUS * 1.5),
        ]
    return picture


def swung(pivot: Point, start: Point, end: Point) -> float:
    """The degrees, clockwise about the pivot, from one point to the other."""
    return signed(bearing(pivot, end) - bearing(pivot, start))


class Steering(Drag):
    """Hands each position to `follow`. If it is given up, `undo` puts things back."""

    def __init__(self, follow: Callable[[Pointer], object], undo: Callable[[], object]) -> None:
        self._follow, self._undo = follow, undo

    def move(self, pointer: Pointer) -> None:
        self._follow(pointer)

    def cancel(self) -> None:
        self._undo()
