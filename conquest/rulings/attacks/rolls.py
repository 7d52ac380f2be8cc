"""F1-F7: what each die of an attack needs, to hit, to save and to pass Morale, and why.

These take an attack that has no value missing.
"""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from conquest.geometry.edges import Indices
from conquest.model import Battlefield, Message, Reason, Regiment, Value
from conquest.model.effects import AttackKind, Effect
from conquest.model.special_rules import Applied
from conquest.rulings.attacks.attack import Attack, Pool, Target
from conquest.rulings.base.arcs import Arc
from conquest.rulings.base.losses import lender, lent_reasons

SIDES = 6
# A 6 always fails.
_BEST = 5
_ALWAYS_BOOSTED = {AttackKind.VOLLEY: Effect.AIMED, AttackKind.CLASH: Effect.INSPIRED}
# F4: Resolve has +1 for each of these numbers of stands that is reached.
_RESOLVE_STEPS = (4, 7, 10)
_Count = TypeVar("_Count", int, Indices)


@dataclass(frozen=True)
class Roll:
    """A die succeeds on `number` or less. Its highest faces, `again` of them, are rolled once more."""

    number: int
    again: int = 0

    @property
    def face(self) -> float:
        """The chance that it ends on any one face that is not rolled again."""
        return (1 + self.again / SIDES) / SIDES

    @property
    def chance(self) -> float:
        return self.number * self.face

    @property
    def six(self) -> float:
        return self.face - bool(self.again) / SIDES


@dataclass(frozen=True)
class ToHit(Roll):
    """A 1 may `double`. With a `torrent`, half the hits are added, rounded up."""

    double: bool = False
    torrent: bool = False
    reasons: tuple[Reason, ...] = ()


@dataclass(frozen=True)
class Save:
    """A hit that was rolled as a 1 is saved `on_one`. If it is `deadly`, a 6 is two wounds."""

    usual: Roll
    on_one: Roll
    deadly: bool
    reasons: tuple[Reason, ...]

    @property
    def number(self) -> int:
        return self.usual.number


@dataclass(frozen=True)
class AfterSaves:
    """F5, F7: so many failed saves pass, and so many passed ones fail. Both go by the dice as they fell."""

    passes: int
    fails: int
    reasons: tuple[Reason, ...]

    def wounds(self, failed: _Count, sixes: int, passed: int) -> _Count:
        """From the wounds of the saves that `failed`, of which `sixes` were two each, and are forgiven
        first."""
        left = failed - self.passes - min(sixes, self.passes)
        return left * (left > 0) + min(passed, self.fails)


@dataclass(frozen=True)
class Morale:
    """So many `dice` pass on `number` or less, which is 0 in the rear. A pass may have to be made `twice`."""

    dice: int
    number: int
    twice: bool = False
    cancelled: int = 0
    halved: bool = False
    reasons: tuple[Reason, ...] = ()

    def wounds(self, failed: Indices) -> Indices:
        left: Indices = np.maximum(failed - self.cancelled, 0)
        return (left + 1) // 2 if self.halved else left

    def cost(self, failed: int) -> int:
        """The wounds from so many failed dice. In the rear none is rolled, and all fail."""
        return int(self.wounds(np.array(min(failed, self.dice) if self.number else self.dice)))

    @property
    def chance_to_fail(self) -> float:
        return 1 - (self.number / SIDES) ** (2 if self.twice else 1)


class _Working:
    """The lines that explain one roll."""

    def __init__(self, *ids: str) -> None:
        self._ids = ids
        self.reasons: list[Reason] = []

    def note(self, cited: str, key: str, *ids: str, **values: Value) -> None:
        self.reasons.append(Reason(cited, Message(f"odds.{key}", **values), (*self._ids, *ids)))

    def counts(self, rule: Applied | None) -> int:
        """Its amount, or 0 if there is no such rule. One that there is gets its line."""
        if rule:
            self.reasons.append(rule.line(*self._ids))
        return rule.amount if rule else 0

    @property
    def last_first(self) -> tuple[Reason, ...]:
        return self.reasons[-1], *self.reasons[:-1]


def is_boosted(attack: Attack, pool: Pool) -> bool:
    """F2, F6, R8: whether these dice are Inspired, or aimed."""
    if attack.kind not in _ALWAYS_BOOSTED or (attack.kind is AttackKind.CLASH and attack.attacker.broken):
        return False
    denied = attack.kind is AttackKind.CLASH and attack.defending(Effect.DENY_INSPIRED, pool)
    return bool(attack.attacking(_ALWAYS_BOOSTED[attack.kind], pool)) or (attack.boosted and not denied)


