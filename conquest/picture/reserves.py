"""The tray's regiments in miniature, waiting in a row beyond their own edge of the table."""

from dataclasses import replace
from functools import lru_cache

import shapely

from conquest.model import Battlefield, Formation, Pose, Recruit, Side, StandSizes
from conquest.picture.view import Bounds
from conquest.rules.movement.entering import arrival_of, own_edge

# In shares of the table's depth: the gap that leaves room for the inch marks, and the row's greatest depth.
_OUT, _DEEP = 0.055, 0.05


def reserves(table: Battlefield) -> dict[str, Formation]:
    return _rows(table.tray, table.size, table.stand_mm)


@lru_cache(maxsize=4)
def _rows(tray: tuple[Recruit, ...], size: tuple[float, float], stand_mm: StandSizes) -> dict[str, Formation]:
    (width, depth), found = size, {}
    for side in Side:
        waiting = [recruit.regiment for recruit in tray if recruit.regiment.side is side]
        for index, regiment in enumerate(waiting):
            room, (across, along) = width / len(waiting), stand_mm.inches(regiment.profile.type)
            pose = Pose(
                ((index + 0.5) * room, -_OUT * depth if side is Side.RED else (1 + _OUT) * depth),
                own_edge(side).value,
                regiment.files,
            )
            whole = Formation(
                regiment.all_stands, (across, along), pose, given=regiment.slots(regiment.files)
            )
            scale = min(0.5, 0.9 * room / whole.width, _DEEP * depth / whole.depth)
            found[regiment.id] = replace(whole, stand=(across * scale, along * scale))
    return found


def extent(table: Battlefield) -> Bounds:
    """The table, with its reserves and whoever is coming on."""
    coming = (table.outline(each) for each in table.standing if arrival_of(table, each))
    areas = [table.area, *coming, *(each.outline for each in reserves(table).values())]
    left, near, right, far = shapely.total_bounds(areas).tolist()
    return left, near, right, far
