"""The edit that a finger on the table stands for."""

import math
from dataclasses import dataclass, replace

from conquest.model import BadInput, Battlefield, Inches, Message, Regiment
from conquest.model.edits import Edit, Place
from conquest.phone.requests import FingerDrag, FingerTrace, MeasuredGesture
from conquest.positions.taping import Taped, taped
from conquest.setup.new_things import one_rank


@dataclass(frozen=True)
class GestureEdit:
    """`deed` says what was done, and `warnings` are for the player who did it."""

    edit: Edit
    deed: Message
    warnings: tuple[Message, ...] = ()


def placing(table: Battlefield, placed: MeasuredGesture) -> GestureEdit:
    """The edit for a gesture. Only a trace on a photo can make a regiment's error smaller."""
    gesture = placed.gesture
    if isinstance(gesture, FingerDrag):
        moved = dragged(table, gesture)
        deed = Message("phone.deed.moved", name=moved.label, distance=Inches(math.hypot(*gesture.by)))
        return GestureEdit(_set_down(table, replace(moved, error=max(moved.error, placed.error))), deed)
    fit = fitted(table, gesture)
    assert isinstance(fit.thing, Regiment)
    error = placed.error or (table.any_regiment(gesture.regiment).error if gesture.regiment else 0.0)
    edit = _set_down(table, replace(fit.thing, error=error), measured=bool(placed.error))
    return GestureEdit(edit, Message("phone.deed.traced", name=fit.thing.label), fit.warnings)


def dragged(table: Battlefield, drag: FingerDrag) -> Regiment:
    regiment = table.regiment(drag.regiment)
    if regiment.at is None:
        raise BadInput(Message("phone.in_garrison", name=regiment.label))
    return replace(regiment, at=(regiment.at[0] + drag.by[0], regiment.at[1] + drag.by[1]))


def fitted(table: Battlefield, trace: FingerTrace) -> Taped:
    if trace.regiment is None:
        regiment = one_rank(table, trace.type, trace.side, math.dist(trace.left, trace.right))
    else:
        regiment = table.any_regiment(trace.regiment)
    return taped(table, regiment, trace.left, trace.right)


def _set_down(table: Battlefield, regiment: Regiment, *, measured: bool = False) -> Edit:
    """A finger that slips off the table would otherwise put a regiment where no phone can see it."""
    x, y = regiment.pose.at
    if not table.area.intersects(table.outline(regiment)):
        raise BadInput(Message("phone.off_table"))
    tidy = replace(regiment, at=(round(x, 4), round(y, 4)), facing=round(regiment.facing, 4) % 360)
    return Place((tidy,), measured=measured)
