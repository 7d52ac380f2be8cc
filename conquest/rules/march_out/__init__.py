"""G5-G11: leaving a garrison."""

from conquest.rules.march_out.aids import Guides, guides, touching_pose
from conquest.rules.march_out.faults import Fault, FaultCode
from conquest.rules.march_out.rulings import (
    MarchOutRuling,
    Outcome,
    PlacementRuling,
    check_placement,
    march_out,
)
from conquest.rules.march_out.step import Step

__all__ = [
    "Fault",
    "FaultCode",
    "Guides",
    "MarchOutRuling",
    "Outcome",
    "PlacementRuling",
    "Step",
    "check_placement",
    "guides",
    "march_out",
    "touching_pose",
]
