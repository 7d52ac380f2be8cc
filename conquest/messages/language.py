"""The language of the user's system."""

import locale
import os
import subprocess
import sys
from functools import cache

from conquest.messages.message import Language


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
