"""P1-P3, G2, G11: where a route may not go, and where it may not end. Marches and charges share these."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import grown, thickness
from conquest.geometry.edges import only_polygons
from conquest.model import BadInput, Battlefield, Inches, Keyword, Message, Piece, Reason, Regiment
from conquest.model.measuring import ENEMY_GAP, HALO, TOUCH, at_least, at_most, overlaps
from conquest.rules.common.slack import CLOSE
from conquest.rules.garrison.occupying import halo, in_halo, intrusions
from conquest.rules.movement.route import Route

FaultCode = Literal[
    "too_far",
    "mixed",
    "formation",
    "impassable",
    "halo",
    "through_enemy",
    "overlaps_regiment",
    "near_enemy",
    "off_table",
    "no_sight",
    "no_contact",
    "wheel_too_far",
    "in_contact",
]


@dataclass(frozen=True)
class Fault:
    """`area` is the ground where it happens, and `by` the inches that would mend it, if a length would."""

    code: FaultCode
    reason: Reason
    area: BaseGeometry | None = None
    by: float | None = None


def mover(table: Battlefield, regiment_id: str) -> Regiment:
    """The regiment, which must be standing on the table to move."""
    regiment = table.regiment(regiment_id)
    if regiment.garrison:
        piece = table.piece(regiment.garrison)
        raise BadInput(Message("move.error.in_garrison", regiment=regiment.label, piece=piece.label))
    return regiment


@dataclass(frozen=True, eq=False)
class Course:
    """The table as one moving regiment finds it. `rule` is the one that it moves by."""

    table: Battlefield
    regiment: Regiment
    rule: str

    @cached_property
    def excused(self) -> frozenset[str]:
        """G11, G12: the garrisons in whose halo it has a right to start."""
        found = intrusions(self.table)
        return frozenset(one.piece for one in found if one.regiment == self.regiment.id and one.excused)

    def faults(self, route: Route, entered: frozenset[str] = frozenset()) -> Iterator[Fault]:
        """All but the distance and the gap to enemies. It may end in the halos that are `entered`."""
        for thing, outline in self._near(route.area, HALO):
            if isinstance(thing, Regiment):
                yield from self._regiment_faults(route, thing, outline)
                continue
            if Keyword.IMPASSABLE in thing.keywords and overlaps(route.area, outline):
                key = "move.impassable.ends" if overlaps(route.end.outline, outline) else "move.impassable"
                yield _overlap("impassable", "P3", key, thing, route.area & outline)
            if thing.garrison:
                yield from self._halo_faults(route, thing, thing.id in entered)
        yield from self._edge_faults(route)

    def near_enemies(self, route: Route) -> Iterator[Fault]:
        """P1: a March ends at least 1″ from enemies."""
        end = route.end.outline
        for thing, outline in self._near(end, ENEMY_GAP):
            if self._is_enemy(thing) and not at_least(gap := end.distance(outline), ENEMY_GAP):
                message = Message("move.near_enemy", other=thing.label, gap=Inches(gap, ENEMY_GAP))
                reason = Reason(self.rule, message, (thing.id,))
                yield Fault("near_enemy", reason, end & grown(outline, ENEMY_GAP), ENEMY_GAP - gap)

    def near_misses(self, route: Route, entered: frozenset[str], enemy_gap: float) -> Iterator[Reason]:
        """The things that a legal route clears by less than a tape can tell."""
        end, always = route.end.outline, self.table.readings.halo == "always"
        for thing, outline in self._near(route.area, HALO + CLOSE):
            spare = route.area.distance(outline)
            if thing.id in entered or (isinstance(thing, Regiment) and not self._is_enemy(thing)):
                continue
            if isinstance(thing, Regiment):
                spare = min(spare, end.distance(outline) - enemy_gap)
            elif thing.garrison:
                held_off = route.area if always and thing.id not in self.excused else end
                spare = held_off.distance(outline) - HALO
            if spare < CLOSE:
                message = Message("move.near_miss", other=thing.label, spare=Inches(max(spare, 0)))
                yield Reason("M1", message, (thing.id,))

    def _regiment_faults(self, route: Route, other: Regiment, outline: BaseGeometry) -> Iterator[Fault]:
        if route.motions and self._is_enemy(other) and overlaps(route.area, outline):
            yield _overlap("through_enemy", self.rule, "move.through_enemy", other, route.area & outline)
        if overlaps(end := route.end.outline, outline):
            yield _overlap("overlaps_regiment", self.rule, "move.overlaps_regiment", other, end & outline)

    def _halo_faults(self, route: Route, piece: Piece, entered: bool) -> Iterator[Fault]:
        if overlaps(route.area, piece.outline):
            yield _overlap("halo", "G2", "move.halo.on_piece", piece, route.area & piece.outline)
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
        if not at_most(over := self.table.overhang(route.area), 0):
            reason = Reason(self.rule, Message("move.off_table", over=Inches(over, 0)), (self.regiment.id,))
            yield Fault("off_table", reason, route.area - self.table.area, over)

    def _is_enemy(self, thing: Piece | Regiment) -> bool:
        return isinstance(thing, Regiment) and thing.side is not self.regiment.side

    def _near(self, area: BaseGeometry, within: float) -> list[tuple[Piece | Regiment, shapely.Polygon]]:
        return [self._things[index] for index in sorted(self._tree.query(area, "dwithin", within))]

    @cached_property
    def _things(self) -> list[tuple[Piece | Regiment, shapely.Polygon]]:
        table = self.table
        things: list[Piece | Regiment] = [
            *(piece for piece in table.terrain if piece.is_solid),
            *(other for other in table.standing if other.id != self.regiment.id),
        ]
        return [(thing, table.outline(thing)) for thing in things]

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree([outline for _, outline in self._things])


def _halo_fault(rule: str, key: str, piece: Piece, area: BaseGeometry) -> Fault:
    gap = area.distance(piece.outline)
    message = Message(key, piece=piece.label, gap=Inches(gap, HALO))
    return Fault("halo", Reason(rule, message, (piece.id,)), area & halo(piece), HALO - gap)


def _overlap(code: FaultCode, rule: str, key: str, thing: Piece | Regiment, shared: BaseGeometry) -> Fault:
    area = only_polygons(shared)
    depth = thickness(area)
    message = Message(key, other=thing.label, depth=Inches(depth, TOUCH))
    return Fault(code, Reason(rule, message, (thing.id,)), area)
