"""The exact odds of an attack, with their working and what the terrain is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from conquest.model import Battlefield, Keyword, Message, Piece, Reason
from conquest.model.effects import IN_KIND, AttackKind, Effect, Part
from conquest.model.special_rules import SpecialRule
from conquest.rulings.attacks.attack import Attack, Missing, Target, name_of
from conquest.rulings.attacks.distribution import NONE, Distribution, binomials
from conquest.rulings.attacks.rolls import after_saves, morale, pool_name, save, to_hit
from conquest.rulings.attacks.tally import Tally


@dataclass(frozen=True)
class Odds:
    """`wounds` are those of the failed saves and of Morale together, up to what the target has left."""

    target: Target
    hits: Distribution = NONE
    failed_saves: Distribution = NONE
    morale_wounds: Distribution = NONE
    wounds: Distribution = NONE

    @classmethod
    def mixed(cls, target: Target, cases: Sequence[tuple[float, "Odds"]]) -> "Odds":
        steps = ("hits", "failed_saves", "morale_wounds", "wounds")
        return cls(
            target, *(Distribution.mixed((its, getattr(odds, step)) for its, odds in cases) for step in steps)
        )

    @property
    def stands_lost(self) -> Distribution:
        """R7, R9: all of them, if it is Shattered."""
        target = self.target
        lost = self.wounds.mapped(lambda wounds: (wounds + target.wounded) // target.per_stand)
        return lost.mapped(
            lambda stands: np.where(stands < target.to_destroy, stands, target.regiment.stands)
        )

    @property
    def destroyed_chance(self) -> float:
        return self.to_lose(self.target.to_destroy)

    def to_lose(self, stands: int) -> float:
        """The chance that so many stands go, or more."""
        return self.wounds.at_least(self.target.wounds_for(stands))

    @property
    def break_chance(self) -> float:
        """R8: that it ends Broken or destroyed, which is certain if it is Broken already."""
        return 1.0 if self.target.regiment.broken else self.to_lose(self.target.to_break)


def odds_of(attack: Attack) -> Odds:
    """The odds of an attack, which must have no value missing."""
    tally = Tally(attack)
    unsaved = tally.wounds()
    failed = tally.failed_saves() if tally.is_deadly else unsaved
    return Odds(attack.target, tally.hits(), failed, *with_morale(attack, unsaved))


def with_morale(attack: Attack, unsaved: Distribution) -> tuple[Distribution, Distribution]:
    """Morale's own wounds, and all together. Counts that cost as many stands share one kind of test."""
    target, more, total = attack.target, [], []
    wounds = unsaved.mapped(lambda counts: np.minimum(counts, attack.most_wounds))
    if not attack.tests_morale:
        return NONE, wounds
    for _, alike in groupby((count for count, _ in wounds.items()), target.stands_lost):
        counts = np.array(list(alike))
        test = morale(attack, int(counts[-1]))
        chances = wounds.chances[counts, None] * binomials(np.minimum(counts, test.dice), test.chance_to_fail)
        extra = np.broadcast_to(test.wounds(np.arange(test.dice + 1)), chances.shape)
        more.append((1.0, Distribution.tallied(extra, chances)))
        total.append(
            (1.0, Distribution.tallied(np.minimum(counts[:, None] + extra, target.wounds_left), chances))
        )
    return Distribution.mixed(more), Distribution.mixed(total)


def dice_reasons(attack: Attack) -> tuple[tuple[Reason, ...], tuple[Reason, ...]]:
    """What the dice need to hit, and to save."""
    pools = [pool for pool in attack.pools if pool.dice]
    saves = {pool: save(attack, pool) for pool in pools}
    several = len(set(saves.values())) > 1
    saving: list[Reason] = []
    for pool in pools if several else pools[:1]:
        first, *rest = saves[pool].reasons
        against = Message("odds.save.against", name=pool_name(attack, pool), save=first.message)
        saving += [Reason(first.rule, against, first.ids) if several else first, *rest]
    saving += after_saves(attack).reasons
    return tuple(reason for pool in pools for reason in to_hit(attack, pool).reasons), tuple(saving)


