"""Small JSON files in the user's data folder."""

import json
from collections.abc import Mapping
from typing import Any

from conquest.files.disk import read_json, write_making_folder
from conquest.model import BadInput
from conquest.paths import user_folder


def recall(name: str) -> dict[str, Any]:
    """The file's keys, with numbers left as text. Nothing if it is missing or damaged."""
    try:
        stored = read_json(user_folder() / name)
    except BadInput:
        return {}
    return stored if isinstance(stored, dict) else {}


def remember(name: str, values: Mapping[str, object]) -> None:
    write_making_folder(user_folder() / name, json.dumps(values, indent=2).encode())
