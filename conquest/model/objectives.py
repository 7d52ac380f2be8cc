"""Objective zones and markers, and the scenarios that set them out."""

from dataclasses import dataclass, field
from enum import StrEnum

import shapely

from conquest.caching import cached_property
from conquest.geometry.plane import Point
from conquest.geometry.shapes import Circle, outline
from conquest.i18n.message import Name
from conquest.model.regiment import Regiment
from conquest.model.terrain import Piece

MARKER_SIZE = 2
# O1, O2: no objective is seized or attacked before this round.
FIRST_SCORING_ROUND = 2


class Friend(StrEnum):
    """Whom the players have made an objective friendly to."""

    RED = "red"
    BLUE = "blue"
    NOBODY = "nobody"


@dataclass(frozen=True)
class Zone:
    id: str
    at: Point
    diameter: float
    name: Name | None = None
    locked: bool = False
    friendly: Friend | None = field(default=None, kw_only=True)

    @cached_property
    def outline(self) -> shapely.Polygon:
        return outline(Circle(self.diameter), self.at)

    @property
    def label(self) -> Name:
        return self.name or Name.plain(self.id)


@dataclass(frozen=True)
class Marker:
    """An objective marker. It stands on a cavalry stand, centred on `at`."""

    id: str
    at: Point
    facing: float = 0.0
    name: Name | None = None
    locked: bool = False
    friendly: Friend | None = field(default=None, kw_only=True)

    @property
    def label(self) -> Name:
        return self.name or Name.plain(self.id)


class MarkerStand(Regiment):
    """O2: a marker as the target of an attack, which is ruled on as if it were this regiment."""

    def engages(self, other: Regiment) -> bool:
        return False


@dataclass(frozen=True)
class Scoring:
    """O3: the points for each zone in each round, the `bonus` for holding `bonus_zones` at once, and those
    for each thing destroyed. The defaults are a stand-in for a scenario whose own are not known."""

    zone: int = 2
    bonus: int = 0
    bonus_zones: int = 3
    marker: int = 3
    character: int = 0
    regiment: int = 0
    rounds: int = 10


# The table that a scenario's positions are given for.
SCENARIO_TABLE = (72.0, 48.0)


@dataclass(frozen=True)
class Scenario:
    """`terrain` holds one piece of each pair of twins, and any centre piece."""

    id: str
    name: Name
    approximate: bool = True
    also_called: tuple[str, ...] = ()
    zones: tuple[Zone, ...] = ()
    markers: tuple[Marker, ...] = ()
    terrain: tuple[Piece, ...] = ()
    scoring: Scoring | None = None

    @property
    def is_layout(self) -> bool:
        return bool(self.terrain)
