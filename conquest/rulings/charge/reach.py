"""P2, X2, X3: how far a charge reaches, and with what chance."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.geometry.clearance import grown
from conquest.geometry.edges import only_polygons
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Formation, Message, Reason, Regiment
from conquest.model.effects import Effect
from conquest.model.measuring import EQUAL
from conquest.rulings.base.arcs import Arc, arc_area, sees_all_round
from conquest.rulings.base.contact import engaged_reason, touching_enemies
from conquest.rulings.base.ruling import Fault
from conquest.rulings.move.entering import arrival_of

DIE = 6
# Inches across the front between the spots of neighbouring bands.
_SPREAD = 5.0


@dataclass(frozen=True)
class Band:
    """The ground that a charge reaches with this `roll` and no less, out to `reach` inches.

    `spot` is a place for its label, apart from its neighbours'. It has none if a regiment stands there.
    """

    roll: int
    reach: float
    chance: Fraction
    area: BaseGeometry
    spot: Point | None


def reach_with(regiment: Regiment, roll: int) -> float:
    """X3 takes the place of the die."""
    return regiment.profile.pace + (regiment.profile.bonus(Effect.CHARGE_REACH) or roll)


def roll_for(regiment: Regiment, distance: float) -> int:
    """The least roll that reaches. Above 6, none does."""
    if regiment.profile.rule(Effect.CHARGE_REACH):
        return 1 if distance - EQUAL <= reach_with(regiment, 1) else DIE + 1
    return max(1, math.ceil(distance - EQUAL - regiment.profile.pace))


def chance_of(regiment: Regiment, roll: int) -> Fraction:
    """X2: a die that fails is rolled again, once."""
    fails = Fraction(min(roll - 1, DIE), DIE)
    return 1 - (fails**2 if regiment.profile.rule(Effect.REROLL_CHARGE) else fails)


def bars_to_charging(table: Battlefield, regiment: Regiment) -> Iterator[Fault]:
    """R6, R8, P8: what keeps it from charging anybody."""
    if enemies := touching_enemies(table, regiment):
        yield Fault("engaged", engaged_reason("engaged.no_charge", regiment, enemies))
    if regiment.broken:
        yield Fault("broken", Reason("R8", Message("charge.broken"), (regiment.id,)))
    if regiment.arrived_round >= table.round or arrival_of(table, regiment):
        yield Fault("just_arrived", Reason("P8", Message("charge.just_arrived"), (regiment.id,)))


def threat(table: Battlefield, regiment_id: str) -> tuple[Band, ...]:
    """The ground in its front arc by the chance to reach it, nearest first. Obstacles are left out."""
    regiment = table.regiment(regiment_id)
    if regiment.garrison or any(bars_to_charging(table, regiment)):
        return ()
    formation = table.formation(regiment)
    left: BaseGeometry = (
        table.area if sees_all_round(regiment) else table.area & arc_area(formation, Arc.FRONT)
    )
    bands, bodies = [], [table.outline(other) for other in table.regiments]
    for roll in range(1, 2 if regiment.profile.rule(Effect.CHARGE_REACH) else DIE + 1):
        within = grown(formation.outline, reach := reach_with(regiment, roll))
        area, spot = only_polygons(left & within), _spot(formation, roll, reach)
        is_free = area.intersects(spot) and not shapely.dwithin(bodies, spot, _SPREAD / 2).any()
        bands.append(
            Band(roll, reach, chance_of(regiment, roll), area, (spot.x, spot.y) if is_free else None)
        )
        left = left - within
    return tuple(bands)


def _spot(formation: Formation, roll: int, reach: float) -> shapely.Point:
    right = _SPREAD * (roll % 3 - 1)
    aside = max(abs(right) - formation.width / 2, 0)
    return shapely.Point(formation.point(right, math.sqrt(max((reach - 0.5) ** 2 - aside**2, 0))))
