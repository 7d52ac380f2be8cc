"""Where on the table a regiment would see a target of some Size."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache, reduce

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clear_lines import corridor, exposed
from conquest.geometry.edges import only_polygons
from conquest.geometry.obstacles import Obstacle, within
from conquest.geometry.plane import Array, Point
from conquest.geometry.visibility import Walls
from conquest.model import Battlefield, Keyword, Piece, Regiment
from conquest.rulings.base.arcs import Arc, arc_area, sees_all_round, watched_faces
from conquest.rulings.base.sizes import StandSize, highest, raises, stacked, stand_sizes
from conquest.rulings.sight.blockers import HALF_WIDTH, Blocker, BlockerIndex
from conquest.rulings.sight.lines import eyes_of
from conquest.rulings.sight.rays import Anchors

# A part of the table, and the pieces that a stand there is on.
_Ground = tuple[BaseGeometry, tuple[Piece, ...]]
# Square inches that only rounding leaves.
_SLIVER = 1e-6
_MANY_PIECES = 20


@dataclass(frozen=True)
class Shading:
    """`visible_area` as it is drawn: the `lit` ground, which lies under the terrain and means nothing there,
    and the `hidden` parts of the pieces that a stand could be on."""

    lit: BaseGeometry
    hidden: BaseGeometry


class _Lookout:
    """One viewer, looking for a stand of one Size."""

    def __init__(
        self, table: Battlefield, viewer_id: str, size: int, ignoring: Collection[str], face: Arc
    ) -> None:
        viewer = table.regiment(viewer_id)
        self._table, self._size = table, size
        self._field = _field(table, viewer, face)
        self._eyes: list[Anchors] = []
        self._near: tuple[Blocker, ...] = ()
        if self._field.area >= _SLIVER:
            self._eyes = eyes_of(table, viewer, stand_sizes(table, viewer), face)
            self._near = BlockerIndex(table).blockers(
                (viewer_id, *ignoring), corridor(table.outline(viewer), self._field)
            )
        things = (blocker.thing for blocker in self._near)
        self._pieces = tuple(thing for thing in things if isinstance(thing, Piece) and _alters(thing))

    def on_the_level(self) -> list[BaseGeometry]:
        level = only_polygons(self._field.difference(_ground_of(self._pieces)))
        return self._seen_on([(level, ())] if level.area else [])

    def on_pieces(self) -> list[BaseGeometry]:
        return self._seen_on(_grounds(self._field, self._pieces))

    def roughly_on_pieces(self) -> list[BaseGeometry]:
        """Of many pieces most are out of sight, even for a stand that is on all of them at once."""
        pieces = self._pieces
        if len(pieces) > _MANY_PIECES:
            tree = shapely.STRtree([piece.outline for piece in pieces])
            in_sight = tree.query(self.roughly(on=pieces), "dwithin", 2 * HALF_WIDTH)
            pieces = tuple(pieces[index] for index in sorted(in_sight))
        return self._seen_on(_grounds(self._field, pieces))

    def roughly(self, on: tuple[Piece, ...] = ()) -> BaseGeometry:
        """As if the whole table were on these pieces. Several times quicker than `on_the_level`, but not to
        be trusted within half a line's width of a blocker."""
        views: list[BaseGeometry] = []
        for eyes in self._eyes:
            obstacles = self._obstacles(eyes, on)
            if eyes.area is None:
                walls = _walls(obstacles, _box_round(eyes.points, self._table.size))
                views += walls.silhouettes(eyes.points).seen_from_each(eyes.points)
            else:
                views.append(_seen(eyes.area, self._field, obstacles))
        return only_polygons(shapely.union_all(views).intersection(self._field))

    def _seen_on(self, grounds: list[_Ground]) -> list[BaseGeometry]:
        return [
            _seen(
                eyes.geometry,
                ground,
                tuple(within(self._obstacles(eyes, under), corridor(eyes.geometry, ground))),
            )
            for eyes in self._eyes
            for ground, under in grounds
        ]

    def _obstacles(self, eyes: Anchors, under: tuple[Piece, ...]) -> tuple[Obstacle, ...]:
        target = StandSize(self._size, highest(under), on=frozenset(piece.id for piece in under))
        return tuple(
            blocker.obstacle
            for blocker in self._near
            if blocker.blocks(self._table.readings, eyes.size, target)
        )


