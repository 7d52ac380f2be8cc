"""What each piece does to the lines between regiments that are not on it, as the rules have it."""

from dataclasses import dataclass

from conquest.geometry.obstacles import obstacle
from conquest.model import Battlefield, Keyword, Piece, Readings, limits
from conquest.rulings.base.data import Data
from conquest.rulings.base.sizes import StandSize, raises, stacked
from conquest.rulings.sight.blockers import REACH, Blocker
from conquest.rulings.volley.cover import why_no_cover

_SIZES = range(limits.STATISTIC[0], limits.STATISTIC[1] + 1)


@dataclass(frozen=True)
class PieceEffects:
    """`piece` is at the Size that it counts as."""

    piece: Piece
    readings: Readings

    def blocks(self, viewer: int, target: int) -> bool:
        blocker = Blocker(self.piece, self.piece.size, obstacle(self.piece.outline, REACH))
        return blocker.blocks(self.readings, StandSize(viewer), StandSize(target))

    def covers(self, shooter: int, target: int) -> bool:
        ends = StandSize(shooter), StandSize(target)
        why_not = why_no_cover(self.readings, self.piece, ends, (ends[:1], ends[1:]), lambda: False)
        return Keyword.COVER in self.piece.keywords and why_not is None

    @property
    def blocks_up_to(self) -> int | None:
        return max((size for size in _SIZES if self.blocks(size, size)), default=None)

    @property
    def cover_up_to(self) -> int | None:
        return max((size for size in _SIZES if self.covers(size, size)), default=None)

    @property
    def raises(self) -> int:
        return self.piece.size * raises(self.piece)

    @property
    def data(self) -> Data:
        figures = {name: getattr(self, name) for name in ("blocks_up_to", "cover_up_to", "raises")}
        return {"id": self.piece.id, **figures}


def piece_effects(table: Battlefield) -> list[PieceEffects]:
    return [PieceEffects(piece, table.readings) for piece in stacked(table).terrain]
