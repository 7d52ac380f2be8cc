"""The way that a regiment goes, and the ground that its stands cover."""

from dataclasses import dataclass
from itertools import accumulate

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.motion import Motion, Turn, joined, sweep
from conquest.model import Formation, Piece
from conquest.model.measuring import EQUAL, TOUCH, overlaps
from conquest.rulings.base.slack import CLOSE


def after(formation: Formation, motion: Motion) -> Formation:
    pose = formation.pose
    return formation.moved(motion.carried(pose.at), (pose.facing + motion.degrees) % 360)


def wheel_of(formation: Formation, degrees: float) -> Turn:
    """P1, P2: a wheel to the right is about the front right corner."""
    return Turn(formation.box[1 if degrees > 0 else 0], degrees)


@dataclass(frozen=True)
class Route:
    start: Formation
    motions: tuple[Motion, ...] = ()

    @cached_property
    def stages(self) -> tuple[Formation, ...]:
        """The regiment at the start, and after each motion."""
        return tuple(accumulate(self.motions, after, initial=self.start))

    @property
    def end(self) -> Formation:
        return self.stages[-1]

    def then(self, motion: Motion) -> "Route":
        return Route(self.start, (*self.motions, motion))

    @cached_property
    def area(self) -> BaseGeometry:
        """The ground that the regiment covers."""
        return self._swept([stage.outline for stage in self.stages])

    def stands_over(self, piece: Piece) -> tuple[int, ...]:
        """M3: the stands that are in the piece at some moment, the first and last included."""
        if not piece.outline.intersects(self.area):
            return ()
        return tuple(n for n in range(self.start.count) if self._crosses(n, piece.outline))

    def once_clear_of(self, outline: BaseGeometry, gap: float) -> "Route | None":
        """What is left of the route from when the regiment is first so far off. None if it never is."""
        for index, (stage, motion) in enumerate(zip(self.stages, self.motions, strict=False)):
            travel, share = max(map(motion.travel, stage.box)), 0.0
            while travel and share < 1:
                there = after(stage, motion.part(share))
                if (missing := gap - there.outline.distance(outline)) <= 0:
                    return Route(there, (motion.part(1 - share), *self.motions[index + 1 :]))
                share += max(missing, TOUCH) / travel
        return None

    def passes(self, outline: BaseGeometry, gap: float) -> float:
        """The inches to spare beyond that gap, at the nearest. A start that it draws away from is no risk."""
        route: Route = self
        start = self.start.outline.distance(outline) - gap
        moving = next((motion for motion in self.motions if max(map(motion.travel, self.start.box))), None)
        if moving and start < CLOSE:
            first = moving.part(min(CLOSE / max(map(moving.travel, self.start.box)), 1))
            if after(self.start, first).outline.distance(outline) - gap > start + EQUAL:
                route = self.once_clear_of(outline, gap + CLOSE + EQUAL) or Route(self.end)
        return route.area.distance(outline) - gap

    def _crosses(self, stand: int, outline: BaseGeometry) -> bool:
        bodies = [stage.stands[stand] for stage in self.stages]
        # Slides first: they cost less than turns, and usually settle it.
        legs = sorted(zip(bodies, self.motions, strict=False), key=lambda leg: isinstance(leg[1], Turn))
        return overlaps(bodies[0], outline) or any(overlaps(sweep(*leg), outline) for leg in legs)

    def _swept(self, bodies: list[shapely.Polygon]) -> BaseGeometry:
        legs = [sweep(body, motion) for body, motion in zip(bodies, self.motions, strict=False)]
        return joined(legs) if len(legs) > 1 else (legs or bodies)[0]
