"""The two questions: is this placement legal, and can the regiment get out at all?"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from typing import Literal

from conquest.caching import cached_property
from conquest.cancelling import report_progress
from conquest.i18n.message import Value
from conquest.model import BadInput, Battlefield, Formation, Inches, Message, Piece, Pose, Reason, Regiment
from conquest.model.edits import MarchOut
from conquest.model.effects import Effect, Part
from conquest.rulings.base.bounds import placed_against
from conquest.rulings.base.contact import with_fights_ended
from conquest.rulings.base.ruling import Fault, Ruling, march_reasons, shortfall
from conquest.rulings.garrison.halo import besiegers
from conquest.rulings.garrison.occupying import is_held_back, siege_lifted
from conquest.rulings.march_out.exits import READING, TIGHT, Exit, OnProgress, Searches
from conquest.rulings.march_out.faults import (
    Stretch,
    Surroundings,
    numbered,
    placement_faults,
    stretch,
    surroundings_of,
)
from conquest.rulings.march_out.sides import facing_the_enemy
from conquest.rulings.march_out.step import StepAway, step_away, step_reasons


def said(regiment: Regiment, key: str, **values: Value) -> Message:
    """A text that speaks of being Broken has another form, for a regiment that never is."""
    speaks_of_it = key.endswith(("broken", "twice", "would.clean", "would.legal"))
    is_spared = speaks_of_it and regiment.profile.rule(Effect.NEVER_BROKEN)
    return Message(f"{key}.never" if is_spared else key, **values)


class Outcome(StrEnum):
    CLEAN = "clean"
    BROKEN = "broken"
    TRAPPED = "trapped"
    NOT_ALLOWED = "not_allowed"


@dataclass(frozen=True, kw_only=True)
class PlacementRuling(Ruling[str]):
    """A legal placement has a `step`.

    `clean_placement` is the nearer one that G8 holds against it. While `pending`, that is not known.
    """

    parts = (Part.MOVES,)

    before: Battlefield = field(repr=False)
    regiment: Regiment
    piece: Piece
    formation: Formation
    stretch: Stretch
    faults: tuple[Fault, ...] = ()
    reasons: tuple[Reason, ...] = ()
    step: StepAway | None = None
    broken: bool = False
    close_call: bool = False
    clean_placement: Formation | None = None
    pending: bool = False
    _searches: Searches = field(repr=False, compare=False)

    @property
    def legal(self) -> bool:
        return self.step is not None

    @property
    def breaks(self) -> bool:
        """`broken` says that it reaches beyond its March, which does not break every regiment (F6)."""
        return self.broken and not self.regiment.profile.rule(Effect.NEVER_BROKEN)

    @property
    def stepped(self) -> Pose | None:
        return self.step.pose if self.step else None

    @property
    def verdict(self) -> Literal["legal", "legal_broken", "illegal", "pending"]:
        if self.legal:
            return "legal_broken" if self.broken else "legal"
        return "pending" if self.pending else "illegal"

    @property
    def evidence(self) -> tuple[Formation | Stretch | Fault | StepAway, ...]:
        return self.formation, self.stretch, *self.faults, *([self.step] if self.step else [])

    @property
    def margin(self) -> float | None:
        """What is left of the reach, or the most that any fault is out by."""
        if self.legal:
            return self.regiment.profile.pace * (1 + self.broken) - self.stretch.longest
        return None if self.pending else shortfall(self.faults)

    @property
    def edit(self) -> MarchOut | None:
        step = self.step
        return MarchOut(self.regiment.id, step.pose, self.broken, step.in_halo) if step else None

    @cached_property
    def after(self) -> Battlefield:
        return marched_out(self.before, self.edit) if self.edit else self.before

    @property
    def table(self) -> Battlefield:
        return self.after

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return (self.regiment,)

    def _readings_at_stake(self) -> tuple[str, ...]:
        by_reach = all(fault.code in ("too_far", "clean_placement_exists") for fault in self.faults)
        return (READING,) if by_reach else ()

    def _verdict_on(self, table: Battlefield) -> str:
        return _placement(self._searches.other, self.formation.pose).verdict

    def _is_overturned_by(self, other: str) -> bool:
        """A reading that changes only `broken` does not."""
        return (other != "illegal") != self.legal


@dataclass(frozen=True, kw_only=True)
class MarchOutRuling(Ruling[str]):
    """`example` is the ruling on a placement that shows the outcome."""

    parts = (Part.MOVES,)

    before: Battlefield = field(repr=False)
    regiment: Regiment
    piece: Piece
    outcome: Outcome
    reasons: tuple[Reason, ...]
    close_call: bool = False
    example: PlacementRuling | None = None
    _searches: Searches = field(repr=False, compare=False)

    @property
    def verdict(self) -> Outcome:
        return self.outcome

    @property
    def evidence(self) -> tuple[object, ...]:
        return self.example.evidence if self.example else ()

    @property
    def margin(self) -> float | None:
        return self.example.margin if self.example else None

    @property
    def placement(self) -> Pose | None:
        return self.example.formation.pose if self.example else None

    @property
    def stepped(self) -> Pose | None:
        return self.example.stepped if self.example else None

    @property
    def concerned(self) -> tuple[Regiment, ...]:
        return (self.regiment,)

    def check(self, pose: Pose) -> PlacementRuling:
        """As `check_placement`, but going on from this ruling's search."""
        return _placement(self._searches, pose)

    def _readings_at_stake(self) -> tuple[str, ...]:
        return (READING,)

    def _verdict_on(self, table: Battlefield) -> Outcome:
        return _outcome(self._searches.other, report_progress).outcome


