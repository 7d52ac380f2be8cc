"""R3, F1: the faces of a regiment, and which of them a charge meets or an attack strikes."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import ring
from conquest.geometry.edges import polygons_of
from conquest.geometry.plane import Array
from conquest.model import Battlefield, Formation, Regiment
from conquest.model.measuring import EQUAL, TOUCH
from conquest.rulings.base.arcs import CLOCKWISE, Arc, arc_area, front_rank_arcs

# Points and directions as x + iy, which lets a thousand wheels be worked out at once.
Complex = NDArray[np.complexfloating[Any, Any]]


def faces_to_charge(table: Battlefield, charger: Regiment, target: Regiment) -> tuple[Arc, ...]:
    """The target's faces whose arc holds most of the charger's front rank or lone stand. A garrison has
    none."""
    if target.garrison:
        return ()
    shares: dict[Arc, float]
    if len(stands := front_rank_arcs(table, charger, target)) > 1:
        shares = dict(Counter(arc for arcs in stands for arc in arcs))
    else:
        stand = table.formation(charger).stands[0]
        shares = {arc: (stand & arc_area(table.formation(target), arc)).area for arc in Arc}
    most = max(shares.values(), default=0)
    return tuple(arc for arc in Arc if shares.get(arc, 0) >= most - EQUAL)


@dataclass(frozen=True, eq=False)
class TargetSides:
    """The straight sides of a target, anticlockwise. A regiment's each belong to one of its `faces`."""

    starts: Complex
    ends: Complex
    faces: tuple[Arc | None, ...]

    @classmethod
    def of(cls, table: Battlefield, target: Regiment) -> "TargetSides":
        rings = [ring(part) @ (1, 1j) for part in polygons_of(table.outline(target))]
        starts, ends = np.concatenate(rings), np.concatenate([np.roll(corners, -1) for corners in rings])
        # A wall that runs to the left faces ahead.
        quarters = np.rint((180 - np.degrees(np.angle(ends - starts)) - target.facing) / 90).astype(int)
        return cls(starts, ends, tuple(None if target.garrison else CLOCKWISE[n % 4] for n in quarters))


def contact_made(front: Formation, centre: Array, wall: Array) -> tuple[Array, Array]:
    """The stands that touch a wall of this length, and the inches of contact, if the front lies on it
    with its `centre` so far along."""
    width = front.stand[0]
    middles = centre[..., None] + np.array([slot.right * width for slot in front.places[: front.files]])
    shared = np.minimum(middles + width / 2, wall[..., None]) - np.maximum(middles - width / 2, 0)
    return (shared >= -TOUCH).sum(-1), shared.clip(0).sum(-1).round(3)


def face_shot(table: Battlefield, body: BaseGeometry, target: Regiment) -> Arc | None:
    """The one whose arc holds most of this stand or regiment. A garrison has none."""
    if target.garrison:
        return None
    return max(Arc, key=lambda arc: round((body & arc_area(table.formation(target), arc)).area, 3))


def face_touched(table: Battlefield, attacker: Regiment, target: Regiment) -> Arc | None:
    """The one with the longest contact. Corner to corner, the arc that holds most of the attacker."""
    if target.garrison:
        return None
    body, walls = table.outline(attacker), TargetSides.of(table, target)
    reach, contact = body.buffer(TOUCH + EQUAL), dict.fromkeys(Arc, 0.0)
    for start, end, face in zip(walls.starts, walls.ends, walls.faces, strict=True):
        wall = shapely.LineString([(start.real, start.imag), (end.real, end.imag)])
        contact[face or Arc.FRONT] += (wall & reach).length
    longest = max(contact, key=contact.__getitem__)
    return longest if contact[longest] > 4 * TOUCH else face_shot(table, body, target)
