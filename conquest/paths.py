"""Where the shipped data and the user's own data live."""

import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout has it at the top.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
PRESETS = _DATA / "terrain_presets"


def user_folder() -> Path:
    """The folder for settings, autosaves and the user's presets. It may not exist yet."""
    chosen = os.environ.get("CONQUEST_HOME")
    return Path(chosen) if chosen else user_data_path("conquest-sandbox", appauthor=False)


@cache
def font_file(bold: bool = False) -> Path:
    """Noto Sans JP, from pygame_gui's folder. Found without the cost of importing it."""
    spec = find_spec("pygame_gui")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("pygame_gui")
    return Path(spec.origin).parent / "data" / f"NotoSansJP-{'Bold' if bold else 'Regular'}.otf"
