"""What the players see on the table while they agree it, and after it has changed."""

from functools import lru_cache

import shapely

from conquest.drawing.primitives import Area, Label, Line, Picture, Stroke
from conquest.drawing.theme import BACKDROP, GOOD, MUTED, PLATE, WARN, WHITE, faded
from conquest.drawing.things import highlight
from conquest.geometry.clearance import buffered
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Message, Piece
from conquest.model.terrain import halo
from conquest.setup.agreement.rules import Standing, in_order
from conquest.terms import term


def heart(outline: shapely.Polygon) -> Point:
    """Where a number sits well: the middle, unless that is outside."""
    middle = outline.centroid if outline.contains(outline.centroid) else outline.representative_point()
    return middle.x, middle.y


def numbers_picture(table: Battlefield) -> Picture:
    """Each piece's number, as on the sheet."""
    return [_number(piece, number) for number, piece in enumerate(in_order(table), 1)]


@lru_cache(maxsize=2048)
def _number(piece: Piece, number: int) -> Label:
    return Label(heart(piece.outline), str(number), BACKDROP, WHITE, 13, bold=True)


def keywords_picture(table: Battlefield) -> Picture:
    """Each piece's keywords beside it, where there is room."""
    return [
        Label(
            piece.at,
            tuple(map(term, piece.keywords_in_order)),
            MUTED,
            PLATE,
            10,
            beside=halo(piece) if piece.garrison else piece.outline,
            optional=True,
        )
        for piece in table.terrain
        if piece.keywords
    ]


def spotlight_picture(table: Battlefield, piece: Piece) -> Picture:
    return [
        Area(table.area - buffered(piece.outline, 1.2), faded(BACKDROP, 130)),
        Area(piece.outline, stroke=Stroke(GOOD, 3)),
    ]


def changes_picture(table: Battlefield, standing: Standing) -> Picture:
    """A rim on what has changed, and a dashed outline where it was agreed."""
    picture = highlight(table, [change.after.id for change in standing.changes if change.after], WARN)
    for change in standing.changes:
        old, new = change.before, change.after
        if old is None or (new and not (change.moved or change.turned or change.reshaped)):
            continue
        picture.append(Area(table.outline(old), faded(WHITE, 30), Stroke(WHITE, 1.8, dashed=True)))
        if new is None:
            words = Message("report.row", label=old.label, value=Message("agreement.removed"))
            picture.append(Label(old.at, words, BACKDROP, WARN, bold=True))
        elif change.moved:
            picture.append(Line((old.at, new.at), Stroke(WARN, 2), arrow=True))
    return picture
