"""Programs may give and read a profile's values as if they were the regiment's own, as in release 1.0."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from inspect import Parameter, Signature
from operator import attrgetter
from typing import Any, TypeVar

from conquest.model.troops.profile import PROFILE_FIELDS, Profile

_Class = TypeVar("_Class")


def flat_profile(positional: str) -> Callable[[_Class], _Class]:
    """For a dataclass with a `profile`. `positional` names the arguments that may be given in order."""

    def flatten(cls: Any) -> Any:
        nested, order = cls.__init__, positional.split()
        defaults = {field.name: field.default for field in (*fields(cls), *fields(Profile))}
        defaults["profile"] = None
        signature = Signature(
            [
                Parameter(
                    name,
                    Parameter.POSITIONAL_OR_KEYWORD if name in order else Parameter.KEYWORD_ONLY,
                    default=Parameter.empty if defaults[name] is MISSING else defaults[name],
                )
                for name in dict.fromkeys([*order, *defaults])
            ]
        )

        def __init__(self: object, *arguments: object, **given: Any) -> None:
            if arguments:
                given = signature.bind_partial(*arguments, **given).arguments
            if values := {name: given.pop(name) for name in PROFILE_FIELDS.keys() & given.keys()}:
                profile = given.get("profile")
                given["profile"] = profile.with_values(**values) if profile else Profile(**values)
            nested(self, **given)

        cls.__init__, cls.__signature__ = __init__, signature
        for name in PROFILE_FIELDS:
            setattr(cls, name, property(attrgetter(f"profile.{name}")))
        return cls

    return flatten