def to_hit(attack: Attack, pool: Pool) -> ToHit:
    kind, work = attack.kind, _Working(attack.attacker.id)
    if kind is AttackKind.AUTOMATIC:
        work.note("F8", "automatic", name=pool.name, count=pool.dice or 0)
        return ToHit(SIDES, reasons=work.last_first)
    term = Message(f"term.{kind.skill}")
    skill = getattr(pool.owner.profile, kind.skill) + work.counts(attack.attacking(Effect(kind.skill), pool))
    if attack.hampered and kind is AttackKind.VOLLEY:
        skill -= 1
        work.note("X8", "arcing", term=term, skill=skill)
    elif attack.hampered and skill > 1:
        skill -= 1
        work.note("P6", "water", term=term, skill=skill)
    sixes = False
    if is_boosted(attack, pool):
        work.counts(attack.attacking(_ALWAYS_BOOSTED[kind], pool))
        sixes = skill + 1 >= _BEST
        skill += not sixes
        boost = Message(f"odds.boost.{kind}")
        work.note("F2", "boost.sixes" if sixes else "boost", boost=boost, term=term, skill=skill)
    elif attack.boosted:
        work.counts(attack.defending(Effect.DENY_INSPIRED, pool))
    number = min(max(skill, 1), _BEST)
    if work.counts(attack.attacking(Effect.REROLL_MISSES, pool)):
        again = SIDES - number
    else:
        again = int(sixes or bool(work.counts(attack.attacking(Effect.REROLL_SIXES, pool))))
    if again and work.counts(attack.defending(Effect.DENY_REROLLS, pool)):
        again = 0
    double = bool(work.counts(attack.attacking(Effect.DOUBLE_ONES, pool)))
    if skill >= SIDES and kind is not AttackKind.IMPACT and not double:
        double = True
        work.note("F5", "double", term=term, skill=skill)
    torrent = bool(work.counts(attack.attacking(Effect.EXTRA_HITS, pool)))
    work.note("F1", "to_hit", name=pool_name(attack, pool), dice=pool.dice or 0, number=number)
    return ToHit(number, again, double, torrent, work.last_first)


def pool_name(attack: Attack, pool: Pool) -> Value:
    """With the face that it strikes, if others strike another."""
    if all(other.face is pool.face for other in attack.pools):
        return pool.name
    return Message("odds.on_face", name=pool.name, face=Message(f"arc.{pool.face}"))


def save(attack: Attack, pool: Pool) -> Save:
    regiment = attack.target.regiment
    work = _Working(regiment.id)
    defense = _defense(attack, pool, work)
    evasion = max((regiment.profile.evasion or 0) + work.counts(attack.defending(Effect.EVASION, pool)), 0)
    flawless = work.counts(attack.attacking(Effect.FLAWLESS, pool))
    deadly = work.counts(attack.attacking(Effect.DEADLY, pool))
    all_again = work.counts(attack.defending(Effect.REROLL_SAVES, pool))
    sixes_again = not all_again and work.counts(attack.defending(Effect.REROLL_SAVE_SIXES, pool))

    def roll(value: int) -> Roll:
        number = min(max(value, evasion), _BEST)
        return Roll(number, SIDES - number if all_again else int(bool(sixes_again)))

    number = roll(defense).number
    key = "save.none" if not number else "save.evasion" if evasion > defense else "save"
    work.note("F3", key, number=number)
    return Save(roll(defense), roll(0 if flawless else defense), bool(deadly), work.last_first)


