"""What does a Clash come to, and who fights at a garrison?"""

from dataclasses import dataclass

from conquest.drawing.primitives import Picture
from conquest.model import BadInput, Battlefield, Language, Message
from conquest.report import Report
from conquest.rulings.attacks.odds import Forecast
from conquest.rulings.attacks.report import forecast_data
from conquest.rulings.attacks.rolls import is_boosted
from conquest.rulings.base.data import Data
from conquest.rulings.clash.picture import clash_picture, fight_picture
from conquest.rulings.clash.report import clash_report, fight_report, victory_report
from conquest.rulings.clash.rules import ClashRuling, clash
from conquest.rulings.clash.siege import FightRuling, Victory, destroy_occupier, fight
from conquest.rulings.question import Question


@dataclass(frozen=True)
class Clash(Question[ClashRuling]):
    name, command, ruling_type = "fight", "clash", ClashRuling

    attacker: str
    target: str
    inspired: bool = False
    charged: bool = False

    def rule(self, table: Battlefield) -> ClashRuling:
        return clash(table, self.attacker, self.target, inspired=self.inspired, charged=self.charged)

    def report(self, ruling: ClashRuling, full: bool) -> Report:
        return clash_report(ruling)

    def picture(self, ruling: ClashRuling, full: bool) -> Picture:
        return clash_picture(ruling)

    def odds(self, ruling: ClashRuling) -> Forecast | None:
        return ruling.forecast if ruling.allowed else None

    @staticmethod
    def data(ruling: ClashRuling, language: Language) -> Data:
        return {
            "allowed": ruling.allowed,
            "attacks": ruling.attacks,
            "face": ruling.face and ruling.face.value,
            "inspired": is_boosted(ruling.attack, ruling.attack.pools[0]),
            "stands_in_contact": len(ruling.in_contact),
            "stands_supporting": len(ruling.supporting),
            **forecast_data(ruling.forecast, language),
        }


@dataclass(frozen=True)
class Siege(Question[FightRuling]):
    """G13, G14: which stands fight at the garrison that this regiment holds."""

    name, ruling_type = "fight", FightRuling

    occupier: str

    def rule(self, table: Battlefield) -> FightRuling:
        return fight(table, _held_by(table, self.occupier))

    def report(self, ruling: FightRuling, full: bool) -> Report:
        return fight_report(ruling)

    def picture(self, ruling: FightRuling, full: bool) -> Picture:
        return fight_picture(ruling)


@dataclass(frozen=True)
class Storming(Question[Victory]):
    """G15: whether the attacker may move in, once it has destroyed the occupier."""

    name, ruling_type = "fight", Victory

    attacker: str
    occupier: str

    def rule(self, table: Battlefield) -> Victory:
        return destroy_occupier(table, _held_by(table, self.occupier), self.attacker)

    def report(self, ruling: Victory, full: bool) -> Report:
        return victory_report(ruling)


def _held_by(table: Battlefield, occupier_id: str) -> str:
    occupier = table.regiment(occupier_id)
    if occupier.garrison is None:
        raise BadInput(Message("lesson.error.not_inside", name=occupier.label))
    return occupier.garrison
