"""The evidence of a volley: range, half range, each stand's line and the stretches in Cover."""

from collections.abc import Collection

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.model import Battlefield, Inches, Message, Regiment
from conquest.picture.overlays.sight import chosen, doubts_picture, front_arc, ray_picture
from conquest.picture.primitives import Area, Label, Line, Mark, Picture, Stroke
from conquest.picture.theme import BAD, BLACK, GOOD, PLATE, TEXT, WARN, WHITE, faded
from conquest.rules.common.arcs import line_ends
from conquest.rules.volley.fire import StandFire, half_range, range_areas
from conquest.rules.volley.rulings import VolleyRuling
from conquest.text.reports.sight import stand_id


def volley_picture(ruling: VolleyRuling, lit: Collection[str] = (), thorough: bool = True) -> Picture:
    table, shooter = ruling.sight.before, ruling.shooter
    picture = [
        *range_picture(table, shooter),
        *front_arc(table, shooter),
        *chosen(table, shooter, ruling.target),
    ]
    for index, stand in enumerate(ruling.stands[:1] if shooter.garrison else ruling.stands):
        picture += _line(ruling, stand, 3.4 if stand_id(shooter, index) in lit else 2.0)
    return picture + doubts_picture(ruling.doubts if thorough else ())


def range_picture(table: Battlefield, shooter: Regiment) -> Picture:
    """Range and half range, on the ground where a line may end."""
    if not shooter.profile.range:
        return []
    ground: BaseGeometry = table.area
    if (allowed := line_ends(table, shooter)) is not None:
        ground = ground.intersection(allowed)
    full, half = range_areas(table, shooter, shooter.profile.range)
    picture: Picture = []
    for name, reach, area in (
        ("range", shooter.profile.range, full),
        ("half", half_range(shooter.profile.range), half),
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
            text = Message(f"volley.label.{name}", range=Inches(reach))
            picture.append(Label((x, y), text, TEXT, PLATE, size=11.0))
    return picture


def _line(ruling: VolleyRuling, stand: StandFire, width: float) -> Picture:
    ray = stand.ray
    if ray is None:
        return []
    if not ray.clear:
        return ray_picture(ray, 0.8 * width)
    if not stand.clear:
        spent = ray.point(ruling.fire.range)
        return [Line((ray.start, spent), Stroke(BAD, 0.8 * width, dashed=True)), Mark(spent, "square", BAD)]
    if not ruling.allowed:
        return ray_picture(ray, 1.0, 110, WHITE)
    picture = ray_picture(ray, width)
    for stretch in stand.in_cover:
        picture += [
            Line(stretch, Stroke(faded(BLACK, 170), width + 5.5)),
            Line(stretch, Stroke(WARN, width + 3)),
        ]
    shots = ruling.shots if ruling.shooter.garrison else stand.shots
    label = Label(
        ray.point(min(1.6, ray.length / 2)), shots, WARN if stand.cover else GOOD, PLATE, 11.0, bold=True
    )
    return [*picture, Mark(ray.end, "dot", GOOD, 3.0), label]
