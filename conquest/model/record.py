"""The steps of a game. Each holds the position that it left, so showing one applies no rule."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from conquest.caching import cached_property
from conquest.geometry.plane import Point
from conquest.i18n.message import Name


@dataclass(frozen=True)
class Trace:
    """A line of the evidence. `colour` is `#rrggbb`."""

    points: tuple[Point, ...]
    colour: str
    dashed: bool = False


@dataclass(frozen=True, kw_only=True)
class PinnedRuling:
    """Each reason is a rule's number and what it found."""

    subject: Name
    verdict: Name
    tone: str = "plain"
    summary: Name | None = None
    reasons: tuple[tuple[str, Name], ...] = ()
    traces: tuple[Trace, ...] = ()


# The fields of a `Battlefield` that a record follows. Its name, photos and agreement are no part of play.
IN_PLAY = (
    *("table", "round", "scenario", "readings", "stand_mm", "type_size"),
    *("terrain", "zones", "markers", "regiments", "tray", "unjoined", "measures"),
    *("gains", "scoring", "game"),
)
# The values of those fields. Steps share all that did not change between them.
RecordedPosition = Mapping[str, Any]


class Did(StrEnum):
    """What the positions before and after a step cannot tell."""

    ARRANGE = "arrange"
    MOVE = "move"
    REFORM = "reform"
    CHARGE = "charge"
    WOUND = "wound"


@dataclass(frozen=True, kw_only=True)
class RecordStep:
    """`after` is the index of the step that it follows, and `target` the id of what a charge reached."""

    position: RecordedPosition
    after: int = 0
    did: Did = Did.ARRANGE
    target: str = ""
    note: Name | None = None
    rulings: tuple[PinnedRuling, ...] = ()

    @property
    def round(self) -> int:
        return int(self.position["round"])


@dataclass(frozen=True)
class LineOfPlay:
    """The indices of its steps from the start. It shares them with an earlier line up to number `fork`."""

    steps: tuple[int, ...]
    fork: int = 0


@dataclass(frozen=True)
class Record:
    """The start, then the steps of every line in the order they were played. The table is at `current`."""

    steps: tuple[RecordStep, ...]
    current: int = 0

    @classmethod
    def starting_at(cls, position: RecordedPosition) -> "Record":
        return cls((RecordStep(position=position),))

    @cached_property
    def lines(self) -> tuple[LineOfPlay, ...]:
        """The original game first. A step that follows one which already has a sequel opens a new line."""
        lines, forks, places = [[0]], [0], [(0, 0)]
        for index, step in enumerate(self.steps[1:], 1):
            line, number = places[step.after]
            if len(lines[line]) > number + 1:
                lines.append(lines[line][: number + 1])
                forks.append(number)
                line = len(lines) - 1
            lines[line].append(index)
            places.append((line, number + 1))
        return tuple(map(LineOfPlay, map(tuple, lines), forks))

    @cached_property
    def place(self) -> tuple[int, int]:
        """The first line that has the current step, and that step's number in it."""
        line = next(n for n, line_of_play in enumerate(self.lines) if self.current in line_of_play.steps)
        return line, self.lines[line].steps.index(self.current)

    def reaching(self, position: RecordedPosition, did: Did = Did.ARRANGE, target: str = "") -> "Record":
        """The record with one more step to that position, unless it is there already."""
        if position == self.steps[self.current].position:
            return self
        step = RecordStep(position=position, after=self.current, did=did, target=target)
        return Record((*self.steps, step), len(self.steps))

    def with_step(self, index: int, step: RecordStep) -> "Record":
        return replace(self, steps=(*self.steps[:index], step, *self.steps[index + 1 :]))
