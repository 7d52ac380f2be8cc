"""The 78 cards."""

from enum import IntEnum
from typing import NamedTuple


class Kind(IntEnum):
    MERCHANT = 0
    PIRATE = 1
    CAPTAIN = 2
    ADMIRAL = 3


class Colour(IntEnum):
    NONE = 0
    RED = 1
    BLUE = 2
    GREEN = 3
    PURPLE = 4


class Card(NamedTuple):
    """`value` is a merchant's gold, or a pirate's skulls."""

    kind: Kind
    colour: Colour = Colour.NONE
    value: int = 0


COLOURS = tuple(colour for colour in Colour if colour)
_MERCHANTS = {2: 5, 3: 6, 4: 5, 5: 5, 6: 2, 7: 1, 8: 1}
_PIRATES = {1: 2, 2: 4, 3: 4, 4: 2}

DECK = (
    *(Card(Kind.MERCHANT, value=gold) for gold, count in _MERCHANTS.items() for _ in range(count)),
    *(
        Card(Kind.PIRATE, colour, skulls)
        for colour in COLOURS
        for skulls, count in _PIRATES.items()
        for _ in range(count)
    ),
    *(Card(Kind.CAPTAIN, colour) for colour in COLOURS),
    Card(Kind.ADMIRAL),
)
