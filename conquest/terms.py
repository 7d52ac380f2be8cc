"""The game's words for the model's values, and for where a regiment stands."""

from conquest.model import (
    Battlefield,
    Inches,
    Keyword,
    Marker,
    Message,
    Piece,
    Regiment,
    RegimentClass,
    RegimentType,
    Side,
    Value,
    Zone,
)
from conquest.model.game import ActionKind
from conquest.model.objectives import MARKER_SIZE
from conquest.model.profile import LENGTHS, optional_values

_GROUPS = {Keyword: "keyword", RegimentType: "type", RegimentClass: "class", Side: "side", ActionKind: "act"}


def term(value: Keyword | RegimentType | RegimentClass | Side | ActionKind) -> Message:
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


def traits(table: Battlefield, thing: Piece | Zone | Marker) -> list[Value]:
    """What it is in the rules, a line or two."""
    if isinstance(thing, Zone):
        return [Message("term.zone")]
    if isinstance(thing, Marker):
        size = Message("sheet.size", size=MARKER_SIZE)
        marker = Message("term.marker")
        return [Message("sheet.pair", first=marker, second=size) if table.readings.markers_block else marker]
    keywords = tuple(map(term, thing.keywords_in_order)) or Message("sheet.no_keywords")
    first = Message("sheet.pair", first=Message("sheet.size", size=thing.size), second=keywords)
    return [first, garrison_values(thing)] if thing.garrison else [first]


def garrison_values(piece: Piece) -> Message:
    if piece.garrison is None:
        return Message("agreement.no_garrison")
    return Message("agreement.garrison", defense=piece.garrison.defense, capacity=piece.garrison.capacity)