def visible_area(
    table: Battlefield, viewer_id: str, size: int, ignoring: Collection[str] = ()
) -> BaseGeometry:
    """The points in the front arc to which a line is clear, for a stand of this Size standing there.

    A hill under the point raises that stand, and no piece under it blocks. Nobody stands on a garrison or
    on Impassable terrain, so those only cast shadows. The regiments in `ignoring` cast none.
    """
    lookouts = _lookouts(stacked(table), viewer_id, size, ignoring)
    seen = [area for lookout in lookouts for area in lookout.on_the_level() + lookout.on_pieces()]
    return only_polygons(shapely.union_all(seen))


def _lookouts(table: Battlefield, viewer_id: str, size: int, ignoring: Collection[str]) -> list[_Lookout]:
    viewer = table.regiment(viewer_id)
    faces = (Arc.FRONT,) if sees_all_round(viewer) else watched_faces(viewer)
    return [_Lookout(table, viewer_id, size, ignoring, face) for face in faces]


def shading_of(table: Battlefield, viewer_id: str, size: int, ignoring: Collection[str] = ()) -> Shading:
    table = stacked(table)
    lookouts = _lookouts(table, viewer_id, size, ignoring)
    lit = reduce(shapely.union, (lookout.roughly() for lookout in lookouts))
    raised = shapely.union_all([area for lookout in lookouts for area in lookout.roughly_on_pieces()])
    altering = tuple(filter(_alters, table.terrain))
    level = tuple(piece for piece in table.terrain if not piece.is_solid and not _alters(piece))
    hidden = [
        *shapely.difference(_parts(level, altering), lit),
        *shapely.difference(_parts(altering, ()), raised),
    ]
    return Shading(lit, only_polygons(shapely.GeometryCollection(hidden)))


@lru_cache(maxsize=8)
def _ground_of(pieces: tuple[Piece, ...]) -> BaseGeometry:
    return shapely.union_all([piece.outline for piece in pieces])


@lru_cache(maxsize=8)
def _parts(pieces: tuple[Piece, ...], less: tuple[Piece, ...]) -> list[BaseGeometry]:
    return list(shapely.get_parts(_ground_of(pieces).difference(_ground_of(less))))


def _field(table: Battlefield, viewer: Regiment, face: Arc) -> BaseGeometry:
    """L1: the part of the table that the viewer faces."""
    if sees_all_round(viewer):
        return table.area
    return only_polygons(table.area.intersection(arc_area(table.formation(viewer), face)))


def _box_round(eyes: Array, size: Point) -> tuple[float, float, float, float]:
    """Just beyond the table, and the same wherever on it the eyes are."""
    x, y = eyes.T.tolist()
    return min(0, *x) - 1, min(0, *y) - 1, max(size[0], *x) + 1, max(size[1], *y) + 1


@lru_cache(maxsize=16)
def _walls(obstacles: tuple[Obstacle, ...], bounds: tuple[float, float, float, float]) -> Walls:
    return Walls.of([obstacle.rough_rim for obstacle in obstacles], bounds)


def _alters(piece: Piece) -> bool:
    """Whether a target is seen differently for standing on the piece."""
    return not piece.is_solid and (raises(piece) or Keyword.OBSTRUCTING in piece.keywords)


@lru_cache(maxsize=8)
def _grounds(field: BaseGeometry, pieces: tuple[Piece, ...]) -> list[_Ground]:
    """The parts of the field that are on these pieces, cut along their outlines."""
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
    return raised


@lru_cache(maxsize=512)
def _seen(eyes: BaseGeometry, ground: BaseGeometry, obstacles: tuple[Obstacle, ...]) -> BaseGeometry:
    """The part of the ground to which some line from the eyes, points or an area, is clear."""
    if not obstacles:
        return ground
    left, near, right, far = shapely.total_bounds([eyes, ground])
    walls = Walls.of([obstacle.rough_rim for obstacle in obstacles], (left - 1, near - 1, right + 1, far + 1))
    if eyes.area:
        source = exposed(eyes, obstacles)
        views = [] if source.is_empty else walls.seen_from_any_point(source)
    else:
        views = [walls.seen_from(eye) for eye in shapely.get_coordinates(eyes)]
    return only_polygons(shapely.union_all(views).intersection(ground))
