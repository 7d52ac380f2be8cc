"""Outline: draw a new piece corner by corner, or move the corners of one."""

import math
from dataclasses import replace
from functools import partial

import shapely
from pygame import FRect

from conquest import files
from conquest.drawing import theme
from conquest.drawing.primitives import Area, Line, Mark, Picture, Stroke
from conquest.geometry.plane import Point, all_to_table, to_local
from conquest.geometry.shapes import Polygon
from conquest.model import BadInput, Message, Piece, Value, edits
from conquest.play.transform import tidy
from conquest.report import Tone
from conquest.rulings.measures.picture import lengths_picture
from conquest.setup.new_things import new_piece
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.editing.snapping import snapped_point
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.common.magnifier import draw_magnifier
from conquest.window.tools.photo.tool import PhotoTool

# A curve is thinned to this many inches of error, to leave a number of corners that a hand can manage.
_THINNED_TO = 0.06
# Points. Corners closer than this cannot be told apart, so the view comes up to the piece.
_HANDLES_APART = 24


class Outline(Tool):
    name = "outline"
    _points: tuple[Point, ...] = ()
    _piece_id: str | None = None
    _zoomed = False
    # The preset that gives a new piece its Size, keywords and look.
    _kind = "hill"

    def start(self) -> None:
        self._points, self._piece_id = (), None

    def reshape(self, piece_id: str) -> None:
        """Work on the corners of this piece, instead of drawing a new one."""
        self._piece_id = piece_id
        piece = self.app.table.piece(piece_id)
        if piece.outline.length / len(_corners(piece)) < self.app.camera.view.inches(_HANDLES_APART):
            left, near, right, far = piece.outline.bounds
            room = max(right - left, far - near) / 3
            self.app.camera.show((left - room, near - room, right + room, far + room))
            self._zoomed = True

    def stop(self) -> None:
        if self._zoomed:
            self.app.camera.show()
        self._zoomed = False

    @property
    def _piece(self) -> Piece | None:
        thing = self.app.table.things.get(self._piece_id or "")
        return thing if isinstance(thing, Piece) and self.app.workspace.can_move(thing) else None

    def hint(self) -> Value:
        return Message("outline.reshape_hint") if self._piece else super().hint()

    def controls(self, column: Column) -> None:
        if self._piece:
            column.button(Message("button.done"), self.cancel, primary=True)
            return
        column.note(Message("outline.corners", count=len(self._points)))
        column.button(
            Message("outline.finish"), self._finish if len(self._points) > 2 else None, primary=True
        )
        column.buttons(
            Button(Message("outline.take_back"), self._take_back if self._points else None),
            Button(Message("button.cancel"), self.cancel),
        )

    def options(self, column: Column) -> None:
        if not self._piece:
            column.heading(Message("outline.kind"))
            kinds = {id_: preset.label for id_, preset in self.app.presets.pieces.items()}
            column.choice("outline.kind", kinds, self._kind, partial(setattr, self, "_kind"), per_row=3)

    def paint(self, area: FRect) -> None:
        photo, pointer = self.app.tool_named("photo"), self.app.pointer
        if pointer and isinstance(photo, PhotoTool) and self.app.table.photo and photo.loader.raster:
            draw_magnifier(self.app, area, photo.loader.raster, pointer.at)

    def on_click(self, pointer: Pointer) -> None:
        if piece := self._piece:
            self._remove_corner(piece, pointer)
        elif len(self._points) > 2 and any(_hits(self._points[end], pointer) for end in (0, -1)):
            self._finish()
        else:
            self._points += (tidy(snapped_point(pointer.at, pointer, self.app.preferences)),)

    def on_press(self, pointer: Pointer) -> Drag | None:
        if piece := self._piece:
            corners = _corners(piece)
            for handles, is_new in ((corners, False), (_middles(corners), True)):
                index = min(range(len(handles)), key=lambda n: math.dist(handles[n], pointer.at))
                if _hits(handles[index], pointer):
                    return _MoveVertex(self, piece, corners[: index + is_new], corners[index + 1 :])
        return None

    def on_key(self, key: str) -> bool:
        if key == "return" and self._piece:
            self.cancel()
        elif key == "return" and len(self._points) > 2:
            self._finish()
        elif key in ("backspace", "delete", "mod+z") and self._points:
            self._take_back()
        else:
            return False
        return True

    def cancel(self) -> None:
        self.app.use("arrange")

    def guides(self) -> Picture:
        if piece := self._piece:
            corners = _corners(piece)
            return [
                Area(piece.outline, stroke=Stroke(theme.WHITE)),
                *(Mark(point, "square", theme.WHITE) for point in corners),
                *(Mark(point, "ring", theme.WHITE, 3.5) for point in _middles(corners)),
            ]
        path = (*self._points, self.app.pointer.at) if self.app.pointer else self._points
        picture: Picture = [Line(path, Stroke(theme.WHITE, 2))] if len(path) > 1 else []
        if len(path) > 2:
            picture.append(Line((path[-1], path[0]), Stroke(theme.WHITE, 1, dashed=True)))
            picture.append(Mark(path[0], "ring", theme.GOOD, 9))
        return (
            picture + lengths_picture(path) + [Mark(point, "square", theme.WHITE) for point in self._points]
        )

    def _take_back(self) -> None:
        self._points = self._points[:-1]

    def _finish(self) -> None:
        app = self.app
        centre = shapely.MultiPoint(self._points).centroid
        at = round(centre.x, 2), round(centre.y, 2)
        shape = files.clean_outline([tidy(to_local(point, at, 0)) for point in self._points])
        preset = app.presets.pieces.get(self._kind, Piece("piece", at, shape))
        piece = replace(new_piece(app.table, preset), at=at, facing=0.0, shape=shape)
        app.edit(edits.Place((piece,)))
        app.select(piece.id)
        app.use("arrange")

    def _remove_corner(self, piece: Piece, pointer: Pointer) -> None:
        corners = _corners(piece)
        nearest = min(corners, key=lambda corner: math.dist(corner, pointer.at))
        if pointer.shift and _hits(nearest, pointer):
            self.app.edit(_reshaped(piece, [point for point in corners if point != nearest]))


