"""What the placement search works on: footprints made of boxes, and the ground round a polygon."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import ERROR, buffered, grown, is_convex
from conquest.geometry.edges import Mask, prepared
from conquest.geometry.plane import Array

_LEFT_BOTTOM_RIGHT_TOP = np.array([-1.0, -1.0, 1.0, 1.0])


@dataclass(frozen=True, eq=False)
class Footprint:
    """A rigid body. `parts` are its pieces and `blocks` a few boxes that cover the same ground.

    Boxes are rows of (left, bottom, right, top) in the body's own frame.
    """

    parts: Array
    blocks: Array

    @classmethod
    def of(cls, parts: Array) -> "Footprint":
        """From equal boxes in centred rows, of which only the lowest may be short."""
        lowest = parts[parts[:, 1] == parts[:, 1].min()]
        whole, short = _envelope(parts), _envelope(lowest)
        if short[0] == whole[0]:
            return cls(parts, whole[None])
        # The blocks overlap, so that no seam opens between them when they are shrunk.
        return cls(parts, np.array([[whole[0], short[3], *whole[2:]], [*short[:3], whole[3]]]))

    @property
    def envelope(self) -> Array:
        return _envelope(self.blocks)

    @property
    def outer_parts(self) -> Array:
        """The parts at the corners. One of them is the farthest from any convex shape."""
        ends = np.isclose(self.parts[:, None], self.blocks)
        outer: Array = self.parts[((ends[..., 0] | ends[..., 2]) & (ends[..., 1] | ends[..., 3])).any(1)]
        return outer


def _envelope(boxes: Array) -> Array:
    return np.concatenate([boxes[:, :2].min(0), boxes[:, 2:].max(0)])


@dataclass(frozen=True)
class DistanceLimit:
    """Every part must be within `distance` of `around`: `wholly`, or by its nearest point."""

    around: shapely.Polygon
    distance: float
    wholly: bool


class Site:
    """A footprint must come within `gap` of `touch`, go no more than `depth` into it, and keep its reach.

    It must also stay inside `room`, off `closed`, and no more than `sink` deep in `solid`.

    A pose is a row (u, v, angle): the body's origin is put at (u, v) from the `pivot`, and all is then turned
    clockwise about the pivot. Turning thus leaves the distance from a round `touch` as it was.
    """

    def __init__(
        self,
        touch: shapely.Polygon,
        gap: float,
        depth: float,
        reach: DistanceLimit,
        room: shapely.Polygon,
        closed: Iterable[BaseGeometry],
        solid: Iterable[BaseGeometry],
        sink: float,
    ) -> None:
        self.touch, self.gap, self.depth, self.reach = touch, gap, depth, reach
        centre = shapely.minimum_bounding_circle(reach.around).centroid
        self.pivot = np.array([centre.x, centre.y])
        self.outer = float(np.hypot(*(shapely.get_coordinates(touch) - self.pivot).T).max())
        self._inner = touch.exterior.distance(centre) if touch.contains(centre) else 0.0
        self._convex = is_convex(reach.around)
        self._near = prepared(grown(touch, gap + ERROR))
        self._within = prepared(grown(reach.around, reach.distance + ERROR))
        inside = room.intersection(self._within) if reach.wholly else room
        world = shapely.box(*(np.array(shapely.total_bounds([room, touch])) + 1e4 * _LEFT_BOTTOM_RIGHT_TOP))
        barriers = {0.0: [world.difference(inside), *closed, buffered(touch, -depth)]}
        barriers.setdefault(sink, []).extend(solid)
        barriers.setdefault(depth, []).append(touch)
        self._barriers = [(by, prepared(shapely.union_all(areas))) for by, areas in barriers.items() if areas]

    def may_fit_discs(self, footprint: Footprint, poses: Array, shift: float) -> Mask:
        """Whether a pose within `shift` of each could do at any angle, judged by the two discs that
        `touch` lies between. It costs only arithmetic, and is exact for a circle."""
        slop = shift * np.sqrt(2) + ERROR
        nearest = _from_pivot(footprint.blocks, poses).min(1)
        if self.reach.wholly:
            farthest = _lever(footprint.blocks, poses)
        else:
            farthest = _from_pivot(footprint.outer_parts, poses).max(1)
        fits: Mask = (
            (nearest - slop <= self.outer + self.gap)
            & (nearest + slop >= self._inner - self.depth)
            & (farthest - slop <= self.outer + self.reach.distance)
        )
        return fits

    def clear(self, footprint: Footprint, poses: Array, shift: float = 0, turn: float = 0) -> Array:
        """The poses that could keep off everything and within reach, if moved by up to `shift` along
        each of their axes and turned by up to `turn`. The others certainly cannot."""
        for window in self._windows(footprint, turn):
            for inset, barrier in self._barriers:
                for block in footprint.blocks:
                    boxes = _always_covered(_moved(block, poses), inset + shift, turn, window)
                    poses = poses[~self._meet(barrier, boxes, poses)]
        if not self.reach.wholly:
            for part in footprint.outer_parts if self._convex else footprint.parts:
                poses = poses[self._could_meet(self._within, part, poses, shift, turn)]
        return poses

    def touching(self, footprint: Footprint, poses: Array, shift: float = 0, turn: float = 0) -> Array:
        """The poses that could come near enough to `touch`, given the same freedom."""
        near = np.zeros(len(poses), dtype=bool)
        for block in footprint.blocks:
            near[~near] = self._could_meet(self._near, block, poses[~near], shift, turn)
        return poses[near]

    def closed_up(self, footprint: Footprint, poses: Array) -> Array:
        """Each pose moved the shortest way into contact."""
        blocks = [self._polygons(_moved(block, poses), poses) for block in footprint.blocks]
        lines = shapely.shortest_line(shapely.multipolygons(np.stack(blocks, axis=1)), self.touch)
        ends = shapely.get_coordinates(lines).reshape(-1, 2, 2)
        return self.poses(self.origins(poses) + ends[:, 1] - ends[:, 0], poses[:, 2])

    def origins(self, poses: Array) -> Array:
        """Where each pose puts the body's origin."""
        origins: Array = _turned(poses[:, 0], poses[:, 1], poses[:, 2]) + self.pivot
        return origins

    def poses(self, origins: Array, angles: Array) -> Array:
        """The inverse of `origins`."""
        offsets = origins - self.pivot
        return np.column_stack([_turned(offsets[:, 0], offsets[:, 1], -angles), angles])

    def lever(self, footprint: Footprint, poses: Array) -> float:
        """The most that any point of the body moves for each radian turned."""
        return float(_lever(footprint.blocks, poses).max())

    def neighbourhood(self, footprint: Footprint) -> float:
        """How far from the pivot the parts that make the contact can lie."""
        return self.outer + 2 * float((footprint.parts[0, 2:] - footprint.parts[0, :2]).max())

    def _windows(self, footprint: Footprint, turn: float) -> tuple[float, ...]:
        # Within one cell a long body's far end may be anywhere, so its near end is also tested alone.
        near = self.neighbourhood(footprint)
        length = float(np.ptp(footprint.envelope.reshape(2, 2), axis=0).max())
        return (near, np.inf) if turn and length > 2 * near else (np.inf,)

    def _could_meet(self, area: BaseGeometry, box: Array, poses: Array, shift: float, turn: float) -> Mask:
        # Turning the body one way equals turning `touch` the other, which moves less, and so bounds tighter.
        spread = (shift + turn * self.outer) * _LEFT_BOTTOM_RIGHT_TOP
        return self._meet(area, _moved(box + spread, poses), poses)

    def _meet(self, area: BaseGeometry, boxes: Array, poses: Array) -> Mask:
        meets: Mask = (boxes[:, 0] < boxes[:, 2]) & (boxes[:, 1] < boxes[:, 3])
        if meets.any():
            meets[meets] = shapely.intersects(area, self._polygons(boxes[meets], poses[meets]))
        return meets

    def _polygons(self, boxes: Array, poses: Array) -> NDArray[np.object_]:
        corners = _turned(boxes[:, [0, 2, 2, 0, 0]], boxes[:, [1, 1, 3, 3, 1]], poses[:, 2:])
        return np.asarray(shapely.polygons(corners + self.pivot))


