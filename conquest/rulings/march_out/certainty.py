"""G7-G9 for things that may be out of place. The search is made again with the least room, or the most."""

import math
from dataclasses import dataclass, replace

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.cancelling import raise_if_cancelled
from conquest.geometry.clearance import ERROR
from conquest.geometry.shapes import Circle
from conquest.model.measuring import HALO, TOUCH, at_least
from conquest.rulings.base.bounds import (
    Body,
    bodies_near,
    dilated,
    error_of,
    is_within,
    max_displacement,
    overlap,
    shrunk,
)
from conquest.rulings.base.room import Limit
from conquest.rulings.march_out.exits import Searches
from conquest.rulings.march_out.faults import Surroundings, surroundings_of
from conquest.rulings.march_out.rules import MarchOutRuling, Outcome, PlacementRuling


@dataclass(frozen=True, eq=False)
class _Redrawn(Surroundings):
    """Surroundings whose limits are given."""

    given: tuple[Limit, ...]

    def limits(self, area: BaseGeometry, within: float = 0.0) -> list[Limit]:
        return [limit for limit in self.given if limit.outline.dwithin(area, within + HALO)]


def is_outcome_certain(ruling: MarchOutRuling) -> bool:
    around, march = surroundings_of(ruling.before, ruling.regiment.id), ruling.regiment.profile.pace
    fits, fails = {
        Outcome.CLEAN: (march, None),
        Outcome.BROKEN: (2 * march, march),
        Outcome.TRAPPED: (None, 2 * march),
        Outcome.NOT_ALLOWED: (None, None),
    }[ruling.outcome]
    return (fits is None or is_search_certain(around, fits, True)) and (
        fails is None or is_search_certain(around, fails, False)
    )


def is_placement_certain(ruling: PlacementRuling) -> bool:
    """The pose is taken as exact, so an error in the garrison's own place leaves the contact in doubt."""
    around, march = surroundings_of(ruling.before, ruling.regiment.id), ruling.regiment.profile.pace
    table, piece, body = around.table, around.piece, ruling.formation.outline
    errors = [error_of(table, thing) for thing in bodies_near(table, body, HALO)]
    limits = around.limits(body, max(errors, default=0.0))
    if ruling.legal:
        is_free = not (piece.error or any(_forbids(limit, body, False) for limit in limits))
        return is_free and (not ruling.broken or is_search_certain(around, march, False))
    codes, stretch = {fault.code for fault in ruling.faults}, ruling.stretch.longest
    return bool(
        codes & {"same_round", "formation", "off_table"}
        or any(_forbids(limit, body, True) for limit in limits)
        or overlap(body, piece.outline, piece.error, True)
        or not is_within(body.distance(piece.outline), TOUCH, piece.error, False)
        or not is_within(stretch, 2 * march, piece.error, False)
        or (
            "clean_placement_exists" in codes
            and not is_within(stretch, march, piece.error, False)
            and is_search_certain(around, march, True)
        )
    )


def within_reach(around: Surroundings, reach: float) -> list[Body]:
    """All that a placement within this reach could meet, and the garrison."""
    return bodies_near(around.table, around.piece.outline, _farthest(around, reach))


def _farthest(around: Surroundings, reach: float) -> float:
    stand = math.hypot(*around.table.stand_mm.inches(around.regiment.profile.type))
    return min(reach + stand * (not around.wholly), stand * around.regiment.all_stands) + HALO + TOUCH


def _forbids(limit: Limit, body: BaseGeometry, surely: bool) -> bool:
    off = limit.thing.error
    if limit.gap:
        return not at_least(body.distance(limit.outline) + (off if surely else -off), limit.gap)
    return overlap(body, limit.outline, off, surely)


def is_search_certain(around: Surroundings, reach: float, fits: bool) -> bool:
    """Whether the finding that some placement `fits` within the reach, or that none does, is sure."""
    if not any(error_of(around.table, thing) for thing in within_reach(around, reach)):
        return True
    search = Searches(_redrawn(around, reach, tighter=fits)).within(reach, lambda _: raise_if_cancelled())
    return search.pose is not None if fits else search.pose is None and not search.doubt


def _redrawn(around: Surroundings, reach: float, tighter: bool) -> Surroundings:
    """The table as seen from the garrison, which then keeps still while all else takes on its error."""
    table, piece = around.table, around.piece
    ground = dilated(piece.outline.convex_hull, _farthest(around, reach))

    def carried(area: BaseGeometry) -> float:
        """A round piece is the same however it is turned."""
        if isinstance(piece.shape, Circle):
            return piece.error and piece.error + 10 * ERROR
        return max_displacement(table, piece, area)

    most = carried(ground)
    edge = carried(table.area.boundary & dilated(ground, 2 * most)) * (-1 if tighter else 1)
    worst = max([other.error for other in table.terrain] + [regiment.error for regiment in table.standing])
    limits = []
    for limit in around.limits(ground, worst + most):
        off = limit.thing.error + carried(limit.outline & dilated(ground, limit.thing.error + 2 * most))
        outline = (dilated if tighter else shrunk)(limit.outline, off)
        parts = shapely.get_parts(shapely.transform(outline, lambda at: at + edge))
        limits += [replace(limit, outline=part) for part in parts if not part.is_empty]
    # The near and left edges are at zero, so to move them everything else is shifted.
    return _Redrawn(
        replace(table, table=(table.size[0] + 2 * edge, table.size[1] + 2 * edge)),
        around.regiment,
        replace(piece, at=(piece.at[0] + edge, piece.at[1] + edge)),
        tuple(limits),
    )
