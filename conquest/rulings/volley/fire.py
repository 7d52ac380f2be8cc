"""V1-V5: what each stand of a shooter fires at a target."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.clearance import buffered, closest_points
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Keyword, Piece, Profile, Regiment
from conquest.model.effects import Effect
from conquest.model.measuring import at_most
from conquest.rulings.base.arcs import Arc, stands_on
from conquest.rulings.base.sizes import StandSize, stand_sizes, stands_of
from conquest.rulings.sight.blockers import Blocker
from conquest.rulings.sight.lines import Sightlines, eyes_of
from conquest.rulings.sight.rays import Bundle, Ray
from conquest.rulings.volley.cover import is_wholly_in, shelters, why_no_cover
from conquest.rulings.volley.shooters import Shooter, barrage_of, half_range, is_armed, shooters

# Steps in a quarter circle of the range that is drawn.
_ROUND = 32


@dataclass(frozen=True)
class StandFire:
    """One shooting stand.

    `ray` is its best line, which may be blocked or too long, or None if L1 allows it none. `clear` says
    that the line is clear and in range. `gap` joins the closest points of stand and target. `covered_by`
    is what halves its Barrage, and `avoided` the Cover that a shorter line would have met. It is `halved`
    by that Cover, or by a Loose Formation.
    """

    shooter: Shooter
    clear: bool
    effective_range: bool
    shots: int
    ray: Ray | None
    gap: tuple[Point, Point]
    distance: float
    covered_by: tuple[Blocker, ...] = ()
    avoided: tuple[Blocker, ...] = ()
    halved: bool = False

    @property
    def cover(self) -> bool:
        return bool(self.covered_by)

    @cached_property
    def in_cover(self) -> tuple[tuple[Point, Point], ...]:
        """The stretches of its line that are in the Cover."""
        if (ray := self.ray) is None:
            return ()
        stretches = (
            part for blocker in self.covered_by for part in blocker.obstacle.stretches(ray.start, ray.end)
        )
        return tuple((ray.point(near), ray.point(far)) for near, far in stretches)


@dataclass(frozen=True)
class _Choice:
    ray: Ray
    covered_by: tuple[Blocker, ...]
    avoided: tuple[Blocker, ...] = ()


@dataclass(frozen=True, eq=False)
class Fire:
    """A volley by the viewer of these sightlines. `engaged_by` are the enemies that touch it.

    Arcing Fire has lines that go over everything, and a `spotter`, the friend that sees the target.
    """

    lines: Sightlines
    engaged_by: tuple[Regiment, ...]
    spotter: Regiment | None = None

    @cached_property
    def shooters(self) -> tuple[Shooter, ...]:
        return shooters(self.lines.viewer, self.lines.looking, self.lines.target)

    @property
    def main(self) -> Profile:
        """The regiment's profile or, if only a character is armed, that one's."""
        own = self.lines.viewer.profile
        theirs = (character.profile for character in self.lines.viewer.characters)
        return next(filter(is_armed, (own, *theirs)))

    @property
    def barrage(self) -> int:
        return barrage_of(self.main)

    @property
    def range(self) -> float:
        return self.lead.range

    @property
    def lead(self) -> Shooter:
        """A stand with the `main` profile."""
        return replace(self.shooters[0], profile=self.main)

    @cached_property
    def allowed(self) -> bool:
        lines = self.lines
        return lines.viewer.side != lines.target.side and not self.engaged_by and lines.visible

    @cached_property
    def stands(self) -> tuple[StandFire, ...]:
        """One for each of the `shooters`."""
        table, choices = self.lines.table, defaultdict(list)
        for bundle in self.lines.to_any_point:
            for choice in self._choices_in(bundle):
                choices[choice.ray.viewer_stand].append(choice)
        bodies, target = stands_of(table, self.lines.viewer), table.outline(self.lines.target)
        return tuple(
            self._fire(shooter, choices[shooter.stand], closest_points(bodies[shooter.stand], target))
            for shooter in self.shooters
        )

    @property
    def shots(self) -> int:
        return sum(stand.shots for stand in self.stands) if self.allowed else 0

    @cached_property
    def covers(self) -> dict[Blocker, Piece]:
        """The Cover pieces that a line might meet."""
        return {
            blocker: blocker.thing
            for blocker in self.lines.near
            if isinstance(blocker.thing, Piece) and Keyword.COVER in blocker.thing.keywords
        }

    def why_no_cover(self, piece: Piece, shooter: StandSize, target: StandSize) -> str | None:
        lines = self.lines
        return why_no_cover(
            lines.table.readings,
            piece,
            (shooter, target),
            (lines.viewer_sizes, lines.target_sizes),
            lambda: is_wholly_in(
                lines.table.outline(lines.viewer), lines.slack.ground(lines.viewer.id, piece)
            ),
        )

    def shelters(self, piece: Piece) -> bool:
        return shelters(self.lines.table.readings, piece, self.lines.target_sizes, self.lines.over)

    def _fire(self, shooter: Shooter, choices: list[_Choice], gap: tuple[Point, Point]) -> StandFire:
        profile, slack, distance = shooter.profile, self.lines.slack, math.dist(*gap)
        if profile.rule(Effect.IGNORE_COVER):
            choices = [_Choice(choice.ray, ()) for choice in choices]

        def is_short(ray: Ray) -> bool:
            return at_most(ray.length, shooter.range + slack.range)

        # V3: it takes a line that avoids Cover if there is one.
        best = min(
            choices,
            key=lambda choice: (
                not choice.ray.clear,
                not is_short(choice.ray),
                bool(choice.covered_by),
                choice.ray.length,
            ),
            default=None,
        )
        near = shooter.is_near(distance - slack.half_range)
        if best is None or not (shooter.barrage and best.ray.clear and is_short(best.ray)):
            return StandFire(shooter, False, near, 0, best.ray if best else None, gap, distance)
        target, in_cover = self.lines.target, bool(best.covered_by)
        halved = shooter.is_halved(target, in_cover)
        shots = shooter.shots(target, distance - slack.half_range, in_cover) * self.allowed
        return StandFire(
            shooter, True, near, shots, best.ray, gap, distance, best.covered_by, best.avoided, halved
        )

    def _choices_in(self, bundle: Bundle) -> Iterator[_Choice]:
        """Each stand's shortest clear line and, if that is in Cover, its shortest that is not."""
        lines = self.lines
        sizes = bundle.eyes.size, bundle.marks.size
        covers = {
            blocker: blocker.obstacle.grown(lines.slack.cover)
            for blocker, piece in self.covers.items()
            if self.why_no_cover(piece, *sizes) is None and (self.shelters(piece) or not lines.over)
        }
        sheltering = [cover for cover in covers if self.shelters(self.covers[cover])]
        shortest = []
        for ray in lines.traced(bundle):
            line = np.array([shapely.LineString([ray.start, ray.end])])
            met = tuple(
                blocker for blocker, cover in covers.items() if blocker in sheltering or cover.meets(line)[0]
            )
            shortest.append(_Choice(ray, met))
        yield from shortest
        if sheltering or not any(choice.covered_by and choice.ray.clear for choice in shortest):
            return
        ends = bundle.best([*lines.obstacles(bundle), *covers.values()])
        for first, ray, found in zip(shortest, lines.traced(bundle, ends), ends, strict=True):
            if first.covered_by and not np.isnan(found).any():
                yield _Choice(ray, (), first.covered_by)


def range_areas(
    table: Battlefield, shooter: Regiment, reach: float, face: Arc
) -> tuple[BaseGeometry, BaseGeometry]:
    """The ground within range of where some line starts, and that within half range of a shooting stand."""
    eyes = eyes_of(table, shooter, stand_sizes(table, shooter), face)
    starts = shapely.union_all([eye.geometry for eye in eyes])
    stands: BaseGeometry = table.outline(shooter)
    if not shooter.garrison:
        formation = table.formation(shooter)
        stands = formation.some(stands_on(formation, face))
    return buffered(starts, reach, _ROUND), buffered(stands, half_range(reach), _ROUND)
