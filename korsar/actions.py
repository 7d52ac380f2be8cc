"""What a player can do in a turn, and what comes of it."""

from enum import StrEnum
from typing import NamedTuple

from conquest.i18n.catalogue import say
from conquest.model import Message
from korsar.battle import Battle
from korsar.cards import Card


class Verb(StrEnum):
    DRAW = "draw"
    PUT_OUT = "put_out"
    PLAY = "play"
    DISCARD = "discard"


class Action(NamedTuple):
    """Every verb but DRAW takes a card, and PLAY takes the id of a battle too."""

    verb: Verb
    card: Card | None = None
    battle: int | None = None


DRAW = Action(Verb.DRAW)


class Turn(NamedTuple):
    """An action taken, with the battle as it left it."""

    seat: int
    action: Action
    battle: Battle | None


class Capture(NamedTuple):
    """A battle settled. With no `side`, its merchant was discarded at the end of the game."""

    side: int | None
    battle: Battle


class IllegalAction(ValueError):
    """`reason` says why, in either language."""

    def __init__(self, code: str) -> None:
        self.reason = Message(f"korsar.refusal.{code}")
        super().__init__(say(self.reason, "en"))
