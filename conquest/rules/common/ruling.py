"""Which readings a verdict rests on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from conquest.model import Battlefield

_Verdict = TypeVar("_Verdict")


@dataclass(frozen=True)
class Dependence(Generic[_Verdict]):
    """Had the players agreed `value` for this reading, the verdict would be `verdict`."""

    reading: str
    value: str | bool
    verdict: _Verdict


def dependences(
    table: Battlefield, readings: Iterable[str], rule: Callable[[Battlefield], _Verdict], verdict: _Verdict
) -> tuple[Dependence[_Verdict], ...]:
    """Those of the readings whose other value, alone, makes `rule` give something other than `verdict`."""
    found = []
    for name in readings:
        flipped = table.readings.flipped(name)
        other = rule(replace(table, readings=flipped))
        if other != verdict:
            found.append(Dependence(name, getattr(flipped, name), other))
    return tuple(found)
