"""N6: the contact that a Combat Reform must keep."""

from collections.abc import Iterator
from dataclasses import replace

from conquest.geometry.motion import Slide, share_to_contact
from conquest.geometry.plane import bearing
from conquest.model import Battlefield, Formation, Message, Pose, Reason, Regiment, Value
from conquest.model.measuring import touches
from conquest.rulings.base.arcs import CLOCKWISE
from conquest.rulings.base.contact import touching_enemies, touching_stands
from conquest.rulings.base.faces import face_touched
from conquest.rulings.base.ruling import Fault
from conquest.rulings.move.route import after

_MOST_FILES_ADDED = 2


def closed_on(table: Battlefield, regiment: Regiment, reformed: Formation, enemy: Regiment) -> Formation:
    """The formation shifted square to the enemy's face until it just touches."""
    body = table.outline(enemy)
    if touches(reformed.outline, body):
        return reformed
    face = face_touched(table, regiment, enemy)
    out = (
        enemy.facing + 90 * CLOCKWISE.index(face)
        if face
        else bearing((body.centroid.x, body.centroid.y), reformed.centre)
    )
    length = reformed.width + reformed.depth
    clear, back = after(reformed, Slide(out, length)), Slide(out + 180, 2 * length)
    share = share_to_contact(clear.outline, back, body)
    return reformed if share is None else after(clear, back.part(share))


def contact_faults(table: Battlefield, regiment: Regiment, pose: Pose) -> Iterator[Fault]:
    def fault(key: str, **values: Value) -> Fault:
        return Fault("contact", Reason("N6", Message(key, **values), (regiment.id,)))

    if pose.files > regiment.files + _MOST_FILES_ADDED:
        yield fault("reform.combat.files", most=_MOST_FILES_ADDED)
    there = replace(regiment, places=()).placed(pose)
    later = table.put(there)
    before, now = len(touching_stands(table, regiment)), len(touching_stands(later, there))
    if now < before:
        yield fault("reform.combat.stands", before=before, now=now)
    old, new = (
        {enemy: face_touched(one, own, enemy) for enemy in touching_enemies(one, own)}
        for one, own in ((table, regiment), (later, there))
    )
    if old != new:
        yield fault("reform.combat.faces")
