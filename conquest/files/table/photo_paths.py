"""Finding the photo that a table's file names."""

import os
import unicodedata
from pathlib import Path, PureWindowsPath


def find_photo(written: str, folder: Path) -> str:
    """An absolute path. A photo that was sent with its table lands beside it, wherever the sender kept it."""
    folder = folder.absolute()
    # macOS splits a kana from its voicing mark in a file's name, and other systems see another name.
    spellings = written, unicodedata.normalize("NFC", written), unicodedata.normalize("NFD", written)
    named = [os.path.normpath(folder / spelling) for spelling in spellings]
    beside = [os.path.normpath(folder / PureWindowsPath(spelling).name) for spelling in spellings]
    near = (path for path in (*named, *beside) if not is_elsewhere_on_network(path, folder))
    return next(filter(os.path.isfile, near), named[0])


def is_elsewhere_on_network(path: str, folder: Path) -> bool:
    """Just looking for such a file makes Windows log in to the computer that it names."""
    return Path(path).drive.startswith("\\\\") and Path(path).drive != folder.drive
