"""The user's system: its language, and its console."""

import io
import locale
import os
import re
import subprocess
import sys
from contextlib import suppress
from functools import cache
from typing import TextIO

from conquest.i18n.message import Language


def system_language() -> Language:
    """Japanese if the system prefers it, else English."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    preferred = next((name for name in names if name), None) or _desktop_language()
    return "ja" if preferred.lower().startswith("ja") else "en"


@cache
def _desktop_language() -> str:
    """Windows and macOS programs started by a click have no language in their environment."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.lstrip('(\n "')
    return ""


# Characters that a terminal would obey, or reorder the line by.
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """The text with any control characters spelt out, as in `\\x1b`."""
    return _CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def write(stream: TextIO | None, text: str) -> None:
    """In UTF-8, as the encoding that Windows gives a pipe cannot hold all our text."""
    if stream is None:  # pythonw has no console.
        return
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    with suppress(BrokenPipeError):
        print(harmless(text), file=stream, flush=True)
