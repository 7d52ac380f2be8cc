"""Checks of whether a regiment can be set down: at the end of a charge, or out of a garrison."""

from dataclasses import dataclass, field

from conquest.cancelling import report_progress
from conquest.model import Battlefield, Message, Pose
from conquest.rulings.base.bounds import is_within
from conquest.rulings.charge.certainty import is_path_certain
from conquest.rulings.charge.rules import ChargeRuling, charge
from conquest.rulings.disputes.checks import DisputeCheck
from conquest.rulings.disputes.words import length_words
from conquest.rulings.march_out.certainty import is_search_certain
from conquest.rulings.march_out.exits import Searches
from conquest.rulings.march_out.faults import surroundings_of
from conquest.rulings.march_out.rules import check_placement

# What bars a charge in the checks that come before its path.
_ASKED_BEFORE = {"engaged", "in_contact", "no_sight", "too_far"}


@dataclass(frozen=True)
class ChargeFits(DisputeCheck):
    kind, rule = "fits", "P2"

    ruling: ChargeRuling = field(compare=False)

    @property
    def message(self) -> Message:
        return self._said("charge_fits.wheel" if self.ruling.wheel_is_set else "charge_fits")

    @property
    def expected(self) -> bool:
        return _has_path(self.ruling)

    def holds_on(self, table: Battlefield) -> bool:
        wheel = self.ruling.wheel if self.ruling.wheel_is_set else None
        return _has_path(charge(table, self.first, self.second, wheel))

    def bound(self, surely: bool) -> bool:
        table, regiment = self.table, self.ruling.regiment
        if not is_within(table.overhang(table.outline(regiment)), 0, regiment.error, surely):
            return False
        if bool(self.ruling.approach.faults) == surely:
            return not surely
        return is_path_certain(self.ruling) == surely


@dataclass(frozen=True)
class FitsOutside(DisputeCheck):
    """Somewhere within `reach` of its garrison, in any formation."""

    kind, rule = "fits", "G7"

    reach: float

    @property
    def message(self) -> Message:
        return self._said(f"fits.{self.table.readings.march_out_reach}", length=length_words(self.reach))

    def holds_on(self, table: Battlefield) -> bool:
        return (
            Searches(surroundings_of(table, self.first)).within(self.reach, report_progress).pose is not None
        )

    def bound(self, surely: bool) -> bool:
        if self.expected != surely:
            return not surely
        return is_search_certain(surroundings_of(self.table, self.first), self.reach, fits=surely) == surely


@dataclass(frozen=True)
class FitsThere(FitsOutside):
    pose: Pose

    @property
    def message(self) -> Message:
        return Message("ask.fits_there", question=super().message)

    def holds_on(self, table: Battlefield) -> bool:
        ruling = check_placement(table, self.first, self.pose, wait=False)
        return not (ruling.faults or ruling.stretch.beyond(self.reach))

    def bound(self, surely: bool) -> bool:
        return not surely


def _has_path(ruling: ChargeRuling) -> bool:
    return all(fault.code in _ASKED_BEFORE for fault in ruling.faults)
