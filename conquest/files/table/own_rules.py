"""The rules that players have taught (X13), in the keys of assets/special_rules.yaml."""

from collections.abc import Iterable
from typing import TypeVar

from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of
from conquest.files.yaml.nodes import Node
from conquest.model import RegimentType, limits
from conquest.model.effects import CONDITIONAL, COUNTED, FACES, TEACHABLE, VALUES, Clause, Effect
from conquest.model.known_rules import KnownRule, own_rule

_W = TypeVar("_W", bound=str)
_FLAGS = ("switch", "for_round")
_CONDITIONS = ("in", "face", "against", "charged", "near")
_effect = scalars.choice(effect for group in TEACHABLE.values() for effect in group)


def amounts(effect: Effect) -> tuple[int, int]:
    """The least and the most by which a player's rule may have this effect."""
    return limits.BONUS if effect in VALUES else (1, limits.BONUS[1] if effect in COUNTED else 1)


def read_own_rule(node: Node) -> KnownRule:
    with Fields(node, "name is effects") as fields:
        name = fields.need("name", scalars.identifier)
        flags = fields.get("is", lambda item: _words(item, _FLAGS), ())
        clauses = fields.get("effects", list_of(_clause), ())
    if len(clauses) > limits.CLAUSES:
        raise node.mistake("teach.too_many", most=limits.CLAUSES)
    return own_rule(name.strip(), *clauses, **dict.fromkeys(flags, True))


def _clause(node: Node) -> Clause:
    with Fields(node, f"do by {' '.join(_CONDITIONS)}") as fields:
        effect = fields.need("do", _effect)
    if effect not in CONDITIONAL and any(key in fields for key in _CONDITIONS):
        raise node.mistake("teach.no_conditions", effect=str(effect))
    with fields:
        return Clause(
            effect,
            fields.get("by", scalars.whole(amounts(effect)), 1),
            fields.get("in", lambda item: _words(item, Clause(effect).possible_kinds), ()),
            fields.get("face", lambda item: _words(item, FACES), ()),
            fields.get("against", lambda item: _words(item, map(str, RegimentType)), ()),
            fields.get("charged", scalars.flag, False),
            fields.get("near", scalars.flag, False),
        )


def _words(node: Node, known: Iterable[_W]) -> tuple[_W, ...]:
    """A list, or one word."""
    word = scalars.choice(known)
    return list_of(word)(node) if isinstance(node.value, list) else (word(node),)


def own_rule_data(rule: KnownRule) -> dict[str, object]:
    flags = tuple(flag for flag in _FLAGS if getattr(rule, flag))
    effects = [_clause_data(clause) for clause in rule.clauses]
    return {"name": rule.name, **({"is": flags} if flags else {}), "effects": effects}


def _clause_data(clause: Clause) -> dict[str, object]:
    conditions = clause.kinds, clause.faces, clause.against, clause.charged, clause.near
    return {
        "do": clause.effect,
        **({"by": clause.amount} if clause.effect in COUNTED else {}),
        **{key: value for key, value in zip(_CONDITIONS, conditions, strict=True) if value},
    }
