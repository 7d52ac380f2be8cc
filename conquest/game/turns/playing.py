"""One step of a game, while it is being worked out."""

from dataclasses import replace
from typing import Any

from conquest.game.apply import apply
from conquest.model import BadInput, Battlefield, Message, Regiment, Side, edits
from conquest.model.edits import Edit
from conquest.model.game import Due, Game, GameEvent


def game_of(table: Battlefield) -> Game:
    if table.game is None:
        raise BadInput(Message("game.none"))
    return table.game


def active_regiment(table: Battlefield) -> Regiment | None:
    activation = table.game and table.game.activation
    if not (activation and table.has_regiment(activation.regiment)):
        return None
    return table.any_regiment(activation.regiment)


def as_known_to(table: Battlefield, side: Side) -> Battlefield:
    """N3: without the dice to come, or the order of the enemy's stack."""
    game = game_of(table)
    hidden = game.with_stack(side.enemy, tuple(sorted(game.stack(side.enemy))))
    return replace(table, game=replace(hidden, seed=0), record=None)


class Playing:
    """It gathers edits and news, and `table` is always as they leave it."""

    def __init__(self, table: Battlefield) -> None:
        self.table = table
        self._edits: list[Edit] = []
        self._news: list[GameEvent] = []

    @property
    def game(self) -> Game:
        return game_of(self.table)

    def do(self, *made: Edit | None) -> None:
        for edit in filter(None, made):
            self.table = apply(self.table, edit)
            self._edits.append(edit)

    def put(self, game: Game) -> None:
        self.table = replace(self.table, game=game)

    def set(self, **values: Any) -> None:
        self.put(replace(self.game, **values))

    def set_activation(self, **values: Any) -> None:
        if self.game.activation:
            self.set(activation=replace(self.game.activation, **values))

    def set_if_active(self, regiment_id: str, **values: Any) -> None:
        """One that acts out of turn, by overruling, leaves the activation of another alone."""
        if self.game.activation and self.game.activation.regiment == regiment_id:
            self.set_activation(**values)

    def owe(self, *due: Due) -> None:
        self.set(due=(*self.game.due, *due))

    def tell(self, event: GameEvent) -> None:
        self._news.append(event)

    @property
    def edit(self) -> Edit:
        """A step with no news, such as choosing one card, leaves the last news standing."""
        game = self.game
        if self._news:
            game = replace(game, news=tuple(self._news), steps=game.steps + 1)
        return edits.Several((*self._edits, edits.SetGame(game)))
