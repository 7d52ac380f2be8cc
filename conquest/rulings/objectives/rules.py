"""O1: who seizes an objective zone."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.clearance import buffered
from conquest.model import Battlefield, Message, Reason, Regiment, RegimentClass, RegimentType, Side, Zone
from conquest.model.effects import Part
from conquest.model.measuring import overlaps
from conquest.model.objectives import FIRST_SCORING_ROUND
from conquest.rulings.base.bounds import error_of
from conquest.rulings.base.ruling import Ruling, searched
from conquest.rulings.base.sizes import stands_of
from conquest.rulings.base.slack import CLOSE
from conquest.terms import term

_MONSTER_WEIGHT = 3


def weight_of(regiment: Regiment) -> int:
    """Of each of its stands."""
    if regiment.broken:
        return 0
    if regiment.profile.type is RegimentType.MONSTER:
        return _MONSTER_WEIGHT
    return int(regiment.profile.class_ is not RegimentClass.LIGHT)


def stands_in(table: Battlefield, regiment: Regiment, area: BaseGeometry) -> int:
    """P9. All of an occupier's count if its garrison overlaps the area."""
    if not overlaps(table.outline(regiment), area):
        return 0
    if regiment.garrison:
        return regiment.all_stands
    return sum(overlaps(stand, area) for stand in stands_of(table, regiment))


def stands_in_zone(table: Battlefield, zone: Zone) -> dict[Regiment, int]:
    """The stands of each regiment that has any in the zone."""
    counts = {one: stands_in(table, one, zone.outline) for one in table.regiments_near(zone.outline)}
    return {regiment: count for regiment, count in counts.items() if count}


def bar_to_seizing(table: Battlefield, zone: Zone, side: Side) -> Message | None:
    if table.friend_of(zone) is side:
        return Message("seize.friendly", side=term(side))
    for marker in table.markers:
        if table.friend_of(marker) is side.enemy and overlaps(table.outline(marker), zone.outline):
            return Message("seize.marker", side=term(side), marker=marker.label)
    return None


def stronger(inside: dict[Regiment, int]) -> Side | None:
    """The side with both more stands and more weight."""
    for side in Side:
        ours, theirs = strength(inside, side), strength(inside, side.enemy)
        if ours[0] > theirs[0] and ours[1] > theirs[1]:
            return side
    return None


def strength(inside: dict[Regiment, int], side: Side) -> tuple[int, int]:
    """Its stands, and their weight."""
    own = {regiment: count for regiment, count in inside.items() if regiment.side is side}
    return sum(own.values()), sum(count * weight_of(regiment) for regiment, count in own.items())


@dataclass(frozen=True)
class SeizeRuling(Ruling[Side | None]):
    parts = (Part.SEIZES,)

    before: Battlefield = field(repr=False, compare=False)
    zone: Zone

    @property
    def verdict(self) -> Side | None:
        return self.holder

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return tuple(self.inside)

    @cached_property
    def inside(self) -> dict[Regiment, int]:
        return stands_in_zone(self.before, self.zone)

    @cached_property
    def holder(self) -> Side | None:
        return self._holder(self.inside)

    @searched
    def close_call(self) -> bool:
        """Whether a slip of the tape, or the errors, in favour of either side would change it."""
        return any(self._holder(self._favouring(side)) is not self.holder for side in Side)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        return *self._verdict_reasons(), *(
            Reason(
                "P9", Message("seize.inside", name=one.label, count=count, weight=weight_of(one)), (one.id,)
            )
            for one, count in self.inside.items()
        )

    def _holder(self, inside: dict[Regiment, int]) -> Side | None:
        side = stronger(inside) if self.before.round >= FIRST_SCORING_ROUND else None
        return side if side and not bar_to_seizing(self.before, self.zone, side) else None

    def _favouring(self, side: Side) -> dict[Regiment, int]:
        table = self.before

        def ground(regiment: Regiment) -> BaseGeometry:
            slack = max(CLOSE, error_of(table, regiment))
            return buffered(self.zone.outline, slack if regiment.side is side else -slack)

        return {regiment: stands_in(table, regiment, ground(regiment)) for regiment in table.regiments}

    def _verdict_reasons(self) -> Iterator[Reason]:
        ids, side = (self.zone.id,), stronger(self.inside)
        if self.before.round < FIRST_SCORING_ROUND:
            yield Reason("O1", Message("seize.too_soon"), ids)
        if side and (bar := bar_to_seizing(self.before, self.zone, side)):
            yield Reason("O1", bar, ids)
        if not self.inside:
            yield Reason("O1", Message("seize.empty"), ids)
            return
        (red, red_weight), (blue, blue_weight) = (strength(self.inside, one) for one in Side)
        counts = Message("seize.counts", red=red, blue=blue, red_weight=red_weight, blue_weight=blue_weight)
        key = "seize.stronger" if side else "seize.neither"
        yield Reason("O1", Message(key, counts=counts, side=term(side or Side.RED)), ids)


def seize(table: Battlefield) -> tuple[SeizeRuling, ...]:
    """For each zone."""
    return tuple(SeizeRuling(table, zone) for zone in table.zones)
