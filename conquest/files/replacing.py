"""Replacing a file in one step: a draft is written beside it, and renamed over it."""

import errno
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

# On Windows a virus scanner or a sync client holds a file for a moment, and no rename can touch it.
_SECONDS_BETWEEN_TRIES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
# A draft that is so many seconds old was left by a run that was killed.
_ABANDONED_AFTER = 600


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
    _delete_old_drafts(target.parent)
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


def _delete_old_drafts(folder: Path) -> None:
    for draft in folder.glob(".conquest-*.tmp"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()
