"""A table and its photos as one zip file, to send to an opponent."""

import hashlib
import io
import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath

from conquest.cancelling import raise_if_cancelled
from conquest.files.disk import AnyPath, check_size, decode, digest, write_making_folder
from conquest.files.overwriting import write_output
from conquest.files.table.reading import loads
from conquest.files.table.saving import dumps
from conquest.model import BadInput, Battlefield, Message, Photo
from conquest.model.notes import PHOTO_SUFFIXES
from conquest.paths import user_folder
from conquest.positions.photo.reading import bare_copy

MOST_MEGABYTES = 500
_TABLE = "table.yaml"
_COMMENT = b"Conquest Sandbox"
# The decompressors have no one way of saying that a file is damaged.
_DAMAGE = OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error, lzma.LZMAError


def save_zip(table: Battlefield, path: AnyPath) -> list[str]:
    """Returns the names of any photos that could not be read. The table goes without them."""
    data, missing = io.BytesIO(), []
    with zipfile.ZipFile(data, "w") as archive:

        def packed(number: int, photo: Photo) -> str:
            raise_if_cancelled()
            try:
                pixels, suffix = bare_copy(photo.path)
            except BadInput:
                missing.append(Path(photo.path).name)
                return _member_name(number, photo)
            _check_size(data.tell() + len(pixels), path)
            archive.writestr(
                name := str(PurePosixPath(_member_name(number, photo)).with_suffix(suffix)), pixels
            )
            return name

        archive.writestr(_TABLE, dumps(_with_paths(table, packed)), zipfile.ZIP_DEFLATED)
        archive.comment = _mark(archive)
    write_output(path, data.getvalue(), inputs=table.photo_paths, is_ours=_is_ours)
    return missing


def unpack_zip(path: AnyPath) -> Path:
    """Into the user's folder, where the photos stay for any table saved from it. Returns the table.

    We name every file that is written, and the table is pointed at those alone, whatever it named before.
    """
    try:
        with zipfile.ZipFile(path) as archive:
            member = _table_member(archive)
            check_size(member.file_size, str(path))
            sent = loads(decode(archive.read(member), str(path)), str(path))
            photos: dict[str, zipfile.ZipInfo] = {}

            def found(number: int, photo: Photo) -> str:
                if source := _photo_member(archive, photo):
                    photos[_member_name(number, photo)] = source
                return _member_name(number, photo)

            text = dumps(_with_paths(sent, found)).encode()
            _check_size(sum(source.file_size for source in photos.values()), path)
            folder = _folder_for(text, [source.CRC for source in photos.values()])
            write_making_folder(folder / _TABLE, text)
            for name, source in photos.items():
                if pixels := _undamaged(archive, source):
                    write_making_folder(folder / name, pixels)
    except BadInput:
        raise
    except _DAMAGE as error:
        raise BadInput(Message("zip.error.not_one", file=str(path))) from error
    return folder / _TABLE


def _with_paths(table: Battlefield, path_of: Callable[[int, Photo], str]) -> Battlefield:
    """With a new path for each photo. The agreed copy needs no photos, so it names none."""
    agreement = table.agreement and replace(
        table.agreement, agreed=replace(table.agreement.agreed, photo=None, close_ups=(), agreement=None)
    )
    return replace(
        table,
        photo=table.photo and replace(table.photo, path=path_of(0, table.photo)),
        close_ups=tuple(replace(photo, path=path_of(n, photo)) for n, photo in enumerate(table.close_ups, 1)),
        agreement=agreement,
    )


def _member_name(number: int, photo: Photo) -> str:
    """Safe on any system. A number that an earlier zip put in front is replaced."""
    name = PurePosixPath(re.sub(r"[^\w.-]", "_", _plain_name(photo.path)))
    stem = re.sub(r"^\d{1,3}-", "", name.stem)[-50:].strip(".-") or "photo"
    return f"photos/{number}-{stem}{name.suffix if name.suffix.lower() in PHOTO_SUFFIXES else '.jpg'}"


def _plain_name(path: str) -> str:
    return unicodedata.normalize("NFC", PureWindowsPath(path).name)


def _table_member(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """It is inside a folder if the zip was unpacked and zipped again."""
    tables = [member for member in archive.infolist() if _plain_name(member.filename).lower() == _TABLE]
    if not tables:
        raise zipfile.BadZipFile
    return min(tables, key=lambda member: len(member.filename))


def _photo_member(archive: zipfile.ZipFile, photo: Photo) -> zipfile.ZipInfo | None:
    """By its name or else by the number in front, as other programs garble Japanese names in a zip."""
    wanted = _plain_name(photo.path)
    named = {_plain_name(member.filename): member for member in archive.infolist() if not member.is_dir()}
    number = re.match(r"\d+-", wanted)
    numbered = (member for name, member in named.items() if number and name.startswith(number[0]))
    return named.get(wanted) or next(numbered, None)


def _undamaged(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | None:
    """A damaged photo is then a missing one, which does not stop the table opening."""
    with suppress(*_DAMAGE):
        return archive.read(member)
    return None


def _folder_for(text: bytes, checksums: list[int]) -> Path:
    """The same zip goes to the same folder, unless the table there has been changed since."""
    name = hashlib.sha256(text + repr(checksums).encode()).hexdigest()[:16]
    folders = (user_folder() / "received" / (f"{name}-{n}" if n > 1 else name) for n in count(1))
    return next(
        folder for folder in folders if digest(folder / _TABLE) in ("", hashlib.sha256(text).hexdigest())
    )


def _mark(archive: zipfile.ZipFile) -> bytes:
    """A comment that holds only while nobody has added to the zip or changed it."""
    checksums = repr([member.CRC for member in archive.infolist()]).encode()
    return b"%s %08x" % (_COMMENT, zlib.crc32(checksums))


def _is_ours(old: bytes) -> bool:
    with suppress(*_DAMAGE), zipfile.ZipFile(io.BytesIO(old)) as archive:
        return archive.comment == _mark(archive)
    return False


def _check_size(size: int, path: AnyPath) -> None:
    if size > MOST_MEGABYTES * 1024 * 1024:
        raise BadInput(Message("zip.error.too_big", file=str(path), limit=MOST_MEGABYTES))
