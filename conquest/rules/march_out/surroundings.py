"""What is round a held garrison, as G7 sees it."""

from dataclasses import dataclass

from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.model import BadInput, Battlefield, Formation, Message, Piece, Pose, Regiment
from conquest.rules.common.room import Bar, Limit, Room


@dataclass(frozen=True, eq=False)
class Surroundings:
    table: Battlefield
    regiment: Regiment
    piece: Piece

    @property
    def wholly(self) -> bool:
        return self.table.readings.march_out_reach == "wholly"

    @cached_property
    def room(self) -> Room:
        return Room(self.table)

    def formation(self, pose: Pose) -> Formation:
        return self.table.formation(self.regiment, pose)

    def limits(self, area: BaseGeometry, within: float = 0.0) -> list[Limit]:
        """As `Room.limits`, enemies first, and without the piece that it is leaving."""
        found = self.room.limits(self.regiment, area, within)
        others = (limit for limit in found if limit.thing.id != self.piece.id)
        return sorted(others, key=lambda limit: list(Bar).index(limit.bar))


def surroundings_of(table: Battlefield, regiment_id: str) -> Surroundings:
    regiment = table.regiment(regiment_id)
    if regiment.garrison is None:
        raise BadInput(Message("march_out.error.no_garrison", regiment=regiment.label))
    return Surroundings(table, regiment, table.piece(regiment.garrison))
