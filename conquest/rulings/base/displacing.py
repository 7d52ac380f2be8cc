"""R10, P2: a regiment is pushed or turned by others, which is no move of its own."""

from collections.abc import Collection
from dataclasses import replace

from conquest.geometry.motion import Motion, sweep
from conquest.model import Battlefield, Regiment
from conquest.model.measuring import meets, overlaps
from conquest.rulings.base.bounds import body_of, placed_against, with_grown_error
from conquest.rulings.base.contact import is_near_enemy
from conquest.rulings.base.room import Room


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
    """It crosses nothing solid, engages no other enemy, and enters no halo that it was not in."""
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
