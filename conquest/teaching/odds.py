"""The odds of the attack that a lesson or a diagram is about."""

from functools import lru_cache

from conquest.model.lesson import Position
from conquest.rules.attacks import Forecast, charge_odds, clash, volley_odds
from conquest.rules.attacks.clash import next_clash
from conquest.rules.charge import ChargeRuling
from conquest.rules.garrison.fight import FightRuling
from conquest.rules.movement import MoveRuling
from conquest.rules.volley import VolleyRuling
from conquest.teaching.lessons import examine


@lru_cache(maxsize=4)
def odds_at(position: Position) -> Forecast | None:
    match examine(position).ruling:
        case VolleyRuling() as ruling:
            return volley_odds(ruling)
        case ChargeRuling() as ruling:
            return charge_odds(ruling)
        case FightRuling() as ruling if any(
            each.regiment.id == position.regiment for each in ruling.attackers
        ):
            return clash(ruling.before, position.regiment, ruling.occupier.id).forecast
        case MoveRuling(after=table):
            mover = table.regiment(position.regiment)
            enemy = next((each for each in table.regiments if each.side is not mover.side), None)
            return next_clash(table, mover, enemy) if enemy else None
    return None
