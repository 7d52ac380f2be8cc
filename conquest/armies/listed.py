"""An army list as it was read, from whichever kind of text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from conquest.model import Message, limits


@dataclass(frozen=True)
class Listed:
    """A regiment of a list, or a character, which has no `stands`. Each character heads a `warband`.

    The builder's PDF also gives the `values` of its profile.
    """

    name: str
    stands: int
    options: tuple[str, ...] = field(default=(), kw_only=True)
    warband: int = field(default=0, kw_only=True)
    values: Mapping[str, Any] | None = field(default=None, kw_only=True, hash=False)


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    cause: Literal["stands", "unreadable", "other"]

    @property
    def why(self) -> Message:
        return Message(f"army.skipped.{self.cause}", limit=limits.STANDS)


@dataclass(frozen=True)
class Unused:
    """Something of the `unit` that was understood, but is no part of the sandbox, as spells are not."""

    unit: str
    text: str


@dataclass(frozen=True)
class ArmyList:
    """`name` and `faction` are empty if the header does not give them. `texts` explain rules, by name.

    One that `is_typed` was written by hand, so its reading is for the user to confirm.
    """

    name: str
    faction: str
    entries: tuple[Listed, ...]
    skipped: tuple[Skipped, ...]
    unused: tuple[Unused, ...] = field(default=(), kw_only=True)
    texts: tuple[tuple[str, str], ...] = field(default=(), kw_only=True)
    is_typed: bool = field(default=False, kw_only=True)

    @property
    def regiments(self) -> tuple[Listed, ...]:
        return tuple(entry for entry in self.entries if entry.stands)


def printable(line: str) -> str:
    """The text without the invisible characters that come with a copy from a web page."""
    return re.sub(
        "[\0-\x1f\x7f\u200b\u200e\u200f\ufeff\ud800-\udfff]", "", re.sub("[\t\xa0]", " ", line)
    ).strip()
