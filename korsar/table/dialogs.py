"""Setting up a game, the rules page and the final score."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import get_args

from conquest.drawing import theme
from conquest.model import Message
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.widgets.ui import Callback
from korsar.game import SOLO_COUNTS, TEAM_COUNTS, Options, State, shuffled
from korsar.match import Match, Seat
from korsar.table.art import GOLD
from korsar.words import seat_name, side_name

_TOPICS = ("aim", "capture", "turn", "pirates", "officers", "end", "teams")


class Setup(Dialog):
    """It starts from the last game's choices."""

    title = Message("korsar.new")
    width = 900

    def __init__(self, last: Match | None, on_start: Callable[[Match], object]) -> None:
        self._on_start = on_start
        self._seats: list[Seat] = last.seats[:] if last else ["person", "thumb", "thumb"]
        self._teams = bool(last and last.teams)
        self._options = last.options if last else Options()
        self._replaces = bool(last and not last.state.is_terminal())

    def body(self, column: Column) -> None:
        with column.split(2, 24) as (game, seats):
            game.width, seats.x, seats.width = game.width - 110, seats.x - 110, seats.width + 110
            modes = {False: Message("korsar.solo"), True: Message("korsar.teams")}
            game.heading(Message("korsar.players"))
            game.choice("setup.teams", modes, self._teams, self._set_teams)
            game.choice(
                "setup.players", {count: count for count in self._counts}, len(self._seats), self._set_count
            )
            game.heading(Message("korsar.options"))
            for name, on in asdict(self._options).items():
                game.checkbox(Message(f"korsar.option.{name}"), on, partial(self._set_option, name))
            if self._replaces:
                game.gap()
                game.note(Message("korsar.replaces"), theme.WARN)
            seats.heading(Message("korsar.seats"))
            for seat in range(len(self._seats)):
                self._seat(seats, seat)

    def buttons(self) -> list[Button]:
        start = Button(Message("korsar.start"), self._start, primary=True)
        return [Button(Message("button.cancel"), self.close), start.after(self.close)]

    @property
    def _counts(self) -> tuple[int, ...]:
        return TEAM_COUNTS if self._teams else SOLO_COUNTS

    def _seat(self, column: Column, seat: int) -> None:
        kinds = {kind: Message(f"korsar.kind.{kind}") for kind in get_args(Seat)}
        row = column.take(32, 12 if self._teams and seat % 2 else 4)
        column.pen.text(seat_name(seat), row)
        choices = Column(column.ui, row.x + 92, row.y, row.width - 92)
        choices.choice(f"setup.seat.{seat}", kinds, self._seats[seat], partial(self._seats.__setitem__, seat))

    def _set_teams(self, teams: bool) -> None:
        self._teams = teams
        self._set_count(min(self._counts, key=lambda count: abs(count - len(self._seats))))

    def _set_count(self, count: int) -> None:
        self._seats = [self._seats[seat] if seat < len(self._seats) else "thumb" for seat in range(count)]

    def _set_option(self, name: str, on: bool) -> None:
        self._options = replace(self._options, **{name: on})

    def _start(self) -> None:
        self._on_start(Match(self._seats, self._teams, self._options, shuffled(None)))


class Rules(Dialog):
    title = Message("korsar.rules")
    width = 980

    def body(self, column: Column) -> None:
        with column.split(2, 28) as halves:
            for index, topic in enumerate(_TOPICS):
                half = halves[index > len(_TOPICS) // 2]
                half.text(Message(f"korsar.rules.{topic}"), GOLD, bold=True)
                half.text(Message(f"korsar.rules.{topic}.text"))
                half.gap()


class Score(Dialog):
    width = 560

    def __init__(self, state: State, on_new: Callback) -> None:
        self.title = Message("korsar.winners", who=tuple(side_name(state, side) for side in state.winners()))
        self._state, self._on_new = state, on_new

    def body(self, column: Column) -> None:
        state = self._state
        for side in sorted(state.sides, key=state.score, reverse=True):
            total = Message(
                "korsar.total", gold=state.gold(side), held=state.gold_in_hand(side), score=state.score(side)
            )
            won = side in state.winners()
            column.row(side_name(state, side), total, GOLD if won else theme.TEXT, selected=won)

    def buttons(self) -> list[Button]:
        again = Button(Message("korsar.new"), self._on_new, primary=True, id="score.new")
        return [Button(Message("button.close"), self.close), again.after(self.close)]
