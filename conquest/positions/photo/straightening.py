"""A photograph of a table, as if it had been taken from straight above."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from conquest.drawing.raster import Raster
from conquest.drawing.theme import GRASS
from conquest.drawing.view import Bounds
from conquest.geometry.plane import Array, Point
from conquest.model import BadInput, Message, Photo
from conquest.positions.photo.lens import edge_lens
from conquest.positions.photo.mapping import Mapping, mapping_of
from conquest.positions.photo.reading import Snapshot

Pixels = NDArray[np.uint8]

_MOST_PIXELS = 8_000_000
_MOST_PIXELS_AN_INCH = 120
_DIMMED = 0.55
# The mapping is worked out at every so many pixels, and is as good as straight between them.
_MESH = 4
_STRIP = 64 * _MESH


@dataclass(frozen=True)
class TopView:
    """A view from above at `zoom` pixels an inch, with the far side at the top."""

    left: float
    far: float
    zoom: float
    width: int
    height: int

    @classmethod
    def of(cls, bounds: Bounds, zoom: float) -> "TopView":
        left, near, right, far = bounds
        return cls(left, far, zoom, math.ceil((right - left) * zoom), math.ceil((far - near) * zoom))

    def to_table(self, cells: ArrayLike) -> Array:
        """From columns and rows, which are whole at the middles of pixels, as OpenCV counts."""
        points: Array = (np.asarray(cells) + 0.5) / (self.zoom, -self.zoom) + (self.left, self.far)
        return points

    def around(self, area: shapely.Geometry) -> tuple["TopView", tuple[int, int]]:
        """The whole pixels of this plan that hold an area, and the column and row at which they begin."""
        left, near, right, far = shapely.bounds(area).tolist()
        x, y = max(int((left - self.left) * self.zoom), 0), max(int((self.far - far) * self.zoom), 0)
        width = min(math.ceil((right - self.left) * self.zoom), self.width) - x
        height = min(math.ceil((self.far - near) * self.zoom), self.height) - y
        return TopView(self.left + x / self.zoom, self.far - y / self.zoom, self.zoom, width, height), (x, y)

    def mask(self, area: shapely.Polygon) -> Pixels:
        import cv2

        cells = (shapely.get_coordinates(area) - (self.left, self.far)) * (self.zoom, -self.zoom) - 0.5
        mask = np.zeros((self.height, self.width), np.uint8)
        cv2.fillPoly(mask, [cells.round().astype(np.int32)], (255,))
        return mask

    def draw(self, image: Pixels, mapping: Mapping) -> Pixels:
        """`image` is the mapping's photograph, at any reduction."""
        import cv2

        reduction = np.divide(image.shape[1::-1], mapping.size)
        columns = np.arange(-1, self.width // _MESH + 2) * _MESH + (_MESH - 1) / 2
        drawn = np.empty((self.height, self.width, *image.shape[2:]), np.uint8)
        for top in range(0, self.height, _STRIP):
            rows = top + np.arange(-1, _STRIP // _MESH + 1) * _MESH + (_MESH - 1) / 2
            cells = np.stack(np.meshgrid(columns, rows), axis=2)
            sources = mapping.to_photo(self.to_table(cells.reshape(-1, 2))) * reduction - 0.5
            mesh = sources.clip(-1e4, 3e4).reshape(cells.shape).astype(np.float32)
            fine = cv2.resize(mesh, None, fx=_MESH, fy=_MESH)[_MESH:-_MESH, _MESH : _MESH + self.width]
            x, y = cv2.split(fine[: self.height - top])
            drawn[top : top + _STRIP] = cv2.remap(image, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        return drawn


@dataclass(frozen=True, eq=False)
class Laid:
    """A photograph in its place. `part` is what may be traced from it, and `lens_known` says whether the
    bend in its `mapping` was measured. `table` is the size of the table that it lies on."""

    photo: Photo
    mapping: Mapping
    part: shapely.Polygon
    lens_known: bool
    table: Point


def lay(snapshot: Snapshot, photo: Photo, table: Point) -> Laid:
    """On a table of this size. Without a `part`, all that it shows counts, inside its rectangle or not."""
    lens = edge_lens(snapshot, photo) if photo.lens is None else photo.lens
    mapping = replace(mapping_of(photo, snapshot.size, lens or 0.0), focal=photo.focal or snapshot.focal)
    part = mapping.seen(table)
    if photo.part:
        shared = part & shapely.MultiPoint(photo.part).convex_hull
        if not shared.area:
            raise BadInput(Message("photo.error.off_table"))
        part = max(shapely.get_parts(shared), key=shapely.area)
    return Laid(photo, mapping, part, lens is not None, table)


def straighten(snapshot: Snapshot, laid: Laid, under: Sequence[tuple[Snapshot, Laid]] = ()) -> Raster:
    """Photographs `under` it are dimmed, since their models have moved. Grass stands for the rest."""
    layers = [*under, (snapshot, laid)]
    bounds = left, near, right, far = shapely.GeometryCollection([other.part for _, other in layers]).bounds
    zoom = min(math.sqrt(_MOST_PIXELS / ((right - left) * (far - near))), _MOST_PIXELS_AN_INCH)
    plan = TopView.of(bounds, zoom)
    image = Image.new("RGB", (plan.width, plan.height), GRASS[:3])
    for source, layer in layers:
        own, corner = plan.around(layer.part)
        drawn = Image.fromarray(own.draw(np.asarray(source.image), layer.mapping))
        shown = drawn if layer is laid else drawn.point(lambda level: level * _DIMMED)
        image.paste(shown, corner, Image.fromarray(own.mask(layer.part)))
    return Raster(image, (left, far - plan.height / zoom, left + plan.width / zoom, far))
