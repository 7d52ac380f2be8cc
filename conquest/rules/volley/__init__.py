"""V1-V5: shooting."""

from conquest.rules.volley.rulings import VolleyRuling, can_shoot, volley

__all__ = ["VolleyRuling", "can_shoot", "volley"]
