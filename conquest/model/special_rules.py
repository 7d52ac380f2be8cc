"""A special rule as a regiment has it, and what several of them come to."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from conquest.i18n.message import Message, Reason, Value, joined
from conquest.model.effects import ANY_PART, VALUES, Effect, effect_words
from conquest.model.known_rules import KnownRule, applied_rule, rule_named

_WITH_X = re.compile(r"(?P<name>.*?)(?P<before>[\s(\[+]*+)(?P<x>\d{1,2})[\s\"”′)\]]*+")
DRAW_EVENT = " [Draw Event]"


@dataclass(frozen=True)
class SpecialRule:
    """A rule that the sandbox does not apply keeps its name as it was written. One that `adds` is written
    (+X).

    One that is `drawn` comes from a Draw Event, so it has a switch. `own` is what a player has taught it.
    """

    name: str
    x: int | None = None
    adds: bool = False
    drawn: bool = field(default=False, kw_only=True)
    own: KnownRule | None = field(default=None, kw_only=True)

    @classmethod
    def read(cls, text: str) -> "SpecialRule":
        name = text.strip().removesuffix(DRAW_EVENT)
        match = _WITH_X.fullmatch(unicodedata.normalize("NFKC", name[:80]))
        entry = applied_rule(match["name"] if match else name)
        if entry is None:
            return cls(text.strip())
        drawn = name != text.strip() and not entry.switch
        if match and entry.takes_x:
            return cls(entry.name, int(match["x"]), "+" in match["before"], drawn=drawn)
        return cls(entry.name, drawn=drawn)

    @classmethod
    def taught(cls, own: KnownRule) -> "SpecialRule":
        return cls(own.name, own=own)

    def __str__(self) -> str:
        name = self.name if self.x is None else f"{self.name} ({'+' * self.adds}{self.x})"
        return name + DRAW_EVENT * self.drawn

    @property
    def entry(self) -> KnownRule:
        return self.own or rule_named(self.name)

    @property
    def is_applied(self) -> bool:
        """A rule that lacks its X cannot be."""
        return bool(self.entry.clauses) and not (self.entry.takes_x and self.x is None)

    @property
    def is_left_out(self) -> bool:
        """Whether it is not applied, and could change some ruling."""
        return not self.is_applied and bool(self.entry.parts)

    @property
    def has_switch(self) -> bool:
        return self.is_applied and (self.drawn or self.entry.switch)

    @property
    def may_be_taught(self) -> bool:
        return bool(self.own) or not self.entry.clauses

    @property
    def label(self) -> Value:
        if self.own:
            return Message("special.bonus") if self.own.for_round else Message("special.own", rule=self.name)
        if self.drawn:
            return Message("special.drawn", rule=str(replace(self, drawn=False)))
        return str(self)

    @property
    def meaning(self) -> Value:
        entry = self.entry
        if not entry.clauses:
            is_unknown = entry.parts == ANY_PART
            key = (
                "unknown" if is_unknown else "hits" if entry.hits else "unapplied" if entry.parts else "idle"
            )
            return Message(f"special.{key}")
        effects = joined("clause.next", tuple(clause.words(self.x) for clause in entry.clauses))
        key = "once" if entry.once else "switch" if self.has_switch else "always"
        return Message(f"special.meaning.{key}", effects=effects)


@dataclass(frozen=True)
class Applied:
    """An effect that counts, by this `amount`, and the `rules` that give it."""

    effect: Effect
    amount: int
    rules: tuple[SpecialRule, ...]

    @classmethod
    def combined(cls, each: Sequence["Applied"]) -> "Applied":
        """X12: the highest counts. To that are added each (+X), each change to a value, and a player's
        own."""
        if len(each) == 1:
            return each[0]
        added = [one for one in each if one._adds]
        best = max((one for one in each if not one._adds), key=lambda one: one.amount, default=None)
        counted = [best, *added] if best else added
        return cls(each[0].effect, sum(one.amount for one in counted), tuple(one.rules[0] for one in counted))

    @property
    def _adds(self) -> bool:
        rule = self.rules[0]
        return self.effect is not Effect.SIZE and (rule.adds or bool(rule.own) or self.effect in VALUES)

    @property
    def name(self) -> Value:
        first, *others = self.rules
        if not others:
            return first.label
        if first.x is not None and all(other.name == first.name for other in others):
            return f"{first.name} ({self.amount})"
        return tuple(rule.label for rule in self.rules)

    def cited(self, key: str, *ids: str, **values: Value) -> Reason:
        """A step of a ruling, whose text has the rule's name in the blank `rule`."""
        return Reason(self.rules[0].entry.number, Message(key, rule=self.name, **values), ids)

    def line(self, *ids: str) -> Reason:
        """A step that says no more than what the effect is."""
        return self.cited("special.line", *ids, effect=effect_words(self.effect, self.amount))


def without_repeats(rules: Iterable[SpecialRule]) -> tuple[SpecialRule, ...]:
    """X12: of two copies of a rule only the higher is kept, but every (+X) is."""

    def rank(copy: SpecialRule) -> tuple[bool, int]:
        return bool(copy.own), -1 if copy.x is None else copy.x

    highest: dict[object, SpecialRule] = {}
    for index, rule in enumerate(rules):
        key = index if rule.adds else (rule.name, rule.drawn)
        highest[key] = max(highest.get(key, rule), rule, key=rank)
    return tuple(highest.values())


def split_list(text: str) -> list[str]:
    """The items between commas, where those are not within brackets."""
    items, depth = [""], 0
    for letter in text:
        depth = max(depth + (letter in "(（[") - (letter in ")）]"), 0)
        if letter in ",，、;" and not depth:
            items.append("")
        else:
            items[-1] += letter
    return [item.strip() for item in items if item.strip()]
