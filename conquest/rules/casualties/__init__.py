"""R7-R10: wounds, the stands that they take, and being Broken or Shattered."""

from conquest.rules.casualties.removal import without_stands
from conquest.rules.casualties.rulings import WoundRuling, lose_stands, wound

__all__ = ["WoundRuling", "lose_stands", "without_stands", "wound"]
