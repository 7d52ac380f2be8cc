"""Bytes to and from the disk. Whatever goes wrong there is `BadInput`."""

import errno
import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from conquest.files.decoding import decode
from conquest.model import BadInput, Message, limits

AnyPath = str | os.PathLike[str]

_CAUSES = {
    errno.ENOSPC: "disk.full",
    errno.EDQUOT: "disk.full",
    errno.EACCES: "disk.forbidden",
    errno.EPERM: "disk.forbidden",
    errno.EROFS: "disk.read_only",
    errno.ENOENT: "disk.missing",
    errno.ENOTDIR: "disk.missing",
    errno.EISDIR: "disk.folder",
}


def read_text(path: AnyPath) -> str:
    """A text file within the size limit, in whichever encoding it was saved."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(Message("disk.cannot_read", file=str(path), cause=_cause(error))) from error
    check_size(len(data), str(path))
    return decode(data, str(path))


def read_json(path: Path) -> object:
    """Numbers are left as text, for the readers in `scalars`."""
    try:
        return json.loads(read_text(path), parse_int=str, parse_float=str, parse_constant=str, strict=False)
    except json.JSONDecodeError as error:
        cause = Message("profile.not_json", detail=error.msg)
        raise BadInput(Message("file.at", file=str(path), line=error.lineno, cause=cause)) from error
    except RecursionError as error:
        cause = Message("limit.nesting", limit=limits.NESTING)
        raise BadInput(Message("file.at", file=str(path), line=1, cause=cause)) from error


def check_size(size: int, source: str) -> None:
    if size > limits.FILE_BYTES:
        raise BadInput(Message("file.too_big", file=source, limit=limits.FILE_MEGABYTES))


def write_atomically(path: AnyPath, data: bytes) -> None:
    """Afterwards the file is whole: either new, or as it was. A link is followed, and permissions kept."""
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise _cannot_write(path, error) from error


def write_making_folder(path: Path, data: bytes) -> None:
    """For the user's data folder, which may not exist yet."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _cannot_write(path, error) from error
    write_atomically(path, data)


def _cannot_write(path: AnyPath, error: OSError) -> BadInput:
    cause = Message("disk.no_folder") if isinstance(error, FileNotFoundError) else _cause(error)
    return BadInput(Message("disk.cannot_write", file=str(path), cause=cause))


def _replace(target: Path, data: bytes) -> None:
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, target.name)
    if target.exists() and not target.is_file():
        # A device or a pipe must be written to: renaming over it would destroy it.
        target.write_bytes(data)
        return
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, target.name)
    draft = target.with_name(f".conquest-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # The file may be new, or on a stick that knows no permissions.
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _cause(error: OSError) -> Message:
    key = _CAUSES.get(error.errno or 0)
    return Message(key) if key else Message("disk.other", detail=error.strerror or str(error))
