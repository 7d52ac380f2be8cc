"""Does one regiment see another?"""

from dataclasses import dataclass

from conquest.drawing.primitives import Picture
from conquest.model import Battlefield, Language, Reason
from conquest.report import Report
from conquest.rulings.base.data import Data
from conquest.rulings.question import Question, first_citing
from conquest.rulings.sight.picture import sight_picture
from conquest.rulings.sight.report import arcs_data, ray_data, sight_report
from conquest.rulings.sight.rules import SightRuling, line_of_sight


@dataclass(frozen=True)
class Sight(Question[SightRuling]):
    name, command, ruling_type = "sight", "los", SightRuling

    viewer: str
    target: str

    def rule(self, table: Battlefield) -> SightRuling:
        return line_of_sight(table, self.viewer, self.target)

    def report(self, ruling: SightRuling, full: bool) -> Report:
        return sight_report(ruling, full)

    def picture(self, ruling: SightRuling, full: bool) -> Picture:
        return sight_picture(ruling, full=full)

    def deciding(self, ruling: SightRuling) -> Reason | None:
        if not (ruling.in_arc and ruling.rays):
            return first_citing(ruling.reasons, "L1")
        if ruling.visible:
            return first_citing(ruling.reasons, "L2")
        blockers = {blocker.thing.id for ray in ruling.rays for blocker in ray.blockers}
        blocked = [reason for reason in ruling.reasons if blockers.intersection(reason.ids)]
        return first_citing(blocked or ruling.reasons, "L3 L4")

    @staticmethod
    def data(ruling: SightRuling, language: Language) -> Data:
        return {
            "visible": ruling.visible,
            "in_arc": ruling.in_arc,
            "rays": [ray_data(ray) for ray in ruling.rays],
            "margin": None if ruling.margin is None else round(ruling.margin, 4),
            "measure_again": [doubt.kind.value for doubt in ruling.doubts],
            "viewer_sizes": [size.total for size in ruling.viewer_sizes],
            "target_sizes": [size.total for size in ruling.target_sizes],
            "arcs": arcs_data(ruling),
        }
