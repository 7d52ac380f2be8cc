"""What a regiment surely sees, and what it may see, wherever things are within their errors."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.clear_lines import corridor
from conquest.geometry.edges import Indices, Mask, headings, holds_points, only_polygons, polygons_of
from conquest.geometry.obstacles import Obstacle, clear_of, obstacle, segments
from conquest.geometry.plane import Array
from conquest.model import Battlefield, Marker, Piece, Regiment
from conquest.model.measuring import TOUCH
from conquest.rulings.base.arcs import Arc, arc_area, face_edge, line_ends, sees_all_round, watched_faces
from conquest.rulings.base.bounds import (
    Body,
    bodies_near,
    combined_error,
    dilated,
    error_of,
    is_within,
    max_displacement,
    overlap,
    padded,
    shrunk,
    swings,
)
from conquest.rulings.base.sizes import StandSize, raises, sizes_on, stacked, stands_of
from conquest.rulings.sight.blockers import HALF_WIDTH, REACH, Blocker, blockers_by_size
from conquest.rulings.sight.lines import eyes_of
from conquest.rulings.sight.rays import Anchors, Bundle

_ROUND = headings(np.linspace(0, 2 * np.pi, 24, endpoint=False))


@dataclass(frozen=True)
class Screen:
    """Something that a line must not meet, and how far off it may be."""

    area: BaseGeometry
    error: float


def shortest_lines(
    bundle: Bundle, screens: Sequence[Screen], errors: tuple[float, float], surely: bool
) -> dict[int, float]:
    """For each viewing stand, the shortest of its lines that are surely clear, or that may be.

    No point of a line is further off than the worse of its ends, so that much is added to each screen.
    """
    offs = [(screen.area, screen.error + max(errors)) for screen in screens]
    if surely:
        obstacles = [Obstacle(area, REACH + off) for area, off in offs]
    else:
        obstacles = [Obstacle(left, REACH) for area, off in offs if not (left := shrunk(area, off)).is_empty]
    ends = bundle.best(obstacles)
    clear: Mask = ~np.isnan(ends.sum(axis=(1, 2)))
    if bundle.is_fixed:
        clear = clear_of(obstacles, segments(ends[:, 0], ends[:, 1]))
    if surely and bundle.is_fixed and errors[0] != errors[1] and not clear.all():
        clear[~clear] = _clear_wedges(ends[~clear], screens, errors)
    eyes, marks = bundle.eyes, bundle.marks
    lengths: dict[int, float] = {}
    for line in sorted(np.flatnonzero(clear), key=lambda line: np.linalg.norm(ends[line, 1] - ends[line, 0])):
        if (stand := int(eyes.stands[bundle.pairs[0][line]])) in lengths:
            continue
        start, end = (
            shapely.Point(point) if side.area is None else side.area
            for side, point in zip((eyes, marks), ends[line], strict=True)
        )
        if surely or not any(_walls_off(start, end, screen, errors) for screen in screens):
            lengths[stand] = float(np.linalg.norm(ends[line, 1] - ends[line, 0]))
    return lengths


def _clear_wedges(ends: Array, screens: Sequence[Screen], errors: tuple[float, float]) -> Mask:
    """A line keeps between the discs round its two ends, so it is better known near the better end."""
    rims = [ends[:, n, None] + padded(error) * _ROUND for n, error in enumerate(errors)]
    wedges = shapely.convex_hull(shapely.linestrings(np.concatenate(rims, axis=1)))
    met = [shapely.dwithin(screen.area, wedges, REACH + screen.error) for screen in screens]
    return np.asarray(~np.any(met, axis=0))


def _walls_off(start: BaseGeometry, end: BaseGeometry, screen: Screen, errors: tuple[float, float]) -> bool:
    """Whether the screen lies right across all the ways between them, and reaches neither.

    However thin it is, no line can then slip past it.
    """
    if not screen.error + max(errors):
        return False
    first, last = (
        dilated(area, error + screen.error or REACH) for area, error in zip((start, end), errors, strict=True)
    )
    rooms = polygons_of(corridor(first, last) - (screen.area - first - last))
    return not any(room.intersects(start) and room.intersects(end) for room in rooms)


@dataclass(frozen=True, eq=False)
class BoundedSightlines:
    """The worst view that the errors allow if `surely`, or else the best. `table` is already `stacked`."""

    table: Battlefield
    viewer: Regiment
    target: Regiment
    surely: bool
    face: Arc = Arc.FRONT
    over: bool = False
    # A face that is chosen for having the target in its arc needs no proof of that.
    is_chosen: bool = False

    @cached_property
    def errors(self) -> tuple[float, float]:
        return error_of(self.table, self.viewer), error_of(self.table, self.target)

    @cached_property
    def near(self) -> list[Body]:
        between = corridor(self.table.outline(self.viewer), self.table.outline(self.target))
        return bodies_near(self.table, between, max(self.errors) + HALF_WIDTH)

    @cached_property
    def viewer_sizes(self) -> tuple[StandSize, ...]:
        return sizes_of(self.table, self.viewer, self.surely)

    @cached_property
    def target_sizes(self) -> tuple[StandSize, ...]:
        return sizes_of(self.table, self.target, self.surely)

    @cached_property
    def in_arc(self) -> bool:
        if self.is_chosen or sees_all_round(self.viewer):
            return True
        arc = arc_area(self.table.formation(self.viewer), self.face)
        stands = stands_of(self.table, self.target)
        return any(overlap(stand, arc, self._off(stand), self.surely) for stand in stands)

    @cached_property
    def in_contact(self) -> bool:
        if self.viewer.garrison:
            return False
        edge = face_edge(self.table.formation(self.viewer), self.face)
        off = max_displacement(self.table, self.viewer, edge) + self.errors[1]
        return is_within(edge.distance(self.table.outline(self.target)), TOUCH, off, self.surely)

    @cached_property
    def sees(self) -> bool:
        marks = self._grouped_marks(any_point=False)
        return self.in_contact or any(self.lines(bundle) for bundle in self.bundles(marks))

    def bundles(self, marks: Sequence[Anchors]) -> Iterator[Bundle]:
        eyes = eyes_of(self.table, self.viewer, self.viewer_sizes, self.face) if self.in_arc else []
        return (Bundle(some, others) for others in marks for some in eyes)

    def lines(self, bundle: Bundle, avoiding: Sequence[Piece] = ()) -> dict[int, float]:
        """The length of the shortest clear line of each viewing stand that has one."""
        sizes = bundle.eyes.size, bundle.marks.size
        screens = [
            Screen(blocker.obstacle.area, error_of(self.table, blocker.thing))
            for blocker in self._blockers
            if not self.over and blocker.blocks(self.table.readings, *sizes)
        ]
        screens += [Screen(piece.outline, piece.error) for piece in avoiding]
        return shortest_lines(bundle, screens, self.errors, self.surely)

    @cached_property
    def any_point(self) -> list[Anchors]:
        """V1: as for sight, but ending anywhere on the target."""
        return self._grouped_marks(any_point=True)

    def _grouped_marks(self, any_point: bool) -> list[Anchors]:
        found = (self.marks(stands, any_point, size) for size, stands in self._groups.items())
        return [marks for marks in found if marks]

    def marks(self, stands: Sequence[int], any_point: bool, size: StandSize) -> Anchors | None:
        """L1, L2, L5: where on these stands of the target a line may end."""
        if not (any_point or self.target.garrison):
            owners, centres = self._edge_centres
            some = np.isin(owners, stands)
            return Anchors(size, owners[some], centres[some]) if some.any() else None
        area: BaseGeometry = self.table.outline(self.target)
        if not self.target.garrison:
            area = self.table.formation(self.target).some(stands)
        if (ends := line_ends(self.table, self.viewer, face=self.face)) is not None:
            allowed = (shrunk if self.surely else dilated)(ends, self._off(area))
            area = area if allowed.contains(area) else only_polygons(area & allowed)
        return Anchors(size, np.array(stands[:1]), np.empty((0, 2)), area) if area.area else None

    @cached_property
    def _edge_centres(self) -> tuple[Indices, Array]:
        centres = self.table.formation(self.target).edge_centres.reshape(-1, 2)
        stands, allowed = np.arange(len(centres)) // 4, np.ones(len(centres), dtype=bool)
        if (ends := line_ends(self.table, self.viewer, face=self.face)) is not None:
            inside = np.where(holds_points(ends, centres), 1, -1)
            depths = inside * shapely.distance(ends.boundary, shapely.points(centres))
            off = swings(self.table, self.viewer, centres) + self.errors[1]
            allowed = depths >= (off if self.surely else -off)
        return stands[allowed], centres[allowed]

    @cached_property
    def _groups(self) -> dict[StandSize, list[int]]:
        groups: dict[StandSize, list[int]] = {}
        for stand, size in enumerate(self.target_sizes):
            groups.setdefault(size, []).append(stand)
        return groups

    def _off(self, area: BaseGeometry) -> float:
        """How far this part of the target may be from where the viewer's arc has it."""
        return max_displacement(self.table, self.viewer, area) + self.errors[1]

    @cached_property
    def _blockers(self) -> list[Blocker]:
        obstacles = []
        for thing in self.near:
            if isinstance(thing, Piece):
                obstacles.append(Blocker(thing, thing.size, obstacle(thing.outline, REACH)))
            elif thing.id not in (self.viewer.id, self.target.id):
                sizes = [size.total for size in sizes_of(self.table, thing, not self.surely)]
                obstacles += blockers_by_size(self.table, thing, sizes)
        return obstacles


