"""The things on a table as primitives."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing import theme
from conquest.drawing.art import art, colour_of, pattern_of
from conquest.drawing.primitives import Area, Colour, Line, Picture, Stroke
from conquest.drawing.theme import BLACK, INK, OBJECTIVE, SIDES, WARN, WHITE, colour, faded, mixed
from conquest.geometry.plane import Array, all_to_table
from conquest.model import (
    Battlefield,
    Formation,
    Marker,
    Piece,
    Pose,
    Regiment,
    RegimentType,
    Side,
    Zone,
)
from conquest.model.ranks import Role
from conquest.model.terrain import halo

_MIDDLE = np.array((0, -0.19))


def _band(outer: float, inner: float, start: float = 0, end: float = 360) -> Array:
    angles = np.radians(np.linspace(start, end, 13))
    rim = np.column_stack([np.sin(angles), np.cos(angles)])
    return np.concatenate([outer * rim, inner * rim[::-1]])


def _bar(degrees: float, length: float, width: float) -> Array:
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    corners = np.array([(-width, -length), (width, -length), (width, length), (-width, length)]) / 2
    return np.asarray(corners @ [(cosine, -sine), (sine, cosine)])


_CLAW = np.array([(-0.05, -0.2), (0.05, -0.2), (0.06, 0.02), (-0.02, 0.22)])
# What tells the types apart without colour: figures with equally many corners, in stand widths.
EMBLEMS = {
    kind: np.array(figures) + _MIDDLE
    for kind, figures in {
        # Crossed spears, a horseshoe, a boulder, a wheel and claw marks.
        RegimentType.INFANTRY: [_bar(45, 0.46, 0.075), _bar(-45, 0.46, 0.075)],
        RegimentType.CAVALRY: [_band(0.21, 0.115, -135, 135)],
        RegimentType.BRUTE: [_bar(0, 0.36, 0.36)],
        RegimentType.CHARIOT: [_band(0.3, 0.21), _band(0.09, 0.001)],
        RegimentType.MONSTER: [np.add(_CLAW, (x, 0)) for x in (-0.17, 0, 0.17)],
    }.items()
}


# In stand widths, about the stand's centre. Red wears one bold chevron and Blue two fine ones.
_CHEVRON = np.array([(0, 0.13), (0.21, -0.06), (0.21, -0.06), (0, 0.13), (-0.21, -0.06), (-0.21, -0.06)])
_LOWER_EDGE = np.array([(0, 0), (0, 0), (0, -1), (0, -1), (0, -1), (0, 0)])
_BADGES = {
    Side.RED: np.array([_CHEVRON + 0.13 * _LOWER_EDGE + (0, 0.03)]),
    Side.BLUE: np.array([_CHEVRON + 0.085 * _LOWER_EDGE + (0, rise) for rise in (0.09, -0.08)]),
}
_GOLD = colour("#ffdf70")
_PENNANT = np.array(
    [(-0.44, -0.44), (-0.44, 0.38), (-0.2, 0.28), (-0.38, 0.16), (-0.38, -0.44)],
)
_STAR = np.tile([1, 0.42], 5)[:, None] * [
    (math.sin(n * math.pi / 5), math.cos(n * math.pi / 5)) for n in range(10)
]


class Stands(Area):
    """The ground that a regiment covers. Labels keep off it, even where it is only a tool's ghost."""


def piece_picture(piece: Piece, *, detailed: bool = True) -> Picture:
    """The piece with its art, or in one colour when it is too small for art to show."""
    base = colour_of(piece)
    edge = Stroke(mixed(base, BLACK, 0.6), 1.2)
    if not detailed:
        return [Area(piece.outline, base, edge)]
    layers = art(piece.shape, pattern_of(piece), base)
    placed = shapely.transform(
        [layer.geometry for layer in layers], lambda points: all_to_table(points, piece.at, piece.facing)
    )
    picture: Picture = [
        Area(there, layer.fill, layer.stroke) for layer, there in zip(layers, placed, strict=True)
    ]
    return [*picture, Area(piece.outline, stroke=edge)]


def halo_picture(piece: Piece) -> Picture:
    """G2: the band within 1″ of a garrison."""
    whole = halo(piece)
    return [
        Area(whole - piece.outline, faded(theme.HALO, 52), hatch=faded(theme.HALO, 170)),
        Area(whole, stroke=Stroke(theme.HALO, 1.4)),
    ]


def zone_picture(zone: Zone, side: Side | None) -> Picture:
    """In its owner's colour, with that side's chevrons."""
    ink, unit = _tint(side), min(2.0, zone.diameter / 3)
    centre = shapely.Point(zone.at).buffer(unit / 10)
    badge = (
        _figures(all_to_table(_BADGES[side] * 2 * unit, zone.at, 180 * (side is Side.BLUE)))
        if side
        else centre
    )
    return [
        Area(zone.outline, faded(ink, 40), Stroke(faded(ink, 220), 1.5, dashed=True)),
        Area(badge, faded(ink, 220)),
    ]


def _tint(side: Side | None) -> Colour:
    return mixed(SIDES[side], WHITE, 0.55) if side else OBJECTIVE


