"""What the window remembers between runs."""

import json
import logging
import sys
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from conquest.files.user.remembered import remember
from conquest.model import BadInput, Language
from conquest.paths import user_folder

_FILE = "preferences.json"
_RECENT = 10
_Side = Annotated[int, Field(ge=200, le=20_000)]


class Preferences(BaseModel):
    """No `language` follows the system, and no `scale` follows the window's size."""

    # Keys from a later release are kept.
    model_config = ConfigDict(extra="allow")

    language: Language | None = None
    window: tuple[_Side, _Side] | None = None
    scale: Annotated[float, Field(ge=0.5, le=4)] | None = None
    recent: list[str] = []
    folder: str | None = None
    grid: bool = True
    labels: bool = True
    snap_grid: bool = False
    snap_angle: bool = False
    snap_contact: bool = False
    tournament: bool = False
    scroll_pans: bool = sys.platform == "darwin"

    @classmethod
    def load(cls) -> "Preferences":
        """The stored preferences. One that cannot be read falls back to its default."""
        try:
            stored = dict(json.loads((user_folder() / _FILE).read_bytes()))
        except (OSError, ValueError, TypeError):
            return cls()
        try:
            return cls.model_validate(stored)
        except ValidationError as error:
            bad = {problem["loc"][0] for problem in error.errors()}
            return cls.model_validate({key: value for key, value in stored.items() if key not in bad})

    def store(self) -> None:
        try:
            remember(_FILE, self.model_dump())
        except BadInput:
            logging.getLogger(__name__).warning("Preferences were not stored", exc_info=True)

    def remember(self, path: Path) -> None:
        name = str(path.absolute())
        self.recent = [name, *(other for other in self.recent if other != name)][:_RECENT]
        self.store()
