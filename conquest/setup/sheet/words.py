"""The sheet's words for pieces and objectives."""

from collections.abc import Sequence

from conquest.geometry.shapes import Circle, extent
from conquest.model import Battlefield, Inches, Keyword, Marker, Message, Piece, RegimentType, Value, Zone
from conquest.setup.sheet.setting_out import Placing
from conquest.terms import meaning, term


def tape_figure(distance: float) -> str:
    """To the tenth of an inch, which is as finely as a piece can be set down."""
    return f"{round(distance, 1) + 0.0:.1f}″"


def shape_and_points(table: Battlefield, placing: Placing) -> Message:
    """How big the thing is, and what is measured to."""
    thing = placing.thing
    if isinstance(thing, Marker):
        width, depth = table.stand_mm.inches(RegimentType.CAVALRY)
    else:
        width, depth = extent(Circle(thing.diameter) if isinstance(thing, Zone) else thing.shape)
    if isinstance(thing, Zone) or placing.spots == "rim":
        size = Message("sheet.across", diameter=Inches(width))
    else:
        size = Message("editor.extent", width=Inches(round(width, 1)), depth=Inches(round(depth, 1)))
    return Message("sheet.pair", first=size, second=Message(f"sheet.spots.{placing.spots}"))


def piece_extent(piece: Piece) -> Message:
    width, depth = extent(piece.shape)
    if isinstance(piece.shape, Circle):
        return Message("sheet.across", diameter=Inches(width))
    return Message("editor.extent", width=Inches(round(width, 1)), depth=Inches(round(depth, 1)))


def glossary(pieces: Sequence[Piece]) -> list[tuple[Value, Value]]:
    """The words that these pieces use, each with its meaning."""
    entries: list[tuple[Value, Value]] = [(Message("term.size"), Message("sheet.meaning.size"))]
    used = {keyword for piece in pieces for keyword in piece.keywords}
    entries += [(term(keyword), meaning(keyword)) for keyword in Keyword if keyword in used]
    if any(piece.garrison for piece in pieces):
        entries.append((Message("term.garrison"), Message("sheet.meaning.garrison")))
    return entries if pieces else []
