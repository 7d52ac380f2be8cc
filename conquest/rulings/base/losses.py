"""R7 to R9, F4: which stands go first, how many Break or Shatter a regiment, and on whose Resolve."""

import math
from dataclasses import replace

from conquest.model import Battlefield, Character, Message, Reason, Regiment
from conquest.model.effects import Effect
from conquest.model.ranks import Role, Slot
from conquest.rulings.base.contact import touching_stands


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
    # A regiment's `at` is the middle of the front of the stands that are left.
    front, middle = left[0].rank, (min(slot.right for slot in left) + max(slot.right for slot in left)) / 2
    width, depth = formation.stand
    return replace(
        regiment,
        stands=regiment.stands - count,
        files=sum(slot.rank == front for slot in left),
        at=formation.point(middle * width, -front * depth),
        places=tuple(Slot(rank - front, right - middle, role) for rank, right, role in left),
    )


def lost_this_round(table: Battlefield, regiment: Regiment) -> int:
    return regiment.lost if regiment.lost_round == table.round else 0


def stands_to_break(table: Battlefield, regiment: Regiment) -> int:
    """All of them, if it is never Broken."""
    if regiment.profile.rule(Effect.NEVER_BROKEN):
        return regiment.stands
    lost = lost_this_round(table, regiment)
    return max(half_of(regiment.stands + lost) - lost, 1)


def stands_when_broken(table: Battlefield, regiment: Regiment) -> int:
    """The stands from which R9 counts: those that it has when it Breaks, or had if it began the round so."""
    if not regiment.broken:
        return regiment.stands - stands_to_break(table, regiment)
    lost = lost_this_round(table, regiment)
    start = regiment.stands + lost
    # Had it begun the round Broken, losing half would have Shattered it. So those losses are what broke it.
    return start - half_of(start) if lost >= half_of(start) else start


def stands_to_shatter(table: Battlefield, regiment: Regiment) -> int:
    """Whatever its special rules say."""
    had = stands_when_broken(table, regiment)
    return max(regiment.stands - (had - half_of(had)), 1)


def stands_to_destroy(table: Battlefield, regiment: Regiment) -> int:
    if regiment.profile.rule(Effect.NEVER_SHATTERED) or regiment.profile.rule(Effect.NEVER_BROKEN):
        return regiment.stands
    return stands_to_shatter(table, regiment)


def half_of(stands: int) -> int:
    return math.ceil(stands / 2)


def lender(regiment: Regiment, broken: bool) -> Regiment | Character:
    """The one with the highest Resolve or, if it is Broken, the lowest. A character with none lends none."""
    owners = [member for member in regiment.members if member is regiment or member.profile.resolve]
    return (min if broken else max)(owners, key=lambda owner: owner.profile.resolve or 0)


def lent_reasons(regiment: Regiment, broken: bool) -> list[Reason]:
    """Nothing if the regiment uses its own Resolve, or that is not known."""
    owner = lender(regiment, broken)
    if isinstance(owner, Regiment) or not regiment.profile.resolve:
        return []
    key = "resolve.lowest" if broken else "resolve.highest"
    return [Reason("F4", Message(key, name=owner.name, resolve=owner.profile.resolve or 0), (regiment.id,))]
