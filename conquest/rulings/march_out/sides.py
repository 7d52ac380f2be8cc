"""Going round a garrison side by side: where a formation can come out, and how it can face the enemy."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby

import shapely
from shapely.ops import substring

from conquest.cancelling import raise_if_cancelled
from conquest.geometry.plane import Point, bearing
from conquest.model import Battlefield, Pose
from conquest.rulings.base.arcs import enemy_ahead
from conquest.rulings.march_out.aids import touching_pose
from conquest.rulings.march_out.faults import (
    Surroundings,
    fits,
    rounded,
    surroundings_of,
)
from conquest.rulings.march_out.step import step_away

# Sides that are tried, evenly round the piece. An opening narrower than that may be missed.
_SIDES = 120
_SIDES_FOR_FACING = 24
# Inches from the piece at which an opening is drawn.
_OUT = 0.5


@dataclass(frozen=True)
class Opening:
    """Set against the piece toward any of these points, the formation is legal. It may be `broken`."""

    points: tuple[Point, ...]
    broken: bool


def openings(
    table: Battlefield, regiment_id: str, files: int, turn: float, must_break: bool
) -> tuple[Opening, ...]:
    """For the formation facing out, then turned. By G8 it may go beyond its March only if it `must_break`."""
    around = surroundings_of(table, regiment_id)
    rim, march = _rim(around), around.regiment.profile.pace

    def fits_at(side: int) -> bool:
        raise_if_cancelled()
        pose = touching_pose(table, regiment_id, _point(rim, side / _SIDES), files, turn)
        return fits(around, pose, march * (1 + must_break))

    stretches = []
    for is_open, run in groupby(range(_SIDES + 1), fits_at):
        sides = list(run)
        if is_open:
            # A lone side is given a hair of length, so that it can be seen.
            start, end = (min(max(side / _SIDES, 0), 1) for side in (sides[0] - 0.1, sides[-1] + 0.1))
            line = substring(rim, start, end, normalized=True)
            stretches.append(Opening(tuple((x, y) for x, y in line.coords), must_break))
    return tuple(stretches)


def facing_the_enemy(around: Surroundings, pose: Pose, reach: float) -> Pose:
    """The pose if an enemy is ahead of it. If not, one as good that has an enemy ahead, if there is any."""
    table, regiment, centre = around.table, around.regiment, around.piece.outline.centroid
    enemies = [table.outline(other) for other in table.enemies_of(regiment)]
    if not enemies or enemy_ahead(table, regiment, around.formation(pose)):
        return pose
    may_stay_in_halo = step_away(around, around.formation(pose)).in_halo
    x, y = min(enemies, key=centre.distance).centroid.coords[0]
    for tried in _turned_toward(around, pose, (x, y)):
        raise_if_cancelled()
        turned = rounded(tried.at, tried.facing, pose.files)
        if fits(around, turned, reach):
            step = step_away(around, around.formation(turned))
            if (may_stay_in_halo or not step.in_halo) and enemy_ahead(table, regiment, step.formation):
                return turned
    return pose


def _turned_toward(around: Surroundings, pose: Pose, enemy: Point) -> Iterator[Pose]:
    """Straight at the enemy from each side, the nearest first. Then facing about on the same ground."""
    touching = partial(touching_pose, around.table, around.regiment.id)
    rim, formation = _rim(around), around.formation(pose)
    sides = [_point(rim, side / _SIDES_FOR_FACING) for side in range(_SIDES_FOR_FACING)]
    for toward in sorted(sides, key=partial(math.dist, enemy)):
        outward = touching(toward, pose.files)
        yield touching(
            toward, pose.files, round(bearing(around.formation(outward).centre, enemy)) - outward.facing
        )
    yield Pose(formation.point(0, -formation.depth), pose.facing + 180, pose.files)


def _rim(around: Surroundings) -> shapely.LineString:
    return shapely.LineString(around.piece.outline.simplify(0.02).buffer(_OUT).exterior)


def _point(rim: shapely.LineString, share: float) -> Point:
    spot = rim.interpolate(share, normalized=True)
    return spot.x, spot.y
