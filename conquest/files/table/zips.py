"""A table and its photos as one zip file, to send to an opponent."""

import hashlib
import io
import os
import re
import zipfile
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from conquest.files.disk import AnyPath, write_atomically, write_making_folder
from conquest.files.table.saving import dumps
from conquest.model import BadInput, Battlefield, Message, Photo
from conquest.model.notes import PHOTO_SUFFIXES
from conquest.paths import user_folder

MOST_MEGABYTES = 500
_TABLE = "table.yaml"
# Only names that we write are unpacked, so none can lead out of its folder.
_MEMBER = re.compile(r"table\.yaml|photos/\d{1,4}-[\w.-]{0,60}\w")


def save_zip(table: Battlefield, path: AnyPath) -> list[str]:
    """Returns the names of any photos that could not be read. The table goes without them."""
    data, missing = io.BytesIO(), []
    with zipfile.ZipFile(data, "w", strict_timestamps=False) as archive:

        def packed(number: int, photo: Photo) -> Photo:
            source = Path(photo.path)
            name = f"photos/{number}-" + (re.sub(r"[^\w.-]", "_", source.name)[-60:].rstrip(".-") or "photo")
            if _is_photo(source):
                _check_size(data.tell() + source.stat().st_size, path)
                archive.write(source, name)
            else:
                missing.append(source.name)
            return replace(photo, path=name)

        photo = table.photo and packed(0, table.photo)
        close_ups = tuple(packed(*each) for each in enumerate(table.close_ups, 1))
        archive.writestr(
            _TABLE, dumps(replace(table, photo=photo, close_ups=close_ups)), zipfile.ZIP_DEFLATED
        )
    write_atomically(path, data.getvalue())
    return missing


def unpack_zip(path: AnyPath) -> Path:
    """Into the user's folder, where the photos stay for any table saved from it. Returns the table."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = [
                archive.getinfo(_TABLE),
                *(each for each in archive.infolist() if each.filename != _TABLE),
            ]
            members = [each for each in members if _MEMBER.fullmatch(each.filename)]
            _check_size(sum(each.file_size for each in members), path)
            contents = repr([(each.filename, each.CRC, each.file_size) for each in members])
            folder = user_folder() / "received" / hashlib.sha256(contents.encode()).hexdigest()[:16]
            write_making_folder(folder / _TABLE, archive.read(members[0]))
            for photo in members[1:]:
                # A damaged photo is then a missing one, which does not stop the table opening.
                with suppress(zipfile.BadZipFile, zlib.error):
                    write_making_folder(folder / photo.filename, archive.read(photo))
    except (OSError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise BadInput(Message("zip.error.not_one", file=str(path))) from error
    return folder / _TABLE


def _is_photo(path: Path) -> bool:
    """A table from someone else may name any file as its photo, and must not carry that file back to them."""
    return path.suffix.lower() in PHOTO_SUFFIXES and os.access(path, os.R_OK) and path.is_file()


def _check_size(size: int, path: AnyPath) -> None:
    if size > MOST_MEGABYTES * 1024 * 1024:
        raise BadInput(Message("zip.error.too_big", file=str(path), limit=MOST_MEGABYTES))
