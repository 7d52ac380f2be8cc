"""Files and rules, with no window."""

import statistics
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

import shapely

from benchmarks import tables
from benchmarks.timing import median, times
from conquest import files
from conquest.geometry.plane import Point
from conquest.geometry.visibility import Walls
from conquest.model import BadInput, Battlefield
from conquest.rulings.answering import answer
from conquest.rulings.charge.question import Charge
from conquest.rulings.march_out.question import WayOut
from conquest.rulings.march_out.rules import march_out
from conquest.rulings.question import Question
from conquest.rulings.sight.question import Sight
from conquest.rulings.sight.rules import line_of_sight
from conquest.rulings.volley.question import Volley


def opening_ms(table: Battlefield) -> float:
    return median(files.loads, [files.dumps(table)] * 7)


def sight_ms(table: Battlefield, whole: bool = False) -> float:
    """The verdict, rays and reasons of each pair across the table, each just after a piece moved.
    The `whole` answer adds the margin, close calls and readings."""
    hill = table.piece(tables.MOVED)

    def rule(pair: int) -> object:
        moved = table.put(replace(hill, at=(hill.at[0] + pair / 100, hill.at[1])))
        ruling = line_of_sight(moved, f"red-{pair // 12}", f"blue-{pair % 12}")
        return ruling.reasons, whole and (ruling.margin, ruling.close_call, ruling.depends_on)

    return median(rule, range(144))


def slowest_ruling_ms() -> float:
    """Every whole answer, with its first check, on the usual table once the armies have closed.

    Each thing has an error of 0.25″, each regiment can shoot and fight, and each tower is held.
    """
    table = tables.closed(error=0.25)
    pairs = [
        (one.id, other.id) for one, other in product(table.regiments, repeat=2) if one.side != other.side
    ]
    questions: list[Question[Any]] = [kind(*pair) for kind in (Sight, Volley, Charge) for pair in pairs]
    questions += [WayOut(regiment.id) for regiment in table.regiments if regiment.garrison]

    def rule(question: Question[Any]) -> None:
        # An occupier cannot charge.
        with suppress(BadInput):
            answer(table, question)

    return max(times(rule, questions))


def march_out_proof_ms() -> float:
    def prove(shift: float) -> None:
        if march_out(tables.surrounded(shift), "guard").outcome != "trapped":
            raise AssertionError("the regiment got out")

    return median(prove, [0.1 * n for n in range(7)])


def view_vs_cgal(table: Battlefield) -> float | None:
    """Every piece and regiment is an obstacle. Both sides prepare them once, untimed."""
    try:
        import pyvispoly as cgal
    except ImportError:
        return None
    solids = [table.outline(thing) for thing in table.things.values()]
    free = shapely.orient_polygons(table.area.difference(shapely.union_all(solids)))
    outer, *holes = (
        cgal.Polygon([cgal.Point(x, y) for x, y in ring.coords[:-1]]) for ring in shapely.get_rings(free)
    )
    calculator = cgal.VisibilityPolygonCalculator(cgal.PolygonWithHoles(outer, holes))
    walls = Walls.of(solids, table.area.bounds)
    grid = [(1.3 + 4.1 * x, 1.7 + 4.3 * y) for x in range(17) for y in range(11)]
    eyes = [eye for eye in grid if shapely.contains_xy(free, *eye)]

    def ours(eye: Point) -> list[Point]:
        return list(walls.outline_seen_from(eye).tolist())

    def theirs(eye: Point) -> list[Point]:
        seen = calculator.compute_visibility_polygon(cgal.Point(*eye))
        return [(float(vertex.x()), float(vertex.y())) for vertex in seen.boundary()]

    for eye in eyes:
        if abs(shapely.Polygon(ours(eye)).area - shapely.Polygon(theirs(eye)).area) > 1e-6:
            raise AssertionError(f"the areas seen from {eye} differ")
    return statistics.median(sum(times(ours, eyes)) / sum(times(theirs, eyes)) for _ in range(3))
