"""One attack after another at the same regiment, each on what the last has left of it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

import numpy as np

from conquest.model import Battlefield
from conquest.rulings.attacks.attack import Attack
from conquest.rulings.attacks.distribution import Distribution
from conquest.rulings.attacks.odds import Odds, with_morale
from conquest.rulings.attacks.tally import Tally
from conquest.rulings.casualties.rules import lose_stands


def followed_by(table: Battlefield, so_far: Odds, attack_on: Callable[[Battlefield], Attack]) -> Odds:
    """The wounds of both together. `table` is as it was before the first, and `attack_on` gets it after."""
    first, cases = so_far.target, []
    for lost, alike in groupby(so_far.wounds.items(), lambda case: first.stands_lost(case[0])):
        if lost >= first.to_destroy:
            cases += [(chance, _exactly(wounds)) for wounds, chance in alike]
            continue
        attack = attack_on(lose_stands(table, first.regiment.id, lost).after if lost else table)
        unsaved = Tally(attack).wounds()
        for wounds, chance in alike:
            hurt = replace(attack.target.regiment, wounded=(first.wounded + wounds) % first.per_stand)
            _, more = with_morale(replace(attack, target=replace(attack.target, regiment=hurt)), unsaved)
            cases.append((chance, _exactly(wounds) + more))
    return Odds(first, wounds=Distribution.mixed(cases))


def _exactly(count: int) -> Distribution:
    return Distribution(np.eye(1, count + 1, count)[0])
