"""The corner handles that resize a piece or a zone."""

import math
from dataclasses import replace

from conquest.drawing import theme
from conquest.drawing.primitives import Label, Line, Mark, Picture, Stroke
from conquest.geometry.plane import Point, to_local, to_table
from conquest.geometry.shapes import Circle, Polygon, Shape, extent, resized, vertices
from conquest.model import Inches, Message, Piece, Zone, edits, limits
from conquest.play.transform import facing_of, tidy
from conquest.window.app import App
from conquest.window.editing.snapping import snapped_point
from conquest.window.pointer import Drag, Pointer

SIDE = (0.1, limits.TABLE_SIDE[1])


def shape_of(thing: Piece | Zone) -> Shape:
    return Circle(thing.diameter) if isinstance(thing, Zone) else thing.shape


def with_extent(thing: Piece | Zone, width: float, depth: float) -> Piece | Zone:
    if isinstance(thing, Zone):
        return replace(thing, diameter=width)
    shape = resized(thing.shape, width, depth)
    return replace(
        thing, shape=Polygon(tuple(map(tidy, shape.points))) if isinstance(shape, Polygon) else shape
    )


def grab_corner(app: App, pointer: Pointer) -> Drag | None:
    if thing := _resizable(app):
        gap, index = min((math.dist(corner, pointer.at), n) for n, corner in enumerate(_corners(thing)))
        if gap <= pointer.reach:
            return _Resize(app, thing, index)
    return None


def corner_guides(app: App) -> Picture:
    if not (thing := _resizable(app)):
        return []
    corners = _corners(thing)
    frame = Line((*corners, corners[0]), Stroke(theme.faded(theme.WHITE, 120), 1, dashed=True))
    return [frame, *(Mark(corner, "square", theme.WHITE) for corner in corners)]


def _resizable(app: App) -> Piece | Zone | None:
    match app.selection:
        case [Piece() | Zone() as thing] if app.workspace.can_move(thing) and app.at_home:
            return thing
    return None


def _local_corners(thing: Piece | Zone) -> list[Point]:
    points = vertices(shape_of(thing))
    (left, near), (right, far) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return [(left, near), (right, near), (right, far), (left, far)]


def _corners(thing: Piece | Zone) -> list[Point]:
    return [to_table(corner, thing.at, facing_of(thing)) for corner in _local_corners(thing)]


class _Resize(Drag):
    """The opposite corner stays put. A circle stays one, and Shift keeps any other shape's proportions."""

    def __init__(self, app: App, thing: Piece | Zone, corner: int) -> None:
        self._app, self._thing = app, thing
        self._fixed_index = (corner + 2) % 4
        self._fixed = _corners(thing)[self._fixed_index]
        self._signs = (1 if corner in (1, 2) else -1, 1 if corner in (2, 3) else -1)
        self._now = thing

    def move(self, pointer: Pointer) -> None:
        facing, shape = facing_of(self._thing), shape_of(self._thing)
        reach = snapped_point(to_local(pointer.at, self._fixed, facing), pointer, self._app.preferences)
        width, depth = (_within_limits(side * sign) for side, sign in zip(reach, self._signs, strict=True))
        if isinstance(shape, Circle):
            width = depth = max(width, depth)
        elif pointer.shift:
            old_width, old_depth = extent(shape)
            depth = _within_limits(round(width * old_depth / old_width, 2))
        thing = with_extent(self._thing, width, depth)
        x, y = _local_corners(thing)[self._fixed_index]
        self._now = replace(thing, at=tidy(to_table((-x, -y), self._fixed, facing)))
        self._app.preview(edits.Place((self._now,)))

    def drop(self, pointer: Pointer) -> None:
        self._app.edit(edits.Place((self._now,)))

    def picture(self) -> Picture:
        width, depth = extent(shape_of(self._now))
        text = Message("editor.extent", width=Inches(width), depth=Inches(depth))
        return [Label(self._now.at, text, theme.TEXT, theme.PLATE)]


def _within_limits(side: float) -> float:
    return min(max(side, SIDE[0]), SIDE[1])
