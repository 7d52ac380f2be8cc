"""The shape that every ruling has."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, TypeVar

from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.geometry.plane import Point
from conquest.model import Battlefield, Inches, Message, Reason, Regiment
from conquest.model.edits import Edit
from conquest.model.effects import ANY_PART, Effect, Part
from conquest.model.regiment import legal_files
from conquest.rulings.base.left_out import Role, not_applied

_Verdict = TypeVar("_Verdict")
_T = TypeVar("_T")


class searched(cached_property[_T]):
    """Marks an attribute whose first reading starts a search, which may be slow. No other attribute does."""


@dataclass(frozen=True)
class Fault:
    """One cause of an illegal move or placement. `by` is the inches that would mend it, if a length would.

    The evidence is the `area` where it happens, or the `span` that was measured. `stands` count from 0.
    """

    code: str
    reason: Reason
    area: BaseGeometry | None = None
    by: float | None = None
    stands: tuple[int, ...] = ()
    span: tuple[Point, Point] | None = None


@dataclass(frozen=True)
class Dependence(Generic[_Verdict]):
    """Had the players agreed `value` for this reading, the verdict would be `verdict`."""

    reading: str
    value: str | bool
    verdict: _Verdict


class Ruling(ABC, Generic[_Verdict]):
    """An answer about the table `before`: its verdict, reasons, evidence, margin and readings."""

    # What each of the `concerned` does in it. The last goes for any more.
    parts: ClassVar[tuple[Part, ...]] = (ANY_PART,)

    if TYPE_CHECKING:
        # Each ruling has these, as fields or as properties.
        @property
        def before(self) -> Battlefield: ...
        @property
        def reasons(self) -> tuple[Reason, ...]: ...
        @property
        def close_call(self) -> bool: ...

    @property
    @abstractmethod
    def verdict(self) -> _Verdict: ...

    @property
    def evidence(self) -> tuple[object, ...]:
        """What was measured, for other programs. A ruling need not give any."""
        return ()

    @property
    @abstractmethod
    def concerned(self) -> tuple[Regiment, ...]:
        """The regiments that the question is about."""

    @property
    def not_applied(self) -> tuple[str, ...]:
        return not_applied(self.roles)

    @property
    def roles(self) -> list[Role]:
        last = len(self.parts) - 1
        return [(regiment, self.parts[min(n, last)]) for n, regiment in enumerate(self.concerned)]

    @property
    def margin(self) -> float | None:
        """Inches to spare on the deciding length or, if negative, short. None if no one length decides."""
        return None

    @property
    def edit(self) -> Edit | None:
        """What carries the ruling out, if it allows some change."""
        return None

    @property
    def after(self) -> Battlefield:
        """The table once its `edit` is made."""
        return self.before

    @searched
    def readings(self) -> tuple[Dependence[_Verdict], ...]:
        """The readings whose other value, alone, gives another verdict."""
        dependences = []
        for name in self._readings_at_stake():
            flipped = self.before.readings.flipped(name)
            other = self._verdict_on(replace(self.before, readings=flipped))
            if other != self.verdict:
                dependences.append(Dependence(name, getattr(flipped, name), other))
        return tuple(dependences)

    @searched
    def depends_on(self) -> tuple[str, ...]:
        """The names of the `readings` that overturn the verdict."""
        return tuple(reading.reading for reading in self.readings if self._is_overturned_by(reading.verdict))

    def _readings_at_stake(self) -> Iterable[str]:
        return ()

    def _verdict_on(self, table: Battlefield) -> _Verdict:
        """The verdict on the same question, where only the readings differ."""
        return self.verdict

    def _is_overturned_by(self, other: _Verdict) -> bool:
        return True


def shortfall(faults: Iterable[Fault]) -> float | None:
    """The margin of something illegal, if lengths alone would mend it."""
    lengths = [fault.by for fault in faults]
    return None if None in lengths else -max(filter(None, lengths), default=0.0)


def formation_faults(regiment: Regiment, files: int) -> Iterator[Fault]:
    """R2."""
    if files not in (allowed := legal_files(regiment.all_stands)):
        key = "march_out.formation" if regiment.all_stands > 1 else "march_out.formation_of_one"
        message = Message(key, files=files, least=allowed[0], most=allowed[-1])
        yield Fault("formation", Reason("R2", message, (regiment.id,)))


def march_reasons(table: Battlefield, regiment: Regiment) -> list[Reason]:
    """Why its March is not simply the one on its profile."""
    lines = (rule.line(regiment.id) for rule in regiment.profile.each_rule(Effect.MARCH))
    return [*lines, *guesses(table, "march", regiment)]


def guesses(table: Battlefield, value: Literal["march", "size"], *regiments: Regiment) -> list[Reason]:
    """For each regiment whose list came without this value, a warning that the ruling rests on a stand-in."""
    return [
        Reason(
            "R1" if value == "size" else "P1",
            Message(
                f"guess.{value}",
                name=regiment.label,
                march=Inches.limit(regiment.profile.march),
                size=table.own_size(regiment),
            ),
            (regiment.id,),
        )
        for regiment in regiments
        if value in regiment.profile.guessed
    ]
