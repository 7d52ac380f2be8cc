"""The club's stands, readings and house rules. Its file is a table file that has nothing else."""

import re
from dataclasses import asdict
from pathlib import Path

from conquest.files.disk import make_folder_for
from conquest.files.overwriting import is_resaved, write_output
from conquest.files.table.links import FORMAT
from conquest.files.table.reading import load, loads
from conquest.files.yaml.writing import as_yaml
from conquest.i18n.problems import notify
from conquest.model import BadInput, Battlefield, Message
from conquest.paths import user_folder

SUFFIX = ".club.yaml"


def is_club_file(path: Path) -> bool:
    """A second download is called "our.club (1).yaml"."""
    return re.search(r"\.club\b.*\.ya?ml$", path.name, re.IGNORECASE) is not None


def load_club(path: Path) -> Battlefield:
    """An empty table with the settings of a club's file, or of any table's."""
    table = load(path)
    return Battlefield(readings=table.readings, stand_mm=table.stand_mm, house_rules=table.house_rules)


def club_data(table: Battlefield) -> dict[str, object]:
    data: dict[str, object] = {"stand_mm": asdict(table.stand_mm), "readings": table.readings.stated()}
    if table.house_rules:
        data["house_rules"] = list(table.house_rules)
    return data


def save_club(table: Battlefield, path: Path) -> None:
    make_folder_for(path)
    write_output(
        path, _text(table).encode(), is_ours=lambda old: is_resaved(old, lambda text: _text(loads(text)))
    )


def _text(table: Battlefield) -> str:
    return as_yaml({"format": FORMAT, **club_data(table)})


def own_club() -> Battlefield:
    """The table that a new one starts as. If the file is damaged the user is told, and gets the defaults."""
    try:
        return load_club(_own()) if _own().exists() else Battlefield()
    except BadInput as error:
        notify(Message("club.unreadable"))
        notify(error.messages[0])
        return Battlefield()


def keep_club(table: Battlefield) -> None:
    save_club(table, _own())


def _own() -> Path:
    return user_folder() / f"our{SUFFIX}"
