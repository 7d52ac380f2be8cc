"""What a regiment is, wherever it stands and whatever has happened to it."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from conquest.model.troops.special_rules import Effect, SpecialRule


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


TYPE_SIZES = {
    RegimentType.INFANTRY: 1,
    RegimentType.CAVALRY: 2,
    RegimentType.BRUTE: 2,
    RegimentType.CHARIOT: 2,
    RegimentType.MONSTER: 3,
}


@dataclass(frozen=True, kw_only=True)
class Profile:
    """Files, forms and imported profiles take their fields from here. A new one needs only its `term.` text.

    None is a value that nobody has given. With no `size`, the type's counts. `wounds` are one stand's.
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

    @property
    def own_size(self) -> int:
        """R1, X11: its Size before any terrain."""
        return (self.bonus(Effect.SIZE) or TYPE_SIZES[self.type]) if self.size is None else self.size

    def rule(self, effect: Effect) -> SpecialRule | None:
        """The special rule that has this effect. Of several, the one that has most."""
        having = self._by_effect.get(effect)
        return max(having, key=lambda rule: rule.amount(effect)) if having else None

    @cached_property
    def _by_effect(self) -> dict[Effect, list[SpecialRule]]:
        found: dict[Effect, list[SpecialRule]] = {}
        for rule in self.special_rules:
            for effect in rule.entry.effects if rule.is_applied else ():
                found.setdefault(effect, []).append(rule)
        return found

    def bonus(self, effect: Effect) -> int:
        return rule.amount(effect) if (rule := self.rule(effect)) else 0

    def with_values(self, **values: Any) -> "Profile":
        """A value that is given is no longer a guess."""
        return replace(self, **{"guessed": self.guessed.difference(values), **values})

    def with_rules(self, *rules: SpecialRule) -> "Profile":
        """Each takes the place of any with its name."""
        by_name = {rule.name: rule for rule in (*self.special_rules, *rules)}
        return replace(self, special_rules=tuple(by_name.values()))


PROFILE_FIELDS = {field.name: field.type for field in fields(Profile)}
# The fields that hold a number of inches.
LENGTHS = tuple(name for name, kind in PROFILE_FIELDS.items() if kind in (float, float | None))
# Those that hold any number.
FIGURES = tuple(name for name, kind in PROFILE_FIELDS.items() if name in LENGTHS or kind == int | None)


def optional_values(profile: Profile) -> dict[str, Any]:
    """The figures that a profile may lack. Size is not among them, as the type always gives one."""
    optional = (field.name for field in fields(Profile) if field.default is None and field.name != "size")
    return {name: getattr(profile, name) for name in optional}
