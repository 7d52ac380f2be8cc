"""The evidence of a sight ruling: the arc, the lines and the deciding place."""

import math
from collections.abc import Collection, Sequence

import shapely

from conquest.drawing.primitives import Area, Colour, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BAD, GOOD, PLATE, WARN, WHITE, colour, faded
from conquest.geometry.clearance import closest_points
from conquest.model import Battlefield, Message
from conquest.rulings.base.picture import chosen, front_arc
from conquest.rulings.base.slack import Doubt, Doubted
from conquest.rulings.sight.margin import Margin
from conquest.rulings.sight.rays import Ray
from conquest.rulings.sight.report import margin_words, stand_id
from conquest.rulings.sight.rules import SightRuling
from conquest.rulings.sight.visible_area import shading_of

_SHADOW = (8, 14, 10, 100)
_LIGHT = colour("#fff6d8", 48)
# More lines than these are a blur.
_MOST_FAINT = 24
_MOST_ASKED_FOR = 600


def sight_picture(
    ruling: SightRuling, every_line: bool = False, lit: Collection[str] = (), full: bool = True
) -> Picture:
    """Each front-rank stand's best line, over its other clear ones.

    The other blocked lines show if `every_line`, or if their stand or their blocker is among the ids `lit`.
    """
    table, viewer = ruling.before, ruling.viewer
    deciding = ruling.deciding if full else None
    best = best_rays(ruling, deciding)

    def is_lit(ray: Ray) -> bool:
        return stand_id(viewer, ray.viewer_stand) in lit or any(
            crossing.thing.id in lit for crossing in ray.crosses
        )

    picture = [*front_arc(table, viewer, ruling.lines.face), *chosen(table, viewer, ruling.target)]
    asked_for = [ray for ray in ruling.rays if (every_line and not ray.clear) or (lit and is_lit(ray))]
    for ray in _thinned([ray for ray in ruling.rays if ray.clear], _MOST_FAINT):
        picture += ray_picture(ray, 1.0, 55)
    for ray in _thinned(asked_for, _MOST_ASKED_FOR):
        picture += ray_picture(ray, 1.0, 210 if is_lit(ray) else 130)
    for ray in best:
        picture += ray_picture(ray, 3.0 if is_lit(ray) else 2.2 if ray.clear else 1.6)
    # The crosses go on top, which also lets all the lines be drawn at once.
    picture.sort(key=lambda primitive: isinstance(primitive, Mark))
    if deciding:
        picture += _deciding_place(deciding)
    if full:
        picture += doubts_picture([doubt for doubt in ruling.doubts if doubt.kind is not Doubted.BLOCKER])
    return picture


def best_rays(ruling: SightRuling, deciding: Margin | None = None) -> list[Ray]:
    """One line for each viewing stand: the deciding one, or its shortest, clear if any is."""
    best: dict[int, Ray] = {deciding.ray.viewer_stand: deciding.ray} if deciding else {}
    for ray in sorted(ruling.rays, key=lambda ray: (not ray.clear, ray.length)):
        best.setdefault(ray.viewer_stand, ray)
    return [best[index] for index in sorted(best)]


def ray_picture(ray: Ray, width: float, opacity: int = 255, clear: Colour = GOOD) -> Picture:
    """Solid if clear. If not, dashed as far as it gets, with a cross there."""
    if ray.clear:
        return [Line((ray.start, ray.end), Stroke(faded(clear, opacity), width))]
    ink = faded(BAD, opacity)
    return [
        Line((ray.start, ray.stop), Stroke(ink, width, dashed=True)),
        Mark(ray.stop, "cross", ink, 2 + 2 * width),
    ]


def shading(table: Battlefield, viewer_id: str, size: int, ignoring: tuple[str, ...] = ()) -> Picture:
    """The visible area, as light on the ground and shadow on the terrain. Regiments are left bright."""
    found = shading_of(table, viewer_id, size, ignoring)
    regiments = [table.outline(regiment) for regiment in table.standing]
    shadow = found.hidden
    if len(shaded := shapely.STRtree(regiments).query(shadow, "intersects")):
        shadow = shadow.difference(shapely.union_all([regiments[index] for index in shaded]))
    return [Area(found.lit, fill=_LIGHT, under=True), Area(shadow, fill=_SHADOW)]


def doubts_picture(doubts: Sequence[Doubt]) -> Picture:
    picture: Picture = []
    for doubt in doubts:
        near = shapely.Point(doubt.at).buffer(0.6, quad_segs=2)
        picture += [
            Mark(doubt.at, "ring", WARN, 9.0),
            Label(doubt.at, Message("sight.label.measure"), WARN, PLATE, beside=near),
        ]
    return picture


def _thinned(rays: list[Ray], most: int) -> list[Ray]:
    return rays if len(rays) <= most else [rays[n * len(rays) // most] for n in range(most)]


def _deciding_place(margin: Margin) -> Picture:
    """The gap between the best line and what comes nearest to it, or the spot that would have to give."""
    ray = margin.ray
    ink = GOOD if ray.clear else BAD
    spot = shapely.Point(margin.at)
    if ray.clear:
        gap = closest_points(spot, shapely.LineString([ray.start, ray.end]))
        line = Line(gap, Stroke(faded(WHITE, 200 if math.dist(*gap) < 3 else 60), 1.0))
    else:
        line = Line((ray.stop, ray.end), Stroke(faded(BAD, 90), 1.0, dashed=True))
    label = Label(margin.at, margin_words(margin.inches), ink, PLATE, beside=spot.buffer(0.6, quad_segs=2))
    return [line, Mark(margin.at, "ring", ink, 6.0), label]
