"""The few things that a painter can draw.

Positions are table inches. Line widths, dashes, marks and text are in points that keep their size at
any zoom. A picture is a list of primitives, drawn in order, with every label last.
"""

from dataclasses import dataclass, field
from typing import Literal

from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Point
from conquest.model import Value

# Red, green, blue and opacity, each 0-255.
Colour = tuple[int, int, int, int]
MarkKind = Literal["dot", "ring", "cross", "square"]
# Stands in for an id, to mean a regiment drawn where its planned move would end.
GHOST = ""


@dataclass(frozen=True)
class Stroke:
    colour: Colour
    width: float = 1.5
    dashed: bool = False


@dataclass(frozen=True)
class Area:
    """The polygons of any shapely geometry, holes included: filled, hatched and outlined as asked.

    In a ruling's picture, an area that asks to lie `under` goes below the terrain and the regiments.
    One that is `part_of` a thing, by its id, or of the `GHOST`, keeps up with it in a drag.
    """

    geometry: BaseGeometry
    fill: Colour | None = None
    stroke: Stroke | None = None
    hatch: Colour | None = None
    under: bool = False
    part_of: str | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Line:
    points: tuple[Point, ...]
    stroke: Stroke
    arrow: bool = False


@dataclass(frozen=True)
class Mark:
    """A small sign on a point."""

    at: Point
    kind: MarkKind
    colour: Colour
    radius: float = 4.0


@dataclass(frozen=True)
class Label:
    """Text, on a rounded plate if it has a `background`.

    It is centred on `at` if that is free. Given something to stand `beside`, it goes next to that instead.
    An `optional` label gives way to the others, may lie on its own terrain, and is left out of a crowd.
    """

    at: Point
    text: Value
    colour: Colour
    background: Colour | None = None
    size: float = 12.0
    bold: bool = False
    beside: BaseGeometry | None = None
    optional: bool = False
    # The id of the thing that it names.
    part_of: str | None = field(default=None, kw_only=True)


Primitive = Area | Line | Mark | Label
Picture = list[Primitive]
