"""What a user would be told about a bad file."""

import pytest

from conquest.files import loads
from conquest.i18n.catalogue import say
from conquest.model import BadInput


def told(action, *arguments):
    """The English messages of the refusal, each of which can be said in Japanese too."""
    with pytest.raises(BadInput) as caught:
        action(*arguments)
    english = [say(message, "en") for message in caught.value.messages]
    japanese = [say(message, "ja") for message in caught.value.messages]
    assert english and all(one != other for one, other in zip(english, japanese, strict=True))
    return english


def faults(text):
    return told(loads, text, "t.yaml")
