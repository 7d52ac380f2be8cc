"""By how much a line of sight is clear, or blocked."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import closest_points
from conquest.geometry.obstacles import Segments, farthest_from
from conquest.geometry.plane import Point
from conquest.rulings.base.slack import CLOSE
from conquest.rulings.sight.blockers import HALF_WIDTH, Blocker
from conquest.rulings.sight.lines import Sightlines
from conquest.rulings.sight.rays import Bundle, Ray

# The searches stop when they have the margin to this.
_PRECISION = 0.002
# Trying this many lines costs about as much as shrinking a blocker.
_FEW = 12


@dataclass(frozen=True)
class Margin:
    """How far all blockers could grow before sight is lost or, if negative, must shrink to give it.

    `ray` is the last line to close or the first to open. It is decided `at` a point of `blocker`.
    """

    inches: float
    ray: Ray
    blocker: Blocker
    at: Point


@dataclass(frozen=True)
class _Line:
    """A line of a bundle that is clear with the blockers grown by so much."""

    growth: float
    line: BaseGeometry
    bundle: Bundle
    blocking: list[Blocker]


def margin_of(lines: Sightlines) -> Margin | None:
    """None if no blocker, however large or small, would change the verdict."""
    if lines.in_contact or not lines.bundles:
        return None
    return _to_spare(lines) if lines.visible else _short_by(lines)


def _to_spare(lines: Sightlines) -> Margin | None:
    everything = lines.blocker_index.blockers((lines.viewer.id, lines.target.id))
    blocking = [(bundle, lines.blocking(bundle, everything)) for bundle in lines.bundles]
    if not all(blockers for _, blockers in blocking):
        return None
    widest = (_widest(bundle, blockers, lines.blocking(bundle)) for bundle, blockers in blocking)
    best = max(filter(None, widest), key=lambda line: line.growth)
    return _margin(lines, best, max(best.growth, 0.0), 0.0)


def _widest(bundle: Bundle, blocking: list[Blocker], near: list[Blocker]) -> _Line | None:
    """The clear line that keeps farthest from the blockers. Until they grow, only the `near` stop any."""

    def widest_at(growth: float) -> _Line | None:
        clear = bundle.clear_lines(
            [blocker.obstacle.grown(growth) for blocker in (blocking if growth else near)]
        )
        if not len(clear):
            return None
        line, gap = farthest_from([blocker.obstacle for blocker in blocking], clear)
        return _Line(gap - HALF_WIDTH, line, bundle, blocking)

    best = widest_at(0.0)
    if best is None or bundle.is_fixed:
        return best
    step = 2 * _PRECISION
    while wider := widest_at(best.growth + step):
        best, step = wider, max(2 * step, CLOSE)
    return _narrowed(widest_at, best, best.growth + step)


def _short_by(lines: Sightlines) -> Margin:
    blocking = {bundle: lines.blocking(bundle) for bundle in lines.bundles}
    # Once some lines have opened, the blockers only grow again, so the other lines need no more tries.
    hopeful = {bundle: bundle.clear_lines(()) if bundle.is_fixed else None for bundle in lines.bundles}

    def still_clear(bundle: Bundle, growth: float) -> Segments:
        given = hopeful[bundle]
        if given is None:
            return bundle.clear_lines([other.obstacle.grown(growth) for other in blocking[bundle]])
        for blocker in blocking[bundle]:
            if len(given) > _FEW or blocker.obstacle.meets(given).any():
                given = given[~blocker.obstacle.grown(growth).meets(given)]
                if not len(given):
                    break
        return given

    def first_open(growth: float) -> _Line | None:
        opened = {bundle: clear for bundle in hopeful if len(clear := still_clear(bundle, growth))}
        if not opened:
            return None
        hopeful.clear()
        hopeful.update({bundle: clear if bundle.is_fixed else None for bundle, clear in opened.items()})
        bundle, clear = next(iter(opened.items()))
        return _Line(growth, clear[shapely.length(clear).argmin()], bundle, blocking[bundle])

    shut, growth = 0.0, -CLOSE
    while (best := first_open(growth)) is None:
        shut, growth = growth, 2 * growth
    best = _narrowed(first_open, best, shut)
    return _margin(lines, best, best.growth + _PRECISION / 4, best.growth + 2 * _PRECISION)


def _narrowed(find: Callable[[float], _Line | None], best: _Line, shut: float) -> _Line:
    """Bisects between a growth at which a line is clear and one at which none is."""
    while shut - best.growth > 1.5 * _PRECISION:
        middle = (best.growth + shut) / 2
        if line := find(middle):
            best = line
        else:
            shut = middle
    return best


def _margin(lines: Sightlines, best: _Line, inches: float, growth: float) -> Margin:
    """The deciding place is the nearest point to the line of the blockers, shrunk by `growth`."""
    areas = np.array(
        [blocker.obstacle.grown(min(growth, 0.0)).area for blocker in best.blocking], dtype=object
    )
    nearest = int(np.nanargmin(shapely.distance(best.line, areas)))
    at, _ = closest_points(areas[nearest], best.line)
    bundle, ends = best.bundle, shapely.get_coordinates(best.line)
    ray = next(lines.traced(bundle.through(ends)))
    return Margin(inches, ray, best.blocking[nearest], at)
