"""What do so many wounds leave of a regiment?"""

from dataclasses import dataclass

from conquest.model import Battlefield, Language
from conquest.report import Report
from conquest.rulings.base.data import Data, pose_data
from conquest.rulings.casualties.report import wound_report
from conquest.rulings.casualties.rules import WoundRuling, wound
from conquest.rulings.question import Question


@dataclass(frozen=True)
class Wound(Question[WoundRuling]):
    name, ruling_type = "wound", WoundRuling

    regiment: str
    wounds: int

    def rule(self, table: Battlefield) -> WoundRuling:
        return wound(table, self.regiment, self.wounds)

    def report(self, ruling: WoundRuling, full: bool) -> Report:
        return wound_report(ruling)

    @staticmethod
    def data(ruling: WoundRuling, language: Language) -> Data:
        left, table = ruling.survivors, ruling.after
        centres = []
        if left and left.garrison:
            centres = [table.piece(left.garrison).at] * left.all_stands
        elif left:
            centres = table.formation(left).corners.mean(axis=1).tolist()
        return {
            "stands": [[round(part, 6) for part in centre] for centre in centres],
            "lost": len(ruling.removed),
            "wounded": left.wounded if left else 0,
            "broken": ruling.broken,
            "destroyed": left is None,
            "shattered": ruling.shattered,
            "displaced": {enemy.id: pose_data(enemy.pose) for enemy in ruling.displaced},
        }
