"""R7 to R10: wounds, the stands that they take, and what follows from that."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from conquest.caching import cached_property
from conquest.geometry.clearance import closest_points
from conquest.geometry.motion import Slide
from conquest.geometry.plane import bearing
from conquest.model import BadInput, Battlefield, Inches, Message, Reason, Regiment
from conquest.model.edits import Destroy, Suffer
from conquest.model.effects import Effect, Part
from conquest.model.measuring import meets
from conquest.rulings.base.contact import displaced, touching_enemies, touching_stands, with_fights_ended
from conquest.rulings.base.losses import (
    half_of,
    lost_this_round,
    removal_order,
    stands_to_break,
    stands_to_destroy,
    stands_to_shatter,
    stands_when_broken,
    without_stands,
)
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.base.sizes import stands_of
from conquest.rulings.garrison.occupying import siege_lifted


def parted_enemies(before: Battlefield, survivors: Regiment) -> list[Regiment]:
    """The enemies that touched the regiment before its casualties, and no longer do."""
    body = before.outline(survivors)
    enemies = touching_enemies(before, before.regiment(survivors.id))
    return [enemy for enemy in enemies if not meets(body, before.outline(enemy))]


def closed_up(before: Battlefield, survivors: Regiment) -> Battlefield:
    """The table with the survivors on it, and each enemy that they left standing apart back in contact."""
    table = before.put(survivors)
    for enemy in parted_enemies(before, survivors):
        # A garrison cannot be pushed, so its attacker is.
        pair = (table.regiment(survivors.id), enemy)
        mover, fixed = pair if enemy.garrison else pair[::-1]
        if not touching_enemies(table, mover) and (pushed := _pushed(table, mover, fixed)):
            table = table.put(pushed)
    return table


def _pushed(table: Battlefield, mover: Regiment, fixed: Regiment) -> Regiment | None:
    """The regiment pushed back into contact, by the shortest way that has room."""
    body = table.outline(mover)
    gaps = sorted(
        (closest_points(body, stand) for stand in stands_of(table, fixed)), key=lambda g: math.dist(*g)
    )
    ways = (displaced(table, mover, Slide(bearing(*gap), math.dist(*gap)), fixed) for gap in gaps)
    return next(filter(None, ways), None)


@dataclass(frozen=True)
class WoundRuling(Ruling[int]):
    """`removed` are the stands that go, as they were numbered. There are no `survivors` if all do.

    `displaced` are the enemies that are pushed back into contact.
    """

    parts = (Part.SUFFERS,)

    before: Battlefield = field(repr=False, compare=False)
    regiment: Regiment
    removed: tuple[int, ...]
    survivors: Regiment | None
    displaced: tuple[Regiment, ...] = ()
    shattered: bool = False
    close_call: bool = False

    @property
    def verdict(self) -> int:
        return len(self.removed)

    @property
    def broken(self) -> bool:
        return self.survivors is None or self.survivors.broken

    @property
    def evidence(self) -> tuple[int, ...]:
        return self.removed

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return (self.regiment,)

    @property
    def edit(self) -> Suffer | Destroy:
        return Suffer(self.survivors, self.displaced) if self.survivors else Destroy(self.regiment.id)

    @cached_property
    def after(self) -> Battlefield:
        table, held = self.before, self.regiment.garrison
        if self.survivors:
            after = table.put(self.survivors, *self.displaced)
        else:
            after = (siege_lifted(table, table.piece(held)) if held else table).without(self.regiment.id)
        return with_fights_ended(table, after)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        return tuple(Reason(rule, message, (self.regiment.id,)) for rule, message in self._steps())

    def _steps(self) -> Iterator[tuple[str, Message]]:
        regiment, left = self.regiment, self.survivors
        if self.shattered:
            had = stands_when_broken(self.before, regiment)
            key = "wound.shattered" if regiment.broken else "wound.breaks_and_shatters"
            yield "R9", Message(key, had=had, needed=half_of(had))
            return
        if left is None:
            yield "R7", Message("wound.destroyed", stands=regiment.stands)
            return
        if self.removed:
            yield "R7", Message("wound.removed", count=len(self.removed))
            if regiment.at and set(touching_stands(self.before, regiment)) - set(self.removed):
                yield "R7", Message("wound.spared")
        if left.wounded:
            yield "R7", Message("wound.next", count=left.wounded, of=regiment.profile.wounds or 0)
        if self.removed:
            yield from self._breaking_steps(left)
            yield from self._contact_steps(left)

    def _breaking_steps(self, left: Regiment) -> Iterator[tuple[str, Message]]:
        if rule := left.profile.rule(Effect.NEVER_BROKEN):
            yield "F6", rule.line().message
        elif not self.regiment.broken:
            start = left.stands + left.lost
            key = "wound.breaks" if left.broken else "wound.holds"
            yield "R8", Message(key, lost=left.lost, start=start, needed=half_of(start))
        if left.broken and (rule := left.profile.rule(Effect.NEVER_SHATTERED)):
            yield "R9", Message("wound.never_shattered", rule=rule.name)
        elif left.broken and (more := stands_to_shatter(self.before, left)) < left.stands:
            yield "R9", Message("wound.to_shatter", count=more)

    def _contact_steps(self, left: Regiment) -> Iterator[tuple[str, Message]]:
        before, after = self.before, self.after
        casualties_off = without_stands(before, self.regiment, len(self.removed))
        for enemy in parted_enemies(before, casualties_off):
            now = after.regiment(enemy.id)
            if meets(after.outline(now), after.outline(left)):
                was, pushed = (casualties_off, left) if enemy.garrison else (enemy, now)
                length = Inches(math.dist(was.pose.at, pushed.pose.at))
                yield "R10", Message("wound.pushed", name=pushed.label, length=length)
            else:
                cause = "busy" if touching_enemies(after, left if enemy.garrison else now) else "no_room"
                yield "R10", Message(f"wound.parted.{cause}", name=enemy.label)


def wound(table: Battlefield, regiment_id: str, wounds: int) -> WoundRuling:
    """R7-R10: so many more wounds. Raises `BadInput` if the profile does not say how many a stand takes."""
    regiment = table.regiment(regiment_id)
    if wounds < 0:
        raise BadInput(Message("wound.error.negative", given=wounds))
    if not regiment.profile.wounds:
        raise BadInput(Message("wound.error.no_wounds", name=regiment.label))
    lost, wounded = divmod(
        min(regiment.wounded, regiment.profile.wounds - 1) + wounds, regiment.profile.wounds
    )
    return _ruled(table, regiment, lost, wounded)


def lose_stands(table: Battlefield, regiment_id: str, count: int = 1) -> WoundRuling:
    """As `wound`, for whole stands. The one that is wounded goes first."""
    return _ruled(table, table.regiment(regiment_id), count, 0)


def _ruled(table: Battlefield, regiment: Regiment, count: int, wounded: int) -> WoundRuling:
    order = removal_order(table, regiment)
    if count >= stands_to_destroy(table, regiment):
        return WoundRuling(table, regiment, order, None, shattered=count < regiment.stands)
    left = replace(without_stands(table, regiment, count), wounded=wounded)
    if not count:
        return WoundRuling(table, regiment, (), left)
    broken = regiment.broken or count >= stands_to_break(table, regiment)
    left = replace(left, lost=lost_this_round(table, regiment) + count, lost_round=table.round, broken=broken)
    after = closed_up(table, left)
    displaced = tuple(
        other
        for other in after.regiments
        if other.side is not left.side and other is not table.things[other.id]
    )
    return WoundRuling(table, regiment, order[:count], after.regiment(left.id), displaced)
