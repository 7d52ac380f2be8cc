"""The text of the army builder's PDF, with its profiles. docs/reference/army-lists.md has the layout."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from conquest.armies.barrage import draw_event_rules, with_weapon
from conquest.armies.listed import ArmyList, Listed, Skipped, Unused, printable
from conquest.files.table.profiles import DASHES
from conquest.model import RegimentClass, RegimentType, limits
from conquest.model.known_rules import bare_name, is_known, spelling_key
from conquest.model.special_rules import SpecialRule, split_list, without_repeats

_TITLE = re.compile(r"(?:(?P<name>.*) )?\d[\d,.]{0,7} ?/ ?\d[\d,.]{1,7}(?: ?\w{1,6})?")
_PAGE = re.compile(r"(?:Page )?\d{1,3}(?: ?(?:/|of) ?\d{1,2})?")
_WARBAND = re.compile(r"Warband \d+")
_FIRST = re.compile(r"(?P<name>.+?)(?: (?P<rank>Mainstay|Restricted))? (?P<stands>\d{1,9}) \d[\d,.]*")
_TIER = re.compile(r".*\(Tier [IVX\d]+\)")
_HEADS = re.compile(r"M V C A W R D E Type\b ?(?P<type>.*)")
_VALUES = re.compile(rf"(?P<values>(?:(?:\d{{1,2}}\"?|[{''.join(DASHES)}]) ){{8}})Class\b ?(?P<class>.*)")
_FIELDS = ("march", "volley", "clash", "attacks", "wounds", "resolve", "defense", "evasion")
# A dash for any other value is a value that the unit has no use for.
_ZERO_IF_DASH = ("clash", "attacks", "resolve", "defense", "evasion")
_RULE_LABELS = ("Special Rules", "Command Models", "Memories of Old")
_LABELS = (*_RULE_LABELS, "Draw Events", "Battlefield Role", "Supremacy Abilities", "Actions", "Spells")
# A label may itself wrap.
_LABEL = re.compile("^({}|Options$)(?=\\s|$)".format("|".join(_LABELS).replace(" ", r"\s")), re.MULTILINE)


class _Line(NamedTuple):
    number: int
    text: str


def read(raw_lines: list[str]) -> list[ArmyList]:
    """A list for each title. None at all if the text is not in this layout."""
    cleaned = (" ".join(printable(unicodedata.normalize("NFKC", raw)).split()) for raw in raw_lines)
    lines = [_Line(n, text) for n, text in enumerate(cleaned, 1) if text and not _PAGE.fullmatch(text)]
    if not any(_HEADS.fullmatch(line.text) for line in lines):
        return []
    titles = [
        index
        for index, line in enumerate(lines)
        if _TITLE.fullmatch(line.text)
        and any(_WARBAND.fullmatch(one.text) for one in lines[index : index + 4])
    ]
    return [_Reader(lines[start:end]).army() for start, end in pairwise([0, *titles[1:], len(lines)])]


@dataclass
class _Reader:
    lines: list[_Line]
    skipped: list[Skipped] = field(default_factory=list)
    unused: list[Unused] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)

    def army(self) -> ArmyList:
        words = [line.text for line in self.lines]
        ends = (n for n, text in enumerate(words) if text == "Rules" and words[n - 1] != "Special")
        end = next(ends, len(words))
        starts = [n for n in range(end) if _WARBAND.fullmatch(words[n]) or self._starts_entry(n)]
        name, faction = self._header(self.lines[: next(iter(starts), end)])
        glossary = words[end + 1 :]
        last = glossary.index("Army Rules") if "Army Rules" in glossary else len(glossary)
        self.texts = _glossary(glossary[:last])
        entries, warband = [], 0
        for start, stop in pairwise([*starts, end]):
            if _WARBAND.fullmatch(words[start]):
                warband += 1
                self._skip(self.lines[start + 1 : stop])
            elif entry := self._entry(self.lines[start:stop]):
                entries.append(replace(entry, warband=warband))
        if army_rules := " ".join(glossary[last + 1 :]):
            self.unused.append(Unused("Army Rules", army_rules))
        return ArmyList(
            name,
            faction,
            tuple(entries),
            tuple(self.skipped),
            unused=tuple(self.unused),
            texts=tuple(self.texts.items()),
        )

    def _starts_entry(self, index: int) -> bool:
        first, *after = (line.text for line in self.lines[index : index + 3])
        after = after[1:] if after and _TIER.fullmatch(after[0]) else after
        return bool(after and _HEADS.fullmatch(after[0]) and not _TIER.fullmatch(first)) and bool(
            _FIRST.fullmatch(first) or _HEADS.fullmatch(self.lines[index + 1].text)
        )

    def _skip(self, lines: list[_Line]) -> None:
        self.skipped += [Skipped(line.number, line.text, "other") for line in lines]

    def _header(self, lines: list[_Line]) -> tuple[str, str]:
        for index, line in enumerate(lines):
            if title := _TITLE.fullmatch(line.text):
                self._skip(lines[:index])
                faction, *others = [one.text for one in lines[index + 1 :]] or [""]
                self.unused += [Unused(faction, text) for text in others]
                return title["name"] or "", faction
        self._skip(lines)
        return "", ""

    def _entry(self, lines: list[_Line]) -> Listed | None:
        """With the profile of its first tier, if it has tiers."""
        first = _FIRST.fullmatch(lines[0].text)
        rest = [line.text for line in lines[1 + bool(_TIER.fullmatch(lines[1].text)) :]]
        values = _printed_values(rest)
        stands = int(first["stands"]) if first and first["rank"] else 0
        if not first or values is None or (first["rank"] and not 1 <= stands <= limits.STANDS):
            self.skipped.append(Skipped(*lines[0], "stands" if first and values else "unreadable"))
            self._skip(lines[1:])
            return None
        name = re.sub(r"^\(?Warlord\)? (?=\S)| \(Warlord\)$", "", first["name"])
        tiers = [n for n, text in enumerate(rest[:-1]) if _TIER.fullmatch(text) and _HEADS.match(rest[n + 1])]
        blocks, own_end = rest[2:], next(iter(tiers), len(rest))
        if tiers:
            # The options come after the last tier, but are the whole unit's.
            options = rest.index("Options", own_end) if "Options" in rest[own_end:] else len(rest)
            blocks = rest[2:own_end] + rest[options:]
            self.unused += [
                Unused(name, " ".join(rest[a:b])) for a, b in pairwise([*tiers, options]) if a < b
            ]
        return Listed(name, stands, values=values | self._rules(name, "\n".join(blocks)))

    def _rules(self, unit: str, blocks: str) -> dict[str, Any]:
        stray, *parts = _LABEL.split(blocks)
        self.unused += [Unused(unit, _unwrapped(stray))] if stray.strip() else []
        names, drawn, options = [], [], list[SpecialRule]()
        for label, text in zip(map(_unwrapped, parts[::2]), parts[1::2], strict=True):
            if label in _RULE_LABELS:
                names += _items(text)
            elif label == "Draw Events":
                drawn += [rule for item in _items(text) for rule in draw_event_rules(item)]
            elif label == "Options":
                options += self._options(unit, text)
            elif label != "Battlefield Role" and _items(text):
                self.unused.append(Unused(unit, f"{label}: {_unwrapped(text)}"))
        rules, weapon = with_weapon(names)
        # What was bought is in the printed rules already, and must not count twice.
        printed = {spelling_key(bare_name(rule.name)) for rule in (*rules, *drawn)} | {"barrage"}
        bought = [rule for rule in options if spelling_key(bare_name(rule.name)) not in printed]
        values: dict[str, Any] = {name: int(value) for name, value in weapon.items()}
        if weapon:
            more = [rule for rule in rules if rule.name == "Barrage" and rule.adds]
            values["barrage"] = min(
                values["barrage"] + sum(rule.x or 0 for rule in more), limits.STATISTIC[1]
            )
            rules = [rule for rule in rules if rule not in more]
        return values | {"special_rules": without_repeats((*rules, *drawn, *bought))}

    def _options(self, unit: str, text: str) -> Iterator[SpecialRule]:
        lines = (
            re.sub(r",\n|\n(?=[(\[+])", lambda wrap: wrap[0].replace("\n", " "), text).strip().splitlines()
        )
        notes = next((n for n, line in enumerate(lines) if _is_prose(line)), len(lines))
        self.unused += [Unused(unit, " ".join(lines[notes:]))] if lines[notes:] else []
        headings = {spelling_key(name) for name in self.texts}
        for first, *others in filter(None, map(split_list, lines[:notes])):
            # Nothing marks where the group's name ends, so an item that is not known keeps it.
            items = (" ".join(first.split()[words:]) for words in (1, 2))
            known = (
                one for one in items if one and (is_known(one) or spelling_key(bare_name(one)) in headings)
            )
            yield from map(SpecialRule.read, (next(known, first), *others))


def _printed_values(lines: list[str]) -> dict[str, Any] | None:
    heads, figures = _HEADS.fullmatch(lines[0]), _VALUES.fullmatch(lines[1]) if lines[1:] else None
    if not (heads and figures):
        return None
    values: dict[str, Any] = {}
    for name, text in zip(_FIELDS, figures["values"].replace('"', "").split(), strict=True):
        if text not in DASHES or name in _ZERO_IF_DASH:
            values[name] = 0 if text in DASHES else int(text)
    for name, kinds, word in (
        ("type", RegimentType, heads["type"]),
        ("class_", RegimentClass, figures["class"]),
    ):
        if kind := next((kind for kind in kinds if word.lower().startswith(kind)), None):
            values[name] = kind
    return values


def _unwrapped(text: str) -> str:
    return " ".join(re.sub(r"(?<=\w-)\n", "", text).split())


def _items(text: str) -> list[str]:
    return [item for item in split_list(_unwrapped(text)) if item not in DASHES]


def _is_prose(line: str) -> bool:
    """Names are in capitals, but for short words such as "of" and "the"."""
    plain = [word for word in re.findall(r"(?<![\w'’-])[a-z]+", line) if len(word) > 3 or word == "may"]
    return line.endswith((".", "。")) or len(plain) >= 2


def _glossary(lines: list[str]) -> dict[str, str]:
    """A heading is a short line that follows the end of a sentence, or is the name of a known rule."""
    texts: dict[str, list[str]] = {}
    heading = ""
    for line in lines:
        has_ended = not heading or "".join(texts[heading][-1:]).rstrip("\"”')").endswith((".", "。", "!"))
        is_short = len(line) < 60 and not _is_prose(line) and not line.endswith((",", ":"))
        if is_short and (has_ended or is_known(bare_name(line))):
            texts.setdefault(heading := bare_name(line), [])
        elif heading:
            texts[heading].append(line)
    return {name: _unwrapped("\n".join(text)) for name, text in texts.items() if text}
