"""A table that is being worked on: its history, its revision and its file. It needs no window."""

from dataclasses import dataclass, replace
from operator import is_
from pathlib import Path

from conquest import files
from conquest.files.disk import AnyPath, digest
from conquest.game.apply import apply
from conquest.game.record.keeping import recorded
from conquest.game.record.size import RecordSize
from conquest.model import Battlefield
from conquest.model.edits import Edit, Mirrored


@dataclass(frozen=True)
class _Step:
    """One step of undo. Its outcome is kept, so going back and forth applies nothing again."""

    edits: tuple[Edit, ...]
    table: Battlefield


class OpenTable:
    """`revision` goes up with every change, undo and redo. While `mirrored`, twins follow each edit."""

    def __init__(self, table: Battlefield, path: Path | None = None, *, unsaved: bool = False) -> None:
        self.path = path
        # What the file held when it was last opened or saved here.
        self.file_digest = digest(path) if path else ""
        self.revision = 0
        self.mirrored = False
        self._saved = None if unsaved else table
        self._past = [_Step((), table)]
        self._future: list[_Step] = []
        self._merge: object = None
        self._record_size = RecordSize()
        self._previewed: tuple[tuple[object, ...], Battlefield] | None = None

    @classmethod
    def load(cls, path: AnyPath) -> "OpenTable":
        return cls(files.load(path), Path(path).absolute())

    @property
    def table(self) -> Battlefield:
        return self._past[-1].table

    @property
    def log(self) -> tuple[Edit, ...]:
        """The edits that lead from the table as it was opened to the table as it is."""
        return tuple(edit for step in self._past for edit in step.edits)

    @property
    def unsaved(self) -> bool:
        return self._saved is None or not _same(self.table, self._saved)

    @property
    def changed_on_disk(self) -> bool:
        """Whether saving to `path` would overwrite what another window or program has written."""
        return self.path is not None and digest(self.path) not in ("", self.file_digest)

    @property
    def can_undo(self) -> bool:
        return len(self._past) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def preview(self, edit: Edit) -> Battlefield:
        """The table as the edit would leave it."""
        last = self._previewed
        if not (last and all(map(is_, (self.table, edit, self.mirrored), last[0]))):
            return self.remember(edit, apply(self.table, self._whole(edit)))
        return last[1]

    def remember(self, edit: Edit, outcome: Battlefield) -> Battlefield:
        """Spares `do` the work of applying an edit, where a preview or a worker has done that."""
        self._previewed = (self.table, edit, self.mirrored), outcome
        return outcome

    def do(self, edit: Edit, merge: object = None) -> None:
        """One step of undo, unless it changes nothing. A run of edits with the same `merge` is one step."""
        table = self.preview(edit)
        if _same(table, self.table):
            return
        merges = merge is not None and merge == self._merge
        if merges and table.record is self.table.record:
            # Edits that merge into one step of undo are one step of the record too.
            table = replace(table, record=self._past[-2].table.record)
        table = recorded(table, edit)
        self._record_size.check(self.table, table)
        earlier = self._past.pop().edits if merges else ()
        self._past.append(_Step((*earlier, self._whole(edit)), table))
        self._future.clear()
        self._changed(merge)

    def undo(self) -> None:
        if self.can_undo:
            self._future.append(self._past.pop())
            self._changed()

    def redo(self) -> None:
        if self.can_redo:
            self._past.append(self._future.pop())
            self._changed()

    def forget_redo(self) -> None:
        self._future.clear()

    def save(self, path: AnyPath, *, keep_old: bool = False) -> None:
        files.save(self.table, path, keep_old=keep_old)
        self.mark_saved(self.table, Path(path), digest(Path(path)))

    def mark_saved(self, table: Battlefield, path: Path, file_digest: str) -> None:
        """For a save in the background, during which the table may have been edited again."""
        self.path, self.file_digest, self._saved, self._merge = path.absolute(), file_digest, table, None

    def _whole(self, edit: Edit) -> Edit:
        return Mirrored(edit) if self.mirrored else edit

    def _changed(self, merge: object = None) -> None:
        self.revision += 1
        self._merge = merge


def _same(table: Battlefield, other: Battlefield) -> bool:
    return table == other and table.record == other.record