def marker_picture(marker: Marker, outline: shapely.Polygon, side: Side | None) -> Picture:
    """A star on its stand, in its owner's colour."""
    star = 0.72 * _STAR * outline.exterior.distance(shapely.Point(marker.at))
    return [
        Area(outline, _tint(side), Stroke(INK, 1.2)),
        Area(shapely.Polygon(all_to_table(star, marker.at, marker.facing)), mixed(OBJECTIVE, BLACK, 0.62)),
    ]


def regiment_picture(formation: Formation, side: Side, kind: RegimentType, *, opacity: int = 255) -> Picture:
    """Stands with their type's emblem, chevrons that point the way they face, and a bright front edge.

    The Command Stand also flies a pennant, and a character wears a star.
    """
    base = SIDES[side]
    dark, light = (faded(mixed(base, *blend), opacity) for blend in ((BLACK, 0.58), (WHITE, 0.86)))
    width, depth = formation.stand
    unit = min(width, depth)
    centres, characters = formation.corners.mean(axis=1), formation.with_role(Role.CHARACTER)
    plain = np.delete(centres, characters, axis=0)[:, None, None]
    badges, emblems = (
        plain + all_to_table(shape * unit, (0, 0), formation.pose.facing)
        for shape in (0.8 * _BADGES[side] + (0, depth / unit / 2 - 0.27), EMBLEMS[kind])
    )
    half, band = formation.width / 2, -0.075 * unit
    front = [formation.point(*corner) for corner in ((-half, 0), (half, 0), (half, band), (-half, band))]
    return [
        Stands(formation.outline, faded(base, opacity)),
        Area(shapely.Polygon(front), faded(mixed(base, WHITE, 0.5), opacity)),
        *(Area(_figures(shapes.reshape(-1, *shapes.shape[2:])), light) for shapes in (badges, emblems)),
        Area(_figures(formation.corners), stroke=Stroke(dark, 1.1)),
        *(
            _sign(formation, stand, _PENNANT, faded(_GOLD, opacity))
            for stand in formation.with_role(Role.COMMAND)
        ),
        *(Area(formation.stands[stand], stroke=Stroke(faded(_GOLD, opacity), 1.6)) for stand in characters),
        *(_sign(formation, stand, 0.36 * _STAR, faded(_GOLD, opacity)) for stand in characters),
    ]


def rider_picture(formation: Formation) -> Picture:
    """A character's star, at the back of its Monster."""
    return [_sign(formation, (formation.files - 1) // 2, 0.17 * _STAR + (0, -0.3), _GOLD)]


def wounds_picture(formation: Formation, stand: int, wounds: int) -> Picture:
    """A drop for each wound, up the right side of the stand that goes next."""
    drop = np.array(shapely.Point(0, 0).buffer(0.075, quad_segs=3).exterior.coords)
    spots = ((0.38 - 0.18 * (n // 4), -0.37 + 0.19 * (n % 4)) for n in range(min(wounds, 16)))
    return [replace(_sign(formation, stand, drop + spot, WARN), stroke=Stroke(INK, 0.8)) for spot in spots]


def _sign(formation: Formation, stand: int, shape: Array, ink: Colour) -> Area:
    """`shape` is in stand widths, about the stand's centre."""
    x, y = formation.corners[stand].mean(axis=0)
    return Area(
        shapely.Polygon(all_to_table(shape * min(formation.stand), (x, y), formation.pose.facing)), ink
    )


def broken_picture(formation: Formation) -> Picture:
    """Hatching, and a crack from flank to flank of the front rank."""
    along = np.linspace(-0.5, 0.5, 3 * formation.files + 1) * formation.width
    crack = tuple(
        formation.point(x, -formation.stand[1] * (0.68 + 0.2 * (n % 2))) for n, x in enumerate(along)
    )
    return [Area(formation.outline, faded(INK, 70), hatch=faded(INK, 190)), Line(crack, Stroke(WARN, 1.8))]


def occupier_formation(regiment: Regiment, piece: Piece) -> Formation:
    """The regiment in miniature, to fit on the piece that it holds."""
    heart = shapely.maximum_inscribed_circle(piece.outline)
    files = math.ceil(math.sqrt(regiment.all_stands))
    ranks = math.ceil(regiment.all_stands / files)
    side = min(1.55 * heart.length / math.hypot(files, ranks), 2.0)
    x, y = heart.coords[0]
    return Formation(
        regiment.all_stands,
        (side, side),
        Pose((x, y + ranks * side / 2), 0, files),
        given=regiment.slots(files),
    )


def highlight(table: Battlefield, ids: Sequence[str], tone: Colour = WHITE) -> Picture:
    """A bright rim on each of these things. Ids that are not on the table are passed over."""
    return [
        Area(table.outline(table.things[thing_id]), faded(tone, 36), Stroke(tone, 2.2))
        for thing_id in dict.fromkeys(ids)
        if thing_id in table.things
    ]


def _figures(corners: Array) -> BaseGeometry:
    return cast(BaseGeometry, shapely.multipolygons(corners))
