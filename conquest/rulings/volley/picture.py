"""The evidence of a volley: range, half range, each stand's line and the stretches in Cover."""

from collections.abc import Collection

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BAD, BLACK, GOOD, PLATE, TEXT, WARN, WHITE, faded
from conquest.model import Battlefield, Inches, Message, Regiment
from conquest.rulings.base.arcs import Arc, line_ends
from conquest.rulings.base.picture import chosen, front_arc, tag
from conquest.rulings.base.sizes import stands_of
from conquest.rulings.sight.picture import doubts_picture, ray_picture
from conquest.rulings.sight.report import stand_id
from conquest.rulings.volley.fire import StandFire, range_areas
from conquest.rulings.volley.rules import VolleyRuling
from conquest.rulings.volley.shooters import half_range


def volley_picture(ruling: VolleyRuling, lit: Collection[str] = (), full: bool = True) -> Picture:
    table, shooter, lines = ruling.before, ruling.shooter, ruling.fire.lines
    picture = [
        *range_picture(table, shooter, lines.face, ruling.fire.range),
        *front_arc(table, shooter, lines.face),
        *chosen(table, shooter, ruling.target),
    ]
    for index in lines.looking:
        # A garrison's stands share one line, and so do a Monster and its rider.
        sharing = [other for other in ruling.stands if other.shooter.stand == index and other.shooter.barrage]
        if stand := max(sharing, key=lambda other: other.shots, default=None):
            shots = sum(other.shots for other in sharing)
            picture += _line(ruling, stand, shots, 3.4 if stand_id(shooter, index) in lit else 2.0)
    if spotter := ruling.fire.spotter:
        picture += [
            *chosen(table, spotter),
            tag(table.outline(spotter), Message("volley.label.spotter"), GOOD),
        ]
    return picture + doubts_picture(ruling.doubts if full else ())


def range_picture(
    table: Battlefield, shooter: Regiment, face: Arc = Arc.FRONT, at_target: float = 0
) -> Picture:
    """Range and half range, on the ground where a line may end. The range `at_target` may not be its own."""
    if not (longest_range := at_target or shooter.profile.range):
        return []
    ground: BaseGeometry = table.area
    if (allowed := line_ends(table, shooter, face=face)) is not None:
        ground = ground.intersection(allowed)
    full, half = range_areas(table, shooter, longest_range, face)
    picture: Picture = []
    for name, reach, area in (
        ("range", longest_range, full),
        ("half", half_range(longest_range), half),
    ):
        shown = area.intersection(ground)
        picture.append(
            Area(shown, faded(WHITE, 20), Stroke(faded(WHITE, 130), 1.2, name == "half"), under=True)
        )
        rim = area.boundary.intersection(ground)
        if rim.length:
            # Off to one side, where the lines to the target seldom are.
            longest = max(shapely.get_parts(shapely.line_merge(rim)), key=lambda part: part.length)
            x, y = longest.interpolate(0.15, normalized=True).coords[0]
            text = Message(f"volley.label.{name}", range=Inches.limit(reach))
            picture.append(Label((x, y), text, TEXT, PLATE, size=11.0))
    return picture


def _line(ruling: VolleyRuling, stand: StandFire, shots: int, width: float) -> Picture:
    ray = stand.ray
    if ray is None:
        return []
    if not ray.clear:
        return ray_picture(ray, 0.8 * width)
    if not stand.clear:
        spent = ray.point(stand.shooter.range)
        return [Line((ray.start, spent), Stroke(BAD, 0.8 * width, dashed=True)), Mark(spent, "square", BAD)]
    if not ruling.allowed:
        return ray_picture(ray, 1.0, 110, WHITE)
    picture = ray_picture(ray, width)
    for stretch in stand.in_cover:
        picture += [
            Line(stretch, Stroke(faded(BLACK, 170), width + 5.5)),
            Line(stretch, Stroke(WARN, width + 3)),
        ]
    body = stands_of(ruling.before, ruling.shooter)[stand.shooter.stand]
    label = Label(ray.start, shots, WARN if stand.halved else GOOD, PLATE, 11.0, True, body)
    return [*picture, Mark(ray.end, "dot", GOOD, 3.0), label]
