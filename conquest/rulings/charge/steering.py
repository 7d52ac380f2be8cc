"""P2: choosing the wheel for a player who has not set it.

Every tenth of a degree is accounted for. The wheels are tried in order of the contact that they could make.
Each that fails leaves some points of forbidden ground, and any wheel whose path covers one of those is
ruled out untried.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from conquest.geometry.edges import Mask
from conquest.geometry.motion import Slide
from conquest.geometry.plane import Array
from conquest.model.measuring import EQUAL, TOUCH
from conquest.rulings.base.faces import Complex
from conquest.rulings.base.ruling import Fault
from conquest.rulings.base.slack import CLOSE
from conquest.rulings.charge.approach import MOST_WHEEL, Approach, Charger
from conquest.rulings.charge.fan import covers, fan_of
from conquest.rulings.move.aids import wheel_toward
from conquest.rulings.move.route import Route

# Degrees within which a wheel is taken to be as cramped, or as good a choice, as one that was tried.
_ALIKE = 1.0
_MOST_POINTS = 40


def chosen(charger: Charger) -> Approach:
    """The legal approach with most stands in contact, then the longest contact, then the smallest wheel.

    With none, the most promising shows what is in the way.
    """
    search = _WheelSearch(charger)
    best, failed = None, None
    while (index := search.next_best()) is not None and (best is None or search.merits[index] > _merit(best)):
        approach = search.attempt(index)
        if approach.faults:
            failed = failed or approach
        elif best is None or _merit(approach) > _merit(best):
            best = approach
    # A front that only brushes the target's corner is in contact too (M2), which the fan leaves out.
    straight = charger.approach(0.0) if best is None else best
    if best or not straight.faults:
        return straight
    return failed or (straight if straight.contact else charger.approach(_aim(charger)))


def legal_approaches(charger: Charger, apart: float = _ALIKE) -> Iterator[Approach]:
    """The best first, and each so many degrees `apart` from the others."""
    search = _WheelSearch(charger)
    while (index := search.next_best()) is not None:
        if not (approach := search.attempt(index)).faults:
            search.open &= abs(search.fan.wheels - approach.wheel) >= apart
            yield approach


def is_nearly_open(charger: Charger) -> bool:
    """For a charge that no wheel makes legal: whether one fails by less than a tape can tell.

    A range of legal wheels too narrow for the search lies between two such, so it is never missed in silence.
    """
    search = _WheelSearch(charger, CLOSE)
    while search.open.any():
        index = int(np.where(search.open, abs(search.fan.wheels), np.inf).argmin())
        approach = search.attempt(index)
        route, faults = approach.route, approach.faults
        if approach.contact is None:
            route = route.then(Slide(route.end.pose.facing, search.fan.run[index]))
            faults = charger.faults(route)
            search.rule_out_lanes(faults)
        elif approach.cramped and _depth(route, approach.cramped) < CLOSE:
            return True
        if _depth(route, faults) < CLOSE:
            return True
    return False


def is_narrow(approach: Approach) -> bool:
    """Whether it fails by less than a tape can tell."""
    return _depth(approach.route, approach.faults) < CLOSE


class _WheelSearch:
    """The wheels that are still `open`. One is ruled out only if it fails by more than `spare`."""

    def __init__(self, charger: Charger, spare: float = 0.0) -> None:
        self._charger, self._spare = charger, spare
        self.fan = fan = fan_of(charger, spare)
        self.open = np.ones(len(fan.wheels), dtype=bool)
        self.merits = _merits(fan.stands, fan.length, True, fan.wheels)

    def next_best(self) -> int | None:
        return int(np.where(self.open, self.merits, -np.inf).argmax()) if self.open.any() else None

    def attempt(self, index: int) -> Approach:
        charger, fan = self._charger, self.fan
        approach = charger.approach(float(fan.wheels[index]) + 0.0)
        self.open[index] = False
        cramped = self._covering(approach.cramped, fan.flush_at, fan.flush_right)
        if any(map(charger.is_final, approach.faults)):
            self.rule_out_lanes(approach.faults)
            self._rule_out_swings(approach.wheel)
        elif approach.faults:
            self.open &= ~(
                cramped & self._covering(approach.faults, fan.at + 1j * fan.right * fan.run, fan.right)
            )
        elif not approach.flush:
            cramped |= abs(fan.wheels - approach.wheel) < _ALIKE / 2
            self.merits[cramped] = _merits(charger.least_stands, 0.0, False, fan.wheels[cramped])
        return approach

    def rule_out_lanes(self, faults: Sequence[Fault]) -> None:
        final = [fault for fault in faults if self._charger.is_final(fault)]
        self.open &= ~self._covering(final, self.fan.at, self.fan.right, self.fan.run)

    def _rule_out_swings(self, wheel: float) -> None:
        """If the wheel itself meets something, so does every larger one."""

        def is_blocked(degrees: float) -> bool:
            route = self._charger.wheeled(degrees)
            faults = [fault for fault in self._charger.faults(route) if self._charger.is_final(fault)]
            return bool(faults) and _depth(route, faults) >= self._spare

        if wheel and is_blocked(wheel):
            sizes = self.fan.wheels * np.sign(wheel)
            smaller = np.sort(sizes[(sizes > 0) & (sizes <= abs(wheel))]).tolist()
            least = smaller[
                bisect_left(
                    smaller, True, hi=len(smaller) - 1, key=lambda size: is_blocked(size * np.sign(wheel))
                )
            ]
            self.open &= sizes < least

    def _covering(
        self, faults: Sequence[Fault], at: Complex, right: Complex, run: Array | float = 0.0
    ) -> Mask:
        """The wheels by which the charger's full ranks, posed so and run on so far, cover these faults."""
        start, rim = self._charger.start, max(self._spare, TOUCH + 2 * EQUAL)
        width, depth = start.stand
        if self._charger.checker.regiment.places:
            # Casualties may have left gaps, so only one stand is counted on.
            middle, half, behind = start.places[0].right * width, width / 2, depth
        else:
            middle, half, behind = 0.0, start.width / 2, start.count // start.files * depth
        solid = [fault for fault in faults if fault.code != "touches_other_enemy"]
        box = middle - half + rim, middle + half - rim, rim - behind, run - rim
        return covers(_points_of(solid), at, right, box)


