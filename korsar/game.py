"""The state of a game and its rules, with OpenSpiel's method names."""

import copy
import random
from collections.abc import Sequence
from dataclasses import dataclass

from korsar.actions import DRAW, Action, Capture, IllegalAction, Turn, Verb
from korsar.battle import Battle
from korsar.cards import DECK, Card, Kind

# What `current_player` is once the game is over, as in OpenSpiel.
TERMINAL = -4
SOLO_COUNTS = (2, 3, 4, 5)
TEAM_COUNTS = (4, 6, 8)
_HAND = 6


@dataclass(frozen=True)
class Options:
    face_down: bool = False
    admiral_over_pirates: bool = False
    discard_at_sea: bool = False


class State:
    """Seats 0 and 1 are the first team, 2 and 3 the next. Cards are drawn from the end of the deck."""

    def __init__(self, players: int, cards: Sequence[Card], teams: bool, options: Options) -> None:
        if players not in (TEAM_COUNTS if teams else SOLO_COUNTS):
            raise ValueError(
                f"Korsar is for 2 to 5 alone, or 4, 6 or 8 in teams, not {players} with {teams=}"
            )
        self.players, self.teams, self.options = players, teams, options
        self.team_size = 2 if teams else 1
        self.deck = list(cards)
        self.hands = [[self.deck.pop() for _ in range(_HAND)] for _ in range(players)]
        self.battles: dict[int, Battle] = {}
        self.captured: list[tuple[Card, ...]] = [()] * (players // self.team_size)
        self.discards: list[Card] = []
        self.log: list[Turn | Capture] = []
        self.seat = 0
        self._launched = 0

    def current_player(self) -> int:
        return self.seat

    def is_terminal(self) -> bool:
        return self.seat == TERMINAL

    def returns(self) -> list[int]:
        """Each player's score, or their team's. All 0 until the game is over."""
        return [self.score(self.side_of(seat)) if self.is_terminal() else 0 for seat in range(self.players)]

    def clone(self) -> "State":
        twin = copy.copy(self)
        twin.deck, twin.captured, twin.discards = self.deck[:], self.captured[:], self.discards[:]
        twin.hands, twin.battles, twin.log = [hand[:] for hand in self.hands], dict(self.battles), self.log[:]
        return twin

    def legal_actions(self) -> list[Action]:
        if self.is_terminal():
            return []
        actions = [DRAW]
        for card in sorted(set(self.hands[self.seat])):
            actions += [Action(Verb.PUT_OUT, card), Action(Verb.DISCARD, card)]
            actions += [Action(Verb.PLAY, card, battle) for battle in self.battles]
        return [action for action in actions if self._refusal(action) is None]

    def apply_action(self, action: Action) -> None:
        """Raises `IllegalAction` with the reason, and then changes nothing."""
        if code := self._refusal(action):
            raise IllegalAction(code)
        self.advance(action)

    def advance(self, action: Action) -> None:
        """`apply_action` without the check, for a search that makes only legal moves."""
        seat, (verb, card, battle_id) = self.seat, action
        side, battle = seat // self.team_size, None
        if card is None:
            self.hands[seat].append(self.deck.pop())
        else:
            self.hands[seat].remove(card)
            if battle_id is not None:
                battle = self.battles[battle_id] = self.battles[battle_id].after(side, card)
            elif verb == Verb.PUT_OUT:
                self._launched += 1
                battle = self.battles[self._launched] = Battle(self._launched, card, side, side)
            else:
                self.discards.append(card)
        self.log.append(Turn(seat, action, battle))
        if not self.deck and any(not self.cards_of(other) for other in self.sides):
            self._finish()
        else:
            self._pass_turn()

    @property
    def sides(self) -> range:
        return range(len(self.captured))

    def side_of(self, seat: int) -> int:
        return seat // self.team_size

    def seats_of(self, side: int) -> range:
        return range(side * self.team_size, (side + 1) * self.team_size)

    def cards_of(self, side: int) -> list[Card]:
        return [card for seat in self.seats_of(side) for card in self.hands[seat]]

    def gold(self, side: int) -> int:
        return sum(card.value for card in self.captured[side])

    def gold_in_hand(self, side: int) -> int:
        return sum(card.value for card in self.cards_of(side) if card.kind is Kind.MERCHANT)

    def score(self, side: int) -> int:
        return self.gold(side) - self.gold_in_hand(side)

    def winners(self) -> list[int]:
        """The sides with the best score. Equal scores share the win."""
        best = max(map(self.score, self.sides))
        return [side for side in self.sides if self.score(side) == best]

    def _refusal(self, action: Action) -> str | None:
        if self.is_terminal():
            return "game_over"
        if not _is_well_formed(action):
            return "not_an_action"
        verb, card, battle_id = action
        if card is None:
            return None if self.deck else "deck_empty"
        if card not in self.hands[self.seat]:
            return "not_in_hand"
        if verb == Verb.PUT_OUT:
            return None if card.kind is Kind.MERCHANT else "not_a_merchant"
        if verb == Verb.DISCARD:
            return (
                "deck_not_empty" if self.deck else "discard_merchant" if card.kind is Kind.MERCHANT else None
            )
        if battle_id not in self.battles:
            return "no_such_battle"
        return self.battles[battle_id].refusal(
            self.side_of(self.seat), card, self.options.admiral_over_pirates
        )

    def _pass_turn(self) -> None:
        """A team captures when its first seat comes round, even if that partner is skipped."""
        while True:
            self.seat = (self.seat + 1) % self.players
            side, second = divmod(self.seat, self.team_size)
            if self.battles and not second:
                for battle in [battle for battle in self.battles.values() if battle.leader == side]:
                    self._settle(battle, side)
            if self.deck or self.hands[self.seat]:
                return

    def _finish(self) -> None:
        for battle in list(self.battles.values()):
            self._settle(battle, None if self.options.discard_at_sea else battle.leader)
        self.seat = TERMINAL

    def _settle(self, battle: Battle, side: int | None) -> None:
        del self.battles[battle.id]
        self.discards += [card for _, card in battle.played]
        if side is None:
            self.discards.append(battle.merchant)
        else:
            self.captured[side] += (battle.merchant,)
        self.log.append(Capture(side, battle))


def _is_well_formed(action: object) -> bool:
    match action:
        case Action(Verb.DRAW, None, None) | Action(Verb.PLAY, Card(Kind()), int()):
            return True
        case Action(Verb.PUT_OUT | Verb.DISCARD, Card(Kind()), None):
            return True
    return False


def shuffled(seed: int | None) -> list[Card]:
    return random.Random(seed).sample(DECK, len(DECK))


def new_game(
    players: int, seed: int | None = None, teams: bool = False, options: Options | None = None
) -> State:
    """A dealt game, with seat 0 to play. The same seed gives the same deal."""
    return State(players, shuffled(seed), teams, options or Options())