def _turned(x: Array, y: Array, angles: Array) -> Array:
    sin, cos = np.sin(angles), np.cos(angles)
    return np.stack([x * cos + y * sin, y * cos - x * sin], axis=-1)


def _moved(boxes: Array, poses: Array) -> Array:
    """One box, or several along a new second axis, as each pose places it before turning."""
    offsets = poses[:, [0, 1, 0, 1]]
    moved: Array = boxes + (offsets if boxes.ndim == 1 else offsets[:, None])
    return moved


def _extremes(boxes: Array) -> Array:
    """The largest |x| and |y| in each box."""
    return np.maximum(-boxes[..., :2], boxes[..., 2:])


def _from_pivot(boxes: Array, poses: Array) -> Array:
    moved = _moved(boxes, poses)
    gaps = np.maximum(0, np.maximum(moved[..., :2], -moved[..., 2:]))
    return np.hypot(gaps[..., 0], gaps[..., 1])


def _lever(boxes: Array, poses: Array) -> Array:
    extremes = _extremes(_moved(boxes, poses))
    levers: Array = np.hypot(extremes[..., 0], extremes[..., 1]).max(1)
    return levers


def _always_covered(boxes: Array, shift: float, turn: float, window: float) -> Array:
    """The part of each box, within `window` of the pivot, that it covers however it is shifted and turned."""
    boxes = np.clip(boxes, -window, window)
    extremes = _extremes(boxes)
    inset = shift + turn * extremes[:, ::-1] + turn**2 / 2 * extremes
    covered: Array = boxes + np.hstack([inset, -inset])
    return covered
