"""P1, P3, G2, G7: may a regiment stand here? Moves, march-outs and the table check all ask this."""

from dataclasses import dataclass
from enum import StrEnum

import shapely
from shapely.geometry.base import BaseGeometry

from conquest.caching import cached_property
from conquest.cancelling import raise_if_cancelled
from conquest.model import Battlefield, Keyword, Piece, Regiment
from conquest.model.measuring import ENEMY_GAP, HALO, at_least, at_most, overlaps


class Restriction(StrEnum):
    """Why a regiment may not stand somewhere."""

    NEAR_ENEMY = "near_enemy"
    OVERLAPS_REGIMENT = "overlaps_regiment"
    IMPASSABLE = "impassable"
    HALO = "halo"

    @property
    def gap(self) -> float:
        """How far off to keep. With no gap the thing may be touched, but not overlapped."""
        return {Restriction.NEAR_ENEMY: ENEMY_GAP, Restriction.HALO: HALO}.get(self, 0.0)

    def forbids(self, area: BaseGeometry, outline: BaseGeometry) -> bool:
        return not at_least(area.distance(outline), self.gap) if self.gap else overlaps(area, outline)


@dataclass(frozen=True)
class Limit:
    """One thing that a regiment must keep off, or away from."""

    restriction: Restriction
    thing: Piece | Regiment
    outline: shapely.Polygon

    @property
    def gap(self) -> float:
        return self.restriction.gap

    def forbids(self, area: BaseGeometry) -> bool:
        return self.restriction.forbids(area, self.outline)


@dataclass(frozen=True, eq=False)
class Room:
    """The room that a table leaves for its regiments."""

    table: Battlefield

    def limits(self, regiment: Regiment, area: BaseGeometry, within: float = 0.0) -> list[Limit]:
        """The limits within this distance of the area that apply to the regiment, in the table's order."""
        raise_if_cancelled()
        near = sorted(self._tree.query(area, "dwithin", within + max(ENEMY_GAP, HALO)))
        return [
            Limit(restriction, self._things[index], self._tree.geometries[index])
            for index in near
            for restriction in _bars(regiment, self._things[index])
        ]

    def breaches(self, regiment: Regiment, area: BaseGeometry) -> list[Limit]:
        """The limits that the regiment would break by standing on the area."""
        return [limit for limit in self.limits(regiment, area) if limit.forbids(area)]

    def holds(self, area: BaseGeometry) -> bool:
        """Whether the area is on the table."""
        return at_most(self.table.overhang(area), 0)

    @cached_property
    def _things(self) -> list[Piece | Regiment]:
        return [*(piece for piece in self.table.terrain if piece.is_solid), *self.table.standing]

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree([self.table.outline(thing) for thing in self._things])


def _bars(regiment: Regiment, thing: Piece | Regiment) -> list[Restriction]:
    if isinstance(thing, Piece):
        return [Restriction.IMPASSABLE] * (Keyword.IMPASSABLE in thing.keywords) + [Restriction.HALO] * bool(
            thing.garrison
        )
    if thing.id == regiment.id:
        return []
    return [Restriction.OVERLAPS_REGIMENT] + [Restriction.NEAR_ENEMY] * (thing.side is not regiment.side)
