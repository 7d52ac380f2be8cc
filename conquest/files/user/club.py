"""The club's stands, readings, house rules and cupboard. Its file is a table's, with `terrain` as counts."""

import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

from conquest.files.disk import make_folder_for
from conquest.files.overwriting import is_resaved, write_output
from conquest.files.table.cupboard import cupboard_data, read_cupboard
from conquest.files.table.links import FORMAT, check_format
from conquest.files.table.reading import battlefield
from conquest.files.yaml.fields import Fields, peek
from conquest.files.yaml.nodes import Node
from conquest.files.yaml.reading import read_document, read_file
from conquest.files.yaml.writing import as_yaml
from conquest.i18n.problems import notify
from conquest.model import BadInput, Battlefield, Message
from conquest.model.terrain import Cupboard
from conquest.paths import user_folder

SUFFIX = ".club.yaml"
SETTINGS_KEYS = "stand_mm readings house_rules"


@dataclass(frozen=True)
class Club:
    """`settings` is the empty table that a new one starts as."""

    settings: Battlefield = field(default_factory=Battlefield)
    cupboard: Cupboard = field(default_factory=dict)


def is_club_file(path: Path) -> bool:
    """A second download is called "our.club (1).yaml"."""
    return re.search(r"\.club\b.*\.ya?ml$", path.name, re.IGNORECASE) is not None


def load_club(path: Path) -> Club:
    """From a club's file, or from any table's, which has no cupboard."""
    return read_file(path, _club)


def _club(node: Node) -> Club:
    check_format(node)
    terrain = peek(node, "terrain")
    is_table = terrain is None or isinstance(terrain.value, list)
    if is_table and not peek(node, "presets"):
        table = battlefield(node)
        return Club(
            Battlefield(readings=table.readings, stand_mm=table.stand_mm, house_rules=table.house_rules)
        )
    with Fields(node, f"format name terrain presets {SETTINGS_KEYS}") as fields:
        return Club(read_settings(fields) or Battlefield(), read_cupboard(fields))


def read_settings(fields: Fields) -> Battlefield | None:
    """Those among the other keys of a file, by the table's reader."""
    line = fields.node.line
    given = tuple((Node(key, line), fields[key]) for key in SETTINGS_KEYS.split() if key in fields)
    with fields.mistakes.gathering():
        return battlefield(Node(given, line)) if given else None
    return None


def settings_data(table: Battlefield) -> dict[str, object]:
    data: dict[str, object] = {"stand_mm": asdict(table.stand_mm), "readings": table.readings.stated()}
    if table.house_rules:
        data["house_rules"] = list(table.house_rules)
    return data


def save_club(club: Club, path: Path) -> None:
    def resave(old: str) -> str:
        return _text(read_document(old, str(path), _club))

    make_folder_for(path)
    write_output(path, _text(club).encode(), is_ours=lambda old: is_resaved(old, resave))


def _text(club: Club) -> str:
    return as_yaml({"format": FORMAT, **settings_data(club.settings), **cupboard_data(club.cupboard)})


def own_club() -> Club:
    """If its file is damaged the user is told, and gets the defaults."""
    try:
        return load_club(_own()) if _own().exists() else Club()
    except BadInput as error:
        notify(Message("club.unreadable"))
        notify(error.messages[0])
        return Club()


def keep_club(club: Club) -> None:
    save_club(club, _own())


def _own() -> Path:
    return user_folder() / f"our{SUFFIX}"
