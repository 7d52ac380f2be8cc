"""P1-P3, G2, G11: where a route may not go, and where it may not end. Marches and charges share these."""

from collections.abc import Iterator
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.clearance import grown, thickness
from conquest.geometry.edges import only_polygons
from conquest.model import BadInput, Battlefield, Inches, Message, Piece, Reason, Regiment
from conquest.model.effects import Effect
from conquest.model.measuring import HALO, TOUCH, at_most, overlaps
from conquest.model.terrain import halo
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.base.room import Limit, Restriction, Room
from conquest.rulings.base.ruling import Fault
from conquest.rulings.base.slack import CLOSE
from conquest.rulings.garrison.halo import each_intrusion, in_halo
from conquest.rulings.move.entering import Arrival, EntryEdge
from conquest.rulings.move.route import Route


def mover(table: Battlefield, regiment_id: str) -> Regiment:
    """The regiment, which must be standing on the table to move."""
    regiment = table.regiment(regiment_id)
    if regiment.garrison:
        piece = table.piece(regiment.garrison)
        raise BadInput(Message("move.error.in_garrison", regiment=regiment.label, piece=piece.label))
    return regiment


@dataclass(frozen=True, eq=False)
class MoveChecker:
    """The table as one moving regiment finds it. `rule` is the one that it moves by.

    One that is `arriving` may be beyond the edge that it comes on over.
    """

    table: Battlefield
    regiment: Regiment
    rule: str
    arriving: Arrival | None = None

    @cached_property
    def flies(self) -> bool:
        return self.regiment.profile.rule(Effect.FLIGHT) is not None

    @cached_property
    def excused(self) -> frozenset[str]:
        """G11, G12: the garrisons in whose halo it has a right to start."""
        intrusions = each_intrusion(self.table, only=[self.regiment.id])
        return frozenset(one.piece for one in intrusions if one.excused)

    @cached_property
    def room(self) -> Room:
        return Room(self.table)

    def faults(self, route: Route, entered: frozenset[str] = frozenset()) -> Iterator[Fault]:
        """All but the distance and the gap to enemies. It may end in the halos that are `entered`."""
        yield from self._limit_faults(self.on_the_ground(route), entered)
        yield from self._edge_faults(route)

    def on_the_ground(self, route: Route) -> Route:
        """X4: all that counts of a flight is where it ends."""
        return Route(route.end) if self.flies else route

    def _limit_faults(self, route: Route, entered: frozenset[str]) -> Iterator[Fault]:
        for limit in self.room.limits(self.regiment, route.area):
            thing = limit.thing
            if limit.restriction is Restriction.OVERLAPS_REGIMENT:
                yield from self._regiment_faults(route, limit)
            elif limit.restriction is Restriction.IMPASSABLE and limit.forbids(route.area):
                key = "move.impassable.ends" if limit.forbids(route.end.outline) else "move.impassable"
                yield overlap_fault("impassable", "P3", key, thing, route.area & limit.outline)
            elif limit.restriction is Restriction.HALO and isinstance(thing, Piece):
                yield from self._halo_faults(route, thing, thing.id in entered)

    def near_enemies(self, route: Route) -> Iterator[Fault]:
        """P1: a March ends at least 1″ from enemies."""
        end = route.end.outline
        for limit in self.room.breaches(self.regiment, end):
            if limit.restriction is Restriction.NEAR_ENEMY:
                gap = end.distance(limit.outline)
                message = Message("move.near_enemy", other=limit.thing.label, gap=Inches(gap, limit.gap))
                reason = Reason(self.rule, message, (limit.thing.id,))
                yield Fault("near_enemy", reason, end & grown(limit.outline, limit.gap), limit.gap - gap)

    def near_misses(self, route: Route, entered: frozenset[str], enemy_gap: float) -> Iterator[Reason]:
        """The things that a legal route clears by less than a tape can tell."""
        route = self.on_the_ground(route)
        end, always = route.end.outline, self.table.readings.halo == "always"
        near = {limit.thing.id: limit for limit in self.room.limits(self.regiment, route.area, CLOSE)}
        for thing, outline in ((limit.thing, limit.outline) for limit in near.values()):
            if thing.id in entered:
                continue
            if isinstance(thing, Regiment):
                if not (self._is_enemy(thing) or (route.motions and self._is_engaged(thing))):
                    continue
                spare = min(
                    route.passes(outline, 0), end.distance(outline) - enemy_gap * self._is_enemy(thing)
                )
            elif thing.garrison and not (always and thing.id not in self.excused):
                spare = end.distance(outline) - HALO
            else:
                spare = route.passes(outline, HALO if thing.garrison else 0)
            if spare < CLOSE:
                message = Message("move.near_miss", other=thing.label, spare=Inches(max(spare, 0)))
                yield Reason("M1", message, (thing.id,))

    def _regiment_faults(self, route: Route, limit: Limit) -> Iterator[Fault]:
        other, outline = limit.thing, limit.outline
        if route.motions and self._is_enemy(other) and limit.forbids(route.area):
            yield overlap_fault("through_enemy", self.rule, "move.through_enemy", other, route.area & outline)
        elif route.motions and limit.forbids(route.area) and self._is_engaged(other):
            yield overlap_fault("through_engaged", "P1", "move.through_engaged", other, route.area & outline)
        if limit.forbids(end := route.end.outline):
            yield overlap_fault(
                "overlaps_regiment", self.rule, "move.overlaps_regiment", other, end & outline
            )

    def _halo_faults(self, route: Route, piece: Piece, entered: bool) -> Iterator[Fault]:
        if overlaps(route.area, piece.outline):
            yield overlap_fault("halo", "G2", "move.halo.on_piece", piece, route.area & piece.outline)
        if entered or overlaps(route.area, piece.outline):
            return
        excused, always = piece.id in self.excused, self.table.readings.halo == "always"
        if in_halo(route.end.outline, piece):
            rule, key = ("G11", "move.halo.stays") if excused else ("G2", "move.halo.ends")
            yield _halo_fault(rule, key, piece, route.end.outline)
        elif always and excused:
            rest = route.once_clear_of(piece.outline, HALO)
            if rest and in_halo(rest.area, piece):
                yield _halo_fault("G2", "move.halo.returns", piece, rest.area)
        elif always and in_halo(route.area, piece):
            key = "move.halo.starts" if in_halo(route.start.outline, piece) else "move.halo.crosses"
            yield _halo_fault("G2", key, piece, route.area)

    def _edge_faults(self, route: Route) -> Iterator[Fault]:
        """P8: after its first March, stands may still hang over the edge, but its front may not."""
        table, arriving, end = self.table, self.arriving, route.end
        left_over = shapely.LineString(end.box[:2]) if arriving and arriving.first else end.outline
        over = max(
            edge.beyond(table, left_over if arriving and edge is arriving.edge else route.area)
            for edge in EntryEdge
        )
        if not at_most(over, 0):
            reason = Reason(self.rule, Message("move.off_table", over=Inches(over, 0)), (self.regiment.id,))
            yield Fault("off_table", reason, route.area - table.area, over)

    def _is_engaged(self, thing: Piece | Regiment) -> bool:
        return isinstance(thing, Regiment) and bool(touching_enemies(self.table, thing))

    def _is_enemy(self, thing: Piece | Regiment) -> bool:
        return isinstance(thing, Regiment) and thing.side is not self.regiment.side


def _halo_fault(rule: str, key: str, piece: Piece, area: BaseGeometry) -> Fault:
    gap = area.distance(piece.outline)
    message = Message(key, piece=piece.label, gap=Inches(gap, HALO))
    return Fault("halo", Reason(rule, message, (piece.id,)), area & halo(piece), HALO - gap)


def overlap_fault(code: str, rule: str, key: str, thing: Piece | Regiment, shared: BaseGeometry) -> Fault:
    area = only_polygons(shared)
    depth = thickness(area)
    message = Message(key, other=thing.label, depth=Inches(depth, TOUCH))
    return Fault(code, Reason(rule, message, (thing.id,)), area)
