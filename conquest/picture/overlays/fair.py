"""The balance of a table, and its twins."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from shapely.geometry.base import BaseGeometry

from conquest.model import Battlefield, Message, Piece, Side
from conquest.picture import theme
from conquest.picture.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.setup.balance import Balance
from conquest.setup.mirror import twin_of

_ROSE = theme.colour("#ff6f8a")
_FAINT = Stroke(theme.faded(theme.WHITE, 150), 1.2, dashed=True)


def balance_picture(table: Battlefield, found: Balance, sides: Collection[Side] = tuple(Side)) -> Picture:
    """The centre line, and each side's hidden ground: Red's plain, and Blue's hatched."""
    width, depth = table.size
    picture: Picture = [Line(((0, depth / 2), (width, depth / 2)), _FAINT)]
    shown = {side: hiding for side, hiding in found.hiding.items() if side in sides}
    for side, hiding in shown.items():
        picture.append(_hidden(hiding.a_third, side, 90))
    for side, hiding in shown.items():
        picture.append(replace(_hidden(hiding.whole, side, 235), stroke=Stroke(theme.WHITE, 1.2)))
    return picture + [
        Label((width / 2, y), Message(f"balance.half.{side}"), theme.WHITE, theme.SIDES[side], bold=True)
        for side, y in ((Side.RED, depth / 30), (Side.BLUE, depth - depth / 30))
    ]


def _hidden(area: BaseGeometry, side: Side, opacity: int) -> Area:
    light = theme.faded(theme.mixed(theme.SIDES[side], theme.WHITE, 0.5), min(2 * opacity, 255))
    # Plain red would turn brown on the grass.
    fill = theme.faded(theme.mixed(theme.SIDES[side], _ROSE, 0.7 * (side is Side.RED)), opacity)
    return Area(area, fill, hatch=light if side is Side.BLUE else None)


def twins_picture(table: Battlefield, pieces: Iterable[Piece]) -> Picture:
    """The point that the table turns about, and a line through it from each piece to its twin."""
    centre = table.size[0] / 2, table.size[1] / 2
    picture: Picture = [Mark(centre, "ring", theme.GOOD, 7), Mark(centre, "dot", theme.GOOD, 2)]
    for piece in pieces:
        if twin := twin_of(table, piece):
            picture += [
                Line((piece.at, twin.at), _FAINT),
                Area(twin.outline, stroke=Stroke(theme.GOOD, 2, dashed=True)),
            ]
    return picture
