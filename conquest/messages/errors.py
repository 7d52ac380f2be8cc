"""The one error that users are meant to see."""

from conquest.messages.catalogue import say
from conquest.messages.console import harmless
from conquest.messages.message import Message


class BadInput(ValueError):
    """A file or a question that cannot be used. Each message names one cause."""

    def __init__(self, *messages: Message) -> None:
        super().__init__(*messages)
        self.messages = messages

    def __str__(self) -> str:
        return harmless("\n".join(say(message, "en") for message in self.messages))
