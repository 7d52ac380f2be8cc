"""F1-F5: what each die of an attack needs, to hit, to save and to pass Morale, and why.

These take an attack that has no value missing.
"""

from dataclasses import dataclass

from conquest.model import Message, Reason, Value
from conquest.model.special_rules import Effect, SpecialRule
from conquest.rulings.attacks.attack import Attack, AttackKind, Pool
from conquest.rulings.attacks.distribution import Distribution
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.losses import lender, lent_reasons

_SIDES = 6
# A 6 always fails.
_BEST = 5
_PIERCING = {
    AttackKind.VOLLEY: Effect.PIERCES_VOLLEY,
    AttackKind.CLASH: Effect.PIERCES_CLASH,
    AttackKind.IMPACT: Effect.PIERCES_IMPACT,
}
_DOUBLING = {AttackKind.VOLLEY: Effect.DOUBLES_VOLLEY, AttackKind.CLASH: Effect.DOUBLES_CLASH}
# F4: Resolve has +1 for each of these numbers of stands that is reached.
_RESOLVE_STEPS = (4, 7, 10)


@dataclass(frozen=True)
class ToHit:
    """A die hits on `number` or less. So many of its faces are rolled `again`, and a 1 may `double`."""

    number: int
    again: int
    double: bool
    reasons: tuple[Reason, ...]

    @property
    def die(self) -> Distribution:
        """The hits of one die."""
        face = (1 + self.again / _SIDES) / _SIDES
        miss = 1 - self.number * face
        if self.double:
            return Distribution.of(miss, (self.number - 1) * face, face)
        return Distribution.of(miss, self.number * face)


@dataclass(frozen=True)
class Save:
    number: int
    reasons: tuple[Reason, ...]

    @property
    def chance(self) -> float:
        return self.number / _SIDES


@dataclass(frozen=True)
class Morale:
    """So many `dice` pass on `number` or less, which is 0 in the rear. A pass may have to be made `twice`."""

    dice: int
    number: int
    twice: bool
    cancelled: int
    reasons: tuple[Reason, ...]

    def cost(self, failed: int) -> int:
        """The wounds from so many failed dice. In the rear none is rolled, and all fail."""
        return max((min(failed, self.dice) if self.number else self.dice) - self.cancelled, 0)

    @property
    def chance_to_fail(self) -> float:
        return 1 - (self.number / _SIDES) ** (2 if self.twice else 1)


def to_hit(attack: Attack, pool: Pool) -> ToHit:
    kind, profile, ids = attack.kind, pool.owner.profile, (attack.attacker.id,)
    skill, term, reasons = getattr(profile, kind.skill), Message(f"term.{kind.skill}"), []

    def note(cited: str, key: str, **values: Value) -> None:
        reasons.append(Reason(cited, Message(f"odds.{key}", term=term, skill=skill, **values), ids))

    if attack.hampered and kind is AttackKind.VOLLEY:
        skill -= 1
        note("X8", "arcing")
    elif attack.hampered and skill > 1:
        skill -= 1
        note("P6", "water")
    sixes = attack.boosted and skill + 1 >= _BEST
    if attack.boosted:
        skill += not sixes
        note("F2", "boost.sixes" if sixes else "boost", boost=Message(f"odds.boost.{kind}"))
    number = min(max(skill, 1), _BEST)
    misses = _rolls_misses_again(attack, pool)
    if misses:
        note("F5", "misses", rule=str(misses))
    doubling = profile.rule(_DOUBLING[kind]) if kind in _DOUBLING else None
    double = kind in _DOUBLING and (doubling is not None or skill >= _SIDES)
    if double:
        note(
            "F5", "double", rule=str(doubling) if doubling else Message("odds.skill", term=term, skill=skill)
        )
    if pool.torrent:
        note("F5", "torrent", rule=str(profile.rule(Effect.TORRENT)))
    note("F1", "to_hit", name=pool_name(attack, pool), dice=pool.dice or 0, number=number)
    return ToHit(number, _SIDES - number if misses else int(sixes), double, (reasons[-1], *reasons[:-1]))


def pool_name(attack: Attack, pool: Pool) -> Value:
    """With the face that it strikes, if others strike another."""
    if all(other.face is pool.face for other in attack.pools):
        return pool.name
    return Message("odds.on_face", name=pool.name, face=Message(f"arc.{pool.face}"))


def _rolls_misses_again(attack: Attack, pool: Pool) -> SpecialRule | None:
    profile = pool.owner.profile
    if attack.kind is AttackKind.CLASH and (flurry := profile.rule(Effect.CLASH_REROLL)):
        return flurry
    outflanks = attack.kind is not AttackKind.IMPACT and attack.struck_by(pool).is_outflanked
    return profile.rule(Effect.FLANK_REROLL) if outflanks else None


