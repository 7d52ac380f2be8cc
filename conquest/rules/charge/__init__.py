"""P2, P5, G12: charging a regiment or a held garrison."""

from conquest.rules.charge.approach import MOST_WHEEL, Approach
from conquest.rules.charge.failing import failed_charge
from conquest.rules.charge.reach import Band, threat
from conquest.rules.charge.rulings import ChargeRuling, charge

__all__ = ["MOST_WHEEL", "Approach", "Band", "ChargeRuling", "charge", "failed_charge", "threat"]
