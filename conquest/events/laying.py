"""Laying one table's pieces out for every round, so that as few as possible move between rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, pairwise
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.events.file import Terrain
from conquest.geometry.edges import Mask, prepared
from conquest.geometry.plane import Array
from conquest.geometry.shapes import Shape, outline
from conquest.model import Battlefield, Piece
from conquest.setup.check.rules import PIECE_GAP
from conquest.setup.cupboard import unlikeness
from conquest.setup.fair.generator import EDGE_GAP, SPARE
from conquest.setup.fair.mirror import image
from conquest.setup.new_things import new_piece

# Two pieces that stand opposite each other, or an odd one, which stands half way between the players.
_Group = tuple[Piece, ...]

_SPOTS = 150
# Inches from a marker to a piece that no stand may enter: a halo, and room for a stand to reach the marker.
_ELBOW_ROOM = 3.2


def moved(before: Terrain, after: Terrain) -> tuple[str, ...]:
    """The ids of the pieces that are not where they were."""
    was = {piece.id: (piece.at, piece.facing) for piece in before}
    return tuple(piece.id for piece in after if was.get(piece.id) != (piece.at, piece.facing))


def moves(rounds: Sequence[Terrain]) -> int:
    return sum(len(moved(*pair)) for pair in pairwise(rounds))


@dataclass(frozen=True)
class _Objectives:
    """The ground that a round's objectives bar to any piece, and to one that no stand may enter."""

    to_any: BaseGeometry
    to_solid: BaseGeometry

    def clear(self, piece: Piece, bodies: Array) -> Mask:
        clear: Mask = ~shapely.intersects(self.to_solid if piece.is_solid else self.to_any, bodies)
        return clear


class Layer:
    """`rounds` are the table with each round's objectives, and no terrain."""

    def __init__(self, rounds: Sequence[Battlefield]) -> None:
        self._table = Battlefield(table=rounds[0].size)
        self._rounds = [
            _Objectives(
                _around([*map(table.outline, table.markers)], 0),
                _around(
                    [
                        *(table.outline(marker).buffer(_ELBOW_ROOM) for marker in table.markers),
                        *map(table.outline, table.zones),
                    ],
                    0,
                ),
            )
            for table in rounds
        ]

    def attempt(self, kit: Sequence[Piece], random: Random, pressure: float) -> list[Terrain] | None:
        """One try. Each group goes where it can stay longest, and moves only when an objective drives it off.

        As `pressure` rises from 0 to 1, pieces are squared up and packed toward the edges.
        """
        groups, laid = _groups(kit), list[_Group]()
        rounds: list[Terrain] = []
        for number, objectives in enumerate(self._rounds):
            laid = [
                group
                for group in laid
                if all(objectives.clear(piece, np.array([piece.outline])).all() for piece in group)
            ]
            staying = {group[0].id for group in laid}
            for group in (group for group in groups if group[0].id not in staying):
                others = [piece for pieces in laid for piece in pieces]
                if not (placed := self._placed(group, others, number, random, pressure)):
                    return None
                laid.append(placed)
            rounds.append(
                tuple(sorted((piece for group in laid for piece in group), key=lambda piece: piece.id))
            )
        return rounds

    def _placed(
        self, group: _Group, others: Sequence[Piece], number: int, random: Random, pressure: float
    ) -> _Group | None:
        step = 90 if random.random() < pressure else 15
        facing = float(step * int(random.random() * 360 / step))
        hulls = [_hull(piece.shape, facing) for piece in group]
        spots = self._spots(np.concatenate(hulls), len(group) == 1, random, pressure)
        corners = [hull + spots[:, None] for hull in hulls]
        bodies = [
            np.asarray(shapely.polygons(corner_at))
            for corner_at in (corners[0], *(self._table.size - corner for corner in corners[1:]))
        ]
        taken = _around([piece.outline for piece in others], PIECE_GAP)
        fits = ~np.any([shapely.intersects(taken, body) for body in bodies], axis=0)
        if len(group) == 2:
            fits[fits] = shapely.distance(bodies[0][fits], bodies[1][fits]) > PIECE_GAP + SPARE
        longest = np.zeros(len(spots), dtype=bool)
        for objectives in self._rounds[number:]:
            for piece, spot in zip(group, bodies, strict=True):
                fits[fits] = objectives.clear(piece, spot[fits])
            if not fits.any():
                break
            longest = fits.copy()
        if not longest.any():
            return None
        x, y = self._chosen(spots[longest], len(group) == 1, random, pressure).tolist()
        first, *rest = (replace(piece, at=(x, y), facing=facing) for piece in group)
        return first, *(image(self._table, piece) for piece in rest)

    def _spots(self, hull: Array, is_odd: bool, random: Random, pressure: float) -> Array:
        """Places on the table, in half inches, which are easy to measure out."""
        size, edge = np.array(self._table.size), EDGE_GAP * (1 - pressure)
        low, high = edge - hull.min(axis=0), size - edge - hull.max(axis=0)
        shares = np.random.RandomState(random.getrandbits(32)).random_sample((_SPOTS, 2))
        spots: Array = np.round(2 * (low + shares * (high - low))) / 2
        if is_odd:
            spots[:, 1], spots[0, 0] = size[1] / 2, size[0] / 2
        on_table: Array = spots[np.all((low <= spots) & (spots <= high), axis=1)]
        return on_table

    def _chosen(self, spots: Array, is_odd: bool, random: Random, pressure: float) -> Array:
        """Picks a free place. Early attempts favour the middle of the table's depth, where terrain matters
        most."""
        across, along = np.abs(spots - self._table.centre).T
        if is_odd and across[0] == 0:
            index = 0
        elif random.random() < pressure:
            index = int(np.hypot(across, along)[:12].argmax())
        else:
            index = int(along[:2].argmin())
        spot: Array = spots[index]
        return spot


def _groups(kit: Sequence[Piece]) -> list[_Group]:
    """Like with like, as twins. What is left pairs off with the nearest. The hardest to place come first."""
    named = Battlefield()
    for preset in kit:
        named = named.put(new_piece(named, preset))
    groups: list[_Group] = []
    single: dict[str | None, Piece] = {}
    for piece in named.terrain:
        if twin := single.pop(piece.preset, None):
            groups.append((replace(twin, twin=piece.id), replace(piece, twin=twin.id)))
        else:
            single[piece.preset] = piece
    odd = sorted(single.values(), key=lambda piece: (piece.is_solid, piece.size), reverse=True)
    while len(odd) > 1:
        pair = min(combinations(odd, 2), key=lambda two: unlikeness(*two))
        groups.append(pair)
        odd = [piece for piece in odd if piece not in pair]
    groups += [(piece,) for piece in odd]
    return sorted(groups, key=lambda group: (len(group), not group[0].is_solid, -group[0].outline.area))


@lru_cache(maxsize=1024)
def _hull(shape: Shape, facing: float) -> Array:
    """A few corners round the shape, which are quicker to test than its own."""
    hull = outline(shape, facing=facing).convex_hull
    return shapely.get_coordinates(hull.buffer(0.1, join_style="mitre").simplify(0.05))


def _around(bodies: Sequence[BaseGeometry], gap: float) -> BaseGeometry:
    return prepared(shapely.GeometryCollection(list(bodies)).buffer(gap + SPARE))
