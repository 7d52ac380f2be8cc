"""Lessons, and the entries of the rule reference. Neither holds an answer: the rules supply those."""

from dataclasses import dataclass, field
from enum import StrEnum

from conquest.geometry.plane import Point
from conquest.i18n.message import Name, Value
from conquest.model.battlefield import Battlefield
from conquest.model.game import ActionKind
from conquest.model.regiment import Pose

FactValue = bool | int | str
# The answers that a fact can have, or that a goal accepts.
FactValues = tuple[bool, ...] | tuple[str, ...] | range

_LAST_RULES = "M3 R10 T2 S3 L5 V5 P9 G15 X13 F8 N7 O3 A3"
RULES = tuple(f"{last[0]}{n}" for last in _LAST_RULES.split() for n in range(1, int(last[1:]) + 1))


class Topic(StrEnum):
    """The ruling that is asked for."""

    SIGHT = "sight"
    VOLLEY = "volley"
    MOVE = "move"
    CHARGE = "charge"
    MARCH_OUT = "march_out"
    FIGHT = "fight"
    VICTORY = "victory"
    LAYOUT = "layout"
    CLASH = "clash"
    ACTION = "action"
    SEIZE = "seize"


YES_NO = (True, False)
COUNT = range(10_000)
_FACE = range(6)
# What can be predicted of each ruling, or made a goal.
FACTS: dict[Topic, dict[str, FactValues]] = {
    Topic.SIGHT: {"visible": YES_NO, "in_arc": YES_NO, "arc": ("front", "flank", "rear", "mixed")},
    Topic.VOLLEY: {
        "allowed": YES_NO,
        **dict.fromkeys(("shots", "firing", "near", "covered"), COUNT),
        **dict.fromkeys(("hits_on", "saves_on", "morale_on"), _FACE),
    },
    Topic.CLASH: {"attacks": COUNT, **dict.fromkeys(("hits_on", "saves_on", "morale_on"), _FACE)},
    Topic.ACTION: {"allowed": YES_NO},
    Topic.SEIZE: {"holder": ("red", "blue", "nobody")},
    Topic.MOVE: {
        "legal": YES_NO,
        "occupies": YES_NO,
        "clash_modifier": range(-1, 1),
        "dice": COUNT,
        "most_wounds": COUNT,
    },
    Topic.CHARGE: {
        "legal": YES_NO,
        "impact": YES_NO,
        "inspired": YES_NO,
        "dice": COUNT,
        "most_wounds": COUNT,
    },
    Topic.MARCH_OUT: {
        "outcome": ("clean", "broken", "trapped", "not_allowed"),
        "legal": YES_NO,
        "broken": YES_NO,
    },
    Topic.FIGHT: {"in_contact": COUNT, "supporting": COUNT},
    Topic.VICTORY: {"occupies": YES_NO},
    Topic.LAYOUT: {"findings": COUNT},
}


@dataclass(frozen=True)
class Position:
    """A table, and the ruling asked of it. With no `topic` it is only to be looked at.

    A move takes `steps`. A march-out is placed in a `pose`, or against the side of its garrison that is
    nearest the point `ghost`, or else wherever the search finds room. `arcs` draws the target's arcs.
    A volley may follow taking `aim`. The table's game may be asked about an `action`, or who seizes a `zone`.
    """

    table: Battlefield
    topic: Topic | None = None
    regiment: str = ""
    target: str = ""
    steps: tuple[tuple[str, float], ...] = ()
    wheel: float | None = None
    ghost: Point | None = None
    pose: Pose | None = None
    arcs: bool = False
    aim: bool = field(default=False, kw_only=True)
    action: ActionKind | None = field(default=None, kw_only=True)
    zone: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Goal:
    """Facts to bring about, and a thing that the regiment must `reach`. `solution` is one way to do it.

    Its path, or one of its clear lines, must go `through` that piece, so that going round does not pass.
    """

    facts: tuple[tuple[str, FactValues], ...]
    reach: str | None
    solution: Position
    through: str | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Prediction:
    """A fact to foretell. With no `choices`, some are made up round the right answer."""

    fact: str
    choices: tuple[FactValue, ...] = ()


@dataclass(frozen=True)
class Lesson:
    """`text` teaches, `task` asks, and `after` is said once that is done."""

    id: str
    title: Value
    text: Value
    task: Value
    start: Position
    aim: Goal | Prediction
    hint: Value = ""
    after: Value = ""
    rules: tuple[str, ...] = ()
    movable: tuple[str, ...] = ()
    chapter: str | None = None


@dataclass(frozen=True)
class RuleEntry:
    """`source` is `page`, `core`, `one` or `ours`. `also` names the parts that have another source."""

    id: str
    title: Name
    text: Name
    source: str
    also: tuple[tuple[str, Name], ...]
    words: str
    diagram: Position
