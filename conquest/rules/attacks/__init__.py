"""F1-F5: the exact odds of a volley, a Clash and a charge's Impact, and what terrain is worth to each."""

from conquest.rules.attacks.attack import Attack, Kind, Missing
from conquest.rules.attacks.clash import ClashRuling, clash, engagements
from conquest.rules.attacks.forecast import Forecast, Worth
from conquest.rules.attacks.impact import charge_odds
from conquest.rules.attacks.odds import Odds
from conquest.rules.attacks.shooting import volley_odds

__all__ = [
    "Attack",
    "ClashRuling",
    "Forecast",
    "Kind",
    "Missing",
    "Odds",
    "Worth",
    "charge_odds",
    "clash",
    "engagements",
    "volley_odds",
]