def marched_out(table: Battlefield, edit: MarchOut) -> Battlefield:
    """G8, G11: it may come out Broken, and it and its attackers may be left in the halo."""
    around = surroundings_of(table, edit.regiment)
    out = replace(
        around.regiment.placed(edit.pose),
        broken=around.regiment.broken or edit.broken,
        left_in_halo=edit.in_halo,
        occupied_round=0,
        # R9 counts from when it Broke.
        lost=0 if edit.broken and not around.regiment.broken else around.regiment.lost,
        facing_error=0.0,
    )
    return with_fights_ended(
        table, siege_lifted(table, around.piece).put(placed_against(table, out, around.piece))
    )


def march_out(table: Battlefield, regiment_id: str, progress: OnProgress = report_progress) -> MarchOutRuling:
    """G5-G9: can the regiment leave its garrison, in any formation, position and facing?

    `progress` is called often with the share of the search that is done. To cancel, raise from it.
    """
    return _outcome(Searches(surroundings_of(table, regiment_id)), progress)


def check_placement(
    table: Battlefield, regiment_id: str, pose: Pose, *, wait: bool = True
) -> PlacementRuling:
    """G5-G11: may the regiment be set down in this pose, and where does it then step to?

    A placement beyond March needs the search of `march_out`. Without `wait` none is made, and the ruling
    on such a placement is `pending` unless something else is wrong with it.
    """
    return _placement(Searches(surroundings_of(table, regiment_id)), pose, wait)


def _outcome(searches: Searches, progress: OnProgress) -> MarchOutRuling:
    around = searches.around
    table, regiment, piece = around.table, around.regiment, around.piece
    ruled = partial(MarchOutRuling, before=table, regiment=regiment, piece=piece, _searches=searches)
    if is_held_back(table, regiment):
        return ruled(outcome=Outcome.NOT_ALLOWED, reasons=(_too_soon(around),))
    march = regiment.profile.pace
    exits = [searches.within(march, lambda share: progress(share / 2))]
    if exits[0].pose is None:
        exits.append(searches.within(2 * march, lambda share: progress((1 + share) / 2)))
    close = any(one.close for one in exits)
    if (pose := exits[-1].pose) is None:
        trapped = Message("march_out.trapped", piece=piece.label, twice=Inches.limit(2 * march))
        reasons = (
            _none_clean(around),
            Reason("G9", trapped, _hemmed_in_by(around)),
            *_closeness(*exits),
            *march_reasons(table, regiment),
        )
        return ruled(outcome=Outcome.TRAPPED, reasons=reasons, close_call=close)
    example = _placement(searches, pose if close else facing_the_enemy(around, pose, march * len(exits)))
    return ruled(
        outcome=Outcome.BROKEN if example.broken else Outcome.CLEAN,
        reasons=(*example.reasons, *(() if example.close_call else _closeness(*exits))),
        close_call=close,
        example=example,
    )


