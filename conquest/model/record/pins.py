"""A ruling as it was given. It is kept as words and lines, so a corrected rule cannot change it."""

from dataclasses import dataclass

from conquest.geometry.plane import Point
from conquest.messages.message import Name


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
