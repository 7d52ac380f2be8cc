"""The ruling on wounds that a regiment has taken."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from conquest.model import BadInput, Battlefield, Message, Reason, Regiment
from conquest.model.edits import Destroy, Suffer
from conquest.rules.casualties.removal import removal_order, without_stands
from conquest.rules.common.contact import touching_stands
from conquest.rules.common.ruling import Ruling
from conquest.rules.garrison.occupying import siege_lifted


@dataclass(frozen=True)
class WoundRuling(Ruling[int]):
    """`removed` are the stands that go, as they were numbered. There are no `survivors` if all do."""

    before: Battlefield = field(repr=False, compare=False)
    regiment: Regiment
    removed: tuple[int, ...]
    survivors: Regiment | None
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
        return Suffer(self.survivors) if self.survivors else Destroy(self.regiment.id)

    @cached_property
    def after(self) -> Battlefield:
        table, held = self.before, self.regiment.garrison
        if self.survivors:
            return table.put(self.survivors)
        return (siege_lifted(table, table.piece(held)) if held else table).without(self.regiment.id)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        return tuple(Reason(rule, message, (self.regiment.id,)) for rule, message in self._steps())

    def _steps(self) -> Iterator[tuple[str, Message]]:
        regiment, left = self.regiment, self.survivors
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
            start = left.stands + left.lost
            key = "wound.breaks" if left.lost >= math.ceil(start / 2) else "wound.holds"
            yield "R8", Message(key, lost=left.lost, start=start, needed=math.ceil(start / 2))


def wound(table: Battlefield, regiment_id: str, wounds: int) -> WoundRuling:
    """R7, R8: so many more wounds. Raises `BadInput` if the profile does not say how many a stand takes."""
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


def stands_to_break(table: Battlefield, regiment: Regiment) -> int:
    """R8: how many more it would have to lose in this round."""
    lost = _lost(table, regiment)
    return max(math.ceil((regiment.stands + lost) / 2) - lost, 1)


def _lost(table: Battlefield, regiment: Regiment) -> int:
    return regiment.lost if regiment.lost_round == table.round else 0


def _ruled(table: Battlefield, regiment: Regiment, count: int, wounded: int) -> WoundRuling:
    removed = removal_order(table, regiment)[:count]
    if count >= regiment.stands:
        return WoundRuling(table, regiment, removed, None)
    left = replace(without_stands(table, regiment, count), wounded=wounded)
    if count:
        broken = regiment.broken or count >= stands_to_break(table, regiment)
        left = replace(left, lost=_lost(table, regiment) + count, lost_round=table.round, broken=broken)
    return WoundRuling(table, regiment, removed, left)
