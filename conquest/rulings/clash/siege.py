"""G4, G6, G13-G15: who fights whom at a garrison, and what follows when the occupier falls."""

from dataclasses import dataclass, field

import shapely

from conquest.model import BadInput, Battlefield, Formation, Inches, Message, Piece, Reason, Regiment
from conquest.model.edits import Destroy
from conquest.model.effects import Part
from conquest.model.measuring import HALO, TOUCH, overlaps
from conquest.rulings.base.contact import with_fights_ended
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.clash.rules import enemies_in_the_open, instead_reason
from conquest.rulings.garrison.halo import besiegers
from conquest.rulings.garrison.occupying import (
    OccupyRuling,
    defense_reason,
    garrison_values,
    is_held_back,
    occupy,
    siege_lifted,
)


@dataclass(frozen=True)
class Attacker:
    """An enemy that touches the piece. If it also touches other enemies, it must fight those `instead`."""

    regiment: Regiment
    formation: Formation
    instead: tuple[Regiment, ...]

    @property
    def in_contact(self) -> range:
        """G13: the stands that count as in contact with the occupier, from 0 at the front left."""
        return range(0 if self.instead else self.formation.files)

    @property
    def supporting(self) -> range:
        return range(0) if self.instead else range(self.formation.files, self.formation.count)


@dataclass(frozen=True)
class FightRuling(Ruling[int]):
    """`defense` is the occupier's with the piece's added, or None if its own is not given."""

    parts = (Part.STRIKES | Part.STRUCK | Part.SUFFERS,)

    before: Battlefield = field(repr=False, compare=False)
    occupier: Regiment
    piece: Piece
    attackers: tuple[Attacker, ...]
    defense_bonus: int
    may_withdraw: bool
    reasons: tuple[Reason, ...]
    close_call: bool = False

    @property
    def verdict(self) -> int:
        """How many enemies are in the fight."""
        return len(self.attackers)

    @property
    def evidence(self) -> tuple[Attacker, ...]:
        return self.attackers

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return self.occupier, *(attacker.regiment for attacker in self.attackers)

    @property
    def defense(self) -> int | None:
        own = self.occupier.profile.defense
        return None if own is None else own + self.defense_bonus

    @property
    def in_contact(self) -> int:
        """G14: how many of the occupier's stands count as in contact."""
        return self.occupier.all_stands if self.attackers else 0


@dataclass(frozen=True)
class Victory(Ruling[bool]):
    """The occupier has `fallen`. The victor may then take the `occupation`, if allowed, or reform."""

    parts = (Part.MOVES,)

    before: Battlefield = field(repr=False, compare=False)
    fallen: Regiment
    occupation: OccupyRuling
    reasons: tuple[Reason, ...]
    close_call: bool = False

    @property
    def verdict(self) -> bool:
        return self.occupation.allowed

    @property
    def evidence(self) -> tuple[Regiment, Piece]:
        return self.occupation.evidence

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return self.occupation.concerned

    @property
    def edit(self) -> Destroy:
        return Destroy(self.fallen.id)

    @property
    def after(self) -> Battlefield:
        return self.occupation.before

    table = after


def fight(table: Battlefield, piece_id: str) -> FightRuling:
    """Which stands count as in contact round a held garrison, and which support. No dice are rolled."""
    piece = table.piece(piece_id)
    bonus = garrison_values(piece).defense
    if (occupier := table.occupier(piece_id)) is None:
        raise BadInput(Message("fight.error.empty", piece=piece.label))
    attackers = tuple(_attacker(table, enemy) for enemy in besiegers(table, piece))
    may_withdraw = not is_held_back(table, occupier)
    reasons = (
        *(_attack_reason(attacker) for attacker in attackers),
        *_near_misses(table, occupier, piece, attackers),
        _occupier_reason(occupier, piece, attackers),
        defense_reason(occupier, piece),
        *([Reason("G12", Message("fight.no_impact"), (piece.id,))] if attackers else []),
        Reason("G6", Message("fight.may_withdraw"), (occupier.id,))
        if may_withdraw
        else Reason("G5", Message("garrison.stays", round=occupier.occupied_round), (occupier.id,)),
    )
    return FightRuling(table, occupier, piece, attackers, bonus, may_withdraw, reasons)


def destroy_occupier(table: Battlefield, piece_id: str, attacker_id: str) -> Victory:
    """G15: this attacker has destroyed the regiment in the piece."""
    ruling, victor = fight(table, piece_id), table.regiment(attacker_id)
    if not any(attacker.regiment == victor and attacker.in_contact for attacker in ruling.attackers):
        raise BadInput(Message("fight.error.not_attacking", regiment=victor.label, piece=ruling.piece.label))
    after = with_fights_ended(table, siege_lifted(table, ruling.piece).without(ruling.occupier.id))
    occupation = occupy(after, attacker_id, piece_id)
    ids = (attacker_id, piece_id)
    reasons = (
        *([Reason("G15", Message("fight.may_occupy"), ids)] if occupation.allowed else occupation.reasons),
        Reason("G15", Message("fight.or_reform" if occupation.allowed else "fight.may_reform"), ids),
        Reason("G11", Message("fight.left_in_halo"), tuple(one.regiment.id for one in ruling.attackers)),
    )
    return Victory(table, ruling.occupier, occupation, reasons)


def _attacker(table: Battlefield, regiment: Regiment) -> Attacker:
    return Attacker(regiment, table.formation(regiment), enemies_in_the_open(table, regiment))


def _attack_reason(attacker: Attacker) -> Reason:
    regiment = attacker.regiment
    if attacker.instead:
        return instead_reason(regiment, attacker.instead)
    key = "fight.attacks_supported" if attacker.supporting else "fight.attacks"
    front, rest = len(attacker.in_contact), len(attacker.supporting)
    return Reason("G13", Message(key, regiment=regiment.label, front=front, rest=rest), (regiment.id,))


def _near_misses(
    table: Battlefield, occupier: Regiment, piece: Piece, attackers: tuple[Attacker, ...]
) -> list[Reason]:
    """Enemies that look as if they were in the fight, and why they are not."""
    attacking = {attacker.regiment.id for attacker in attackers}
    reasons = []
    for enemy in table.standing:
        outline = table.outline(enemy)
        if (
            enemy.side is occupier.side
            or enemy.id in attacking
            or not shapely.dwithin(outline, piece.outline, HALO)
        ):
            continue
        key = "fight.on_the_piece" if overlaps(outline, piece.outline) else "fight.short"
        message = Message(key, regiment=enemy.label, gap=Inches(outline.distance(piece.outline), TOUCH))
        reasons.append(Reason("M2", message, (enemy.id,)))
    return reasons


def _occupier_reason(occupier: Regiment, piece: Piece, attackers: tuple[Attacker, ...]) -> Reason:
    key = ("fight.nobody", "fight.defends", "fight.defends_choosing")[min(len(attackers), 2)]
    enemies = tuple(attacker.regiment for attacker in attackers)
    message = Message(
        key, regiment=occupier.label, piece=piece.label, enemies=tuple(one.label for one in enemies)
    )
    return Reason("G14", message, (occupier.id, *(one.id for one in enemies)))
