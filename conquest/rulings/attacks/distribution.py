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
    def tallied(cls, counts: Indices, chances: Array) -> "Distribution":
        """From a count and a chance for each way that things can go."""
        return cls(np.bincount(counts.ravel(), chances.ravel()).astype(float))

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

    def mapped(self, change: Callable[[Indices], Indices]) -> "Distribution":
        """That of another count, which `change` gives for all of these at once."""
        return Distribution.tallied(change(np.arange(len(self.chances))), self.chances)

    def items(self) -> Iterator[tuple[int, float]]:
        """The counts that can happen, with their chances."""
        return ((count, chance) for count, chance in enumerate(self.chances.tolist()) if chance)

    @property
    def mean(self) -> float:
        return float(self.chances @ np.arange(len(self.chances)))

    def at_least(self, count: int) -> float:
        return min(float(self.chances[count:].sum()), 1.0)


NONE = Distribution.of(1)


def binomials(dice: Indices, chance: float) -> Array:
    """A row for each number of dice, with the chance that 0, 1, 2… succeed. Logarithms cannot overflow."""
    most = int(dice.max())
    good = np.arange(most + 1)
    bad = dice[:, None] - good
    if chance == 1:
        return np.where(bad == 0, 1.0, 0.0)
    logs = _log_factorials(most.bit_length())
    ways = np.where(bad < 0, -np.inf, logs[dice, None] - logs[good] - logs[abs(bad)])
    chances: Array = np.exp(ways + good * math.log(chance) + bad * math.log1p(-chance))
    return chances


@cache
def _log_factorials(bits: int) -> Array:
    return np.array([math.lgamma(n + 1) for n in range(2**bits)])
