"""Information-set Monte Carlo: try each move on the same sampled deals, and keep the better half."""

import math
import random
import time

from korsar.actions import Action, Verb
from korsar.cards import Kind
from korsar.game import State
from korsar.rules_of_thumb import by_rules_of_thumb, worth
from korsar.view import View

PLAYOUTS = 360
_SECONDS = 0.8
# Turns played out for each seat before the position is judged. Longer playouts add more luck than insight.
_HORIZON = 5
# With no more cards than this for each seat in the deck, games are played out to the end.
_ENDGAME = 4
_FIGHTING_SHARE = 0.8
_MERCHANT_SHARE = 0.25


def by_search(view: View, dice: random.Random, playouts: int = PLAYOUTS) -> Action:
    """The number of playouts is fixed, so a seed fixes the choice, unless the machine is too slow for it."""
    deadline = time.monotonic() + _SECONDS
    sample = view.deal(dice)
    totals = dict.fromkeys([by_rules_of_thumb(sample), *_candidates(sample)], 0.0)
    rounds = math.ceil(math.log2(len(totals)))
    while len(totals) > 1:
        for _ in range(max(2, playouts // rounds // len(totals))):
            if time.monotonic() > deadline:
                return max(totals, key=totals.__getitem__)
            deal = view.deal(dice)
            for action in totals:
                totals[action] += _play_out(deal.clone(), action)
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {action: totals[action] for action in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))


def _candidates(state: State) -> list[Action]:
    """The legal moves, less those that add to a lead while there are cards to draw."""
    side = state.side_of(state.seat)
    return [
        action
        for action in state.legal_actions()
        if not (state.deck and action.verb is Verb.PLAY and state.battles[action.battle or 0].leader == side)
    ]


def _play_out(state: State, action: Action) -> float:
    """The mover's lead over the average opponent, after this move and rules of thumb for everybody."""
    side = state.side_of(state.seat)
    turns = _HORIZON * state.players if len(state.deck) > _ENDGAME * state.players else math.inf
    state.advance(action)
    while turns > 1 and not state.is_terminal():
        state.advance(by_rules_of_thumb(state))
        turns -= 1
    values = [_value(state, other) for other in state.sides]
    return values[side] - (sum(values) - values[side]) / (len(values) - 1)


def _value(state: State, side: int) -> float:
    if state.is_terminal():
        return state.score(side)
    at_sea = sum(battle.merchant.value for battle in state.battles.values() if battle.leader == side)
    in_hand = sum(
        card.value * _MERCHANT_SHARE if card.kind is Kind.MERCHANT else worth(card) * _FIGHTING_SHARE
        for card in state.cards_of(side)
    )
    return state.gold(side) + at_sea / 2 + in_hand
