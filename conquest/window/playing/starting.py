"""The dialog that starts a game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from conquest.game.computer.players import check_values
from conquest.game.turns import orders
from conquest.model import Message, Side, limits
from conquest.play.game_controls import new_game
from conquest.rulings.objectives.report import scoring_words
from conquest.setup.fair.scenarios import known_scoring
from conquest.terms import term
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.widgets.dialog import Dialog
from conquest.window.app import App


class StartGame(Dialog):
    title = Message("game.start.title")
    width = 560

    def __init__(self, app: App) -> None:
        self._app, self._game = app, new_game(app.table)

    def body(self, column: Column) -> None:
        game = self._game
        with column.split() as halves:
            for half, side in zip(halves, Side, strict=True):
                half.heading(term(side))
                players = {False: Message("game.person"), True: Message("game.computer")}
                half.choice(f"game.{side}", players, side in game.computer, partial(self._seat, side))
                if side not in game.computer:
                    name = partial(self._set, side.value)
                    half.field(
                        "", game.player(side), name, placeholder=Message("game.name"), id=f"game.name.{side}"
                    )
        column.gap()
        bounds = self._app.table.round, limits.ROUND[1]
        column.count(Message("scoring.rounds"), game.rounds, partial(self._set, "rounds"), bounds)
        column.checkbox(Message("game.real_dice"), game.real_dice, partial(self._set, "real_dice"))
        if len(game.computer) == 1:
            column.checkbox(Message("game.coached"), game.coached, partial(self._set, "coached"))
        column.heading(Message("scoring.title"))
        column.text(scoring_words(known_scoring(self._app.table)), size=13)
        column.note(Message("game.start.note" if self._app.table.zones else "game.start.no_zones"))
        column.note(Message("game.left_out"))

    def buttons(self) -> Sequence[Button]:
        start = Button(Message("game.start"), self._start, primary=True)
        return [Button(Message("button.cancel"), self.close), start]

    def _set(self, name: str, value: Any) -> None:
        self._game = replace(self._game, **{name: value})

    def _seat(self, side: Side, is_computer: bool) -> None:
        seated = {*self._game.computer, side} if is_computer else set(self._game.computer) - {side}
        self._set("computer", tuple(other for other in Side if other in seated))

    def _start(self) -> None:
        app, game = self._app, self._game
        if game.computer:
            check_values(app.table)
        app.edit(orders.start(app.table, replace(game, coached=game.coached and len(game.computer) == 1)))
        self.close()
