"""R7: which stands go, and where the rest then are."""

from dataclasses import replace

from conquest.model import Battlefield, Regiment
from conquest.model.troops.ranks import Role, Slot
from conquest.rules.common.contact import touching_stands


def removal_order(table: Battlefield, regiment: Regiment) -> tuple[int, ...]:
    """The stands in the order in which they go. Characters are skipped.

    Always taking the one farthest from the Command Stand is what alternates the ends.
    """
    slots = regiment.slots(regiment.files)
    touching = touching_stands(table, regiment) if regiment.at else ()
    middle = next((slot.right for slot in slots if slot.role is Role.COMMAND), 0.0)

    def turn(stand: int) -> tuple[bool, bool, int, float, float]:
        rank, right, role = slots[stand]
        return role is Role.COMMAND, stand in touching, -rank, -abs(right - middle), right

    return tuple(sorted((n for n, slot in enumerate(slots) if slot.role is not Role.CHARACTER), key=turn))


def without_stands(table: Battlefield, regiment: Regiment, count: int) -> Regiment:
    """The regiment less so many stands, which must leave it one. The survivors do not move."""
    if regiment.at is None or not count:
        return replace(regiment, stands=regiment.stands - count)
    formation, gone = table.formation(regiment), removal_order(table, regiment)[:count]
    left = [slot for stand, slot in enumerate(formation.places) if stand not in gone]
    # Its `at` is the middle of the front of whatever is left.
    front, middle = left[0].rank, (min(slot.right for slot in left) + max(slot.right for slot in left)) / 2
    width, depth = formation.stand
    return replace(
        regiment,
        stands=regiment.stands - count,
        files=sum(slot.rank == front for slot in left),
        at=formation.point(middle * width, -front * depth),
        places=tuple(Slot(rank - front, right - middle, role) for rank, right, role in left),
    )