def _placement(searches: Searches, pose: Pose, wait: bool = True) -> PlacementRuling:
    around = searches.around
    if pose.files < 1:
        raise BadInput(Message("march_out.error.no_files", files=pose.files))
    formation, march = around.formation(pose), around.regiment.profile.pace
    measured = stretch(around, formation)
    faults = [Fault("same_round", _too_soon(around))] if is_held_back(around.table, around.regiment) else []
    faults += placement_faults(around, formation)
    if measured.beyond(2 * march):
        faults.append(_reach_fault(around, measured, doubled=True))
    ruling = PlacementRuling(
        before=around.table,
        regiment=around.regiment,
        piece=around.piece,
        formation=formation,
        stretch=measured,
        _searches=searches,
    )
    closeness: tuple[Reason, ...] = ()
    if measured.beyond(march):
        clean = searches.within(march, report_progress) if wait else None
        if clean is None:
            ruling = replace(ruling, pending=not faults)
        elif clean.pose:
            faults.append(_reach_fault(around, measured, doubled=False))
            ruling = replace(ruling, clean_placement=around.formation(clean.pose))
        # The search decides the verdict only when nothing else is wrong.
        if clean and all(fault.code == "clean_placement_exists" for fault in faults):
            ruling, closeness = replace(ruling, close_call=clean.close), _closeness(clean)
    if faults or ruling.pending:
        return replace(
            ruling,
            faults=tuple(faults),
            reasons=(
                *(fault.reason for fault in faults),
                *closeness,
                *march_reasons(around.table, around.regiment),
            ),
        )
    return _carried_out(around, ruling, closeness)


def _carried_out(
    around: Surroundings, ruling: PlacementRuling, closeness: tuple[Reason, ...]
) -> PlacementRuling:
    broken = bool(ruling.stretch.beyond(around.regiment.profile.pace))
    step = step_away(around, ruling.formation)
    reasons = (
        *_reach_reasons(around, ruling.stretch, broken),
        *step_reasons(around, step),
        _cost(around),
        *closeness,
        *march_reasons(around.table, around.regiment),
    )
    return replace(ruling, reasons=reasons, step=step, broken=broken)


def _too_soon(around: Surroundings) -> Reason:
    regiment = around.regiment
    message = Message("march_out.same_round", round=regiment.occupied_round, next=regiment.occupied_round + 1)
    return Reason("G5", message, (regiment.id,))


def _measure(around: Surroundings, measured: Stretch) -> Message:
    key = f"march_out.measure.{around.table.readings.march_out_reach}"
    march = around.regiment.profile.pace
    return Message(key, distance=Inches.among(measured.longest, march, 2 * march), piece=around.piece.label)


def _reach_fault(around: Surroundings, measured: Stretch, doubled: bool) -> Fault:
    limit = around.regiment.profile.pace * (2 if doubled else 1)
    stands, over = measured.beyond(limit), measured.longest - limit
    message = Message(
        "march_out.too_far" if doubled else "march_out.clean_placement_exists",
        stands=numbered(stands),
        over=Inches(over, 0),
        limit=Inches.limit(limit),
    )
    reason = Reason("G8", message, (around.regiment.id,))
    return Fault(
        "too_far" if doubled else "clean_placement_exists", reason, by=over, stands=stands, span=measured.span
    )


def _reach_reasons(around: Surroundings, measured: Stretch, broken: bool) -> tuple[Reason, ...]:
    ids = (around.regiment.id, around.piece.id)
    limit = around.regiment.profile.pace * (2 if broken else 1)
    values: dict[str, Message | Inches] = {
        "measure": _measure(around, measured),
        "limit": Inches.limit(limit),
    }
    placed = Reason(
        "G7", Message("march_out.placed", piece=around.piece.label), (*ids, *_hemmed_in_by(around))
    )
    if broken:
        twice = Reason("G8", said(around.regiment, "march_out.within_twice", **values), ids)
        unbroken = around.regiment.profile.rule(Effect.NEVER_BROKEN)
        outcome = unbroken.line(*ids) if unbroken else Reason("R8", Message("wound.while_broken"), ids)
        return _none_clean(around), twice, placed, outcome
    return placed, Reason("G7", Message("march_out.within_march", **values), ids)


def _none_clean(around: Surroundings) -> Reason:
    message = Message("march_out.none_clean", march=Inches.limit(around.regiment.profile.pace))
    return Reason("G8", message, _hemmed_in_by(around))


def _hemmed_in_by(around: Surroundings) -> tuple[str, ...]:
    near = around.limits(around.piece.outline, around.regiment.profile.pace)
    return tuple(dict.fromkeys(limit.thing.id for limit in near))


def _cost(around: Surroundings) -> Reason:
    if not (enemies := besiegers(around.table, around.piece)):
        return Reason("G6", Message("march_out.actions"), (around.regiment.id,))
    message = Message("march_out.withdraws", enemies=tuple(enemy.label for enemy in enemies))
    return Reason("G6", message, tuple(enemy.id for enemy in enemies))


def _closeness(*exits: Exit) -> tuple[Reason, ...]:
    if (doubt := max(one.doubt for one in exits)) > TIGHT:
        return (Reason("G9", Message("march_out.unproven", doubt=Inches(doubt, TIGHT))),)
    close = next((one for one in exits if one.close), None)
    if close is None:
        return ()
    return (Reason("G9", Message("march_out.only_just" if close.pose else "march_out.nearly")),)
