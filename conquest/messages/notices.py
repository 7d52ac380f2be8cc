"""Things that the user should hear of, though they stop nothing."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from conquest.messages.catalogue import say
from conquest.messages.console import harmless
from conquest.messages.message import Message

_heard: ContextVar[list[Message] | None] = ContextVar("heard", default=None)


def notify(message: Message) -> None:
    """To whoever is `listening`, or else as a Python warning."""
    if (heard := _heard.get()) is None:
        warnings.warn(harmless(say(message, "en")), stacklevel=2)
    elif message not in heard:
        heard.append(message)


@contextmanager
def listening() -> Iterator[list[Message]]:
    """Gathers what this thread notifies within the block."""
    heard: list[Message] = []
    token = _heard.set(heard)
    try:
        yield heard
    finally:
        _heard.reset(token)
