"""What a finger's drag or trace on the table stands for."""

import math
from dataclasses import replace

from conquest.model import BadInput, Battlefield, Inches, Message, Piece, Regiment, Thing, edits
from conquest.phone.requests import FingerDrag, FingerTrace
from conquest.play import transform
from conquest.play.deeds import Deed
from conquest.play.picking import garrison_at
from conquest.positions.taping import Taped, taped
from conquest.rulings.garrison.occupying import occupy
from conquest.setup.new_things import one_rank


def placing(table: Battlefield, gesture: FingerDrag | FingerTrace, error: float) -> Deed:
    """`error` is what the photos give it, or 0. Only a trace on a photo can make a thing's error smaller."""
    if isinstance(gesture, FingerDrag):
        moved = dragged(table, gesture)
        words = Message("phone.deed.moved", name=moved.label, distance=Inches(math.hypot(*gesture.by)))
        edit = set_down(table, replace(moved, error=max(moved.error, error)))
        return Deed(_moving_in(table, moved, edit), words, (moved.id,))
    fit = fitted(table, gesture)
    kept = error or (table.any_regiment(gesture.regiment).error if gesture.regiment else 0.0)
    edit = set_down(table, replace(fit.thing, error=kept), measured=bool(error))
    return Deed(edit, Message("phone.deed.traced", name=fit.thing.label), (fit.thing.id,), fit.warnings)


def dragged(table: Battlefield, drag: FingerDrag) -> Regiment | Piece:
    thing = table.things.get(drag.thing)
    thing = thing if isinstance(thing, Piece) else table.regiment(drag.thing)
    if thing.at is None:
        raise BadInput(Message("phone.in_garrison", name=thing.label))
    return replace(thing, at=(thing.at[0] + drag.by[0], thing.at[1] + drag.by[1]))


def fitted(table: Battlefield, trace: FingerTrace) -> Taped:
    if trace.regiment is None:
        regiment = unprofiled(one_rank(table, trace.type, trace.side, math.dist(trace.left, trace.right)))
    else:
        regiment = table.any_regiment(trace.regiment)
    return taped(table, regiment, trace.left, trace.right)


def unprofiled(regiment: Regiment) -> Regiment:
    """A phone's new regiment stands for a real one, whose March nobody has given."""
    return regiment.with_values(guessed=frozenset({"march"}))


def set_down(table: Battlefield, thing: Thing, *, measured: bool = False) -> edits.Place:
    """A finger that slips off the table would otherwise put a thing where no phone can see it."""
    assert thing.at
    if not table.area.intersects(table.outline(thing)):
        raise BadInput(Message("phone.off_table"))
    return edits.Place((transform.placed(thing, thing.at, transform.facing_of(thing)),), measured=measured)


def _moving_in(table: Battlefield, thing: Regiment | Piece, placing: edits.Place) -> edits.Edit:
    """As in the window, a regiment that is dropped on a garrison occupies it if it may."""
    piece = garrison_at(table, table.formation(thing).centre) if isinstance(thing, Regiment) else None
    entering = occupy(table.put(*placing.things), thing.id, piece.id).edit if piece else None
    return edits.Several((placing, entering)) if entering else placing
