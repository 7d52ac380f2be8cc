"""What stands along one line of sight, and how tall."""

from dataclasses import dataclass

from conquest.model import Marker, Piece, Regiment
from conquest.rulings.base.sizes import StandSize, tall_enough
from conquest.rulings.sight.lines import Sightlines
from conquest.rulings.sight.rays import Ray


@dataclass(frozen=True)
class Crossing:
    """Something that the line crosses, from `near` to `far` inches along it."""

    thing: Piece | Regiment | Marker
    size: int
    near: float
    far: float
    blocks: bool


@dataclass(frozen=True)
class SideView:
    """`needed` is the least Size that is tall enough to matter to the line (S2)."""

    viewer: Regiment
    target: Regiment
    viewer_size: StandSize
    target_size: StandSize
    ray: Ray
    needed: int
    crossings: tuple[Crossing, ...]


def side_view(lines: Sightlines, ray: Ray) -> SideView:
    """The crossings come in order from the viewer. The garrison of viewer or target is not among them."""
    own = lines.viewer.garrison, lines.target.garrison
    crossings = [
        Crossing(crossing.thing, crossing.size, near, far, crossing in ray.blockers)
        for crossing in ray.crosses
        if crossing.thing.id not in own
        for near, far in crossing.obstacle.stretches(ray.start, ray.end)
    ]
    sizes = lines.sizes_of(ray)
    needed = tall_enough(lines.table.readings, *sizes)
    crossings.sort(key=lambda crossing: crossing.near)
    return SideView(lines.viewer, lines.target, *sizes, ray, needed, tuple(crossings))
