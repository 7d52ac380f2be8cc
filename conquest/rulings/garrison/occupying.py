"""G1, G3-G5: occupying a garrison."""

from dataclasses import dataclass, field, replace

from conquest.model import BadInput, Battlefield, Garrison, Message, Piece, Reason, Regiment
from conquest.model.edits import Occupy
from conquest.model.effects import Effect, Part
from conquest.model.profile import RegimentType
from conquest.rulings.base.ruling import Ruling
from conquest.rulings.garrison.halo import besiegers


@dataclass(frozen=True)
class OccupyRuling(Ruling[bool]):
    parts = (Part.MOVES,)

    before: Battlefield = field(repr=False, compare=False)
    regiment: Regiment
    piece: Piece
    allowed: bool
    reasons: tuple[Reason, ...]
    close_call: bool = False

    @property
    def verdict(self) -> bool:
        return self.allowed

    @property
    def evidence(self) -> tuple[Regiment, Piece]:
        return self.regiment, self.piece

    @property
    def edit(self) -> Occupy | None:
        return Occupy(self.regiment.id, self.piece.id) if self.allowed else None

    @property
    def after(self) -> Battlefield:
        return moved_in(self.before, self.edit) if self.edit else self.before

    table = after

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return (self.regiment,)

    def _readings_at_stake(self) -> tuple[str, ...]:
        return ("character_capacity",) if self.regiment.on_foot else ()

    def _verdict_on(self, table: Battlefield) -> bool:
        return occupy(table, self.regiment.id, self.piece.id).allowed


def moved_in(table: Battlefield, edit: Occupy) -> Battlefield:
    """G3, G5: it is lifted onto the piece, and the round is noted."""
    regiment, piece = table.regiment(edit.regiment), table.piece(edit.piece)
    garrison_values(piece)
    if (holder := table.occupier(piece.id)) and holder.id != regiment.id:
        raise BadInput(Message("garrison.held", piece=piece.label, holder=holder.label))
    return table.put(
        replace(
            regiment,
            at=None,
            garrison=piece.id,
            occupied_round=table.round,
            left_in_halo=False,
            left_near_enemy=False,
        )
    )


def is_held_back(table: Battlefield, occupier: Regiment) -> bool:
    """G5: it went in this round."""
    return occupier.occupied_round >= table.round


def siege_lifted(table: Battlefield, piece: Piece) -> Battlefield:
    """The table once the occupier has gone. Its attackers are left in the halo by no move of theirs (G11)."""
    return table.put(*(replace(regiment, left_in_halo=True) for regiment in besiegers(table, piece)))


def garrison_values(piece: Piece) -> Garrison:
    """G1: the piece's Defense and Capacity. Asking this of other terrain is bad input."""
    if piece.garrison is None:
        raise BadInput(Message("garrison.error.not_a_garrison", piece=piece.label))
    return piece.garrison


def occupy(table: Battlefield, regiment_id: str, piece_id: str) -> OccupyRuling:
    """G3: may this regiment hold this piece? How it gets there is for the March to rule on."""
    regiment, piece = table.regiment(regiment_id), table.piece(piece_id)
    ids = (regiment.id, piece.id)
    if refusals := _refusals(table, regiment, piece):
        return OccupyRuling(table, regiment, piece, False, refusals)
    capacity = garrison_values(piece).capacity
    reasons = (
        Reason("G3", Message("garrison.fits", stands=_lodgers(table, regiment), capacity=capacity), ids),
        Reason("G3", Message("garrison.activation_ends"), ids),
        defense_reason(regiment, piece),
        Reason("L5", Message("garrison.sees", size=piece.size), ids),
        Reason("G5", Message("garrison.stays", round=table.round), ids),
    )
    return OccupyRuling(table, regiment, piece, True, reasons)


def _lodgers(table: Battlefield, regiment: Regiment) -> int:
    """R5: the stands that count toward Capacity."""
    return regiment.all_stands if table.readings.character_capacity else regiment.stands


def may_hold(table: Battlefield, regiment: Regiment, piece: Piece) -> bool:
    """G3: whether it could occupy the piece if that were empty."""
    return not _unfitness(table, regiment, piece)


def _unfitness(table: Battlefield, regiment: Regiment, piece: Piece) -> list[Reason]:
    capacity = garrison_values(piece).capacity
    ids = (regiment.id, piece.id)
    refusals = []
    if regiment.profile.type is not RegimentType.INFANTRY:
        kind = Message(f"type.{regiment.profile.type}")
        refusals.append(Reason("G3", Message("garrison.not_infantry", type=kind), ids))
    if _lodgers(table, regiment) > capacity:
        too_many = Message("garrison.too_many", stands=_lodgers(table, regiment), capacity=capacity)
        refusals.append(Reason("G3", too_many, ids))
    if rule := regiment.profile.rule(Effect.NO_GARRISON):
        refusals.append(rule.cited("special.no_garrison", *ids))
    return refusals


def _refusals(table: Battlefield, regiment: Regiment, piece: Piece) -> tuple[Reason, ...]:
    refusals = _unfitness(table, regiment, piece)
    if holder := table.occupier(piece.id):
        held = Message("garrison.held", piece=piece.label, holder=holder.label)
        refusals.append(Reason("G3", held, (holder.id, piece.id)))
    return tuple(refusals)


def defense_reason(regiment: Regiment, piece: Piece) -> Reason:
    """G4: what the piece adds to the regiment's Defense, with the total if its own is known."""
    bonus = garrison_values(piece).defense
    if regiment.profile.defense is None:
        message = Message("garrison.defense_bonus", regiment=regiment.label, bonus=bonus)
    else:
        own = regiment.profile.defense
        message = Message(
            "garrison.defense", regiment=regiment.label, own=own, bonus=bonus, total=own + bonus
        )
    return Reason("G4", message, (regiment.id, piece.id))
