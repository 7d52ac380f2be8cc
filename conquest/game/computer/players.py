"""What the computer, or a player at random, does when the game waits for its side.

A player is given the table `as_known_to` it, and answers with an order for the real one.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from conquest.game.computer import ways
from conquest.game.computer.plans import best_plan
from conquest.game.open_table import OpenTable
from conquest.game.record.keeping import starting
from conquest.game.turns import orders
from conquest.game.turns.allowed import open_actions, refusal_to_end
from conquest.game.turns.orders import Act
from conquest.game.turns.playing import active_regiment, as_known_to, game_of
from conquest.game.turns.reinforcements import must_roll
from conquest.game.turns.rounds import deciding, unstacked
from conquest.i18n.message import joined
from conquest.model import BadInput, Battlefield, Message, Regiment, Side, edits
from conquest.model.edits import Edit
from conquest.model.game import ActionKind, Game, Phase
from conquest.model.warbands import army_of
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.garrison.occupying import occupy
from conquest.rulings.move.question import March, Reform
from conquest.rulings.move.steps import Step, StepKind
from conquest.rulings.objectives.rules import weight_of
from conquest.rulings.volley.shooters import can_shoot
from conquest.setup.fair.scenarios import scoring_of
from conquest.terms import term

_A = ActionKind
_NEEDED: tuple[str, ...] = ("clash", "attacks", "wounds", "resolve", "defense", "evasion")


@dataclass(frozen=True)
class Advice:
    """An `order`, and for the coach `what` it is and `why`. `act` is the action, if it is one."""

    order: Callable[[Battlefield], Edit]
    what: Message | None = None
    why: Message | None = None
    act: Act | None = None


Player = Callable[[Battlefield, Side], Advice]


def computer(table: Battlefield, side: Side) -> Advice:
    match game_of(table).phase:
        case Phase.REINFORCEMENTS:
            best = max(must_roll(table, side), key=lambda one: one.stands * weight_of(one), default=None)
            what = Message("advice.arrive", name=best.label if best else "")
            order = partial(orders.reinforce, side=side, chosen=best.id if best else "")
            return Advice(order, what, Message("advice.why.arrive"))
        case Phase.COMMAND:
            cards = (*game_of(table).stack(side), *unstacked(table, side))
            regiments = sorted(
                (one for one in army_of(table, side) if one.id in cards), key=partial(_urgency, table)
            )
            what = Message("advice.stack", names=tuple(one.label for one in regiments))
            order = partial(orders.stack, side=side, order=[one.id for one in regiments])
            return Advice(order, what, Message("advice.why.stack"))
        case Phase.SUPREMACY:
            return Advice(
                partial(orders.begin_actions, first=side),
                Message("advice.first"),
                Message("advice.why.first"),
            )
    if (regiment := active_regiment(table)) is None:
        return Advice(orders.end_activation)
    if _may_move_in(table):
        return Advice(orders.move_in, Message("fight.occupy"), Message("advice.why.move_in"))
    plan, why = best_plan(table, regiment)
    if not plan.acts:
        return Advice(orders.end_activation, Message("game.end_activation"), why)
    what = Message(
        "advice.acts", name=regiment.label, acts=joined("advice.then", [term(act.kind) for act in plan.acts])
    )
    return Advice(partial(orders.take, act=plan.acts[0]), what, why, plan.acts[0])


def at_random(seed: int) -> Player:
    """It has dice of its own, which have nothing to do with the game's."""
    random = Random(f"player {seed}")

    def player(table: Battlefield, side: Side) -> Advice:
        match game_of(table).phase:
            case Phase.REINFORCEMENTS:
                chosen = random.choice(["", *(one.id for one in must_roll(table, side))])
                return Advice(
                    partial(orders.reinforce, side=side, chosen=chosen, arrives=random.random() < 0.5)
                )
            case Phase.COMMAND:
                cards = (*game_of(table).stack(side), *unstacked(table, side))
                return Advice(partial(orders.stack, side=side, order=random.sample(cards, len(cards))))
            case Phase.SUPREMACY:
                return Advice(partial(orders.begin_actions, first=random.choice(list(Side))))
        if _may_move_in(table) and random.random() < 0.5:
            return Advice(orders.move_in)
        regiment = active_regiment(table)
        act = next(_random_acts(table, regiment, random), None) if regiment else None
        return Advice(partial(orders.take, act=act) if act else orders.end_activation)

    return player


