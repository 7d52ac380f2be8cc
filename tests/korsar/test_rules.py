import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from korsar import TERMINAL, Action, Card, Colour, IllegalAction, Kind, Options, Verb, new_game
from korsar.actions import DRAW
from korsar.cards import DECK

COLOURS = {"r": Colour.RED, "b": Colour.BLUE, "g": Colour.GREEN, "p": Colour.PURPLE}
TABLES = [(n, False) for n in (2, 3, 4, 5)] + [(n, True) for n in (4, 6, 8)]


def card(name):
    """m5 is a merchant, r3 a red pirate, r! the red captain, and A the admiral."""
    if name == "A":
        return Card(Kind.ADMIRAL)
    if name[0] == "m":
        return Card(Kind.MERCHANT, value=int(name[1]))
    colour = COLOURS[name[0]]
    return Card(Kind.CAPTAIN, colour) if name[1] == "!" else Card(Kind.PIRATE, colour, int(name[1]))


def game(*hands, deck=30, teams=False, **options):
    state = new_game(len(hands), seed=0, teams=teams, options=Options(**options))
    state.hands = [[card(name) for name in hand.split()] for hand in hands]
    state.deck = [card("p1")] * deck
    return state


def action(move):
    """`draw`, `m5` to put out, `x:r3` to discard, or `r3` to play on ship 1."""
    if move == "draw":
        return DRAW
    if move.startswith("x:"):
        return Action(Verb.DISCARD, card(move[2:]))
    return Action(Verb.PUT_OUT, card(move)) if move[0] == "m" else Action(Verb.PLAY, card(move), 1)


def play(state, moves):
    for move in moves.split():
        state.apply_action(action(move))
    return state


def gold(state):
    return [state.gold(side) for side in state.sides]


def refusal(state, move):
    attempt, before = action(move) if isinstance(move, str) else move, vars(state.clone())
    with pytest.raises(IllegalAction) as raised:
        state.apply_action(attempt)
    assert vars(state) == before
    assert attempt not in state.legal_actions()
    return raised.value.reason.key.removeprefix("korsar.refusal.")


def test_the_deck_and_the_deal():
    assert Counter(each.kind for each in DECK) == {
        Kind.MERCHANT: 25,
        Kind.PIRATE: 48,
        Kind.CAPTAIN: 4,
        Kind.ADMIRAL: 1,
    }
    assert sum(each.value for each in DECK if each.kind is Kind.MERCHANT) == 100
    assert [DECK.count(card(f"g{skulls}")) for skulls in (1, 2, 3, 4)] == [2, 4, 4, 2]
    assert [len(hand) for hand in new_game(3, seed=1).hands] == [6, 6, 6]
    assert new_game(3, seed=1).hands == new_game(3, seed=1).hands != new_game(3, seed=2).hands


@pytest.mark.parametrize(("players", "teams"), [(1, False), (6, False), (2, True), (5, True), (10, True)])
def test_other_numbers_cannot_play(players, teams):
    with pytest.raises(ValueError, match="2 to 5"):
        new_game(players, teams=teams)


def test_an_unattacked_merchant_is_captured_as_its_owners_turn_begins():
    state = play(game("m5", "r1", "r1"), "m5 draw")
    assert (gold(state), state.current_player()) == ([0, 0, 0], 2)
    assert gold(play(state, "draw")) == [5, 0, 0]


def test_the_strongest_captures_at_their_own_turn_and_the_rest_is_discarded():
    state = play(game("m5 b2", "r3"), "m5 r3 b2")
    assert gold(state) == [0, 5]
    assert sorted(state.discards) == [card("r3"), card("b2")]


def test_a_tie_stays_until_someone_leads_and_skulls_add_up():
    state = play(game("m5 b3 b1", "r3"), "m5 r3 b3 draw draw draw")
    assert (gold(state), state.battles[1].leader) == ([0, 0], None)
    assert gold(play(state, "b1 draw")) == [5, 0]


def test_a_newcomer_needs_a_new_colour_may_be_weaker_and_then_keeps_to_it():
    state = play(game("m5 r4 b1", "r3 g4", "b3"), "m5 r3 b3")
    assert refusal(state, "r4") == refusal(state, "b1") == "colour_taken"
    assert refusal(play(state, "draw"), "g4") == "keep_colour"
    assert len(play(game("m5 b1", "r3", "g3"), "m5 r3 g3 b1").battles[1].stacks) == 3


def test_a_captain_needs_own_pirates_of_its_colour_and_beats_any_skulls():
    state = play(game("m5 b4 b4 r!", "r1 r! g!"), "m5")
    assert refusal(state, "r!") == "captain_needs_pirates"
    assert refusal(play(state, "r1"), "r!") == "captain_needs_pirates"
    assert refusal(play(state, "b4"), "g!") == "captain_needs_pirates"
    assert gold(play(state, "r! b4")) == [0, 5]


