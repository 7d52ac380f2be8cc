"""R2, R4, R5: which stand is in which place of a regiment."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class Role(StrEnum):
    PLAIN = "plain"
    COMMAND = "command"
    CHARACTER = "character"


class Slot(NamedTuple):
    """One stand: its rank, from 0 at the front, and its middle in stand widths right of centre."""

    rank: int
    right: float
    role: Role = Role.PLAIN


@lru_cache(maxsize=1024)
def ranked(
    count: int, files: int, middle: Role = Role.PLAIN, left: int = 0, right: int = 0
) -> tuple[Slot, ...]:
    """Full ranks, and the last one centred. So many characters stand either side of the `middle` stand.

    That is left of centre when the files are even, and gives way if its characters would not fit.
    """
    files = min(files, count)
    group = [*[Role.CHARACTER] * left, middle, *[Role.CHARACTER] * right]
    first = max(min((files - 1) // 2 - left, files - len(group)), 0)
    roles = dict(enumerate(group, first))
    return tuple(
        Slot(rank, file + 0.5 - min(files, count - rank * files) / 2, roles.get(stand, Role.PLAIN))
        for stand in range(count)
        for rank, file in [divmod(stand, files)]
    )
