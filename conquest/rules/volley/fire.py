"""V1-V5: what each stand of a shooter fires at a target."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Point
from conquest.model import Battlefield, Keyword, Piece, Regiment
from conquest.model.measuring import EQUAL, TOUCH, at_least, at_most
from conquest.rules.common.sizes import StandSize, stand_sizes, stands_of, tall_enough
from conquest.rules.sight.blockers import Blocker, near_indices, some_stands
from conquest.rules.sight.lines import Sightlines, eyes_of
from conquest.rules.sight.rays import Bundle, Ray

# Steps in a quarter circle of the range that is drawn.
_ROUND = 32


@dataclass(frozen=True)
class StandFire:
    """One shooting stand.

    `ray` is its best line, which may be blocked or too long, or None if L1 allows it none. `clear` says
    that the line is clear and in range. `gap` joins the closest points of stand and target. `covered_by`
    is what halves its Barrage, and `avoided` the Cover that a shorter line would have met.
    """

    clear: bool
    effective_range: bool
    shots: int
    ray: Ray | None
    gap: tuple[Point, Point]
    distance: float
    covered_by: tuple[Blocker, ...] = ()
    avoided: tuple[Blocker, ...] = ()

    @property
    def cover(self) -> bool:
        return bool(self.covered_by)

    @cached_property
    def in_cover(self) -> tuple[tuple[Point, Point], ...]:
        """The stretches of its line that are in the Cover."""
        if (ray := self.ray) is None:
            return ()
        stretches = (part for each in self.covered_by for part in each.obstacle.stretches(ray.start, ray.end))
        return tuple((ray.point(near), ray.point(far)) for near, far in stretches)


@dataclass(frozen=True)
class _Choice:
    ray: Ray
    in_range: bool
    covered_by: tuple[Blocker, ...]
    avoided: tuple[Blocker, ...] = ()

    @property
    def rank(self) -> tuple[bool, bool, bool, float]:
        """V3: the shooter takes a line that avoids Cover if there is one. Lowest is best."""
        return not self.ray.clear, not self.in_range, bool(self.covered_by), self.ray.length


@dataclass(frozen=True, eq=False)
class Fire:
    """A volley by the viewer of these sightlines. `engaged_by` are the enemies that touch it."""

    lines: Sightlines
    barrage: int
    range: float
    engaged_by: tuple[Regiment, ...]

    @cached_property
    def allowed(self) -> bool:
        lines = self.lines
        return lines.viewer.side != lines.target.side and not self.engaged_by and lines.visible

    @cached_property
    def stands(self) -> tuple[StandFire, ...]:
        """The front rank from left to right, or every stand of a garrison (V5)."""
        table, shooter = self.lines.table, self.lines.viewer
        best: dict[int, _Choice] = {}
        choices = (choice for bundle in self.lines.to_any_point for choice in self._choices_in(bundle))
        for choice in sorted(choices, key=lambda choice: choice.rank):
            best.setdefault(choice.ray.viewer_stand, choice)
        gaps = shapely.shortest_line(
            stands_of(table, shooter)[: shooter.files], table.outline(self.lines.target)
        )
        stands = tuple(self._fire(best.get(index), gap) for index, gap in enumerate(gaps))
        return stands * shooter.stands if shooter.garrison else stands

    @property
    def shots(self) -> int:
        return sum(stand.shots for stand in self.stands) if self.allowed else 0

    @cached_property
    def covers(self) -> dict[Blocker, Piece]:
        """The Cover pieces that a line might meet."""
        return {
            each: each.thing
            for each in self.lines.near
            if isinstance(each.thing, Piece) and Keyword.COVER in each.thing.keywords
        }

    def why_no_cover(self, piece: Piece, shooter: StandSize, target: StandSize) -> str | None:
        """S2, V4: why a Cover piece gives none between two stands, or None if it does."""
        lines = self.lines
        if piece.size < tall_enough(lines.table.readings, shooter, target):
            return "too_low"
        if not any(piece.id in size.on for size in lines.viewer_sizes):
            return None
        if any(piece.id in size.on for size in lines.target_sizes):
            return "both_in"
        if lines.table.readings.out_of_cover == "stand":
            return "stand_in" if piece.id in shooter.on else None
        ground = lines.slack.ground(lines.viewer.id, piece)
        # M2: a stand that pokes out no more than a touch is inside.
        return "wholly_in" if ground.buffer(TOUCH + EQUAL).covers(lines.table.outline(lines.viewer)) else None

    def shelters(self, piece: Piece) -> bool:
        """Whether the piece gives Cover even to a line that misses it."""
        inside = all(piece.id in size.on for size in self.lines.target_sizes)
        return inside and self.lines.table.readings.cover_when_inside

    def _fire(self, choice: _Choice | None, gap: shapely.LineString) -> StandFire:
        (x, y), (end_x, end_y) = gap.coords
        ends = (x, y), (end_x, end_y)
        effective = not at_least(gap.length, half_range(self.range) + self.lines.slack.half_range)
        if choice is None or not (choice.ray.clear and choice.in_range):
            return StandFire(False, effective, 0, choice.ray if choice else None, ends, gap.length)
        shots = self.barrage + effective
        shots = 0 if not self.allowed else -(-shots // 2) if choice.covered_by else shots
        return StandFire(
            True, effective, shots, choice.ray, ends, gap.length, choice.covered_by, choice.avoided
        )

    def _choices_in(self, bundle: Bundle) -> Iterator[_Choice]:
        """Each stand's shortest clear line and, if that is in Cover, its shortest that is not."""
        lines = self.lines
        sizes = bundle.eyes.size, bundle.marks.size
        covers = {
            each: each.obstacle.grown(lines.slack.cover)
            for each, piece in self.covers.items()
            if self.why_no_cover(piece, *sizes) is None
        }
        sheltering = [each for each in covers if self.shelters(self.covers[each])]
        shortest = []
        for ray in lines.traced(bundle):
            line = np.array([shapely.LineString([ray.start, ray.end])])
            met = tuple(each for each, cover in covers.items() if each in sheltering or cover.meets(line)[0])
            shortest.append(_Choice(ray, self._in_range(ray), met))
        yield from shortest
        if sheltering or not any(each.covered_by and each.ray.clear for each in shortest):
            return
        ends = bundle.best([*lines.obstacles(bundle), *covers.values()])
        for first, ray, found in zip(shortest, lines.traced(bundle, ends), ends, strict=True):
            if first.covered_by and not np.isnan(found).any():
                yield _Choice(ray, self._in_range(ray), (), first.covered_by)

    def _in_range(self, ray: Ray) -> bool:
        return at_most(ray.length, self.range + self.lines.slack.range)


def half_range(reach: float) -> float:
    """V2."""
    return reach / 2


def range_areas(table: Battlefield, shooter: Regiment, reach: float) -> tuple[BaseGeometry, BaseGeometry]:
    """The ground within range of where some line starts, and that within half range of a shooting stand."""
    starts = shapely.union_all(
        [eyes.geometry for eyes in eyes_of(table, shooter, stand_sizes(table, shooter))]
    )
    stands: BaseGeometry = table.outline(shooter)
    if not shooter.garrison:
        formation = table.formation(shooter)
        stands = some_stands(formation, tuple(range(formation.files)))
    return starts.buffer(reach, quad_segs=_ROUND), stands.buffer(half_range(reach), quad_segs=_ROUND)


def touching_enemies(table: Battlefield, regiment: Regiment) -> tuple[Regiment, ...]:
    enemies = [each for each in table.regiments if each.side != regiment.side]
    outlines = np.array([table.outline(each) for each in enemies], dtype=object)
    near = near_indices(outlines, table.outline(regiment), TOUCH + EQUAL)
    return tuple(enemies[index] for index in near)
