"""The ground round a held garrison, as G7 sees it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.model import BadInput, Battlefield, Formation, Keyword, Message, Piece, Pose, Regiment
from conquest.model.measuring import ENEMY_GAP, EQUAL, HALO, at_least, overlaps

ObstacleKind = Literal["near_enemy", "overlaps_regiment", "impassable", "other_halo"]


@dataclass(frozen=True)
class Obstacle:
    """Something to keep `gap` from. With no gap it may be touched, but not overlapped."""

    kind: ObstacleKind
    thing: Piece | Regiment
    outline: shapely.Polygon
    gap: float = 0.0

    def forbids(self, area: BaseGeometry) -> bool:
        if self.gap:
            return not at_least(area.distance(self.outline), self.gap)
        return overlaps(area, self.outline)


@dataclass(frozen=True, eq=False)
class Surroundings:
    table: Battlefield
    regiment: Regiment
    piece: Piece

    @property
    def wholly(self) -> bool:
        return self.table.readings.march_out_reach == "wholly"

    @property
    def too_soon(self) -> bool:
        """G5."""
        return self.regiment.occupied_round >= self.table.round

    def formation(self, pose: Pose) -> Formation:
        return self.table.formation(self.regiment, pose)

    def room(self, margin: float = EQUAL) -> shapely.Polygon:
        """The table, and so much more all round."""
        width, depth = self.table.table
        return shapely.box(-margin, -margin, width + margin, depth + margin)

    def obstacles(self, area: BaseGeometry, within: float = 0.0) -> list[Obstacle]:
        """Those that could matter to something within this distance of the area."""
        near = self._tree.query(area, "dwithin", within + max(ENEMY_GAP, HALO))
        return [self._obstacles[index] for index in sorted(near)]

    @cached_property
    def _obstacles(self) -> list[Obstacle]:
        table = self.table
        enemies = [other for other in table.standing if other.side is not self.regiment.side]
        terrain = [piece for piece in table.terrain if piece.id != self.piece.id]
        return [
            *(Obstacle("near_enemy", enemy, table.outline(enemy), ENEMY_GAP) for enemy in enemies),
            *(Obstacle("overlaps_regiment", other, table.outline(other)) for other in table.standing),
            *(
                Obstacle("impassable", one, one.outline)
                for one in terrain
                if Keyword.IMPASSABLE in one.keywords
            ),
            *(Obstacle("other_halo", one, one.outline, HALO) for one in terrain if one.garrison),
        ]

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree([obstacle.outline for obstacle in self._obstacles])


@lru_cache(maxsize=16)
def surroundings_of(table: Battlefield, regiment_id: str) -> Surroundings:
    """The same `Surroundings` for the same question, so that a search made for it is made once."""
    regiment = table.regiment(regiment_id)
    if regiment.garrison is None:
        raise BadInput(Message("march_out.error.no_garrison", regiment=regiment.label))
    return Surroundings(table, regiment, table.piece(regiment.garrison))
