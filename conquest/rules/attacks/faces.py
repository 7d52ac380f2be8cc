"""F3, F4: which face of its target an attack strikes."""

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.model import Battlefield, Regiment
from conquest.model.measuring import EQUAL, TOUCH
from conquest.rules.charge.faces import Walls
from conquest.rules.common.arcs import Arc, arc_area


def face_shot(table: Battlefield, body: BaseGeometry, target: Regiment) -> Arc | None:
    """The one whose arc holds most of this stand or regiment. A garrison has none."""
    if target.garrison:
        return None
    return max(Arc, key=lambda arc: round((body & arc_area(table.formation(target), arc)).area, 3))


def face_touched(table: Battlefield, attacker: Regiment, target: Regiment) -> Arc | None:
    """The one with the longest contact. Corner to corner, the arc that holds most of the attacker."""
    if target.garrison:
        return None
    body, walls = table.outline(attacker), Walls.of(table, target)
    reach, contact = body.buffer(TOUCH + EQUAL), dict.fromkeys(Arc, 0.0)
    for start, end, face in zip(walls.starts, walls.ends, walls.faces, strict=True):
        wall = shapely.LineString([(start.real, start.imag), (end.real, end.imag)])
        contact[face or Arc.FRONT] += (wall & reach).length
    longest = max(contact, key=contact.__getitem__)
    return longest if contact[longest] > 4 * TOUCH else face_shot(table, body, target)
