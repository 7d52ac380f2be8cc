"""L1-L5: who sees whom."""

from conquest.rules.sight.rulings import Sighting, SightRuling, line_of_sight, sightings

__all__ = ["SightRuling", "Sighting", "line_of_sight", "sightings"]
