"""L3 and L4: what is in the way of a line, and whether it blocks."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.obstacles import Obstacle, obstacle
from conquest.model import Battlefield, Keyword, Marker, Piece, Readings, Regiment
from conquest.model.measuring import EQUAL, MM
from conquest.rulings.base.sizes import StandSize, raises, stacked, stand_sizes, tall_enough
from conquest.rulings.base.slack import CLOSE, EXACT, Slack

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
    obstacle: Obstacle = field(compare=False)
    next_size: int = -1

    def __hash__(self) -> int:
        return hash((self.thing.id, self.size))

    @property
    def rule(self) -> str:
        return "L4" if isinstance(self.thing, Piece) else "L3"

    def why_not_blocking(self, readings: Readings, viewer: StandSize, target: StandSize) -> str | None:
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
        return self.why_not_blocking(readings, viewer, target) is None


@dataclass(frozen=True, eq=False)
class BlockerIndex:
    """The blockers of one table, each made when first wanted. One ruling asks for them many times.

    `table` is the `given` one with its terrain at the Sizes that count (S3).
    """

    given: Battlefield
    _made: dict[int, tuple[Blocker, ...]] = field(default_factory=dict, repr=False)

    def under(self, table: Battlefield) -> "BlockerIndex":
        """The index for the same table under other readings, of which only two change a Size."""
        old, new = self.given.readings, table.readings
        alike = (old.on_hill, old.terrain_stacks) == (new.on_hill, new.terrain_stacks)
        return BlockerIndex(table, self._made if alike else {})

    @cached_property
    def table(self) -> Battlefield:
        return stacked(self.given)

    def blockers(
        self, without: Collection[str], near: BaseGeometry | None = None, slack: Slack = EXACT
    ) -> tuple[Blocker, ...]:
        """Everything that a line could cross but the things with these ids, or only what is near an area."""
        things = self._things
        chosen = (
            range(len(things)) if near is None else near_indices(self._outlines, near, CLOSE + HALF_WIDTH)
        )
        found: list[Blocker] = []
        for index in chosen:
            thing = things[index]
            if thing.id not in without:
                slackened = slack.edge_of is not None and slack.edge_of[0] == thing.id
                found += _blockers_of(self.table, thing, slack) if slackened else self._of(index)
        return tuple(found)

    def _of(self, index: int) -> tuple[Blocker, ...]:
        if index not in self._made:
            thing = self._things[index]
            if isinstance(thing, Regiment) and index not in self._by_a_hill:
                self._made[index] = (
                    Blocker(thing, self.table.own_size(thing), obstacle(self._outlines[index], REACH)),
                )
            else:
                self._made[index] = tuple(_blockers_of(self.table, thing, EXACT))
        return self._made[index]

    @cached_property
    def _things(self) -> tuple[Piece | Regiment | Marker, ...]:
        return *self.table.terrain, *self.table.markers, *self.table.standing

    @cached_property
    def _outlines(self) -> np.ndarray:
        return np.array([self.table.outline(thing) for thing in self._things], dtype=object)

    @cached_property
    def _by_a_hill(self) -> set[int]:
        hills = shapely.STRtree([piece.outline for piece in self.table.terrain if raises(piece)])
        return set(hills.query(self._outlines)[0].tolist())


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
    sizes = [size.total for size in stand_sizes(table, thing, slack, hills_only=True)]
    below = -1
    for level in sorted(set(sizes)):
        chosen = tuple(index for index, size in enumerate(sizes) if size >= level)
        area = table.outline(thing) if isinstance(thing, Marker) else table.formation(thing).some(chosen)
        yield Blocker(thing, level, obstacle(area, REACH), below)
        below = level
