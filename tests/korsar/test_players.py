import random

import pytest

from korsar import Action, Card, Colour, Kind, Verb, new_game, search
from korsar.players import PLAYERS
from korsar.view import view_of


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(search, "_SECONDS", 600)


def midgame(players, teams, turns):
    state, dice = new_game(players, seed=turns, teams=teams), random.Random(turns)
    for _ in range(turns):
        state.apply_action(dice.choice(state.legal_actions()))
    return state


def with_hidden_cards_shuffled(state):
    other = state.clone()
    piles = [other.deck] + [
        hand for seat, hand in enumerate(other.hands) if other.side_of(seat) != other.side_of(other.seat)
    ]
    cards = [card for pile in piles for card in pile]
    random.Random(1).shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    return other


@pytest.mark.parametrize("level", PLAYERS)
@pytest.mark.parametrize(("players", "teams", "turns"), [(2, False, 11), (3, False, 30), (6, True, 21)])
def test_changing_hidden_cards_does_not_change_the_choice(level, players, teams, turns):
    state = midgame(players, teams, turns)
    other = with_hidden_cards_shuffled(state)
    assert other.deck != state.deck
    choice, same = (PLAYERS[level](view_of(each), random.Random(5)) for each in (state, other))
    assert choice == same
    assert choice in state.legal_actions()


def test_a_view_holds_the_partners_hand_and_no_opponents():
    state = new_game(4, seed=3, teams=True)
    known = view_of(state).known
    assert (known.hands, known.deck) == ([sorted(state.hands[0]), sorted(state.hands[1]), [], []], [])


@pytest.mark.parametrize(("players", "teams"), [(2, False), (5, False), (4, True), (8, True)])
def test_rules_of_thumb_play_whole_games_legally(players, teams):
    for seed in range(5):
        state = new_game(players, seed, teams)
        while not state.is_terminal():
            state.apply_action(PLAYERS["thumb"](view_of(state), random.Random(0)))
        assert 0 < sum(map(state.gold, state.sides)) <= 100


@pytest.mark.parametrize("level", ["thumb", "search"])
def test_the_richest_ship_is_taken_with_the_last_card_that_matters(level):
    state, pirate = new_game(2, seed=0), Card(Kind.PIRATE, Colour.RED, 2)
    state.deck, state.hands = [], [[Card(Kind.MERCHANT, value=8), Card(Kind.CAPTAIN, Colour.BLUE)], [pirate]]
    state.apply_action(Action(Verb.PUT_OUT, state.hands[0][0]))
    assert PLAYERS[level](view_of(state), random.Random(0)) == Action(Verb.PLAY, pirate, 1)
