"""S1, S2 and L5: the Size of each stand, how it arises, and what is tall enough to matter."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.model import Battlefield, Keyword, Marker, Piece, Readings, Regiment
from conquest.model.measuring import EQUAL, TOUCH, overlaps
from conquest.model.objectives import MARKER_SIZE
from conquest.rules.common.slack import EXACT, Slack


@dataclass(frozen=True)
class StandSize:
    """`own` is the stand's Size on level ground, or its garrison's. `hill` is the piece that raises it,
    and `on` holds the id of every piece that it is on (M3)."""

    own: int
    hill: Piece | None = None
    garrison: Piece | None = None
    on: frozenset[str] = frozenset()

    @property
    def total(self) -> int:
        return self.own + (self.hill.size if self.hill else 0)


def raises(piece: Piece) -> bool:
    """S1. A piece that is wrongly both Elevated and Traversable (T2) adds nothing."""
    return Keyword.ELEVATED in piece.keywords and not piece.has_keyword_conflict and piece.size > 0


def highest(pieces: Iterable[Piece]) -> Piece | None:
    """S1: of the pieces that a stand is on, the one that counts."""
    return max(filter(raises, pieces), key=lambda piece: piece.size, default=None)


def tall_enough(readings: Readings, viewer: StandSize, target: StandSize) -> int:
    """S2: the least Size that matters to a line between two stands."""
    return viewer.total if readings.sees_over == "viewer" else max(viewer.total, target.total)


def stands_of(table: Battlefield, thing: Regiment | Marker) -> tuple[BaseGeometry, ...]:
    """The outline of each stand. A marker is one stand, and so is a garrison (L5)."""
    if isinstance(thing, Regiment) and thing.garrison is None:
        return table.formation(thing).stands
    return (table.outline(thing),)


def stand_sizes(table: Battlefield, thing: Regiment | Marker, slack: Slack = EXACT) -> tuple[StandSize, ...]:
    """The Size of each of `stands_of`."""
    stands = stands_of(table, thing)
    garrison = table.piece(thing.garrison) if isinstance(thing, Regiment) and thing.garrison else None
    own = garrison.size if garrison else thing.own_size if isinstance(thing, Regiment) else MARKER_SIZE
    grounds = np.array([slack.ground(thing.id, piece) for piece in table.terrain], dtype=object)
    under = [
        (table.terrain[index], _standing_on(stands, grounds[index]))
        for index in np.flatnonzero(shapely.intersects(table.outline(thing), grounds))
    ]
    if not under:
        return (StandSize(own),) * len(stands)
    by_stand = table.readings.on_hill == "stand"
    return tuple(
        StandSize(
            own,
            None if garrison else highest(piece for piece, on in under if (on[n] if by_stand else all(on))),
            garrison,
            frozenset(piece.id for piece, on in under if on[n] or piece is garrison),
        )
        for n in range(len(stands))
    )


@lru_cache(maxsize=2048)
def _standing_on(stands: tuple[BaseGeometry, ...], ground: BaseGeometry) -> tuple[bool, ...]:
    return tuple(overlaps(stand, ground) for stand in stands)


def footings(table: Battlefield) -> dict[str, Piece]:
    """S3: for each piece that stands wholly on an Elevated one, the smallest such."""
    hills = sorted(filter(raises, table.terrain), key=lambda hill: -hill.outline.area)
    found = {}
    tree = shapely.STRtree([piece.outline for piece in table.terrain])
    for hill in hills:
        for piece in (table.terrain[index] for index in tree.query(hill.outline, "intersects")):
            is_smaller = piece.outline.area < hill.outline.area - EQUAL
            if is_smaller and not (piece.outline - hill.outline).buffer(-TOUCH / 2).area:
                found[piece.id] = hill
    return found


def stacked(table: Battlefield) -> Battlefield:
    """The table with each piece at the Size that it counts as. That is done once, so the reading is off."""
    if not table.readings.terrain_stacks:
        return table
    under = footings(table)

    def size(piece: Piece) -> int:
        return piece.size + (size(under[piece.id]) if piece.id in under else 0)

    terrain = tuple(
        replace(piece, size=size(piece)) if piece.id in under else piece for piece in table.terrain
    )
    return replace(table, terrain=terrain, readings=table.readings.flipped("terrain_stacks"))
