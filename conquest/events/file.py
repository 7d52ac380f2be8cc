"""An event's file: its tables, each round's scenario, its cupboard, and the layouts that were changed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from conquest.files.disk import AnyPath
from conquest.files.overwriting import is_resaved, write_output
from conquest.files.table.cupboard import cupboard_data, read_cupboard
from conquest.files.table.links import FORMAT, check_format
from conquest.files.table.reading import battlefield
from conquest.files.table.saving import table_data
from conquest.files.table.scenarios import find_scenario
from conquest.files.user.club import SETTINGS_KEYS, own_club, read_settings, settings_data
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of, peek
from conquest.files.yaml.nodes import Node
from conquest.files.yaml.reading import read_document, read_file
from conquest.files.yaml.writing import as_yaml, name_data
from conquest.model import BadInput, Battlefield, Name, Piece, limits
from conquest.model.objectives import Scenario
from conquest.model.terrain import Cupboard

Terrain = tuple[Piece, ...]

TABLES = (1, 200)
MOST_ROUNDS = 12
SEEDS = (0, 999_999_999)
FEWEST_PIECES = (4, 8)
_KEYS = f"format name tables rounds terrain presets seed table fewest_pieces changed {SETTINGS_KEYS}"
_COMMAS = re.compile("[,，、]")


@dataclass(frozen=True, kw_only=True)
class Event:
    """`terrain` has how many the club owns of each preset. With no `seed`, planning picks one.

    The tables get the stands, readings and house rules of `club`, or with none those of this computer's club.
    What is `changed`, by table and round, takes the place of what the seed gives.
    """

    name: Name | None = None
    tables: int
    rounds: tuple[Scenario, ...]
    terrain: Cupboard
    seed: int | None = None
    table: tuple[float, float] = Battlefield.table
    fewest_pieces: int = 5
    club: Battlefield | None = None
    changed: Mapping[tuple[int, int], Terrain] = field(default_factory=dict)


def load_event(path: AnyPath) -> Event:
    """Raises `BadInput` as `load` does for a table."""
    return read_file(path, _event)


def is_event(path: AnyPath) -> bool:
    """Whether the file is meant as an event rather than a table, however faulty it is."""
    try:
        return read_file(path, lambda node: bool(peek(node, "tables") and peek(node, "rounds")))
    except BadInput:
        return False


def save_event(event: Event, path: AnyPath) -> None:
    def resave(old: str) -> str:
        return _text(read_document(old, str(path), _event))

    write_output(path, _text(event).encode(), is_ours=lambda old: is_resaved(old, resave))


def _text(event: Event) -> str:
    name = name_data(event.name)
    alike: dict[tuple[int, Terrain], list[int]] = {}
    for (table, round_), terrain in sorted(event.changed.items()):
        alike.setdefault((table, terrain), []).append(round_)
    changed = [
        {"table": table, "rounds": tuple(rounds), "terrain": _pieces(terrain)}
        for (table, terrain), rounds in alike.items()
    ]
    data = {
        "format": FORMAT,
        "name": name,
        "tables": event.tables,
        "rounds": tuple(scenario.id for scenario in event.rounds),
        "seed": event.seed,
        "table": event.table,
        "fewest_pieces": event.fewest_pieces,
        **(settings_data(event.club) if event.club else {}),
        "terrain": {},
        **cupboard_data({preset: count for preset, count in event.terrain.items() if count}),
        "changed": changed or None,
    }
    return as_yaml({key: value for key, value in data.items() if value is not None})


def _pieces(terrain: Terrain) -> object:
    return table_data(Battlefield(terrain=terrain), None).get("terrain", [])


def _event(node: Node) -> Event:
    check_format(node)
    if not (peek(node, "tables") or peek(node, "rounds")):
        raise node.mistake("event.not_an_event")
    with Fields(node, _KEYS) as fields:
        owned = own_club().cupboard
        if "terrain" not in fields and not owned:
            fields.need("terrain", scalars.text)
        return Event(
            name=fields.get("name", scalars.name, None),
            tables=fields.need("tables", scalars.whole(TABLES)),
            rounds=fields.need("rounds", _rounds),
            terrain=read_cupboard(fields, owned) if "terrain" in fields else owned,
            seed=fields.get("seed", scalars.whole(SEEDS), None),
            table=fields.get("table", scalars.pair(scalars.length(limits.TABLE_SIDE)), Event.table),
            fewest_pieces=fields.get("fewest_pieces", scalars.whole(FEWEST_PIECES), Event.fewest_pieces),
            club=read_settings(fields),
            changed={
                key: terrain
                for entry in fields.get("changed", list_of(_changed), ())
                for key, terrain in entry
            },
        )


def _changed(node: Node) -> list[tuple[tuple[int, int], Terrain]]:
    def pieces(listed: Node) -> Terrain:
        return battlefield(Node(((Node("terrain", listed.line), listed),), listed.line)).terrain

    with Fields(node, "table rounds terrain") as fields:
        table = fields.need("table", scalars.whole(TABLES))
        rounds = fields.need("rounds", list_of(scalars.whole((1, MOST_ROUNDS))))
        terrain = fields.need("terrain", pieces)
    return [((table, round_), terrain) for round_ in rounds]


def _rounds(node: Node) -> tuple[Scenario, ...]:
    """A list. Names with commas between them, in or out of brackets, are one too."""
    if isinstance(node.value, tuple) or (isinstance(node.value, str) and node.value.strip().isdigit()):
        raise node.mistake("event.round_count", most=MOST_ROUNDS)
    names = [
        Node(name, item.line)
        for item in (node.value if isinstance(node.value, list) else [node])
        for name in _COMMAS.split(scalars.text(item))
        if name.strip()
    ]
    if not 1 <= len(names) <= MOST_ROUNDS:
        raise node.mistake("event.round_count", most=MOST_ROUNDS)
    return list_of(_scenario)(Node(names, node.line))


def _scenario(node: Node) -> Scenario:
    try:
        scenario = find_scenario(scalars.text(node).strip())
    except BadInput as error:
        raise node.caused(error) from None
    if scenario.is_layout:
        raise node.mistake("event.is_layout")
    return scenario
