"""The chance of each count, worked out in full and never sampled. Knows no game."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from conquest.geometry.edges import Indices
from conquest.geometry.plane import Array


@dataclass(frozen=True, eq=False)
class Distribution:
    """`chances[n]` is the chance of exactly n. Adding two gives that of their independent sum."""

    chances: Array

    @classmethod
    def of(cls, *chances: float) -> "Distribution":
        return cls(np.array(chances, dtype=float))

    @classmethod
    def binomial(cls, dice: int, chance: float) -> "Distribution":
        """How many of the dice succeed. Logarithms keep thousands of them from overflowing."""
        counts = np.arange(dice + 1)
        if chance in (0, 1):
            return cls((counts == dice * chance).astype(float))
        logs = _log_factorials(dice.bit_length())[: dice + 1]
        ways = logs[-1] - logs - logs[::-1]
        return cls(np.exp(ways + counts * math.log(chance) + counts[::-1] * math.log1p(-chance)))

    @classmethod
    def mixed(cls, cases: Iterable[tuple[float, "Distribution"]]) -> "Distribution":
        """Exactly one of the cases happens, each with its chance."""
        total = np.zeros(1)
        for chance, case in cases:
            if (more := len(case.chances) - len(total)) > 0:
                total = np.concatenate([total, np.zeros(more)])
            total[: len(case.chances)] += chance * case.chances
        return cls(total)

    def __add__(self, other: "Distribution") -> "Distribution":
        return Distribution(np.convolve(self.chances, other.chances))

    def repeated(self, times: int) -> "Distribution":
        """The sum of so many."""
        if times == 0:
            return NONE
        half = self.repeated(times // 2)
        return half + half + self if times % 2 else half + half

    def thinned(self, chance: float) -> "Distribution":
        """How many are left if each stays with this chance."""
        return Distribution.mixed((its, Distribution.binomial(count, chance)) for count, its in self.items())

    def mapped(self, change: Callable[[Indices], Indices]) -> "Distribution":
        """That of another count, which `change` gives for all of these at once."""
        return Distribution(np.bincount(change(np.arange(len(self.chances))), self.chances).astype(float))

    def items(self) -> Iterator[tuple[int, float]]:
        """The counts that can happen, with their chances."""
        return ((count, chance) for count, chance in enumerate(self.chances.tolist()) if chance)

    @property
    def mean(self) -> float:
        return float(self.chances @ np.arange(len(self.chances)))

    def at_least(self, count: int) -> float:
        return min(float(self.chances[count:].sum()), 1.0)


NONE = Distribution.of(1)


@cache
def _log_factorials(bits: int) -> Array:
    return np.array([math.lgamma(n + 1) for n in range(2**bits)])
