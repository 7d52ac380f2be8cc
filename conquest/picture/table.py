"""The things on a table as primitives."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.plane import Array, Point, all_to_table
from conquest.messages.message import Value
from conquest.model import Battlefield, Formation, Inches, Marker, Message, Piece, Pose, Regiment, Side, Zone
from conquest.model.ranks import Role
from conquest.picture.art import art, colour_of, pattern_of
from conquest.picture.primitives import Area, Colour, Label, Line, Picture, Stroke
from conquest.picture.theme import BAD, BLACK, HALO, PLATE, SIDES, TEXT, WARN, WHITE, colour, faded, mixed
from conquest.rules.garrison.halo import Intrusion, Leave, halo

_OBJECTIVE = colour("#e9dcb0")
_INK = colour("#14181d")
_ALARM = colour("#ff4d3d")

# In stand widths, about the stand's centre. Red wears one bold chevron and Blue two fine ones.
_CHEVRON = np.array([(0, 0.13), (0.21, -0.06), (0.21, -0.06), (0, 0.13), (-0.21, -0.06), (-0.21, -0.06)])
_LOWER_EDGE = np.array([(0, 0), (0, 0), (0, -1), (0, -1), (0, -1), (0, 0)])
_BADGES = {
    Side.RED: np.array([_CHEVRON + 0.13 * _LOWER_EDGE + (0, 0.03)]),
    Side.BLUE: np.array([_CHEVRON + 0.085 * _LOWER_EDGE + (0, rise) for rise in (0.09, -0.08)]),
}
_GOLD = colour("#ffdf70")
_PENNANT = np.array(
    [(-0.42, -0.44), (-0.42, 0.36), (-0.1, 0.25), (-0.35, 0.12), (-0.35, -0.44)],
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
        Area(whole - piece.outline, faded(HALO, 52), hatch=faded(HALO, 170)),
        Area(whole, stroke=Stroke(HALO, 1.4)),
    ]


def zone_picture(zone: Zone) -> Picture:
    centre = shapely.Point(zone.at).buffer(min(0.2, zone.diameter / 10))
    return [
        Area(zone.outline, faded(_OBJECTIVE, 34), Stroke(faded(_OBJECTIVE, 220), 1.5, dashed=True)),
        Area(centre, faded(_OBJECTIVE, 220)),
    ]


def marker_picture(marker: Marker, outline: shapely.Polygon) -> Picture:
    """A star on its stand."""
    star = 0.72 * _STAR * outline.exterior.distance(shapely.Point(marker.at))
    return [
        Area(outline, _OBJECTIVE, Stroke(_INK, 1.2)),
        Area(shapely.Polygon(all_to_table(star, marker.at, marker.facing)), mixed(_OBJECTIVE, BLACK, 0.62)),
    ]


def regiment_picture(formation: Formation, side: Side, *, opacity: int = 255) -> Picture:
    """Stands with chevrons that point the way they face, and a bright front edge.

    The Command Stand also flies a pennant, and a character wears a star.
    """
    base = SIDES[side]
    dark, light = (faded(mixed(base, *blend), opacity) for blend in ((BLACK, 0.58), (WHITE, 0.86)))
    width, depth = formation.stand
    unit = min(width, depth)
    badges = all_to_table(_BADGES[side] * unit, (0, 0), formation.pose.facing)
    centres, characters = formation.corners.mean(axis=1), formation.with_role(Role.CHARACTER)
    badges = np.delete(centres, characters, axis=0)[:, None, None] + badges
    half, band = formation.width / 2, -0.075 * unit
    front = [formation.point(*corner) for corner in ((-half, 0), (half, 0), (half, band), (-half, band))]
    return [
        Stands(formation.outline, faded(base, opacity)),
        Area(shapely.Polygon(front), faded(mixed(base, WHITE, 0.5), opacity)),
        Area(_figures(badges.reshape(-1, 6, 2)), light),
        Area(_figures(formation.corners), stroke=Stroke(dark, 1.1)),
        *(_sign(formation, stand, _PENNANT, light) for stand in formation.with_role(Role.COMMAND)),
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
    return [replace(_sign(formation, stand, drop + spot, WARN), stroke=Stroke(_INK, 0.8)) for spot in spots]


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
    return [Area(formation.outline, faded(_INK, 70), hatch=faded(_INK, 190)), Line(crack, Stroke(WARN, 1.8))]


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


def lock_picture(outline: shapely.Polygon) -> Picture:
    """A padlock just inside the upper right of a thing."""
    size = min(0.5, math.sqrt(outline.area) / 5)
    corners = shapely.get_coordinates(outline)
    corner = corners[corners.sum(axis=1).argmax()]
    inwards = shapely.LineString([corner, outline.centroid.coords[0]])
    x, y = inwards.interpolate(1.8 * size).coords[0]
    shackle = shapely.Point(x, y + 0.2 * size).buffer(0.3 * size).exterior.buffer(0.08 * size)
    body = shapely.box(x - 0.48 * size, y - 0.55 * size, x + 0.48 * size, y + 0.14 * size)
    return [Area(shapely.Point(x, y).buffer(size), _INK), Area(shackle | body, TEXT)]


def intrusion_picture(found: Iterable[Intrusion]) -> Picture:
    """The part of each regiment that is in a halo, and how far in it is."""
    picture: Picture = []
    for intrusion in found:
        if intrusion.area.is_empty:
            continue
        tone, key = (WARN, "table.intrusion.excused") if intrusion.excused else (BAD, "table.intrusion")
        words = Message(key, depth=Inches(intrusion.depth, 0), rule=intrusion.reason.rule)
        middle = intrusion.area.centroid
        picture.append(
            Area(intrusion.area, faded(WARN if intrusion.excused else _ALARM, 170), Stroke(WHITE, 1.6))
        )
        # G12: every siege is fought in the halo, and a label would only cover the stands.
        if intrusion.leave is not Leave.BESIEGING:
            at, excused = (middle.x, middle.y), intrusion.excused
            picture.append(Label(at, words, _INK, tone, bold=True, beside=intrusion.area, optional=excused))
    return picture


def name_labels(table: Battlefield) -> Picture:
    """A label beside every thing. Regiments come first, so theirs are the last to be crowded out."""
    picture: Picture = [
        _regiment_label(regiment, table.outline(regiment), None) for regiment in table.standing
    ]
    picture += [
        _regiment_label(regiment, halo(table.piece(regiment.garrison)), table.piece(regiment.garrison))
        for regiment in table.regiments
        if regiment.garrison
    ]
    picture += map(_piece_label, table.terrain)
    objectives: tuple[Marker | Zone, ...] = (*table.markers, *table.zones)
    picture += [_beside(table.outline(thing), thing.at, thing.label, _OBJECTIVE) for thing in objectives]
    return picture


def highlight(table: Battlefield, ids: Sequence[str], tone: Colour = WHITE) -> Picture:
    """A bright rim on each of these things. Ids that are not on the table are passed over."""
    return [
        Area(table.outline(table.things[thing_id]), faded(tone, 36), Stroke(tone, 2.2))
        for thing_id in dict.fromkeys(ids)
        if thing_id in table.things
    ]


def _figures(corners: Array) -> BaseGeometry:
    return cast(BaseGeometry, shapely.multipolygons(corners))


def _regiment_label(regiment: Regiment, outline: BaseGeometry, held: Piece | None) -> Label:
    words: Value = regiment.label
    if held:
        words = Message("table.occupier", regiment=words, piece=held.label)
    if regiment.broken:
        words = Message("table.broken", regiment=words)
    return _beside(outline, held.at if held else regiment.pose.at, words, WARN if regiment.broken else TEXT)


@lru_cache(maxsize=2048)
def _piece_label(piece: Piece) -> Label:
    words = Message("table.garrison" if piece.garrison else "table.piece", piece=piece.label, size=piece.size)
    return (
        _beside(halo(piece), piece.at, words, HALO)
        if piece.garrison
        else _beside(piece.outline, piece.at, words, TEXT)
    )


def _beside(outline: BaseGeometry, at: Point, words: Value, tone: Colour) -> Label:
    return Label(at, words, tone, PLATE, beside=outline, optional=True)
