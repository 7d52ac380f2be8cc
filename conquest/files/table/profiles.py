"""A profile's keys in a table file. They follow from the fields of `Profile`."""

from dataclasses import replace
from typing import Any

from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of
from conquest.files.yaml.nodes import Node, Reader
from conquest.model.troops.profile import PROFILE_FIELDS, Profile, RegimentClass, RegimentType
from conquest.model.troops.special_rules import SpecialRule, split_list


def _special_rules(node: Node) -> tuple[SpecialRule, ...]:
    """A list, or one string with commas between the rules."""
    names = (
        list_of(scalars.identifier)(node) if isinstance(node.value, list) else split_list(scalars.text(node))
    )
    return tuple(dict.fromkeys(map(SpecialRule.read, names)))


def _guessed(node: Node) -> frozenset[str]:
    return frozenset(list_of(scalars.choice(("march", "size")))(node))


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
READERS = {name: _BY_KIND[kind] for name, kind in PROFILE_FIELDS.items()}
_KEYS = {name: name.removesuffix("_") for name in PROFILE_FIELDS}
PROFILE_KEYS = " ".join(_KEYS.values())


def read_profile(fields: Fields, base: Profile) -> Profile:
    """`base`, with the values that are given."""
    return replace(
        base, **{name: fields.get(key, READERS[name], getattr(base, name)) for name, key in _KEYS.items()}
    )


def profile_data(profile: Profile) -> dict[str, object]:
    lists = {
        "special_rules": tuple(map(str, profile.special_rules)) or None,
        "guessed": tuple(sorted(profile.guessed)) or None,
    }
    return {key: getattr(profile, name) for name, key in _KEYS.items()} | lists
