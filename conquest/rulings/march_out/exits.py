"""G8, G9: is there any placement within a given reach, and by how much?"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
import shapely

from conquest.caching import cached_property
from conquest.geometry.clearance import buffered, grown, is_convex
from conquest.geometry.placement import FitResult, Search, Spot, flush_spots
from conquest.geometry.site import DistanceLimit, Footprint, Site
from conquest.model import Pose
from conquest.model.measuring import EQUAL, TOUCH
from conquest.model.regiment import legal_files
from conquest.rulings.march_out.faults import Surroundings, fits, rounded
from conquest.rulings.march_out.step import step_away

# G9: a fit that hangs on less than this is a close call.
TIGHT = 0.05
# The only reading that bears on a march-out.
READING = "march_out_reach"
OnProgress = Callable[[float], None]

_SINK = TOUCH + EQUAL
_CHOICES = 8
_MANY = 6


@dataclass(frozen=True)
class Exit:
    """A placement, or none. It is `close` if moving the limits by 0.05″ could change that.

    `doubt` is over 0.05″ only if the search ran out of steps: a fit with less to spare may have been missed.
    """

    pose: Pose | None
    close: bool
    doubt: float = 0.0


class Searches:
    """The searches for one question, each made once. Rulings on the same question share them."""

    def __init__(self, around: Surroundings) -> None:
        self.around = around
        self._found: dict[float, Exit] = {}

    def within(self, reach: float, progress: OnProgress) -> Exit:
        if reach not in self._found:
            self._found[reach] = _Search(self.around, reach).answer(progress)
        return self._found[reach]

    @cached_property
    def other(self) -> "Searches":
        """The searches for the same question under the other reading."""
        table = self.around.table
        return Searches(replace(self.around, table=replace(table, readings=table.readings.flipped(READING))))


class _Search:
    """Takes up to three searches: with the limits eased by 0.05″, tightened by it, and as they are."""

    def __init__(self, around: Surroundings, reach: float) -> None:
        self.around, self.reach = around, reach
        regiment = around.regiment
        self.stand = around.table.stand_mm.inches(regiment.profile.type)
        self.files = sorted(legal_files(regiment.all_stands), key=lambda files: abs(files - regiment.files))
        corners = (around.formation(Pose((0, 0), 0, files)).local_corners for files in self.files)
        self.footprints = [Footprint.of(np.hstack([one.min(1), one.max(1)])) for one in corners]

    def answer(self, progress: OnProgress) -> Exit:
        def part(start: float, share: float) -> OnProgress:
            return lambda done: progress(start + share * done)

        tight = self._site(TIGHT)
        if pose := self._best(self._flush(tight)):
            return Exit(pose, close=False)
        eased = self._eased(part(0, 0.4))
        if eased.spot is None and not eased.doubt:
            return Exit(None, close=False)
        if eased.spot and (
            spot := Search(tight, self.footprints, self._fits, TIGHT / 10, part(0.4, 0.2)).run(eased).spot
        ):
            return Exit(self._pose(spot), close=False)
        exact = self._site(0)
        if pose := self._best(self._flush(exact)):
            return Exit(pose, close=True)
        fit = Search(exact, self.footprints, self._fits, EQUAL / 2, part(0.6, 0.4)).run(eased)
        if fit.spot:
            return Exit(self._pose(fit.spot), close=True)
        return Exit(None, eased.spot is not None or fit.doubt > 0, fit.doubt)

    def _eased(self, progress: OnProgress) -> FitResult:
        site = self._site(-TIGHT)
        if self.around.regiment.all_stands > _MANY:
            # Any formation has a pair of stands at the contact, side by side or one behind the other.
            width, depth = self.stand
            boxes = ((0, 0, 2 * width, depth), (0, 0, width, 2 * depth))
            pairs = [Footprint.of(np.array([box], dtype=float)) for box in boxes]
            if (
                fit := Search(site, pairs, lambda _: True, TIGHT / 10, lambda _: progress(0)).run()
            ) == FitResult(None):
                return fit
        return Search(site, self.footprints, lambda _: True, TIGHT / 10, progress).run()

    def _site(self, margin: float) -> Site:
        """G7's limits, each `margin` stricter. Only a stricter site does without the tolerances."""
        around, piece = self.around, self.around.piece.outline
        slack = -margin if margin > 0 else EQUAL - margin
        sink = 0.0 if margin > 0 else _SINK - margin
        # No stand can be farther than this from the contact, whatever its March.
        length = math.hypot(
            self.stand[0] * around.regiment.all_stands, self.stand[1] * around.regiment.all_stands
        )
        reach = DistanceLimit(piece, max(0.0, min(self.reach + slack, length + 1)), around.wholly)
        closed, solid = [], []
        for limit in around.limits(piece, reach.distance + math.hypot(*self.stand) + TIGHT):
            if limit.gap or margin > 0:
                closed.append(grown(limit.outline, limit.gap - slack))
            else:
                closed.append(buffered(limit.outline, -sink))
                solid.append(limit.outline)
        touch, gap, depth = _contact(piece, margin)
        width, length = around.table.size
        room = shapely.box(-slack, -slack, width + slack, length + slack)
        return Site(touch, gap, depth, reach, room, closed, solid, sink)

    def _flush(self, site: Site) -> Iterable[Spot]:
        return flush_spots(site, self.footprints, self.around.regiment.side.facing)

    def _best(self, spots: Iterable[Spot]) -> Pose | None:
        """Of the first few that fit, the first that can step clear, or else the one that gets farthest."""
        gaps: dict[Pose, float] = {}
        for pose in map(self._pose, islice(filter(self._fits, spots), _CHOICES)):
            step = step_away(self.around, self.around.formation(pose))
            if not step.in_halo:
                return pose
            gaps[pose] = round(step.gap, 3)
        return max(gaps, key=gaps.__getitem__, default=None)

    def _pose(self, spot: Spot) -> Pose:
        return rounded(spot.at, spot.angle, self.files[spot.footprint])

    def _fits(self, spot: Spot) -> bool:
        return fits(self.around, self._pose(spot), self.reach)


def _contact(piece: shapely.Polygon, margin: float) -> tuple[shapely.Polygon, float, float]:
    """What to touch, with the gap and the depth allowed. Only a hollow piece can itself make a fit tight."""
    hollow = not is_convex(piece)
    if margin <= 0:
        return piece, _SINK, _SINK - margin / 2 * hollow
    thicker = grown(piece, TOUCH - 3 * EQUAL) if hollow else piece
    return thicker if isinstance(thicker, shapely.Polygon) else piece, 2 * EQUAL, 2 * EQUAL
