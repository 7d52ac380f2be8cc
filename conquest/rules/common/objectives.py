"""P9: who is in an objective zone."""

from conquest.messages.figures import EQUAL
from conquest.model import Battlefield, Marker, Regiment, Side, Zone
from conquest.model.measuring import overlaps
from conquest.rules.common.sizes import stands_of


def stands_in_zone(table: Battlefield, zone: Zone) -> dict[Regiment, int]:
    """For each regiment that has any there, the stands that overlap the zone at all. An occupier has none."""
    counts = {
        regiment: sum(overlaps(stand, zone.outline) for stand in stands_of(table, regiment))
        for regiment in table.standing
        if table.outline(regiment).intersects(zone.outline)
    }
    return {regiment: count for regiment, count in counts.items() if count}


def owner(table: Battlefield, objective: Zone | Marker) -> Side | None:
    """The side in whose half its centre is. One on the centre line is neither's."""
    beyond = objective.at[1] - table.centre[1]
    return None if abs(beyond) <= EQUAL else Side.BLUE if beyond > 0 else Side.RED
