"""V1-V5: how many shots a volley has, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

import shapely

from conquest.geometry.clearance import closest_points
from conquest.model import BadInput, Battlefield, Keyword, Message, Reason, Regiment
from conquest.rules.common.ruling import Ruling, searched
from conquest.rules.common.slack import Slack
from conquest.rules.sight.doubts import EITHER_WAY, Doubt, Doubted, arc_doubts, edge_doubts
from conquest.rules.sight.rulings import SIGHT_READINGS, SightRuling, line_of_sight
from conquest.rules.volley.fire import Fire, StandFire, touching_enemies
from conquest.rules.volley.reasons import volley_reasons

_VOLLEY_READINGS = (*SIGHT_READINGS, "out_of_cover", "cover_when_inside")


@dataclass(frozen=True)
class VolleyRuling(Ruling[int]):
    """`stands` runs from the regiment's left to its right."""

    shooter: Regiment
    target: Regiment
    allowed: bool
    shots: int
    stands: tuple[StandFire, ...]
    sight: SightRuling
    fire: Fire = field(repr=False, compare=False)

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
        lengths = [stand.ray.length for stand in self.stands if stand.ray and stand.ray.clear]
        return self.fire.range - min(lengths) if lengths else None

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        return volley_reasons(self.fire, self.sight)

    @searched
    def doubts(self) -> tuple[Doubt, ...]:
        """What to measure again."""
        lines = self.sight.lines

        @cache
        def fire_with(slack: Slack) -> Fire:
            return replace(self.fire, lines=lines.varied(slack=slack))

        def changes(slack: Slack) -> bool:
            return fire_with(slack).shots != self.shots

        found = []
        for kind, slacks in _slacks(self.fire):
            if other := next((fire_with(slack) for slack in slacks if changes(slack)), None):
                found.append(self._doubt(kind, other))
        return (*found, *arc_doubts(lines, changes), *edge_doubts(lines, changes, [Keyword.COVER]))

    @searched
    def close_call(self) -> bool:
        return bool(self.doubts)

    def _readings_at_stake(self) -> tuple[str, ...]:
        return _VOLLEY_READINGS

    def _verdict_on(self, table: Battlefield) -> int:
        return replace(self.fire, lines=self.sight.lines.varied(table)).shots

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
        lines = self.sight.lines
        sizes = lines.sizes_of(better.ray)
        blocking = [each for each in lines.near if each.blocks(lines.table.readings, *sizes)]
        line = shapely.LineString([better.ray.start, better.ray.end])
        suspects = worse.covered_by if kind is Doubted.COVER else blocking
        nearest = min(suspects, key=lambda each: each.obstacle.area.distance(line))
        return Doubt(kind, (nearest.thing,), closest_points(nearest.obstacle.area, line)[0])


def can_shoot(regiment: Regiment) -> bool:
    """V1: whether it has the values without which `volley` is no question."""
    return bool(regiment.profile.barrage and regiment.profile.range)


def volley(table: Battlefield, shooter_id: str, target_id: str) -> VolleyRuling:
    """Raises `BadInput` if the shooter has no Barrage or no range."""
    shooter = table.regiment(shooter_id)
    sight = line_of_sight(table, shooter_id, target_id)
    if not shooter.profile.barrage:
        raise BadInput(Message("volley.error.no_barrage", name=shooter.label))
    if not shooter.profile.range:
        raise BadInput(Message("volley.error.no_range", name=shooter.label))
    fire = Fire(sight.lines, shooter.profile.barrage, shooter.profile.range, touching_enemies(table, shooter))
    return VolleyRuling(shooter, sight.target, fire.allowed, fire.shots, fire.stands, sight, fire)


def _shots(stand: StandFire) -> int:
    return stand.shots


def _slacks(fire: Fire) -> Iterator[tuple[Doubted, list[Slack]]]:
    if any(fire.lines.blocking(bundle) for bundle in (*fire.lines.bundles, *fire.lines.to_any_point)):
        yield Doubted.BLOCKER, [Slack(blockers=by) for by in EITHER_WAY]
    yield Doubted.RANGE, [Slack(range=by) for by in EITHER_WAY]
    yield Doubted.HALF_RANGE, [Slack(half_range=by) for by in EITHER_WAY]
    if fire.covers:
        yield Doubted.COVER, [Slack(cover=by) for by in EITHER_WAY]
