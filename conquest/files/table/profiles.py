"""A profile's keys in a table file. They follow from the fields of `Profile`."""

from dataclasses import replace
from typing import Any

from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields
from conquest.files.yaml.nodes import Reader
from conquest.model.profile import PROFILE_FIELDS, Profile, RegimentClass, RegimentType

_BY_KIND: dict[object, Reader[Any]] = {
    RegimentType: scalars.choice(RegimentType),
    RegimentClass: scalars.choice(RegimentClass),
    bool: scalars.flag,
    int | None: scalars.statistic,
    float: scalars.reach,
    float | None: scalars.reach,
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
    return {key: getattr(profile, name) for name, key in _KEYS.items()}
