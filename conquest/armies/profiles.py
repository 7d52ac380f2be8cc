"""Regiments' profiles, from the JSON files that players keep. The product ships none."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from conquest.files.disk import AnyPath, read_json
from conquest.files.table.profiles import DASHES, READERS
from conquest.files.yaml.nodes import Mistakes, Node
from conquest.files.yaml.reading import files_in
from conquest.files.yaml.spellings import fold, meaning
from conquest.model import BadInput, Message, RegimentType
from conquest.model.profile import FIGURES
from conquest.model.special_rules import Effect, SpecialRule, spelling_key, split_list, without_repeats

# The JSON keys that are not simply the name of a profile's field. Of several, the first that is given counts.
_KEYS = {"type": ("type",), "class_": ("actualRegimentClass", "regimentClass"), "range": ("barrageRange",)}
_NOTHING = ("", "-", "–", "character")
# As in: Barrage (3) (22", Arcing Fire, Armor Piercing (1)).
_BARRAGE = re.compile(
    r"barrage\s*+\(?\s*+(?P<barrage>\d{1,2})\s*+\)?\s*+(?:\((?P<more>.*)\))?\s*", re.IGNORECASE
)
# Rules that are not applied, but whose X may be given under `numericSpecialRules`.
_OTHER_RULES = {
    spelling_key(name): name
    for name in ("Tenacious", "Trample", "Aura of Death", "Bastion", "Lethal Demise", "Wizard", "Priest")
}
# The keys of `numericSpecialRules` that hold profile values, not rules.
_NOT_RULES = ("barrage", "barragerange", "spelldice")
_RANGE = re.compile(r"(\d{1,3})\s*+(?:[\"”″]|''|in\w*)?")
_SPEAKS_OF_SIZE = re.compile(
    r"(?:counts? as|treated as|considered|\b(?:is|are)\b)(?: being| to be| having)? size \d", re.IGNORECASE
)

Json = dict[str, object]


@dataclass(frozen=True)
class ProfileEntry:
    """`values` are fields of a `Profile`. `doubts` say which it could not give.

    If `size_is_unclear`, a rule's description speaks of another Size, but those are too often wrong to go by.
    """

    name: str
    file: Path
    factions: frozenset[str]
    is_character: bool
    values: Mapping[str, Any]
    doubts: tuple[Message, ...]
    size_is_unclear: bool = False


@dataclass(frozen=True)
class Profiles:
    """The profiles by `name_key` of each name and alias, and the mistakes of unreadable files."""

    by_name: Mapping[str, list[ProfileEntry]] = field(default_factory=dict)
    problems: tuple[Message, ...] = ()

    @property
    def count(self) -> int:
        return len({(entry.file, entry.name) for entries in self.by_name.values() for entry in entries})

    def find(self, name: str, faction: str = "", *, character: bool = False) -> ProfileEntry | None:
        """The profile with this name. Prefers the faction's, and a regiment's unless a `character` is
        wanted."""

        def fit(profile: ProfileEntry) -> tuple[bool, bool]:
            return _faction_key(faction) in profile.factions, profile.is_character == character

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
        entries: list[tuple[str, ProfileEntry]] = []
        mistakes: list[Message] = []
        is_folder = os.path.isdir(path)  # noqa: PTH112 - never raises
        for file in files_in(path, ".json") if is_folder else [path]:
            try:
                entries += _named(read_json(file), file, file.stem)
            except BadInput as error:
                mistakes += error.messages
        if not entries:
            raise BadInput(*mistakes or [Message("profile.none", file=str(path))])
        problems += mistakes
        for name, profile in entries:
            by_name.setdefault(name_key(name), []).append(profile)
    return Profiles(by_name, tuple(problems))


def _named(data: object, file: Path, faction: str, depth: int = 0) -> Iterator[tuple[str, ProfileEntry]]:
    """The profiles under each of their names, whether the file lists them or groups them by faction."""
    entry = _keyed(data)
    name = entry.get("name")
    if isinstance(name, str) and ("type" in entry or "characteristics" in entry):
        profile = _profile(entry, file, str(entry.get("faction") or faction))
        yield from (
            (alias, profile) for alias in (name, *_items(entry.get("aliases"))) if isinstance(alias, str)
        )
    elif depth < 4:
        for part in _items(data) or entry.values():
            yield from _named(part, file, str(entry.get("faction") or name or faction), depth + 1)


def _profile(entry: Json, file: Path, faction: str) -> ProfileEntry:
    name, numeric = str(entry["name"]), _keyed(entry.get("numericspecialrules"))
    rules, from_rules, descriptions = _special_rules(entry)
    rules, strange = _with_numeric_rules(rules, numeric)
    given = from_rules | _stated(entry) | _stated(_keyed(entry.get("characteristics"))) | _stated(numeric)
    values: dict[str, Any] = {"special_rules": rules}
    doubts = [Message("profile.unknown_key", name=name, key=key) for key in strange]
    if any(given[key] != value for key, value in from_rules.items()):
        used, other = (_weapon(source) for source in (given, from_rules))
        doubts.append(Message("profile.two_barrages", name=name, used=used, other=other))
    for value in ("type", "class_", *FIGURES):
        key = next((key for key in _KEYS.get(value, (value,)) if _json_key(key) in given), None)
        try:
            values |= {value: READERS[value](Node(given[_json_key(key)], 0))} if key else {}
        except Mistakes as mistakes:
            cause = mistakes.found[0].cause
            doubts.append(Message("profile.bad_value", file=file.name, name=name, key=key or "", cause=cause))
    is_character = fold(str(entry.get("regimentclass"))) == "character"
    # R5: a character goes at its regiment's pace.
    if "march" not in values and not (
        is_character and values.get("type") not in (None, RegimentType.MONSTER)
    ):
        doubts.append(Message("profile.no_march", name=name))
    if not values.get("barrage"):
        values |= {"barrage": None, "range": None}
    elif not values.get("range"):
        doubts.append(Message("profile.no_range", name=name))
    has_size = "size" in values or any(Effect.SIZE in rule.entry.effects for rule in rules)
    unclear = not has_size and any(map(_SPEAKS_OF_SIZE.search, descriptions))
    factions = frozenset(map(_faction_key, (file.stem, faction)))
    return ProfileEntry(name, file, factions, is_character, values, tuple(doubts), unclear)


def _special_rules(entry: Json) -> tuple[tuple[SpecialRule, ...], dict[str, str], list[str]]:
    """Its rules, the values that a Barrage rule gives, and the descriptions of the rules not applied."""
    rules: list[SpecialRule] = []
    values: dict[str, str] = {}
    descriptions = []
    for item in _items(entry.get("specialrules")):
        names = [str(_keyed(item).get("name") or "") if isinstance(item, dict) else str(item)]
        if barrage := _BARRAGE.fullmatch(names[0]):
            parts = split_list(barrage["more"] or "")
            values = {"barrage": barrage["barrage"]}
            if reach := next(filter(None, map(_RANGE.fullmatch, parts)), None):
                values["barragerange"] = reach[1]
            names = [part for part in parts if not _RANGE.fullmatch(part)]
        for rule in map(SpecialRule.read, filter(str.strip, names)):
            rules.append(rule)
            descriptions += [] if rule.entry.effects else [str(_keyed(item).get("description"))]
    return without_repeats(rules), values, descriptions


def _with_numeric_rules(
    listed: tuple[SpecialRule, ...], numeric: Json
) -> tuple[tuple[SpecialRule, ...], list[str]]:
    """The rules with what `numericSpecialRules` adds to them, and those of its keys that name no rule."""
    rules, strange = list(listed), []
    for key, value in numeric.items():
        if key in _NOT_RULES or value is None or str(value) in ("0", "False", ""):
            continue
        stem = spelling_key(key.removesuffix("value"))
        named = [rule for rule in listed if spelling_key(re.sub(r"\(.*|\d", "", rule.name)) == stem]
        # A rule that is listed with its X is not given again, or a (+X) would count twice.
        if any(rule.x is not None or not rule.entry.effects for rule in named):
            continue
        name = _OTHER_RULES.get(stem, stem)
        rule = SpecialRule.read(name if value is True else f"{name} ({value})")
        if rule.entry.effects or stem in _OTHER_RULES:
            rules.append(rule)
        else:
            strange.append(key)
    return without_repeats(rules), strange


def _weapon(values: Mapping[str, str]) -> str:
    reach = f" ({values['barragerange']}″)" if "barragerange" in values else ""
    return f"Barrage ({values['barrage']}){reach}"


def _stated(group: Json) -> dict[str, str]:
    """F4: a dash for Resolve says that there is none, which is not the same as saying nothing."""
    texts = {key: str(value) for key, value in group.items() if value is not None}
    return {
        key: text
        for key, text in texts.items()
        if fold(text) not in map(fold, _NOTHING) or (key == "resolve" and text.strip() in DASHES)
    }


def _items(data: object) -> list[object]:
    return data if isinstance(data, list) else []


def _keyed(data: object) -> Json:
    return {_json_key(key): value for key, value in data.items()} if isinstance(data, dict) else {}


def _json_key(key: str) -> str:
    return meaning(key).replace("_", "")


def _faction_key(faction: str) -> str:
    return name_key(faction).removeprefix("the")
