"""The balance of a table, and its twins."""

from collections.abc import Iterable
from dataclasses import replace

from conquest.drawing import theme
from conquest.drawing.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.model import Battlefield, Message, Piece, Side
from conquest.setup.fair.advice import Advice
from conquest.setup.fair.balance import Balance
from conquest.setup.fair.mirror import twin_of

_FAINT = Stroke(theme.faded(theme.WHITE, 150), 1.2, dashed=True)


def balance_picture(
    table: Battlefield, balance: Balance, hidden: Side | None, move: Advice | None
) -> Picture:
    """The centre line, the advised move, and in shadow the ground where one side is `hidden`."""
    width, depth = table.size
    picture: Picture = [Line(((0, depth / 2), (width, depth / 2)), _FAINT)]
    if hidden and hidden in balance.hiding:
        picture.append(
            Area(balance.hiding[hidden].whole, theme.faded(theme.BLACK, 150), Stroke(theme.WHITE, 1))
        )
    if move:
        there = replace(move.piece, at=move.to).outline
        picture += [
            Area(there, theme.faded(theme.WARN, 50), Stroke(theme.WARN, 1.8, dashed=True)),
            Line((move.piece.at, move.to), Stroke(theme.WARN, 2.4), arrow=True),
        ]
    return picture + [
        Label((width / 2, y), Message(f"balance.half.{side}"), theme.WHITE, theme.SIDES[side], bold=True)
        for side, y in ((Side.RED, depth / 30), (Side.BLUE, depth - depth / 30))
    ]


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
