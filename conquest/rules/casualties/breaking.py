"""R8, R9: how many more stands a regiment can lose in this round before it is Broken, or Shattered."""

import math

from conquest.model import Battlefield, Regiment
from conquest.model.troops.special_rules import Effect


def lost_this_round(table: Battlefield, regiment: Regiment) -> int:
    return regiment.lost if regiment.lost_round == table.round else 0


def stands_to_break(table: Battlefield, regiment: Regiment) -> int:
    lost = lost_this_round(table, regiment)
    return max(_half(regiment.stands + lost) - lost, 1)


def stands_when_broken(table: Battlefield, regiment: Regiment) -> int:
    """The stands from which R9 counts: those that it has when it Breaks, or had if it began the round so."""
    if not regiment.broken:
        return regiment.stands - stands_to_break(table, regiment)
    lost = lost_this_round(table, regiment)
    start = regiment.stands + lost
    # Had it begun the round Broken, losing half would have Shattered it. So those losses are what broke it.
    return start - _half(start) if lost >= _half(start) else start


def stands_to_shatter(table: Battlefield, regiment: Regiment) -> int:
    """Whatever its special rules say."""
    had = stands_when_broken(table, regiment)
    return max(regiment.stands - (had - _half(had)), 1)


def stands_to_destroy(table: Battlefield, regiment: Regiment) -> int:
    if regiment.profile.rule(Effect.NEVER_SHATTERED):
        return regiment.stands
    return stands_to_shatter(table, regiment)


def _half(stands: int) -> int:
    return math.ceil(stands / 2)
