"""V1-V5: how many shots a volley has, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

import shapely

from conquest.caching import cached_property
from conquest.geometry.clearance import closest_points
from conquest.model import BadInput, Battlefield, Keyword, Message, Reason, Regiment
from conquest.model.effects import Part
from conquest.rulings.base.arcs import Arc, shooting_faces
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.markers import marker_reasons, with_target
from conquest.rulings.base.ruling import Ruling, searched
from conquest.rulings.base.slack import Doubt, Doubted, Slack
from conquest.rulings.sight.doubts import EITHER_WAY, arc_doubts, edge_doubts
from conquest.rulings.sight.lines import Sightlines
from conquest.rulings.sight.rules import SightRuling, line_of_sight, sees, sight_from, sight_readings
from conquest.rulings.volley.fire import Fire, StandFire
from conquest.rulings.volley.reasons import volley_reasons
from conquest.rulings.volley.shooters import can_shoot, may_arc, spotters


@dataclass(frozen=True)
class VolleyRuling(Ruling[int]):
    """`stands` runs from the regiment's left to its right."""

    parts = Part.SEES | Part.SHOOTS, Part.SEEN | Part.SHOT | Part.SUFFERS

    shooter: Regiment
    target: Regiment
    allowed: bool
    shots: int
    stands: tuple[StandFire, ...]
    sight: SightRuling
    fire: Fire = field(repr=False, compare=False)
    aimed: bool = False

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return self.shooter, self.target

    @property
    def before(self) -> Battlefield:
        return self.sight.before

    @property
    def verdict(self) -> int:
        return self.shots

    @property
    def evidence(self) -> tuple[StandFire, ...]:
        return self.stands

    @property
    def margin(self) -> float | None:
        """Range, less the shortest clear line."""
        armed = [stand for stand in self.stands if stand.shooter.barrage]
        spare = [stand.shooter.range - stand.ray.length for stand in armed if stand.ray and stand.ray.clear]
        return max(spare, default=None)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        return *marker_reasons(self.target), *volley_reasons(self.fire, self.sight, self.aimed)

    @searched
    def doubts(self) -> tuple[Doubt, ...]:
        """What to measure again."""
        lines = self.fire.lines

        @cache
        def fire_with(slack: Slack) -> Fire:
            return replace(self.fire, lines=lines.varied(slack=slack))

        def changes(slack: Slack) -> bool:
            return fire_with(slack).shots != self.shots

        all_doubts = []
        for kind, slacks in _slacks(self.fire):
            if other := next((fire_with(slack) for slack in slacks if changes(slack)), None):
                all_doubts.append(self._doubt(kind, other))
        if spotter := self.fire.spotter:
            all_doubts += line_of_sight(self.before, spotter.id, self.target.id).doubts
        return (*all_doubts, *arc_doubts(lines, changes), *edge_doubts(lines, changes, [Keyword.COVER]))

    @searched
    def close_call(self) -> bool:
        return bool(self.doubts)

    def _readings_at_stake(self) -> tuple[str, ...]:
        return *sight_readings(self.before), "out_of_cover", "cover_when_inside"

    def _verdict_on(self, table: Battlefield) -> int:
        return _best_fire(self.sight.lines.varied(table), self.aimed).shots

    def _doubt(self, kind: Doubted, other: Fire) -> Doubt:
        """Where a volley with some slack parts from this one."""
        if other.allowed != self.allowed and (margin := self.sight.deciding):
            return Doubt(kind, (margin.blocker.thing,), margin.at)
        pairs = zip(self.stands, other.stands, strict=True)
        worse, better = sorted(next(pair for pair in pairs if pair[0].shots != pair[1].shots), key=_shots)
        assert better.ray is not None  # It fires, so it has a line.
        if kind in (Doubted.RANGE, Doubted.HALF_RANGE):
            at = better.ray.end if kind is Doubted.RANGE else better.gap[1]
            return Doubt(kind, (self.shooter, self.target), at)
        lines = self.fire.lines
        sizes = lines.sizes_of(better.ray)
        blocking = [blocker for blocker in lines.near if blocker.blocks(lines.table.readings, *sizes)]
        line = shapely.LineString([better.ray.start, better.ray.end])
        suspects = worse.covered_by if kind is Doubted.COVER else blocking
        nearest = min(suspects, key=lambda blocker: blocker.obstacle.area.distance(line))
        return Doubt(kind, (nearest.thing,), closest_points(nearest.obstacle.area, line)[0])


def volley(table: Battlefield, shooter_id: str, target_id: str, *, aim: bool = False) -> VolleyRuling:
    """`aim` says that it has taken aim. Raises `BadInput` if the shooter has no Barrage or no range."""
    shooter, table = table.regiment(shooter_id), with_target(table, shooter_id, target_id)
    sight = sight_from(table, shooter, table.regiment(target_id), shooting_faces(shooter))
    if not can_shoot(shooter):
        lacks = "no_range" if shooter.profile.barrage else "no_barrage"
        raise BadInput(Message(f"volley.error.{lacks}", name=shooter.label))
    fire = _best_fire(sight.lines, aim)
    return VolleyRuling(shooter, sight.target, fire.allowed, fire.shots, fire.stands, sight, fire, aim)


def _best_fire(lines: Sightlines, aim: bool) -> Fire:
    """X8: Arcing Fire costs a point of Volley, so it is used only where it has more shots."""
    shooter = lines.viewer
    direct = Fire(lines, touching_enemies(lines.table, shooter))
    if not may_arc(shooter, aim):
        return direct
    friends = spotters(lines.table, shooter, lines.target)
    spotter = next((friend for friend in friends if sees(lines.blocker_index, friend, lines.target)), None)
    arcing = replace(direct, lines=replace(lines, face=Arc.FRONT, over=True), spotter=spotter)
    return arcing if spotter and arcing.shots > direct.shots else direct


def _shots(stand: StandFire) -> int:
    return stand.shots


def _slacks(fire: Fire) -> Iterator[tuple[Doubted, list[Slack]]]:
    if any(fire.lines.blocking(bundle) for bundle in (*fire.lines.bundles, *fire.lines.to_any_point)):
        yield Doubted.BLOCKER, [Slack(blockers=by) for by in EITHER_WAY]
    yield Doubted.RANGE, [Slack(range=by) for by in EITHER_WAY]
    yield Doubted.HALF_RANGE, [Slack(half_range=by) for by in EITHER_WAY]
    if fire.covers:
        yield Doubted.COVER, [Slack(cover=by) for by in EITHER_WAY]
