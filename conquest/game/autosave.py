"""Rolling copies of unsaved work, for after a crash.

Each run writes to a folder of its own and holds a lock on it, so no run overwrites another's copies, and a
folder that nobody holds was left by a run that died.
"""

import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from conquest import files
from conquest.files.disk import digest, read_text
from conquest.files.table.saving import text_to_save
from conquest.game.open_table import OpenTable
from conquest.i18n.problems import listening
from conquest.model import BadInput, Battlefield
from conquest.paths import user_folder

if TYPE_CHECKING:
    from filelock import FileLock

_COPIES = 3
_SECONDS_APART = 3.0
# Makes a copy's text, which is slow and may be done on any thread, and then writes it on this one.
Runner = Callable[[Callable[[], str], Callable[[str], None]], object]


@dataclass(frozen=True)
class Leftover:
    """The work of a run that died, and the file that it came from, with that file's digest at the time."""

    table: Battlefield
    origin: Path | None
    written: float
    folder: Path
    file_digest: str = ""

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def _at_once(make: Callable[[], str], write: Callable[[str], None]) -> None:
    write(make())


class Autosave:
    def __init__(self) -> None:
        self._lock: FileLock | None = None
        self._copied: Battlefield | None = None
        self._origin: tuple[Path | None, str] | None = None
        self._count = 0
        self._not_before = 0.0

    def write_if_due(self, work: OpenTable, now: bool = False, *, run: Runner = _at_once) -> float | None:
        """Copy the work if it has changed. Returns the seconds until a copy that has to wait is due."""
        if work.table is self._copied and work.unsaved:
            return None
        if not work.unsaved:
            self.clear()
            return None
        if not now and (wait := self._not_before - time.monotonic()) > 0:
            return wait
        # Noted before writing, so that a full disk is tried once for each edit and not on every frame.
        self._copied, self._not_before = work.table, time.monotonic() + _SECONDS_APART
        folder = self._folder()
        make = partial(text_to_save, work.table, folder / "copy.yaml")
        run(make, partial(self._write, folder, work.path, work.file_digest))
        return None

    def try_again(self) -> None:
        """Call after a copy was cancelled, so that it is made again."""
        self._copied = None

    def _write(self, folder: Path, path: Path | None, file_digest: str, text: str) -> None:
        # The work may have been saved while the text was being made.
        if self._lock is None or folder != self._folder():
            return
        self._count += 1
        files.write_atomically(folder / f"{self._count:06}.yaml", text.encode())
        if (path, file_digest) != self._origin:
            files.write_atomically(folder / "origin", str(path or "").encode("utf-8", "surrogateescape"))
            files.write_atomically(folder / "digest", file_digest.encode())
            self._origin = path, file_digest
        (folder / f"{self._count - _COPIES:06}.yaml").unlink(missing_ok=True)

    def clear(self) -> None:
        """The work is saved, or was given up on purpose."""
        if self._lock:
            self._lock.release()
            shutil.rmtree(Path(self._lock.lock_file).parent, ignore_errors=True)
        self._lock = self._copied = self._origin = None

    def _folder(self) -> Path:
        if self._lock is None:
            _root().mkdir(parents=True, exist_ok=True)
            self._lock = _lock_on(Path(tempfile.mkdtemp(dir=_root())))
            self._lock.acquire(timeout=-1)
        return Path(self._lock.lock_file).parent


def leftovers() -> list[Leftover]:
    """The newest readable copy of each run that died, latest first."""
    copies = [_leftover(folder) for folder in _root().glob("*/")]
    return sorted(filter(None, copies), key=lambda leftover: -leftover.written)


def _leftover(folder: Path) -> Leftover | None:
    """A power cut can leave any of the files empty, or full of zeros."""
    try:
        with _lock_on(folder):
            name, noted = _note(folder / "origin"), _note(folder / "digest")
    except OSError:  # A timeout too: that run is alive.
        return None
    origin = Path(name) if "\0" not in name and Path(name).is_absolute() else None
    for copy in sorted(folder.glob("*.yaml"), reverse=True):
        with suppress(BadInput), listening():
            if read_text(copy).strip():
                written = copy.stat().st_mtime
                return Leftover(files.load(copy), origin, written, folder, noted or _guessed(origin, written))
    return None


def _note(path: Path) -> str:
    return path.read_text("utf-8", "surrogateescape") if path.exists() else ""


def _guessed(origin: Path | None, written: float) -> str:
    """The digest for a copy that has none: the file's own, if the file is older than the copy."""
    with suppress(OSError):
        if origin and origin.stat().st_mtime <= written:
            return digest(origin)
    return ""


def _root() -> Path:
    return user_folder() / "autosave"


def _lock_on(folder: Path) -> "FileLock":
    # It brings asyncio in with it, which a start need not wait for.
    from filelock import FileLock

    return FileLock(folder / "lock", timeout=0)
