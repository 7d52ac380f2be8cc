"""Wall-clock times, in milliseconds."""

import statistics
import time
from collections.abc import Callable, Iterable
from typing import TypeVar

_T = TypeVar("_T")


def times(work: Callable[[_T], object], inputs: Iterable[_T]) -> list[float]:
    """One for each input."""
    taken = []
    for each in inputs:
        start = time.perf_counter()
        work(each)
        taken.append((time.perf_counter() - start) * 1000)
    return taken


def median(work: Callable[[_T], object], inputs: Iterable[_T]) -> float:
    return statistics.median(times(work, inputs))
