"""Regiments that stand in a halo."""

from collections.abc import Iterable

from conquest.drawing.primitives import Area, Label, Picture, Stroke
from conquest.drawing.theme import BAD, INK, WARN, WHITE, colour, faded
from conquest.model import (
    Inches,
    Message,
)
from conquest.rulings.garrison.halo import Intrusion, Leave

_ALARM = colour("#ff4d3d")


def intrusion_picture(intrusions: Iterable[Intrusion]) -> Picture:
    """The part of each regiment that is in a halo, and how far in it is."""
    picture: Picture = []
    for intrusion in intrusions:
        if intrusion.area.is_empty:
            continue
        tone, key = (WARN, "table.intrusion.excused") if intrusion.excused else (BAD, "table.intrusion")
        words = Message(key, depth=Inches(intrusion.depth, 0), rule=intrusion.reason.rule)
        middle = intrusion.area.centroid
        picture.append(
            Area(intrusion.area, faded(WARN if intrusion.excused else _ALARM, 170), Stroke(WHITE, 1.6))
        )
        # G12: every siege is fought in the halo, and a label would only cover the stands.
        if intrusion.leave is not Leave.BESIEGING:
            at, excused = (middle.x, middle.y), intrusion.excused
            picture.append(Label(at, words, INK, tone, bold=True, beside=intrusion.area, optional=excused))
    return picture
