"""What the user is told has gone wrong: `BadInput`, which stops the work, and notices, which do not."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from conquest.i18n.catalogue import say
from conquest.i18n.message import Message
from conquest.i18n.system import harmless


class BadInput(ValueError):
    """A file or a question that cannot be used. Each message names one cause."""

    def __init__(self, *messages: Message) -> None:
        super().__init__(*messages)
        self.messages = messages

    def __str__(self) -> str:
        return harmless("\n".join(say(message, "en") for message in self.messages))


_listener: ContextVar[Callable[[Message], None] | None] = ContextVar("listener", default=None)


def notify(message: Message) -> None:
    """Sends a notice to whoever is `listening`, or else issues it as a Python warning."""
    if (hear := _listener.get()) is None:
        warnings.warn(harmless(say(message, "en")), stacklevel=2)
    else:
        hear(message)


@contextmanager
def listening(at_once: Callable[[Message], object] = lambda _: None) -> Iterator[list[Message]]:
    """Gathers what this thread notifies within the block, and hands each to `at_once` as it comes."""
    heard: list[Message] = []

    def hear(message: Message) -> None:
        if message not in heard:
            heard.append(message)
            at_once(message)

    token = _listener.set(hear)
    try:
        yield heard
    finally:
        _listener.reset(token)
