"""The odds of an attack as plain data. Other programs rely on these keys."""

from collections.abc import Iterable

from conquest.messages.catalogue import say
from conquest.model import Character, Language
from conquest.rules.attacks import ClashRuling, Forecast, Worth, charge_odds, volley_odds
from conquest.rules.attacks.distribution import Distribution
from conquest.rules.charge import ChargeRuling
from conquest.rules.volley import VolleyRuling

Data = dict[str, object]


def odds_data(ruling: object, language: Language) -> Data:
    """The keys that the odds add to a ruling, which are none unless it is on an attack."""
    match ruling:
        case VolleyRuling():
            return _forecast(volley_odds(ruling), language)
        case ClashRuling():
            return _forecast(ruling.forecast, language)
        case ChargeRuling():
            # A charge's `wounds` are the charger's own.
            data = _forecast(forecast := charge_odds(ruling), language)
            return {
                "impact_wounds": data.pop("wounds"),
                "impact_attacks": forecast.attack.dice,
                "clash_worth": _worth(forecast.clash_worth),
                **data,
            }
    return {}


def clash_data(ruling: ClashRuling) -> Data:
    return {
        "allowed": ruling.allowed,
        "attacks": ruling.attacks,
        "face": ruling.face and ruling.face.value,
        "inspired": ruling.attack.boosted,
        "stands_in_contact": len(ruling.in_contact),
        "stands_supporting": len(ruling.supporting),
    }


def _forecast(forecast: Forecast, language: Language) -> Data:
    odds = forecast.odds
    steps = ("wounds", "hits", "failed_saves", "morale_wounds", "stands_lost")
    return {
        **{step: _chances(getattr(odds, step)) if odds else None for step in steps},
        "break_chance": odds.break_chance if odds else None,
        "destroyed_chance": odds.destroyed_chance if odds else None,
        "worth": _worth(forecast.worth) if odds else None,
        "missing": [
            {
                "regiment": each.regiment.id,
                "character": each.name.en if isinstance(each.owner, Character) else None,
                "value": each.field,
            }
            for each in forecast.missing
        ],
        "working": [{"rule": each.rule, "text": say(each.message, language)} for each in forecast.working],
    }


def _chances(found: Distribution) -> dict[str, float]:
    return {str(count): chance for count, chance in found.items()}


def _worth(found: Iterable[Worth]) -> list[Data]:
    return [
        {
            "piece": each.piece.id,
            "rule": each.rule,
            "mean_with": each.mean_with,
            "mean_without": each.mean_without,
        }
        for each in found
    ]
