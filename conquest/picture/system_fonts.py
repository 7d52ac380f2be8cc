"""The computer's own fonts, for a name in a script that none of ours has."""

import os
from functools import cache
from pathlib import Path

FOLDERS = (
    Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
    Path("/System/Library/Fonts"),
    Path("/usr/share/fonts"),
)
# What Windows, macOS and Linux come with. Others may be in colour or a collection, which a PDF cannot take.
_NAMES = (
    *("LeelawUI.ttf", "Nirmala.ttf", "segoeui.ttf", "ebrima.ttf", "seguisym.ttf"),
    "Arial Unicode.ttf",
    *("NotoSans?*-Regular.ttf", "Loma.ttf", "DejaVuSans.ttf", "Symbola*.ttf"),
)


@cache
def system_fonts() -> tuple[Path, ...]:
    installed = sorted(font for folder in FOLDERS for font in folder.rglob("*.ttf"))
    return tuple(font for name in _NAMES for font in installed if font.match(name))
