"""Replacing a file in one step: a draft is written beside it, and renamed over it."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# On Windows a virus scanner or a sync client holds a file for a moment, and no rename can touch it.
_SECONDS_BETWEEN_TRIES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_DRAFTS = 20


def replace_file(target: Path, data: bytes) -> None:
    """Raises `OSError`, with the old file still whole."""
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, target.name)
    if target.exists() and not target.is_file():
        # A device or a pipe must be written to: renaming over it would destroy it.
        target.write_bytes(data)
        return
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, target.name)
    with _swept(target.parent):
        for _ in range(_DRAFTS - 1):
            # Without the folder's lock, another run can sweep a draft away just before it is renamed.
            with suppress(FileNotFoundError):
                _through_draft(target, data)
                return
        _through_draft(target, data)


def _through_draft(target: Path, data: bytes) -> None:
    draft = target.with_name(f".conquest-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # The file may be new, or on a stick that knows no permissions.
        with suppress(OSError):
            shutil.copymode(target, draft)
        _rename(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _rename(draft: Path, target: Path) -> None:
    for pause in (0, *_SECONDS_BETWEEN_TRIES):
        time.sleep(pause)
        with suppress(PermissionError):
            draft.replace(target)
            return
    raise OSError(errno.EBUSY, target.name)


@contextmanager
def _swept(folder: Path) -> Iterator[None]:
    """Deletes the drafts of runs that were killed, and keeps other runs from deleting ours meanwhile.

    Writers share a lock on the folder, which a sweep needs to itself. Windows never deletes an open file.
    """
    with ExitStack() as held:
        if sys.platform == "win32":
            _sweep(folder)
        else:
            import fcntl

            with suppress(OSError):
                handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                held.callback(os.close, handle)
                with suppress(BlockingIOError):
                    fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    _sweep(folder)
                # Never waits, as another program may hold the folder for as long as it likes.
                fcntl.flock(handle, fcntl.LOCK_SH | fcntl.LOCK_NB)
        yield


def _sweep(folder: Path) -> None:
    for draft in folder.glob(".conquest-*.tmp"):
        with suppress(OSError):
            draft.unlink()
