"""The first step with a photograph: clicking the corners of a rectangle of known size."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
import shapely
from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Label, Line, Mark, Picture, Stroke
from conquest.drawing.raster import Raster
from conquest.geometry.plane import Point
from conquest.model import BadInput, Message, Photo, Value, edits, limits
from conquest.positions.photo.mapping import Mapping, mapping_of
from conquest.rendering.screen.canvas import draw_raster
from conquest.rendering.screen.shapes import paint
from conquest.report import Tone
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.common.magnifier import draw_magnifier
from conquest.window.tools.photo.loader import in_photo, on_plane, slip_in_photo

_NAMES = tuple(
    Message(f"photo.corner.{name}") for name in ("near_left", "near_right", "far_right", "far_left")
)
_RECTANGLE_SIDE = (1.0, limits.TABLE_SIDE[1])
# Pixels of the photograph for each inch that an arrow key would move a thing.
_NUDGE = 4


class CornerStep(Tool):
    """The photograph covers the table, and the camera pans and zooms over it as usual."""

    name = "photo"

    def __init__(
        self, app: App, path: str, raster: Raster, earlier: Photo | None, leave: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._path, self._raster, self._leave = path, raster, leave
        self.corners: list[Point] = list(earlier.corners) if earlier else []
        # Of those that the mouse placed. The arrow keys move one by pixels of the photograph itself.
        self._slips = dict.fromkeys(self.corners, (earlier and earlier.slip) or 0.0)
        self._size, self._at = (earlier.size, earlier.at) if earlier else (app.table.size, (0.0, 0.0))
        self._whole = (self._size, self._at) == (app.table.size, (0, 0))
        self._opacity = earlier.opacity if earlier else Photo.opacity
        # The corner that the arrow keys move, and whether they were used after the mouse.
        self.held, self._nudged = 0, False

    def start(self) -> None:
        if self.app.camera.view.flipped:
            self.app.camera.flip()
        self.app.camera.show(self._raster.bounds)

    def stop(self) -> None:
        self.app.camera.show()

    def hides_table(self) -> bool:
        return True

    def hint(self) -> Value:
        count = len(self.corners)
        return (
            Message("photo.click_corner", corner=_NAMES[count], number=count + 1)
            if count < 4
            else Message("photo.adjust")
        )

    def panel(self, column: Column) -> None:
        column.title(Message("photo.corners_title"))
        fault = self._fault()
        column.prompt(fault or self.hint(), theme.BAD if fault else theme.GOOD)
        column.note(Message("photo.corners_note"))
        column.heading(Message("photo.rectangle"))
        kinds = {"table": Message("photo.whole_table"), "other": Message("photo.other_rectangle")}
        column.radio("photo.rectangle", kinds, "table" if self._whole else "other", self._choose)
        sides = limits.TABLE_SIDE if self._whole else _RECTANGLE_SIDE
        column.pair(
            Message("photo.size"), self._size, partial(setattr, self, "_size"), sides, id="photo.size"
        )
        if not self._whole:
            column.note(Message("photo.where"))
            x, y = self._at
            column.number(
                Message("tape.from.left"), x, lambda new: setattr(self, "_at", (new, y)), limits.COORDINATE
            )
            column.number(
                Message("tape.from.near"), y, lambda new: setattr(self, "_at", (x, new)), limits.COORDINATE
            )
        column.gap()
        complete = len(self.corners) == 4
        column.button(
            Message("photo.straighten"), self._finish if complete and not fault else None, primary=True
        )
        column.button(
            Message("photo.rename"), self._rename if complete else None, tip=Message("photo.rename.tip")
        )
        column.buttons(
            Button(Message("photo.again"), self.corners.clear if self.corners else None),
            Button(Message("button.cancel"), self.cancel),
        )

    def paint(self, area: FRect) -> None:
        app, pen = self.app, self.app.ui.pen
        surface = pen.surface.subsurface(pen.pixels(area).clip(pen.surface.get_rect()))
        surface.fill(theme.BACKDROP)
        draw_raster(
            surface,
            self._raster,
            app.camera.view,
            smooth=app.drag is None or isinstance(app.drag, _MoveCorner),
        )
        paint(surface, self._marks(), app.camera.view, app.language)
        if self._nudged and self.held < len(self.corners):
            draw_magnifier(app, area, self._raster, on_plane(self.corners[self.held]))
        elif app.pointer:
            draw_magnifier(app, area, self._raster, app.camera.view.to_table(app.pointer.pixel))

    def guides(self) -> Picture:
        return []

    def on_hover(self, pointer: Pointer) -> None:
        self._nudged = False

    def on_click(self, pointer: Pointer) -> None:
        if (index := self._corner_at(pointer)) is not None:
            self.held = index
        elif len(self.corners) < 4:
            self.held = len(self.corners)
            self.corners.append(self._pixel(pointer))

    def on_press(self, pointer: Pointer) -> Drag | None:
        if (index := self._corner_at(pointer)) is None:
            return None
        self.held = index
        return _MoveCorner(self.corners, index, self._pixel)

    def on_key(self, key: str) -> bool:
        if key in ("backspace", "delete", "mod+z"):
            del self.corners[-1:]
        elif key == "return" and len(self.corners) == 4:
            self._finish()
        else:
            return False
        return True

    def nudge(self, by: Point) -> None:
        if self.held < len(self.corners):
            x, y = self.corners[self.held]
            self.corners[self.held] = round(x + by[0] * _NUDGE, 1), round(y - by[1] * _NUDGE, 1)
            self._nudged = True

    def turn(self, degrees: float) -> None:
        """The table is hidden, so nothing on it may be turned."""

    def cancel(self) -> None:
        self._leave()

    def _choose(self, kind: str) -> None:
        self._whole = kind == "table"
        if self._whole:
            self._size, self._at = self.app.table.size, (0.0, 0.0)

    def _rename(self) -> None:
        self.corners.append(self.corners.pop(0))

    def _pixel(self, pointer: Pointer) -> Point:
        pixel = in_photo(pointer.at)
        self._slips[pixel] = slip_in_photo(self.app)
        return pixel

    def _corner_at(self, pointer: Pointer) -> int | None:
        gaps = [math.dist(on_plane(corner), pointer.at) for corner in self.corners]
        return gaps.index(min(gaps)) if gaps and min(gaps) <= 1.5 * pointer.reach else None

    def _photo(self) -> Photo:
        first, second, third, fourth = self.corners
        slip = max(self._slips.get(corner, 0) for corner in self.corners) or None
        return Photo(
            self._path, (first, second, third, fourth), self._size, self._at, self._opacity, slip=slip
        )

    def _mapping(self) -> Mapping:
        _, bottom, right, _ = self._raster.bounds
        return mapping_of(self._photo(), in_photo((right, bottom)))

    def _table_size(self) -> Point:
        return self._size if self._whole else self.app.table.size

    def _fault(self) -> Message | None:
        try:
            if len(self.corners) == 4:
                self._mapping().seen(self._table_size())
        except BadInput as error:
            return error.messages[0]
        return None

    def _finish(self) -> None:
        if fault := self._fault():
            raise BadInput(fault)
        had = self.app.table.close_ups
        self.app.edit(edits.Several((edits.SetPhoto(self._photo()), edits.Resize(self._table_size()))))
        if had and not self.app.table.close_ups:
            self.app.tell(Message("locate.dropped"), Tone.WARN)
        self._leave()

    def _marks(self) -> Picture:
        points, fault = [on_plane(corner) for corner in self.corners], self._fault()
        tone = theme.BAD if fault else theme.GOOD
        picture: Picture = self._grid() if len(points) == 4 and not fault else []
        ring = points + points[:1] if len(points) == 4 else points
        picture.append(Line(tuple(ring), Stroke(tone, 1.5, dashed=bool(fault))))
        for point, name in zip(points, _NAMES, strict=False):
            picture.append(Mark(point, "ring", tone, 9))
            picture.append(
                Label(
                    point,
                    name,
                    tone,
                    theme.PLATE,
                    beside=shapely.Point(point).buffer(self.app.camera.view.inches(9)),
                )
            )
        return picture

    def _grid(self) -> Picture:
        """Lines that are evenly spaced on the real table, by which to judge the corners."""
        inner = [((n / 6, 0), (n / 6, 1)) for n in range(1, 6)] + [
            ((0, n / 4), (1, n / 4)) for n in range(1, 4)
        ]
        ends = self._mapping().to_photo(np.reshape(inner, (-1, 2)) * self._size + self._at)
        faint = Stroke(theme.faded(theme.WHITE, 110), 1)
        points = [on_plane((x, y)) for x, y in ends.tolist()]
        return [Line(pair, faint) for pair in zip(points[::2], points[1::2], strict=True)]


class _MoveCorner(Drag):
    def __init__(self, corners: list[Point], index: int, pixel: Callable[[Pointer], Point]) -> None:
        self._corners, self._index, self._before, self._pixel = corners, index, corners[index], pixel

    def move(self, pointer: Pointer) -> None:
        self._corners[self._index] = self._pixel(pointer)

    def cancel(self) -> None:
        self._corners[self._index] = self._before
