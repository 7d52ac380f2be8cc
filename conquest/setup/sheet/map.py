"""The sheet's map: the table in greys, to a round scale, with numbers and the points to measure to."""

import math
from dataclasses import replace

import shapely

from conquest.drawing.grid import grid_picture, inch_marks
from conquest.drawing.primitives import Area, Colour, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BLACK, WHITE, colour
from conquest.drawing.things import marker_picture, piece_picture
from conquest.drawing.view import View
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Marker, Piece, Zone
from conquest.model.terrain import halo
from conquest.setup.agreement.picture import heart
from conquest.setup.sheet.setting_out import LETTERS, Placing

_POINTS_AN_INCH = 72
_GRID = Stroke(colour("#cfcfcf"), 0.5)
_HATCH = colour("#555555")
# Room round the table for its figures, in points.
_SIDES, _FOOT = 24, 17
_SCALE = 0.6
# A thing is lettered on the map if it is this many points across, and the map is not crowded.
_SMALLEST_LETTERED = 16
_MOST_LETTERED = 24
# With more pieces than this, a number that finds no room is left out.
_MOST_NUMBERED = 150


def map_view(table: Battlefield, room: Point) -> tuple[View, int]:
    """The view that fits the room at a scale of 1 to a whole number, and that number."""
    width, depth = table.size
    ratio = math.ceil(_POINTS_AN_INCH * max(width / (room[0] - 2 * _SIDES), depth / (room[1] - _FOOT)))
    zoom = _POINTS_AN_INCH / ratio
    size = round(room[0]), math.ceil(depth * zoom) + _FOOT + 2
    return View(size, (width / 2, depth / 2 - (_FOOT - 2) / 2 / zoom), zoom, _SCALE), ratio


def needs_sketch(table: Battlefield, placing: Placing, view: View) -> bool:
    """Whether its points would be illegible on the map."""
    if placing.spots == "centre":
        return False
    if len(table.terrain) > _MOST_LETTERED:
        return True
    across = 2 * float(shapely.minimum_bounding_radius(table.outline(placing.thing))) * view.zoom
    on_map = shapely.box(*view.bounds).contains(shapely.MultiPoint(placing.points))
    return across < _SMALLEST_LETTERED or not on_map


def map_picture(table: Battlefield, placings: tuple[Placing, ...], view: View) -> Picture:
    width, depth = table.size
    picture: Picture = [
        replace(line, stroke=_GRID) for line in grid_picture(table.size, view) if isinstance(line, Line)
    ]
    picture += [
        replace(mark, colour=_HATCH, background=None, optional=True) for mark in inch_marks(table.size, view)
    ]
    picture.append(Area(table.area, stroke=Stroke(BLACK, 1.2)))
    picture += [Line(((0, y), (width, y)), Stroke(BLACK, 3.5)) for y in (0, depth)]
    lettered = {other.tag for other in placings if not needs_sketch(table, other, view)}
    for piece in table.garrisons:
        picture.append(Area(halo(piece), stroke=Stroke(BLACK, 0.7), hatch=_HATCH))
    for placing in placings:
        picture += _figure(table, placing, detailed=placing.tag in lettered)
    for placing in placings:
        picture += _points(table, placing, view) if placing.tag in lettered else []
    crowded = len(table.terrain) > _MOST_LETTERED
    return picture + [_tag(table, placing, view, crowded) for placing in placings]


def sketch(table: Battlefield, placing: Placing, size: tuple[int, int]) -> tuple[View, Picture]:
    """The thing alone, turned as on the map, with its points."""
    view = View(size, (0, 0), 1, _SCALE).fitted(table.outline(placing.thing).bounds, 19.5)
    return view, _figure(table, placing, detailed=False) + _points(table, placing, view)


def _figure(table: Battlefield, placing: Placing, detailed: bool) -> Picture:
    thing = placing.thing
    outline = table.outline(thing)
    if isinstance(thing, Zone):
        return [Area(outline, stroke=Stroke(BLACK, 1.2, dashed=True))]
    if isinstance(thing, Marker):
        layers = marker_picture(thing, outline, None)
    else:
        layers = piece_picture(replace(thing, colour="#808080"), detailed=detailed)
    pale = [
        Area(
            layer.geometry,
            layer.fill and _pale(layer.fill),
            layer.stroke and replace(layer.stroke, colour=_pale(layer.stroke.colour, 40)),
        )
        for layer in layers
        if isinstance(layer, Area)
    ]
    return [*pale, Area(outline, stroke=Stroke(BLACK, 1.4))]


def _pale(ink: Colour, darker: int = 0) -> Colour:
    """A grey that black letters can be read on."""
    level = min(round(135 + 0.68 * sum(ink[:3]) / 3), 255) - darker
    return level, level, level, 255


def _points(table: Battlefield, placing: Placing, view: View) -> Picture:
    if placing.spots == "centre":
        # A marker's star shows its centre already.
        starred = any(
            table.outline(marker).intersects(shapely.Point(placing.points[0])) for marker in table.markers
        )
        return [] if starred else [Mark(placing.points[0], "cross", BLACK, 3.2)]
    outline, picture = table.outline(placing.thing), list[Mark | Label]()
    points = placing.points[: placing.needed[-1][1] + 1]
    near = shapely.buffer(shapely.points(points), view.inches(2), quad_segs=4)
    insides = shapely.get_coordinates(shapely.centroid(shapely.intersection(outline, near))).tolist()
    for letter, point, (x, y) in zip(LETTERS, points, insides, strict=False):
        angle, reach = math.atan2(point[1] - y, point[0] - x), view.inches(10.5)
        at = point[0] + reach * math.cos(angle), point[1] + reach * math.sin(angle)
        picture += [
            Mark(point, "dot", WHITE, 4.2),
            Mark(point, "dot", BLACK, 2.8),
            Label(at, letter, BLACK, size=10, bold=True),
        ]
        if isinstance(placing.thing, Piece) and placing.thing.garrison:
            picture.append(Mark(at, "dot", WHITE, 6))
    return [*picture]


def _tag(table: Battlefield, placing: Placing, view: View, crowded: bool) -> Label:
    """On the thing if it leaves it visible, otherwise beside it."""
    thing, outline = placing.thing, table.outline(placing.thing)
    size = 10 if crowded else 13
    if isinstance(thing, Zone):
        at = thing.at[0], thing.at[1] + thing.diameter / 2
        return Label(at, placing.tag, BLACK, WHITE, size - 1, bold=True, optional=crowded)
    if isinstance(thing, Marker):
        return Label(thing.at, placing.tag, BLACK, None, size - 1, True, outline, crowded)
    beside = None if outline.area > view.inches(2 * size) ** 2 else outline
    return Label(
        heart(outline), placing.tag, WHITE, BLACK, size, True, beside, len(table.terrain) > _MOST_NUMBERED
    )
