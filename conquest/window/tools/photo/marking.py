"""What the steps share that mark points on a photograph as it was taken."""

import math
from collections.abc import Callable

import shapely
from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Colour, Label, Line, Mark, Picture, Stroke
from conquest.drawing.raster import Raster
from conquest.geometry.plane import Point
from conquest.model import Value
from conquest.positions.photo.mapping import Mapping
from conquest.rendering.screen.canvas import draw_raster
from conquest.rendering.screen.shapes import paint
from conquest.window.app import App
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.common.magnifier import draw_magnifier
from conquest.window.tools.photo.loader import in_photo, on_plane, size_as_taken, slip_in_photo

# Pixels of the photograph for each inch that an arrow key would move a thing.
_NUDGE = 4


def ringed(app: App, point: Point, name: Value, tone: Colour) -> Picture:
    """A clicked point, with its name beside it."""
    beside = shapely.Point(point).buffer(app.camera.view.inches(9))
    return [Mark(point, "ring", tone, 9), Label(point, name, tone, theme.PLATE, beside=beside)]


def paint_as_taken(app: App, area: FRect, raster: Raster, marks: Picture, smooth: bool) -> None:
    pen, view = app.ui.pen, app.camera.view
    surface = pen.surface.subsurface(pen.pixels(area).clip(pen.surface.get_rect()))
    surface.fill(theme.BACKDROP)
    draw_raster(surface, raster, view, smooth=smooth)
    paint(surface, marks, view, app.language)


class Marking(Tool):
    """The photograph covers the table, and the camera pans and zooms over it as usual.

    The marked `pixels` can be dragged, and the `held` one nudged with the arrow keys.
    """

    has_palette = False

    def __init__(self, app: App, raster: Raster, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self.raster, self.leave = raster, leave
        self.pixels: list[Point] = []
        self.held, self._nudged = 0, False
        # Of those that the mouse placed. The arrow keys move one by pixels of the photograph itself.
        self.slips: dict[Point, float] = {}

    @property
    def photo_size(self) -> Point:
        return size_as_taken(self.raster)

    @property
    def slip(self) -> float:
        return max((self.slips.get(pixel, 0) for pixel in self.pixels), default=0)

    def add(self, pixel: Point) -> None:
        raise NotImplementedError

    def marks(self) -> Picture:
        raise NotImplementedError

    def finish(self) -> None:
        """Enter."""

    def take_back(self) -> None:
        del self.pixels[-1:]

    def on_mark(self, index: int, pixel: Point) -> None:
        """A click on that pixel, by one that is marked."""
        self.held = index

    def start(self) -> None:
        if self.app.camera.view.flipped:
            self.app.camera.flip()
        self.app.camera.show(self.raster.bounds)

    def stop(self) -> None:
        self.app.camera.show()

    def hides_table(self) -> bool:
        return True

    def paint(self, area: FRect) -> None:
        app = self.app
        smooth = app.drag is None or isinstance(app.drag, _MoveMark)
        paint_as_taken(app, area, self.raster, self.marks(), smooth)
        if self._nudged and self.held < len(self.pixels):
            draw_magnifier(app, area, self.raster, on_plane(self.pixels[self.held]))
        elif app.pointer:
            draw_magnifier(app, area, self.raster, app.camera.view.to_table(app.pointer.pixel))

    def guides(self) -> Picture:
        return []

    def on_hover(self, pointer: Pointer) -> None:
        self._nudged = False

    def on_click(self, pointer: Pointer) -> None:
        if (index := self._mark_at(pointer)) is not None:
            self.on_mark(index, self._pixel(pointer))
        else:
            self.add(self._pixel(pointer))
            self.held = max(len(self.pixels) - 1, 0)

    def on_press(self, pointer: Pointer) -> Drag | None:
        if (index := self._mark_at(pointer)) is None:
            return None
        self.held = index
        return _MoveMark(self.pixels, index, self._pixel)

    def on_key(self, key: str) -> bool:
        if key in ("backspace", "delete", "mod+z"):
            self.take_back()
        elif key == "return":
            self.finish()
        else:
            return False
        return True

    def nudge(self, by: Point) -> None:
        if self.held < len(self.pixels):
            x, y = self.pixels[self.held]
            self.pixels[self.held] = round(x + by[0] * _NUDGE, 1), round(y - by[1] * _NUDGE, 1)
            self._nudged = True

    def turn(self, degrees: float) -> None:
        """The table is hidden, so nothing on it may be turned."""

    def cancel(self) -> None:
        self.leave()

    def _pixel(self, pointer: Pointer) -> Point:
        pixel = in_photo(pointer.at)
        self.slips[pixel] = slip_in_photo(self.app)
        return pixel

    def _mark_at(self, pointer: Pointer) -> int | None:
        gaps = [math.dist(on_plane(pixel), pointer.at) for pixel in self.pixels]
        return gaps.index(min(gaps)) if gaps and min(gaps) <= 1.5 * pointer.reach else None


def grid_over(mapping: Mapping, part: shapely.Polygon, size: Point, at: Point = (0, 0)) -> Picture:
    """Lines that are evenly spaced on a real rectangle, by which to judge the clicks. Only in that `part`."""
    lines = [((n / 6, 0), (n / 6, 1)) for n in range(7)] + [((0, n / 4), (1, n / 4)) for n in range(5)]
    on_table = shapely.transform(shapely.MultiLineString(lines), lambda shares: shares * size + at)
    in_view = shapely.transform(on_table & part.buffer(0.01), mapping.to_photo)
    faint = Stroke(theme.faded(theme.WHITE, 150), 1)
    return [
        Line(tuple(on_plane((x, y)) for x, y in line.coords), faint) for line in shapely.get_parts(in_view)
    ]


class _MoveMark(Drag):
    def __init__(self, pixels: list[Point], index: int, pixel: Callable[[Pointer], Point]) -> None:
        self._pixels, self._index, self._before, self._pixel = pixels, index, pixels[index], pixel

    def move(self, pointer: Pointer) -> None:
        self._pixels[self._index] = self._pixel(pointer)

    def cancel(self) -> None:
        self._pixels[self._index] = self._before
