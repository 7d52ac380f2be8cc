"""Lines whose ends may be out of place, past things that may be too."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clear_lines import corridor
from conquest.geometry.edges import Mask, headings, polygons_of
from conquest.geometry.obstacles import Obstacle, clear_of, segments
from conquest.geometry.plane import Array
from conquest.rules.common.bounds import padded, shrunk, swollen
from conquest.rules.sight.blockers import REACH
from conquest.rules.sight.rays import Bundle

_ROUND = headings(np.linspace(0, 2 * np.pi, 24, endpoint=False))


@dataclass(frozen=True)
class Screen:
    """Something that a line must not meet, and how far off it may be."""

    area: BaseGeometry
    error: float


def shortest_lines(
    bundle: Bundle, screens: Sequence[Screen], errors: tuple[float, float], surely: bool
) -> dict[int, float]:
    """For each viewing stand, the shortest of its lines that are surely clear, or that may be.

    No point of a line is further off than the worse of its ends, so that much is added to each screen.
    """
    offs = [(each.area, each.error + max(errors)) for each in screens]
    if surely:
        obstacles = [Obstacle(area, REACH + off) for area, off in offs]
    else:
        obstacles = [Obstacle(left, REACH) for area, off in offs if not (left := shrunk(area, off)).is_empty]
    ends = bundle.best(obstacles)
    clear: Mask = ~np.isnan(ends.sum(axis=(1, 2)))
    if bundle.is_fixed:
        clear = clear_of(obstacles, segments(ends[:, 0], ends[:, 1]))
    if surely and bundle.is_fixed and errors[0] != errors[1] and not clear.all():
        clear[~clear] = _clear_wedges(ends[~clear], screens, errors)
    eyes, marks = bundle.eyes, bundle.marks
    lengths: dict[int, float] = {}
    for line in sorted(np.flatnonzero(clear), key=lambda line: np.linalg.norm(ends[line, 1] - ends[line, 0])):
        if (stand := int(eyes.stands[bundle.pairs[0][line]])) in lengths:
            continue
        start, end = (
            shapely.Point(point) if side.area is None else side.area
            for side, point in zip((eyes, marks), ends[line], strict=True)
        )
        if surely or not any(_walls_off(start, end, each, errors) for each in screens):
            lengths[stand] = float(np.linalg.norm(ends[line, 1] - ends[line, 0]))
    return lengths


def _clear_wedges(ends: Array, screens: Sequence[Screen], errors: tuple[float, float]) -> Mask:
    """A line keeps between the discs round its two ends, so it is better known near the better end."""
    rims = [ends[:, n, None] + padded(error) * _ROUND for n, error in enumerate(errors)]
    wedges = shapely.convex_hull(shapely.linestrings(np.concatenate(rims, axis=1)))
    met = [shapely.dwithin(each.area, wedges, REACH + each.error) for each in screens]
    return np.asarray(~np.any(met, axis=0))


def _walls_off(start: BaseGeometry, end: BaseGeometry, screen: Screen, errors: tuple[float, float]) -> bool:
    """Whether the screen lies right across all the ways between them, and reaches neither.

    However thin it is, no line can then slip past it.
    """
    if not screen.error + max(errors):
        return False
    first, last = (
        swollen(area, error + screen.error or REACH) for area, error in zip((start, end), errors, strict=True)
    )
    rooms = polygons_of(corridor(first, last) - (screen.area - first - last))
    return not any(room.intersects(start) and room.intersects(end) for room in rooms)
