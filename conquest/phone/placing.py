"""The edit that a finger on the table stands for."""

import math
from dataclasses import dataclass, replace

from conquest.model import BadInput, Battlefield, Inches, Message, Regiment, limits
from conquest.model.edits import Edit, Place
from conquest.phone.requests import Drag, Trace, Traced
from conquest.setup.taping import Taped, taped
from conquest.text.new_things import new_regiment


@dataclass(frozen=True)
class Placing:
    """`deed` says what was done, and `warnings` are for the player who did it."""

    edit: Edit
    deed: Message
    warnings: tuple[Message, ...] = ()


def dragged(table: Battlefield, drag: Drag) -> Placing:
    regiment = table.regiment(drag.regiment)
    if regiment.at is None:
        raise BadInput(Message("phone.in_garrison", name=regiment.label))
    moved = replace(regiment, at=(regiment.at[0] + drag.by[0], regiment.at[1] + drag.by[1]))
    deed = Message("phone.deed.moved", name=regiment.label, distance=Inches(math.hypot(*drag.by)))
    return Placing(_set_down(table, moved), deed)


def traced(table: Battlefield, tracing: Traced) -> Placing:
    fit = fitted(table, tracing.trace)
    assert isinstance(fit.thing, Regiment)
    edit = _set_down(table, replace(fit.thing, error=tracing.error), measured=True)
    return Placing(edit, Message("phone.deed.traced", name=fit.thing.label), fit.warnings)


def fitted(table: Battlefield, trace: Trace) -> Taped:
    regiment = _new(table, trace) if trace.regiment is None else table.any_regiment(trace.regiment)
    return taped(table, regiment, trace.left, trace.right)


def _new(table: Battlefield, trace: Trace) -> Regiment:
    """One rank, of as many stands as fit between the corners."""
    files = round(math.dist(trace.left, trace.right) / table.stand_mm.inches(trace.type)[0])
    files = min(max(files, 1), limits.STANDS)
    return replace(new_regiment(table, trace.type, trace.side), stands=files, files=files)


def _set_down(table: Battlefield, regiment: Regiment, *, measured: bool = False) -> Edit:
    """A finger that slips off the table would otherwise put a regiment where no phone can see it."""
    x, y = regiment.pose.at
    if not table.area.intersects(table.outline(regiment)):
        raise BadInput(Message("phone.off_table"))
    tidy = replace(regiment, at=(round(x, 4), round(y, 4)), facing=round(regiment.facing, 4) % 360)
    return Place((tidy,), measured=measured)
