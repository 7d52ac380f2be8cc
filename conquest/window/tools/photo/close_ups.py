"""Close-ups in the Photo tool: locating one as a task, and what is offered if it is refused."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import shapely

from conquest.drawing import theme
from conquest.model import BadInput, Inches, Message, Photo, edits
from conquest.model.notes import PHOTO_SUFFIXES
from conquest.positions.photo.locating import locate
from conquest.positions.photo.reading import read_photo
from conquest.report import Tone
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.dialogs.files import OpenFile
from conquest.window.tools.photo.loader import PhotoLoader

_Opener = Callable[[Path], object]


class CloseUps:
    """`by_points` and `as_whole` are the two other ways to place a photograph."""

    def __init__(self, app: App, loader: PhotoLoader, by_points: _Opener, as_whole: _Opener) -> None:
        self._app, self._loader, self._by_points, self._as_whole = app, loader, by_points, as_whole
        self._refused: tuple[Path, Message] | None = None

    def locate(self, path: Path) -> None:
        app, path = self._app, path.absolute()
        workspace, table = app.workspace, app.table

        def work() -> Photo | Message | None:
            try:
                location = locate(table, path)
            except BadInput as error:
                # Raises again if the fault is the close-up's own. If not, four points can still place it.
                read_photo(path)
                return error.messages[0]
            return location.close_up or location.refusal

        def done(outcome: Photo | Message | None) -> None:
            now = workspace.open_table.table
            if app.workspace is not workspace or now.photo is None or table.photo is None:
                return
            if (replace(now.photo, opacity=table.photo.opacity), now.size) != (table.photo, table.size):
                self.locate(path)
            elif isinstance(outcome, Photo):
                self.show(outcome)
            elif outcome:
                app.use("photo")
                self._refused = path, outcome

        app.background.run(Message("locate.job"), work, done)

    def show(self, close_up: Photo) -> None:
        app = self._app
        app.use("photo")
        app.edit(edits.AddCloseUp(close_up))
        self.dismiss()
        if close_up.part:
            app.camera.show(shapely.MultiPoint(close_up.part).buffer(1).bounds)
        if close_up.error:
            app.tell(Message("locate.placed", name=_name(close_up), error=Inches(close_up.error)), Tone.GOOD)

    def dismiss(self) -> None:
        self._refused = None

    def draw_refusal(self, column: Column) -> bool:
        """Whether there is one, which then has the panel to itself."""
        if self._refused is None or self._app.table.photo is None:
            return False
        path, cause = self._refused
        column.prompt(Message("locate.refusal", name=path.name), theme.BAD)
        column.text(cause)
        column.gap()
        column.button(Message("locate.by_points"), partial(self._by_points, path), primary=True)
        column.button(Message("locate.as_whole"), partial(self._as_whole, path))
        column.button(Message("button.cancel"), self.dismiss)
        return True

    def draw(self, column: Column) -> None:
        app, close_ups = self._app, self._app.table.close_ups
        column.button(Message("locate.add"), self._choose, tip=Message("locate.add.tip"))
        if not close_ups:
            return
        top = close_ups[-1]
        column.row(_name(top), Message("locate.within", error=Inches(top.error)) if top.error else "")
        if fault := self._loader.faults.get(top.path):
            column.text(fault, theme.BAD)
        column.buttons(
            Button(Message("locate.earlier"), self._turn_back if len(close_ups) > 1 else None),
            Button(Message("locate.remove"), partial(app.edit, edits.RemoveCloseUp(top.path))),
        )

    def _turn_back(self) -> None:
        """The top one goes to the bottom, so that each comes round in its turn."""
        *others, before, _ = self._app.table.close_ups
        self._app.edit(edits.Several(tuple(map(edits.AddCloseUp, (*others, before)))))
        self.show(before)

    def _choose(self) -> None:
        self._app.show(OpenFile(self._app, Message("locate.open_title"), PHOTO_SUFFIXES, self.locate))


def _name(photo: Photo) -> str:
    return Path(photo.path).name
