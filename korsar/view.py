"""What one seat may see. The computer players get nothing else."""

import random
from dataclasses import dataclass

from korsar.cards import Card
from korsar.game import State


@dataclass(frozen=True)
class View:
    """`known` is the game with the deck and the opponents' hands emptied. Their cards are pooled, in sorted
    order, in `unseen`, and `missing` says how many each seat holds."""

    known: State
    unseen: tuple[Card, ...]
    missing: tuple[int, ...]

    def deal(self, dice: random.Random) -> State:
        """One of the games that this seat cannot tell from the real one."""
        state = self.known.clone()
        state.deck = dice.sample(self.unseen, len(self.unseen))
        for hand, count in zip(state.hands, self.missing, strict=True):
            hand += [state.deck.pop() for _ in range(count)]
        return state


def view_of(state: State) -> View:
    """The view of the player whose turn it is. Partners see each other's hands."""
    known = state.clone()
    own = state.seats_of(state.side_of(state.seat))
    hidden = [[] if seat in own else hand for seat, hand in enumerate(state.hands)]
    known.hands = [sorted(hand) if seat in own else [] for seat, hand in enumerate(state.hands)]
    known.deck, known.log = [], []
    return View(
        known, tuple(sorted(state.deck + [card for hand in hidden for card in hand])), tuple(map(len, hidden))
    )
