"""A unit's special rules as they are printed, where Barrage brings its range and its shots' own rules."""

import re
from collections.abc import Iterable

from conquest.model.special_rules import DRAW_EVENT, SpecialRule, split_list

# As in: Barrage (3) (22", Arcing Fire), or with square brackets round the second part.
_BARRAGE = re.compile(r"barrage\s*+\(?\s*+(\d{1,2})\s*+\)?\s*+(?:[(\[](.*)[)\]])?\s*", re.IGNORECASE)
_RANGE = re.compile(r"(\d{1,3})\s*+(?:[\"”“″˝]|''|’’|′′|in\w*)?")


def with_weapon(names: Iterable[str]) -> tuple[list[SpecialRule], dict[str, str]]:
    """The rules, and the `barrage` and `range` that they give. A second weapon stays a rule, not applied."""
    rules: list[SpecialRule] = []
    weapon: dict[str, str] = {}
    for name in filter(str.strip, names):
        if weapon or not (barrage := _BARRAGE.fullmatch(name)):
            rules.append(SpecialRule.read(name))
            continue
        weapon["barrage"] = barrage[1]
        for part in split_list(barrage[2] or ""):
            if reach := _RANGE.fullmatch(part):
                weapon["range"] = reach[1]
            else:
                rules.append(SpecialRule.read(part))
    return rules, weapon


def draw_event_rules(name: str) -> list[SpecialRule]:
    """One that grants rules which are applied gives each of them, with a switch."""
    granted = [SpecialRule.read(part + DRAW_EVENT) for part in re.split(r"\s+and\s+", name[:200])]
    return granted if all(rule.is_applied for rule in granted) else [SpecialRule.read(name)]
