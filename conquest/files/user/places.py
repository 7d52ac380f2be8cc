"""The folders and drives that a user looks for files in."""

import os
import stat
import string
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

# Where macOS and Linux put sticks, cards and other disks.
_MOUNTS = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*")


def usual_folders() -> dict[str, Path]:
    return {
        "home": Path.home(),
        "desktop": platformdirs.user_desktop_path(),
        "documents": platformdirs.user_documents_path(),
        "downloads": platformdirs.user_downloads_path(),
        "pictures": platformdirs.user_pictures_path(),
    }


def drives() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        # One call lists all drives. Trying each letter would hang on a network drive that is offline.
        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [
            Path(f"{letter}:\\") for bit, letter in enumerate(string.ascii_uppercase) if present >> bit & 1
        ]
    return [Path("/"), *sorted(_mounted())]


def _mounted() -> Iterator[Path]:
    for pattern in _MOUNTS:
        with suppress(OSError):
            yield from filter(os.path.ismount, Path("/").glob(pattern))


def is_hidden(entry: os.DirEntry[str]) -> bool:
    """By its name, or by the mark that Windows puts on $Recycle.Bin and macOS on Library.

    Only a folder's mark counts, as a saved file can keep one from its draft, whose name starts with a dot.
    """
    if entry.name.startswith("."):
        return True
    try:
        facts = entry.stat(follow_symlinks=False)
    except OSError:
        return False
    on_windows = getattr(facts, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    return stat.S_ISDIR(facts.st_mode) and bool(on_windows or getattr(facts, "st_flags", 0) & stat.UF_HIDDEN)
