"""Tables within the limits on which a ruling may still take longer than five seconds."""

from conquest.geometry.clearance import is_jagged
from conquest.geometry.shapes import vertices
from conquest.messages.notices import notify
from conquest.model import Battlefield, Message

_MANY_THINGS = 500
# Square inches: about what a regiment of three stands covers.
_ROOM_EACH = 20
_MANY_VERTICES = 1000


def warn_if_heavy(table: Battlefield, source: str) -> None:
    count = len(table.terrain) + len(table.regiments)
    if count > (most := max(_MANY_THINGS, int(table.area.area / _ROOM_EACH))):
        notify(Message("heavy.heap", file=source, count=count, limit=most))
    drawn = (piece for piece in table.terrain if len(vertices(piece.shape)) > _MANY_VERTICES)
    if piece := next((piece for piece in drawn if is_jagged(piece.outline)), None):
        notify(Message("heavy.jagged", file=source, piece=piece.label, limit=_MANY_VERTICES))
