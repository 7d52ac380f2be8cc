"""A move: the ghost at the start, the ground that it sweeps, and what it meets there."""

from collections.abc import Sequence
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.drawing.primitives import GHOST, Area, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BAD, GOOD, GRASS, PLATE, SIDES, WARN, WHITE, faded, mixed
from conquest.drawing.things import regiment_picture
from conquest.geometry.motion import Motion, Turn
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Formation, Message, Regiment, Side, Value
from conquest.rulings.base.picture import tag
from conquest.rulings.base.ruling import Fault
from conquest.rulings.move.entering import reinforcement_line
from conquest.rulings.move.hazards import Hazard
from conquest.rulings.move.report import used
from conquest.rulings.move.route import Route
from conquest.rulings.move.rules import MoveRuling
from conquest.terms import term

_SHORTEST_ARROW = 0.4
_LANE = Stroke(faded(WHITE, 90), 1)


def move_picture(ruling: MoveRuling) -> Picture:
    route, end = ruling.route, ruling.route.end
    picture = route_picture(ruling.start, route, ruling.regiment, ruling.legal)
    picture += faults_picture(ruling.faults) + hazards_picture(route, ruling.hazards)
    if ruling.arrives:
        picture += reinforcement_picture(ruling.before, ruling.regiment.side)
    if ruling.steps:
        picture.append(tag(ruling.start.outline, used(ruling), BAD if ruling.too_far else WHITE))
    if ruling.clash_modifier:
        picture.append(replace(tag(end.outline, Message("move.label.water"), WARN), optional=True))
    if piece := ruling.occupies:
        picture += [
            Area(piece.outline, faded(GOOD, 70), Stroke(GOOD, 2.4)),
            tag(piece.outline, Message("move.label.occupies"), GOOD),
        ]
    return picture


def reinforcement_picture(table: Battlefield, side: Side) -> Picture:
    """P8: the line, and in bold the stretches of the side edges behind it."""
    if not (line := reinforcement_line(table, side)):
        return []
    (width, depth), ink = table.size, mixed(SIDES[side], WHITE, 0.45)
    edge, y = (0.0, line) if side is Side.RED else (depth, depth - line)
    at = (0.12 if side is Side.RED else 0.88) * width, y
    return [
        Line(((0, y), (width, y)), Stroke(ink, 1.4, dashed=True)),
        *(Line(((x, edge), (x, y)), Stroke(ink, 4)) for x in (0, width)),
        Label(at, Message("enter.line", side=term(side)), ink, PLATE, 11, optional=True),
    ]


def route_picture(start: Formation, route: Route, regiment: Regiment, legal: bool) -> Picture:
    """The regiment is on the table at `start`, so a veil makes a ghost of it."""
    tone = GOOD if legal else BAD
    picture: Picture = [Area(start.outline, faded(GRASS, 170), part_of=regiment.id)]
    if route.motions:
        picture += [Area(route.area, faded(WHITE, 40), _LANE), *_lanes(route)]
    picture.append(Area(start.outline, stroke=Stroke(WHITE, 1.5, dashed=True), part_of=regiment.id))
    ghost = regiment_picture(route.end, regiment.side, regiment.profile.type, opacity=235)
    ghost.append(Area(route.end.outline, stroke=Stroke(tone, 2.4)))
    picture += [replace(item, part_of=GHOST) if isinstance(item, Area) else item for item in ghost]
    return picture + _tracks(route)


def faults_picture(faults: Sequence[Fault]) -> Picture:
    picture: Picture = []
    for fault in faults:
        if fault.area:
            picture += [
                Area(fault.area, faded(BAD, 150), Stroke(WHITE, 1.2), hatch=faded(WHITE, 170)),
                tag(fault.area, Message(f"move.fault.{fault.code}"), BAD),
            ]
    return picture


def hazards_picture(route: Route, hazards: Sequence[Hazard]) -> Picture:
    picture: Picture = []
    for hazard in hazards:
        key = "move.label.dice.six" if hazard.wounds_on == 6 else "move.label.dice"
        words = Message(key, dice=hazard.dice, least=hazard.wounds_on)
        picture += crossing_picture(route, hazard.piece.outline, hazard.stands, words)
    return picture


def crossing_picture(route: Route, ground: BaseGeometry, stands: Sequence[int], words: Value) -> Picture:
    """Where the route crosses some terrain, with a ring on each stand that does."""
    crossed = route.area & ground
    centres = route.end.corners[list(stands)].mean(axis=1).tolist()
    return [
        Area(crossed, stroke=Stroke(WARN, 1.4), hatch=faded(WARN, 150)),
        *(Mark((x, y), "ring", WARN, 9) for x, y in centres),
        tag(crossed, words, WARN),
    ]


def _tracks(route: Route) -> Picture:
    """What each motion is measured along: the middle of the front, or the outer corner of a wheel."""
    picture: Picture = []
    for stage, motion in zip(route.stages, route.motions, strict=False):
        point = stage.pose.at
        if isinstance(motion, Turn):
            point = max(stage.box[:2], key=motion.travel)
            picture.append(Mark(motion.pivot, "dot", WHITE, 3.5))
        track = _track(point, motion)
        if shapely.LineString(track).length >= _SHORTEST_ARROW:
            picture.append(Line(track, Stroke(WHITE, 1.8), arrow=True))
    return picture


def _lanes(route: Route) -> Picture:
    """The way of each seam in the front rank, which shows the ground that each file crosses."""
    return [
        Line(_track((x, y), motion), _LANE)
        for stage, motion in zip(route.stages, route.motions, strict=False)
        for x, y in stage.corners[1 : stage.files, 0].tolist()
    ]


def _track(point: Point, motion: Motion) -> tuple[Point, ...]:
    steps = 2 + int(abs(motion.degrees) / 3) if isinstance(motion, Turn) else 1
    return tuple(motion.part(step / steps).carried(point) for step in range(steps + 1))
