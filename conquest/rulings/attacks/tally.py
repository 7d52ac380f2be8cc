"""The chance of each number of wounds from an attack's hits and saves, worked out one die after another.

Some rules look back at earlier dice, so the tally keeps each `Memory` of those apart. With no such rule
there is only one. A *step* is what one roll does to it: `step[w, old, new]` is the chance that the roll does
w wounds and turns memory `old` into `new`.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np

from conquest.cancelling import raise_if_cancelled
from conquest.geometry.plane import Array
from conquest.rulings.attacks.attack import Attack
from conquest.rulings.attacks.distribution import Distribution
from conquest.rulings.attacks.rolls import AfterSaves, Roll, Save, ToHit, after_saves, save, to_hit

_NO_SAVE = Save(Roll(0), Roll(0), False, ())


class Memory(NamedTuple):
    """Whether a torrent's hits so far are `odd`, and how many saves have passed, or failed on a deadly 6.

    Those are counted only as far as `AfterSaves` cares.
    """

    odd: int
    passed: int
    sixes: int


# Pools whose hits are saved alike, with their numbers of dice. They make one torrent, rounded once.
_Group = tuple[Save, list[tuple[ToHit, int]]]


class Tally:
    def __init__(self, attack: Attack) -> None:
        groups: dict[object, _Group] = {}
        for pool in attack.pools:
            hit, saved = to_hit(attack, pool), save(attack, pool)
            key = pool.owner, hit.torrent, saved.usual, saved.on_one, saved.deadly
            groups.setdefault(key, (saved, []))[1].append((hit, pool.dice or 0))
        self.groups, self.after = list(groups.values()), after_saves(attack)

    def hits(self) -> Distribution:
        return _wounds([(_NO_SAVE, pools) for _, pools in self.groups], AfterSaves(0, 0, ()))

    def failed_saves(self) -> Distribution:
        plain = [(Save(saved.usual, saved.on_one, False, ()), pools) for saved, pools in self.groups]
        return _wounds(plain, self.after)

    def wounds(self) -> Distribution:
        return _wounds(self.groups, self.after)

    @property
    def most_hits(self) -> int:
        return max(count for count, _ in self.hits().items())

    @property
    def is_deadly(self) -> bool:
        return any(saved.deadly for saved, _ in self.groups)


def _wounds(groups: list[_Group], after: AfterSaves) -> Distribution:
    has_torrent = any(hit.torrent for _, pools in groups for hit, _ in pools)
    is_deadly = any(saved.deadly for saved, _ in groups)
    steps = _Steps(Memory(has_torrent, after.fails, after.passes * is_deadly))
    # The step from the start, where there is nothing to remember.
    tally = steps.certain()[:, :1]
    for saved, pools in groups:
        for hit, dice in pools:
            die = steps.die(hit, saved)
            for _ in range(dice):
                raise_if_cancelled()
                tally = _then(tally, die)
        tally = _then(tally, steps.certain(lambda memory: memory._replace(odd=0)))
    counts = np.arange(len(tally))
    return Distribution.mixed(
        (1.0, Distribution.tallied(after.wounds(counts, memory.sixes, memory.passed), tally[:, 0, row]))
        for memory, row in steps.memories.items()
    )


class _Steps:
    def __init__(self, most: Memory) -> None:
        self._most = most
        every = product(*(range(count + 1) for count in most))
        self.memories = {Memory(*counts): row for row, counts in enumerate(every)}

    def certain(self, change: Callable[[Memory], Memory] = lambda memory: memory, wounds: int = 0) -> Array:
        step = np.zeros((wounds + 1, len(self.memories), len(self.memories)))
        for memory, row in self.memories.items():
            step[wounds, row, self.memories[Memory(*map(min, change(memory), self._most))]] = 1
        return step

    def die(self, hit: ToHit, saved: Save) -> Array:
        usual, one = (self._save(roll, saved.deadly) for roll in (saved.usual, saved.on_one))
        if hit.torrent:
            extra = self._extra_hit(usual)
            usual, one = _then(usual, extra), _then(one, extra)
        return _either(
            (1 - hit.chance, self.certain()),
            (hit.chance - hit.face, usual),
            (hit.face, _then(one, usual) if hit.double else one),
        )

    def _save(self, roll: Roll, deadly: bool) -> Array:
        passes = self.certain(lambda memory: memory._replace(passed=memory.passed + 1))
        if not deadly:
            return _either((roll.chance, passes), (1 - roll.chance, self.certain(wounds=1)))
        six = self.certain(lambda memory: memory._replace(sixes=memory.sixes + 1), wounds=2)
        other = max(1 - roll.chance - roll.six, 0)
        return _either((roll.chance, passes), (other, self.certain(wounds=1)), (roll.six, six))

    def _extra_hit(self, usual: Array) -> Array:
        """Half the hits, rounded up, is one more for the first, the third, the fifth and so on."""
        is_odd = np.array([[memory.odd] for memory in self.memories])
        extra = _either((1, usual * (1 - is_odd)), (1, self.certain() * is_odd))
        return _then(extra, self.certain(lambda memory: memory._replace(odd=1 - memory.odd)))


def _then(first: Array, second: Array) -> Array:
    """One step after another."""
    both = np.zeros((len(first) + len(second) - 1, *first.shape[1:]))
    rows = first.reshape(-1, first.shape[-1])
    for wounds, chances in enumerate(second):
        both[wounds : wounds + len(first)] += rows.dot(chances).reshape(first.shape)
    return both


def _either(*cases: tuple[float, Array]) -> Array:
    """One of the steps, each with its chance."""
    total = np.zeros((max(len(step) for _, step in cases), *cases[0][1].shape[1:]))
    for chance, step in cases:
        total[: len(step)] += chance * step
    return total
