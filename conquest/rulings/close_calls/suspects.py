"""The lengths on which a ruling might hang, the likeliest first. `deciding` tries them."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clear_lines import corridor
from conquest.geometry.clearance import closest_points
from conquest.geometry.plane import Array
from conquest.model import Battlefield, Keyword, Marker, Piece, Regiment
from conquest.rulings.base.arcs import arc_area, sees_all_round
from conquest.rulings.base.bounds import Body, bodies_near, body_of, max_displacement, overlap
from conquest.rulings.base.sizes import raises, stands_of
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.close_calls.gauges import Gauge, TapeEnd
from conquest.rulings.march_out.certainty import within_reach
from conquest.rulings.march_out.faults import surroundings_of
from conquest.rulings.march_out.rules import MarchOutRuling
from conquest.rulings.sight.rules import SightRuling
from conquest.rulings.volley.rules import VolleyRuling
from conquest.rulings.volley.shooters import half_range

Measurable = SightRuling | VolleyRuling | ChargeRuling | MarchOutRuling

# Inches of a blocker, round the place that decides, that count as its tip.
_TIP = 1.0
_FEW = 4


def suspects(ruling: Measurable, off: float) -> Iterator[Gauge]:
    """`off` is the most by which a length between two things is thought to be wrong."""
    match ruling:
        case SightRuling():
            yield from _of_sight(ruling, off)
        case VolleyRuling():
            yield from _of_ranges(ruling, off)
            yield from _of_contact(ruling.before, ruling.shooter, off)
            yield from _of_sight(ruling.sight, off)
            yield from _of_things_passed(ruling.before, ruling.shooter, ruling.target)
        case ChargeRuling(before=table, regiment=regiment, target=target):
            if abs(ruling.reach - ruling.distance) <= off:
                yield _gap(table, regiment, target)
            yield from _of_contact(table, regiment, off)
            yield from _of_sight(ruling.sight, off)
            near = _in_the_way(table, ruling.approach.route.area, 1 + off, regiment, target)
            yield from (_gap(table, *pair) for pair in combinations([*near, regiment, target], 2))
        case MarchOutRuling(before=table, regiment=regiment, piece=piece):
            around = surroundings_of(table, regiment.id)
            reach = within_reach(around, 2 * regiment.profile.march)
            near = [thing for thing in _in_the_way(table, piece.outline, 99, piece) if thing in reach]
            yield from (_gap(table, *pair) for pair in combinations([piece, *near], 2))


def _gap(table: Battlefield, first: Body, second: Body) -> Gauge:
    return Gauge.between(table, TapeEnd.of(table, first), TapeEnd.of(table, second))


def _in_the_way(table: Battlefield, area: BaseGeometry, gap: float, *apart_from: Body) -> list[Body]:
    """The nearest few that a regiment cannot stand on."""
    own = [body_of(table, thing) for thing in apart_from]
    solid: list[Body] = [
        thing
        for thing in bodies_near(table, area, gap)
        if thing not in own and (isinstance(thing, Regiment) or (isinstance(thing, Piece) and thing.is_solid))
    ]
    return sorted(solid, key=lambda thing: table.outline(thing).distance(area))[:_FEW]


def _of_contact(table: Battlefield, regiment: Regiment, off: float) -> Iterator[Gauge]:
    for enemy in table.regiments:
        if enemy.side != regiment.side and table.outline(enemy).dwithin(table.outline(regiment), off):
            yield _gap(table, regiment, enemy)


def _of_ranges(ruling: VolleyRuling, off: float) -> Iterator[Gauge]:
    table, shooter = ruling.before, ruling.shooter
    gaps: list[tuple[float, BaseGeometry, BaseGeometry | None]] = []
    for stand in ruling.stands:
        body = stands_of(table, shooter)[stand.shooter.stand]
        gaps.append((abs(stand.distance - half_range(stand.shooter.range)), body, None))
        if stand.ray and stand.ray.clear:
            eye = body if shooter.garrison else shapely.Point(stand.ray.start)
            is_direct = stand.ray.length < eye.distance(table.outline(ruling.target)) + 0.01
            end = None if is_direct else shapely.Point(stand.ray.end)
            gaps.append((abs(stand.ray.length - stand.shooter.range), eye, end))
    close = [gap for gap in gaps if gap[0] <= off]
    # Of a rank of stands that are all in doubt, the middle one tells most about the others.
    for _, near, far in sorted(close, key=lambda gap: gap[1].distance(table.outline(shooter).centroid)):
        yield Gauge.between(table, TapeEnd.of(table, shooter, near), TapeEnd.of(table, ruling.target, far))


def _of_sight(ruling: SightRuling, off: float) -> Iterator[Gauge]:
    yield from _of_blocker(ruling, off)
    yield from _of_arc(ruling, off)
    yield from _of_footing(ruling, off)


def _of_blocker(ruling: SightRuling, off: float) -> Iterator[Gauge]:
    """To its tip: from a corner close by, or else from a tape laid beside the line that decides."""
    table, margin = ruling.before, ruling.deciding
    if margin is None or abs(margin.inches) > off or not margin.ray.length:
        return
    ray, tip = margin.ray, margin.blocker.obstacle.area & shapely.Point(margin.at).buffer(_TIP, quad_segs=4)
    way = _across(np.array([ray.start, ray.end]))
    way *= np.sign(way @ (shapely.get_coordinates(tip.centroid)[0] - ray.start)) or 1
    spot = TapeEnd.of(table, margin.blocker.thing, tip)
    for regiment in (ruling.viewer, ruling.target):
        corners = _corners(table.outline(regiment))
        steps = np.array(margin.at) - corners
        square = abs(steps @ way) / np.maximum(np.hypot(*steps.T), 1e-9)
        if square.max() > 0.8 and not regiment.garrison:
            corner = TapeEnd.of(table, regiment, shapely.Point(corners[square.argmax()]))
            yield Gauge.between(table, corner, TapeEnd.of(table, margin.blocker.thing))
    ends = (ruling.viewer, ray.viewer_stand, ray.start), (ruling.target, ray.target_stand, ray.end)
    base = []
    for regiment, stand, end in ends:
        corners = np.array([end]) if regiment.garrison else _corners(stands_of(table, regiment)[stand])
        beside = corners[np.argsort(np.hypot(*(corners - end).T))[:2]]
        base.append(TapeEnd.of(table, regiment, shapely.Point(beside[(beside @ way).argmin()])))
    yield Gauge(tuple(base), spot, (way[0], way[1]))
    # In a slit it is the width that counts.
    line = shapely.LineString([ray.start, ray.end])
    for other in ruling.lines.near:
        is_beside = other.thing != margin.blocker.thing and other.obstacle.area.dwithin(line, off)
        if (
            is_beside
            and not isinstance(other.thing, Marker)
            and other.blocks(table.readings, *ruling.lines.sizes_of(ray))
        ):
            yield _gap(table, margin.blocker.thing, other.thing)


def _of_things_passed(table: Battlefield, shooter: Regiment, target: Regiment) -> Iterator[Gauge]:
    """To each thing between them, from a tape laid along either side of the two regiments."""
    outlines = table.outline(shooter), table.outline(target)
    between, own = corridor(*outlines), (body_of(table, shooter), body_of(table, target))
    across = _across(shapely.get_coordinates([outline.centroid for outline in outlines]))
    for thing in [other for other in bodies_near(table, between, 0.5) if other not in own][:_FEW]:
        spot = TapeEnd.of(table, thing, table.outline(thing) & between.buffer(_TIP))
        for way in (across, -across) if not spot.part.is_empty else ():
            ends = (min(_corners(outline), key=way.dot) for outline in outlines)
            base = (TapeEnd.of(table, one, shapely.Point(at)) for one, at in zip(own, ends, strict=True))
            yield Gauge(tuple(base), spot, (way[0], way[1]))


def _of_arc(ruling: SightRuling, off: float) -> Iterator[Gauge]:
    """The limit of an arc runs on from the diagonal of the corner stand."""
    table, viewer = ruling.before, ruling.viewer
    if sees_all_round(viewer):
        return
    formation, body = table.formation(viewer), table.outline(ruling.target)
    left, right, far_right, far_left, _ = arc_area(formation, ruling.lines.face).boundary.coords
    for limit, inward in ((np.array([left, far_left]), 1), (np.array([right, far_right]), -1)):
        outward, along = (
            -inward * _across(limit),
            np.diff(limit, axis=0)[0] / np.linalg.norm(np.diff(limit, axis=0)),
        )
        corners = _corners(body)
        heights = (corners - limit[0]) @ outward
        if abs(heights.min()) > off + max_displacement(table, viewer, body):
            continue
        # A corner that is clear of the line gives a figure that a tape can take, either way.
        clear = corners[heights > heights.min() + _TIP]
        if len(clear):
            corner = min(clear, key=lambda at: np.linalg.norm(at - corners[heights.argmin()]))
            ends = limit[0] - along * min(formation.stand) * np.sqrt(2), limit[0]
            base = tuple(TapeEnd.of(table, viewer, shapely.Point(end)) for end in ends)
            yield Gauge(
                base, TapeEnd.of(table, ruling.target, shapely.Point(corner)), (outward[0], outward[1])
            )


def _of_footing(ruling: SightRuling, off: float) -> Iterator[Gauge]:
    """For a stand that is only just on a piece, or only just off: to the piece from its far corner."""
    table = ruling.before
    others = (blocker.thing for blocker in ruling.lines.near if isinstance(blocker.thing, Regiment | Marker))
    for thing in dict.fromkeys((ruling.viewer, ruling.target, *others)):
        for piece in bodies_near(table, table.outline(thing), off):
            if not isinstance(piece, Piece) or piece == body_of(table, thing):
                continue
            if not (raises(piece) or {Keyword.OBSTRUCTING, Keyword.COVER} & piece.keywords):
                continue
            for stand in sorted(
                stands_of(table, thing), key=lambda area: area.centroid.distance(piece.outline)
            ):
                if overlap(stand, piece.outline, off, False) and not overlap(stand, piece.outline, off, True):
                    touching = shapely.Point(closest_points(stand, piece.outline)[0])
                    corners = sorted(map(shapely.Point, _corners(stand)), key=touching.distance)
                    corner = max(corners[:3], key=piece.outline.distance)
                    yield Gauge.between(table, TapeEnd.of(table, thing, corner), TapeEnd.of(table, piece))
                    break


def _corners(area: BaseGeometry) -> Array:
    return shapely.get_coordinates(area.convex_hull)[1:]


def _across(ends: Array) -> Array:
    """The unit vector to the right of a line."""
    step = ends[1] - ends[0]
    return np.asarray(step[::-1] * (1, -1) / (np.hypot(*step) or 1))
