"""The two questions: is this placement legal, and can the regiment get out at all?"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal

from conquest.model import BadInput, Battlefield, Formation, Inches, Message, Piece, Pose, Reason, Regiment
from conquest.rules.common.ruling import Dependence, dependences
from conquest.rules.garrison.occupying import besiegers, siege_lifted
from conquest.rules.march_out.exits import TIGHT, Exit, Progress, find_exit, known_exit
from conquest.rules.march_out.faults import Fault, Stretch, numbered, placement_faults, stretch
from conquest.rules.march_out.step import Step, step_away, step_reasons
from conquest.rules.march_out.surroundings import Surroundings, surroundings_of

# The only reading that bears on a march-out.
READING = "march_out_reach"


class Outcome(StrEnum):
    CLEAN = "clean"
    BROKEN = "broken"
    TRAPPED = "trapped"
    NOT_ALLOWED = "not_allowed"


@dataclass(frozen=True)
class _Ruling:
    """`before` is the battlefield that was ruled on."""

    before: Battlefield
    regiment: Regiment
    piece: Piece


@dataclass(frozen=True)
class PlacementRuling(_Ruling):
    """A legal placement has a `step`, and `table` is the battlefield after it.

    `clean_placement` is the nearer one that G8 holds against it. While `pending`, that is not known yet.
    """

    formation: Formation
    stretch: Stretch
    faults: tuple[Fault, ...]
    reasons: tuple[Reason, ...]
    table: Battlefield
    step: Step | None = None
    broken: bool = False
    close_call: bool = False
    clean_placement: Formation | None = None
    pending: bool = False

    @property
    def legal(self) -> bool:
        return self.step is not None

    @property
    def stepped(self) -> Pose | None:
        return self.step.pose if self.step else None

    @property
    def verdict(self) -> Literal["legal", "legal_broken", "illegal", "pending"]:
        if self.legal:
            return "legal_broken" if self.broken else "legal"
        return "pending" if self.pending else "illegal"

    @cached_property
    def dependences(self) -> tuple[Dependence[str], ...]:
        """What the other reading would make of it, if that differs. This may need a search of its own."""

        def verdict(table: Battlefield) -> str:
            return check_placement(table, self.regiment.id, self.formation.pose).verdict

        if any(fault.code not in ("too_far", "clean_placement_exists") for fault in self.faults):
            return ()
        return dependences(self.before, [READING], verdict, self.verdict)

    @property
    def depends_on(self) -> tuple[str, ...]:
        """The readings that change `legal`. One that changes only `broken` is not among them."""
        return tuple(one.reading for one in self.dependences if (one.verdict != "illegal") != self.legal)


@dataclass(frozen=True)
class MarchOutRuling(_Ruling):
    """`example` is the ruling on a placement that shows the outcome."""

    outcome: Outcome
    reasons: tuple[Reason, ...]
    close_call: bool = False
    example: PlacementRuling | None = None

    @property
    def placement(self) -> Pose | None:
        return self.example.formation.pose if self.example else None

    @property
    def stepped(self) -> Pose | None:
        return self.example.stepped if self.example else None

    @cached_property
    def dependences(self) -> tuple[Dependence[str], ...]:
        """The outcome under the other reading, if it differs. This needs a search of its own."""
        return dependences(
            self.before, [READING], lambda table: march_out(table, self.regiment.id).outcome, self.outcome
        )

    @property
    def depends_on(self) -> tuple[str, ...]:
        return tuple(one.reading for one in self.dependences)


def _unwatched(share: float) -> None:
    """Nobody is waiting on the search."""


def march_out(table: Battlefield, regiment_id: str, progress: Progress = _unwatched) -> MarchOutRuling:
    """G5-G9: can the regiment leave its garrison, in any formation, position and facing?

    `progress` is called often with the share of the search that is done. To cancel, raise from it.
    """
    around = surroundings_of(table, regiment_id)
    regiment, piece = around.regiment, around.piece
    if around.too_soon:
        return MarchOutRuling(table, regiment, piece, Outcome.NOT_ALLOWED, (_too_soon(around),))
    exits = [find_exit(around, regiment.march, lambda share: progress(share / 2))]
    if exits[0].pose is None:
        exits.append(find_exit(around, 2 * regiment.march, lambda share: progress((1 + share) / 2)))
    close = any(one.close for one in exits)
    if (pose := exits[-1].pose) is None:
        trapped = Message("march_out.trapped", piece=piece.label, twice=Inches(2 * regiment.march))
        reasons = (_none_clean(around), Reason("G9", trapped, _hemmed_in_by(around)), *_closeness(*exits))
        return MarchOutRuling(table, regiment, piece, Outcome.TRAPPED, reasons, close)
    example = check_placement(table, regiment_id, pose)
    reasons = (*example.reasons, *(() if example.close_call else _closeness(*exits)))
    outcome = Outcome.BROKEN if example.broken else Outcome.CLEAN
    return MarchOutRuling(table, regiment, piece, outcome, reasons, close, example)


def check_placement(
    table: Battlefield, regiment_id: str, pose: Pose, *, wait: bool = True
) -> PlacementRuling:
    """G5-G11: may the regiment be set down in this pose, and where does it then step to?

    A placement beyond March needs the search of `march_out`. Without `wait`, the ruling is `pending` until
    that has been made.
    """
    around = surroundings_of(table, regiment_id)
    if pose.files < 1:
        raise BadInput(Message("march_out.error.no_files", files=pose.files))
    formation, march = around.formation(pose), around.regiment.march
    measured = stretch(around, formation)
    faults = [Fault("same_round", _too_soon(around))] if around.too_soon else []
    faults += placement_faults(around, formation)
    if measured.beyond(2 * march):
        faults.append(_reach_fault(around, measured, doubled=True))
    ruling = PlacementRuling(table, around.regiment, around.piece, formation, measured, (), (), table)
    closeness: tuple[Reason, ...] = ()
    if measured.beyond(march):
        clean = find_exit(around, march, _unwatched) if wait else known_exit(around, march)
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
            ruling, faults=tuple(faults), reasons=(*(fault.reason for fault in faults), *closeness)
        )
    return _carried_out(around, ruling, closeness)


def _carried_out(
    around: Surroundings, ruling: PlacementRuling, closeness: tuple[Reason, ...]
) -> PlacementRuling:
    table, regiment, piece = around.table, around.regiment, around.piece
    broken = bool(ruling.stretch.beyond(regiment.march))
    step = step_away(around, ruling.formation)
    reasons = (
        *_reach_reasons(around, ruling.stretch, broken),
        *step_reasons(around, step),
        _cost(around),
        *closeness,
    )
    out = replace(regiment.placed(step.pose), broken=regiment.broken or broken, left_in_halo=step.in_halo)
    after = siege_lifted(table, piece).put(replace(out, occupied_round=0))
    return replace(ruling, reasons=reasons, table=after, step=step, broken=broken)


def _too_soon(around: Surroundings) -> Reason:
    regiment = around.regiment
    message = Message("march_out.same_round", round=regiment.occupied_round, next=regiment.occupied_round + 1)
    return Reason("G5", message, (regiment.id,))


def _measure(around: Surroundings, measured: Stretch, limit: float) -> Message:
    key = f"march_out.measure.{around.table.readings.march_out_reach}"
    return Message(key, distance=Inches(measured.longest, limit), piece=around.piece.label)


def _reach_fault(around: Surroundings, measured: Stretch, doubled: bool) -> Fault:
    limit = around.regiment.march * (2 if doubled else 1)
    stands, over = measured.beyond(limit), measured.longest - limit
    message = Message(
        "march_out.too_far" if doubled else "march_out.clean_placement_exists",
        stands=numbered(stands),
        over=Inches(over, 0),
        limit=Inches(limit),
    )
    reason = Reason("G8", message, (around.regiment.id,))
    return Fault("too_far" if doubled else "clean_placement_exists", reason, stands, over, measured.span)


def _reach_reasons(around: Surroundings, measured: Stretch, broken: bool) -> tuple[Reason, ...]:
    ids = (around.regiment.id, around.piece.id)
    limit = around.regiment.march * (2 if broken else 1)
    # A length that M1 lets pass is shown as the limit, and not as a hair over it.
    against = around.regiment.march if broken else min(limit, measured.longest)
    values: dict[str, Message | Inches] = {
        "measure": _measure(around, measured, against),
        "limit": Inches(limit),
    }
    placed = Reason("G7", Message("march_out.placed", piece=around.piece.label), ids)
    if broken:
        return _none_clean(around), Reason("G8", Message("march_out.within_twice", **values), ids), placed
    return placed, Reason("G7", Message("march_out.within_march", **values), ids)


def _none_clean(around: Surroundings) -> Reason:
    message = Message("march_out.none_clean", march=Inches(around.regiment.march))
    return Reason("G8", message, _hemmed_in_by(around))


def _hemmed_in_by(around: Surroundings) -> tuple[str, ...]:
    near = around.obstacles(around.piece.outline, around.regiment.march)
    return tuple(dict.fromkeys(obstacle.thing.id for obstacle in near))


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
