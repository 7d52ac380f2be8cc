"""G5-G11: leaving a garrison."""

from conquest.rules.common.ruling import Fault
from conquest.rules.march_out.aids import Guides, guides, touching_pose
from conquest.rules.march_out.faults import FaultCode
from conquest.rules.march_out.rulings import (
    MarchOutRuling,
    Outcome,
    PlacementRuling,
    check_placement,
    march_out,
)
from conquest.rules.march_out.step import StepAway

__all__ = [
    "Fault",
    "FaultCode",
    "Guides",
    "MarchOutRuling",
    "Outcome",
    "PlacementRuling",
    "StepAway",
    "check_placement",
    "guides",
    "march_out",
    "touching_pose",
]