class _MoveVertex(Drag):
    def __init__(self, tool: Tool, piece: Piece, before: list[Point], after: list[Point]) -> None:
        self._app, self._piece, self._before, self._after = tool.app, piece, before, after
        self._ring: list[Point] = []
        self._fault: Message | None = None

    def move(self, pointer: Pointer) -> None:
        self._ring = [*self._before, snapped_point(pointer.at, pointer, self._app.preferences), *self._after]
        try:
            self._app.preview(_reshaped(self._piece, self._ring))
            self._fault = None
        except BadInput as error:
            self._fault = error.messages[0]

    def drop(self, pointer: Pointer) -> None:
        if self._fault:
            self._app.tell(self._fault, Tone.BAD)
        else:
            self._app.edit(_reshaped(self._piece, self._ring))

    def picture(self) -> Picture:
        if self._fault:
            return [Line((*self._ring, self._ring[0]), Stroke(theme.BAD, 2, dashed=True))]
        held = len(self._before)
        return lengths_picture(
            [self._ring[n % len(self._ring)] for n in (held - 1, held, held + 1) if self._ring]
        )


def _corners(piece: Piece) -> list[Point]:
    if isinstance(piece.shape, Polygon):
        return [(x, y) for x, y in all_to_table(piece.shape.points, piece.at, piece.facing).tolist()]
    return [(x, y) for x, y in shapely.get_coordinates(piece.outline.simplify(_THINNED_TO))[:-1].tolist()]


def _middles(corners: list[Point]) -> list[Point]:
    return [
        ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True)
    ]


def _reshaped(piece: Piece, corners: list[Point]) -> edits.Place:
    shape = files.clean_outline([tidy(to_local(point, piece.at, piece.facing)) for point in corners])
    return edits.Place((replace(piece, shape=shape),))


def _hits(handle: Point, pointer: Pointer) -> bool:
    return math.dist(handle, pointer.at) <= pointer.reach
