"""Objective zones and markers, and the scenarios that set them out."""

from dataclasses import dataclass

import shapely

from conquest.caching import cached_property
from conquest.geometry.plane import Point
from conquest.geometry.shapes import Circle, outline
from conquest.i18n.message import Name
from conquest.model.terrain import Piece

MARKER_SIZE = 2


@dataclass(frozen=True)
class Zone:
    id: str
    at: Point
    diameter: float
    name: Name | None = None
    locked: bool = False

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

    @property
    def label(self) -> Name:
        return self.name or Name.plain(self.id)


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

    @property
    def is_layout(self) -> bool:
        return bool(self.terrain)
