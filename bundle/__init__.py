"""Building the program as a folder that needs no Python. See docs/maintainers/bundles.md."""

import platform
import sys
from pathlib import Path

NAME = "Conquest Sandbox"
HERE = Path(__file__).resolve().parent
BUILD = HERE.parent / "build"
DIST = HERE.parent / "dist"


def archive_name(version: str) -> str:
    """Without its suffix."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    return f"conquest-sandbox-{version}-{system}-{platform.machine().lower()}"
