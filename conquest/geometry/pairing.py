"""Pairing each of some things with one of as many others."""

from bisect import bisect_left

import numpy as np

from conquest.geometry.edges import Mask
from conquest.geometry.plane import Array


def least_longest(lengths: Array) -> float:
    """The longest length in the best way to pair each row with a column of its own."""
    limits: list[float] = np.unique(lengths).tolist()
    return limits[bisect_left(limits, True, key=lambda limit: _can_pair(lengths <= limit))]


def _can_pair(allowed: Mask) -> bool:
    """Kuhn's algorithm: each row takes a free column, or one whose row can move to another."""
    choices = [np.flatnonzero(row).tolist() for row in allowed]
    row_of: dict[int, int] = {}

    def place(row: int, tried: set[int]) -> bool:
        for column in choices[row]:
            if column not in tried:
                tried.add(column)
                if column not in row_of or place(row_of[column], tried):
                    row_of[column] = row
                    return True
        return False

    return all(place(row, set()) for row in range(len(choices)))
