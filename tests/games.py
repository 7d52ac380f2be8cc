"""Generated tables with two armies, and an umpire that checks a whole game from its record."""

from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

from conquest import api
from conquest.game.record.story import activations, moments
from conquest.model import Battlefield, Recruit, Side
from conquest.setup.check.rules import Level
from tests.attacks import troops

SCENARIOS = ("forlorn-hope", "head-to-head", "echelon", "melee", "bulwark", "maelstrom")
UNITS = {
    "bows": {"class_": "light", "stands": 3, "march": 6, "barrage": 4, "range": 24, "clash": 1, "defense": 1},
    "pikes": {"stands": 4, "files": 2, "march": 5, "clash": 2, "rules": ("Leader", "Shield", "Support (2)")},
    "crossbows": {"stands": 3, "march": 5, "barrage": 3, "range": 20, "rules": ("Armor Piercing (1)",)},
    "horse": {"type": "cavalry", "stands": 3, "march": 9, "rules": ("Impact (2)", "Standard Bearer")},
    "guard": {"class_": "heavy", "stands": 6, "files": 3, "march": 5, "defense": 4, "rules": ("Bravery",)},
    "giant": {"type": "monster", "class_": "heavy", "stands": 1, "march": 7, "attacks": 10, "wounds": 14,
              "rules": ("Cleave (2)", "Terrifying (1)", "Trample (3)")},
    "hawks": {"type": "brute", "stands": 2, "march": 8, "rules": ("Fly", "Flurry")},
}  # fmt: skip
EARLIEST = {"light": 1, "medium": 2, "heavy": 3}


@cache
def _presets():
    return tuple(api.load_presets().pieces.values())


def unit(kind, side):
    values = UNITS[kind] | {"class_": api.Profile.class_.__class__(UNITS[kind].get("class_", "medium"))}
    return replace(troops(f"{side}-{kind}", (0, 0), side=side, **values), at=None)


def battle(seed):
    """A scenario on terrain with a garrison, and the same four regiments in each tray."""
    random = Random(seed)
    bare = api.set_out(Battlefield(), api.find_scenario(random.choice(SCENARIOS)))
    tables = (api.generate(bare, _presets(), 1000 * seed + n).table for n in count())
    table = next(table for table in tables if table and table.garrisons)
    kinds = ["pikes", *random.sample(sorted(set(UNITS) - {"pikes"}), 3)]
    return replace(table, tray=tuple(Recruit(unit(kind, side)) for side in Side for kind in kinds))


def faults(table):
    """Illegal positions, and anything that N2 to N4 forbid."""
    record, found = table.record, []
    for moment in moments(record, 0):
        errors = (one for one in api.check_table(moment.after) if one.level is Level.ERROR)
        found += [f"step {moment.number}: {api.say(one.reason.message, 'en')}" for one in errors]
        found += [f"step {moment.number}: overruled {one.overruled}" for one in moment.news if one.overruled]
    start, seen = moments(record, 0)[0].after, set()
    for number, event, actions in activations(record, 0):
        regiment = start.any_regiment(event.regiment)
        places = len(actions) + actions.count("march_out")
        is_repeat = len(set(actions)) < len(actions) and actions[0] not in ("march", "reform")
        is_early = regiment.id in start.waiting and number < EARLIEST[regiment.profile.class_]
        if places > 2 or is_repeat or is_early or (number, regiment.id) in seen:
            found.append(f"round {number}: {regiment.id} {actions}")
        seen.add((number, regiment.id))
    return found