def sizes_of(table: Battlefield, thing: Regiment | Marker, surely: bool) -> tuple[StandSize, ...]:
    """S1: each stand's Size from the pieces that it is surely on, or from all that it may be on."""
    stands, outline = stands_of(table, thing), table.outline(thing)
    under = [
        (piece, [overlap(stand, piece.outline, off, surely) for stand in stands])
        for piece in table.terrain
        if outline.dwithin(piece.outline, off := combined_error(table, thing, piece))
    ]
    return sizes_on(table, thing, under)


def bounded_sightlines(
    table: Battlefield, viewer: Regiment, target: Regiment, faces: tuple[Arc, ...], surely: bool
) -> list[BoundedSightlines]:
    """One for each of these faces that the viewer may turn out to look from (X9, X10)."""
    front = BoundedSightlines(stacked(table), viewer, target, surely)
    if len(faces) == 1 or sees_all_round(viewer):
        return [front]
    sure, able = (
        [face for face in faces if replace(front, face=face, surely=how).in_arc] for how in (True, False)
    )
    if not sure:
        return [front, *(replace(front, face=face, is_chosen=True) for face in able)]
    if Arc.FRONT in sure and len(watched_faces(viewer)) == 1:
        return [front]
    formation, body = table.formation(viewer), table.outline(target)
    gaps = {face: face_edge(formation, face).centroid.distance(body) for face in able}
    off = max_displacement(table, viewer, shapely.MultiPoint(formation.box)) + error_of(table, target)
    nearest = min(gaps[face] for face in sure) + 2 * off + TOUCH
    return [
        replace(front, face=face, is_chosen=True)
        for face in able
        if gaps[face] <= nearest or (face is Arc.FRONT and len(watched_faces(viewer)) == 1)
    ]


def sees(
    table: Battlefield, viewer: Regiment, target: Regiment, faces: tuple[Arc, ...], surely: bool
) -> bool:
    views = bounded_sightlines(table, viewer, target, faces, surely)
    if is_stacking_in_doubt(views[0], table):
        return not surely
    return (all if surely else any)(view.sees for view in views)


def is_stacking_in_doubt(view: BoundedSightlines, table: Battlefield) -> bool:
    """S3: whether a piece that the lines pass may or may not stand wholly on a hill."""
    if not table.readings.terrain_stacks:
        return False
    return any(
        is_inside(piece.outline, hill.outline, off, False)
        and not is_inside(piece.outline, hill.outline, off, True)
        for piece in view.near
        for hill in filter(raises, table.terrain)
        if isinstance(piece, Piece) and (off := combined_error(table, piece, hill))
    )


def is_inside(area: BaseGeometry, ground: BaseGeometry, off: float, surely: bool) -> bool:
    """M2: it pokes out by no more than a touch."""
    if not area.dwithin(ground, off):
        return False
    if surely:
        return bool(ground.covers(dilated(area, off)))
    return bool(dilated(ground, off + TOUCH).covers(shrunk(area, TOUCH)))
