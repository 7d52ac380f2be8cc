"""An event's file: its tables, each round's scenario, and the club's cupboard of terrain."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from conquest.files.disk import AnyPath
from conquest.files.overwriting import is_resaved, write_output
from conquest.files.table.links import check_format, one_of
from conquest.files.table.presets import load_presets, preset_files, read_preset
from conquest.files.table.reading import battlefield
from conquest.files.table.scenarios import find_scenario
from conquest.files.user.club import club_data
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of, peek
from conquest.files.yaml.nodes import Mistake, Mistakes, Node
from conquest.files.yaml.reading import read_document, read_file
from conquest.files.yaml.spellings import fold
from conquest.files.yaml.writing import as_yaml
from conquest.i18n.problems import listening
from conquest.model import BadInput, Battlefield, Name, Piece, limits
from conquest.model.objectives import Scenario

TABLES = (1, 200)
MOST_ROUNDS = 12
OWNED = (0, 9999)
SEEDS = (0, 999_999_999)
FEWEST_PIECES = (4, 8)
_CLUB_KEYS = "stand_mm readings house_rules"
_COMMAS = re.compile("[,，、]")


@dataclass(frozen=True, kw_only=True)
class Event:
    """`terrain` has how many the club owns of each preset. With no `seed`, planning picks one.

    The tables get the stands, readings and house rules of `club`, or with none those of this computer's club.
    """

    name: Name | None = None
    tables: int
    rounds: tuple[Scenario, ...]
    terrain: Mapping[Piece, int]
    seed: int | None = None
    table: tuple[float, float] = Battlefield.table
    fewest_pieces: int = 5
    club: Battlefield | None = None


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
    name = event.name and (event.name.en if event.name.en == event.name.ja else asdict(event.name))
    data = {
        "name": name,
        "tables": event.tables,
        "rounds": tuple(scenario.id for scenario in event.rounds),
        "seed": event.seed,
        "table": event.table,
        "fewest_pieces": event.fewest_pieces,
        **(club_data(event.club) if event.club else {}),
        "terrain": {preset.id: count for preset, count in event.terrain.items() if count},
    }
    return as_yaml({key: value for key, value in data.items() if value is not None})


def _event(node: Node) -> Event:
    check_format(node)
    if not (peek(node, "tables") or peek(node, "rounds")):
        raise node.mistake("event.not_an_event")
    with Fields(node, f"format name tables rounds terrain seed table fewest_pieces {_CLUB_KEYS}") as fields:
        return Event(
            name=fields.get("name", scalars.name, None),
            tables=fields.need("tables", scalars.whole(TABLES)),
            rounds=fields.need("rounds", _rounds),
            terrain=fields.need("terrain", _cupboard),
            seed=fields.get("seed", scalars.whole(SEEDS), None),
            table=fields.get("table", scalars.pair(scalars.length(limits.TABLE_SIDE)), Event.table),
            fewest_pieces=fields.get("fewest_pieces", scalars.whole(FEWEST_PIECES), Event.fewest_pieces),
            club=_club(fields, node.line),
        )


def _club(fields: Fields, line: int) -> Battlefield | None:
    """The club's settings in an event's file, read by the table's reader."""
    given = tuple((Node(key, line), fields[key]) for key in _CLUB_KEYS.split() if key in fields)
    with fields.mistakes.gathering():
        return battlefield(Node(given, line)) if given else None
    return None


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
        raise _at(node, error) from None
    if scenario.is_layout:
        raise node.mistake("event.is_layout")
    return scenario


def _cupboard(node: Node) -> dict[Piece, int]:
    """A preset goes by its id, or by the name that the palette shows in either language."""
    if not isinstance(node.value, tuple):
        raise node.mistake("event.not_cupboard")
    paths, mistakes = {path.stem: path for path in preset_files()}, Mistakes()
    with listening():
        presets = load_presets().pieces.values()
    spellings = {fold(name): piece.id for piece in presets for name in (piece.label.en, piece.label.ja)}
    spellings |= {fold(id_): id_ for id_ in paths}
    owned: dict[Piece, int] = {}
    lines: dict[str, int] = {}
    for key, value in node.value:
        with mistakes.gathering():
            word = scalars.text(key)
            id_ = word if word in paths else spellings.get(fold(word)) or one_of(paths, "link.no_preset")(key)
            if id_ in lines:
                raise key.mistake("field.repeated", first=lines[id_])
            lines[id_] = key.line
            try:
                preset = read_preset(paths[id_])
            except BadInput as error:
                raise _at(key, error) from None
            with mistakes.gathering(key.shown):
                owned[preset] = scalars.whole(OWNED)(value)
    mistakes.raise_any()
    return owned


def _at(node: Node, error: BadInput) -> Mistakes:
    return Mistakes(Mistake(node.line, message) for message in error.messages)
