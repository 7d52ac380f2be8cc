"""The computer players."""

import random
from collections.abc import Callable

from korsar.actions import Action
from korsar.search import by_search
from korsar.thumb import by_thumb
from korsar.view import View

Player = Callable[[View, random.Random], Action]

PLAYERS: dict[str, Player] = {
    "random": lambda view, dice: dice.choice(view.deal(dice).legal_actions()),
    "thumb": lambda view, dice: by_thumb(view.deal(dice)),
    "search": by_search,
}
