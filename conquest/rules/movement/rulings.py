"""The ruling on a March or a reform."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from conquest.geometry.motion import Turn
from conquest.model import BadInput, Battlefield, Formation, Inches, Message, Piece, Pose, Reason, Regiment
from conquest.model.measuring import ENEMY_GAP, TOUCH, at_most, overlaps, touches
from conquest.model.regiment import legal_files
from conquest.rules.common.ruling import Dependence, dependences
from conquest.rules.common.slack import CLOSE
from conquest.rules.garrison.occupying import in_halo, occupy
from conquest.rules.movement.faults import Course, Fault, mover
from conquest.rules.movement.hazards import Hazard, hazards_of, water
from conquest.rules.movement.route import Route, after
from conquest.rules.movement.steps import (
    Step,
    allowance,
    cost_of,
    is_half_march,
    parse_step,
    route_of,
    ways_of,
)


@dataclass(frozen=True)
class MoveRuling:
    """`table` is the battlefield afterwards, unchanged if the move is illegal.

    A reform has no `steps`, and its `route` is only the place where it ends. `near_misses` are the things
    that a legal move only just clears.
    """

    regiment: Regiment
    start: Formation
    steps: tuple[Step, ...]
    route: Route
    faults: tuple[Fault, ...]
    reasons: tuple[Reason, ...]
    near_misses: tuple[Reason, ...]
    hazards: tuple[Hazard, ...]
    clash_modifier: int
    occupies: Piece | None
    table: Battlefield
    is_reform: bool
    _before: Battlefield = field(repr=False, compare=False)
    _again: Callable[[Battlefield], "MoveRuling"] = field(repr=False, compare=False)

    @property
    def legal(self) -> bool:
        return not self.faults

    @property
    def end(self) -> Pose:
        return self.route.end.pose

    @property
    def cost(self) -> float:
        return cost_of(self.start, self.steps)

    @property
    def allowance(self) -> float:
        return allowance(self.regiment.march, self.steps)

    @property
    def too_far(self) -> bool:
        return any(fault.code == "too_far" for fault in self.faults)

    @property
    def close_call(self) -> bool:
        """Less than 0.25″ on the table would change the verdict."""
        if self.legal:
            return bool(self.near_misses)
        return all(fault.by is not None and fault.by < CLOSE for fault in self.faults)

    @cached_property
    def dependences(self) -> tuple[Dependence[bool], ...]:
        readings = ("halo",) if self._before.garrisons else ()
        return dependences(self._before, readings, lambda table: self._again(table).legal, self.legal)

    @property
    def depends_on(self) -> tuple[str, ...]:
        """The readings whose other value, alone, changes `legal`."""
        return tuple(each.reading for each in self.dependences)


def move(table: Battlefield, regiment_id: str, steps: Iterable[Step | str]) -> MoveRuling:
    """P1: a March by these steps, each a `Step` or text such as `wheel:-30`."""
    regiment = mover(table, regiment_id)
    taken = tuple(parse_step(step) if isinstance(step, str) else step for step in steps)
    course, route = Course(table, regiment, "P1"), route_of(table.formation(regiment), taken)
    end = route.end.outline
    near = [piece for piece in table.garrisons if in_halo(end, piece)]
    entries = [occupy(table, regiment.id, piece.id) for piece in near]
    entry = next((one for one in entries if one.allowed and touches(end, one.piece.outline)), None)
    entered = frozenset([entry.piece.id] if entry else [])
    faults = (
        *_distance_faults(regiment, route, taken),
        *course.faults(route, entered),
        *course.near_enemies(route),
    )
    reasons = [fault.reason for fault in faults]
    for other in entries:
        if other is not entry:
            reasons += [_way_in(route, other.piece)] if other.allowed else other.reasons
    if not any(fault.code in ("too_far", "mixed") for fault in faults):
        reasons.append(_distance_reason("move.within", regiment, route, taken))
    hazards = hazards_of(table, regiment, route)
    entry = None if faults else entry
    modifier, wet = (0, ()) if entry else water(table, regiment, route.end)
    if not faults:
        reasons += _passing_reasons(course, route, entered)
    moved = replace(regiment.placed(route.end.pose), left_in_halo=False)
    return MoveRuling(
        regiment,
        route.start,
        taken,
        route,
        faults,
        (*reasons, *(hazard.reason for hazard in hazards), *wet, *(entry.reasons if entry else ())),
        () if faults else tuple(course.near_misses(route, entered, ENEMY_GAP)),
        hazards,
        modifier,
        entry.piece if entry else None,
        table if faults else entry.table if entry else table.put(moved),
        False,
        table,
        partial(move, regiment_id=regiment_id, steps=taken),
    )


def reform(
    table: Battlefield, regiment_id: str, files: int | None = None, turn: float = 0.0, *, free: bool = False
) -> MoveRuling:
    """P7: new files, then a clockwise turn. The `free` reform of G15 may end in the halo where it began."""
    regiment = mover(table, regiment_id)
    files = regiment.files if files is None else files
    if files < 1 or not math.isfinite(turn):
        raise BadInput(Message("move.error.reform", files=files, turn=f"{turn:g}"))
    ranked = table.formation(regiment, replace(regiment.pose, files=files))
    course, route = Course(table, regiment, "P7"), Route(after(ranked, Turn(ranked.centre, turn)))
    end = route.end.outline
    stays = frozenset(
        piece_id for piece_id in (course.excused if free else ()) if in_halo(end, table.piece(piece_id))
    )
    faults = (*_formation_faults(regiment, files), *course.faults(route, stays), *course.near_enemies(route))
    reasons = [fault.reason for fault in faults]
    reasons.append(Reason("P7", Message("move.reforms", files=files, turn=round(turn, 1)), (regiment.id,)))
    if stays and not faults:
        reasons.append(Reason("G15", Message("move.free_reform"), tuple(sorted(stays))))
    modifier, wet = water(table, regiment, route.end)
    moved = replace(regiment.placed(route.end.pose), left_in_halo=bool(stays) and regiment.left_in_halo)
    return MoveRuling(
        regiment,
        table.formation(regiment),
        (),
        route,
        faults,
        (*reasons, *wet),
        () if faults else tuple(course.near_misses(route, stays, ENEMY_GAP)),
        (),
        modifier,
        None,
        table if faults else table.put(moved),
        True,
        table,
        partial(reform, regiment_id=regiment_id, files=files, turn=turn, free=free),
    )


def _distance_faults(regiment: Regiment, route: Route, steps: tuple[Step, ...]) -> Iterator[Fault]:
    if len(ways := ways_of(steps)) > 1:
        mixed = Message("move.mixed", ways=tuple(Message(f"move.way.{way}") for way in ways))
        yield Fault("mixed", Reason("P1", mixed, (regiment.id,)))
    cost, limit = cost_of(route.start, steps), allowance(regiment.march, steps)
    if not at_most(cost, limit):
        yield Fault("too_far", _distance_reason("move.too_far", regiment, route, steps), by=cost - limit)


def _distance_reason(key: str, regiment: Regiment, route: Route, steps: tuple[Step, ...]) -> Reason:
    cost, limit = cost_of(route.start, steps), allowance(regiment.march, steps)
    allowed = Message("move.limit.half" if is_half_march(steps) else "move.limit", limit=Inches(limit))
    shown = Inches(min(cost, limit)) if at_most(cost, limit) else Inches(cost, limit)
    return Reason("P1", Message(key, cost=shown, limit=allowed), (regiment.id,))


def _formation_faults(regiment: Regiment, files: int) -> Iterator[Fault]:
    if files not in (allowed := legal_files(regiment.stands)):
        key = "march_out.formation" if regiment.stands > 1 else "march_out.formation_of_one"
        message = Message(key, files=files, least=allowed[0], most=allowed[-1])
        yield Fault("formation", Reason("R2", message, (regiment.id,)))


def _way_in(route: Route, piece: Piece) -> Reason:
    """G3: how a March that ends near a piece which it may occupy has missed it."""
    end = route.end.outline
    key = "move.stop_at_contact" if overlaps(end, piece.outline) else "move.short_of_contact"
    message = Message(key, piece=piece.label, gap=Inches(end.distance(piece.outline), TOUCH))
    return Reason("G3", message, (piece.id,))


def passed_friends(course: Course, route: Route) -> list[Reason]:
    table, regiment = course.table, course.regiment
    friends = [
        other
        for other in table.standing
        if other.side is regiment.side and other.id != regiment.id
        if overlaps(route.area, table.outline(other))
    ]
    message = Message("move.through_friends", friends=tuple(friend.label for friend in friends))
    return [Reason(course.rule, message, tuple(friend.id for friend in friends))] if friends else []


def _passing_reasons(course: Course, route: Route, entered: frozenset[str]) -> list[Reason]:
    """What a legal March does that might look illegal."""
    reasons = passed_friends(course, route)
    for piece in course.table.garrisons:
        if piece.id not in entered and in_halo(route.area, piece):
            rule, key = (
                ("G11", "move.halo.leaves") if piece.id in course.excused else ("G2", "move.halo.passes")
            )
            reasons.append(Reason(rule, Message(key, piece=piece.label), (piece.id,)))
    return reasons
