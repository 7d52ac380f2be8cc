"""V1-V5: shooting."""

from conquest.rules.volley.rulings import VolleyRuling, volley
from conquest.rules.volley.shooters import can_shoot

__all__ = ["VolleyRuling", "can_shoot", "volley"]
