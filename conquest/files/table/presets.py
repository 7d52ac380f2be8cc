"""The presets: those that ship, and the user's own."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from conquest import paths
from conquest.files.table.links import check_format
from conquest.files.table.terrain import DESCRIPTION, described
from conquest.files.yaml.fields import Fields
from conquest.files.yaml.nodes import Node
from conquest.files.yaml.reading import files_in, read_file
from conquest.i18n.problems import notify
from conquest.model import BadInput, Message, Piece


@dataclass(frozen=True)
class Presets:
    """The presets by id, and the mistakes of the files that could not be read."""

    pieces: dict[str, Piece]
    problems: tuple[Message, ...] = ()


def load_presets() -> Presets:
    """Every preset that can be read. One of the user's takes the place of a shipped one with its id."""
    pieces: dict[str, Piece] = {}
    problems: list[Message] = []
    for path in preset_files():
        try:
            pieces[path.stem] = _read(path)
        except BadInput as error:
            problems += error.messages
    return Presets(pieces, tuple(problems))


@cache
def shipped_presets() -> dict[str, Piece]:
    """Those that are the same on every computer."""
    return {path.stem: _parsed(path) for path in files_in(paths.PRESETS)}


def user_presets() -> Path:
    return paths.user_folder() / "terrain_presets"


def preset_files() -> list[Path]:
    """The shipped files, then the user's."""
    return files_in(paths.PRESETS) + files_in(user_presets())


def read_preset(path: Path) -> Piece:
    """As in the palette, a shipped preset stands in for a faulty one of the user's with its id."""
    try:
        return _read(path)
    except BadInput as error:
        if path.stem not in shipped_presets():
            raise
        notify(Message("preset.shipped_instead", id=path.stem, cause=error.messages[0]))
        return shipped_presets()[path.stem]


def _read(path: Path) -> Piece:
    return shipped_presets()[path.stem] if path.parent == paths.PRESETS else _parsed(path)


def _parsed(path: Path) -> Piece:
    return replace(read_file(path, preset_of), id=path.stem, preset=path.stem)


def preset_of(node: Node) -> Piece:
    check_format(node)
    with Fields(node, f"format {DESCRIPTION}") as fields:
        return described(fields, None)
