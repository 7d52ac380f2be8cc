"""Setting a thing down by two of its corners, as measured with a tape or clicked on a photograph."""

import math
from dataclasses import dataclass, replace

from conquest.geometry.plane import Point, bearing, to_table
from conquest.geometry.shapes import Ellipse, Rectangle, extent, resized
from conquest.model import BadInput, Battlefield, Inches, Message, Piece, Regiment
from conquest.model.measuring import at_most
from conquest.model.regiment import legal_files
from conquest.setup.sheet.setting_out import _own_landmarks

# Two corners that are further than this from their known distance apart were measured wrongly.
_TAPE_ERROR = 0.25
LEAST_APART = 0.05


@dataclass(frozen=True)
class Taped:
    """The `thing` in its new place, and how far apart its corners were `measured` and are `known` to be.

    `files` is another number of files that would fit the measure, if there is one. A piece that has been
    fitted to the measure `was` of that length before.
    """

    thing: Regiment | Piece
    measured: float
    known: float
    files: int | None
    warnings: tuple[Message, ...]
    was: float | None = None


def taped(table: Battlefield, thing: Regiment | Piece, left: Point, right: Point) -> Taped:
    """Sets the thing down with its landmarks on these points. Any error is shared evenly between them."""
    measured = math.dist(left, right)
    if measured < LEAST_APART:
        raise BadInput(Message("tape.error.same_point"))
    own_left, own_right = _own_landmarks(table, thing)
    facing = (bearing(left, right) - bearing(own_left, own_right)) % 360
    x, y = _middle(own_left, own_right)
    placed = replace(thing, at=to_table((-x, -y), _middle(left, right), facing), facing=facing)
    if isinstance(placed, Regiment):
        placed = replace(placed, garrison=None)
    known = math.dist(own_left, own_right)
    files, warnings = None, []
    if not agrees(measured, known):
        warnings.append(
            Message("tape.disagrees", measured=Inches(measured), known=Inches(known), thing=thing.label)
        )
        files = _fitting_files(table, thing, measured)
    if not all(
        at_most(0, along) and at_most(along, side)
        for point in (left, right)
        for along, side in zip(point, table.size, strict=True)
    ):
        warnings.append(Message("tape.off_table"))
    return Taped(placed, measured, known, files, tuple(warnings))


def stretched(table: Battlefield, piece: Piece, length: float) -> Piece:
    """With its landmarks so far apart. A rectangle or an ellipse keeps its depth, and others their shape."""
    width, depth = extent(piece.shape)
    times = length / math.dist(*_own_landmarks(table, piece))
    keeps_depth = isinstance(piece.shape, Rectangle | Ellipse)
    return replace(piece, shape=resized(piece.shape, width * times, depth * (1 if keeps_depth else times)))


def agrees(measured: float, known: float) -> bool:
    return at_most(abs(measured - known), _TAPE_ERROR)


def _fitting_files(table: Battlefield, thing: Regiment | Piece, measured: float) -> int | None:
    if not isinstance(thing, Regiment):
        return None
    stand = table.stand_mm.inches(thing.profile.type)[0]
    return next((files for files in legal_files(thing.all_stands) if agrees(measured, files * stand)), None)


def _middle(first: Point, second: Point) -> Point:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
