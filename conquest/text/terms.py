"""The game's words for the model's values."""

from conquest.model import (
    Battlefield,
    Inches,
    Keyword,
    Message,
    Regiment,
    RegimentClass,
    RegimentType,
    Side,
    Value,
)
from conquest.model.troops.profile import LENGTHS, optional_values

_GROUPS = {Keyword: "keyword", RegimentType: "type", RegimentClass: "class", Side: "side"}


def term(value: Keyword | RegimentType | RegimentClass | Side) -> Message:
    return Message(f"{_GROUPS[type(value)]}.{value}")


def meaning(keyword: Keyword) -> Message:
    return Message(f"keyword.{keyword}.meaning")


def reading_name(name: str) -> Message:
    return Message(f"reading.{name}")


def reading_value(name: str, value: str | bool) -> Message:
    return Message(f"reading.{name}.{str(value).lower()}")


def profile_figures(table: Battlefield, regiment: Regiment) -> dict[str, Value]:
    """March, Size and whatever else is given, by field. Each is named by the text `term.<field>`."""
    given = {"march": regiment.profile.march, "size": table.own_size(regiment)} | optional_values(
        regiment.profile
    )
    return {
        name: Inches.limit(value) if name in LENGTHS else value
        for name, value in given.items()
        if value is not None
    }
