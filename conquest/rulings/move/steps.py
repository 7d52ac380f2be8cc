"""P1: the steps of a March, as typed, and what each costs."""

import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from conquest.geometry.motion import Motion, Slide
from conquest.model import BadInput, Formation, Inches, Message, Reason, Regiment, limits
from conquest.model.effects import Effect
from conquest.rulings.move.entering import Arrival
from conquest.rulings.move.route import Route, wheel_of

_TYPED = re.compile(r"(\w+):([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(?:°|\"|′′)?")


class StepKind(StrEnum):
    FORWARD = "forward"
    WHEEL = "wheel"
    SIDEWAYS = "sideways"
    BACK = "back"

    @property
    def bounds(self) -> tuple[float, float]:
        most = 360 if self is StepKind.WHEEL else limits.REACH[1]
        return -most if self in (StepKind.WHEEL, StepKind.SIDEWAYS) else 0, most

    @property
    def way(self) -> "StepKind":
        """Which of the three ways to march this belongs to: a wheel is part of going forward."""
        return StepKind.FORWARD if self is StepKind.WHEEL else self


@dataclass(frozen=True)
class Step:
    """`amount` is in inches, or degrees for a wheel. Positive is to the right."""

    kind: StepKind
    amount: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", StepKind(self.kind))
        least, most = self.kind.bounds
        if not least <= self.amount <= most:
            given = f"{self.kind}:{self.amount:g}"
            raise BadInput(Message("move.error.amount", given=given, least=least, most=most))

    @classmethod
    def nearest(cls, kind: StepKind, amount: float) -> "Step":
        """The step with the amount brought within its bounds."""
        least, most = kind.bounds
        return cls(kind, min(max(amount, least), most))

    def motion(self, formation: Formation) -> Motion:
        if self.kind is StepKind.WHEEL:
            return wheel_of(formation, self.amount)
        aside = {StepKind.FORWARD: 0, StepKind.BACK: 180}.get(self.kind, math.copysign(90, self.amount))
        return Slide(formation.pose.facing + aside, abs(self.amount))

    def cost(self, formation: Formation) -> float:
        """A wheel costs the arc that the outer front corner travels."""
        return abs(self.amount) * (math.radians(formation.width) if self.kind is StepKind.WHEEL else 1)


def parse_step(text: str) -> Step:
    """A step such as `forward:6` or `wheel:-30`."""
    match = _TYPED.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").strip().lower())
    if not match or match[1] not in tuple(StepKind):
        raise BadInput(Message("move.error.step", given=text))
    return Step(StepKind(match[1]), float(match[2]))


def route_of(start: Formation, steps: Iterable[Step]) -> Route:
    motions, here = [], Route(start)
    for step in steps:
        motions.append(step.motion(here.end))
        here = Route(here.end, (motions[-1],))
    return Route(start, tuple(motions))


def ways_of(steps: Iterable[Step]) -> tuple[StepKind, ...]:
    """The ways in which these steps really go. P1 allows one."""
    return tuple(dict.fromkeys(step.kind.way for step in steps if step.amount))


def cost_of(formation: Formation, steps: Iterable[Step]) -> float:
    return sum(step.cost(formation) for step in steps)


def is_half_march(steps: Iterable[Step]) -> bool:
    """Whether the steps only go sideways or back."""
    ways = ways_of(steps)
    return bool(ways) and StepKind.FORWARD not in ways


def allowance(march: float, steps: Iterable[Step]) -> float:
    return march / 2 if is_half_march(steps) else march


def march_of(regiment: Regiment, arrival: Arrival | None, second: bool = False) -> tuple[float, list[Reason]]:
    """X2, X5: its March for this move, and the rule that lengthens it. Still coming on, it is its second."""
    first = arrival is not None and arrival.first
    effect = Effect.FIRST_MARCH if first else Effect.SECOND_MARCH
    rule = regiment.profile.rule(effect) if arrival or second else None
    if rule is None:
        return regiment.profile.pace, []
    key = "special.first_march" if first else "special.second_march"
    rule = rule if first else regiment.profile.rule(Effect.FORCED_MARCH) or rule
    return regiment.profile.pace + rule.amount, [rule.cited(key, regiment.id, more=Inches(rule.amount))]
