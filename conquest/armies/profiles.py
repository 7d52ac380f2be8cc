"""Regiments' profiles, from the JSON files that players keep. The product ships none."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from conquest.armies.barrage import draw_event_rules, with_weapon
from conquest.files.disk import AnyPath, read_json
from conquest.files.table.profiles import DASHES, READERS
from conquest.files.yaml.nodes import Mistakes, Node
from conquest.files.yaml.reading import files_in
from conquest.files.yaml.spellings import fold, meaning
from conquest.model import BadInput, Message, RegimentType
from conquest.model.effects import Effect
from conquest.model.known_rules import bare_name, is_known, rule_named, spelling_key
from conquest.model.profile import FIGURES
from conquest.model.special_rules import SpecialRule, without_repeats

# The JSON keys that are not simply the name of a profile's field. Of several, the first that is given counts.
_KEYS = {"type": ("type",), "class_": ("actualRegimentClass", "regimentClass"), "range": ("barrageRange",)}
_NOTHING = ("", "character", *DASHES)
# The keys of `numericSpecialRules` that hold profile values, not rules.
_NOT_RULES = ("barrage", "barragerange", "spelldice")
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
    # Each rule's name, with its description.
    texts: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Profiles:
    """The profiles by `name_key` of each name and alias, and the mistakes of unreadable files."""

    by_name: Mapping[str, list[ProfileEntry]] = field(default_factory=dict)
    problems: tuple[Message, ...] = ()
    # From files that only explain rules.
    texts: tuple[tuple[str, str], ...] = ()

    def has_faction(self, name: str) -> bool:
        key = faction_key(name)
        return any(key in entry.factions for entries in self.by_name.values() for entry in entries)

    @property
    def count(self) -> int:
        return len({(entry.file, entry.name) for entries in self.by_name.values() for entry in entries})

    def find(self, name: str, faction: str = "", *, character: bool = False) -> ProfileEntry | None:
        """The profile with this name. Prefers the faction's, and a regiment's unless a `character` is
        wanted."""

        def fit(profile: ProfileEntry) -> tuple[bool, bool]:
            return faction_key(faction) in profile.factions, profile.is_character == character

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
    texts: list[tuple[str, str]] = []
    for path in map(Path, paths):
        entries: list[tuple[str, ProfileEntry]] = []
        mistakes: list[Message] = []
        is_folder = os.path.isdir(path)  # noqa: PTH112 - never raises
        for file in files_in(path, ".json") if is_folder else [path]:
            try:
                entries += _named(data := read_json(file), file, file.stem)
                texts += [text for part in (data, *_keyed(data).values()) for text in _described(part)]
            except BadInput as error:
                mistakes += error.messages
        if not entries:
            raise BadInput(*mistakes or [Message("profile.none", file=str(path))])
        problems += mistakes
        for name, profile in entries:
            by_name.setdefault(name_key(name), []).append(profile)
    return Profiles(by_name, tuple(problems), tuple(texts))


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
    printed, weapon = with_weapon(_names(entry.get("specialrules")))
    from_rules = {_json_key(_KEYS.get(name, (name,))[0]): value for name, value in weapon.items()}
    rules, strange = _with_numeric_rules(without_repeats(printed), numeric)
    drawn = (rule for event in _names(entry.get("drawevents")) for rule in draw_event_rules(event))
    rules = without_repeats((*rules, *drawn))
    texts = *_described(entry.get("specialrules")), *_described(entry.get("drawevents"))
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
    has_size = "size" in values or any(rule.entry.has(Effect.SIZE) for rule in rules)
    descriptions = (text for rule, text in texts if not SpecialRule.read(rule).entry.clauses)
    unclear = not has_size and any(map(_SPEAKS_OF_SIZE.search, descriptions))
    factions = frozenset(map(faction_key, (file.stem, faction)))
    return ProfileEntry(name, file, factions, is_character, values, tuple(doubts), unclear, texts)


def _names(rules: object) -> list[str]:
    return [
        str(_keyed(item).get("name") or "") if isinstance(item, dict) else str(item) for item in _items(rules)
    ]


def _described(rules: object) -> list[tuple[str, str]]:
    pairs = ((rule.get("name"), rule.get("description")) for rule in map(_keyed, _items(rules)))
    return [(name, text) for name, text in pairs if isinstance(name, str) and isinstance(text, str)]


def _with_numeric_rules(
    listed: tuple[SpecialRule, ...], numeric: Json
) -> tuple[tuple[SpecialRule, ...], list[str]]:
    """The rules with what `numericSpecialRules` adds to them, and those of its keys that name no rule."""
    rules, strange = list(listed), []
    for key, value in numeric.items():
        if key in _NOT_RULES or value is None or str(value) in ("0", "False", ""):
            continue
        stem = spelling_key(key.removesuffix("value"))
        named = [rule for rule in listed if spelling_key(bare_name(rule.name)) == stem]
        # A rule that is listed with its X is not given again, or a (+X) would count twice.
        if any(rule.x is not None or not rule.entry.clauses for rule in named):
            continue
        if is_known(stem):
            name = rule_named(stem).name
            rules.append(SpecialRule.read(name if value is True else f"{name} ({value})"))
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


def faction_key(faction: str) -> str:
    return name_key(faction).removeprefix("the")
