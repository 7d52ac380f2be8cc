"""The things on a table as primitives."""

import math
from collections.abc import Sequence
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing import theme
from conquest.drawing.art import art, colour_of, pattern_of
from conquest.drawing.primitives import Area, Colour, Line, Picture, Stroke
from conquest.drawing.theme import BLACK, INK, OBJECTIVE, SIDES, WARN, WHITE, colour, faded, mixed
from conquest.geometry.plane import Array, Point, all_to_table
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


def _block(left: float, right: float, front: float, back: float) -> list[Point]:
    return [(left, -front), (right, -front), (right, -back), (left, -back)]


def _tooth(x: float, half: float) -> list[Point]:
    return [(x - half, -0.27), (x, -0.02), (x + half, -0.27), (x, -0.17)]


# The mark of each type on a front stand, in stand widths from the middle of its front edge. It leaves the
# middle free for the name, and reads the same whichever way the regiment faces.
_FRONTS = {
    RegimentType.INFANTRY: [_block(-0.5, 0.5, 0, 0.13)],
    RegimentType.CAVALRY: [_tooth(0, 0.5)],
    RegimentType.BRUTE: [_block(x, x + 0.3, 0, 0.24) for x in (-0.4, 0.1)],
    RegimentType.CHARIOT: [
        _block(-0.5, 0.5, 0, 0.13),
        *(_block(x, x + 0.16, 1.3, 1.9) for x in (-0.5, 0.34)),
    ],
    RegimentType.MONSTER: [_tooth(x, 0.15) for x in (-0.32, 0, 0.32)],
}


# Red's zones have one bold chevron, and Blue's two fine ones.
_CHEVRON = np.array([(0, 0.13), (0.21, -0.06), (0.21, -0.06), (0, 0.13), (-0.21, -0.06), (-0.21, -0.06)])
_LOWER_EDGE = np.array([(0, 0), (0, 0), (0, -1), (0, -1), (0, -1), (0, 0)])
_BADGES = {
    Side.RED: np.array([_CHEVRON + 0.13 * _LOWER_EDGE + (0, 0.03)]),
    Side.BLUE: np.array([_CHEVRON + 0.085 * _LOWER_EDGE + (0, rise) for rise in (0.09, -0.08)]),
}
_GOLD = colour("#ffdf70")
_PENNANT = np.array(
    [(-0.14, 0.2), (-0.14, 0.56), (0.2, 0.45), (-0.06, 0.35), (-0.06, 0.2)],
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
    """A bull's-eye on its stand, in its owner's colour."""
    centre, ink = shapely.Point(marker.at), mixed(OBJECTIVE, BLACK, 0.62)
    outer, inner, eye = (
        centre.buffer(share * outline.exterior.distance(centre)) for share in (0.78, 0.56, 0.28)
    )
    return [Area(outline, _tint(side), Stroke(INK, 1.2)), Area(outer - inner, ink), Area(eye, ink)]


def regiment_picture(formation: Formation, side: Side, kind: RegimentType, *, opacity: int = 255) -> Picture:
    """Stands with their type's mark along the front. The Command Stand has a pennant, and a character a
    star."""
    base, ink = (faded(part, opacity) for part in theme.STANDS[side])
    (width, depth), gold = formation.stand, faded(_GOLD, opacity)
    front = [stand for stand, place in enumerate(formation.places) if place.rank == 0]
    fronts = formation.corners[front, :2].mean(axis=1)[:, None, None]
    marks = np.maximum(np.multiply(_FRONTS[kind], width), (-width, -depth))
    characters = formation.with_role(Role.CHARACTER)
    return [
        Stands(formation.outline, base),
        *(Area(formation.stands[stand], mixed(base, gold, 0.3)) for stand in characters),
        Area(_figures(formation.corners), stroke=Stroke(mixed(base, BLACK, 0.28), 1)),
        Area(_figures((fronts + all_to_table(marks, (0, 0), formation.pose.facing)).reshape(-1, 4, 2)), ink),
        Area(formation.outline, stroke=Stroke(faded(INK, opacity), 1.2)),
        *(_sign(formation, stand, _PENNANT, gold) for stand in formation.with_role(Role.COMMAND)),
        *(_star(formation, stand, gold) for stand in characters),
    ]


def rider_picture(formation: Formation) -> Picture:
    return [_star(formation, (formation.files - 1) // 2, _GOLD, 0.14, (0.36, -0.36))]


def _star(formation: Formation, stand: int, ink: Colour, radius: float = 0.25, at: Point = (0, 0.37)) -> Area:
    """At the rim of the stand, clear of the name."""
    return _sign(formation, stand, radius * _STAR + at, ink)


def _sign(formation: Formation, stand: int, shape: Array, ink: Colour) -> Area:
    """`shape` is in stand widths, about the stand's centre."""
    x, y = formation.corners[stand].mean(axis=0)
    return Area(
        shapely.Polygon(all_to_table(shape * min(formation.stand), (x, y), formation.pose.facing)),
        ink,
        Stroke(faded(INK, ink[3]), 0.8),
    )


def broken_picture(formation: Formation) -> Picture:
    """Hatching, and a crack from flank to flank of the front rank."""
    along = np.linspace(-0.5, 0.5, 3 * formation.files + 1) * formation.width
    crack = tuple(
        formation.point(x, -formation.stand[1] * (0.74 + 0.2 * (n % 2))) for n, x in enumerate(along)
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
