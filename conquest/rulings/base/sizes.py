"""S1, S2 and L5: the Size of each stand, how it arises, and what is tall enough to matter."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.cancelling import raise_if_cancelled
from conquest.geometry.clearance import buffered
from conquest.model import Battlefield, Keyword, Marker, Piece, Readings, Regiment
from conquest.model.measuring import EQUAL, TOUCH, core, overlaps
from conquest.model.objectives import MARKER_SIZE
from conquest.rulings.base.slack import EXACT, Slack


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


def stand_sizes(
    table: Battlefield, thing: Regiment | Marker, slack: Slack = EXACT, *, hills_only: bool = False
) -> tuple[StandSize, ...]:
    """The Size of each of `stands_of`. With `hills_only` the totals are right, but `on` is not whole."""
    raise_if_cancelled()
    outline = table.outline(thing)
    under = [
        (piece, _standing_on(stands_of(table, thing), ground))
        for piece in table.pieces_near(outline, abs(slack.edge))
        if (not hills_only or raises(piece)) and outline.intersects(ground := slack.ground(thing.id, piece))
    ]
    return sizes_on(table, thing, under)


def sizes_on(
    table: Battlefield, thing: Regiment | Marker, under: Sequence[tuple[Piece, Sequence[bool]]]
) -> tuple[StandSize, ...]:
    """S1, L5, given some pieces and whether each stand is on them."""
    if isinstance(thing, Regiment) and thing.garrison:
        garrison = table.piece(thing.garrison)
        ids = frozenset((garrison.id, *(piece.id for piece, (on,) in under if on)))
        return (StandSize(garrison.size, None, garrison, ids),)
    own = table.own_size(thing) if isinstance(thing, Regiment) else MARKER_SIZE
    count, by_stand = len(stands_of(table, thing)), table.readings.on_hill == "stand"
    if not under:
        return (StandSize(own),) * count
    return tuple(
        StandSize(
            own,
            highest(piece for piece, on in under if (on[n] if by_stand else all(on))),
            on=frozenset(piece.id for piece, on in under if on[n]),
        )
        for n in range(count)
    )


def just_on_or_off(
    table: Battlefield, thing: Regiment | Marker, piece: Piece, slacks: Sequence[Slack]
) -> list[BaseGeometry]:
    """The stands that are on the piece with some of these slacks, and not with others."""
    if isinstance(thing, Regiment) and thing.garrison == piece.id:
        return []
    stands = stands_of(table, thing)
    each_way = (_standing_on(stands, slack.ground(thing.id, piece)) for slack in slacks)
    return [stand for stand, *on in zip(stands, *each_way, strict=True) if any(on) != all(on)]


@lru_cache(maxsize=2048)
def _standing_on(stands: tuple[BaseGeometry, ...], ground: BaseGeometry) -> tuple[bool, ...]:
    return tuple(overlaps(stand, ground) for stand in stands)


def footings(table: Battlefield) -> dict[str, Piece]:
    """S3: for each piece that stands wholly on an Elevated one, the smallest such."""
    sizes = {}
    for hill in hills_by_area(table):
        raise_if_cancelled()
        pieces = table.pieces_near(hill.outline)
        outlines = np.array([piece.outline for piece in pieces], dtype=object)
        smaller = np.flatnonzero(shapely.area(outlines) < hill.outline.area - EQUAL)
        for index in smaller[shapely.intersects(hill.outline, outlines[smaller])]:
            if is_wholly_on(outlines[index], hill.outline):
                sizes[pieces[index].id] = hill
    return sizes


def hills_by_area(table: Battlefield) -> list[Piece]:
    """The largest first."""
    return sorted(filter(raises, table.terrain), key=lambda hill: -hill.outline.area)


def is_wholly_on(outline: BaseGeometry, hill: BaseGeometry) -> bool:
    """An overlay is slow, so the plain cases are settled without one."""
    (left, near, right, far), inner = hill.bounds, core(outline).bounds
    if max(left - inner[0], near - inner[1], inner[2] - right, inner[3] - far) > TOUCH:
        return False
    return hill.covers(outline) or not buffered(outline - hill, -TOUCH / 2).area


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
