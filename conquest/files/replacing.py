"""Replacing a file in one step: a draft is written beside it, and renamed over it."""

import errno
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

# On Windows a virus scanner or a sync client holds a file for a moment, and no rename can touch it.
_SECONDS_BETWEEN_TRIES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_DRAFTS = 10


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
    _sweep(target.parent)
    for _ in range(_DRAFTS - 1):
        # Another run can sweep a draft away in the instant before it is locked.
        with suppress(FileNotFoundError):
            _through_draft(target, data)
            return
    _through_draft(target, data)


def _through_draft(target: Path, data: bytes) -> None:
    draft = target.with_name(f".conquest-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):
                _lock(file)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            # The file may be new, or on a stick that knows no permissions.
            with suppress(OSError):
                shutil.copymode(target, draft)
            # Windows renames no open file. Elsewhere it stays open, as closing would unlock it.
            if sys.platform == "win32":
                file.close()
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


def _sweep(folder: Path) -> None:
    """Delete the drafts of runs that were killed. A live run holds a lock on its own."""
    for draft in folder.glob(".conquest-*.tmp"):
        with suppress(OSError):
            with draft.open("rb") as file:
                _lock(file)
            draft.unlink()


def _lock(file: BinaryIO) -> None:
    """Until it is closed. Windows needs none, as it never deletes an open file."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
