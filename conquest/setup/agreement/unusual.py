"""What an opponent would not expect of a table, and so should be shown before agreeing it."""

from dataclasses import dataclass
from functools import cache

from conquest import paths
from conquest.files.table.presets import read_preset
from conquest.files.yaml.reading import files_in
from conquest.model import READINGS, Battlefield, Piece, RegimentType, StandSizes
from conquest.setup.agreement.rules import in_order


@dataclass(frozen=True)
class UnusualPiece:
    """`usual` is the shipped preset whose values it departs from. With none, it is the players' own."""

    piece: Piece
    usual: Piece | None


def unusual_pieces(table: Battlefield) -> list[UnusualPiece]:
    """Shape and place can be seen on the table, so only Size, keywords and garrison values count."""
    found = (UnusualPiece(piece, _shipped().get(piece.preset or "")) for piece in in_order(table))
    return [each for each in found if each.usual is None or _values(each.usual) != _values(each.piece)]


def unusual_readings(table: Battlefield) -> list[str]:
    return [name for name, reading in READINGS.items() if getattr(table.readings, name) != reading.values[0]]


def unusual_stands(table: Battlefield) -> list[RegimentType]:
    return [kind for kind in RegimentType if getattr(table.stand_mm, kind) != getattr(StandSizes(), kind)]


def _values(piece: Piece) -> object:
    return piece.size, piece.keywords, piece.garrison


@cache
def _shipped() -> dict[str, Piece]:
    """Not the user's own presets, which the opponent has not seen."""
    return {path.stem: read_preset(path) for path in files_in(paths.PRESETS)}
