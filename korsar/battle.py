"""A merchant at sea, and the cards played on it. A *side* is a player, or a team."""

from typing import NamedTuple

from korsar.cards import Card, Colour, Kind


class Stack(NamedTuple):
    """One side's pirates in a battle."""

    side: int
    colour: Colour
    skulls: int


class Battle(NamedTuple):
    """`played` holds each card with its side, in order. `commander` played the last captain or admiral.
    `leader` would capture the merchant now: its owner if nobody attacks, and None in a tie."""

    id: int
    merchant: Card
    owner: int
    leader: int | None
    stacks: tuple[Stack, ...] = ()
    commander: int | None = None
    played: tuple[tuple[int, Card], ...] = ()

    def stack_of(self, side: int) -> Stack | None:
        for stack in self.stacks:
            if stack.side == side:
                return stack
        return None

    def refusal(self, side: int, card: Card, admiral_over_pirates: bool) -> str | None:
        """Why the side may not play the card here."""
        own = self.stack_of(side)
        if card.kind is Kind.PIRATE:
            if own:
                return None if own.colour is card.colour else "keep_colour"
            return "colour_taken" if any(stack.colour is card.colour for stack in self.stacks) else None
        if card.kind is Kind.CAPTAIN:
            return None if own and own.colour is card.colour else "captain_needs_pirates"
        if card.kind is Kind.MERCHANT:
            return "merchant_cannot_attack"
        if self.owner != side:
            return "admiral_not_yours"
        return "admiral_on_pirates" if own and not admiral_over_pirates else None

    def after(self, side: int, card: Card) -> "Battle":
        stacks, commander = self.stacks, self.commander
        if card.kind is not Kind.PIRATE:
            commander = side
        elif own := self.stack_of(side):
            grown = Stack(side, card.colour, own.skulls + card.value)
            stacks = tuple(grown if stack is own else stack for stack in stacks)
        else:
            stacks = (*stacks, Stack(side, card.colour, card.value))
        leader = _strongest(stacks) if commander is None else commander
        return Battle(
            self.id, self.merchant, self.owner, leader, stacks, commander, (*self.played, (side, card))
        )


def _strongest(stacks: tuple[Stack, ...]) -> int | None:
    most, leader = 0, None
    for side, _, skulls in stacks:
        if skulls >= most:
            most, leader = skulls, side if skulls > most else None
    return leader