def _merits(stands: Array | int, length: Array | float, flush: bool, wheels: Array) -> Array:
    """One number that puts approaches in P2's order. Lengths are in thousandths of an inch."""
    return stands * 1e4 + length + 5e-4 * flush - 1e-6 * np.abs(wheels)


def _merit(approach: Approach) -> float:
    return float(_merits(approach.stands, approach.length, approach.flush, np.array(approach.wheel)))


def _points_of(faults: Sequence[Fault]) -> Complex:
    """A sample of the points where these faults happen."""
    areas = [fault.area for fault in faults if fault.area]
    corners = shapely.get_coordinates(areas)
    spread = corners[:: len(corners) // _MOST_POINTS + 1]
    middles = shapely.get_coordinates([area.representative_point() for area in areas])
    return np.asarray(np.concatenate([spread, middles]) @ (1, 1j))


def _depth(route: Route, faults: Sequence[Fault]) -> float:
    """How far the worst of them is from being mended, at the least."""
    depths = [0.0]
    for fault in faults:
        if fault.by is not None or not fault.area:
            depths.append(np.inf if fault.by is None else fault.by)
        else:
            points = _points_of([fault])
            depths.append(
                shapely.distance(route.area.boundary, shapely.points(points.real, points.imag)).max()
            )
    return max(depths)


def _aim(charger: Charger) -> float:
    """The wheel that points the middle of the front at the middle of the target, as far as 90° allows."""
    middle = charger.outline.centroid
    wheel = wheel_toward(charger.start, (middle.x, middle.y))
    return round(min(max(wheel, -MOST_WHEEL), MOST_WHEEL), 1) + 0.0
