"""Reading and writing the bytes and text of a file, with errors in the user's words."""

import errno
import hashlib
import json
import logging
import os
import re
import sys
from itertools import count
from pathlib import Path

from bs4.dammit import UnicodeDammit

from conquest.files.replacing import replace_file
from conquest.i18n.problems import notify
from conquest.i18n.system import system_language
from conquest.model import BadInput, Message, limits

# Silences the decoder's log: `decode` tells the user the same in their own language.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)

_LEGACY = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}
# "Red軍" and "RedŒR" are the same bytes, so the system's own legacy encoding comes first.
_ENCODINGS = {"ja": ["utf-8", "cp932", "cp1252"], "en": ["utf-8", "cp1252", "cp932"]}


def decode(data: bytes, source: str) -> str:
    """Lines end in a plain newline. A legacy encoding is only ever a guess, so the user hears of it."""
    decoded = UnicodeDammit(data, user_encodings=_ENCODINGS[system_language()])
    text, encoding = decoded.unicode_markup, decoded.original_encoding or "utf-8"
    is_known = encoding in _LEGACY or encoding.startswith("utf-")
    if text is None or "\0" in text or (text and decoded.contains_replacement_characters) or not is_known:
        raise BadInput(Message("file.at", file=source, line=1, cause=Message("file.encoding")))
    if encoding in _LEGACY:
        notify(Message("file.guessed_encoding", file=source, encoding=_LEGACY[encoding]))
    return plain_lines(text)


def plain_lines(text: str) -> str:
    """The text without a byte order mark, the end mark of DOS, carriage returns, or a chat's code fence."""
    text = re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    fenced = re.fullmatch(r"(\s*+)```[A-Za-z]*+ *+(\n.*)```", text.rstrip(), re.DOTALL)
    return fenced[1] + fenced[2] if fenced and "\n```" not in fenced[2] else text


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
    errno.EBUSY: "disk.held",
}
_NOT_ON_WINDOWS = re.compile(r'(?i)^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *\.|[<>:"|?*\0-\x1f]')


def read_text(path: AnyPath) -> str:
    """A text file within the size limit, in whichever encoding it was saved."""
    data = read_bytes(path, limits.FILE_BYTES + 1)
    check_size(len(data), str(path))
    return decode(data, str(path))


def read_bytes(path: AnyPath, most: int = -1) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(Message("disk.cannot_read", file=str(path), cause=_cause(error))) from error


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
    if sys.platform == "win32" and not suits_windows(Path(path).name):
        raise BadInput(Message("disk.bad_name", name=Path(path).name))
    try:
        replace_file(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise _cannot_write(path, error) from error


def write_making_folder(path: Path, data: bytes) -> None:
    """Writes a file in the user's data folder, which may not exist yet."""
    make_folder_for(path)
    write_atomically(path, data)


def make_folder_for(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _cannot_write(path, error) from error


def suits_windows(name: str) -> bool:
    """There `nul.yaml` is a device and `a:b.yaml` a hidden stream, so a save would seem to work."""
    return not _NOT_ON_WINDOWS.search(name)


def digest(path: Path) -> str:
    """Stands for the file's contents, which a sync client's touch leaves alone. Empty if there is no file."""
    if not os.path.isfile(path):  # noqa: PTH113 - never raises
        return ""
    try:
        with path.open("rb") as file:
            return hashlib.sha256(file.read(limits.FILE_BYTES + 1)).hexdigest()
    except OSError:
        return "unreadable"


def unused_name(path: Path) -> Path:
    """The path itself, or else the first of `name-2.yaml`, `name-3.yaml`, ... that is free."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _cannot_write(path: AnyPath, error: OSError) -> BadInput:
    cause = Message("disk.no_folder") if isinstance(error, FileNotFoundError) else _cause(error)
    return BadInput(Message("disk.cannot_write", file=str(path), cause=cause))


def _cause(error: OSError) -> Message:
    key = _CAUSES.get(error.errno or 0)
    return Message(key) if key else Message("disk.other", detail=error.strerror or str(error))
