"""R10: casualties do not end a fight."""

import math

from conquest.geometry.clearance import closest_points
from conquest.geometry.motion import Slide
from conquest.geometry.plane import bearing
from conquest.model import Battlefield, Regiment
from conquest.model.measuring import meets
from conquest.rules.common.contact import touching_enemies
from conquest.rules.common.displacing import displaced
from conquest.rules.common.sizes import stands_of


def parted_enemies(before: Battlefield, survivors: Regiment) -> list[Regiment]:
    """Those that touched the regiment before its casualties, and no longer do."""
    body = before.outline(survivors)
    enemies = touching_enemies(before, before.regiment(survivors.id))
    return [enemy for enemy in enemies if not meets(body, before.outline(enemy))]


def closed_up(before: Battlefield, survivors: Regiment) -> Battlefield:
    """The table with the survivors on it, and each enemy that they left standing apart back in contact."""
    table = before.put(survivors)
    for enemy in parted_enemies(before, survivors):
        # A garrison cannot be pushed, so its attacker is.
        pair = (table.regiment(survivors.id), enemy)
        mover, fixed = pair if enemy.garrison else pair[::-1]
        if not touching_enemies(table, mover) and (pushed := _pushed(table, mover, fixed)):
            table = table.put(pushed)
    return table


def _pushed(table: Battlefield, mover: Regiment, fixed: Regiment) -> Regiment | None:
    """By the shortest way that has room, to any of the other's stands."""
    body = table.outline(mover)
    gaps = sorted(
        (closest_points(body, stand) for stand in stands_of(table, fixed)), key=lambda g: math.dist(*g)
    )
    ways = (displaced(table, mover, Slide(bearing(*gap), math.dist(*gap)), fixed) for gap in gaps)
    return next(filter(None, ways), None)
