"""A lesson's question before and after its ruling is shown, and the diagrams of the rule reference."""

from functools import lru_cache

from conquest.drawing.primitives import Area, Colour, Label, Line, Mark, Picture, Stroke
from conquest.drawing.theme import BAD, GOOD, WARN, WHITE, faded
from conquest.drawing.view import View
from conquest.geometry.clearance import closest_points
from conquest.model import Message
from conquest.rendering.painter import Painter
from conquest.rulings.base.arcs import Arc, arc_area
from conquest.rulings.base.picture import chosen, front_arc, tag
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.clash.siege import Victory
from conquest.rulings.march_out.aids import guides
from conquest.rulings.march_out.picture import march_out_picture
from conquest.rulings.march_out.rules import MarchOutRuling, PlacementRuling
from conquest.rulings.measures.picture import measure_picture
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.volley.picture import range_picture
from conquest.rulings.volley.rules import VolleyRuling
from conquest.setup.check.picture import check_picture
from conquest.teaching.judging import examine, right_value, tries_to_leave
from conquest.teaching.lesson import FactValue, Position, Topic
from conquest.teaching.report import answer_words

# Inches from a regiment to the names of its arcs.
_ARC_NAMES = 4.0


@lru_cache(maxsize=4)
def ruling_picture(position: Position) -> Picture:
    """Shared between callers: do not change it."""
    examined = examine(position)
    match examined.ruling:
        case MarchOutRuling(outcome="trapped") as ruling:
            return _trapped(ruling)
        case Victory() as ruling:
            return _arrow(position, WHITE if ruling.occupation.allowed else BAD)
    return examined.answer.picture if examined.answer else check_picture(position.table, examined.findings)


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
def mistake_picture(position: Position, fact: str, given: FactValue) -> Picture:
    """The wrong answer and the right one, beside the regiment, and a ring round what decides it."""
    table, examined = position.table, examine(position)
    deciding = (table.things.get(id_) for reason in examined.why(fact)[:1] for id_ in reason.ids)
    rings = [Area(table.outline(thing), stroke=Stroke(WARN, 3)) for thing in deciding if thing]
    said = Message("lesson.you_said", answer=answer_words(given))
    right = Message("lesson.answer_is", answer=answer_words(right_value(position, fact)))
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
        closest_points(ruling.piece.outline, placement.formation.outline)[0]
        for placement in tries
        if not placement.legal
    )
    crosses = [Mark(at, "cross", WHITE, 5) for at in walls]
    return march_out_picture(guides(ruling.before, ruling.regiment.id), tries[0]) + crosses


def _arrow(position: Position, colour: Colour = WHITE) -> Picture:
    """From the regiment to its target."""
    table = position.table
    start, end = (table.outline(table.regiment(id_)).centroid for id_ in (position.regiment, position.target))
    return [Line(((start.x, start.y), (end.x, end.y)), Stroke(colour, 2.5), arrow=True)]