def working(attack: Attack, odds: Odds) -> tuple[Reason, ...]:
    """Each roll in turn, with what it comes to on average."""
    if not attack.dice:
        return ()
    target = attack.target
    struck = target.regiment

    def mean(rule: str, step: str, distribution: Distribution) -> Reason:
        return Reason(rule, Message(f"odds.mean.{step}", mean=round(distribution.mean, 1)), (struck.id,))

    hitting, saving = dice_reasons(attack)
    unbreakable = struck.profile.rule(Effect.NEVER_BROKEN)
    key = "odds.casualties" + (".broken" if struck.broken else ".unbroken" if unbreakable else "")
    first, breaks, destroys = map(target.wounds_for, (1, target.to_break, target.to_destroy))
    costs = Message(key, first=first, breaks=breaks, all=destroys)
    shatters = Reason("R9", Message("odds.shattered", count=target.to_destroy), (struck.id,))
    return (
        *_remarks_on_rules(attack),
        *hitting,
        mean("F1", "hits", odds.hits),
        *saving,
        mean("F3", "saves", odds.failed_saves),
        *morale(attack, 0).reasons,
        *([mean("F4", "morale", odds.morale_wounds)] if attack.tests_morale else []),
        *([unbreakable.line(struck.id)] if unbreakable else []),
        Reason("R7" if struck.broken or unbreakable else "R8", costs, (struck.id,)),
        *([shatters] if target.to_destroy < struck.stands else []),
    )


def _remarks_on_rules(attack: Attack) -> Iterator[Reason]:
    """Rules that are there twice, and those that would count if they were switched on."""
    struck = attack.target.regiment
    if attack.target.face and (all_front := struck.profile.rule(Effect.ALL_FRONT)):
        yield all_front.line(struck.id)
    attacking, defending = IN_KIND.get(attack.kind, (Part.NONE, Part.SHOT))
    for character in struck.characters:
        for rule in character.profile.special_rules:
            if rule.is_applied and rule.entry.parts & defending and rule in struck.profile.special_rules:
                again = Message(
                    "odds.has_it_too", name=character.name, regiment=struck.label, rule=rule.label
                )
                yield Reason("R5", again, (struck.id,))
    for owner in dict.fromkeys((*(pool.owner for pool in attack.pools), struck)):
        rules = list(filter(owner.profile.is_on, owner.profile.special_rules))
        for name in dict.fromkeys(rule.name for rule in rules if rule.adds):
            copies = [rule for rule in rules if rule.name == name]
            best = max((rule.x or 0 for rule in copies if not rule.adds), default=0)
            total = str(SpecialRule(name, best + sum(rule.x or 0 for rule in copies if rule.adds)))
            written = tuple(rule.label for rule in copies)
            yield Reason("X12", Message("odds.rules_add", name=name_of(owner), copies=written, total=total))
        for rule in owner.profile.special_rules:
            bears = rule.entry.parts & (defending if owner is struck else attacking)
            if bears and rule.has_switch and rule not in rules:
                yield Reason(rule.entry.number, Message("odds.off", name=name_of(owner), rule=rule.label))


@dataclass(frozen=True)
class Worth:
    """The target's mean wounds with the piece's effect, and without. `rule` is that of its chief effect."""

    piece: Piece
    rule: str
    mean_with: float
    mean_without: float


@dataclass(frozen=True)
class Forecast:
    """There are no `odds` while a value is `missing`. `working` cites a rule for each step.

    A charge also has `clash_worth`, for the Clash that would follow it. `whole` is the attack together with
    those that follow it, which are `then`. The rules that are `left_out` could change any of these figures.
    """

    attack: Attack
    missing: tuple[Missing, ...] = ()
    odds: Odds | None = None
    working: tuple[Reason, ...] = ()
    worth: tuple[Worth, ...] = ()
    clash_worth: tuple[Worth, ...] = ()
    whole: Odds | None = None
    then: tuple[AttackKind, ...] = ()
    left_out: tuple[str, ...] = ()

    @property
    def wants_values(self) -> bool:
        """Whether what is missing is worth asking for. An Impact that is lost still has a worth to show."""
        return bool(self.missing) and (self.attack.dice != 0 or self.attack.kind is AttackKind.IMPACT)


def mean_wounds(attack: Attack) -> float:
    return with_morale(attack, Tally(attack).wounds())[1].mean


def garrison_worth(attack: Attack, odds: Odds) -> list[Worth]:
    """G4: the same dice at the same regiment in the open, where a Shield counts again."""
    if (piece := attack.target.garrison) is None or not attack.dice:
        return []
    return [
        Worth(piece, "G4", odds.wounds.mean, mean_wounds(replace(attack, target=attack.target.in_the_open)))
    ]


def stripped(table: Battlefield, piece: Piece, *keywords: Keyword) -> Battlefield:
    """The table on which the piece lacks these keywords. It stays, as it may hold a regiment."""
    return table.put(replace(piece, keywords=piece.keywords.difference(keywords)))
