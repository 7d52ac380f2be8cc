"""P2 for things that may be out of place: whether a charge is surely legal, or surely not."""

from collections.abc import Iterator

import numpy as np

from conquest.model import Battlefield, Regiment
from conquest.model.measuring import ENEMY_GAP, EQUAL
from conquest.rulings.base.arcs import Arc, arc_area
from conquest.rulings.base.bounds import (
    Body,
    bodies_near,
    combined_error,
    dilated,
    error_of,
    is_engaged,
    is_within,
    max_displacement,
    most_turn,
    overlap,
    shrunk,
    touch,
)
from conquest.rulings.charge.approach import MOST_WHEEL, Charger
from conquest.rulings.charge.fan import fan_of
from conquest.rulings.charge.lanes import Lane
from conquest.rulings.charge.reach import roll_for
from conquest.rulings.charge.rules import ChargeRuling
from conquest.rulings.move.faults import MoveChecker
from conquest.rulings.sight.certainty import sees

# Degrees either side of a wheel: the widest range that is ruled out at once, and the narrowest.
_WIDEST, _NARROWEST = MOST_WHEEL / 16, 0.15


def is_charge_certain(ruling: ChargeRuling) -> bool:
    table, regiment, target = ruling.before, ruling.regiment, ruling.target
    if regiment.broken or regiment.arrived_round >= table.round or abs(ruling.wheel) > MOST_WHEEL:
        return True

    def may_declare(surely: bool) -> bool:
        return (
            is_within(ruling.distance, ruling.reach, combined_error(table, regiment, target), surely)
            and is_within(table.overhang(table.outline(regiment)), 0, regiment.error, surely)
            and not is_engaged(table, regiment, not surely)
            and sees(table, regiment, target, (Arc.FRONT,), surely)
        )

    if not may_declare(surely=ruling.legal):
        return not ruling.legal
    return (ruling.legal or bool(ruling.approach.faults)) and is_path_certain(ruling)


def is_path_certain(ruling: ChargeRuling) -> bool:
    """Whether the way to the target is surely open, or surely shut, whatever its sight and distance."""
    table, regiment, target = ruling.before, ruling.regiment, ruling.target
    if not any(error_of(table, thing) for thing in in_the_way(ruling)):
        return True
    charger, is_open = Charger(MoveChecker(table, regiment, "P2"), target), not ruling.approach.faults
    faces = _faces(table, regiment, target, is_open)
    if is_open:
        return any(lane.is_surely_open(faces) for lane in _likely_lanes(ruling, charger))
    if ruling.wheel_is_set:
        return Lane(charger, ruling.wheel).is_surely_shut(faces)
    wheels = np.arange(_WIDEST - MOST_WHEEL, MOST_WHEEL, 2 * _WIDEST).tolist()
    return all(_is_shut(charger, wheel, _WIDEST, faces) for wheel in wheels)


def possible_rolls(ruling: ChargeRuling) -> range:
    """The rolls that a legal charge may really need. An illegal one needs none."""
    if not ruling.legal:
        return range(0)
    off = combined_error(ruling.before, ruling.regiment, ruling.target)
    least, most = (roll_for(ruling.regiment, ruling.distance + by) for by in (-off, off))
    return range(least, most + 1)


def in_the_way(ruling: ChargeRuling) -> list[Body]:
    """All that any wheel could meet, with the enemies that could engage the friends among them."""
    table = ruling.before
    own, other = table.outline(ruling.regiment), table.outline(ruling.target)
    # A lane ends on the target, and a regiment is no longer than half its girth.
    reach = own.hausdorff_distance(other) + own.length + ENEMY_GAP
    near = bodies_near(table, own, reach)
    friends = [thing for thing in near if isinstance(thing, Regiment) and thing.side is ruling.regiment.side]
    return near + [
        regiment
        for regiment in table.regiments
        if regiment.side is not ruling.regiment.side
        and any(touch(table, regiment, one, False) for one in friends)
    ]


def _likely_lanes(ruling: ChargeRuling, charger: Charger) -> Iterator[Lane]:
    if ruling.wheel_is_set:
        yield Lane(charger, ruling.wheel)
        return
    turn = most_turn(ruling.before, ruling.regiment) + _NARROWEST
    wheels = {round(wheel) for wheel in fan_of(charger).wheels.tolist()}
    # Every other degree is enough away from the chosen wheel: a way that is missed only costs a question.
    wheels = {wheel for wheel in wheels if wheel % 2 == 0 or abs(wheel - ruling.wheel) < 10}
    for wheel in sorted(wheels, key=lambda wheel: (wheel % 5 > 0, abs(wheel - ruling.wheel))):
        # To make up for its facing it must not need the other corner as its pivot, or too large a wheel.
        if turn < abs(wheel) < MOST_WHEEL - turn or not wheel:
            yield Lane(charger, wheel, steered=True)


def _is_shut(charger: Charger, wheel: float, spread: float, faces: tuple[Arc, ...]) -> bool:
    if Lane(charger, wheel, spread).is_surely_shut(faces):
        return True
    half = spread / 2
    return half > _NARROWEST and all(_is_shut(charger, wheel + by, half, faces) for by in (-half, half))


def _faces(table: Battlefield, regiment: Regiment, target: Regiment, surely: bool) -> tuple[Arc, ...]:
    """The target's faces on which the charge surely may end or, unless `surely`, possibly may."""
    if target.garrison:
        return ()
    stands = table.formation(regiment).stands[: regiment.files]
    offs = [max_displacement(table, target, stand) + regiment.error for stand in stands]

    def share(arc: Arc, least: bool) -> float:
        area = arc_area(table.formation(target), arc)
        if len(stands) > 1:
            return sum(overlap(stand, area, off, least) for stand, off in zip(stands, offs, strict=True))
        return float((stands[0] & (shrunk if least else dilated)(area, offs[0])).area)

    own, others = ({arc: share(arc, least) for arc in Arc} for least in (surely, not surely))
    return tuple(
        arc for arc in Arc if all(own[arc] >= others[other] - EQUAL for other in Arc if other is not arc)
    )


def is_roll_certain(ruling: ChargeRuling) -> bool:
    """Whether, if it is legal, it needs the same roll wherever the two are."""
    return len(possible_rolls(ruling)) < 2
