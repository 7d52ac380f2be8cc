"""Whose hand is shown, what is picked, and the computer's turns."""

import random
import time
from typing import Any

from conquest.model import BadInput, Message
from conquest.widgets.background import Background, Task
from korsar.actions import Action, Capture, IllegalAction
from korsar.cards import Card
from korsar.match import Match, store
from korsar.players import PLAYERS
from korsar.view import view_of

# Seconds that a person gets to take in a move, and a capture, before the computer's next.
PAUSE = 0.7
CAPTURE_PAUSE = 1.6


class Play:
    def __init__(self, match: Match) -> None:
        self.match, self.state = match, match.state
        self.picked: Card | None = None
        self.notice: Message | None = None
        self.brisk = False
        people = [seat for seat, kind in enumerate(match.seats) if kind == "person"]
        self._shares_screen = len({self.state.side_of(seat) for seat in people}) > 1
        # The seat whose hand is face up.
        self.shown: int | None = people[0] if people and not self._shares_screen else None
        self._background = Background()
        self._thinking: Task[Any] | None = None
        self._thought: Action | None = None
        self._moved_at = time.monotonic()
        self._follow_turn()

    @property
    def is_persons_turn(self) -> bool:
        return not self.state.is_terminal() and self.match.seats[self.state.seat] == "person"

    @property
    def legal(self) -> list[Action]:
        """What the person looking at the screen may do now."""
        return self.state.legal_actions() if self.is_persons_turn and self.shown == self.state.seat else []

    def reveal(self) -> None:
        self.shown = self.state.seat

    def pick(self, card: Card | None) -> None:
        self.picked, self.notice = None if card == self.picked else card, None

    def act(self, action: Action) -> None:
        try:
            self.state.apply_action(action)
        except IllegalAction as refusal:
            self.notice = refusal.reason
            return
        self.picked = self.notice = self._thinking = self._thought = None
        self._moved_at = time.monotonic()
        self._follow_turn()
        self.keep()

    def keep(self) -> None:
        try:
            store(self.match)
        except BadInput:
            self.notice = Message("korsar.not_stored")

    def tick(self) -> bool:
        """Let the computer think, and move once the pause is over. True while it has a turn to take."""
        if self.state.is_terminal() or self.is_persons_turn:
            return False
        if self._thinking is None:
            player, view = PLAYERS[self.match.seats[self.state.seat]], view_of(self.state)
            self._thinking = self._background.run("", lambda: player(view, random.Random()), self._decided)
        self._background.deliver()
        pause = CAPTURE_PAUSE if self.state.log and isinstance(self.state.log[-1], Capture) else PAUSE
        if self._thought and time.monotonic() - self._moved_at >= pause / (5 if self.brisk else 1):
            self.act(self._thought)
        return True

    def _decided(self, action: Action) -> None:
        self._thought = action

    def _follow_turn(self) -> None:
        """A hand stays up only for its own side, where opponents share the screen."""
        state = self.state
        same_side = self.shown is not None and state.side_of(self.shown) == state.side_of(state.seat)
        if self.is_persons_turn and same_side:
            self.shown = state.seat
        elif self._shares_screen:
            self.shown = None
