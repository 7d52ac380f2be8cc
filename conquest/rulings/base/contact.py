"""R6, R10: who is engaged with whom, and regiments that others push to keep a fight going."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
import shapely

from conquest.geometry.motion import Motion, sweep
from conquest.model import Battlefield, Message, Reason, Regiment
from conquest.model.measuring import ENEMY_GAP, EQUAL, TOUCH, meets, overlaps
from conquest.rulings.base.bounds import body_of, placed_against, with_grown_error
from conquest.rulings.base.room import Room


def touching_enemies(table: Battlefield, regiment: Regiment) -> tuple[Regiment, ...]:
    """Corner to corner is enough. An occupier is touched wherever its garrison is. A marker engages none."""
    around = table.regiments_near(table.outline(regiment), 2 * TOUCH)
    enemies = [other for other in around if other.engages(regiment)]
    outlines = np.array([table.outline(enemy) for enemy in enemies], dtype=object)
    near = shapely.dwithin(table.outline(regiment), outlines, TOUCH + EQUAL)
    return tuple(enemies[index] for index in np.flatnonzero(near))


def touching_stands(table: Battlefield, regiment: Regiment) -> tuple[int, ...]:
    """The regiment's stands that touch any enemy."""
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


def displaced(table: Battlefield, regiment: Regiment, motion: Motion, by: Regiment) -> Regiment | None:
    """The regiment after the motion, which brings it to the enemy `by` or away. None if there is no room."""
    pose = regiment.pose
    there = replace(regiment, at=motion.carried(pose.at), facing=(pose.facing + motion.degrees) % 360)
    if not _has_room(table, regiment, there, motion, {body_of(table, by).id}):
        return None
    there = placed_against(table, with_grown_error(table, regiment, there), by)
    is_left_near = not meets(table.outline(there), table.outline(by)) and is_near_enemy(table, there)
    return replace(there, left_near_enemy=is_left_near)


def _has_room(
    table: Battlefield, was: Regiment, now: Regiment, motion: Motion, may_touch: Collection[str]
) -> bool:
    """Whether a pushed regiment crosses nothing solid, engages no other enemy, and enters no new halo."""
    room, start, end = Room(table), table.outline(was), table.outline(now)
    path = sweep(start, motion)
    for limit in room.limits(was, path):
        if overlaps(path, limit.outline):
            return False
        if limit.gap and limit.thing.id not in may_touch:
            if isinstance(limit.thing, Regiment):
                if meets(end, limit.outline):
                    return False
            elif limit.forbids(end) and not limit.forbids(start):
                return False
    return room.holds(end)