def test_the_last_captain_or_admiral_wins():
    assert gold(play(game("m5 A", "r1 r!"), "m5 r1 A r! draw")) == [0, 5]
    assert gold(play(game("m5 b2 b!", "r1 r!"), "m5 r1 b2 r! b! draw")) == [5, 0]
    assert gold(play(game("m5 A", "r1 r!", "g1"), "m5 r1 g1 draw r! draw A draw draw")) == [5, 0, 0]


def test_the_admiral_defends_only_an_own_merchant_without_own_pirates():
    assert refusal(play(game("m5", "A"), "m5"), "A") == "admiral_not_yours"
    assert refusal(play(game("m5 b2 A", "r2"), "m5 r2 b2 draw"), "A") == "admiral_on_pirates"
    assert gold(play(game("m5 b2 A", "r2", admiral_over_pirates=True), "m5 r2 b2 draw A draw")) == [5, 0]


def test_discarding_needs_an_empty_deck_and_is_never_of_a_merchant():
    assert refusal(game("r1", "r1", deck=1), "x:r1") == "deck_not_empty"
    state = game("m5 r1", "r1", deck=0)
    assert (refusal(state, "x:m5"), refusal(state, "draw")) == ("discard_merchant", "deck_empty")
    assert play(state, "x:r1").discards == [card("r1")]


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        ("m8", "not_in_hand"),
        ("r1", "no_such_battle"),
        (Action(Verb.PUT_OUT, card("r1")), "not_a_merchant"),
        (Action(Verb.DRAW, card("r1")), "not_an_action"),
        (Action(Verb.PUT_OUT, card("m5"), 1), "not_an_action"),
        (9999, "not_an_action"),
        (None, "not_an_action"),
    ],
)
def test_nonsense_is_refused(attempt, why):
    assert refusal(game("m5 r1", "r1"), attempt) == why


def test_the_game_ends_at_once_and_merchants_in_hand_count_against():
    state = play(game("m5", "m3 m4 r1", deck=0), "m5")
    assert (state.is_terminal(), state.current_player(), state.returns()) == (True, TERMINAL, [5, -7])
    assert refusal(state, "m3") == "game_over"


def test_an_empty_hand_ends_the_game_only_with_the_last_card_of_the_deck():
    state = play(game("m5", "r1", deck=1), "m5")
    assert (state.is_terminal(), state.returns()) == (False, [0, 0])
    assert play(state, "draw").returns() == [5, 0]


def test_at_the_end_leaders_capture_ties_are_discarded_and_equals_share_the_win():
    assert play(game("m5 b3", "r2 r1", deck=0), "m5 r2 b3").returns() == [5, 0]
    tied = play(game("m5 b2", "r2 r1", deck=0), "m5 r2 b2")
    assert (tied.returns(), tied.winners()) == ([0, 0], [0, 1])
    assert play(game("m5", "r1", deck=0, discard_at_sea=True), "m5").returns() == [0, 0]


def test_partners_build_one_stack_of_one_colour():
    state = play(game("m5", "A", "r1", "b4 r2", teams=True), "m5 draw r1")
    assert refusal(state, "b4") == "keep_colour"
    assert [stack.skulls for stack in play(state, "r2").battles[1].stacks] == [3]
    assert play(game("m5", "A", "r1", "r1", teams=True), "m5 A").battles[1].commander == 0


def test_a_team_captures_only_as_its_first_partners_turn_begins():
    state = play(game("m5", "r1", "r1", "r1", teams=True), "m5")
    assert gold(state) == [0, 0]
    assert gold(play(state, "draw draw draw")) == [5, 0]


def test_an_empty_handed_partner_is_skipped_but_the_team_captures_and_scores_together():
    state = play(game("m5", "r1 r2", "m2 b1", "b1 b2", deck=0, teams=True), "m5 x:r1 x:b1 x:b1")
    assert (gold(state), state.current_player()) == ([5, 0], 1)
    assert play(state, "x:r2").returns() == [5, 5, -2, -2]


@pytest.mark.parametrize(("players", "teams"), TABLES)
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6), options=st.builds(Options, st.booleans(), st.booleans(), st.booleans()))
def test_every_random_game_ends_with_all_78_cards_accounted_for(players, teams, seed, options):
    state, dice = new_game(players, seed, teams, options), random.Random(seed)
    start, deal = state.clone(), vars(new_game(players, seed, teams, options))
    for _ in range(2 * len(DECK)):
        if state.is_terminal():
            break
        state.apply_action(dice.choice(state.legal_actions()))
        at_sea = [
            [battle.merchant, *(each for _, each in battle.played)] for battle in state.battles.values()
        ]
        piles = [state.deck, state.discards, *state.hands, *state.captured, *at_sea]
        assert sorted(each for pile in piles for each in pile) == sorted(DECK)
    assert state.is_terminal()
    assert vars(start) == deal