def save(attack: Attack, pool: Pool) -> Save:
    target, reasons = attack.struck_by(pool), []
    profile, own = target.regiment.profile, target.regiment.id
    defense = profile.defense or 0

    def note(cited: str, key: str, *ids: str, **values: Value) -> None:
        reasons.append(Reason(cited, Message(f"odds.{key}", defense=defense, **values), (own, *ids)))

    if (piece := target.garrison) and piece.garrison:
        defense += piece.garrison.defense
        note("G4", "garrison", piece.id, piece=piece.label, bonus=piece.garrison.defense)
    for effect in (Effect.SHIELD, Effect.FRONT_DEFENSE):
        if (rule := profile.rule(effect)) and target.face is Arc.FRONT:
            defense += rule.amount(effect)
            note("F3", "front_defense", rule=str(rule))
        elif rule:
            note("F3", "no_front" if target.face else "no_front.garrison", rule=str(rule))
    if piercing := pool.owner.profile.rule(effect := _PIERCING[attack.kind]):
        hardened = profile.rule(Effect.HARDENED)
        defense = max(defense - max(piercing.amount(effect) - profile.bonus(Effect.HARDENED), 0), 0)
        note("F3", "hardened" if hardened else "pierced", rule=str(piercing), hardened=str(hardened))
    evasion = profile.evasion or 0
    number = min(max(defense, evasion), _BEST)
    key = "save.none" if not number else "save.evasion" if evasion > defense else "save"
    note("F3", key, name=target.regiment.label, number=number)
    return Save(number, (reasons[-1], *reasons[:-1]))


def brittleness(attack: Attack) -> tuple[int, list[Reason]]:
    """F5: how many passed saves fail after all. It is twice as many in the rear as in the flank."""
    target = attack.target
    rule = target.regiment.profile.rule(Effect.BRITTLE)
    if not (rule and target.is_outflanked) or attack.kind is AttackKind.VOLLEY:
        return 0, []
    count = rule.amount(Effect.BRITTLE) * (2 if target.face is Arc.REAR else 1)
    return count, [rule.cited("odds.brittle", target.regiment.id, count=count)]


def morale(attack: Attack, wounds: int) -> Morale:
    """The test that follows so many failed saves, once their casualties are off."""
    target, reasons = attack.target, []
    regiment, profile = target.regiment, target.regiment.profile

    def note(cited: str, key: str, **values: Value) -> None:
        reasons.append(Reason(cited, Message(f"odds.{key}", **values), (regiment.id,)))

    if not attack.tests_morale:
        if attack.kind is AttackKind.VOLLEY:
            note("F4", "morale.volley")
        elif passes := profile.rule(Effect.PASSES_MORALE):
            note("F5", "morale.passes", rule=str(passes))
        else:
            note("F4", "morale.no_resolve")
        return Morale(0, 0, False, 0, tuple(reasons))
    lost = target.stands_lost(wounds)
    broken = regiment.broken or lost >= target.to_break
    resolve = lender(regiment, broken).profile.resolve or 0
    if target.face is Arc.REAR:
        note("F4", "morale.rear")
    else:
        note("F4", "morale", resolve=resolve)
        reasons += lent_reasons(regiment, broken)
        if broken:
            note("R8", "morale.broken")
        else:
            if bonus := sum(regiment.all_stands - lost >= step for step in _RESOLVE_STEPS):
                resolve += bonus
                note("F4", "morale.stands", bonus=bonus, stands=regiment.all_stands - lost)
            if target.face is Arc.FRONT and (steady := profile.rule(Effect.FRONT_RESOLVE)):
                resolve += steady.amount(Effect.FRONT_RESOLVE)
                note("F4", "morale.front", rule=str(steady))
        if terror := attack.attacker.profile.rule(Effect.TERRIFIES):
            fearless, by = profile.rule(Effect.FEARLESS), terror.amount(Effect.TERRIFIES)
            resolve -= 0 if fearless else by
            note("F4", "fearless" if fearless else "terror", rule=str(terror), by=by, fearless=str(fearless))
        if target.is_outflanked:
            note("F4", "morale.flank")
    if cancelled := profile.bonus(Effect.CANCELS_MORALE):
        note("F5", "morale.cancels", rule=str(profile.rule(Effect.CANCELS_MORALE)), count=cancelled)
    number = 0 if target.face is Arc.REAR else min(max(resolve, 1), _BEST)
    dice = wounds if lost < regiment.stands else 0
    return Morale(dice, number, target.is_outflanked, cancelled, tuple(reasons))
