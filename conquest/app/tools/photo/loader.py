"""Reading and straightening photographs in the background, and keeping the latest."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import shapely

from conquest.app.app import App
from conquest.geometry.plane import Point
from conquest.model import BadInput, Message, Photo
from conquest.photo.reading import Snapshot, read_photo
from conquest.photo.straightening import lay, straighten
from conquest.picture.primitives import Picture
from conquest.picture.raster import Raster, Underlay
from conquest.text import Tone
from conquest.ui.jobs import Job

# An unstraightened photograph lies on the table's plane at this many of its pixels to the inch.
PIXELS_AN_INCH = 50


class PhotoLoader:
    def __init__(self, app: App) -> None:
        self._app = app
        self._snapshots: dict[str, Snapshot] = {}
        self._reading: Job | None = None
        self._straightening: Job | None = None
        # What the underlay was last asked for, and what came of it.
        self._wanted: tuple[Photo, Point] | None = None
        self.raster: Raster | None = None
        self.fault: Message | None = None

    def read(self, path: Path, on_done: Callable[[Raster], object]) -> None:
        """Hands over the photograph as it was taken, with its top left corner on the origin."""
        workspace = self._app.workspace

        def work(job: Job) -> tuple[Snapshot, Raster]:
            snapshot = read_photo(path)
            width, height = (side / PIXELS_AN_INCH for side in snapshot.size)
            return snapshot, Raster(snapshot.image, (0, -height, width, 0))

        def done(result: tuple[Snapshot, Raster]) -> None:
            if self._app.workspace is workspace:
                self._snapshots, self._wanted = {str(path): result[0]}, None
                on_done(result[1])

        if self._reading:
            self._reading.cancel()
        self._reading = self._app.jobs.start(Message("photo.reading"), work, done)

    def underlay(self) -> Picture:
        """The table's photograph, once it is ready. Asking sets the work going."""
        photo, size = self._app.table.photo, self._app.table.size
        if photo is None:
            return []
        if (wanted := (replace(photo, opacity=1), size)) != self._wanted:
            self._wanted, self.raster, self.fault = wanted, None, None
            self._straighten(photo, size)
        if self.raster is None:
            return []
        tracing = self._app.workspace.tool in ("photo", "outline")
        return [
            Underlay(
                shapely.Polygon(), under=True, raster=self.raster, opacity=photo.opacity, tracing=tracing
            )
        ]

    def _straighten(self, photo: Photo, size: Point) -> None:
        def work(job: Job) -> Raster | Message:
            try:
                snapshot = self._snapshots.get(photo.path) or read_photo(photo.path)
                return straighten(snapshot, lay(snapshot, photo, size))
            except BadInput as error:
                return error.messages[0]

        if self._straightening:
            self._straightening.cancel()
        self._straightening = self._app.jobs.start(Message("photo.straightening"), work, self._arrived)

    def _arrived(self, result: Raster | Message) -> None:
        if isinstance(result, Raster):
            self.raster = result
        else:
            self.fault = result
            self._app.tell(Message("photo.without", cause=result), Tone.WARN)
