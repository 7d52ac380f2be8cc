"""L2 and L5: the lines between a viewer and a target, and what they meet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.clear_lines import corridor
from conquest.geometry.edges import Indices, holds_points
from conquest.geometry.obstacles import Obstacle
from conquest.geometry.plane import Array
from conquest.model import Battlefield, Regiment
from conquest.rulings.base.arcs import (
    CORNERS,
    Arc,
    is_in_arc,
    line_ends,
    looking_stands,
    stands_on,
    touches_with,
)
from conquest.rulings.base.sizes import StandSize, stand_sizes
from conquest.rulings.base.slack import EXACT, Slack
from conquest.rulings.sight.blockers import Blocker, BlockerIndex, same_sizes
from conquest.rulings.sight.rays import Anchors, Bundle, Ray


@dataclass(frozen=True, eq=False)
class Sightlines:
    """What lies between two regiments. Each part is worked out when it is first asked for.

    The viewer looks from one `face`. Lines that go `over` meet no blocker (X8).
    """

    blocker_index: BlockerIndex
    viewer: Regiment
    target: Regiment
    slack: Slack = EXACT
    face: Arc = Arc.FRONT
    over: bool = False

    @cached_property
    def looking(self) -> tuple[int, ...]:
        return looking_stands(self.table, self.viewer, self.face)

    @property
    def table(self) -> Battlefield:
        return self.blocker_index.table

    @cached_property
    def viewer_sizes(self) -> tuple[StandSize, ...]:
        return stand_sizes(self.table, self.viewer, self.slack)

    @cached_property
    def target_sizes(self) -> tuple[StandSize, ...]:
        return stand_sizes(self.table, self.target, self.slack)

    @cached_property
    def in_arc(self) -> bool:
        return is_in_arc(self.table, self.viewer, self.target, self.face, self.slack.arc)

    @cached_property
    def in_contact(self) -> bool:
        return touches_with(self.table, self.viewer, self.target, self.face)

    @cached_property
    def allowed_ends(self) -> BaseGeometry | None:
        return line_ends(self.table, self.viewer, self.slack.arc, self.face)

    @cached_property
    def corridor(self) -> BaseGeometry:
        return corridor(self.table.outline(self.viewer), self.table.outline(self.target))

    @cached_property
    def near(self) -> tuple[Blocker, ...]:
        """Whatever a line might cross. Viewer and target never block (L3)."""
        return self.blocker_index.blockers((self.viewer.id, self.target.id), self.corridor, self.slack)

    @cached_property
    def eyes(self) -> list[Anchors]:
        return eyes_of(self.table, self.viewer, self.viewer_sizes, self.face)

    @cached_property
    def bundles(self) -> tuple[Bundle, ...]:
        if not self.in_arc:
            return ()
        return tuple(Bundle(eyes, marks) for marks in self._marks() for eyes in self.eyes)

    @cached_property
    def to_any_point(self) -> tuple[Bundle, ...]:
        """V1: as `bundles`, but ending anywhere on the target."""
        if self.target.garrison or not self.in_arc:
            return self.bundles
        return tuple(Bundle(eyes, marks) for marks in self._any_point() for eyes in self.eyes)

    @cached_property
    def visible(self) -> bool:
        return self.in_contact or any(map(self._is_open, self.bundles))

    def blocking(self, bundle: Bundle, among: Sequence[Blocker] | None = None) -> list[Blocker]:
        """The blockers, of those near or those given, that block the bundle's lines."""
        return list(self._blocking(bundle, self.near if among is None else among))

    def _blocking(self, bundle: Bundle, among: Sequence[Blocker]) -> Iterator[Blocker]:
        readings, sizes = self.table.readings, (bundle.eyes.size, bundle.marks.size)
        return (blocker for blocker in among if not self.over and blocker.blocks(readings, *sizes))

    def _is_open(self, bundle: Bundle) -> bool:
        """Looks at no more blockers than it takes to stop every line."""
        obstacles = (
            blocker.obstacle.grown(self.slack.blockers) for blocker in self._blocking(bundle, self.near)
        )
        return len(bundle.clear_lines(obstacles)) > 0

    def obstacles(self, bundle: Bundle) -> list[Obstacle]:
        return [blocker.obstacle.grown(self.slack.blockers) for blocker in self.blocking(bundle)]

    def sizes_of(self, ray: Ray) -> tuple[StandSize, StandSize]:
        return self.viewer_sizes[ray.viewer_stand], self.target_sizes[ray.target_stand]

    def traced(self, bundle: Bundle, ends: Array | None = None) -> Iterator[Ray]:
        """The bundle's best lines, or its lines with these ends, and what each meets."""
        blocking = {blocker: blocker.obstacle.grown(self.slack.blockers) for blocker in self.blocking(bundle)}
        ends = bundle.best(list(blocking.values())) if ends is None else ends
        return bundle.rays(ends, self.near, blocking)

    def rays(self) -> tuple[Ray, ...]:
        """Every line that L1 allows, by viewing stand and then by target stand."""
        traced = (ray for bundle in self.bundles for ray in self.traced(bundle))
        return tuple(sorted(traced, key=lambda ray: (ray.viewer_stand, ray.target_stand)))

    def varied(self, table: Battlefield | None = None, slack: Slack = EXACT) -> "Sightlines":
        """The same question under other readings or with some slack. Keeps the work that still holds."""
        other = replace(
            self, blocker_index=self.blocker_index.under(table) if table else self.blocker_index, slack=slack
        )
        old, new = self.blocker_index.given.readings, other.blocker_index.given.readings

        def reuse(*parts: Any) -> None:
            names = {part.attrname for part in parts}
            vars(other).update({name: value for name, value in vars(self).copy().items() if name in names})

        reuse(Sightlines.in_contact, Sightlines.corridor)
        if same_sizes(old, new) and self.slack.edge == slack.edge == 0:
            reuse(Sightlines.viewer_sizes, Sightlines.target_sizes, Sightlines.near)
        if old.arc == new.arc and self.slack.arc == slack.arc:
            reuse(Sightlines.in_arc, Sightlines.allowed_ends)
        if (self.viewer_sizes, self.target_sizes, self.in_arc) == (
            other.viewer_sizes,
            other.target_sizes,
            other.in_arc,
        ):
            reuse(Sightlines.eyes)
            if self.allowed_ends is other.allowed_ends or (self._ends_anywhere() and other._ends_anywhere()):
                reuse(Sightlines.bundles, Sightlines.to_any_point)
        return other

    def _ends_anywhere(self) -> bool:
        return self.allowed_ends is None or self.allowed_ends.contains(self.table.outline(self.target))

    def _any_point(self) -> Iterator[Anchors]:
        """The ground of the target on which L1 lets a line end, for each group of stands alike in Size."""
        groups = _groups(self.target_sizes, range(len(self.target_sizes)))
        for group in groups:
            area: BaseGeometry = self.table.outline(self.target)
            if len(groups) > 1:
                area = self.table.formation(self.target).some(tuple(group))
            if self.allowed_ends is not None and not self.allowed_ends.contains(area):
                area = area.intersection(self.allowed_ends)
            if area.area > 0:
                yield _anywhere(self.target_sizes[group[0]], group[0], area)

    def _marks(self) -> list[Anchors]:
        """L2: the centre of each edge of each stand. L5: any point of a garrison."""
        if self.target.garrison:
            return list(self._any_point())
        centres = self.table.formation(self.target).edge_centres.reshape(-1, 2)
        stands = np.arange(len(centres)) // 4
        if self.allowed_ends is not None and not self._ends_anywhere():
            allowed = holds_points(self.allowed_ends, centres)
            stands, centres = stands[allowed], centres[allowed]
        return _grouped(self.target_sizes, stands, centres)


