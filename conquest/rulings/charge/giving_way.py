"""P2: enemies that are not engaged give way, so that a charger can lie flush."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import closest_points
from conquest.geometry.contact import last_true
from conquest.geometry.motion import Slide, Turn
from conquest.geometry.plane import bearing
from conquest.model import Battlefield, Regiment
from conquest.model.measuring import TOUCH, meets
from conquest.model.objectives import MarkerStand
from conquest.rulings.base.contact import displaced, touching_enemies

MOST_PUSH = 1.0
# A pushed enemy ends this far off, so that it is not engaged.
_CLEAR = 2 * TOUCH


def pushed_aside(
    table: Battlefield, charger: Regiment, target: Regiment, swept_area: BaseGeometry
) -> list[Regiment]:
    """The other enemies in the ground of its `swept_area`, as they end up. `charger` is where it arrives."""
    pushed = []
    for enemy in table.regiments_near(swept_area, _CLEAR):
        if enemy.side is charger.side or enemy.id == target.id or not _is_free(table, enemy):
            continue
        if meets(swept_area, table.outline(enemy)) and (
            there := _pushed(table.put(charger), enemy, charger, swept_area)
        ):
            pushed.append(there)
            table = table.put(there)
    return pushed


def turned_to_meet(table: Battlefield, charger: Regiment, target: Regiment, turn: Turn) -> Regiment | None:
    """The target after the turn, if it may make it. `charger` is where it ends."""
    return displaced(table.put(charger), target, turn, charger) if _is_free(table, target) else None


def _is_free(table: Battlefield, enemy: Regiment) -> bool:
    return not (enemy.garrison or isinstance(enemy, MarkerStand) or touching_enemies(table, enemy))


def _pushed(
    table: Battlefield, enemy: Regiment, charger: Regiment, swept_area: BaseGeometry
) -> Regiment | None:
    """The enemy pushed out of the swept area by the shortest way, for as far as there is room."""
    ours, theirs = (shapely.get_coordinates(area.convex_hull) for area in (swept_area, table.outline(enemy)))
    # Every shift that would leave the two together: their Minkowski difference.
    together = shapely.MultiPoint((ours[:, None] - theirs).reshape(-1, 2)).convex_hull.buffer(_CLEAR)
    way = closest_points(shapely.Point(0, 0), together.boundary)

    def after(length: float) -> Regiment | None:
        return displaced(table, enemy, Slide(bearing(*way), length), charger)

    length = min(math.dist(*way), MOST_PUSH)
    if not after(length):
        length = last_true(lambda tried: after(tried) is not None, 0.0, length) - TOUCH
    return after(length) if length > TOUCH else None
