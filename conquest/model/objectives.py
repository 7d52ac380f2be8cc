"""Objective zones and markers."""

from dataclasses import dataclass

import shapely

from conquest.caching import cached_property
from conquest.geometry.plane import Point
from conquest.geometry.shapes import Circle, outline
from conquest.messages.message import Name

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
