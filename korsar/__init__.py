"""Korsar, Reiner Knizia's card game of merchants and pirates."""

from korsar.actions import Action, IllegalAction, Verb
from korsar.cards import Card, Colour, Kind
from korsar.game import TERMINAL, Options, State, new_game

__all__ = [
    "TERMINAL",
    "Action",
    "Card",
    "Colour",
    "IllegalAction",
    "Kind",
    "Options",
    "State",
    "Verb",
    "new_game",
]
