"""G1-G4, G13-G15: holding a garrison, and fighting at one."""

from conquest.rules.garrison.halo import Intrusion, intrusions
from conquest.rules.garrison.occupying import OccupyRuling, occupy

__all__ = ["Intrusion", "OccupyRuling", "intrusions", "occupy"]
