"""All that a player can tell a game. Each gives one edit, which takes it on to the next decision.

None of these asks whether it is the player's turn: `allowed` says that, and players may overrule it.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from conquest.game.turns.allowed import refusal, refusal_to_end
from conquest.game.turns.dice import Awaited
from conquest.game.turns.playing import Playing, active_regiment, game_of
from conquest.game.turns.reinforcements import must_roll, roll_to_arrive, wrong_edge
from conquest.game.turns.rolling import Unrollable, ground_dice, settle
from conquest.game.turns.rounds import advance, begin_round, unstacked
from conquest.model import BadInput, Battlefield, Message, Reason, Regiment, Side, edits
from conquest.model.edits import Edit
from conquest.model.game import ActionKind, Due, DueKind, Game, GameEvent, Happened, Phase
from conquest.model.record import Record
from conquest.model.warbands import army_of
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.clash.rules import ClashRuling, groups
from conquest.rulings.garrison.occupying import occupy
from conquest.rulings.march_out.rules import PlacementRuling
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.volley.rules import VolleyRuling

_A = ActionKind
ActionRuling = MoveRuling | ChargeRuling | PlacementRuling | VolleyRuling | ClashRuling


@dataclass(frozen=True)
class Act:
    """An action, with the ruling on it unless it needs none."""

    kind: ActionKind
    regiment: Regiment
    ruling: ActionRuling | None = None

    @classmethod
    def of(cls, ruling: ActionRuling) -> "Act":
        kinds = {ChargeRuling: _A.CHARGE, PlacementRuling: _A.MARCH_OUT, VolleyRuling: _A.VOLLEY}
        kind = kinds.get(type(ruling), _A.CLASH)
        if isinstance(ruling, MoveRuling) and ruling.is_reform:
            kind = _A.COMBAT_REFORM if ruling.touching else _A.REFORM
        elif isinstance(ruling, MoveRuling):
            kind = _A.WITHDRAW if ruling.touching else _A.MARCH
        return cls(kind, ruling.concerned[0], ruling)

    @property
    def is_legal(self) -> bool:
        """On the table, whoever's turn it is."""
        if isinstance(self.ruling, VolleyRuling):
            return bool(self.ruling.shots)
        if isinstance(self.ruling, ClashRuling):
            return self.ruling.allowed
        return self.ruling is None or self.ruling.legal

    @property
    def plain_edit(self) -> Edit:
        """For an action that needs no ruling."""
        if self.kind in (_A.RALLY, _A.COMBAT_RALLY):
            return edits.Rally(self.regiment.id)
        return edits.SetGain(self.regiment.id, "aim" if self.kind is _A.TAKE_AIM else "inspired")

    @property
    def target(self) -> str:
        return next((other.id for other in self.ruling.concerned[1:]), "") if self.ruling else ""


def start(table: Battlefield, game: Game) -> Edit:
    """With the armies as they stand, in the table's round. It is recorded from here on."""
    if untyped := [recruit.regiment.label for recruit in table.tray if not recruit.type_known]:
        raise BadInput(Message("army.type_first", name=untyped[0]))
    if not all(army_of(table, side) for side in Side):
        raise BadInput(Message("game.needs_armies"))
    if game.rounds < table.round:
        raise BadInput(Message("game.too_late", round=table.round, rounds=game.rounds))
    playing = Playing(table)
    playing.do(None if table.record else edits.SetRecord(Record.starting_at(table.position)))
    playing.do(*(edits.SetGain(id_, gain, False) for id_, gain in table.gains))
    playing.do(edits.Lock(tuple(regiment.id for regiment in table.regiments if regiment.locked), False))
    playing.put(game)
    begin_round(playing)
    return _advanced(playing)


def reinforce(table: Battlefield, side: Side, chosen: str = "", arrives: bool = True) -> Edit:
    """N2: the `chosen` regiment arrives, or waits, and the rest roll."""
    playing, game = Playing(table), game_of(table)
    playing.set(choosing=tuple(other for other in game.choosing if other is not side))
    for regiment in must_roll(table, side):
        if regiment.id != chosen:
            playing.owe(Due(DueKind.ARRIVAL, regiment.id, need=roll_to_arrive(regiment, table.round)))
        else:
            playing.set(arriving=(*game.arriving, *[chosen] * arrives))
            playing.tell(GameEvent(Happened.ARRIVES if arrives else Happened.WAITS, side, chosen))
    return _advanced(playing)


def stack(table: Battlefield, side: Side, order: Sequence[str]) -> Edit:
    """N3: the side's stack so far, from the top. It is finished when at most one card is left out."""
    playing = Playing(table)
    playing.put(playing.game.with_stack(side, tuple(order)))
    if len(unstacked(playing.table, side)) <= 1:
        playing.tell(GameEvent(Happened.STACKED, side))
    return _advanced(playing)


def begin_actions(table: Battlefield, first: Side) -> Edit:
    playing = Playing(table)
    playing.set(phase=Phase.ACTIONS, turn=first)
    playing.tell(GameEvent(Happened.STARTS, first))
    return _advanced(playing)


def act_refusal(table: Battlefield, act: Act) -> Reason | None:
    """`table` may still have in its tray a regiment that the ruling has at the edge."""
    if _is_victors_reform(table, act):
        return None
    regiment, ruling = table.any_regiment(act.regiment.id), act.ruling
    is_entering = isinstance(ruling, MoveRuling) and ruling.arrives and regiment.arrived_round != table.round
    return refusal(table, regiment, act.kind) or (
        wrong_edge(table, regiment, act.regiment.pose) if is_entering else None
    )


