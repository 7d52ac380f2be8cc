"""Choosing a file to open or to write."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from conquest.cancelling import raise_if_cancelled
from conquest.drawing import theme
from conquest.files.disk import suits_windows
from conquest.files.user.places import drives, is_hidden, usual_folders
from conquest.model import Message, Value
from conquest.widgets.background import Task
from conquest.widgets.column import Column
from conquest.widgets.controls import Button, lit
from conquest.widgets.dialog import Dialog, Prompt
from conquest.widgets.ui import Region
from conquest.window.app import App

_ROW = 28
# Rows laid out above and below the top of the list: more than the dialog shows.
_NEAR_ROWS = 40
_LISTING = Message("waiting.listing")
# Whether it is a file, and its name.
_FolderEntry = tuple[bool, str]


class OpenFile(Dialog):
    """Lists the files with these suffixes. With `folders`, the folder shown may be chosen too.

    It starts in `folder`, or else where the user last was.
    """

    width = 800
    height = 600
    _verb = Message("button.open")

    def __init__(
        self,
        app: App,
        title: Value,
        suffixes: Sequence[str],
        on_pick: Callable[[Path], object],
        *,
        folders: bool = False,
        folder: Path | None = None,
    ) -> None:
        self.title = title
        self._app, self._suffixes, self._on_pick, self._folders = app, tuple(suffixes), on_pick, folders
        self._name = ""
        self._fault: Value = ""
        self._entries: list[_FolderEntry] = []
        self._listing: Task[Any] | None = None
        self._places = usual_folders()
        last = folder or Path(app.preferences.folder or Path.cwd())
        self._folder = self._listed = last if _is_folder(last) else Path.home()
        self._enter(self._folder)
        app.ui.give_focus("chooser.name")

    def head(self, column: Column) -> None:
        column.buttons(
            *(
                Button(Message(f"chooser.{name}"), partial(self._enter, path) if _is_folder(path) else None)
                for name, path in {"up": self._folder.parent, **self._places}.items()
            ),
            Button(Message("chooser.drives"), self._list_drives),
        )
        column.field(
            Message("chooser.folder"),
            str(self._folder),
            lambda text: self._enter(self._resolved(text)),
            share=0.84,
        )
        column.field(
            Message("chooser.name"),
            self._name,
            self._set_name,
            on_change=self._set_name,
            on_enter=self._accept,
            share=0.84,
        )
        if self._fault:
            column.note(self._fault, theme.BAD)

    def body(self, column: Column) -> None:
        pen = column.pen
        if self._listing and self._listing.is_running:
            column.note(_LISTING)
            return
        if not self._entries:
            column.note(Message("chooser.empty", suffixes=" ".join(self._suffixes)))
        whole = column.take(len(self._entries) * _ROW, 0)
        first = max(int((pen.clip.top - whole.top) / _ROW) - _NEAR_ROWS, 0)
        for index, (is_file, name) in enumerate(self._entries[first : first + 2 * _NEAR_ROWS], first):
            rect = FRect(whole.x, whole.y + index * _ROW, whole.width, _ROW)
            hovered = column.ui.add(
                Region(f"chooser.entry.{name}", rect, partial(self._choose, name, is_file))
            )
            if hovered or name == self._name:
                pen.box(rect, lit(theme.ACCENT if name == self._name else theme.CARD, hovered), 5)
            pen.icon(
                "file" if is_file else "folder",
                (rect.x + 16, rect.centery),
                theme.TEXT if is_file else theme.WARN,
            )
            pen.text(name, FRect(rect.x + 34, rect.y, rect.width - 40, rect.height))

    def buttons(self) -> Sequence[Button]:
        folder = (
            [Button(Message("chooser.this_folder"), partial(self._finish, self._folder))]
            if self._folders
            else []
        )
        accept = Button(
            self._verb, self._accept if self._name.strip() else None, primary=True, id="chooser.accept"
        )
        return [Button(Message("button.cancel"), self.close), *folder, accept]

    def close(self) -> None:
        self._stop_listing()
        super().close()

    def _set_name(self, name: str) -> None:
        self._name, self._fault = name, ""

    def _choose(self, name: str, is_file: bool) -> None:
        """A second click on a file, however slow, takes it."""
        if not is_file:
            self._enter(self._folder / name)
        elif name == self._name:
            self._accept()
        else:
            self._name = name

    def _resolved(self, text: str) -> Path:
        return self._folder / os.path.expanduser(text.strip().strip('"'))  # noqa: PTH111 - never raises

    def _enter(self, folder: Path) -> None:
        """As a task, since a folder may be huge, or on a slow network."""

        def arrived(entries: list[_FolderEntry] | None) -> None:
            self._fault = Message("chooser.unreadable", folder=str(folder)) if entries is None else ""
            if entries is None:
                self._folder = self._listed
            else:
                self._listed = self._folder
                self._show(entries)

        self._stop_listing()
        self._folder = Path(os.path.abspath(folder))  # noqa: PTH100 - keeps links as the user named them
        self._listing = self._app.run_in_background(
            _LISTING, partial(_entries_in, folder, self._suffixes), arrived
        )

    def _stop_listing(self) -> None:
        if self._listing:
            self._listing.cancel()

    def _list_drives(self) -> None:
        """Their names are whole paths, so a click on one leaves the folder behind."""
        self._stop_listing()
        self._show([(False, str(drive)) for drive in drives()])

    def _show(self, entries: list[_FolderEntry]) -> None:
        self._entries = entries
        self._app.ui.offsets.pop(f"dialog.{type(self).__name__}", None)

    def _accept(self) -> None:
        path = self._resolved(self._name)
        if _is_folder(path):
            self._enter(path)
            self._name = ""
        else:
            self._take(path)

    def _take(self, path: Path) -> None:
        if _exists(path):
            self._finish(path)
        else:
            self._fault = Message("chooser.missing", name=str(path))

    def _finish(self, path: Path) -> None:
        self.close()
        self._app.preferences.folder = str(path.parent)
        self._on_pick(path)


class SaveFile(OpenFile):
    """Suggests `name`. A name typed without one of the suffixes gets the first. Asks before replacing."""

    _verb = Message("button.save")

    def __init__(
        self,
        app: App,
        title: Value,
        name: str,
        suffixes: Sequence[str],
        on_pick: Callable[[Path], object],
        *,
        folder: Path | None = None,
    ) -> None:
        super().__init__(app, title, suffixes, on_pick, folder=folder)
        self._name = "".join(
            "-" if letter in '\\/:*?"<>|' or not letter.isprintable() else letter for letter in name
        )

    def head(self, column: Column) -> None:
        super().head(column)
        current = next((suffix for suffix in self._suffixes if self._name.lower().endswith(suffix)), "")
        kinds = {suffix: suffix[1:].upper() for suffix in self._suffixes if suffix != ".yml"}
        if len(kinds) > 1:
            column.choice(
                "chooser.kind",
                kinds,
                current or self._suffixes[0],
                lambda suffix: self._set_name(self._name[: len(self._name) - len(current)] + suffix),
            )

    def _take(self, path: Path) -> None:
        if path.suffix.lower() not in self._suffixes:
            path = path.with_name(path.name + self._suffixes[0])
        # On any system, as the file may be sent to an opponent.
        if not suits_windows(path.name):
            self._fault = Message("disk.bad_name", name=path.name)
        elif _exists(path):
            replace = Button(Message("chooser.replace"), partial(self._finish, path), primary=True)
            self._app.show(Prompt(self.title, Message("chooser.exists", name=path.name), replace))
        else:
            self._finish(path)


def _entries_in(folder: Path, suffixes: tuple[str, ...]) -> list[_FolderEntry] | None:
    """Folders first. None if it cannot be read."""
    entries = []
    try:
        with os.scandir(folder) as listing:
            for entry in listing:
                raise_if_cancelled()
                if (entry.is_dir() or entry.name.lower().endswith(suffixes)) and not is_hidden(entry):
                    entries.append((not entry.is_dir(), entry.name))
    except (OSError, ValueError):
        return None
    return sorted(entries, key=lambda entry: (entry[0], entry[1].casefold()))


# Unlike pathlib's, these two answer no for a name that the system refuses.
_is_folder = os.path.isdir
_exists = os.path.exists
