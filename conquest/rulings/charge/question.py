"""Can a regiment charge another, and with what chance?"""

from dataclasses import dataclass, field

from conquest.drawing.primitives import Picture
from conquest.model import Battlefield, Language, Reason
from conquest.report import Report
from conquest.rulings.attacks.odds import Forecast
from conquest.rulings.attacks.report import forecast_data, worth_data
from conquest.rulings.base.data import Data, pose_data
from conquest.rulings.charge.certainty import is_roll_certain
from conquest.rulings.charge.odds import charge_odds
from conquest.rulings.charge.picture import charge_picture
from conquest.rulings.charge.report import charge_report
from conquest.rulings.charge.rules import ChargeRuling, charge
from conquest.rulings.move.report import path_data
from conquest.rulings.question import Question, first_citing
from conquest.rulings.sight.report import arcs_data


@dataclass(frozen=True)
class Charge(Question[ChargeRuling]):
    name, ruling_type = "charge", ChargeRuling

    regiment: str
    target: str
    wheel: float | None = field(default=None, metadata={"metavar": "DEG"})

    def rule(self, table: Battlefield) -> ChargeRuling:
        return charge(table, self.regiment, self.target, self.wheel)

    def report(self, ruling: ChargeRuling, full: bool) -> Report:
        return charge_report(ruling, full)

    def picture(self, ruling: ChargeRuling, full: bool) -> Picture:
        return charge_picture(ruling)

    def odds(self, ruling: ChargeRuling) -> Forecast:
        return charge_odds(ruling, whole=False)

    def full_odds(self, ruling: ChargeRuling, quick: Forecast | None) -> Forecast:
        return charge_odds(ruling)

    def deciding(self, ruling: ChargeRuling) -> Reason | None:
        """For one that may be made, the roll that it needs, which follows its line of sight."""
        return ruling.faults[0].reason if ruling.faults else first_citing(ruling.reasons[1:], "P2")

    @staticmethod
    def data(ruling: ChargeRuling, language: Language) -> Data:
        odds = forecast_data(forecast := charge_odds(ruling), language)
        return path_data(ruling.faults, ruling.hazards) | {
            "chance": float(ruling.chance),
            "impact": ruling.impact,
            "inspired": ruling.inspired,
            "distance": round(ruling.distance, 4),
            "roll": ruling.roll,
            "wheel": ruling.wheel,
            "better_wheel": ruling.better.wheel if ruling.better else None,
            "hindered": len(ruling.hindered.stands),
            "end": pose_data(ruling.end),
            "flush": ruling.approach.flush,
            "displaced": {enemy.id: pose_data(enemy.pose) for enemy in ruling.approach.displaced},
            "face": ruling.face and ruling.face.value,
            "stands_in_contact": len(ruling.in_contact),
            "clash_modifier": ruling.clash_modifier,
            "arcs": arcs_data(ruling.sight),
            # A charge's `wounds` are the charger's own.
            "impact_wounds": odds.pop("wounds"),
            "impact_attacks": forecast.attack.dice,
            "clash_worth": worth_data(forecast.clash_worth),
            **odds,
            "roll_certain": is_roll_certain(ruling),
        }
