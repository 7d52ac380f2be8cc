"""The tray's regiments in miniature, waiting in a row beyond their own edge of the table."""

from dataclasses import replace
from functools import lru_cache

import shapely

from conquest.drawing.view import Bounds
from conquest.model import Battlefield, Formation, Pose, Recruit, Side, StandSizes
from conquest.model.measuring import TOUCH
from conquest.rulings.move.entering import arrival_of, own_edge

# In shares of the table's depth: the gap to the table, the row's greatest depth, and the room for inch marks.
_OUT, _DEEP, _MARKS = 0.012, 0.05, 0.035


def reserves(table: Battlefield) -> dict[str, Formation]:
    if not table.tray:
        return {}
    bounds = (table.outline(regiment).bounds for regiment in table.standing)
    overhanging = tuple(bound for bound in bounds if bound[1] < -TOUCH or bound[3] > table.size[1] + TOUCH)
    return _rows(table.tray, table.size, table.stand_mm, overhanging)


@lru_cache(maxsize=4)
def _rows(
    tray: tuple[Recruit, ...],
    size: tuple[float, float],
    stand_mm: StandSizes,
    overhanging: tuple[Bounds, ...],
) -> dict[str, Formation]:
    (width, depth), formations = size, {}
    for side in Side:
        waiting = [recruit.regiment for recruit in tray if recruit.regiment.side is side]
        y = -_OUT * depth if side is Side.RED else (1 + _OUT) * depth
        taken = [(left, right) for left, near, right, _ in overhanging if (near < 0) is (y < 0)]
        room, middles = _places(len(waiting), width, taken)
        for regiment, x in zip(waiting, middles, strict=False):
            across, along = stand_mm.inches(regiment.profile.type)
            pose = Pose((x, y), own_edge(side).value, regiment.files)
            whole = Formation(
                regiment.all_stands, (across, along), pose, given=regiment.slots(regiment.files)
            )
            scale = min(0.85, 0.94 * room / whole.width, _DEEP * depth / whole.depth)
            formations[regiment.id] = replace(whole, stand=(across * scale, along * scale))
    return formations


def _places(count: int, width: float, taken: list[tuple[float, float]]) -> tuple[float, list[float]]:
    """The width and middles of so many even places, if possible clear of regiments that are coming on."""
    for places in range(count or 1, 3 * count + 8):
        room = width / places
        middles = ((n + 0.5) * room for n in range(places))
        free = [
            x for x in middles if all(x + room / 2 <= left or right <= x - room / 2 for left, right in taken)
        ]
        if len(free) >= count:
            return room, free
    return _places(count, width, [])


def extent(table: Battlefield) -> Bounds:
    """The table, with its inch marks, its reserves and whoever is coming on."""
    coming = (table.outline(regiment) for regiment in table.standing if arrival_of(table, regiment))
    marked = table.area.buffer(_MARKS * table.size[1], join_style="mitre")
    areas = [marked, *coming, *(formation.outline for formation in reserves(table).values())]
    left, near, right, far = shapely.total_bounds(areas).tolist()
    return left, near, right, far