def _groups(sizes: Sequence[StandSize], stands: Iterable[int]) -> list[list[int]]:
    """Positions in `stands`, together where the stands are on the same pieces and so have the same Size."""
    groups: dict[frozenset[str], list[int]] = {}
    for index, stand in enumerate(stands):
        groups.setdefault(sizes[stand].on, []).append(index)
    return list(groups.values())


def _grouped(sizes: Sequence[StandSize], stands: Indices, points: Array) -> list[Anchors]:
    groups = _groups(sizes, stands.tolist())
    return [Anchors(sizes[stands[group[0]]], stands.take(group), points.take(group, 0)) for group in groups]


def eyes_of(table: Battlefield, viewer: Regiment, sizes: Sequence[StandSize], face: Arc) -> list[Anchors]:
    """L2: the centre of the outer edge of each stand on that face. L5: any point of a garrison."""
    if viewer.garrison:
        return [_anywhere(sizes[0], 0, table.outline(viewer))]
    formation = table.formation(viewer)
    stands = np.array(stands_on(formation, face))
    return _grouped(sizes, stands, formation.edge_centres[stands, CORNERS[face][0]])


def _anywhere(size: StandSize, stand: int, area: BaseGeometry) -> Anchors:
    return Anchors(size, np.array([stand]), np.empty((0, 2)), area)
