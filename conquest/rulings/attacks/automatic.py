"""F8: hits that need no roll. They are saved as usual, and cause no Morale test."""

from conquest.model import Battlefield, Message, Reason, Regiment
from conquest.model.effects import AttackKind, Effect
from conquest.model.measuring import meets
from conquest.rulings.attacks.attack import Attack, Pool, Target
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.faces import face_touched
from conquest.rulings.base.sizes import stands_of


def automatic_hits(table: Battlefield, source_id: str, target_id: str, count: int) -> Attack:
    """So many as the players say, on the face that the source touches."""
    source, target = table.regiment(source_id), table.regiment(target_id)
    struck = Target.on(table, target, face_touched(table, source, target))
    return Attack(AttackKind.AUTOMATIC, source, (Pool(source, count),), struck)


def trample_hits(regiment: Regiment) -> int:
    own = regiment.profile.bonus(Effect.TRAMPLE) * regiment.stands
    return own + sum(character.profile.bonus(Effect.TRAMPLE) for character in regiment.characters)


def trample_reasons(trampling: Attack) -> list[Reason]:
    count = trampling.dice
    return [Reason("F8", Message("odds.trample", count=count), (trampling.attacker.id,))] if count else []


def trampled(table: Battlefield, source: Regiment) -> Regiment | None:
    """Of the enemies that touch its front, the one that most of its stands touch."""
    ahead = [
        enemy
        for enemy in touching_enemies(table, source)
        if Target.on(table, source, face_touched(table, enemy, source)).face is Arc.FRONT
    ]

    def contact(enemy: Regiment) -> int:
        return sum(meets(stand, table.outline(enemy)) for stand in stands_of(table, source))

    return max(ahead, key=contact, default=None)


def trample(table: Battlefield, source_id: str, target_id: str) -> Attack:
    """It has no hits unless the target is the one that is `trampled`."""
    source, target = table.regiment(source_id), table.regiment(target_id)
    hits = trample_hits(source)
    return automatic_hits(table, source_id, target_id, hits and hits * (trampled(table, source) == target))


def hits_to_enter(table: Battlefield, *pair: str) -> list[Attack]:
    """For each of two regiments in contact that has a rule which causes hits. Only Trample's are counted."""
    attacks = []
    for source_id, target_id in (pair, pair[::-1]):
        members = table.regiment(source_id).members
        rules = (rule.entry for member in members for rule in member.profile.special_rules)
        if any(rule.hits or rule.has(Effect.TRAMPLE) for rule in rules):
            attacks.append(trample(table, source_id, target_id))
    return [attack for attack in attacks if not attack.missing]
