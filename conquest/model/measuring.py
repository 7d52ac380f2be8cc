"""M1-M3: when lengths are equal, and when things touch or overlap."""

from functools import lru_cache

from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import buffered
from conquest.i18n.figures import EQUAL as EQUAL

MM = 1 / 25.4
TOUCH = 0.02
HALO = 1.0
ENEMY_GAP = 1.0
# How well a tape can be read: to its smallest mark.
TAPE = 1 / 16


def at_most(length: float, limit: float) -> bool:
    """M1: exactly at range is in range."""
    return length <= limit + EQUAL


def at_least(length: float, limit: float) -> bool:
    """M1: exactly 1″ away is outside a halo."""
    return length >= limit - EQUAL


def overlaps(first: BaseGeometry, second: BaseGeometry) -> bool:
    """M2, M3: one reaches more than 0.02″ into the other. Touching is not overlapping."""
    return bool(
        first.intersects(second) and (core(first).intersects(second) or core(second).intersects(first))
    )


def meets(first: BaseGeometry, second: BaseGeometry) -> bool:
    """They touch or overlap."""
    return at_most(first.distance(second), TOUCH)


def touches(first: BaseGeometry, second: BaseGeometry) -> bool:
    """M2: the gap, or the depth of the overlap, is at most 0.02″."""
    return meets(first, second) and not overlaps(first, second)


@lru_cache(maxsize=4096)
def core(area: BaseGeometry) -> BaseGeometry:
    """What is left of an area without the rim in which another thing only touches it."""
    return buffered(area, -(TOUCH + EQUAL))
