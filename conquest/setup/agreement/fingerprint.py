"""A short code for all that two players agree: the table, its terrain and objectives, readings and stands.

Codes are printed and signed, so the text that is hashed must never change for a table that can be saved
today. It is made of whole numbers, with no trigonometry, and so is the same on every machine.
"""

import hashlib
from dataclasses import astuple, dataclass, replace
from functools import lru_cache

from conquest.geometry.shapes import Circle, Ellipse, Polygon, Rectangle, Shape
from conquest.model import Battlefield, Marker, Piece, RegimentType, Zone
from conquest.model.profile import TypeSizes

Fixture = Piece | Zone | Marker

# Crockford's base 32, which has no I, L, O or U to misread.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_QUARTER_TURN = 90_000


@dataclass(frozen=True)
class Essence:
    """What the rules see of a piece or an objective, in thousandths of an inch and of a degree."""

    kind: str
    at: tuple[int, ...]
    turn: int
    shape: str
    traits: str = ""


def fixtures(table: Battlefield) -> tuple[Fixture, ...]:
    """The things that are set out before the game."""
    return *table.terrain, *table.zones, *table.markers


def fingerprint(table: Battlefield) -> str:
    """Eight letters and digits, such as `7KQ4-M2XD`."""
    lines = [_line("table", *thousandths(*table.size))]
    lines += [_line("reading", name, str(value).lower()) for name, value in table.readings.stated().items()]
    lines += [_line("stand", kind, *thousandths(*getattr(table.stand_mm, kind))) for kind in RegimentType]
    # The usual Sizes add nothing, so that codes from before they could be changed still hold.
    lines += [
        _line("size", kind, table.type_size.of(kind)) for kind in table.type_size.differing_from(TypeSizes())
    ]
    lines += [_line("house", *rule.split()) for rule in table.house_rules]
    lines += [_line("scoring", *astuple(table.scoring))] if table.scoring else []
    for thing in fixtures(table):
        seen = essence(table, thing)
        lines.append(_line(seen.kind, *seen.at, seen.turn, seen.shape, seen.traits))
    bits = int.from_bytes(hashlib.sha256("\n".join(sorted(lines)).encode()).digest()[:5], "big")
    code = "".join(_LETTERS[bits >> shift & 31] for shift in range(35, -1, -5))
    return f"{code[:4]}-{code[4:]}"


def essence(table: Battlefield, thing: Fixture) -> Essence:
    at = thousandths(*thing.at)
    if isinstance(thing, Zone):
        return Essence("zone", at, *_posed(Circle(thing.diameter), 0), _unusual_friend(table, thing))
    if isinstance(thing, Marker):
        turn, _ = _posed(Rectangle(*table.stand_mm.cavalry), thing.facing)
        return Essence("marker", at, turn, "stand", _unusual_friend(table, thing))
    garrison = ("garrison", thing.garrison.defense, thing.garrison.capacity) if thing.garrison else ()
    traits = _line("size", thing.size, *sorted(thing.keywords), *garrison)
    return Essence("piece", at, *_posed(thing.shape, thing.facing), traits)


def _unusual_friend(table: Battlefield, objective: Zone | Marker) -> str:
    is_usual = table.friend_of(objective) is table.friend_of(replace(objective, friendly=None))
    return "" if is_usual else _line("friendly", objective.friendly)


def thousandths(*values: float) -> tuple[int, ...]:
    return tuple(round(value * 1000) for value in values)


@lru_cache(maxsize=4096)
def _posed(shape: Shape, facing: float) -> tuple[int, str]:
    """The turn and the shape, the same for all the turns that leave the outline as it was."""
    (turn,) = thousandths(facing)
    if isinstance(shape, Polygon):
        corners = [thousandths(*point) for point in shape.points]
        start = corners.index(min(corners))
        first, *rest = corners[start:] + corners[:start]
        numbers = (part for corner in (first, *min(rest, rest[::-1])) for part in corner)
        return turn % (4 * _QUARTER_TURN), _line("polygon", *numbers)
    sides = (shape.diameter,) * 2 if isinstance(shape, Circle) else (shape.width, shape.depth)
    width, depth = thousandths(*sides)
    if width == depth and not isinstance(shape, Rectangle):
        return 0, _line("circle", width)
    if width < depth:
        width, depth, turn = depth, width, turn + _QUARTER_TURN
    period = _QUARTER_TURN if width == depth else 2 * _QUARTER_TURN
    return turn % period, _line("ellipse" if isinstance(shape, Ellipse) else "rectangle", width, depth)


def _line(*words: object) -> str:
    return " ".join(map(str, words)).strip()
