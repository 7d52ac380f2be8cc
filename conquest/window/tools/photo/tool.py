"""Photo: straighten a photograph of the real table, and trace the position from it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from conquest.drawing import theme
from conquest.drawing.primitives import Picture
from conquest.drawing.raster import Raster
from conquest.geometry.plane import Point
from conquest.model import Message, Photo, Value, edits
from conquest.model.notes import PHOTO_SUFFIXES
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.dialogs.files import OpenFile
from conquest.window.pointer import Drag, Pointer
from conquest.window.tool import Tool
from conquest.window.tools.photo.close_ups import CloseUps
from conquest.window.tools.photo.loader import PhotoLoader
from conquest.window.tools.photo.points import PointStep
from conquest.window.tools.photo.tracing import TracingStep
from conquest.window.tools.photo.whole_table import WholeTableStep


class PhotoTool(Tool):
    """It hands the pointer and the keys to the step that is under way."""

    name = "photo"
    modes = ("settle", "setup")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.loader = PhotoLoader(app)
        self._marking: WholeTableStep | PointStep | None = None
        self.close_ups = CloseUps(app, self.loader, self._mark_points, self.open)
        # What was on the table before its first photo came, until the user keeps or clears it.
        self._earlier: tuple[str, ...] = ()
        self._tracing = TracingStep(app, self.loader)

    @property
    def _step(self) -> Tool:
        return self._marking or self._tracing

    def open(self, path: Path, earlier: Photo | None = None) -> None:
        """Read a photograph and ask where the table is in it, starting from any `earlier` clicks."""
        path = path.absolute()

        def ask(raster: Raster) -> None:
            self.app.use(self.name)
            self.app.select()
            self.close_ups.dismiss()
            self._earlier = () if self.app.table.photo else self._movable()
            focal = self.loader.focal(str(path))
            self._marking = WholeTableStep(self.app, str(path), raster, focal, earlier, self.stop)
            self._marking.start()

        self.loader.read(path, ask)

    def _mark_points(self, path: Path) -> None:
        def ask(raster: Raster) -> None:
            self.app.use(self.name)
            self.app.select()
            self._marking = PointStep(self.app, self.loader, str(path), raster, self._marked)
            self._marking.start()

        self.loader.read(path, ask)

    def _marked(self, close_up: Photo | None) -> None:
        self.stop()
        if close_up:
            self.close_ups.show(close_up)

    def choose_file(self, earlier: Photo | None = None) -> None:
        self.app.show(
            OpenFile(
                self.app, Message("photo.open_title"), PHOTO_SUFFIXES, partial(self.open, earlier=earlier)
            )
        )

    def start(self) -> None:
        self._tracing.start()

    def stop(self) -> None:
        self._step.stop()
        self._marking = None

    def hides_table(self) -> bool:
        return self._step.hides_table()

    def hint(self) -> Value:
        return self._step.hint() if self._marking or self.app.table.photo else super().hint()

    def panel(self, column: Column) -> None:
        photo = self.app.table.photo
        if self._marking:
            self._marking.panel(column)
            return
        column.title(Message("tool.photo"))
        if self.close_ups.draw_refusal(column):
            return
        column.prompt(self.hint(), theme.GOOD if photo else theme.TEXT)
        if photo is None:
            column.button(Message("photo.open"), self.choose_file, primary=True)
            column.note(Message("photo.taking"))
            return
        if fault := self.loader.faults.get(photo.path):
            column.text(fault, theme.BAD)
            column.button(Message("photo.find"), partial(self.choose_file, photo))
        if earlier := tuple(id_ for id_ in self._earlier if id_ in self._movable()):
            self._draw_earlier(column, earlier)
        column.note(Message("photo.bases"), theme.WARN)
        self.close_ups.draw(column)
        self._tracing.controls(column)
        self._draw_photo(column, photo)

    def guides(self) -> Picture:
        return self._step.guides()

    def paint(self, area: FRect) -> None:
        self._step.paint(area)

    def on_press(self, pointer: Pointer) -> Drag | None:
        return self._step.on_press(pointer)

    def on_click(self, pointer: Pointer) -> None:
        self._step.on_click(pointer)

    def on_hover(self, pointer: Pointer) -> None:
        self._step.on_hover(pointer)

    def on_key(self, key: str) -> bool:
        return self._step.on_key(key)

    def turn(self, degrees: float) -> None:
        self._step.turn(degrees)

    def nudge(self, by: Point) -> None:
        self._step.nudge(by)

    def cancel(self) -> None:
        self._step.cancel()

    def _draw_photo(self, column: Column, photo: Photo) -> None:
        app = self.app
        column.heading(Message("photo.whole"))
        column.slider(
            Message("photo.opacity"),
            photo.opacity,
            lambda share: app.edit(edits.SetPhoto(replace(photo, opacity=share)), merge="photo.opacity"),
        )
        column.buttons(
            Button(Message("photo.corners"), partial(self.open, Path(photo.path), photo)),
            Button(Message("photo.another"), self.choose_file),
            Button(Message("photo.remove"), lambda: app.edit(edits.SetPhoto(None))),
        )
        movable = self._movable()
        column.button(Message("photo.clear"), partial(self._clear, movable) if movable else None)

    def _draw_earlier(self, column: Column, ids: tuple[str, ...]) -> None:
        column.row(Message("photo.earlier", count=len(ids)))
        column.buttons(
            Button(Message("photo.earlier.clear"), partial(self._clear, ids), primary=True),
            Button(Message("photo.earlier.keep"), partial(setattr, self, "_earlier", ())),
        )

    def _movable(self) -> tuple[str, ...]:
        return tuple(
            id_ for id_, thing in self.app.table.things.items() if self.app.workspace.can_move(thing)
        )

    def _clear(self, ids: tuple[str, ...]) -> None:
        clearing = edits.Delete(ids)
        # An example's name would be wrong on the ruling. A table with a file is the user's own.
        is_new = self.app.table.things.keys() <= set(ids) and self.app.open_table.path is None
        self.app.edit(
            edits.Several((clearing, edits.Rename(None), edits.SetScenario(None))) if is_new else clearing
        )
        self._earlier = ()
