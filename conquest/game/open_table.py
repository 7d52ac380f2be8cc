"""The table being edited, its history, and the file that it belongs to."""

from pathlib import Path

from conquest.model import Battlefield


class Document:
    """`table` is what is shown. During a drag it runs ahead of `settled`, the last step of the history."""

    def __init__(self, table: Battlefield, path: Path | None = None, *, unsaved: bool = False) -> None:
        self.table = self.settled = table
        self.path = path
        self._saved = None if unsaved else table
        self._past: list[Battlefield] = []
        self._future: list[Battlefield] = []
        self._merge: object = None

    @property
    def unsaved(self) -> bool:
        return self.settled != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def commit(self, table: Battlefield, merge: object = None) -> None:
        """Add a step. A run of steps with the same `merge` is undone as one."""
        if table != self.settled:
            if merge is None or merge != self._merge:
                self._past.append(self.settled)
            self._future.clear()
            self.settled, self._merge = table, merge
        self.revert()

    def revert(self) -> None:
        self.table = self.settled

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def saved_as(self, path: Path) -> None:
        self.path, self._saved, self._merge = path, self.settled, None

    def _step(self, source: list[Battlefield], other: list[Battlefield]) -> None:
        if source:
            other.append(self.settled)
            self.settled, self._merge = source.pop(), None
        self.revert()
