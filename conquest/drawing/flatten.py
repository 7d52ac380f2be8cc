"""Areas, lines and marks as plain fills and strokes in a view's pixels.

Clipping, dashes, hatching and arrowheads are worked out here, so every painter shows the same thing.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing.primitives import Area, Colour, Line, Mark, Stroke
from conquest.drawing.view import View
from conquest.geometry.plane import Array

# All in points. Clipping leaves false edges, which the margin keeps out of sight.
_MARGIN = 12.0
_DASH, _GAP = 6.0, 4.5
_HATCH_STEP = 8.0
_MARK_WIDTH = 1.8

_ANGLES = np.linspace(0, 2 * math.pi, 20, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_SQUARE = np.array([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)])


@dataclass(frozen=True)
class Fill:
    """Polygons that may overlap. Each is its outer ring and then its holes."""

    polygons: list[list[Array]]
    colour: Colour

    def outermost_first(self) -> list[list[Array]]:
        """The widest first, so that an island in a hole is drawn after the hole is cut."""
        return sorted(self.polygons, key=lambda rings: -np.ptp(rings[0][:, 0]) if rings[1:] else 0)


@dataclass(frozen=True)
class Paths:
    """Paths with equally many points, shaped (paths, points, 2)."""

    points: Array
    colour: Colour
    width: float
    closed: bool = False


def flattened(primitive: Area | Line | Mark, view: View) -> Iterator[Fill | Paths]:
    if isinstance(primitive, Area):
        return _area(primitive, view)
    return _line(primitive, view) if isinstance(primitive, Line) else _mark(primitive, view)


def fan(lines: Sequence[Line], view: View) -> Iterator[Fill | Paths]:
    """Straight, solid lines with one stroke. While none needs clipping they are a single shape."""
    ends, stroke = view.to_pixels([line.points for line in lines]), lines[0].stroke
    if len(lines) > 1 and _is_inside(ends.reshape(-1, 2), view):
        yield Paths(ends, stroke.colour, stroke.width * view.scale)
    else:
        yield from (shape for line in lines for shape in _line(line, view))


def _area(area: Area, view: View) -> Iterator[Fill | Paths]:
    polygons = _polygons(area.geometry, view)
    if not polygons:
        return
    rings = [ring for polygon in polygons for ring in polygon]
    if area.fill:
        yield Fill(polygons, area.fill)
    if area.hatch and len(hatching := _hatching(rings, view)):
        yield Paths(hatching, area.hatch, view.scale)
    if area.stroke:
        for ring in rings:
            yield _stroked(ring, area.stroke, view, closed=True)


def _line(line: Line, view: View) -> Iterator[Fill | Paths]:
    if len(line.points) < 2:
        return
    points = view.to_pixels(line.points)
    head = None
    if line.arrow and len(points := _distinct(points)) > 1:
        head = _arrowhead(points[-2], points[-1], (7 + 2 * line.stroke.width) * view.scale)
        points[-1] = (head[1] + head[2]) / 2
    if len(shown := _clipped(points, view, closed=False)) > 1:
        yield _stroked(shown, line.stroke, view, closed=False)
    if head is not None and len(head := _clipped(head, view, closed=True)) > 2:
        yield Fill([[head]], line.stroke.colour)


def _mark(mark: Mark, view: View) -> Iterator[Fill | Paths]:
    centre, radius = view.to_pixel(mark.at), mark.radius * view.scale
    if not all(-radius <= along <= side + radius for along, side in zip(centre, view.size, strict=True)):
        return
    width = _MARK_WIDTH * view.scale
    if mark.kind == "cross":
        yield Paths(_SQUARE[[[0, 2], [1, 3]]] * radius + centre, mark.colour, width)
    elif mark.kind == "ring":
        yield Paths(_CIRCLE[None] * radius + centre, mark.colour, width, closed=True)
    else:
        yield Fill([[(_CIRCLE if mark.kind == "dot" else _SQUARE) * radius + centre]], mark.colour)


def _polygons(geometry: BaseGeometry, view: View) -> list[list[Array]]:
    """The rings of each polygon, as far as they are in view."""
    if isinstance(geometry, shapely.Polygon) and not shapely.get_num_interior_rings(geometry):
        ring = _clipped(view.to_pixels(shapely.get_coordinates(geometry)[:-1]), view, closed=True)
        return [[ring]] if len(ring) > 2 else []
    parts = shapely.get_parts(shapely.get_parts(geometry))
    left, near, right, far = view.bounds
    boxes, margin = shapely.bounds(parts), view.inches(_MARGIN)
    in_view = (boxes[:, :2] < (right + margin, far + margin)) & (
        boxes[:, 2:] > (left - margin, near - margin)
    )
    parts = parts[in_view.all(axis=1)]
    rings, owners = shapely.get_rings(parts, return_index=True)
    pixels = view.to_pixels(shapely.get_coordinates(rings))
    inside = _is_inside(pixels, view)
    ends = np.cumsum(shapely.get_num_coordinates(rings)).tolist()
    polygons: dict[int, list[Array]] = {}
    for owner, start, end in zip(owners.tolist(), [0, *ends], ends, strict=False):
        ring = pixels[start : end - 1]
        if inside or len(ring := _clipped(ring, view, closed=True)) > 2:
            polygons.setdefault(owner, []).append(ring)
    return list(polygons.values())


def _is_inside(points: Array, view: View) -> bool:
    margin = _MARGIN * view.scale
    if len(points) <= 8:
        right, bottom = view.size[0] + margin, view.size[1] + margin
        return all(-margin <= x <= right and -margin <= y <= bottom for x, y in points.tolist())
    return bool(points.min() >= -margin and (points - view.size).max() <= margin)


def _clipped(points: Array, view: View, closed: bool) -> Array:
    """Sutherland-Hodgman, which unlike shapely takes any ring, valid or not."""
    if _is_inside(points, view):
        return points
    margin = _MARGIN * view.scale
    for axis in (0, 1):
        for sign, limit in ((1, -margin), (-1, view.size[axis] + margin)):
            points = cut(points, sign * (points[:, axis] - limit), closed)
    return points


def cut(points: Array, depth: Array, closed: bool) -> Array:
    """The part of a ring or a path on the side of a line where its points' `depth` is not negative."""
    inside = depth >= 0
    if inside.all() or not inside.any():
        return points if inside.any() else points[:0]
    starts = np.flatnonzero(inside != np.concatenate([inside[1:], inside[:1] if closed else inside[-1:]]))
    ends = (starts + 1) % len(points)
    share = depth[starts] / (depth[starts] - depth[ends])
    crossings = points[starts] + (points[ends] - points[starts]) * share[:, None]
    order = np.argsort(np.concatenate([np.flatnonzero(inside), starts + 0.5]))
    return np.concatenate([points[inside], crossings])[order]


