"""The game's words for the model's values."""

from conquest.model import Keyword, Message, RegimentClass, RegimentType, Side

_GROUPS = {Keyword: "keyword", RegimentType: "type", RegimentClass: "class", Side: "side"}


def term(value: Keyword | RegimentType | RegimentClass | Side) -> Message:
    return Message(f"{_GROUPS[type(value)]}.{value}")


def meaning(keyword: Keyword) -> Message:
    return Message(f"keyword.{keyword}.meaning")


def reading_name(name: str) -> Message:
    return Message(f"reading.{name}")


def reading_value(name: str, value: str | bool) -> Message:
    return Message(f"reading.{name}.{str(value).lower()}")
