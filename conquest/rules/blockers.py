"""L3 and L4: what is in the way of a line, and whether it blocks."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.obstacles import Obstacle, obstacle
from conquest.geometry.plane import all_to_table
from conquest.model import Battlefield, Formation, Keyword, Marker, Piece, Readings, Regiment
from conquest.model.formation import stand_corners
from conquest.model.measuring import EQUAL, MM
from conquest.rules.sizes import StandSize, stand_sizes, tall_enough
from conquest.rules.slack import CLOSE, EXACT, Slack

# L2: a line is 1 mm wide. By M1, something exactly half that from its middle is not nearer than that.
HALF_WIDTH = MM / 2
REACH = HALF_WIDTH - EQUAL


@dataclass(frozen=True)
class Blocker:
    """A piece, a marker, or the stands of a regiment that are at least `size`.

    A regiment partly on a hill is one blocker for each of its Sizes; `next_size` is the one below.
    """

    thing: Piece | Regiment | Marker
    size: int
    obstacle: Obstacle
    next_size: int = -1

    def __hash__(self) -> int:
        return id(self.obstacle)

    @property
    def rule(self) -> str:
        return "L4" if isinstance(self.thing, Piece) else "L3"

    def excuse(self, readings: Readings, viewer: StandSize, target: StandSize) -> str | None:
        """Why it does not block lines between two stands, or None if it does."""
        needed = tall_enough(readings, viewer, target)
        if not isinstance(self.thing, Piece):
            if needed <= self.next_size:
                return "lower_stands_count"
            if isinstance(self.thing, Marker) and not readings.markers_block:
                return "marker"
            return "too_low" if self.size < needed else None
        if Keyword.OBSTRUCTING not in self.thing.keywords:
            return "not_obstructing"
        if self.thing.id in viewer.on:
            return "viewer_on_it"
        if self.thing.id in target.on:
            return "target_on_it"
        return "too_low" if self.size < needed and readings.obstructing == "by_size" else None

    def blocks(self, readings: Readings, viewer: StandSize, target: StandSize) -> bool:
        return self.excuse(readings, viewer, target) is None


def blockers(
    table: Battlefield, without: Collection[str], near: BaseGeometry | None = None, slack: Slack = EXACT
) -> tuple[Blocker, ...]:
    """Everything that a line could cross but the things with these ids, or only what is near an area."""
    everything: tuple[Piece | Regiment | Marker, ...] = (*table.terrain, *table.markers, *table.standing)
    things = [thing for thing in everything if thing.id not in without]
    if near is not None:
        outlines = np.array([table.outline(thing) for thing in things], dtype=object)
        things = [things[index] for index in near_indices(outlines, near, CLOSE + HALF_WIDTH)]
    return tuple(blocker for thing in things for blocker in _blockers_of(table, thing, slack))


@lru_cache(maxsize=1024)
def some_stands(formation: Formation, chosen: tuple[int, ...]) -> BaseGeometry:
    """These stands as one area. They are joined before they are turned, which leaves no seams."""
    if len(chosen) == formation.count:
        return formation.outline
    corners = stand_corners(formation.count, formation.files, *formation.stand)[list(chosen)]
    joined = shapely.union_all(shapely.polygons(corners))
    return shapely.transform(joined, lambda at: all_to_table(at, formation.pose.at, formation.pose.facing))


def near_indices(outlines: np.ndarray, area: BaseGeometry, gap: float) -> list[int]:
    """Which outlines are within the gap of the area. Boxes first, as measuring to a round outline is slow."""
    left, near, right, far = area.bounds
    boxes = shapely.bounds(outlines)
    close = np.flatnonzero(
        np.all(
            (boxes[:, :2] <= (right + gap, far + gap)) & (boxes[:, 2:] >= (left - gap, near - gap)), axis=1
        )
    )
    return [int(index) for index in close[shapely.dwithin(area, outlines[close], gap)]]


def _blockers_of(table: Battlefield, thing: Piece | Regiment | Marker, slack: Slack) -> Iterator[Blocker]:
    if isinstance(thing, Piece):
        yield Blocker(thing, thing.size, obstacle(thing.outline, REACH))
        return
    sizes = [size.total for size in stand_sizes(table, thing, slack)]
    below = -1
    for level in sorted(set(sizes)):
        chosen = tuple(index for index, size in enumerate(sizes) if size >= level)
        area = (
            table.outline(thing) if isinstance(thing, Marker) else some_stands(table.formation(thing), chosen)
        )
        yield Blocker(thing, level, obstacle(area, REACH), below)
        below = level
