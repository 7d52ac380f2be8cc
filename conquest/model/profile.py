"""What a regiment is, wherever it stands and whatever has happened to it."""

from collections import Counter
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from conquest.caching import cached_property
from conquest.model.effects import Clause, Effect, Occasion
from conquest.model.special_rules import Applied, SpecialRule, without_repeats

_ANY_TIME = Occasion()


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
    # The rules with a switch that are on in this round, as they are written.
    switched_on: frozenset[str] = frozenset()

    def each_rule(self, effect: Effect, occasion: Occasion = _ANY_TIME) -> list[Applied]:
        return [
            Applied(effect, (rule.x or 0) if clause.amount is None else clause.amount, (rule,))
            for rule, clause in self._by_effect.get(effect, ())
            if clause.holds(occasion)
        ]

    def rule(self, effect: Effect, occasion: Occasion = _ANY_TIME) -> Applied | None:
        """What its special rules with this effect come to."""
        each = self.each_rule(effect, occasion) if self.may_have(effect) else None
        return Applied.combined(each) if each else None

    def bonus(self, effect: Effect, occasion: Occasion = _ANY_TIME) -> int:
        return rule.amount if (rule := self.rule(effect, occasion)) else 0

    def may_have(self, effect: Effect) -> bool:
        """On some occasion."""
        return effect in self._by_effect

    def is_on(self, rule: SpecialRule) -> bool:
        return rule.is_applied and (not rule.has_switch or str(rule) in self.switched_on)

    @cached_property
    def _by_effect(self) -> dict[Effect, list[tuple[SpecialRule, Clause]]]:
        having: dict[Effect, list[tuple[SpecialRule, Clause]]] = {}
        for rule in filter(self.is_on, self.special_rules):
            for clause in rule.entry.clauses:
                having.setdefault(clause.effect, []).append((rule, clause))
        return having

    def has_condition(self, name: str) -> bool:
        """Whether any rule of its depends on that field of an `Occasion`."""
        return any(getattr(clause, name) for pairs in self._by_effect.values() for _, clause in pairs)

    @property
    def pace(self) -> float:
        """Its March, with what special rules add."""
        return max(self.march + self.bonus(Effect.MARCH), 0)

    @property
    def spent(self) -> "Profile":
        used = {str(rule) for rule in self.special_rules if rule.entry.once}
        return replace(self, switched_on=self.switched_on - used)

    @property
    def in_a_new_round(self) -> "Profile":
        lasting = tuple(rule for rule in self.special_rules if not rule.entry.for_round)
        return replace(self, special_rules=lasting, switched_on=frozenset())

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
