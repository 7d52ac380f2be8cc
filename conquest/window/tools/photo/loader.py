"""Reading and straightening photographs in the background, and keeping the latest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import shapely

from conquest.drawing.primitives import Picture
from conquest.drawing.raster import Raster, Underlay
from conquest.geometry.plane import Point
from conquest.model import BadInput, Message, Photo, limits
from conquest.positions.photo.reading import Snapshot, read_photo
from conquest.positions.photo.straightening import Laid, lay, straighten
from conquest.report import Tone
from conquest.widgets.background import Task
from conquest.window.app import App

# An unstraightened photograph lies on the table's plane at this many of its pixels to the inch.
PIXELS_AN_INCH = 50
TRACING_TOOLS = ("photo", "outline")
# Pixels of the screen, from the nearest of them to any point.
_SLIP = 0.75


class PhotoLoader:
    def __init__(self, app: App) -> None:
        self._app = app
        self._snapshots: dict[str, Snapshot] = {}
        self._reading: Task[Any] | None = None
        # Goes up when a file is read anew, so that the underlay is made again from it.
        self._readings = 0
        self.raster: Raster | None = None
        # The photographs in the raster, from the bottom up, and by path why any other is not.
        self.layers: list[Laid] = []
        self.faults: dict[str, Message] = {}

    def read(self, path: Path, on_done: Callable[[Raster], object]) -> None:
        """Hands over the photograph `as_taken`."""
        workspace = self._app.workspace

        def done(result: tuple[Snapshot, Raster]) -> None:
            if self._app.workspace is workspace:
                self._snapshots = {str(path): result[0]}
                if self.faults or any(laid.photo.path == str(path) for laid in self.layers):
                    self._readings += 1
                on_done(result[1])

        if self._reading:
            self._reading.cancel()
        self._reading = self._app.background.run(Message("photo.reading"), partial(as_taken, path), done)

    def focal(self, path: str) -> float | None:
        """Of the photograph that has just been read."""
        return self._snapshots[path].focal

    def underlay(self) -> Picture:
        """The table's photograph and its latest close-up, once they are ready. Asking sets the work going."""
        table = self._app.table
        photos = [photo for photo in (table.photo, *table.close_ups[-1:]) if photo]
        plain, made = tuple(replace(photo, opacity=1) for photo in photos), None
        if photos:
            label = Message("photo.straightening")
            made = self._app.background.fresh(
                self, self._straighten, plain, table.size, self._readings, label=label
            )
        self.raster, self.layers, faults = made or (None, [], {})
        if made and faults is not self.faults:
            for fault in faults.values():
                self._app.tell(Message("photo.without", cause=fault), Tone.WARN)
        self.faults = faults
        if self.raster is None:
            return []
        tracing = self._app.workspace.tool in TRACING_TOOLS
        return [
            Underlay(
                shapely.Polygon(), under=True, raster=self.raster, opacity=photos[0].opacity, tracing=tracing
            )
        ]

    def slip(self) -> float:
        """Inches by which a click may miss, as the mouse moves in whole pixels of the screen."""
        return _SLIP / self._app.camera.view.zoom

    def _straighten(
        self, photos: tuple[Photo, ...], size: Point, _: int
    ) -> tuple[Raster | None, list[Laid], dict[str, Message]]:
        """In a worker. It only looks `_snapshots` up, which is replaced whole and never changed."""
        layers, faults = [], {}
        for photo in photos:
            try:
                snapshot = self._snapshots.get(photo.path) or read_photo(photo.path)
                layers.append((snapshot, lay(snapshot, photo, size)))
            except BadInput as error:
                faults[photo.path] = error.messages[0]
        raster = straighten(*layers[-1], layers[:-1]) if layers else None
        return raster, [laid for _, laid in layers], faults


def as_taken(path: Path) -> tuple[Snapshot, Raster]:
    """The raster has its top left corner on the origin."""
    snapshot = read_photo(path)
    width, height = (side / PIXELS_AN_INCH for side in snapshot.size)
    return snapshot, Raster(snapshot.image, (0, -height, width, 0))


def size_as_taken(raster: Raster) -> Point:
    """In the photograph's own pixels."""
    _, bottom, right, _ = raster.bounds
    return in_photo((right, bottom))


def on_plane(pixel: Point) -> Point:
    """Where a pixel of an unstraightened photograph is shown."""
    return pixel[0] / PIXELS_AN_INCH, -pixel[1] / PIXELS_AN_INCH


def in_photo(point: Point) -> Point:
    return round(point[0] * PIXELS_AN_INCH, 1), round(-point[1] * PIXELS_AN_INCH, 1)


def slip_in_photo(app: App) -> float:
    """Pixels of an unstraightened photograph by which a click on it may miss, at this zoom."""
    return min(round(_SLIP / app.camera.view.zoom * PIXELS_AN_INCH, 1), limits.SLIP[1])
