"""Which photos a table may use from outside its own folder: those that the user has chosen or allowed."""

import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from conquest.files.table.links import is_elsewhere_on_network
from conquest.files.user.remembered import recall, remember
from conquest.model import BadInput, Battlefield
from conquest.paths import user_folder

_FILE = "allowed-photos.json"


def photos_to_ask_about(table: Battlefield, path: Path) -> list[str]:
    """The photos outside the folder of the table's file. Those from phones and zips need no asking."""
    folder = path.absolute().parent
    folders = folder, user_folder() / "photos", user_folder() / "received"
    return [
        photo
        for photo in dict.fromkeys(table.photo_paths)
        if (is_elsewhere_on_network(photo, folder) or _is_outside(photo, folders))
        and photo not in recall(_FILE)
    ]


def allow_photos(paths: Collection[str]) -> None:
    """If that cannot be stored, the user is asked again next time."""
    if paths:
        with suppress(BadInput):
            remember(_FILE, recall(_FILE) | dict.fromkeys(paths, True))


def without_photos(table: Battlefield, paths: Collection[str]) -> Battlefield:
    return replace(
        table,
        photo=None if table.photo and table.photo.path in paths else table.photo,
        close_ups=tuple(photo for photo in table.close_ups if photo.path not in paths),
    )


def _is_outside(photo: str, folders: tuple[Path, ...]) -> bool:
    """Links are followed. A photo that is missing gives nothing away."""
    return os.path.isfile(photo) and not any(  # noqa: PTH113 - never raises
        Path(os.path.realpath(photo)).is_relative_to(os.path.realpath(folder)) for folder in folders
    )
