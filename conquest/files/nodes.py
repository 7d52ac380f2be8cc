"""The values of a YAML file with their lines, and the faults found in them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from conquest.geometry.plane import Point
from conquest.model import BadInput, Message, Value

# Reading stops here, so that a file made of faults is refused as quickly as any other.
MOST_FAULTS = 200
_SHOWN = 60
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})


@dataclass(slots=True, eq=False)
class Node:
    """Text as it was written, a list, or a mapping as a tuple of (key, value). Nothing has a type yet.

    A polygon's long list of plain vertices comes ready in `points`, and then `value` is left empty.
    """

    value: "str | list[Node] | tuple[tuple[Node, Node], ...]"
    line: int
    quoted: bool = False
    points: list[Point] | None = None

    @property
    def is_null(self) -> bool:
        return isinstance(self.value, str) and not self.quoted and self.value in _NULLS

    @property
    def shown(self) -> str:
        """Enough of it to quote in a message."""
        if not isinstance(self.value, str):
            return "[…]" if isinstance(self.value, list) else "{…}"
        start = "".join(letter if letter.isprintable() else " " for letter in self.value[:_SHOWN])
        return start + "…" * (len(self.value) > _SHOWN)

    def fault(self, key: str, /, **values: Value) -> "Faults":
        """An error to raise, whose message has this value in the blank `found`."""
        return Faults([Fault(self.line, Message(key, found=self.shown, **values))])


_T = TypeVar("_T")
Reader: TypeAlias = Callable[[Node], _T]


@dataclass(frozen=True)
class Fault:
    """`key` is the key whose value is at fault."""

    line: int
    cause: Message
    key: str = ""

    def located(self, source: str) -> Message:
        cause = Message("file.in_key", key=self.key, cause=self.cause) if self.key else self.cause
        return Message("file.at", file=source, line=self.line, cause=cause)


class Faults(Exception):
    """What a reader raises, and a place to gather faults until they can be raised together."""

    def __init__(self, found: Iterable[Fault] = ()) -> None:
        super().__init__()
        self.found = list(found)

    def add(self, more: "Faults", key: str = "") -> None:
        self.found += [Fault(fault.line, fault.cause, fault.key or key) for fault in more.found]
        if len(self.found) > MOST_FAULTS:
            raise Faults(self.found)

    @contextmanager
    def gathering(self, key: str = "") -> Iterator[None]:
        """Faults raised in the block are kept, and the work goes on after it."""
        try:
            yield
        except Faults as more:
            self.add(more, key)

    def raise_any(self) -> None:
        if self.found:
            raise Faults(self.found)

    def as_bad_input(self, source: str) -> BadInput:
        in_order = sorted(dict.fromkeys(self.found), key=lambda fault: fault.line)
        messages = [fault.located(source) for fault in in_order[:MOST_FAULTS]]
        if len(self.found) > MOST_FAULTS:
            messages.append(Message("file.more_faults", file=source))
        return BadInput(*messages)
