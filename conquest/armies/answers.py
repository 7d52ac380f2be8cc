"""What the user has told us about their armies, kept between runs."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from conquest.armies.profiles import name_key
from conquest.files.table.own_rules import own_rule_data, read_own_rule
from conquest.files.table.profiles import READERS
from conquest.files.user.remembered import recall, remember
from conquest.files.yaml.nodes import Mistakes, Node
from conquest.model import Battlefield, RegimentType, Side
from conquest.model.known_rules import KnownRule, spelling_key
from conquest.model.special_rules import SpecialRule
from conquest.model.warbands import army_of

_FILE = "armies.json"


@dataclass(frozen=True)
class Answers:
    """What no profile file gave, by `name_key`: the `types` of units, and any other `values` that were typed.

    `profiles` and `more_profiles` are where the window finds profile files.
    """

    types: Mapping[str, RegimentType] = field(default_factory=dict)
    profiles: str | None = None
    more_profiles: tuple[str, ...] = field(default=(), kw_only=True)
    values: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, kw_only=True)
    # The special rules that the user has taught, by `spelling_key`.
    rules: Mapping[str, KnownRule] = field(default_factory=dict, kw_only=True)

    @classmethod
    def load(cls) -> "Answers":
        """An answer that cannot be read is left out, so that it is asked again."""
        stored = recall(_FILE)
        profiles, more = stored.get("profiles"), stored.get("more_profiles")
        kinds = _pairs(stored.get("types"))
        return cls(
            {name_key(name): RegimentType(kind) for name, kind in kinds if kind in list(RegimentType)},
            profiles if isinstance(profiles, str) else None,
            more_profiles=tuple(map(str, more)) if isinstance(more, list) else (),
            values={name_key(name): _values(given) for name, given in _pairs(stored.get("values"))},
            rules={spelling_key(rule.name): rule for rule in _rules(stored.get("rules"))},
        )

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.profiles, *self.more_profiles)))

    def with_sources(self, *paths: str) -> "Answers":
        paths = tuple(dict.fromkeys(paths))
        return replace(self, profiles=paths[0] if paths else None, more_profiles=paths[1:])

    def type_of(self, name: str) -> RegimentType | None:
        return self.types.get(name_key(name))

    def values_of(self, name: str) -> dict[str, Any]:
        """Fields of a `Profile`."""
        kind = self.type_of(name)
        return {**self.values.get(name_key(name), {}), **({"type": kind} if kind else {})}

    def as_taught(self, rule: SpecialRule) -> SpecialRule:
        own = self.rules.get(spelling_key(rule.name)) if rule.may_be_taught else None
        return SpecialRule.taught(own) if own else rule

    def with_rules_of(self, table: Battlefield) -> "Answers":
        """What is taught on the table comes first, so that both armies play a rule alike."""
        regiments = (regiment for side in Side for regiment in army_of(table, side))
        rules = (rule for one in regiments for member in one.members for rule in member.profile.special_rules)
        taught = {spelling_key(rule.name): rule.own for rule in rules if rule.own and rule.may_be_taught}
        return replace(self, rules={**self.rules, **taught})

    def with_type(self, name: str, kind: RegimentType) -> "Answers":
        return replace(self, types={**self.types, name_key(name): kind})

    def with_values(self, name: str, **values: Any) -> "Answers":
        answers = self.with_type(name, values.pop("type")) if "type" in values else self
        key = name_key(name)
        return replace(answers, values={**self.values, key: {**self.values.get(key, {}), **values}})

    def store(self) -> None:
        values = {
            name: {
                key: list(map(str, value)) if isinstance(value, tuple) else value
                for key, value in given.items()
            }
            for name, given in self.values.items()
        }
        paths = {"profiles": self.profiles, "more_profiles": self.more_profiles}
        rules = {rule.name: own_rule_data(rule) for rule in self.rules.values()}
        remember(_FILE, {"types": self.types, **paths, "values": values, "rules": rules})


def _pairs(data: object) -> list[tuple[str, Any]]:
    return list(data.items()) if isinstance(data, dict) else []


def _values(data: object) -> dict[str, Any]:
    values = {}
    for name, value in _pairs(data):
        with suppress(Mistakes, KeyError):
            values[name] = READERS[name](_node(value))
    return values


def _rules(data: object) -> Iterator[KnownRule]:
    for _, rule in _pairs(data):
        with suppress(Mistakes):
            yield read_own_rule(_node(rule))


def _node(value: object) -> Node:
    if isinstance(value, dict):
        return Node(tuple((_node(key), _node(item)) for key, item in value.items()), 0)
    return Node([_node(item) for item in value] if isinstance(value, list) else str(value), 0)


def remember_rule(rule: SpecialRule) -> None:
    """As it now is. One that is no longer taught is forgotten."""
    answers, key = Answers.load(), spelling_key(rule.name)
    others = {name: own for name, own in answers.rules.items() if name != key}
    replace(answers, rules=others | ({key: rule.own} if rule.own else {})).store()


def remember_values(unit: str, **values: Any) -> None:
    if "special_rules" in values:
        values["special_rules"] = tuple(rule for rule in values["special_rules"] if not rule.entry.option)
    Answers.load().with_values(unit, **values).store()
