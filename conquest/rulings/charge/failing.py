"""P2: a charge whose roll falls short."""

from functools import partial

from conquest.geometry.contact import last_true
from conquest.model import BadInput, Battlefield, Inches, Message, Reason
from conquest.model.measuring import EQUAL, TOUCH, overlaps
from conquest.rulings.charge.reach import DIE, bars_to_charging
from conquest.rulings.garrison.halo import in_halo
from conquest.rulings.move.faults import MoveChecker, mover
from conquest.rulings.move.hazards import hazards_of, water
from conquest.rulings.move.route import Route
from conquest.rulings.move.rules import MoveRuling
from conquest.rulings.move.steps import Step, StepKind, route_of

# The step, in inches, by which a failed charge is drawn back until it is off any friend.
_BACK = 0.05


def failed_charge(table: Battlefield, regiment_id: str, roll: int) -> MoveRuling:
    """It goes straight ahead by the die alone, and stops 1″ short of enemies and garrisons.

    It also stops short of anything else that a March could not cross or end on. One that could not have
    declared a charge does not move.
    """
    regiment = mover(table, regiment_id)
    if not 1 <= roll <= DIE:
        raise BadInput(Message("charge.error.roll", given=roll))
    checker, start = MoveChecker(table, regiment, "P2"), table.formation(regiment)

    def run(length: float) -> Route:
        return route_of(start, [Step(StepKind.FORWARD, length)])

    def is_open(length: float) -> bool:
        route = run(length)
        for limit in checker.room.limits(regiment, route.area):
            # The charger may move away from what it starts within 1″ of, but not go nearer.
            gap = min(limit.gap, start.outline.distance(limit.outline) - EQUAL)
            if limit.gap and (
                route.area.distance(limit.outline) < gap or overlaps(route.area, limit.outline)
            ):
                return False
        return all(fault.code in ("overlaps_regiment", "halo") for fault in checker.faults(route))

    faults = tuple(bars_to_charging(table, regiment))
    length = 0.0 if faults else float(roll) if is_open(roll) else last_true(is_open, 0.0, roll)
    # It may sink into what it touches by M2's tolerance, which is no move.
    length = length if length > 2 * TOUCH else 0.0
    while length and any(fault.code == "overlaps_regiment" for fault in checker.faults(run(length))):
        length = max(length - _BACK, 0.0)
    route = run(length)
    hazards = () if faults else hazards_of(table, regiment, route)
    modifier, wet = water(table, regiment, route.end)
    key = "charge.failed" if length == roll else "charge.failed.stops"
    went = Reason("P2", Message(key, roll=roll, length=Inches(length)), (regiment.id,))
    return MoveRuling(
        before=table,
        regiment=regiment,
        start=start,
        steps=(Step(StepKind.FORWARD, length),),
        route=route,
        faults=faults,
        reasons=tuple(fault.reason for fault in faults)
        or (went, *(hazard.reason for hazard in hazards), *wet),
        near_misses=(),
        hazards=hazards,
        clash_modifier=modifier,
        march=roll,
        keeps_halo=any(in_halo(route.end.outline, piece) for piece in table.garrisons),
        _again=partial(failed_charge, regiment_id=regiment_id, roll=roll),
    )
