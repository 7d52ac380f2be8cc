"""The balance of a table, and its twins."""

from collections.abc import Collection, Iterable

from conquest.model import Battlefield, Message, Piece, Side
from conquest.picture import theme
from conquest.picture.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.rules.balance import Balance
from conquest.rules.mirror import twin_of

_FAINT = Stroke(theme.faded(theme.WHITE, 150), 1.2, dashed=True)


def balance_picture(table: Battlefield, found: Balance, sides: Collection[Side] = tuple(Side)) -> Picture:
    """The centre line, and each side's hidden ground: Red's plain, and Blue's hatched."""
    width, depth = table.table
    picture: Picture = [Line(((0, depth / 2), (width, depth / 2)), _FAINT)]
    for side, area in found.unseen.items():
        if side in sides and not area.is_empty:
            light = theme.mixed(theme.SIDES[side], theme.WHITE, 0.5)
            hatch = light if side is Side.BLUE else None
            picture.append(Area(area, theme.faded(theme.SIDES[side], 185), Stroke(light), hatch))
    return picture + [
        Label((width / 2, y), Message(f"balance.half.{side}"), theme.WHITE, theme.SIDES[side], bold=True)
        for side, y in ((Side.RED, 0), (Side.BLUE, depth))
    ]


def twins_picture(table: Battlefield, pieces: Iterable[Piece]) -> Picture:
    """The point that the table turns about, and a line through it from each piece to its twin."""
    centre = table.table[0] / 2, table.table[1] / 2
    picture: Picture = [Mark(centre, "ring", theme.GOOD, 7), Mark(centre, "dot", theme.GOOD, 2)]
    for piece in pieces:
        if twin := twin_of(table, piece):
            picture += [
                Line((piece.at, twin.at), _FAINT),
                Area(twin.outline, stroke=Stroke(theme.GOOD, 2, dashed=True)),
            ]
    return picture
