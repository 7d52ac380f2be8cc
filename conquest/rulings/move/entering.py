"""P8, X5: coming onto the table, and the reinforcement line."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Point
from conquest.model import (
    Battlefield,
    Inches,
    Message,
    Pose,
    Reason,
    Regiment,
    RegimentClass,
    Side,
    Value,
)
from conquest.model.effects import Effect
from conquest.model.measuring import EQUAL, TOUCH, at_most

EARLIEST = {RegimentClass.LIGHT: 1, RegimentClass.MEDIUM: 2, RegimentClass.HEAVY: 3}


class EntryEdge(Enum):
    """Its value is the facing of a regiment that comes on over it."""

    NEAR = 0
    LEFT = 90
    FAR = 180
    RIGHT = 270

    def beyond(self, table: Battlefield, area: BaseGeometry) -> float:
        """How far the area reaches past this edge. Negative if it keeps inside."""
        left, near, right, far = area.bounds
        return (-near, -left, far - table.size[1], right - table.size[0])[self.value // 90]


def own_edge(side: Side) -> EntryEdge:
    return EntryEdge.NEAR if side is Side.RED else EntryEdge.FAR


@dataclass(frozen=True)
class Arrival:
    """A regiment that is coming on over an edge: by its `first` March, or with stands still hanging over."""

    edge: EntryEdge
    first: bool


def arrival_of(table: Battlefield, regiment: Regiment) -> Arrival | None:
    """Whether it stands as one does that is coming on. That does not say that it may."""
    formation = table.formation(regiment)
    if at_most(table.overhang(formation.outline), 0):
        return None
    front = shapely.LineString(formation.box[:2])
    if not at_most(table.overhang(front), TOUCH):
        return None
    edge = max(EntryEdge, key=lambda edge: edge.beyond(table, formation.outline))
    if edge is own_edge(regiment.side.enemy):
        return None
    return Arrival(edge, all(abs(edge.beyond(table, shapely.Point(end))) <= TOUCH for end in front.coords))


def is_coming_on(table: Battlefield, regiment: Regiment) -> bool:
    """A1 lets such a regiment be off the table."""
    arrival = arrival_of(table, regiment)
    if arrival is None or not arrival.first:
        return arrival is not None and regiment.arrived_round == table.round
    return at_most(past_the_line(table, regiment, arrival), 0)


def reinforcement_line(table: Battlefield, side: Side) -> float:
    """Inches from the side's edge to the rearmost corner of its foremost regiment not passed by an enemy."""
    regiments = [regiment for regiment in table.regiments if not regiment.profile.rule(Effect.NO_LINE)]
    bodies = [table.outline(regiment) for regiment in regiments]
    boxes = shapely.bounds(bodies).reshape(-1, 4).tolist()
    counted = [
        (regiment, near if side is Side.RED else table.size[1] - far)
        for regiment, body, (left, near, right, far) in zip(regiments, bodies, boxes, strict=True)
        if min(left, near, table.size[0] - right, table.size[1] - far) >= 0
        or (body & table.area).area > TOUCH
    ]
    enemy = min((depth for one, depth in counted if one.side is not side), default=table.size[1])
    return max(
        (
            max(depth, 0.0)
            for one, depth in counted
            if one.side is side and (at_most(depth, enemy) or one.profile.rule(Effect.HOLDS_LINE))
        ),
        default=0.0,
    )


def past_the_line(table: Battlefield, regiment: Regiment, arrival: Arrival) -> float:
    """How far the front of one that comes on at a side edge reaches beyond its reinforcement line."""
    if not arrival.first or arrival.edge is own_edge(regiment.side):
        return 0.0
    front = shapely.LineString(table.formation(regiment).box[:2])
    reach = table.size[1] + own_edge(regiment.side.enemy).beyond(table, front)
    return reach - reinforcement_line(table, regiment.side)


def arrival_reasons(
    table: Battlefield, regiment: Regiment, arrival: Arrival, hangs: bool
) -> Iterator[Reason]:
    def said(key: str, **values: Value) -> Reason:
        return Reason("P8", Message(key, **values), (regiment.id,))

    if not arrival.first:
        yield said("enter.completes")
        return
    line = Inches(reinforcement_line(table, regiment.side))
    yield (
        said("enter.own_edge")
        if arrival.edge is own_edge(regiment.side)
        else said("enter.side_edge", line=line)
    )
    if hangs:
        yield said("enter.hangs")
    # Outside a game, it is for the players to say who may arrive.
    if table.round < (earliest := EARLIEST[regiment.profile.class_]):
        yield said("enter.early", class_=Message(f"class.{regiment.profile.class_}"), round=earliest)


def entry_pose(table: Battlefield, regiment: Regiment, near: Point) -> Pose:
    """With its front on the edge that is nearest the point, leaving out the enemy's."""
    edges = (edge for edge in EntryEdge if edge is not own_edge(regiment.side.enemy))
    edge = max(edges, key=lambda edge: edge.beyond(table, shapely.Point(near)))
    half = table.formation(regiment, Pose(near, 0, regiment.files)).width / 2 + EQUAL
    (width, depth), (x, y) = (
        table.size,
        (round(min(max(at, half), side - half), 2) for at, side in zip(near, table.size, strict=True)),
    )
    at = {
        EntryEdge.NEAR: (x, 0.0),
        EntryEdge.FAR: (x, depth),
        EntryEdge.LEFT: (0.0, y),
        EntryEdge.RIGHT: (width, y),
    }[edge]
    return Pose(at, edge.value, regiment.files)
