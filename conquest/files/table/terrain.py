"""Reading what describes a piece of terrain, in a table or a preset."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace

import shapely

from conquest.files.yaml import scalars
from conquest.files.yaml.fields import Fields, list_of
from conquest.files.yaml.nodes import Node
from conquest.files.yaml.spellings import meaning
from conquest.geometry.plane import Point
from conquest.geometry.shapes import Circle, Ellipse, Polygon, Rectangle, Shape
from conquest.model import BadInput, Garrison, Keyword, Message, Pattern, Piece, limits
from conquest.model.measuring import EQUAL
from conquest.model.terrain import MAX_PIECE_SIZE


def clean_outline(points: Iterable[Point]) -> Polygon:
    """The outline without repeated or nearly equal vertices, in the order given.

    Raises `BadInput` if it passes a limit, encloses nothing, or crosses or touches itself.
    """
    corners = _distinct(points)
    if len(corners) > limits.VERTICES:
        raise BadInput(Message("limit.vertices", limit=f"{limits.VERTICES:,}"))
    if len(corners) < 3:
        raise BadInput(Message("outline.too_few"))
    area = shapely.Polygon(corners)
    hull = area.convex_hull
    if hull.area <= hull.length * EQUAL / 4:
        raise BadInput(Message("outline.flat"))
    if not area.is_valid:
        x, y = shapely.is_valid_reason(area).partition("[")[2].rstrip("]").split()
        raise BadInput(Message("outline.crosses", x=float(x), y=float(y)))
    return Polygon(tuple(corners))


def _distinct(points: Iterable[Point]) -> list[Point]:
    low, high = limits.COORDINATE
    corners: list[Point] = []
    for x, y in points:
        if not (low <= x <= high and low <= y <= high):
            raise BadInput(Message("outline.too_far", limit=f"{high:,.0f}"))
        if not corners or math.dist(corners[-1], (x, y)) > EQUAL:
            corners.append((float(x), float(y)))
    while len(corners) > 1 and math.dist(corners[0], corners[-1]) <= EQUAL:
        corners.pop()
    return corners


DESCRIPTION = "name shape size keywords garrison colour pattern"

# Words that people take for keywords, and the message that says what to write instead.
_NOT_KEYWORDS = {
    "obscuring": "value.obscuring",
    "オブスキュアリング": "value.obscuring",
    "garrison": "value.garrison_keyword",
    "駐屯地": "value.garrison_keyword",
}


def described(fields: Fields, preset: Piece | None) -> Piece:
    """A piece at the origin, from the `DESCRIPTION` keys. Those left out are the preset's."""
    base = preset or Piece("", (0.0, 0.0), Circle(1))
    return replace(
        base,
        name=fields.override("name", scalars.name, base.name),
        shape=fields.get("shape", _shape, base.shape) if preset else fields.need("shape", _shape),
        size=fields.get("size", scalars.whole((0, MAX_PIECE_SIZE)), base.size),
        keywords=fields.override("keywords", _keywords, base.keywords) or frozenset(),
        garrison=fields.override("garrison", lambda node: _garrison(node, base.garrison), base.garrison),
        colour=fields.override("colour", scalars.colour, base.colour),
        pattern=fields.override("pattern", scalars.choice(Pattern), base.pattern),
    )


def _shape(node: Node) -> Shape:
    if not isinstance(node.value, tuple):
        raise node.mistake("value.not_shape")
    with Fields(node, "rectangle ellipse circle polygon") as fields:
        shapes: list[Shape | None] = [
            fields.get("rectangle", lambda sides: Rectangle(*scalars.pair(scalars.side)(sides)), None),
            fields.get("ellipse", lambda sides: Ellipse(*scalars.pair(scalars.side)(sides)), None),
            fields.get("circle", lambda diameter: Circle(scalars.side(diameter)), None),
            fields.get("polygon", _polygon, None),
        ]
    given = [shape for shape in shapes if shape]
    if len(given) != 1:
        raise node.mistake("value.not_shape")
    return given[0]


def _polygon(node: Node) -> Polygon:
    try:
        return clean_outline(list_of(scalars.point)(node))
    except BadInput as error:
        raise node.caused(error) from None


def _keywords(node: Node) -> frozenset[Keyword]:
    words = [
        Node(word, item.line)
        for item in (node.value if isinstance(node.value, list) else [node])
        for word in re.findall(r"[^\s,，、､・;/\[\]［］]+", scalars.text(item))
    ]
    return frozenset(list_of(_keyword)(Node(words, node.line)))


def _keyword(node: Node) -> Keyword:
    if refusal := _NOT_KEYWORDS.get(meaning(node.shown)):
        raise node.mistake(refusal)
    return scalars.choice(Keyword)(node)


def _garrison(node: Node, inherited: Garrison | None) -> Garrison | None:
    base = inherited or Garrison()
    if isinstance(node.value, str) and meaning(node.value) in ("true", "false", "none"):
        return base if meaning(node.value) == "true" else None
    with Fields(node, "defense capacity") as fields:
        defense = fields.get("defense", scalars.statistic, base.defense)
        capacity = fields.get("capacity", scalars.statistic, base.capacity)
    return Garrison(defense, capacity)
