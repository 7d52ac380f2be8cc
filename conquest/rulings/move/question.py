"""Is a March, or a reform, legal?"""

from dataclasses import dataclass

from conquest.drawing.primitives import Picture
from conquest.model import Battlefield, Language
from conquest.report import Report
from conquest.rulings.base.data import Data, pose_data
from conquest.rulings.move.picture import move_picture
from conquest.rulings.move.report import move_report, path_data
from conquest.rulings.move.rules import MoveRuling, combat_reform, move, reform
from conquest.rulings.move.steps import Step
from conquest.rulings.question import Question


@dataclass(frozen=True)
class _Moving(Question[MoveRuling]):
    name, ruling_type = "move", MoveRuling

    regiment: str

    def report(self, ruling: MoveRuling, full: bool) -> Report:
        return move_report(ruling)

    def picture(self, ruling: MoveRuling, full: bool) -> Picture:
        return move_picture(ruling)

    @staticmethod
    def data(ruling: MoveRuling, language: Language) -> Data:
        return path_data(ruling.faults, ruling.hazards) | {
            "end": pose_data(ruling.end),
            "occupies": ruling.occupies.id if ruling.occupies else None,
            "clash_modifier": ruling.clash_modifier,
            "cost": round(ruling.cost, 4),
            "allowance": ruling.allowance,
            "must_march_again": ruling.must_march_again,
            "touching_stands": len(ruling.touching),
        }


@dataclass(frozen=True)
class March(_Moving):
    steps: tuple[Step | str, ...]
    withdraw: bool = False
    second: bool = False

    def rule(self, table: Battlefield) -> MoveRuling:
        return move(table, self.regiment, self.steps, withdraw=self.withdraw, second=self.second)


@dataclass(frozen=True)
class Reform(_Moving):
    """`free` is G15's. In a game, an engaged regiment makes a Combat Reform."""

    files: int | None = None
    turn: float = 0.0
    free: bool = False

    def rule(self, table: Battlefield) -> MoveRuling:
        if table.is_playing and not self.free:
            return combat_reform(table, self.regiment, self.files, self.turn)
        return reform(table, self.regiment, self.files, self.turn, free=self.free)
