"""The computer's choice of action. It lists a few plans for the rest of the activation, and takes the best.

Only the first action of the plan is taken. It thinks again once the dice have been rolled.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from conquest.cancelling import raise_if_cancelled
from conquest.game.apply import apply
from conquest.game.computer import ways
from conquest.game.computer.worth import (
    Gain,
    attack_gain,
    danger,
    ground_cost,
    open_zones,
    place_gain,
    prospects,
)
from conquest.game.turns.allowed import open_actions
from conquest.game.turns.orders import Act
from conquest.game.turns.playing import game_of
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Keyword, Message, Piece, Regiment, Thing, Zone
from conquest.model.game import ActionKind
from conquest.model.measuring import overlaps
from conquest.rulings.base.sizes import raises
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.garrison.occupying import occupy
from conquest.rulings.march_out.rules import PlacementRuling
from conquest.rulings.move.entering import arrival_of
from conquest.rulings.move.rules import MoveRuling

_A = ActionKind
# How many of the nearest zones, enemies and pieces it tries heading for.
_GOALS = 2, 1, 2
# How many plans, the best by objectives and attacks, are then weighed for danger too.
_WEIGHED = 4
# A charge that needs more is not tried.
_WORST_ROLL = 4
# Less than this is no reason to act, or to name a piece.
_TRIFLE = 0.05
_RALLY = 1.5


@dataclass(frozen=True)
class Plan:
    """`table` is as it would be afterwards, with `places` left, if no wounds were done."""

    regiment_id: str
    table: Battlefield
    places: int
    acts: tuple[Act, ...] = ()
    gains: tuple[Gain, ...] = ()
    cost: float = 0.0

    @property
    def regiment(self) -> Regiment:
        return self.table.any_regiment(self.regiment_id)

    @property
    def points(self) -> float:
        return sum(gain.points for gain in self.gains) - self.cost - _TRIFLE * len(self.acts)

    @property
    def is_whole(self) -> bool:
        """Whether it leaves the regiment wholly on the table."""
        regiment = self.regiment
        return bool(regiment.garrison or (regiment.at and not arrival_of(self.table, regiment)))

    def open_actions(self) -> list[ActionKind]:
        return open_actions(self.table, self.regiment) if self.places > 0 else []

    def then(self, act: Act) -> "Plan":
        table, id_, ruling = self.table, self.regiment_id, act.ruling
        places = self.places - act.kind.places
        gain = attack_gain(table, act, then_clashes=places > 0)
        if isinstance(ruling, MoveRuling | PlacementRuling):
            table, places = ruling.after, 0 if ruling.after.regiment(id_).garrison else places
        elif isinstance(ruling, ChargeRuling):
            # Its Clash is counted already. A charge that may fail is judged from where it starts.
            table, places = apply(table, ruling.edit) if ruling.edit and ruling.chance > 0.5 else table, 0
        elif ruling is None:
            table = apply(table, act.plain_edit)
            if act.kind in (_A.RALLY, _A.COMBAT_RALLY):
                gain = Gain(_RALLY, Message("advice.why.rally"))
        game = game_of(table)
        if game.activation:
            done = replace(game.activation, actions=(*game.activation.actions, act.kind))
            table = replace(table, game=replace(game, activation=done))
        gains = (*self.gains, *filter(None, [gain]))
        return Plan(id_, table, places, (*self.acts, act), gains, self.cost + ground_cost(self.table, act))


def best_plan(table: Battlefield, regiment: Regiment) -> tuple[Plan, Message]:
    """With the reason for it. It has no acts if the activation should end."""
    activation = game_of(table).activation
    start = Plan(regiment.id, table, activation.places_left if activation else 0)
    zones = open_zones(table, regiment)
    plans = [plan for plan in _plans(start, _goals(table, regiment, zones)) if plan.is_whole]
    if not plans:
        return start, Message("advice.why.no_way_on")
    placed = [
        replace(plan, gains=(*plan.gains, place_gain(plan.table, plan.regiment, zones))) for plan in plans
    ]
    likely = sorted(placed, key=lambda plan: -plan.points)[:_WEIGHED]
    best = max(likely, key=lambda plan: plan.points + prospects(plan.table, plan.regiment))
    return best, _reason(start, best)


def _plans(start: Plan, goals: list[tuple[Point, Piece | None]]) -> Iterator[Plan]:
    yield from _where_it_stands(start)
    ends = set()
    for point, piece in goals:
        plan = start
        while step := _step(plan, point, piece):
            raise_if_cancelled()
            plan = step
            if plan.regiment not in ends:
                ends.add(plan.regiment)
                yield from _where_it_stands(plan)


def _step(plan: Plan, point: Point, piece: Piece | None) -> Plan | None:
    allowed = plan.open_actions()
    if _A.MARCH not in allowed and _A.MARCH_OUT not in allowed:
        return None
    act = ways.step_toward(plan.table, plan.regiment, point, piece)
    return plan.then(act) if act else None


def _where_it_stands(plan: Plan) -> Iterator[Plan]:
    """The plan as it is, and with each attack, rally, aim or inspiration that could follow."""
    yield plan
    table, regiment = plan.table, plan.regiment
    for kind in plan.open_actions():
        match kind:
            case _A.VOLLEY:
                yield from map(plan.then, ways.volleys(table, regiment))
            case _A.CHARGE:
                yield from map(plan.then, ways.charges(table, regiment, _WORST_ROLL))
            case _A.CLASH:
                yield from map(plan.then, ways.clashes(table, regiment))
            case _A.RALLY | _A.COMBAT_RALLY:
                yield from _where_it_stands(plan.then(Act(kind, regiment)))
            case _A.TAKE_AIM | _A.INSPIRE if plan.places > 1:
                yield from _where_it_stands(plan.then(Act(kind, regiment)))


def _goals(table: Battlefield, regiment: Regiment, zones: list[Zone]) -> list[tuple[Point, Piece | None]]:
    """Points to head for, each with the garrison there that it could occupy."""
    here = table.outline(regiment) if regiment.id in table.things else table.area.centroid
    pieces = [piece for piece in table.terrain if _is_useful(table, regiment, piece)]
    kinds: tuple[Sequence[Thing], ...] = zones, ways.attackable(table, regiment), pieces
    goals: list[tuple[Point, Piece | None]] = []
    for things, count in zip(kinds, _GOALS, strict=True):
        for thing in sorted(things, key=lambda thing: here.distance(table.outline(thing)))[:count]:
            goals.append(
                (table.middle(thing), thing if isinstance(thing, Piece) and thing.garrison else None)
            )
    return goals or [(table.centre, None)]


def _is_useful(table: Battlefield, regiment: Regiment, piece: Piece) -> bool:
    if piece.garrison:
        return regiment.at is not None and occupy(table, regiment.id, piece.id).allowed
    return not piece.is_solid and (raises(piece) or Keyword.COVER in piece.keywords)


def _reason(start: Plan, best: Plan) -> Message:
    """Its largest gain, and any piece that it has gone into to be safer."""
    why = max(best.gains, key=lambda gain: gain.points).why
    table, regiment = best.table, best.regiment
    if regiment.garrison and not start.regiment.garrison:
        return Message("advice.why.garrison", piece=table.piece(regiment.garrison).label)
    body = table.outline(regiment)
    entered = (piece for piece in table.terrain if overlaps(body, piece.outline))
    if start.is_whole and (piece := next(entered, None)):
        before, after = danger(start.table, start.regiment), danger(table, regiment)
        if after < before - _TRIFLE:
            before, after = round(before, 1), round(after, 1)
            return Message("advice.why.safer", why=why, piece=piece.label, before=before, after=after)
    return why
