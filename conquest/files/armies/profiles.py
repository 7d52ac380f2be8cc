"""Regiments' profiles, from the JSON files that players keep. The product ships none."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from conquest.files.disk import AnyPath, read_json
from conquest.files.table.profiles import READERS
from conquest.files.yaml.nodes import Mistakes, Node, Reader
from conquest.files.yaml.reading import files_in
from conquest.files.yaml.spellings import fold, meaning
from conquest.model import BadInput, Message, Recruit

# Each value of a regiment: the group and key that hold it in a profile.
_VALUES = {
    "type": ("", "type"),
    "class_": ("", "regimentClass"),
    "march": ("characteristics", "march"),
    "clash": ("characteristics", "clash"),
    "defense": ("characteristics", "defense"),
    "barrage": ("numericSpecialRules", "barrage"),
    "range": ("numericSpecialRules", "barrageRange"),
}
_NOTHING = ("", "-", "–", "character")


@dataclass(frozen=True)
class ProfileEntry:
    """`values` are fields of a `Regiment`. `doubts` say which it could not give."""

    name: str
    file: Path
    factions: frozenset[str]
    is_character: bool
    values: Mapping[str, Any]
    doubts: tuple[Message, ...]

    def applied(self, recruit: Recruit) -> Recruit:
        return Recruit(
            recruit.regiment.with_values(**self.values), recruit.type_known or "type" in self.values
        )


@dataclass(frozen=True)
class Profiles:
    """The profiles by `name_key`, and the mistakes of the files that could not be read."""

    by_name: Mapping[str, list[ProfileEntry]] = field(default_factory=dict)
    problems: tuple[Message, ...] = ()

    def find(self, name: str, faction: str = "") -> ProfileEntry | None:
        """Of several with this name: the faction's, and a regiment before a character."""

        def fit(profile: ProfileEntry) -> tuple[bool, bool]:
            return _faction_key(faction) in profile.factions, not profile.is_character

        named = self.by_name.get(name_key(name))
        if not named:
            return None
        best = max(named, key=fit)
        if any(fit(other) == fit(best) and other.values != best.values for other in named):
            rivals = Message("profile.several", name=best.name, file=best.file.name)
            return replace(best, doubts=(*best.doubts, rivals))
        return best

    def nearest(self, name: str) -> str | None:
        """A name that this one may be a misspelling of. It is for the user to judge."""
        close = get_close_matches(name_key(name)[:80], self.by_name, n=1, cutoff=0.8)
        return self.by_name[close[0]][0].name if close else None


def name_key(name: str) -> str:
    """A name without case, spacing or punctuation, in which lists and profiles differ."""
    return re.sub(r"[\W_]+", "", fold(name)) or name


def load_profiles(*paths: AnyPath) -> Profiles:
    """From JSON files, or folders of them. Raises `BadInput` for a path that yields no profile."""
    by_name: dict[str, list[ProfileEntry]] = {}
    problems: list[Message] = []
    for path in map(Path, paths):
        found: list[ProfileEntry] = []
        mistakes: list[Message] = []
        is_folder = os.path.isdir(path)  # noqa: PTH112 - never raises
        for file in files_in(path, ".json") if is_folder else [path]:
            try:
                found += _profiles(file)
            except BadInput as error:
                mistakes += error.messages
        if not found:
            raise BadInput(*mistakes or [Message("profile.none", file=str(path))])
        problems += mistakes
        for profile in found:
            by_name.setdefault(name_key(profile.name), []).append(profile)
    return Profiles(by_name, tuple(problems))


def _profiles(file: Path) -> list[ProfileEntry]:
    data = read_json(file)
    entries = [_keyed(entry) for entry in (data if isinstance(data, list) else [data])]
    profiles = [_profile(entry, file) for entry in entries if isinstance(entry.get("name"), str)]
    if not profiles:
        raise BadInput(Message("profile.none", file=str(file)))
    return profiles


def _profile(entry: dict[str, object], file: Path) -> ProfileEntry:
    name = str(entry["name"])
    values: dict[str, object] = {}
    doubts: list[Message] = []
    for value, key, reader, node in _given(entry):
        try:
            values[value] = reader(node)
        except Mistakes as mistakes:
            doubts.append(
                Message(
                    "profile.bad_value", file=file.name, name=name, key=key, cause=mistakes.found[0].cause
                )
            )
    if "march" not in values:
        doubts.append(Message("profile.no_march", name=name))
    if not values.get("barrage"):
        values |= {"barrage": None, "range": None}
    elif not values.get("range"):
        doubts.append(Message("profile.no_range", name=name))
    factions = frozenset(map(_faction_key, (file.stem, str(entry.get("faction") or file.stem))))
    is_character = fold(str(entry.get("regimentclass"))) == "character"
    return ProfileEntry(name, file, factions, is_character, values, tuple(doubts))


def _given(entry: dict[str, object]) -> Iterator[tuple[str, str, Reader[object], Node]]:
    groups = {
        group: _keyed(entry.get(_json_key(group))) for group in ("characteristics", "numericSpecialRules")
    }
    for value, (group, key) in _VALUES.items():
        given = groups.get(group, entry).get(_json_key(key))
        if given is not None and fold(str(given)) not in map(fold, _NOTHING):
            yield value, key, READERS[value], Node(str(given), 0)


def _keyed(data: object) -> dict[str, object]:
    return {_json_key(key): value for key, value in data.items()} if isinstance(data, dict) else {}


def _json_key(key: str) -> str:
    return meaning(key).replace("_", "")


def _faction_key(faction: str) -> str:
    return name_key(faction).removeprefix("the")
