"""R6: who is engaged with whom."""

from dataclasses import replace

import numpy as np
import shapely

from conquest.model import Battlefield, Message, Reason, Regiment
from conquest.model.measuring import ENEMY_GAP, EQUAL, TOUCH, meets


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


def enemy_pairs(table: Battlefield, gap: float = TOUCH + EQUAL) -> list[tuple[Regiment, Regiment]]:
    """Every two enemies that touch, or are within another gap, both ways round."""
    everyone = table.regiments
    outlines = np.array([table.outline(regiment) for regiment in everyone], dtype=object)
    near = sorted(shapely.STRtree(outlines).query(outlines, "dwithin", gap).T.tolist())
    return [(everyone[a], everyone[b]) for a, b in near if everyone[a].side is not everyone[b].side]


def with_fights_ended(before: Battlefield, after: Battlefield) -> Battlefield:
    """A1: marks each regiment that has stayed where it fought, and is left within 1″ of another enemy."""
    if after.regiments is before.regiments:
        return after
    if not (freed := {regiment.id for regiment, _ in enemy_pairs(before)}):
        return after
    if not (freed := freed - {regiment.id for regiment, _ in enemy_pairs(after)}):
        return after
    left = [
        replace(regiment, left_near_enemy=True)
        for regiment, enemy in enemy_pairs(after, ENEMY_GAP - EQUAL)
        if regiment.id in freed
        and not (regiment.garrison or enemy.garrison)
        and before.outline(before.regiment(regiment.id)).buffer(EQUAL).covers(after.outline(regiment))
    ]
    return after.put(*left) if left else after


def is_near_enemy(table: Battlefield, regiment: Regiment) -> bool:
    """P1."""
    body = table.outline(regiment)
    return any(
        other.side is not regiment.side and body.dwithin(table.outline(other), ENEMY_GAP - EQUAL)
        for other in table.standing
    )


def engaged_reason(key: str, regiment: Regiment, enemies: tuple[Regiment, ...]) -> Reason:
    message = Message(key, regiment=regiment.label, enemies=tuple(enemy.label for enemy in enemies))
    return Reason("R6", message, (regiment.id, *(enemy.id for enemy in enemies)))
