"""The shortest line to an area that meets no obstacle. Nothing is sampled, so no gap is missed.

Pull a clear line tight and it ends up in one of a few positions: at a local minimum of the distance, or
caught on a corner of an obstacle. These are listed and tried, so if none is clear, no line is.
"""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.edges import (
    ROUNDING,
    Edges,
    Indices,
    angles_of,
    batches,
    cross,
    dot,
    headings,
    holds_points,
    only_polygons,
    polygons_of,
)
from conquest.geometry.obstacles import Obstacle, clear_of, segments, thinned, within
from conquest.geometry.plane import Array

_TRIED_AT_ONCE = 128
# Far below what counts as equal, and enough to spare most of the vertices of a finely traced curve.
_TOLERANCE = 0.0002


def from_points(points: Array, goal: BaseGeometry, obstacles: Sequence[Obstacle]) -> Array:
    """Where the shortest clear line from each point to the goal ends. NaN where there is none."""
    direct = shapely.shortest_line(shapely.points(points), goal)
    ends = shapely.get_coordinates(direct)[1::2]
    blocked = ~clear_of(obstacles, np.asarray(direct))
    if blocked.any():
        ends[blocked] = _round_obstacles(points[blocked], goal, obstacles)
    return ends


def between(source: BaseGeometry, goal: BaseGeometry, obstacles: Sequence[Obstacle]) -> Array | None:
    """Start and end of the shortest clear line from any point of one area to any point of another."""
    source, goal = thinned(source, _TOLERANCE), thinned(goal, _TOLERANCE)
    if (line := _direct(source, goal, obstacles)) is not None:
        return line
    hull = corridor(source, goal)
    obstacles = within(obstacles, hull)
    source, goal = exposed(source, obstacles), exposed(goal, obstacles)
    if source.is_empty or goal.is_empty:
        return None
    if (line := _direct(source, goal, obstacles)) is not None:
        return line
    if _walled_off(hull, source, goal, obstacles):
        return None
    near, far = Edges.of(source), Edges.of(goal)
    from_near, on_far = _nearest_spots(near.at, far)
    from_far, on_near = _nearest_spots(far.at, near)
    corners = _corners_in(hull, obstacles, source, goal).aimed_at(near.at).aimed_at(far.at)
    starts, ends = _caught(corners, near, far)
    return _shortest_clear(
        np.concatenate([near.at[from_near], on_near, starts]),
        np.concatenate([on_far, far.at[from_far], ends]),
        obstacles,
    )


def corridor(first: BaseGeometry, second: BaseGeometry) -> BaseGeometry:
    """The ground that lines from one to the other can cross."""
    return shapely.geometrycollections([first, second]).convex_hull


def exposed(area: BaseGeometry, obstacles: Sequence[Obstacle]) -> BaseGeometry:
    """The part of an area in which a clear line can end."""
    for obstacle in within(obstacles, area):
        area = only_polygons(area.difference(obstacle.rim))
    return area


def _round_obstacles(points: Array, goal: BaseGeometry, obstacles: Sequence[Obstacle]) -> Array:
    best = np.full(points.shape, np.nan)
    hull = shapely.LineString(np.concatenate([points, shapely.get_coordinates(goal)])).convex_hull
    obstacles = within(obstacles, hull)
    goal = exposed(goal, obstacles)
    if goal.is_empty:
        return best
    edges = Edges.of(goal)
    inside = np.flatnonzero(holds_points(goal, points))
    lines = [
        (inside, points[inside]),
        _nearest_spots(points, edges),
        _past_corners(points, _corners_in(hull, obstacles, shapely.MultiPoint(points), goal), edges),
    ]
    owner, ends = np.concatenate([who for who, _ in lines]), np.concatenate([end for _, end in lines])
    untried = np.argsort(np.linalg.norm(ends - points[owner], axis=1), kind="stable")
    while len(untried):
        tried, untried = untried[:_TRIED_AT_ONCE], untried[_TRIED_AT_ONCE:]
        clear = tried[clear_of(obstacles, segments(points[owner[tried]], ends[tried]))]
        reached, first = np.unique(owner[clear], return_index=True)
        best[reached] = ends[clear[first]]
        untried = untried[np.isnan(best[owner[untried], 0])]
    return best


def _direct(source: BaseGeometry, goal: BaseGeometry, obstacles: Sequence[Obstacle]) -> Array | None:
    line = shapely.shortest_line(source, goal)
    return shapely.get_coordinates(line) if clear_of(obstacles, np.array([line]))[0] else None


def _walled_off(
    hull: BaseGeometry, source: BaseGeometry, goal: BaseGeometry, obstacles: Sequence[Obstacle]
) -> bool:
    """Whether not even a bent path joins the two areas, which settles most blocked cases without a search."""
    rooms = polygons_of(exposed(hull, obstacles))
    return not np.any(shapely.intersects(rooms, source) & shapely.intersects(rooms, goal))


def _corners_in(hull: BaseGeometry, obstacles: Sequence[Obstacle], *ends: BaseGeometry) -> Edges:
    corners = Edges.joined(*(obstacle.corners(ends) for obstacle in obstacles))
    return corners[holds_points(hull, corners.at)]


