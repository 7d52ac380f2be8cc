"""A lesson's question before and after its ruling is shown, and the diagrams of the rule reference."""

from functools import lru_cache

from conquest.geometry.clearance import closest_points
from conquest.model import Message
from conquest.model.lesson import Answer, Position, Topic
from conquest.picture.overlays.charge import charge_picture
from conquest.picture.overlays.check import check_picture
from conquest.picture.overlays.garrison import fight_picture
from conquest.picture.overlays.march_out import march_out_picture
from conquest.picture.overlays.measures import measure_picture
from conquest.picture.overlays.movement import move_picture, tag
from conquest.picture.overlays.sight import chosen, front_arc, sight_picture
from conquest.picture.overlays.volley import range_picture, volley_picture
from conquest.picture.painter import Painter
from conquest.picture.primitives import Area, Colour, Label, Line, Mark, Picture, Stroke
from conquest.picture.theme import BAD, GOOD, WARN, WHITE, faded
from conquest.picture.view import View
from conquest.rules.charge import ChargeRuling
from conquest.rules.common.arcs import Arc, arc_area
from conquest.rules.garrison.fight import FightRuling, Victory
from conquest.rules.march_out import MarchOutRuling, PlacementRuling, guides
from conquest.rules.movement import MoveRuling
from conquest.rules.sight.rulings import SightRuling
from conquest.rules.volley.rulings import VolleyRuling
from conquest.teaching.lessons import answer, examine, tries_to_leave
from conquest.text.reports.lessons import answer_words

# Inches from a regiment to the names of its arcs.
_ARC_NAMES = 4.0


@lru_cache(maxsize=4)
def ruling_picture(position: Position, lit: tuple[str, ...] = ()) -> Picture:
    """Shared between callers: do not change it."""
    table = position.table
    match examine(position).ruling:
        case SightRuling() as ruling:
            return sight_picture(ruling, lit=lit, thorough=False)
        case VolleyRuling() as ruling:
            return volley_picture(ruling, lit, thorough=False)
        case MoveRuling() as ruling:
            return move_picture(ruling)
        case ChargeRuling() as ruling:
            return charge_picture(ruling)
        case MarchOutRuling(outcome="trapped") as ruling:
            return _trapped(ruling)
        case MarchOutRuling() as ruling:
            return march_out_picture(guides(table, position.regiment), ruling.example)
        case PlacementRuling() as ruling:
            return march_out_picture(guides(table, position.regiment), ruling)
        case FightRuling() as ruling:
            return fight_picture(ruling)
        case Victory() as ruling:
            return _arrow(position, WHITE if ruling.occupation.allowed else BAD)
        case findings:
            return check_picture(table, findings)


@lru_cache(maxsize=2)
def question_picture(position: Position) -> Picture:
    """Who is meant, and what a tape measure would tell. Nothing in it depends on the verdict."""
    table = position.table
    named = [table.regiment(id_) for id_ in (position.regiment, position.target) if id_]
    picture = chosen(table, *named)
    match examine(position).ruling:
        case VolleyRuling():
            return [*range_picture(table, named[0]), *front_arc(table, named[0]), *picture]
        case MarchOutRuling() | PlacementRuling():
            return march_out_picture(guides(table, position.regiment), None)
        case ChargeRuling():
            return picture + _arrow(position)
        case MoveRuling(route=route):
            path = Line(tuple(stage.pose.at for stage in route.stages), Stroke(WHITE, 2.5), arrow=True)
            return [*picture, Area(route.end.outline, stroke=Stroke(WHITE, 1.5, dashed=True)), path]
    return picture


@lru_cache(maxsize=2)
def mistake_picture(position: Position, fact: str, given: Answer) -> Picture:
    """The wrong answer and the right one, beside the regiment, and a ring round what decides it."""
    table, found = position.table, examine(position)
    deciding = (table.things.get(id_) for reason in found.why(fact)[:1] for id_ in reason.ids)
    rings = [Area(table.outline(thing), stroke=Stroke(WARN, 3)) for thing in deciding if thing]
    said = Message("lesson.you_said", answer=answer_words(given))
    right = Message("lesson.answer_is", answer=answer_words(answer(position, fact)))
    about = table.outline(table.regiment(position.regiment)) if position.regiment else table.area.centroid
    return [*rings, tag(about, said, BAD), tag(about, right, GOOD)]


def arcs_picture(position: Position) -> Picture:
    """R3: the target's four arcs, if the position asks for them."""
    table = position.table
    if not position.arcs or (target := table.regiment(position.target)).garrison:
        return []
    formation, picture = table.formation(target), Picture()
    middle, side = -formation.depth / 2, formation.width / 2 + _ARC_NAMES
    places = {
        Arc.FRONT: (0, _ARC_NAMES / 2),
        Arc.LEFT: (-side, middle),
        Arc.RIGHT: (side, middle),
        Arc.REAR: (0, 2 * middle - _ARC_NAMES / 2),
    }
    for arc, place in places.items():
        fill = faded(WARN, 36) if arc in (Arc.LEFT, Arc.RIGHT) else None
        picture += [
            Area(arc_area(formation, arc) & table.area, fill, Stroke(faded(WARN, 150), 1.2), under=True),
            Label(formation.point(*place), Message(f"arc.{arc}"), WARN, size=13, bold=True),
        ]
    return picture


def paint_diagram(painter: Painter, position: Position, size: tuple[int, int], scale: float) -> None:
    """The whole table with its ruling."""
    table = position.table
    overlay = [
        *arcs_picture(position),
        *(primitive for measure in table.measures for primitive in measure_picture(table, measure)),
        *(ruling_picture(position) if position.topic else []),
    ]
    view = View(size, (0, 0), 1, scale).fitted(table.area.bounds, margin=0)
    # Names would cover the ghost of a march-out.
    painter.paint_table(table, overlay, view, labels=position.topic is not Topic.MARCH_OUT, grid=False)


def _trapped(ruling: MarchOutRuling) -> Picture:
    """The nearest miss with its faults, and a cross on each side of the garrison where a try fails."""
    tries = tries_to_leave(ruling)
    walls = (
        closest_points(ruling.piece.outline, each.formation.outline)[0] for each in tries if not each.legal
    )
    crosses = [Mark(at, "cross", WHITE, 5) for at in walls]
    return march_out_picture(guides(ruling.before, ruling.regiment.id), tries[0]) + crosses


def _arrow(position: Position, colour: Colour = WHITE) -> Picture:
    """From the regiment to its target."""
    table = position.table
    start, end = (table.outline(table.regiment(id_)).centroid for id_ in (position.regiment, position.target))
    return [Line(((start.x, start.y), (end.x, end.y)), Stroke(colour, 2.5), arrow=True)]
