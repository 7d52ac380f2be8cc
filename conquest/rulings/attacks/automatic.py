"""F8: hits that need no roll. They are saved as usual, and cause no Morale test."""

from conquest.model import Battlefield, Message, Reason, Regiment
from conquest.model.effects import AttackKind, Effect
from conquest.rulings.attacks.attack import Attack, Pool, Target
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.faces import face_touched


def automatic_hits(table: Battlefield, source_id: str, target_id: str, count: int) -> Attack:
    """So many as the players say, on the face that the source touches."""
    source, target = table.regiment(source_id), table.regiment(target_id)
    struck = Target.on(table, target, face_touched(table, source, target))
    return Attack(AttackKind.AUTOMATIC, source, (Pool(source, count),), struck)


def trample_hits(regiment: Regiment) -> int:
    own = regiment.profile.bonus(Effect.TRAMPLE) * regiment.stands
    return own + sum(character.profile.bonus(Effect.TRAMPLE) for character in regiment.characters)


def trample_reasons(regiment: Regiment) -> list[Reason]:
    count = trample_hits(regiment)
    return [Reason("F8", Message("odds.trample", count=count), (regiment.id,))] if count else []


def trample(table: Battlefield, source_id: str, target_id: str) -> Attack:
    """It has no hits unless the target touches its front."""
    source, target = table.regiment(source_id), table.regiment(target_id)
    is_ahead = target in touching_enemies(table, source) and (
        Target.on(table, source, face_touched(table, target, source)).face is Arc.FRONT
    )
    return automatic_hits(table, source_id, target_id, trample_hits(source) * is_ahead)


def hits_to_enter(table: Battlefield, *pair: str) -> list[Attack]:
    """For each of two regiments in contact that has a rule which causes hits. Only Trample's are counted."""
    attacks = []
    for source_id, target_id in (pair, pair[::-1]):
        members = table.regiment(source_id).members
        rules = (rule.entry for member in members for rule in member.profile.special_rules)
        if any(rule.hits or rule.has(Effect.TRAMPLE) for rule in rules):
            attacks.append(trample(table, source_id, target_id))
    return [attack for attack in attacks if not attack.missing]
