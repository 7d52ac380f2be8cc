"""P1, P3, P4, P6, P7, G2, G3, G11: marching and reforming."""

from conquest.rules.common.ruling import Fault
from conquest.rules.movement.hazards import Hazard, total_wounds
from conquest.rules.movement.route import Route
from conquest.rules.movement.rulings import MoveRuling, move, reform
from conquest.rules.movement.steps import Step, StepKind, parse_step

__all__ = [
    "Fault",
    "Hazard",
    "MoveRuling",
    "Route",
    "Step",
    "StepKind",
    "move",
    "parse_step",
    "reform",
    "total_wounds",
]
