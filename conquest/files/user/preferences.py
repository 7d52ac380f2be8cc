"""What the window remembers between runs."""

import json
import logging
import sys
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from conquest.files.user.remembered import remember
from conquest.model import LANGUAGES, BadInput, Language
from conquest.paths import user_folder

_FILE = "preferences.json"
_RECENT = 10


@dataclass
class Preferences:
    """No `language` follows the system, and no `scale` follows the window's size."""

    language: Language | None = None
    window: tuple[int, int] | None = None
    scale: float | None = None
    recent: list[str] = field(default_factory=list)
    folder: str | None = None
    grid: bool = True
    labels: bool = True
    snap_grid: bool = False
    snap_angle: bool = False
    snap_contact: bool = False
    tournament: bool = False
    scroll_pans: bool = sys.platform == "darwin"
    # Keys from a later release, which are stored again as they came.
    unknown: dict[str, object] = field(default_factory=dict)

    @classmethod
    def load(cls) -> "Preferences":
        """The stored preferences. One that cannot be read falls back to its default."""
        try:
            stored = dict(json.loads((user_folder() / _FILE).read_bytes()))
        except (OSError, ValueError, TypeError):
            return cls()
        ours = {spec.name: stored.pop(spec.name, None) for spec in fields(cls) if spec.name != "unknown"}
        sound: dict[str, Any] = {key: value for key, value in ours.items() if _is_sound(key, value)}
        if "window" in sound:
            sound["window"] = tuple(sound["window"])
        return cls(**sound, unknown=stored)

    def store(self) -> None:
        values = asdict(self)
        unknown = values.pop("unknown")
        try:
            remember(_FILE, values | unknown)
        except BadInput:
            logging.getLogger(__name__).warning("Preferences were not stored", exc_info=True)

    def remember(self, path: Path) -> None:
        name = str(path.absolute())
        self.recent = [name, *(other for other in self.recent if other != name)][:_RECENT]
        self.store()


def _is_sound(key: str, value: object) -> bool:
    """Whether a stored value has the right type. Importing pydantic for this would slow the start by a
    tenth."""
    match key, value:
        case "language", _:
            return value in LANGUAGES
        case "window", [int(width), int(height)]:
            return all(200 <= side <= 20_000 for side in (width, height))
        case "scale", int(scale) | float(scale):
            return 0.5 <= scale <= 4
        case "recent", list(names):
            return all(isinstance(name, str) for name in names)
        case "folder", str():
            return True
    return isinstance(value, bool) and isinstance(getattr(Preferences, key, None), bool)
