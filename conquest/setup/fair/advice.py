"""Which side a table favours, and the one move that would most even it."""

from dataclasses import dataclass, replace

import shapely

from conquest.geometry.plane import Point
from conquest.model import Battlefield, Keyword, Piece, Side
from conquest.setup.fair.balance import Balance, Comparison, balance

# Ground that a side would sooner not have in its own half.
_DRAWBACKS = (Keyword.HINDERING, Keyword.IMPASSABLE)
# Only the largest pieces are tried, as each try weighs the whole table again.
_MOST_TRIED = 8


@dataclass(frozen=True)
class Advice:
    """Move the piece straight up or down the table, to the centre line or `across` it."""

    piece: Piece
    to: Point
    across: bool


def advantages(found: Balance) -> dict[str, Side]:
    """Who has the better of each thing that is uneven: a keyword's ground, `garrisons` or `hidden` ground."""
    compared: dict[str, Comparison] = {str(keyword): each for keyword, each in found.ground.items()}
    compared["garrisons"] = found.garrisons_near_zones
    if hidden := found.hidden:
        compared["hidden"] = hidden[1] if hidden[0].is_even else hidden[0]
    return {
        name: Side.RED if (each.red > each.blue) != (name in _DRAWBACKS) else Side.BLUE
        for name, each in compared.items()
        if not each.is_even
    }


def favoured(found: Balance) -> Side | None:
    """The side with more advantages. Each counts as one, whatever its size."""
    lead = sum(1 if side is Side.RED else -1 for side in advantages(found).values())
    return Side.RED if lead > 0 else Side.BLUE if lead < 0 else None


def advice(table: Battlefield, found: Balance) -> Advice | None:
    """The move onto open ground that leaves the least uneven. Hidden ground is too slow to weigh for each."""
    compared = (*found.ground.values(), found.garrisons_near_zones)
    ids = {id_ for each in compared if not each.is_even for id_ in each.ids}
    pieces = sorted(
        (piece for piece in table.terrain if piece.id in ids), key=lambda piece: -piece.outline.area
    )
    best, least = None, _unevenness(found)
    for piece in pieces[:_MOST_TRIED]:
        others = [
            *(each.outline for each in table.terrain if each is not piece),
            *map(table.outline, table.markers),
        ]
        for across, y in ((False, table.centre[1]), (True, table.size[1] - piece.at[1])):
            moved = replace(piece, at=(piece.at[0], y))
            if not shapely.intersects(moved.outline, others).any():
                left = _unevenness(balance(table.put(moved), with_sight=False))
                best, least = (Advice(piece, moved.at, across), left) if left < least else (best, least)
    return best


def _unevenness(found: Balance) -> float:
    compared = (*found.ground.values(), found.garrisons_near_zones)
    return round(
        sum(abs(each.red - each.blue) / (each.red + each.blue) for each in compared if not each.is_even), 6
    )
