"""N1, N3: the game goes on by itself until a player has something to decide."""

from collections.abc import Callable
from dataclasses import replace

from conquest.game.turns.dice import Awaited
from conquest.game.turns.playing import Playing, active_regiment, game_of
from conquest.game.turns.reinforcements import ALWAYS, must_roll, roll_to_arrive
from conquest.game.turns.rolling import Unrollable, settle
from conquest.model import Battlefield, Side, edits
from conquest.model.effects import Effect
from conquest.model.game import ActionKind, Activation, Due, DueKind, GameEvent, Happened, Phase
from conquest.model.warbands import army_of
from conquest.rulings.attacks.automatic import trample_hits, trampled
from conquest.rulings.move.entering import arrival_of
from conquest.rulings.objectives.rules import seize
from conquest.setup.fair.scenarios import scoring_of


def advance(playing: Playing) -> None:
    while True:
        if playing.game.due:
            try:
                settle(playing, on_screen=not playing.game.real_dice)
            except (Awaited, Unrollable):
                return
        elif not ((step := _STEPS.get(playing.game.phase)) and step(playing)):
            return


def begin_round(playing: Playing) -> None:
    """One that could not come on in the last round is still `arriving`."""
    table = playing.table
    late = playing.game.arriving
    sure = tuple(
        id_
        for id_, recruit in table.waiting.items()
        if id_ in late or roll_to_arrive(recruit.regiment, table.round) == ALWAYS
    )
    playing.set(phase=Phase.REINFORCEMENTS, arriving=sure, red_stack=(), blue_stack=(), activation=None)
    playing.set(choosing=tuple(side for side in Side if must_roll(playing.table, side)))
    playing.tell(GameEvent(Happened.ROUND, count=table.round))
    for id_ in sure:
        playing.tell(GameEvent(Happened.ARRIVES, table.any_regiment(id_).side, id_))


def unstacked(table: Battlefield, side: Side) -> tuple[str, ...]:
    """The cards that the side has yet to put in its stack."""
    game = game_of(table)
    ids = (regiment.id for regiment in army_of(table, side))
    return tuple(
        id_ for id_ in ids if (id_ in table.things or id_ in game.arriving) and id_ not in game.stack(side)
    )


def cards_left(table: Battlefield, side: Side) -> tuple[str, ...]:
    return tuple(id_ for id_ in game_of(table).stack(side) if table.has_regiment(id_))


def deciding(table: Battlefield) -> tuple[Side, ...]:
    """The sides that the game is waiting for. Anybody may roll dice, or begin the next round."""
    game = game_of(table)
    if game.due or game.phase in (Phase.VICTORY, Phase.OVER):
        return ()
    if game.phase is Phase.COMMAND:
        return tuple(side for side in Side if unstacked(table, side)) or (game.turn,)
    return game.choosing if game.phase is Phase.REINFORCEMENTS else (game.turn,)


def _reinforcements(playing: Playing) -> bool:
    if playing.game.choosing:
        return False
    playing.set(phase=Phase.COMMAND)
    return True


def _command(playing: Playing) -> bool:
    for side in Side:
        if len(last := unstacked(playing.table, side)) == 1:
            playing.put(playing.game.with_stack(side, (*playing.game.stack(side), *last)))
    if any(unstacked(playing.table, side) for side in Side):
        return False
    if playing.game.red_stack and playing.game.blue_stack:
        playing.set(phase=Phase.SUPREMACY, due=(Due(DueKind.SUPREMACY),))
    else:
        playing.set(phase=Phase.ACTIONS)
    return True


def _actions(playing: Playing) -> bool:
    table, game = playing.table, playing.game
    if activation := game.activation:
        goes_on = activation.places_left or (activation.won and not activation.is_over)
        if goes_on and active_regiment(table):
            return False
        _end_activation(playing, activation)
    elif side := next((side for side in (game.turn, game.turn.enemy) if cards_left(table, side)), None):
        _activate(playing, side)
    else:
        _score(playing)
    return True


def _activate(playing: Playing, side: Side) -> None:
    top, *rest = cards_left(playing.table, side)
    playing.put(replace(playing.game.with_stack(side, tuple(rest)), turn=side, activation=Activation(top)))
    playing.tell(GameEvent(Happened.ACTIVATES, side, top))
    # Left by an action that it took out of turn.
    stale = {"second", "charged"}.intersection(playing.table.gains_of(top))
    playing.do(*(edits.SetGain(top, gain, False) for gain in sorted(stale)))
    regiment = playing.table.any_regiment(top)
    if regiment.broken and top in playing.table.things and regiment.profile.rule(Effect.RALLIES):
        playing.do(edits.Rally(top))
        playing.set_activation(free=1)
        playing.tell(GameEvent(ActionKind.RALLY, side, top, is_free=True))


def _end_activation(playing: Playing, activation: Activation) -> None:
    table, id_, regiment = playing.table, activation.regiment, active_regiment(playing.table)
    playing.set(activation=None, turn=playing.game.turn.enemy)
    if regiment is None or id_ in table.waiting:
        return
    playing.do(*(edits.SetGain(id_, gain, False) for gain in table.gains_of(id_)))
    if regiment.at and (arrival := arrival_of(table, regiment)) and arrival.first:
        playing.do(edits.PutBack((id_,)))
    elif trample_hits(regiment) and (enemy := trampled(table, regiment)):
        playing.owe(Due(DueKind.TRAMPLE, id_, enemy.id))


def _score(playing: Playing) -> None:
    table = playing.table
    scoring, holders = scoring_of(table), [ruling.holder for ruling in seize(table)]
    for side in Side:
        held = holders.count(side)
        if amount := held * scoring.zone + scoring.bonus * (held >= scoring.bonus_zones):
            playing.put(playing.game.with_points(table.round, side, amount))
            playing.tell(GameEvent(Happened.SCORES, side, count=amount, stands=held))
    is_last = table.round >= playing.game.rounds
    playing.set(phase=Phase.OVER if is_last else Phase.VICTORY)
    if is_last:
        playing.tell(GameEvent(Happened.OVER))


_STEPS: dict[Phase, Callable[[Playing], bool]] = {
    Phase.REINFORCEMENTS: _reinforcements,
    Phase.COMMAND: _command,
    Phase.ACTIONS: _actions,
}
