"""The scenarios that ship, and finding one by name."""

import re
import unicodedata
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path

from conquest import paths
from conquest.files.table.games import read_scoring
from conquest.files.table.presets import shipped_presets
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of
from conquest.files.yaml.nodes import Node
from conquest.files.yaml.reading import files_in, read_file
from conquest.model import BadInput, Marker, Message, Piece, Zone
from conquest.model.objectives import Scenario
from conquest.model.terrain import MAX_PIECE_SIZE


@cache
def scenario_files() -> dict[str, Path]:
    """By id, which is the file's stem."""
    return {path.stem: path for path in files_in(paths.ASSETS / "scenarios")}


@cache
def load_scenarios() -> dict[str, Scenario]:
    return {id_: read_file(path, partial(_scenario, id_)) for id_, path in scenario_files().items()}


def find_scenario(name: str) -> Scenario:
    """By its id or its name in either language, whatever the case, width, accents and punctuation."""
    scenarios = load_scenarios().values()
    known = {
        _key(spelling): scenario
        for scenario in scenarios
        for spelling in (scenario.id, scenario.name.en, scenario.name.ja, *scenario.also_called)
    }
    if found := known.get(_key(name)):
        return found
    close = get_close_matches(_key(name[:60]), known, n=1, cutoff=0.7)
    objectives, layouts = (
        tuple(
            Message("scenario.choice", id=scenario.id, name=scenario.name)
            for scenario in scenarios
            if scenario.is_layout is is_layout
        )
        for is_layout in (False, True)
    )
    raise BadInput(
        Message("scenario.unknown", name=name),
        *(Message("scenario.did_you_mean", name=known[key].name) for key in close),
        Message("scenario.choices.objectives", choices=objectives),
        Message("scenario.choices.layouts", choices=layouts),
    )


def _key(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).casefold().replace("&", "and")
    return "".join(re.findall(r"[^\W_]", letters))


def _scenario(id_: str, node: Node) -> Scenario:
    with Fields(node, "name also_called approximate zones markers terrain scoring") as fields:
        return Scenario(
            id_,
            fields.need("name", scalars.name),
            fields.get("approximate", scalars.flag, True),
            fields.get("also_called", list_of(scalars.text), ()),
            fields.get("zones", list_of(_zone), ()),
            tuple(Marker("marker", at) for at in fields.get("markers", list_of(scalars.point), ())),
            fields.get("terrain", list_of(_piece), ()),
            fields.get("scoring", read_scoring, None),
        )


def _zone(node: Node) -> Zone:
    with Fields(node, "at diameter") as fields:
        diameter = fields.need("diameter", scalars.side)
        return Zone("zone", fields.need("at", scalars.point), diameter)


def _piece(node: Node) -> Piece:
    """A layout's piece comes from the shipped preset: a user's own forest must not change a published
    layout."""
    with Fields(node, "preset at facing size") as fields:
        preset_id = fields.need("preset", scalars.identifier)
        at = fields.need("at", scalars.point)
        facing = fields.get("facing", scalars.angle, 0.0)
        size = fields.get("size", scalars.whole((0, MAX_PIECE_SIZE)), None)
    preset = shipped_presets()[preset_id]
    return replace(preset, at=at, facing=facing % 360, size=preset.size if size is None else size)
