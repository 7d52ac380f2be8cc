"""R6: an engaged regiment is held, unless it withdraws."""

from collections.abc import Iterator, Sequence

from conquest.geometry.motion import Turn
from conquest.model import BadInput, Battlefield, Formation, Message, Reason, Regiment, RegimentClass
from conquest.rulings.base.contact import engaged_reason, touching_enemies, touching_stands
from conquest.rulings.base.losses import lent_reasons
from conquest.rulings.base.ruling import Fault
from conquest.rulings.move.route import after


def may_withdraw(table: Battlefield, regiment: Regiment) -> bool:
    return regiment.profile.class_ is not RegimentClass.HEAVY and bool(touching_enemies(table, regiment))


def holds(table: Battlefield, regiment: Regiment, withdraws: bool = False) -> Iterator[Fault]:
    enemies = touching_enemies(table, regiment)
    if withdraws and not enemies:
        raise BadInput(Message("withdraw.error.not_engaged", name=regiment.label))
    if enemies and not may_withdraw(table, regiment):
        yield Fault("engaged", engaged_reason("engaged.heavy", regiment, enemies))
    elif enemies and not withdraws:
        yield Fault("engaged", engaged_reason("engaged.held", regiment, enemies))


def start_of(table: Battlefield, regiment: Regiment, withdraws: bool) -> Formation:
    """Where its steps begin. To withdraw, it faces about on the spot."""
    formation = table.formation(regiment)
    return after(formation, Turn(formation.centre, 180)) if withdraws else formation


def withdrawal_reasons(table: Battlefield, regiment: Regiment, faults: Sequence[Fault]) -> tuple[Reason, ...]:
    """None where its Class forbids it, as that fault says all."""
    if any(fault.code == "engaged" for fault in faults):
        return ()
    key = "withdraw.stays" if faults else "withdraw.leaves"
    cost = "withdraw.cost.no_resolve" if regiment.profile.resolve == 0 else "withdraw.cost"
    return (
        engaged_reason(key, regiment, touching_enemies(table, regiment)),
        Reason("R6", Message(cost, dice=len(touching_stands(table, regiment))), (regiment.id,)),
        *lent_reasons(regiment, regiment.broken),
    )