def _defense(attack: Attack, pool: Pool, work: _Working) -> int:
    target = attack.struck_by(pool)
    profile = target.regiment.profile
    if work.counts(attack.attacking(Effect.IGNORE_DEFENSE, pool)):
        return 0
    defense = profile.defense or 0
    if (piece := target.garrison) and piece.garrison:
        defense += piece.garrison.defense
        work.note(
            "G4", "garrison", piece.id, piece=piece.label, bonus=piece.garrison.defense, defense=defense
        )
    shield = attack.defending(Effect.SHIELD, pool)
    if shield and work.counts(attack.attacking(Effect.IGNORE_SHIELD, pool)):
        shield = None
    for rule in filter(None, (shield, attack.defending(Effect.DEFENSE, pool))):
        defense = max(defense + rule.amount, 0)
        work.reasons.append(rule.cited("odds.defense", target.regiment.id, defense=defense))
    for special in profile.special_rules if target.face is not Arc.FRONT else ():
        clauses = (clause for clause in special.entry.clauses if clause.faces == ("front",))
        if any(clause.effect in (Effect.SHIELD, Effect.DEFENSE) for clause in clauses):
            work.note("F3", "no_front" if target.face else "no_front.garrison", rule=special.label)
    if piercing := attack.attacking(Effect.PIERCE, pool):
        hardened = attack.defending(Effect.HARDENED, pool)
        defense = max(defense - max(piercing.amount - (hardened.amount if hardened else 0), 0), 0)
        key, less = ("hardened", hardened.name) if hardened else ("pierced", "")
        work.note("F3", key, rule=piercing.name, hardened=less, defense=defense)
    return defense


def after_saves(attack: Attack) -> AfterSaves:
    """Once an attack, so if the rule holds against any of its dice."""
    work = _Working(attack.target.regiment.id)

    def most(effect: Effect) -> int:
        rules = filter(None, (attack.defending(effect, pool) for pool in attack.pools if pool.dice))
        return work.counts(max(rules, key=lambda rule: rule.amount, default=None))

    return AfterSaves(most(Effect.PASS_SAVES), most(Effect.FAIL_SAVES), tuple(work.reasons))


def morale(attack: Attack, wounds: int) -> Morale:
    """The test that follows so many wounds from failed saves, once their casualties are off."""
    target, regiment = attack.target, attack.target.regiment
    work = _Working(regiment.id)
    if not attack.tests_morale:
        if not attack.is_melee:
            work.note("F4" if attack.kind is AttackKind.VOLLEY else "F8", f"morale.{attack.kind}")
        elif not work.counts(attack.defending(Effect.PASS_MORALE)):
            work.note("F4", "morale.no_resolve")
        return Morale(0, 0, reasons=tuple(work.reasons))
    lost = target.stands_lost(wounds)
    is_shaken = target.is_outflanked and not work.counts(attack.defending(Effect.STEADY))
    if is_shaken and target.face is Arc.REAR:
        number = 0
        work.note("F4", "morale.rear")
    else:
        number = min(max(_resolve(attack, lost, work), 1), _BEST)
        if is_shaken:
            work.note("F4", "morale.flank")
    cancelled = work.counts(attack.defending(Effect.CANCEL_MORALE))
    halved = bool(work.counts(attack.defending(Effect.HALVE_MORALE)))
    dice = wounds if lost < regiment.stands else 0
    return Morale(dice, number, is_shaken, cancelled, halved, tuple(work.reasons))


def resolve_test(table: Battlefield, regiment: Regiment, dice: int = 1) -> Morale:
    """R6, N6: a test that no enemy's rule or face bears on. With no dice it passes by itself."""
    nobody = regiment.with_values(special_rules=())
    return morale(Attack(AttackKind.CLASH, nobody, (), Target.on(table, regiment, None)), dice)


def _resolve(attack: Attack, lost: int, work: _Working) -> int:
    regiment = attack.target.regiment
    broken = regiment.broken or lost >= attack.target.to_break
    resolve = lender(regiment, broken).profile.resolve or 0
    work.note("F4", "morale", resolve=resolve)
    work.reasons += lent_reasons(regiment, broken)
    if broken:
        work.note("R8", "morale.broken")
    elif bonus := stands_bonus(regiment.all_stands - lost):
        resolve += bonus
        work.note("F4", "morale.stands", bonus=bonus, stands=regiment.all_stands - lost)
    for rule in regiment.profile.each_rule(Effect.RESOLVE, attack.occasion(None, of_target=True)):
        resolve += work.counts(rule) if rule.amount < 0 or not broken else 0
    if (terror := attack.attacking(Effect.TERRIFY)) and (fearless := attack.defending(Effect.FEARLESS)):
        work.note("F4", "fearless", rule=terror.name, fearless=fearless.name)
        return resolve
    return resolve - work.counts(terror)


def stands_bonus(stands: int) -> int:
    """F4: what so many stands add to Resolve."""
    return sum(stands >= step for step in _RESOLVE_STEPS)
