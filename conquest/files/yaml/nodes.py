"""The values of a YAML file with their lines, and the mistakes found in them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from conquest.model import BadInput, Message, Value

# Reading stops here, so that a file made of mistakes is refused as quickly as any other.
MOST_MISTAKES = 200
_SHOWN = 60
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})


@dataclass(slots=True, eq=False)
class Node:
    """Text as it was written, a list, or a mapping as a tuple of (key, value). Nothing has a type yet."""

    value: "str | list[Node] | tuple[tuple[Node, Node], ...]"
    line: int
    quoted: bool = False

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

    def mistake(self, key: str, /, **values: Value) -> "Mistakes":
        """An error to raise, whose message has this value in the blank `found`."""
        return Mistakes([Mistake(self.line, Message(key, found=self.shown, **values))])

    def caused(self, error: BadInput) -> "Mistakes":
        """The error, to raise as this value's."""
        return Mistakes(Mistake(self.line, message) for message in error.messages)


_T = TypeVar("_T")
Reader: TypeAlias = Callable[[Node], _T]


@dataclass(frozen=True)
class Mistake:
    """`key` is the key whose value is wrong."""

    line: int
    cause: Message
    key: str = ""

    def located(self, source: str) -> Message:
        cause = Message("file.in_key", key=self.key, cause=self.cause) if self.key else self.cause
        return Message("file.at", file=source, line=self.line, cause=cause)


class Mistakes(Exception):
    """What a reader raises, and a place to gather mistakes until they can be raised together."""

    def __init__(self, found: Iterable[Mistake] = ()) -> None:
        super().__init__()
        self.found = list(found)

    def add(self, more: "Mistakes", key: str = "") -> None:
        self.found += [Mistake(mistake.line, mistake.cause, mistake.key or key) for mistake in more.found]
        if len(self.found) > MOST_MISTAKES:
            raise Mistakes(self.found)

    @contextmanager
    def gathering(self, key: str = "") -> Iterator[None]:
        """Mistakes raised in the block are kept, and the work goes on after it."""
        try:
            yield
        except Mistakes as more:
            self.add(more, key)

    def raise_any(self) -> None:
        if self.found:
            raise Mistakes(self.found)

    def as_bad_input(self, source: str) -> BadInput:
        in_order = sorted(dict.fromkeys(self.found), key=lambda mistake: mistake.line)
        messages = [mistake.located(source) for mistake in in_order[:MOST_MISTAKES]]
        if len(self.found) > MOST_MISTAKES:
            messages.append(Message("file.more_faults", file=source))
        return BadInput(*messages)
