"""The exact odds of an attack, with their working and what the terrain is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from conquest.model import Battlefield, Keyword, Message, Piece, Reason
from conquest.model.special_rules import combined
from conquest.rulings.attacks.attack import Attack, AttackKind, Missing, Target, name_of
from conquest.rulings.attacks.distribution import NONE, Distribution, binomials
from conquest.rulings.attacks.rolls import brittleness, morale, pool_name, save, to_hit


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
    volleys = _hits_by_save(attack)
    hits = sum((its for its, _ in volleys), NONE)
    if brittle := brittleness(attack)[0]:
        counts = np.eye(brittle + 1, 1)
        for its, saved in volleys:
            counts = its.thinned_but_for(1 - saved, counts)
        unsaved = Distribution(counts.sum(axis=0))
    else:
        unsaved = sum((its.thinned(1 - saved) for its, saved in volleys), NONE)
    left = attack.target.wounds_left
    wounds = unsaved.mapped(lambda counts: np.minimum(counts, left))
    more, total = _with_morale(attack, wounds) if attack.tests_morale else (NONE, wounds)
    return Odds(attack.target, hits, unsaved, more, total)


def _with_morale(attack: Attack, wounds: Distribution) -> tuple[Distribution, Distribution]:
    """Morale's own wounds, and all together. Counts that cost as many stands share one kind of test."""
    target, more, total = attack.target, [], []
    for _, alike in groupby((count for count, _ in wounds.items()), target.stands_lost):
        counts = np.array(list(alike))
        test = morale(attack, int(counts[-1]))
        chances = wounds.chances[counts, None] * binomials(np.minimum(counts, test.dice), test.chance_to_fail)
        extra = np.broadcast_to(np.maximum(np.arange(test.dice + 1) - test.cancelled, 0), chances.shape)
        more.append((1.0, Distribution.tallied(extra, chances)))
        total.append(
            (1.0, Distribution.tallied(np.minimum(counts[:, None] + extra, target.wounds_left), chances))
        )
    return Distribution.mixed(more), Distribution.mixed(total)


def most_hits(attack: Attack) -> int:
    return sum(len(hits.chances) - 1 for hits, _ in _hits_by_save(attack))


def _hits_by_save(attack: Attack) -> list[tuple[Distribution, float]]:
    """Hits, and the chance that each is saved. Those that are saved alike make one torrent, rounded once."""
    alike: dict[tuple[object, bool, float], Distribution] = {}
    for pool in attack.pools:
        key = pool.owner, pool.torrent, save(attack, pool).chance
        alike[key] = alike.get(key, NONE) + to_hit(attack, pool).die.repeated(pool.dice or 0)
    return [
        (hits.mapped(lambda counts: counts + (counts + 1) // 2) if torrent else hits, saved)
        for (_, torrent, saved), hits in alike.items()
    ]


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
    saving += brittleness(attack)[1]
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
    key = "odds.casualties.broken" if struck.broken else "odds.casualties"
    first, breaks, destroys = map(target.wounds_for, (1, target.to_break, target.to_destroy))
    costs = Message(key, first=first, breaks=breaks, all=destroys)
    shatters = Reason("R9", Message("odds.shattered", count=target.to_destroy), (struck.id,))
    return (
        *_added_rules(attack),
        *hitting,
        mean("F1", "hits", odds.hits),
        *saving,
        mean("F3", "saves", odds.failed_saves),
        *morale(attack, 0).reasons,
        *([mean("F4", "morale", odds.morale_wounds)] if attack.tests_morale else []),
        Reason("R7" if struck.broken else "R8", costs, (struck.id,)),
        *([shatters] if target.to_destroy < struck.stands else []),
    )


def _added_rules(attack: Attack) -> Iterator[Reason]:
    """X12: what each rule that is written (+X) comes to."""
    for owner in dict.fromkeys((*(pool.owner for pool in attack.pools), attack.target.regiment)):
        rules = owner.profile.special_rules
        for name in dict.fromkeys(rule.name for rule in rules if rule.adds):
            copies = [rule for rule in rules if rule.name == name]
            total = combined(copies, next(iter(copies[0].entry.effects)))
            written = tuple(map(str, copies))
            yield Reason(
                "X12", Message("odds.rules_add", name=name_of(owner), copies=written, total=str(total))
            )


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

    A charge also has `clash_worth`, for the Clash that would follow it.
    """

    attack: Attack
    missing: tuple[Missing, ...] = ()
    odds: Odds | None = None
    working: tuple[Reason, ...] = ()
    worth: tuple[Worth, ...] = ()
    clash_worth: tuple[Worth, ...] = ()

    @property
    def wants_values(self) -> bool:
        """Whether what is missing is worth asking for. An Impact that is lost still has a worth to show."""
        return bool(self.missing) and (self.attack.dice != 0 or self.attack.kind is AttackKind.IMPACT)


def mean_wounds(attack: Attack) -> float:
    return odds_of(attack).wounds.mean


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
