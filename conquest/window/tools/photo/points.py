"""Placing a close-up by hand: four points, each clicked in it and then on the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.drawing.raster import Raster
from conquest.geometry.plane import Point
from conquest.model import BadInput, Message, Photo, Value, limits
from conquest.positions.photo.accuracy import point_errors
from conquest.positions.photo.points import by_points
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.common.magnifier import draw_magnifier
from conquest.window.tools.photo.loader import PhotoLoader, in_photo, on_plane, size_as_taken, slip_in_photo
from conquest.window.tools.photo.marking import paint_as_taken, ringed

# Inches by which a point that was measured from two edges may be off.
_TAPED = 0.1


class PointStep(Tool):
    """The window shows the close-up and the table by turns."""

    name = "photo"

    def __init__(
        self,
        app: App,
        loader: PhotoLoader,
        path: str,
        raster: Raster,
        leave: Callable[[Photo | None], object],
    ) -> None:
        super().__init__(app)
        self._loader, self._path, self._raster, self._leave = loader, path, raster, leave
        self._pixels: list[Point] = []
        self._slips: dict[Point, float] = {}
        # Each with the inches by which it may be off, and those by which the photograph that it is on may be.
        self._points: list[tuple[Point, float, float]] = []
        self._typed: dict[str, float] = {}
        self._fault: Message | None = None

    def start(self) -> None:
        if self.app.camera.view.flipped:
            self.app.camera.flip()
        self._turn_over()

    def stop(self) -> None:
        self.app.camera.show()

    def hides_table(self) -> bool:
        return len(self._pixels) == len(self._points)

    def hint(self) -> Value:
        key = "points.in_photo" if self.hides_table() else "points.on_table"
        return Message(key, number=len(self._points) + 1)

    def panel(self, column: Column) -> None:
        column.title(Message("points.title"))
        column.prompt(self.hint())
        if self._fault:
            column.text(self._fault, theme.BAD)
        column.note(Message("points.note"))
        if not self.hides_table():
            column.note(Message("points.typed"))
            for edge in ("left", "near"):
                change = partial(self._typed.__setitem__, edge)
                column.number(Message(f"tape.from.{edge}"), self._typed.get(edge), change, limits.COORDINATE)
            column.button(Message("points.use_typed"), self._use_typed if len(self._typed) == 2 else None)
        column.gap()
        column.buttons(
            Button(Message("points.back"), self._take_back if self._pixels else None),
            Button(Message("button.cancel"), self.cancel),
        )

    def guides(self) -> Picture:
        return [] if self.hides_table() else self._numbered([point for point, *_ in self._points])

    def paint(self, area: FRect) -> None:
        app, view = self.app, self.app.camera.view
        if self.hides_table():
            marks = self._numbered(list(map(on_plane, self._pixels)))
            paint_as_taken(app, area, self._raster, marks, smooth=app.drag is None)
        if app.pointer and (raster := self._raster if self.hides_table() else self._loader.raster):
            draw_magnifier(app, area, raster, view.to_table(app.pointer.pixel))

    def on_press(self, pointer: Pointer) -> Drag | None:
        return None

    def on_click(self, pointer: Pointer) -> None:
        if self.hides_table():
            self._pixels.append(in_photo(pointer.at))
            self._slips[self._pixels[-1]] = slip_in_photo(self.app)
            self._turn_over()
        else:
            place, click = point_errors(self._loader.layers, [pointer.at])
            self._add(pointer.at, (float(click[0]) or _TAPED) + self._loader.slip(), float(place[0]))

    def on_key(self, key: str) -> bool:
        if key not in ("backspace", "delete", "mod+z"):
            return False
        self._take_back()
        return True

    def cancel(self) -> None:
        self._leave(None)

    def _use_typed(self) -> None:
        self._add((self._typed["left"], self._typed["near"]), _TAPED)

    def _add(self, point: Point, doubt: float, place: float = 0) -> None:
        if len(self._points) < 3:
            self._points.append((point, doubt, place))
            self._turn_over()
            return
        points, doubts, places = zip(*self._points, (point, doubt, place), strict=True)
        # Points on one photograph are out of place together. That shifts the close-up, but does not skew it.
        under = self._loader.layers[0] if all(places) and len(self._loader.layers) == 1 else None
        if not under:
            doubts = tuple(map(sum, zip(doubts, places, strict=True)))
        size, slip = size_as_taken(self._raster), max(self._slips[pixel] for pixel in self._pixels)
        try:
            close_up = by_points(
                self._path, size, self._pixels, points, doubts, self.app.table.size, slip, under
            )
        except BadInput as error:
            self._fault = error.messages[0]
        else:
            self._leave(close_up)

    def _take_back(self) -> None:
        del (self._points if self.hides_table() else self._pixels)[-1:]
        self._turn_over()

    def _turn_over(self) -> None:
        self._typed, self._fault = {}, None
        self.app.camera.show(self._raster.bounds if self.hides_table() else None)

    def _numbered(self, points: list[Point]) -> Picture:
        picture: Picture = []
        for number, point in enumerate(points, 1):
            picture += ringed(self.app, point, str(number), theme.GOOD)
        return picture
