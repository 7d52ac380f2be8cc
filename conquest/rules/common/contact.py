"""R6: who is engaged with whom."""

import numpy as np
import shapely

from conquest.model import Battlefield, Message, Reason, Regiment
from conquest.model.measuring import EQUAL, TOUCH, meets


def touching_enemies(table: Battlefield, regiment: Regiment) -> tuple[Regiment, ...]:
    """Corner to corner is enough. An occupier is touched wherever its garrison is."""
    around = table.regiments_near(table.outline(regiment), 2 * TOUCH)
    enemies = [each for each in around if each.side != regiment.side]
    outlines = np.array([table.outline(each) for each in enemies], dtype=object)
    near = shapely.dwithin(table.outline(regiment), outlines, TOUCH + EQUAL)
    return tuple(enemies[index] for index in np.flatnonzero(near))


def touching_stands(table: Battlefield, regiment: Regiment) -> tuple[int, ...]:
    """Those that touch any enemy."""
    enemies = [table.outline(enemy) for enemy in touching_enemies(table, regiment)]
    stands = table.formation(regiment).stands
    return tuple(n for n, stand in enumerate(stands) if any(meets(stand, enemy) for enemy in enemies))


def engaged_reason(key: str, regiment: Regiment, enemies: tuple[Regiment, ...]) -> Reason:
    message = Message(key, regiment=regiment.label, enemies=tuple(enemy.label for enemy in enemies))
    return Reason("R6", message, (regiment.id, *(enemy.id for enemy in enemies)))
