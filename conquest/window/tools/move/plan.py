"""What the Move tool has planned, and how keys and typing change it."""

import re
import unicodedata
from dataclasses import dataclass, replace

from conquest.geometry.plane import Point, to_local
from conquest.i18n.figures import number
from conquest.model import Battlefield, Regiment
from conquest.play.marching import Steps, extended
from conquest.rulings.base.contact import touching_enemies
from conquest.rulings.move.question import March, Reform
from conquest.rulings.move.steps import Step, StepKind, parse_step


@dataclass(frozen=True)
class MovePlan:
    """A March by its `steps`, or a reform by its `files` and `turn`. The table changes only on confirming."""

    steps: Steps = ()
    reforming: bool = False
    free: bool = False
    files: int | None = None
    turn: float = 0.0
    withdrawing: bool = False

    def typed(self, text: str) -> "MovePlan":
        words = re.split(r"[\s,、]+", re.sub(r"\s*:\s*", ":", unicodedata.normalize("NFKC", text)))
        return replace(self, steps=tuple(parse_step(word) for word in words if word))

    @property
    def text(self) -> str:
        return " ".join(f"{step.kind}:{number(step.amount, 4)}" for step in self.steps)

    def adjusted(self, kind: StepKind, by: float) -> "MovePlan":
        """Changes the last step if it is of this kind, or else adds one."""
        steps = self.steps
        if steps and steps[-1].kind is kind:
            steps, by = steps[:-1], round(steps[-1].amount + by, 6)
        return replace(self, steps=extended(steps, Step.nearest(kind, by)))

    def nudged(self, by: Point, facing: float) -> "MovePlan":
        """After an arrow key, whose shift on the table is `by`, for a regiment that now has this facing."""
        right, ahead = to_local(by, (0, 0), facing)
        length = max(map(abs, by))
        last = self.steps[-1].kind if self.steps else StepKind.FORWARD if ahead > 0 else StepKind.BACK
        if abs(right) > abs(ahead):
            return self.adjusted(StepKind.SIDEWAYS, length if right > 0 else -length)
        if last is StepKind.BACK:
            return self.adjusted(last, -length if ahead > 0 else length)
        return self.adjusted(StepKind.FORWARD, length if ahead > 0 else -length)


def question_of(table: Battlefield, regiment: Regiment, plan: MovePlan) -> March | Reform:
    if plan.reforming:
        return Reform(regiment.id, plan.files, plan.turn, plan.free)
    # An undo may have ended the fight.
    withdraw = plan.withdrawing and bool(touching_enemies(table, regiment))
    return March(regiment.id, plan.steps, withdraw, "second" in table.gains_of(regiment.id))
