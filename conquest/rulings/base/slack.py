"""Mismeasurements, for asking whether a verdict would survive one."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import buffered
from conquest.geometry.plane import Point
from conquest.model import Marker, Piece, Regiment

# A verdict on a sight, volley, move or charge that hangs on less than this is a close call.
CLOSE = 0.25


@dataclass(frozen=True)
class Slack:
    """How many inches larger than on the table each thing is taken to be. Negative is smaller.

    `edge` applies to one piece, and only in deciding whether one regiment or marker is on it: `edge_of`
    holds the id of that regiment or marker, then the piece's.
    """

    blockers: float = 0.0
    arc: float = 0.0
    range: float = 0.0
    half_range: float = 0.0
    cover: float = 0.0
    edge: float = 0.0
    edge_of: tuple[str, str] | None = None

    def ground(self, thing_id: str, piece: Piece) -> BaseGeometry:
        """The outline that decides whether that thing is on the piece."""
        return _grown(piece.outline, self.edge) if self.edge_of == (thing_id, piece.id) else piece.outline


EXACT = Slack()


@lru_cache(maxsize=256)
def _grown(outline: BaseGeometry, by: float) -> BaseGeometry:
    return buffered(outline, by)


class Doubted(StrEnum):
    BLOCKER = "blocker"
    ARC = "arc"
    EDGE = "edge"
    RANGE = "range"
    HALF_RANGE = "half_range"
    COVER = "cover"


@dataclass(frozen=True)
class Doubt:
    """Something to measure again: what kind of thing, the things concerned, and where on the table."""

    kind: Doubted
    things: tuple[Piece | Regiment | Marker, ...]
    at: Point
