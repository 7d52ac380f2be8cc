"""The special rules that a ruling must own up to: those that it leaves out, and the players' own."""

from collections.abc import Iterable, Iterator

from conquest.model import Character, Regiment
from conquest.model.effects import ANY_PART, Part
from conquest.model.special_rules import SpecialRule

# A regiment, and what it does in a ruling.
Role = tuple[Regiment, Part]
Mention = tuple[Regiment, Regiment | Character, SpecialRule]


def in_any_part(*regiments: Regiment) -> list[Role]:
    return [(regiment, ANY_PART) for regiment in regiments]


def _bearing(roles: Iterable[Role]) -> Iterator[Mention]:
    for regiment, part in roles:
        for owner in regiment.members:
            yield from (
                (regiment, owner, one) for one in owner.profile.special_rules if one.entry.parts & part
            )


def _is_used(regiment: Regiment, owner: Regiment | Character, rule: SpecialRule) -> bool:
    """A character's rules count only if they are about its own stand."""
    return rule.is_applied and (owner is regiment or rule.entry.personal)


def left_out(roles: Iterable[Role]) -> list[Mention]:
    return [mention for mention in _bearing(roles) if _is_left_out(*mention)]


def _is_left_out(regiment: Regiment, owner: Regiment | Character, rule: SpecialRule) -> bool:
    """A character's rule is no loss while it is switched off, or if its regiment has it anyway."""
    if not rule.is_applied:
        return True
    is_idle = not owner.profile.is_on(rule) or rule in regiment.profile.special_rules
    return not (is_idle or _is_used(regiment, owner, rule))


def own_rules(roles: Iterable[Role]) -> list[Mention]:
    """X13."""
    return [
        (regiment, owner, rule)
        for regiment, owner, rule in _bearing(roles)
        if rule.own and _is_used(regiment, owner, rule) and owner.profile.is_on(rule)
    ]


def not_applied(roles: list[Role]) -> tuple[str, ...]:
    """Their names. One that some regiment does get says whose is meant."""
    applied = {rule.name for one, _ in roles for rule in one.profile.special_rules if rule.is_applied}
    names = (
        f"{owner.name.en}: {rule}" if isinstance(owner, Character) and rule.name in applied else str(rule)
        for _, owner, rule in left_out(roles)
    )
    return tuple(dict.fromkeys(names))
