"""A profile's keys in a table file. They follow from the fields of `Profile`."""

import re
from dataclasses import replace
from typing import Any

from conquest.files.table.own_rules import own_rule_data, read_own_rule
from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of
from conquest.files.yaml.nodes import Node, Reader
from conquest.model.known_rules import spelling_key
from conquest.model.profile import PROFILE_FIELDS, Profile, RegimentClass, RegimentType
from conquest.model.special_rules import SpecialRule, split_list, without_repeats

# Formats 1 and 2 may list these as special rules, though they are keys of a profile file.
_SPELL_DICE = re.compile(r"spelldice \(.*\)")
_PIERCING_VALUE = re.compile(r"^armorpiercingvalue(?= \()")
DASHES = ("-", "–", "—", "−", "－", "ー", "―")


def _special_rules(node: Node) -> tuple[SpecialRule, ...]:
    """A list, or one string with commas between the rules."""
    names = (
        list_of(scalars.identifier)(node) if isinstance(node.value, list) else split_list(scalars.text(node))
    )
    mended = (
        _PIERCING_VALUE.sub("Armor Piercing", name) for name in names if not _SPELL_DICE.fullmatch(name)
    )
    return without_repeats(map(SpecialRule.read, mended))


def _resolve(node: Node) -> int:
    """F4: a dash is no Resolve."""
    return 0 if isinstance(node.value, str) and node.value.strip() in DASHES else scalars.statistic(node)


def _guessed(node: Node) -> frozenset[str]:
    return frozenset(list_of(scalars.choice(("march", "size")))(node))


def _switched_on(node: Node) -> frozenset[str]:
    return frozenset(map(str, _special_rules(node)))


_BY_KIND: dict[object, Reader[Any]] = {
    RegimentType: scalars.choice(RegimentType),
    RegimentClass: scalars.choice(RegimentClass),
    bool: scalars.flag,
    int | None: scalars.statistic,
    float: scalars.reach,
    float | None: scalars.reach,
    tuple[SpecialRule, ...]: _special_rules,
    frozenset[str]: _guessed,
}
READERS: dict[str, Reader[Any]] = {name: _BY_KIND[kind] for name, kind in PROFILE_FIELDS.items()} | {
    "resolve": _resolve,
    "switched_on": _switched_on,
}
_KEYS = {name: name.removesuffix("_") for name in PROFILE_FIELDS}
PROFILE_KEYS = " ".join((*_KEYS.values(), "own_rules"))


def read_profile(fields: Fields, base: Profile) -> Profile:
    """`base`, with the values that are given. A rule under `own_rules` need not be listed as well."""
    profile = replace(
        base, **{name: fields.get(key, READERS[name], getattr(base, name)) for name, key in _KEYS.items()}
    )
    if not (own := fields.get("own_rules", list_of(read_own_rule), ())):
        return profile
    taught = {spelling_key(rule.name): SpecialRule.taught(rule) for rule in own}
    listed = (taught.get(spelling_key(str(rule)), rule) for rule in profile.special_rules)
    return replace(profile, special_rules=without_repeats((*listed, *taught.values())))


def profile_data(profile: Profile) -> dict[str, object]:
    lists = {
        "special_rules": tuple(map(str, profile.special_rules)) or None,
        "guessed": tuple(sorted(profile.guessed)) or None,
        "switched_on": tuple(sorted(profile.switched_on)) or None,
        "own_rules": [own_rule_data(rule.own) for rule in profile.special_rules if rule.own] or None,
    }
    return {key: getattr(profile, name) for name, key in _KEYS.items()} | lists
