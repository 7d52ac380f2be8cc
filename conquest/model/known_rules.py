"""What a special rule's name stands for: an entry of assets/special_rules.yaml, or a player's own."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from operator import or_
from typing import Any

import yaml

from conquest.i18n.catalogue import LOADER
from conquest.model.effects import ANY_PART, AttackKind, Clause, Effect, Part
from conquest.paths import ASSETS

OWN_RULES = "X13"
# Spellings that differ from one writer to the next, and the one that stands for each.
_ALIKE = {
    "armour": "armor",
    "ヴァ": "バ",
    "ヴェ": "ベ",
    "ヴォ": "ボ",
    "ヴ": "ブ",
    "イヤ": "イア",
    "ピアス": "ピアシング",
    "アーク": "アーシング",
    "アーキング": "アーシング",
    "ルース": "ルーズ",
    "フルーイド": "フルイド",
    "メイト": "メト",
    "ウエ": "ウェ",
    "ー": "",
}


@dataclass(frozen=True, kw_only=True)
class KnownRule:
    """`number` is the rule that a ruling cites. One that is not applied says what it `bears_on`.

    A `personal` rule works for a character's own stand. An `option` is bought for one regiment of a list.
    A `switch` works only while it is switched on, and is switched off by its first use if it works `once`.
    A rule `for_round` goes when the round ends. One that `hits` causes hits that players enter (F8).
    """

    name: str
    katakana: str = ""
    number: str = ""
    clauses: tuple[Clause, ...] = ()
    bears_on: Part = Part.NONE
    personal: bool = False
    option: bool = False
    switch: bool = False
    once: bool = False
    for_round: bool = False
    hits: bool = False

    @property
    def takes_x(self) -> bool:
        return any(clause.amount is None for clause in self.clauses)

    @property
    def parts(self) -> Part:
        return reduce(or_, (clause.parts for clause in self.clauses), self.bears_on)

    def has(self, *effects: Effect) -> bool:
        return any(clause.effect in effects for clause in self.clauses)


def own_rule(name: str, *clauses: Clause, switch: bool = False, for_round: bool = False) -> KnownRule:
    """X13. With no clauses, its player says that it bears on no ruling."""
    return KnownRule(
        name=name,
        number=OWN_RULES,
        clauses=clauses,
        personal=all(map(_is_personal, clauses)),
        option=for_round,
        switch=switch,
        for_round=for_round,
    )


def _is_personal(clause: Clause) -> bool:
    """Whether the rulings ask each character about it, and not only the regiment."""
    if clause.effect in (Effect.TERRIFY, Effect.IGNORE_WATER, Effect.STEADY):
        return False
    return not clause.parts & ~(Part.SHOOTS | Part.STRIKES | Part.IMPACTS)


def spelling_key(name: str) -> str:
    """A rule's name without the differences of case, width, spacing and transcription."""
    key = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())
    for spelling, usual in _ALIKE.items():
        key = key.replace(spelling, usual)
    return key.removesuffix("s").removesuffix("ズ").removesuffix("ス")


def bare_name(name: str) -> str:
    """Without its X, or whatever else follows in brackets."""
    return re.sub(r"\s*+[(（\[].*|\s[+＋]?(?:\d++|X)$", "", name[:200])


@cache
def shipped() -> tuple[KnownRule, ...]:
    return tuple(map(_entry, yaml.load((ASSETS / "special_rules.yaml").read_bytes(), LOADER)))


def applied_rule(name: str) -> KnownRule | None:
    """The shipped rule with effects that has this name, in any spelling."""
    entry = _by_key().get(spelling_key(name))
    return entry if entry and entry.clauses else None


@lru_cache(maxsize=1024)
def rule_named(name: str) -> KnownRule:
    """A rule that nobody has told us about could bear on anything."""
    if entry := applied_rule(name):
        return entry
    families = (entry for entry in shipped() if entry.name.endswith(" of"))
    family = next((entry for entry in families if name.casefold().startswith(f"{entry.name.lower()} ")), None)
    entry = _by_key().get(spelling_key(bare_name(name)), family)
    return entry if entry and not entry.clauses else KnownRule(name=name, bears_on=ANY_PART)


def is_known(name: str) -> bool:
    return bool(applied_rule(bare_name(name))) or rule_named(name).parts != ANY_PART


@cache
def _by_key() -> dict[str, KnownRule]:
    return {spelling_key(name): entry for entry in shipped() for name in (entry.name, entry.katakana) if name}


def _entry(data: dict[str, Any]) -> KnownRule:
    return KnownRule(
        name=data["name"],
        katakana=data.get("katakana", ""),
        number=data.get("number", ""),
        clauses=tuple(map(_clause, data.get("effects", ()))),
        bears_on=reduce(or_, (Part[word.upper()] for word in data.get("bears_on", ())), Part.NONE),
        **dict.fromkeys(data.get("is", ()), True),
    )


def _clause(data: dict[str, Any]) -> Clause:
    amount = data.get("by", "1")
    return Clause(
        Effect(data["do"]),
        None if amount == "X" else int(amount),
        tuple(map(AttackKind, data.get("in", ()))),
        tuple(data.get("face", ())),
        tuple(data.get("against", ())),
        "charged" in data,
        "near" in data,
    )
