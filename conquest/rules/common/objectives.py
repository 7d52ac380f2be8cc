"""P9: who is in an objective zone."""

from conquest.model import Battlefield, Regiment, Zone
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
