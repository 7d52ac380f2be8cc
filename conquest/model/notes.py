"""What players attach to a table without changing any ruling."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum

from conquest.geometry.plane import Point

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".heic", ".heif", ".hif", ".webp", ".avif")

# The id of a thing, which the measure then follows, or a fixed point.
Anchor = str | Point


@dataclass(frozen=True)
class Distance:
    """A pinned measure between the closest points of two anchors."""

    start: Anchor
    end: Anchor

    @property
    def anchors(self) -> tuple[Anchor, ...]:
        return self.start, self.end


@dataclass(frozen=True)
class Ring:
    """A pinned range ring: everything within `radius` of the anchor."""

    around: Anchor
    radius: float

    @property
    def anchors(self) -> tuple[Anchor, ...]:
        return (self.around,)


Measure = Distance | Ring


class Edge(StrEnum):
    """Near is Red's."""

    NEAR = "near"
    RIGHT = "right"
    FAR = "far"
    LEFT = "left"


@dataclass(frozen=True)
class EdgeClick:
    edge: Edge
    pixel: Point


@dataclass(frozen=True)
class Photo:
    """A photograph under the table.

    `corners` are pixels of the upright image, and show the near left, near right, far right and far left
    corners of a rectangle on the table. That rectangle is `size` inches, with its near left corner at `at`.
    The mouse moves in pixels of the screen, so a corner may be `slip` more pixels of the image out.

    A close-up also has the `lens` that was found for it, the `part` of the table in which it may be traced,
    and the `error` of its place there, in inches. One that was placed by clicks along the table's `edges`
    keeps those. `focal` is the focal length from its file, in half diagonals.
    """

    path: str
    corners: tuple[Point, Point, Point, Point]
    size: tuple[float, float]
    at: Point = (0.0, 0.0)
    opacity: float = 0.7
    _: KW_ONLY
    slip: float | None = None
    lens: float | None = None
    part: tuple[Point, ...] = ()
    error: float | None = None
    focal: float | None = None
    edges: tuple[EdgeClick, ...] = ()