def advice_for(table: Battlefield, player: Player, side: Side) -> Advice:
    """Raises `BadInput` if a profile lacks a value."""
    check_values(table)
    return player(as_known_to(table, side), side)


def check_values(table: Battlefield) -> None:
    """Raises `BadInput` unless every profile has all that the dice can need."""
    lacks = []
    for regiment in (one for side in Side for one in army_of(table, side)):
        for member in regiment.members:
            needed = _NEEDED if member is regiment else ("clash", "attacks", "resolve")
            needed += ("volley",) * bool(member.profile.barrage)
            values = {name: getattr(member.profile, name) for name in needed}
            if names := [
                name for name, value in values.items() if value is None or (name, value) == ("wounds", 0)
            ]:
                fields = tuple(Message(f"term.{name}") for name in names)
                name = member.label if isinstance(member, Regiment) else member.name
                lacks.append(Message("game.lacks", name=name, values=fields))
    if lacks:
        raise BadInput(Message("game.needs_values"), *lacks[:8])


def played(
    table: Battlefield, players: Mapping[Side, Player], seed: int, rounds: int | None = None
) -> OpenTable:
    """A whole game from the table as it stands, with its record. A game that is under way goes on."""
    check_values(table)
    work = OpenTable(table)
    if table.game and table.is_playing:
        going_on = replace(table.game, seed=seed, real_dice=False, rounds=rounds or table.game.rounds)
        if table.record is None:
            work.do(starting(table))
        work.do(edits.SetGame(going_on))
    else:
        sides = tuple(side for side in Side if players[side] is computer)
        work.do(
            orders.start(table, Game(seed=seed, computer=sides, rounds=rounds or scoring_of(table).rounds))
        )
    while (table := work.table).is_playing:
        if sides := deciding(table):
            work.do(advice_for(table, players[sides[0]], sides[0]).order(table))
        else:
            work.do(orders.roll(table) if game_of(table).due else orders.next_round(table))
    return work


def _urgency(table: Battlefield, regiment: Regiment) -> tuple[bool, bool, bool]:
    """Those in a fight go first, then those that shoot, and last those that arrive."""
    is_waiting = regiment.id in table.waiting
    return is_waiting or not touching_enemies(table, regiment), is_waiting, not can_shoot(regiment)


def _may_move_in(table: Battlefield) -> bool:
    activation = game_of(table).activation
    if not (activation and activation.won in table.things and active_regiment(table)):
        return False
    return occupy(table, activation.regiment, activation.won).allowed


def _random_acts(table: Battlefield, regiment: Regiment, random: Random) -> Iterator[Act]:
    kinds = open_actions(table, regiment)
    for kind in random.sample(kinds, len(kinds)):
        spot = random.uniform(0, table.size[0]), random.uniform(0, table.size[1])
        tries: list[Act | None]
        match kind:
            case _A.MARCH if not refusal_to_end(table) and regiment.at:
                wheel = Step(StepKind.WHEEL, random.randint(-20, 20))
                run = (regiment.profile.pace - wheel.cost(table.formation(regiment))) * random.uniform(0.5, 1)
                tries = [Act.of(March(regiment.id, (wheel, Step.nearest(StepKind.FORWARD, run))).rule(table))]
            case _A.MARCH | _A.MARCH_OUT:
                tries = [ways.step_toward(table, regiment, spot)]
            case _A.REFORM | _A.COMBAT_REFORM:
                files = max(regiment.files + random.randint(-1, 1), 1)
                turn = random.choice((0, 0, 30, -30, 90, -90))
                tries = [Act.of(Reform(regiment.id, files, turn).rule(table))]
            case _A.WITHDRAW:
                away = (Step(StepKind.FORWARD, regiment.profile.pace),)
                tries = [Act.of(March(regiment.id, away, withdraw=True).rule(table))]
            case _A.VOLLEY | _A.CHARGE | _A.CLASH:
                find = {_A.VOLLEY: ways.volleys, _A.CHARGE: ways.charges, _A.CLASH: ways.clashes}[kind]
                tries = list(find(table, regiment))
            case _:
                tries = [Act(kind, regiment)]
        if legal := [act for act in tries if act and act.is_legal]:
            yield random.choice(legal)
