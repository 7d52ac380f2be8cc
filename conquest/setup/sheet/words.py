"""The sheet's words for pieces and objectives."""

from conquest.geometry.shapes import Circle, extent
from conquest.model import Battlefield, Inches, Marker, Message, Piece, RegimentType, Zone
from conquest.setup.sheet.setting_out import Placing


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
    spots = "square" if placing.spots in ("corners", "ends") and len(placing.needed) == 2 else placing.spots
    return Message("sheet.pair", first=size, second=Message(f"sheet.spots.{spots}"))


def piece_extent(piece: Piece) -> Message:
    width, depth = extent(piece.shape)
    if isinstance(piece.shape, Circle):
        return Message("sheet.across", diameter=Inches(width))
    return Message("editor.extent", width=Inches(round(width, 1)), depth=Inches(round(depth, 1)))
