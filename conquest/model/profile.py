"""What a regiment is, wherever it stands and whatever has happened to it."""

from collections import Counter
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from conquest.caching import cached_property
from conquest.model.special_rules import Effect, SpecialRule, combined, without_repeats


class RegimentType(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    BRUTE = "brute"
    CHARIOT = "chariot"
    MONSTER = "monster"


class RegimentClass(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


@dataclass(frozen=True)
class TypeSizes:
    """R1: the Size of each type."""

    infantry: int = 1
    cavalry: int = 2
    brute: int = 2
    chariot: int = 2
    monster: int = 3

    def of(self, regiment_type: RegimentType) -> int:
        return int(getattr(self, regiment_type))

    def differing_from(self, other: "TypeSizes") -> tuple[RegimentType, ...]:
        return tuple(kind for kind in RegimentType if self.of(kind) != other.of(kind))


@dataclass(frozen=True, kw_only=True)
class Profile:
    """Files, forms and imported profiles take their fields from here. A new one needs only its `term.` text.

    None is a value that nobody has given. With no `size`, the type's counts. `wounds` are one stand's.
    A `resolve` of 0 is the dash of a profile that has none (F4).
    """

    type: RegimentType
    class_: RegimentClass = RegimentClass.MEDIUM
    march: float = 6
    size: int | None = None
    all_round: bool = False
    barrage: int | None = None
    range: float | None = None
    volley: int | None = None
    clash: int | None = None
    attacks: int | None = None
    wounds: int | None = None
    resolve: int | None = None
    defense: int | None = None
    evasion: int | None = None
    special_rules: tuple[SpecialRule, ...] = ()
    # The fields that hold a stand-in, because an army list came without them.
    guessed: frozenset[str] = frozenset()

    def rule(self, effect: Effect) -> SpecialRule | None:
        """The special rule that has this effect, or what several of them come to."""
        return self._by_effect.get(effect)

    @cached_property
    def _by_effect(self) -> dict[Effect, SpecialRule]:
        having: dict[Effect, list[SpecialRule]] = {}
        for rule in self.special_rules:
            for effect in rule.entry.effects if rule.is_applied else ():
                having.setdefault(effect, []).append(rule)
        return {effect: combined(rules, effect) for effect, rules in having.items()}

    def bonus(self, effect: Effect) -> int:
        return rule.amount(effect) if (rule := self.rule(effect)) else 0

    def with_values(self, **values: Any) -> "Profile":
        """A value that is given is no longer a guess."""
        return replace(self, **{"guessed": self.guessed.difference(values), **values})

    def with_rules(self, *rules: SpecialRule) -> "Profile":
        """The profile with these rules added. One that it has already is skipped, so a (+X) never counts
        twice."""
        new = Counter(rules) - Counter(self.special_rules)
        return replace(self, special_rules=without_repeats((*self.special_rules, *new.elements())))


PROFILE_FIELDS = {field.name: field.type for field in fields(Profile)}
# The fields that hold a number of inches.
LENGTHS = tuple(name for name, kind in PROFILE_FIELDS.items() if kind in (float, float | None))
# The fields that hold any number.
FIGURES = tuple(name for name, kind in PROFILE_FIELDS.items() if name in LENGTHS or kind == int | None)


def optional_values(profile: Profile) -> dict[str, Any]:
    """The figures that a profile may lack. Size is not among them, as the type always gives one."""
    optional = (field.name for field in fields(Profile) if field.default is None and field.name != "size")
    return {name: getattr(profile, name) for name in optional}
