"""The ruling on a March or a reform."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from conquest.caching import cached_property
from conquest.geometry.motion import Turn
from conquest.geometry.pairing import least_longest
from conquest.model import (
    BadInput,
    Battlefield,
    Formation,
    Inches,
    Keyword,
    Message,
    Piece,
    Pose,
    Reason,
    Regiment,
)
from conquest.model.edits import Move, Occupy
from conquest.model.effects import Effect, Part
from conquest.model.measuring import ENEMY_GAP, TOUCH, at_most, overlaps, touches
from conquest.rulings.base.bounds import placed_against, with_grown_error
from conquest.rulings.base.contact import is_near_enemy, touching_enemies, touching_stands, with_fights_ended
from conquest.rulings.base.ruling import Fault, Ruling, formation_faults, march_reasons, shortfall
from conquest.rulings.base.slack import CLOSE
from conquest.rulings.garrison.halo import in_halo
from conquest.rulings.garrison.occupying import moved_in, occupy
from conquest.rulings.move.engaged_reform import closed_on, contact_faults
from conquest.rulings.move.entering import arrival_of, arrival_reasons, past_the_line
from conquest.rulings.move.faults import MoveChecker, mover
from conquest.rulings.move.hazards import Hazard, hazards_of, ignored_ground, water
from conquest.rulings.move.route import Route, after
from conquest.rulings.move.steps import (
    Step,
    allowance,
    cost_of,
    is_half_march,
    march_of,
    parse_step,
    route_of,
    ways_of,
)
from conquest.rulings.move.withdrawal import holds, start_of, withdrawal_reasons


@dataclass(frozen=True, kw_only=True)
class MoveRuling(Ruling[bool]):
    """A reform has no `steps`, and its `route` is only the place where it ends.

    `near_misses` are the things that a legal move only just clears. `march` counts any special rule.
    A regiment that withdraws has `touching` stands, and its route starts when it has faced about.
    """

    parts = (Part.MOVES,)

    before: Battlefield = field(repr=False, compare=False)
    regiment: Regiment
    start: Formation
    steps: tuple[Step, ...] = ()
    route: Route
    faults: tuple[Fault, ...]
    reasons: tuple[Reason, ...]
    near_misses: tuple[Reason, ...]
    hazards: tuple[Hazard, ...] = ()
    clash_modifier: int
    occupies: Piece | None = None
    is_reform: bool = False
    keeps_halo: bool = False
    march: float = 0.0
    arrives: bool = False
    must_march_again: bool = False
    touching: tuple[int, ...] = ()
    _again: Callable[[Battlefield], "MoveRuling"] = field(repr=False, compare=False)

    @property
    def verdict(self) -> bool:
        return self.legal

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return (self.regiment,)

    @property
    def evidence(self) -> tuple[Route | Fault | Hazard, ...]:
        return self.route, *self.faults, *self.hazards

    @property
    def margin(self) -> float | None:
        """What is left of the March, or the most that any fault is out by."""
        if self.faults:
            return shortfall(self.faults)
        return None if self.is_reform else self.allowance - self.cost

    @property
    def edit(self) -> Move | Occupy | None:
        if self.occupies:
            return Occupy(self.regiment.id, self.occupies.id)
        return (
            Move(self.regiment.id, self.end, self.keeps_halo, self.is_reform, self.arrives)
            if self.legal
            else None
        )

    @cached_property
    def after(self) -> Battlefield:
        if isinstance(edit := self.edit, Occupy):
            return moved_in(self.before, edit)
        return moved(self.before, edit) if edit else self.before

    @property
    def table(self) -> Battlefield:
        return self.after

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
        return allowance(self.march, self.steps)

    @property
    def too_far(self) -> bool:
        return any(fault.code == "too_far" for fault in self.faults)

    @property
    def close_call(self) -> bool:
        """Less than 0.25″ on the table would change the verdict."""
        if self.legal:
            return bool(self.near_misses)
        return self.margin is not None and -self.margin < CLOSE

    def _readings_at_stake(self) -> tuple[str, ...]:
        return (
            ("halo", *(("character_capacity",) if self.regiment.on_foot else ()))
            if self.before.garrisons
            else ()
        )

    def _verdict_on(self, table: Battlefield) -> bool:
        return self._again(table).legal


def moved(table: Battlefield, edit: Move) -> Battlefield:
    """G11: the leave to stay in a halo lasts until the next move."""
    regiment = table.regiment(edit.regiment)
    there = replace(
        regiment.placed(edit.pose),
        left_in_halo=edit.keeps_halo and regiment.left_in_halo,
        places=() if edit.reforms else regiment.places,
        arrived_round=table.round if edit.arrives else regiment.arrived_round,
    )
    # A failed charge may be too short to take it clear.
    if there.left_near_enemy and (edit.charges or not is_near_enemy(table, there)):
        there = replace(there, left_near_enemy=False)
    if edit.error is not None:
        there = replace(there, error=edit.error, facing_error=0.0)
    elif regiment.at:
        there = with_grown_error(table, regiment, there)
    if isinstance(target := table.things.get(edit.charges or ""), Regiment):
        there = placed_against(table, there, target)
    elif target:
        # O2: a marker engages nobody, so the charge may leave it just near an enemy.
        there = replace(there, left_near_enemy=is_near_enemy(table.put(*edit.displaced), there))
    return with_fights_ended(table, table.put(there, *edit.displaced))


def move(
    table: Battlefield,
    regiment_id: str,
    steps: Iterable[Step | str],
    *,
    withdraw: bool = False,
    second: bool = False,
) -> MoveRuling:
    """P1: a March by these steps, each a `Step` or text such as `wheel:-30`.

    To `withdraw` (R6) it faces about first. `second` says that it has marched once already.
    """
    regiment = mover(table, regiment_id)
    taken = tuple(parse_step(step) if isinstance(step, str) else step for step in steps)
    arrival = arrival_of(table, regiment)
    checker, route = (
        MoveChecker(table, regiment, "P1", arrival),
        route_of(start_of(table, regiment, withdraw), taken),
    )
    march, quickened = march_of(regiment, arrival, second)
    touching = touching_stands(table, regiment) if withdraw else ()
    end = route.end.outline
    near = [piece for piece in table.garrisons if in_halo(end, piece)]
    entries = [occupy(table, regiment.id, piece.id) for piece in near]
    entry = next((one for one in entries if one.allowed and touches(end, one.piece.outline)), None)
    entered = frozenset([entry.piece.id] if entry else [])
    faults = (
        *holds(table, regiment, withdraw),
        *_entry_faults(checker),
        *_distance_faults(regiment, march, route, taken),
        *checker.faults(route, entered),
        *checker.near_enemies(route),
    )
    reasons = [fault.reason for fault in faults]
    reasons += withdrawal_reasons(table, regiment, faults) if withdraw else ()
    for other in entries:
        if other is not entry:
            reasons += [_way_in(route, other.piece)] if other.allowed else other.reasons
    if not any(fault.code in ("too_far", "mixed") for fault in faults):
        reasons.append(_distance_reason("move.within", regiment, march, route, taken))
    reasons += [*quickened, *march_reasons(table, regiment)]
    reasons += ignored_ground(table, regiment, route, Keyword.WATER, Keyword.DANGEROUS, Keyword.PERILOUS)
    hangs = not (faults or checker.room.holds(end))
    hazards = hazards_of(table, regiment, route)
    entry = None if faults else entry
    modifier, wet = (0, ()) if entry else water(table, regiment, route.end)
    if not faults:
        reasons += arrival_reasons(table, regiment, arrival, hangs) if arrival else ()
        reasons += _passing_reasons(checker, route, entered)
    return MoveRuling(
        before=table,
        regiment=regiment,
        start=table.formation(regiment),
        steps=taken,
        route=route,
        faults=faults,
        reasons=(*reasons, *(hazard.reason for hazard in hazards), *wet, *(entry.reasons if entry else ())),
        near_misses=() if faults else tuple(checker.near_misses(route, entered, ENEMY_GAP)),
        hazards=hazards,
        clash_modifier=modifier,
        occupies=entry.piece if entry else None,
        march=march,
        arrives=arrival is not None,
        must_march_again=hangs and not entry,
        touching=touching,
        _again=partial(move, regiment_id=regiment_id, steps=taken, withdraw=withdraw, second=second),
    )


def reform(
    table: Battlefield, regiment_id: str, files: int | None = None, turn: float = 0.0, *, free: bool = False
) -> MoveRuling:
    """P7: new files, then a clockwise turn. The `free` reform of G15 may end in the halo where it began."""
    regiment = mover(table, regiment_id)
    files = regiment.files if files is None else files
    if files < 1 or not math.isfinite(turn):
        raise BadInput(Message("move.error.reform", files=files, turn=f"{turn:g}"))
    ranked = table.formation(replace(regiment, places=()), replace(regiment.pose, files=files))
    checker, route = MoveChecker(table, regiment, "P7"), Route(after(ranked, Turn(ranked.centre, turn)))
    end = route.end.outline
    stays = frozenset(
        piece_id for piece_id in (checker.excused if free else ()) if in_halo(end, table.piece(piece_id))
    )
    faults = (
        *holds(table, regiment),
        *formation_faults(regiment, files),
        *_reform_faults(regiment, table.formation(regiment), ranked),
        *checker.faults(route, stays),
        *checker.near_enemies(route),
    )
    reasons = [fault.reason for fault in faults]
    reasons.append(Reason("P7", Message("move.reforms", files=files, turn=round(turn, 1)), (regiment.id,)))
    if ranked.places != table.formation(regiment).places:
        reasons += march_reasons(table, regiment)
    if stays and not faults:
        reasons.append(Reason("G15", Message("move.free_reform"), tuple(sorted(stays))))
    modifier, wet = water(table, regiment, route.end)
    return MoveRuling(
        before=table,
        regiment=regiment,
        start=table.formation(regiment),
        route=route,
        faults=faults,
        reasons=(*reasons, *wet),
        near_misses=() if faults else tuple(checker.near_misses(route, stays, ENEMY_GAP)),
        clash_modifier=modifier,
        is_reform=True,
        march=regiment.profile.pace,
        keeps_halo=bool(stays),
        _again=partial(reform, regiment_id=regiment_id, files=files, turn=turn, free=free),
    )


def combat_reform(
    table: Battlefield, regiment_id: str, files: int | None = None, turn: float = 0.0
) -> MoveRuling:
    """N6: a reform in a fight. The regiment closes up to its enemy afterwards, which is no move."""
    regiment = mover(table, regiment_id)
    plain, enemies = reform(table, regiment_id, files, turn), touching_enemies(table, regiment)
    if not enemies:
        return plain
    route = Route(closed_on(table, regiment, plain.route.end, enemies[0]))
    besieged = frozenset(enemy.garrison for enemy in enemies if enemy.garrison)
    faults = (
        *(fault for fault in plain.faults if fault.code in ("formation", "too_far")),
        *MoveChecker(table, regiment, "N6").faults(route, besieged),
        *contact_faults(table, regiment, route.end.pose),
    )
    touching = touching_stands(table, regiment)
    test = Reason("N6", Message("reform.combat", count=len(touching)), (regiment.id,))
    modifier, wet = water(table, regiment, route.end)
    return replace(
        plain,
        route=route,
        faults=faults,
        reasons=(*(fault.reason for fault in faults), test, *wet),
        near_misses=(),
        clash_modifier=modifier,
        touching=touching,
        _again=partial(combat_reform, regiment_id=regiment_id, files=files, turn=turn),
    )


def _distance_faults(
    regiment: Regiment, march: float, route: Route, steps: tuple[Step, ...]
) -> Iterator[Fault]:
    if len(ways := ways_of(steps)) > 1:
        mixed = Message("move.mixed", ways=tuple(Message(f"move.way.{way}") for way in ways))
        yield Fault("mixed", Reason("P1", mixed, (regiment.id,)))
    cost, limit = cost_of(route.start, steps), allowance(march, steps)
    if not at_most(cost, limit):
        yield Fault(
            "too_far", _distance_reason("move.too_far", regiment, march, route, steps), by=cost - limit
        )


def _distance_reason(
    key: str, regiment: Regiment, march: float, route: Route, steps: tuple[Step, ...]
) -> Reason:
    cost, limit = cost_of(route.start, steps), allowance(march, steps)
    allowed = Message("move.limit.half" if is_half_march(steps) else "move.limit", limit=Inches.limit(limit))
    return Reason("P1", Message(key, cost=Inches(cost, limit), limit=allowed), (regiment.id,))


def _entry_faults(checker: MoveChecker) -> Iterator[Fault]:
    regiment = checker.regiment
    if checker.arriving and not at_most(over := past_the_line(checker.table, regiment, checker.arriving), 0):
        reason = Reason("P8", Message("enter.past_the_line", over=Inches(over, 0)), (regiment.id,))
        yield Fault("off_table", reason, checker.table.outline(regiment), over)


def _reform_faults(regiment: Regiment, start: Formation, ranked: Formation) -> Iterator[Fault]:
    """P7. Any plain stand may take any plain place, so it is the best way of sharing them out that counts."""
    if start.places == ranked.places:
        return
    old, new = (formation.corners.mean(axis=1) for formation in (start, ranked))
    alike = np.array([[was.role is now.role for now in ranked.places] for was in start.places])
    longest = least_longest(np.where(alike, np.linalg.norm(old[:, None] - new, axis=2), np.inf))
    if not at_most(longest, march := regiment.profile.pace):
        message = Message("move.reform_too_far", length=Inches(longest, march), march=Inches.limit(march))
        yield Fault("too_far", Reason("P7", message, (regiment.id,)), by=longest - march)


def _way_in(route: Route, piece: Piece) -> Reason:
    """G3: how a March that ends near a piece which it may occupy has missed it."""
    end = route.end.outline
    key = "move.stop_at_contact" if overlaps(end, piece.outline) else "move.short_of_contact"
    message = Message(key, piece=piece.label, gap=Inches(end.distance(piece.outline), TOUCH))
    return Reason("G3", message, (piece.id,))


def passed_friends(checker: MoveChecker, route: Route) -> list[Reason]:
    """What it goes through or, in flight, over."""
    table, regiment = checker.table, checker.regiment
    if rule := regiment.profile.rule(Effect.FLIGHT):
        return [rule.cited("special.flies", regiment.id)]
    friends = [
        other
        for other in table.standing
        if other.side is regiment.side and other.id != regiment.id
        if overlaps(route.area, table.outline(other))
    ]
    message = Message("move.through_friends", friends=tuple(friend.label for friend in friends))
    return [Reason(checker.rule, message, tuple(friend.id for friend in friends))] if friends else []


def _passing_reasons(checker: MoveChecker, route: Route, entered: frozenset[str]) -> list[Reason]:
    """What a legal March does that might look illegal."""
    reasons = passed_friends(checker, route)
    for piece in () if checker.flies else checker.table.garrisons:
        if piece.id not in entered and in_halo(route.area, piece):
            rule, key = (
                ("G11", "move.halo.leaves") if piece.id in checker.excused else ("G2", "move.halo.passes")
            )
            reasons.append(Reason(rule, Message(key, piece=piece.label), (piece.id,)))
    return reasons