def _nearest_spots(points: Array, edges: Edges) -> tuple[Indices, Array]:
    """Every local minimum of the distance from a point to the edges: which point, and where."""
    owners, spots = [], []
    for rows in batches(len(points), len(edges)):
        offsets = points[rows, None] - edges.at
        along, whole = dot(offsets, edges.leaving), dot(edges.leaving, edges.leaving)
        on_edge = (along > 0) & (along < whole + ROUNDING)
        on_vertex = (along <= 0) & (dot(offsets, edges.arriving) > -ROUNDING)
        owner, edge = np.nonzero(on_edge | on_vertex)
        share = np.clip(along[owner, edge] / np.maximum(whole[edge], ROUNDING**2), 0, 1)
        owners.append(owner + rows.start)
        spots.append(edges.at[edge] + share[:, None] * edges.leaving[edge])
    return np.concatenate(owners), np.concatenate(spots)


def _past_corners(points: Array, corners: Edges, goal: Edges) -> tuple[Indices, Array]:
    """Where the lines from the points that graze a corner land on the goal: which point, and where."""
    corner, owner = np.nonzero(corners.grazed_from(points))
    directions = headings(angles_of(corners.at[corner] - points[owner]))
    far, _ = goal.first_hits(points[owner], directions)
    landed = np.isfinite(far)
    return owner[landed], points[owner[landed]] + far[landed, None] * directions[landed]


def _caught(corners: Edges, near: Edges, far: Edges) -> tuple[Array, Array]:
    """Starts and ends of the lines that pivot on a corner and can be made no shorter by turning."""
    corner, angles = _stops(corners, near, far)
    starts, ends, joins = _spans(corners.at[corner], angles, near, far)
    corner, angles = corner[joins], angles[joins]
    # Counted from the arriving edge, the grazing directions at a corner do not wrap round.
    base = angles_of(corners.arriving[corner]) - 1e-6
    angles = base + (angles - base) % (2 * np.pi)
    order = np.lexsort((angles, corner))
    corner, angles = corner[order], angles[order]
    gap = np.flatnonzero((np.diff(corner) == 0) & (np.diff(angles) > ROUNDING))
    pivots, balanced = _balanced(corners.at[corner[gap]], angles[gap], angles[gap + 1], near, far)
    more_starts, more_ends, _ = _spans(pivots, balanced, near, far)
    return np.concatenate([starts, more_starts]), np.concatenate([ends, more_ends])


def _stops(corners: Edges, near: Edges, far: Edges) -> tuple[Indices, Array]:
    """The angles at which a line turning on a corner meets a vertex of anything: which corner, and where."""
    every = np.arange(len(corners))
    lines = [(every, sign * edge) for edge in (corners.arriving, corners.leaving) for sign in (1, -1)]
    for rows in batches(len(corners), len(corners) + len(near) + len(far)):
        some = corners[rows]
        mutual = some.grazed_from(corners.at) & corners.grazed_from(some.at).T
        for points, grazed, sign in (
            (far.at, some.grazed_from(far.at), 1),
            (near.at, some.grazed_from(near.at), -1),
            (corners.at, mutual, 1),
            (corners.at, mutual, -1),
        ):
            corner, point = np.nonzero(grazed)
            lines.append((corner + rows.start, sign * (points[point] - some.at[corner])))
    return np.concatenate([who for who, _ in lines]), angles_of(np.concatenate([way for _, way in lines]))


def _spans(pivots: Array, angles: Array, near: Edges, far: Edges) -> tuple[Array, Array, Indices]:
    """The lines through the pivots that run from one outline to the other, and which pivots have one."""
    directions = headings(angles)
    ahead, _ = far.first_hits(pivots, directions)
    joins = np.flatnonzero(np.isfinite(ahead))
    behind, _ = near.first_hits(pivots[joins], -directions[joins])
    joins, behind = joins[np.isfinite(behind)], behind[np.isfinite(behind)]
    pivots, directions = pivots[joins], directions[joins]
    return pivots - behind[:, None] * directions, pivots + ahead[joins, None] * directions, joins


def _balanced(pivots: Array, low: Array, high: Array, near: Edges, far: Edges) -> tuple[Array, Array]:
    """Between two stops a line's ends slide on two edges, and its length is convex in its angle.

    Returns the pivots whose line is shortest strictly between the stops, and the angle at which it is.
    """
    middle = headings((low + high) / 2)
    ahead, behind = far[far.first_hits(pivots, middle)[1]], near[near.first_hits(pivots, -middle)[1]]
    edges = np.stack([ahead.leaving, behind.leaving])
    heights = cross(np.stack([ahead.at - pivots, pivots - behind.at]), edges)

    def lengthens(angles: Array) -> Array:
        way = headings(angles)
        slope: Array = (heights * dot(way, edges) / np.maximum(cross(way, edges) ** 2, ROUNDING**2)).sum(0)
        return slope

    dips = (lengthens(low) < 0) & (lengthens(high) > 0)
    pivots, low, high, edges, heights = pivots[dips], low[dips], high[dips], edges[:, dips], heights[:, dips]
    while np.any(high - low > 1e-6):
        half = (low + high) / 2
        rising = lengthens(half) > 0
        low, high = np.where(rising, low, half), np.where(rising, half, high)
    return pivots, (low + high) / 2


def _shortest_clear(starts: Array, ends: Array, obstacles: Sequence[Obstacle]) -> Array | None:
    order = np.argsort(np.linalg.norm(ends - starts, axis=1), kind="stable")
    for first in range(0, len(order), _TRIED_AT_ONCE):
        tried = order[first : first + _TRIED_AT_ONCE]
        clear = tried[clear_of(obstacles, segments(starts[tried], ends[tried]))]
        if len(clear):
            return np.array([starts[clear[0]], ends[clear[0]]])
    return None
