"""Where on the table a regiment would see a target of some Size."""

from collections.abc import Collection
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clear_lines import corridor, exposed
from conquest.geometry.edges import only_polygons
from conquest.geometry.obstacles import Obstacle, within
from conquest.geometry.plane import Array, Point
from conquest.geometry.visibility import Walls
from conquest.model import Battlefield, Keyword, Piece, Regiment
from conquest.rules.arcs import Arc, arc_area, sees_all_round
from conquest.rules.blockers import blockers
from conquest.rules.lines import eyes_of
from conquest.rules.sizes import StandSize, highest, raises, stand_sizes

# A part of the table, and the pieces that a stand there is on.
_Ground = tuple[BaseGeometry, tuple[Piece, ...]]
# Square inches that only rounding leaves.
_SLIVER = 1e-6


def visible_area(
    table: Battlefield, viewer_id: str, size: int, ignoring: Collection[str] = ()
) -> BaseGeometry:
    """The points in the front arc to which a line is clear, for a stand of this Size standing there.

    A hill under the point raises that stand, and no piece under it blocks. Nobody stands on a garrison or
    on Impassable terrain, so those only cast shadows. The regiments in `ignoring` cast none.
    """
    viewer = table.regiment(viewer_id)
    field = _field(table, viewer)
    if field.area < _SLIVER:
        return shapely.Polygon()
    near = blockers(table, (viewer_id, *ignoring), corridor(table.outline(viewer), field))
    pieces = tuple(each.thing for each in near if isinstance(each.thing, Piece) and _alters(each.thing))
    parts = []
    for eyes in eyes_of(table, viewer, stand_sizes(table, viewer)):
        for ground, under in _grounds(field, pieces):
            target = StandSize(size, highest(under), on=frozenset(piece.id for piece in under))
            obstacles = [each.obstacle for each in near if each.blocks(table.readings, eyes.size, target)]
            parts.append(
                _seen(eyes.geometry, ground, tuple(within(obstacles, corridor(eyes.geometry, ground))))
            )
    return _whole(tuple(parts))


def visible_ground(
    table: Battlefield, viewer_id: str, size: int, ignoring: Collection[str] = ()
) -> BaseGeometry:
    """`visible_area` on open ground, for shading that lies under the terrain. It is several times quicker.

    What it holds under a piece or a regiment, or within half a line's width of one, means nothing.
    """
    viewer = table.regiment(viewer_id)
    field = _field(table, viewer)
    if field.area < _SLIVER:
        return shapely.Polygon()
    near = blockers(table, (viewer_id, *ignoring), corridor(table.outline(viewer), field))
    target, views = StandSize(size), list[BaseGeometry]()
    for eyes in eyes_of(table, viewer, stand_sizes(table, viewer)):
        obstacles = tuple(each.obstacle for each in near if each.blocks(table.readings, eyes.size, target))
        if eyes.area is None:
            walls = _walls(obstacles, _box_round(eyes.points, table.table)).silhouettes(eyes.points)
            views += walls.seen_from_each(eyes.points)
        else:
            views.append(_seen(eyes.area, field, obstacles))
    return only_polygons(shapely.union_all(views).intersection(field))


def _field(table: Battlefield, viewer: Regiment) -> BaseGeometry:
    """L1: the part of the table that the viewer faces."""
    if sees_all_round(viewer):
        return table.area
    return only_polygons(table.area.intersection(arc_area(table.formation(viewer), Arc.FRONT)))


def _box_round(eyes: Array, size: Point) -> tuple[float, float, float, float]:
    """Just beyond the table, and the same wherever on it the eyes are."""
    x, y = eyes.T.tolist()
    return min(0, *x) - 1, min(0, *y) - 1, max(size[0], *x) + 1, max(size[1], *y) + 1


@lru_cache(maxsize=16)
def _walls(obstacles: tuple[Obstacle, ...], bounds: tuple[float, float, float, float]) -> Walls:
    return Walls.of([each.rough_rim for each in obstacles], bounds)


def _alters(piece: Piece) -> bool:
    """Whether a target is seen differently for standing on the piece."""
    if piece.garrison or Keyword.IMPASSABLE in piece.keywords:
        return False
    return raises(piece) or Keyword.OBSTRUCTING in piece.keywords


@lru_cache(maxsize=8)
def _grounds(field: BaseGeometry, pieces: tuple[Piece, ...]) -> list[_Ground]:
    """The field, cut along the outlines of the pieces."""
    raised: list[_Ground] = []
    for piece in pieces:
        fresh: BaseGeometry = (
            piece.outline if field.covers(piece.outline) else piece.outline.intersection(field)
        )
        cut: list[_Ground] = []
        for ground, under in raised:
            if ground.intersects(piece.outline):
                cut += [
                    (ground.difference(piece.outline), under),
                    (ground.intersection(piece.outline), (*under, piece)),
                ]
                fresh = fresh.difference(ground)
            else:
                cut.append((ground, under))
        raised = [
            (only_polygons(ground), under)
            for ground, under in (*cut, (fresh, (piece,)))
            if ground.area > _SLIVER
        ]
    level = field.difference(shapely.union_all([piece.outline for piece in pieces]))
    return [(only_polygons(level), ()), *raised] if level.area else raised


@lru_cache(maxsize=512)
def _seen(eyes: BaseGeometry, ground: BaseGeometry, obstacles: tuple[Obstacle, ...]) -> BaseGeometry:
    """The part of the ground to which some line from the eyes, points or an area, is clear."""
    if not obstacles:
        return ground
    left, near, right, far = shapely.total_bounds([eyes, ground])
    walls = Walls.of([each.rough_rim for each in obstacles], (left - 1, near - 1, right + 1, far + 1))
    if eyes.area:
        source = exposed(eyes, obstacles)
        views = [] if source.is_empty else walls.seen_from_any_point(source)
    else:
        views = [walls.seen_from(eye) for eye in shapely.get_coordinates(eyes)]
    return only_polygons(shapely.union_all(views).intersection(ground))


@lru_cache(maxsize=4)
def _whole(parts: tuple[BaseGeometry, ...]) -> BaseGeometry:
    return shapely.union_all(parts)
