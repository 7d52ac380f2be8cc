"""Terrain pieces, and the presets that they are made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.clearance import buffered
from conquest.geometry.plane import Point, all_to_table
from conquest.geometry.shapes import Shape, outline, vertices
from conquest.i18n.message import Name
from conquest.model.measuring import HALO

MAX_PIECE_SIZE = 4
ADVISED_KEYWORDS = 3


class Keyword(StrEnum):
    ELEVATED = "elevated"
    COVER = "cover"
    OBSTRUCTING = "obstructing"
    TRAVERSABLE = "traversable"
    HINDERING = "hindering"
    DANGEROUS = "dangerous"
    PERILOUS = "perilous"
    IMPASSABLE = "impassable"
    WATER = "water"


class Pattern(StrEnum):
    """How a piece is drawn. It has no bearing on any rule."""

    PLAIN = "plain"
    TREES = "trees"
    CONTOURS = "contours"
    FURROWS = "furrows"
    RIPPLES = "ripples"
    REEDS = "reeds"
    THORNS = "thorns"
    RUBBLE = "rubble"
    BRICKS = "bricks"
    ROCK = "rock"
    ROOF = "roof"
    TURRET = "turret"


@dataclass(frozen=True)
class Garrison:
    """G1, with the advised values."""

    defense: int = 1
    capacity: int = 4


@dataclass(frozen=True)
class Piece:
    """A piece of terrain. A preset is a piece at the origin, whose id is its file's stem.

    `error` is the inches by which any point of it may be off, as it was measured on a real table.
    """

    id: str
    at: Point
    shape: Shape
    size: int = 0
    keywords: frozenset[Keyword] = frozenset()
    facing: float = 0.0
    garrison: Garrison | None = None
    name: Name | None = None
    preset: str | None = None
    colour: str | None = None
    pattern: Pattern | None = None
    locked: bool = False
    twin: str | None = None
    error: float = field(default=0.0, kw_only=True)

    @cached_property
    def outline(self) -> shapely.Polygon:
        return outline(self.shape, self.at, self.facing)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.outline.bounds

    @property
    def label(self) -> Name:
        return self.name or Name.plain(self.id)

    @property
    def keywords_in_order(self) -> tuple[Keyword, ...]:
        return tuple(keyword for keyword in Keyword if keyword in self.keywords)

    @property
    def is_solid(self) -> bool:
        """G2, P3: no stand may be on it."""
        return self.garrison is not None or Keyword.IMPASSABLE in self.keywords

    @property
    def has_keyword_conflict(self) -> bool:
        """T2."""
        return {Keyword.ELEVATED, Keyword.TRAVERSABLE} <= self.keywords

    @property
    def has_many_keywords(self) -> bool:
        """T2."""
        return len(self.keywords) > ADVISED_KEYWORDS


# How many a club owns of each preset. An empty one says nothing of what it owns.
Cupboard = Mapping[Piece, int]


@lru_cache(maxsize=1024)
def halo(piece: Piece) -> BaseGeometry:
    """G2: the piece and all the ground within 1″ of it. For drawing: rulings measure the gap itself."""
    return shapely.transform(_halo_of(piece.shape), lambda at: all_to_table(at, piece.at, piece.facing))


@lru_cache(maxsize=256)
def _halo_of(shape: Shape) -> BaseGeometry:
    return buffered(shapely.Polygon(vertices(shape)), HALO, 24)
