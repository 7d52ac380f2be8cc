"""How many shots does a volley have?"""

from dataclasses import dataclass

from conquest.drawing.primitives import Picture
from conquest.model import Battlefield, Language, Reason
from conquest.report import Report
from conquest.rulings.attacks.odds import Forecast
from conquest.rulings.attacks.report import forecast_data
from conquest.rulings.base.data import Data
from conquest.rulings.question import Question, first_citing
from conquest.rulings.sight.report import arcs_data, ray_data
from conquest.rulings.volley.fire import StandFire
from conquest.rulings.volley.odds import volley_odds
from conquest.rulings.volley.picture import volley_picture
from conquest.rulings.volley.report import volley_report
from conquest.rulings.volley.rules import VolleyRuling, volley


@dataclass(frozen=True)
class Volley(Question[VolleyRuling]):
    name, ruling_type = "volley", VolleyRuling

    shooter: str
    target: str
    aim: bool = False

    def rule(self, table: Battlefield) -> VolleyRuling:
        return volley(table, self.shooter, self.target, aim=self.aim)

    def report(self, ruling: VolleyRuling, full: bool) -> Report:
        return volley_report(ruling, full)

    def picture(self, ruling: VolleyRuling, full: bool) -> Picture:
        return volley_picture(ruling, full=full)

    def odds(self, ruling: VolleyRuling) -> Forecast:
        return volley_odds(ruling, with_terrain=False)

    def full_odds(self, ruling: VolleyRuling, odds: Forecast | None) -> Forecast:
        return volley_odds(ruling)

    def deciding(self, ruling: VolleyRuling) -> Reason | None:
        if not (ruling.allowed and all(stand.shots for stand in ruling.stands)):
            return first_citing(ruling.reasons, "V1")
        return first_citing(ruling.reasons, "V3" if any(stand.cover for stand in ruling.stands) else "V2")

    @staticmethod
    def data(ruling: VolleyRuling, language: Language) -> Data:
        return {
            "allowed": ruling.allowed,
            "shots": ruling.shots,
            "arcing": ruling.fire.lines.over,
            "stands": [_stand_data(stand) for stand in ruling.stands],
            "measure_again": [doubt.kind.value for doubt in ruling.doubts],
            "arcs": arcs_data(ruling.sight),
            **forecast_data(volley_odds(ruling), language),
        }


def _stand_data(stand: StandFire) -> Data:
    return {
        "clear": stand.clear,
        "effective_range": stand.effective_range,
        "cover": stand.cover,
        "halved": stand.halved,
        "character": stand.shooter.character.name.en if stand.shooter.character else None,
        "shots": stand.shots,
        "distance": round(stand.distance, 4),
        "covered_by": [crossing.thing.id for crossing in stand.covered_by],
        "line": ray_data(stand.ray) if stand.ray else None,
    }
