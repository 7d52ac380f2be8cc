"""P2: choosing the wheel for a player who has not set it."""

from collections.abc import Iterator
from itertools import pairwise

from conquest.geometry.plane import to_local
from conquest.rules.charge.approach import MOST_WHEEL, Approach, Charger
from conquest.rules.movement.aids import wheel_toward

_STRIDE = 2
# Degrees. A gap between two wheels that fail for different causes is halved until it is this narrow.
_FINEST = 0.002

_Causes = frozenset[tuple[str, tuple[str, ...], bool]]


def _aim(charger: Charger) -> float:
    """The wheel that points the middle of the front at the middle of the target, as far as 90° allows."""
    middle = charger.outline.centroid
    wheel = wheel_toward(charger.start, (middle.x, middle.y))
    return round(min(max(wheel, -MOST_WHEEL), MOST_WHEEL), 1) + 0.0


def approaches(charger: Charger) -> Iterator[Approach]:
    """Straight ahead, then ever farther from the aim, then in the gaps between wheels that failed."""
    aimed, most = _aim(charger), int(MOST_WHEEL)
    spaced = sorted(range(-most, most + 1, _STRIDE), key=lambda wheel: (abs(wheel - aimed), abs(wheel)))
    tried = []
    for wheel in dict.fromkeys([0.0, aimed, *map(float, spaced)]):
        tried.append(charger.approach(wheel))
        yield tried[-1]
    gaps = list(pairwise(sorted(tried, key=lambda one: one.wheel)))
    for left, right in sorted(gaps, key=lambda gap: abs(gap[0].wheel + gap[1].wheel - 2 * aimed)):
        yield from _between(charger, left, right)


def chosen(charger: Charger) -> Approach:
    """The first legal approach. With none, the first that makes contact shows what is in the way."""
    failed = []
    for approach in approaches(charger):
        if not approach.faults:
            return approach
        failed.append(approach)
    return next((one for one in failed if one.contact), None) or charger.approach(_aim(charger))


def _between(charger: Charger, left: Approach, right: Approach) -> Iterator[Approach]:
    """Two wheels that fail for quite different causes may have a legal one between them."""
    if not (left.faults and right.faults) or right.wheel - left.wheel < _FINEST:
        return
    if (left.contact or right.contact) and _causes(left).isdisjoint(_causes(right)):
        middle = charger.approach((left.wheel + right.wheel) / 2)
        yield middle
        yield from _between(charger, left, middle)
        yield from _between(charger, middle, right)


def _causes(approach: Approach) -> _Causes:
    """Each fault with the side of the path that it is on, as one piece may have a jaw on both."""
    pose = approach.route.end.pose
    causes = set()
    for fault in approach.faults:
        spot = fault.area.centroid if fault.area else None
        on_right = spot is not None and to_local((spot.x, spot.y), pose.at, pose.facing)[0] > 0
        causes.add((fault.code, fault.reason.ids, on_right))
    return frozenset(causes)
