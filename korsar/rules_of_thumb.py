"""Rules of thumb. They read only the mover's hand, the sea and the size of the deck."""

from korsar.actions import DRAW, Action, Verb
from korsar.battle import Battle
from korsar.cards import Card, Kind
from korsar.game import State

# What keeping a card is worth, in gold.
_SKULL = 0.7
_PIRATE = 0.8
_COMMANDER = 4.4
# A merchant goes out with an escort of this many skulls of one colour for each gold above the least.
_ESCORT = 1.2
_UNESCORTED = 2


def by_rules_of_thumb(state: State) -> Action:
    """Take the lead where it pays; else put out a merchant that can be defended, or must go; else draw."""
    hand = state.hands[state.seat]
    if state.battles and (attack := _best_attack(state, hand)):
        return attack
    merchants = [card for card in hand if card.kind is Kind.MERCHANT]
    if merchants:
        if len(state.deck) <= len(merchants) * state.players:
            return Action(Verb.PUT_OUT, max(merchants))
        most = _UNESCORTED + _strongest_colour(hand) / _ESCORT
        if escorted := [card for card in merchants if card.value <= most]:
            return Action(Verb.PUT_OUT, min(escorted))
    return DRAW if state.deck else Action(Verb.DISCARD, min(hand, key=worth))


def worth(card: Card) -> float:
    """Of a fighting card."""
    return _PIRATE + _SKULL * card.value if card.kind is Kind.PIRATE else _COMMANDER


def _best_attack(state: State, hand: list[Card]) -> Action | None:
    side, best, best_gain = state.seat // state.team_size, None, 0.0
    # With nothing left to draw, a card is not worth saving.
    thrift = 1.0 if state.deck else 0.3
    for battle in state.battles.values():
        if battle.leader == side:
            continue
        short = _skulls_short(battle, side)
        for card in hand:
            if card.kind is Kind.MERCHANT or (card.kind is Kind.PIRATE and card.value < short):
                continue
            ties = card.kind is Kind.PIRATE and card.value == short
            gain = battle.merchant.value * (0.5 if ties else 1) - thrift * worth(card)
            if gain > best_gain and not battle.refusal(side, card, state.options.admiral_over_pirates):
                best, best_gain = Action(Verb.PLAY, card, battle.id), gain
    return best


def _skulls_short(battle: Battle, side: int) -> float:
    """How many more would tie."""
    if battle.commander is not None:
        return float("inf")
    own = battle.stack_of(side)
    return max([stack.skulls for stack in battle.stacks], default=0) - (own.skulls if own else 0)


def _strongest_colour(hand: list[Card]) -> int:
    skulls = [0] * 5
    for card in hand:
        skulls[card.colour] += card.value
    return max(skulls[1:])
