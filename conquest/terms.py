"""The game's words for the model's values, and for where a regiment stands."""

from collections.abc import Sequence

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
    if isinstance(thing, Piece):
        return [_size_and_keywords(thing), *([garrison_values(thing)] if thing.garrison else [])]
    kind = Message("term.zone" if isinstance(thing, Zone) else "term.marker")
    if isinstance(thing, Marker) and table.readings.markers_block:
        kind = Message("sheet.pair", first=kind, second=Message("sheet.size", size=MARKER_SIZE))
    side = table.friend_of(thing)
    return [kind, Message("sheet.friendly", side=term(side)) if side else Message("sheet.friendly.nobody")]


def piece_values(piece: Piece) -> Message:
    """Its `traits` on one line."""
    first = _size_and_keywords(piece)
    return Message("sheet.pair", first=first, second=garrison_values(piece)) if piece.garrison else first


def _size_and_keywords(piece: Piece) -> Message:
    keywords = tuple(map(term, piece.keywords_in_order)) or Message("sheet.no_keywords")
    return Message("sheet.pair", first=Message("sheet.size", size=piece.size), second=keywords)


def glossary(pieces: Sequence[Piece]) -> list[tuple[Value, Value]]:
    """The words that these pieces use, each with its meaning."""
    entries: list[tuple[Value, Value]] = [(Message("term.size"), Message("sheet.meaning.size"))]
    used = {keyword for piece in pieces for keyword in piece.keywords}
    entries += [(term(keyword), meaning(keyword)) for keyword in Keyword if keyword in used]
    if any(piece.garrison for piece in pieces):
        entries.append((Message("term.garrison"), Message("sheet.meaning.garrison")))
    return entries if pieces else []


def garrison_values(piece: Piece) -> Message:
    if piece.garrison is None:
        return Message("agreement.no_garrison")
    return Message("agreement.garrison", defense=piece.garrison.defense, capacity=piece.garrison.capacity)
