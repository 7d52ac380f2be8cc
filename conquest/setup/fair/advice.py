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


def advantages(figures: Balance) -> dict[str, Side]:
    """Who has the better of each thing that is uneven: a keyword's ground, `garrisons` or `hidden` ground."""
    compared: dict[str, Comparison] = {
        str(keyword): comparison for keyword, comparison in figures.ground.items()
    }
    compared["garrisons"] = figures.garrisons_near_zones
    if hidden := figures.hidden:
        compared["hidden"] = hidden[1] if hidden[0].is_even else hidden[0]
    return {
        name: Side.RED if (comparison.red > comparison.blue) != (name in _DRAWBACKS) else Side.BLUE
        for name, comparison in compared.items()
        if not comparison.is_even
    }


def favoured(figures: Balance) -> Side | None:
    """The side with more advantages. Each counts as one, whatever its size."""
    lead = sum(1 if side is Side.RED else -1 for side in advantages(figures).values())
    return Side.RED if lead > 0 else Side.BLUE if lead < 0 else None


def advice(table: Battlefield, figures: Balance) -> Advice | None:
    """The move onto open ground that leaves the least uneven. Hidden ground is too slow to weigh for each."""
    compared = (*figures.ground.values(), figures.garrisons_near_zones)
    ids = {id_ for comparison in compared if not comparison.is_even for id_ in comparison.ids}
    pieces = sorted(
        (piece for piece in table.terrain if piece.id in ids), key=lambda piece: -piece.outline.area
    )
    best, least = None, _unevenness(figures)
    for piece in pieces[:_MOST_TRIED]:
        others = [
            *(other.outline for other in table.terrain if other is not piece),
            *map(table.outline, table.markers),
        ]
        for across, y in ((False, table.centre[1]), (True, table.size[1] - piece.at[1])):
            moved = replace(piece, at=(piece.at[0], y))
            if not shapely.intersects(moved.outline, others).any():
                left = _unevenness(balance(table.put(moved), with_sight=False))
                best, least = (Advice(piece, moved.at, across), left) if left < least else (best, least)
    return best


def _unevenness(figures: Balance) -> float:
    compared = (*figures.ground.values(), figures.garrisons_near_zones)
    return round(
        sum(
            abs(comparison.red - comparison.blue) / (comparison.red + comparison.blue)
            for comparison in compared
            if not comparison.is_even
        ),
        6,
    )