def enter(table: Battlefield, regiment: Regiment, at_edge: edits.Place) -> Edit:
    """P8: sets a reserve at an edge, from where it is to March."""
    playing = Playing(table)
    playing.do(at_edge)
    playing.tell(GameEvent(Happened.ENTERS, regiment.side, regiment.id))
    return playing.edit


def take(table: Battlefield, act: Act) -> Edit:
    """One that the game forbids is taken all the same, and noted. Raises `BadInput` if it is not legal."""
    if not act.is_legal:
        raise BadInput(Message("page.not_legal"))
    playing, regiment, activation = Playing(table), act.regiment, game_of(table).activation
    forbidden, is_free = act_refusal(table, act), True
    is_own = activation is not None and activation.regiment == regiment.id
    if activation and is_own:
        is_free = activation.next_is_free or not activation.places_left or _is_victors_reform(table, act)
        actions = (*activation.actions, *[act.kind] * (not is_free))
        playing.set_activation(actions=actions, free=activation.free + is_free, next_is_free=False, won="")
    overruled = forbidden.rule if forbidden else ""
    playing.tell(
        GameEvent(act.kind, regiment.side, regiment.id, act.target, is_free=is_free, overruled=overruled)
    )
    if regiment.id in table.waiting and regiment.at:
        playing.do(edits.Place((regiment,)))
    _carry_out(playing, act)
    if is_own and (act.kind is _A.MARCH_OUT or (isinstance(act.ruling, MoveRuling) and act.ruling.occupies)):
        playing.set_activation(is_over=True)
    return _advanced(playing)


def move_in(table: Battlefield) -> Edit:
    """G15."""
    playing, activation = Playing(table), game_of(table).activation
    if (
        activation
        and activation.won
        and (ruling := occupy(table, activation.regiment, activation.won)).allowed
    ):
        playing.do(ruling.edit)
        playing.tell(GameEvent(Happened.OCCUPIES, ruling.regiment.side, activation.regiment, activation.won))
        playing.set_activation(is_over=True)
    return _advanced(playing)


def set_free(table: Battlefield, is_free: bool) -> Edit:
    """N4: the players say that a rule of theirs makes the next action a free one."""
    playing = Playing(table)
    playing.set_activation(next_is_free=is_free)
    return playing.edit


def end_activation(table: Battlefield) -> Edit:
    playing, forbidden = Playing(table), refusal_to_end(table)
    if regiment := active_regiment(table):
        overruled = forbidden.rule if forbidden else ""
        playing.tell(GameEvent(Happened.ENDS, regiment.side, regiment.id, overruled=overruled))
    playing.set_activation(is_over=True)
    return _advanced(playing)


def next_round(table: Battlefield) -> Edit:
    playing = Playing(table)
    playing.do(edits.SetRound(table.round + 1))
    begin_round(playing)
    return _advanced(playing)


def type_dice(table: Battlefield, typed: tuple[tuple[int, ...], ...]) -> Edit:
    """All the real throws so far of the first dice that are due."""
    playing = Playing(table)
    first, *later = playing.game.due
    playing.set(due=(replace(first, typed=typed), *later))
    return _advanced(playing)


def roll(table: Battlefield, wounds: int | None = None) -> Edit:
    """The first dice that are due: on the screen, or as the `wounds` that they came to."""
    playing = Playing(table)
    with suppress(Awaited, Unrollable):
        settle(playing, on_screen=True, wounds=wounds)
    return _advanced(playing)


def skip_dice(table: Battlefield) -> Edit:
    playing = Playing(table)
    first, *later = playing.game.due
    playing.set(due=tuple(later))
    playing.tell(GameEvent(Happened.SKIPPED, regiment=first.regiment, by=first.kind, overruled="N4"))
    return _advanced(playing)


def use_real_dice(table: Battlefield, are_real: bool) -> Edit:
    playing = Playing(table)
    playing.set(real_dice=are_real)
    return _advanced(playing)


def correct_score(table: Battlefield, side: Side, by: int) -> Edit:
    playing = Playing(table)
    playing.put(playing.game.with_points(table.round, side, by))
    playing.tell(GameEvent(Happened.CORRECTED, side, count=by, overruled="O3"))
    return playing.edit


def _advanced(playing: Playing) -> Edit:
    advance(playing)
    return playing.edit


def _is_victors_reform(table: Battlefield, act: Act) -> bool:
    game = game_of(table)
    is_victor = game.activation and game.activation.won and game.activation.regiment == act.regiment.id
    return bool(is_victor) and act.kind is _A.REFORM and not game.due


def _carry_out(playing: Playing, act: Act) -> None:
    id_, ruling = act.regiment.id, act.ruling
    match ruling:
        case None:
            playing.do(act.plain_edit)
        case PlacementRuling():
            playing.do(ruling.edit)
        case MoveRuling():
            playing.do(ruling.edit, edits.SetGain(id_, "second") if act.kind is _A.MARCH else None)
            if ruling.occupies:
                playing.tell(GameEvent(Happened.OCCUPIES, act.regiment.side, id_, ruling.occupies.id))
            if ruling.touching:
                kind = DueKind.DISORDER if ruling.is_reform else DueKind.WITHDRAWAL
                playing.owe(Due(kind, id_, dice=len(ruling.touching)))
            playing.owe(*ground_dice(id_, ruling.hazards))
        case ChargeRuling():
            playing.owe(Due(DueKind.CHARGE, id_, ruling.target.id, wheel=ruling.wheel))
        case VolleyRuling():
            playing.owe(Due(DueKind.VOLLEY, id_, ruling.target.id))
        case ClashRuling():
            given = groups(ruling.before, ruling.attacker, ruling.target)
            playing.owe(*(Due(DueKind.CLASH, id_, enemy, stands=stands) for enemy, stands in given.items()))
