"""The moments of a finished game at which a piece of terrain changed an attack most, by the exact odds."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from conquest.cancelling import raise_if_cancelled
from conquest.game.record.story import Moment, moments
from conquest.game.turns.playing import active_regiment
from conquest.game.turns.rolling import clash_now, volley_now
from conquest.model import BadInput, Battlefield, Message, Side
from conquest.model.game import ActionKind, GameEvent, Happened
from conquest.model.record import Record
from conquest.rulings.attacks.odds import Worth
from conquest.rulings.charge.odds import charge_odds
from conquest.rulings.charge.rules import charge
from conquest.rulings.volley.odds import volley_odds
from conquest.rulings.volley.rules import volley
from conquest.rulings.volley.shooters import can_shoot

_MOST = 3
# Mean wounds. A smaller difference decided nothing.
_LEAST = 0.1


@dataclass(frozen=True)
class TurningPoint:
    """`retry` is the record's step from which the player could have done otherwise."""

    round: int
    what: Message
    worth: Worth
    retry: int

    @property
    def change(self) -> float:
        return abs(self.worth.mean_with - self.worth.mean_without)

    @property
    def words(self) -> Message:
        with_it, without = round(self.worth.mean_with, 1), round(self.worth.mean_without, 1)
        piece = self.worth.piece.label
        return Message(
            "turning.point", round=self.round, what=self.what, piece=piece, with_it=with_it, without=without
        )


def turning_points(record: Record, side: Side) -> list[TurningPoint]:
    """In order of play. They are of different pieces, and then of different moments, as far as may be."""
    line = record.place[0]
    points, retry = [], record.lines[line].steps[0]
    for moment in moments(record, line):
        raise_if_cancelled()
        found = [(moment.before, retry, event) for event in moment.news if isinstance(event.kind, ActionKind)]
        if (active := _activated(moment)) and active.side is side:
            retry = record.lines[line].steps[moment.number]
        found += [(moment.after, retry, active)] if active else []
        for table, step, event in found:
            points += [TurningPoint(table.round, what, worth, step) for what, worth in _worths(table, event)]
    left = sorted((point for point in points if point.change >= _LEAST), key=lambda point: -point.change)
    best: list[TurningPoint] = []
    while left := [point for point in left if all(point.retry != other.retry for other in best)]:
        best.append(
            min(left, key=lambda point: any(point.worth.piece == other.worth.piece for other in best))
        )
    return sorted(best[:_MOST], key=lambda point: point.retry)


def _activated(moment: Moment) -> GameEvent | None:
    return next((event for event in reversed(moment.news) if event.kind is Happened.ACTIVATES), None)


def _worths(table: Battlefield, event: GameEvent) -> Iterator[tuple[Message, Worth]]:
    """Of the attack that was made or, as a shooter activates, of each volley that terrain denied it."""
    worths: tuple[Worth, ...] = ()
    if event.kind is Happened.ACTIVATES:
        shooter = active_regiment(table)
        if shooter and shooter.id in table.things and can_shoot(shooter):
            for enemy in table.enemies_of(shooter):
                what = Message("turning.denied", name=shooter.label, target=enemy.label)
                denied = volley_odds(volley(table, shooter.id, enemy.id)).worth
                yield from ((what, worth) for worth in denied if not worth.mean_with)
        return
    with suppress(BadInput):
        pair = event.regiment, event.target
        if event.kind is ActionKind.VOLLEY:
            worths = volley_odds(volley_now(table, *pair)).worth
        elif event.kind is ActionKind.CLASH:
            worths = clash_now(table, *pair).forecast.worth
        elif event.kind is ActionKind.CHARGE:
            forecast = charge_odds(charge(table, *pair), whole=False)
            worths = *forecast.worth, *forecast.clash_worth
    for worth in worths:
        name, target = (table.thing(id_).label for id_ in pair)
        yield Message(f"turning.{event.kind}", name=name, target=target), worth
