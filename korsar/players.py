"""The computer players."""

import random
from collections.abc import Callable

from korsar.actions import Action
from korsar.rules_of_thumb import by_rules_of_thumb
from korsar.search import by_search
from korsar.view import View

Player = Callable[[View, random.Random], Action]

PLAYERS: dict[str, Player] = {
    "random": lambda view, dice: dice.choice(view.deal(dice).legal_actions()),
    "thumb": lambda view, dice: by_rules_of_thumb(view.deal(dice)),
    "search": by_search,
}