def _distinct(points: Array) -> Array:
    steps = np.abs(points[1:] - points[:-1]).sum(axis=1)
    distinct: Array = points[np.concatenate([[True], steps > 1e-6])]
    return distinct


def _stroked(points: Array, stroke: Stroke, view: View, closed: bool) -> Paths:
    width = stroke.width * view.scale
    if not stroke.dashed:
        return Paths(points[None], stroke.colour, width, closed)
    path = np.concatenate([points, points[:1]]) if closed else points
    return Paths(_dashes(path, view.scale), stroke.colour, width)


def _dashes(points: Array, scale: float) -> Array:
    """Each dash as its start, middle and end, which is enough to follow a curve."""
    steps = points[1:] - points[:-1]
    along = np.concatenate([[0.0], np.hypot(steps[:, 0], steps[:, 1]).cumsum()])
    stops = (0, _DASH) if len(points) == 2 else (0, _DASH / 2, _DASH)
    wanted = (np.arange(0, along[-1] / scale + 1e-6, _DASH + _GAP)[:, None] + stops) * scale
    return np.stack([np.interp(wanted, along, points[:, 0]), np.interp(wanted, along, points[:, 1])], axis=2)


def _hatching(rings: list[Array], view: View) -> Array:
    """The parts of the lines x + y = constant that lie inside the rings. They stay put on the table."""
    starts = np.concatenate(rings)
    ends = np.concatenate([np.roll(ring, -1, axis=0) for ring in rings])
    origin, step = sum(view.to_pixel((0, 0))), _HATCH_STEP * view.scale
    first, last = ((points.sum(axis=1) - origin) / step for points in (starts, ends))
    lowest = np.ceil(np.minimum(first, last))
    counts = (np.ceil(np.maximum(first, last)) - lowest).astype(int)
    edge = np.repeat(np.arange(len(starts)), counts)
    line = lowest[edge] + np.arange(len(edge)) - np.repeat(counts.cumsum() - counts, counts)
    share = (line - first[edge]) / (last[edge] - first[edge])
    crossings: Array = starts[edge] + (ends[edge] - starts[edge]) * share[:, None]
    return crossings[np.lexsort((crossings[:, 0], line))].reshape(-1, 2, 2)


def _arrowhead(tail: Array, tip: Array, length: float) -> Array:
    reach = math.dist(tuple(tail), tuple(tip))
    back = (tail - tip) / reach * length
    side = np.array([-back[1], back[0]]) * 0.42
    return np.array([tip, tip + back + side, tip + back - side])
