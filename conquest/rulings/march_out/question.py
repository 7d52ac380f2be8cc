"""Can a regiment leave its garrison, and is one placement legal?"""

from dataclasses import dataclass

from conquest.drawing.primitives import Picture
from conquest.model import Battlefield, Language, Pose, Reason
from conquest.report import Report
from conquest.rulings.base.data import Data, fault_data, pose_data
from conquest.rulings.march_out.aids import guides
from conquest.rulings.march_out.picture import march_out_picture
from conquest.rulings.march_out.report import march_out_report, placement_report
from conquest.rulings.march_out.rules import MarchOutRuling, PlacementRuling, check_placement, march_out
from conquest.rulings.question import Question, first_citing


@dataclass(frozen=True)
class WayOut(Question[MarchOutRuling]):
    name, command, ruling_type = "march_out", "march-out", MarchOutRuling

    regiment: str

    def rule(self, table: Battlefield) -> MarchOutRuling:
        return march_out(table, self.regiment)

    def report(self, ruling: MarchOutRuling, full: bool) -> Report:
        return march_out_report(ruling, full)

    def picture(self, ruling: MarchOutRuling, full: bool) -> Picture:
        return march_out_picture(guides(ruling.before, self.regiment), ruling.example)

    def deciding(self, ruling: MarchOutRuling) -> Reason | None:
        return first_citing(ruling.reasons, "G5" if ruling.outcome == "not_allowed" else "G9 G8 G7")

    @staticmethod
    def data(ruling: MarchOutRuling, language: Language) -> Data:
        return {
            "outcome": ruling.outcome.value,
            "placement": pose_data(ruling.placement),
            "stepped": pose_data(ruling.stepped),
        }


@dataclass(frozen=True)
class Placement(Question[PlacementRuling]):
    """A pose beyond March needs the answer to `WayOut`, which is worked out unless it is given as `search`.

    Without `wait` it is not, and the verdict may then be pending.
    """

    name, ruling_type = "march_out", PlacementRuling

    regiment: str
    pose: Pose
    search: MarchOutRuling | None = None
    wait: bool = True

    def rule(self, table: Battlefield) -> PlacementRuling:
        if self.search:
            return self.search.check(self.pose)
        return check_placement(table, self.regiment, self.pose, wait=self.wait)

    def report(self, ruling: PlacementRuling, full: bool) -> Report:
        return placement_report(ruling, full)

    def picture(self, ruling: PlacementRuling, full: bool) -> Picture:
        return march_out_picture(guides(ruling.before, self.regiment), ruling)

    @staticmethod
    def data(ruling: PlacementRuling, language: Language) -> Data:
        return {
            "legal": ruling.legal,
            "broken": ruling.broken,
            "faults": list(dict.fromkeys(fault.code for fault in ruling.faults)),
            "fault_details": [fault_data(fault) for fault in ruling.faults],
            "stepped": pose_data(ruling.stepped),
            "left_in_halo": ruling.step is not None and ruling.step.in_halo,
        }
