"""L3 and L4: what is in the way of a line, and whether it blocks."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.obstacles import Obstacle, obstacle
from conquest.model import Battlefield, Keyword, Marker, Piece, Readings, Regiment
from conquest.model.measuring import EQUAL, MM
from conquest.rulings.base.sizes import StandSize, stacked, stand_sizes, tall_enough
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
    _made: dict[str, tuple[Blocker, ...]] = field(default_factory=dict, repr=False)

    def under(self, table: Battlefield) -> "BlockerIndex":
        """The index for the same table under other readings."""
        return BlockerIndex(table, self._made if same_sizes(self.given.readings, table.readings) else {})

    @cached_property
    def table(self) -> Battlefield:
        return stacked(self.given)

    def blockers(
        self, without: Collection[str], near: BaseGeometry | None = None, slack: Slack = EXACT
    ) -> tuple[Blocker, ...]:
        """Everything that a line could cross but the things with these ids, or only what is near an area."""
        table, gap = self.table, CLOSE + HALF_WIDTH
        pieces = table.terrain if near is None else table.pieces_near(near, gap)
        regiments = table.regiments if near is None else table.regiments_near(near, gap)
        everything: tuple[Piece | Marker | Regiment, ...] = *pieces, *table.markers, *regiments
        things = [
            thing
            for thing in everything
            if thing.id not in without and not (isinstance(thing, Regiment) and thing.garrison)
        ]
        found: list[Blocker] = []
        for thing in things:
            # Measuring to a round outline is slow, and most that are near are right in the way.
            if near is None or near.intersects(body := table.outline(thing)) or near.dwithin(body, gap):
                slackened = slack.edge_of is not None and slack.edge_of[0] == thing.id
                found += _blockers_of(table, thing, slack) if slackened else self._of(thing)
        return tuple(found)

    def _of(self, thing: Piece | Regiment | Marker) -> tuple[Blocker, ...]:
        if thing.id not in self._made:
            self._made[thing.id] = tuple(_blockers_of(self.table, thing, EXACT))
        return self._made[thing.id]


def same_sizes(old: Readings, new: Readings) -> bool:
    """Only two readings change a Size."""
    return (old.on_hill, old.terrain_stacks) == (new.on_hill, new.terrain_stacks)


def _blockers_of(table: Battlefield, thing: Piece | Regiment | Marker, slack: Slack) -> Iterator[Blocker]:
    if isinstance(thing, Piece):
        yield Blocker(thing, thing.size, obstacle(thing.outline, REACH))
    else:
        sizes = [size.total for size in stand_sizes(table, thing, slack, hills_only=True)]
        yield from blockers_by_size(table, thing, sizes)


def blockers_by_size(table: Battlefield, thing: Regiment | Marker, sizes: list[int]) -> Iterator[Blocker]:
    """`sizes` are those of its stands."""
    below = -1
    for level in sorted(set(sizes)):
        chosen = tuple(index for index, size in enumerate(sizes) if size >= level)
        area: BaseGeometry = table.outline(thing)
        if isinstance(thing, Regiment) and len(chosen) < len(sizes):
            area = table.formation(thing).some(chosen)
        yield Blocker(thing, level, obstacle(area, REACH), below)
        below = level
