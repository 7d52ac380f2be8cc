"""Terrain that passes A1-A3, from a seed. It is half-turn symmetric if the club has the pairs for that."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import product
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from conquest.cancelling import report_progress
from conquest.geometry.edges import Mask
from conquest.geometry.plane import Point
from conquest.geometry.shapes import outline
from conquest.model import BadInput, Battlefield, Inches, Keyword, Message, Piece, Reason, Thing
from conquest.model.measuring import HALO
from conquest.model.terrain import Cupboard
from conquest.setup.check.rules import (
    FEWEST_OBSTRUCTING,
    MOST_GARRISONS,
    MOST_PIECES,
    PIECE_GAP,
    Finding,
    check_table,
)
from conquest.setup.cupboard import spare, standing_in, unlikeness
from conquest.setup.fair.mirror import image, is_mirrored, unmatched, with_twins
from conquest.setup.new_things import new_piece

FEWEST_PIECES = 5
_ATTEMPTS = 300
# Over this many attempts, the preference for a roomy, varied table fades, until any that fits will do.
_PATIENCE = 40
_SPOTS = 60
EDGE_GAP = 3.0
# Square inches of table to a piece.
_ROOM = 480
# Inches added to every required gap, so that a tape on the real table agrees that the gap is there.
SPARE = 0.1


@dataclass(frozen=True)
class Generated:
    """`table` is None if nothing was found, and `reasons` then say what stood in the way. Otherwise they
    are the faults that remain, which are all of regiments that were already there."""

    seed: int
    table: Battlefield | None
    reasons: tuple[Reason, ...] = ()


def fresh_seed() -> int:
    """A random seed that is short enough to read out to an opponent."""
    return Random().randrange(1, 100_000)


def generate(
    table: Battlefield,
    presets: Iterable[Piece] | Cupboard,
    seed: int,
    pieces: int | None = None,
) -> Generated:
    """The table with new terrain in place of all that is not locked. A locked piece gets a twin.

    The seed picks the number of `pieces` unless it is given. With counts, no more of a preset are used.
    """
    if pieces is not None and not FEWEST_PIECES <= pieces <= MOST_PIECES:
        raise BadInput(Message("generate.bad_count", least=FEWEST_PIECES, most=MOST_PIECES))
    base = cleared(table)
    owned = (
        presets if isinstance(presets, Mapping) else dict.fromkeys(presets, len(base.terrain) + MOST_PIECES)
    )
    stock = {preset: owned[preset] for preset in sorted(owned, key=lambda one: one.id) if _is_usable(preset)}
    no_twins = _missing_twins(table, base, presets) if isinstance(presets, Mapping) else ()
    if hindrances := (*_hindrances(base, stock, pieces), *no_twins, *_shortages(base, stock, pieces)):
        return Generated(seed, None, hindrances)
    random = Random(str(seed))
    roomy = min(base.area.area / _ROOM + 2 * random.random() - 0.5, MOST_PIECES)
    symmetries = (True, False) if isinstance(presets, Mapping) else (True,)
    for is_symmetric, attempt in product(symmetries, range(_ATTEMPTS)):
        report_progress(attempt / _ATTEMPTS)
        laid = _Attempt(base, stock, random, min(attempt / _PATIENCE, 1), is_symmetric).filled(pieces, roomy)
        if laid and not _of_terrain(laid, findings := check_table(laid, tournament=True)):
            return Generated(seed, laid, tuple(finding.reason for finding in findings))
    width, depth = map(Inches, table.size)
    count, gap = pieces or FEWEST_PIECES, Inches(PIECE_GAP)
    no_room = Message("generate.no_room", attempts=_ATTEMPTS, count=count, gap=gap, width=width, depth=depth)
    hints = [Message("generate.odd_count")] if pieces and (pieces - len(base.terrain)) % 2 else []
    return Generated(seed, None, tuple(Reason("A3", message) for message in (no_room, *hints)))


def cleared(table: Battlefield) -> Battlefield:
    """The table without its terrain, but for the locked pieces and their twins."""
    table = with_twins(table, [piece.id for piece in table.terrain if piece.locked])
    locked_ids = {id_ for piece in table.terrain if piece.locked for id_ in (piece.id, piece.twin)}
    return table.without(*(piece.id for piece in table.terrain if piece.id not in locked_ids))


@lru_cache(maxsize=256)
def _is_usable(preset: Piece) -> bool:
    return not check_table(Battlefield(terrain=(preset,)))


def _of_terrain(table: Battlefield, findings: Sequence[Finding]) -> list[Finding]:
    """The findings that involve terrain. No layout can mend those among regiments alone."""
    return [
        finding
        for finding in findings
        if not finding.ids or any(isinstance(table.things[id_], Piece) for id_ in finding.ids)
    ]


def limited_to(presets: Iterable[Piece], cupboard: Cupboard, table: Battlefield) -> Cupboard:
    """The counts for `generate`. Of any other piece it has only what the locked ones and their twins need."""
    wanted, kept = set(presets), Counter(piece.preset for piece in cleared(table).terrain)
    counts = {one: owned if one in wanted else min(owned, kept[one.id]) for one, owned in cupboard.items()}
    return {preset: count for preset, count in counts.items() if count}


def _missing_twins(table: Battlefield, base: Battlefield, owned: Cupboard) -> tuple[Reason, ...]:
    left = {preset.id: count for preset, count in spare(owned, base.terrain).items()}
    twins = (piece for piece in base.terrain if piece.id not in table.things or not piece.locked)
    names = dict.fromkeys(piece.label for piece in twins if left.get(piece.preset or "", -1) < 0)
    return tuple(Reason("A3", Message("generate.no_twin", name=name)) for name in names)


def _shortages(base: Battlefield, stock: Cupboard, pieces: int | None) -> list[Reason]:
    left = spare(stock, base.terrain)
    garrisons = sum(max(count, 0) for preset, count in left.items() if preset.garrison)
    most = len(base.terrain) + sum(max(count, 0) for count in left.values())
    most -= max(garrisons + len(base.garrisons) - MOST_GARRISONS, 0)
    if stock and most < (needed := pieces or FEWEST_PIECES):
        return [Reason("A3", Message("generate.too_few", needed=needed, have=most, garrisons=MOST_GARRISONS))]
    return []


def _hindrances(base: Battlefield, stock: Cupboard, pieces: int | None) -> tuple[Reason, ...]:
    """What no search can get round."""
    findings = _of_terrain(base, check_table(base, tournament=True))
    reasons = [
        replace(finding.reason, message=Message("generate.locked", cause=finding.reason.message))
        for finding in findings
        if finding.code != "few_obstructing"
    ]
    reasons += [
        Reason("A3", Message("generate.unmatched", piece=piece.label), (piece.id,))
        for piece in unmatched(base)
    ]
    if pieces is not None and len(base.terrain) > pieces:
        reasons.append(
            Reason("A3", Message("generate.too_many_locked", count=len(base.terrain), wanted=pieces))
        )
    left = (preset for preset, count in spare(stock, base.terrain).items() for _ in range(min(count, 2)))
    if _lacks_obstructing((*base.terrain, *left)):
        reasons.append(Reason("A3", Message("generate.no_obstructing", least=FEWEST_OBSTRUCTING)))
    return tuple(reasons)


def _lacks_obstructing(pieces: Iterable[Piece]) -> bool:
    return sum(Keyword.OBSTRUCTING in piece.keywords for piece in pieces) < FEWEST_OBSTRUCTING


@lru_cache(maxsize=256)
def _keep_out(body: BaseGeometry, gap: float, table: Point) -> tuple[BaseGeometry, BaseGeometry]:
    """The ground within the gap of a thing, and the ground opposite that."""
    area = body.buffer(gap + SPARE)
    return area, shapely.transform(area, lambda points: table - points)


class _Attempt:
    """One try at filling the table. As `pressure` rises from 0 to 1 it takes fewer and smaller pieces,
    repeats them, and packs them toward the edges.

    Unless it `is_symmetric`, a piece with no double stands opposite the one most like it, and an odd one
    anywhere half way between the players.
    """

    def __init__(
        self, base: Battlefield, stock: Cupboard, random: Random, pressure: float, is_symmetric: bool
    ) -> None:
        self._table, self._stock, self._random = base, stock, random
        self._pressure, self._is_symmetric = pressure, is_symmetric

    def filled(self, pieces: int | None, roomy: float) -> Battlefield | None:
        wanted = pieces or min(self._count(roomy), len(self._table.terrain) + sum(self._left().values()))
        # Only a centre piece is without a twin.
        if (wanted - len(self._table.terrain)) % 2 and not (self._add_centre() or self._add_odd()):
            if pieces:
                return None
            wanted += 1 if wanted < MOST_PIECES else -1
        while len(self._table.terrain) < wanted and (self._allowed(2) or pieces):
            if not self._add_pair():
                return None
        return self._table if len(self._table.terrain) >= FEWEST_PIECES else None

    def _count(self, roomy: float) -> int:
        count = int(roomy * (1 - self._pressure**2 * self._random.random()))
        needed = len(self._table.terrain) + 2 * _lacks_obstructing(self._table.terrain)
        return max(count, needed, FEWEST_PIECES + (self._random.random() < 0.5))

    def _add_centre(self) -> bool:
        """Puts a piece on the table's centre. Only a shape that a half turn leaves the same will do."""
        centred = [replace(preset, at=self._table.centre) for preset in self._allowed(1)]
        fitting = [piece for piece in centred if is_mirrored(self._table, piece, piece)]
        if not fitting:
            return False
        piece = replace(self._pick(fitting), facing=self._facing())
        if not (self._are_clear(piece, [piece.outline]).all() and self._table.area.covers(piece.outline)):
            return False
        self._put(piece)
        return True

    def _add_odd(self) -> bool:
        if self._is_symmetric or not (allowed := self._allowed(1)):
            return False
        width, depth = self._table.size
        at = round(width * (0.1 + 0.8 * self._random.random())), depth / 2
        piece = replace(self._pick(allowed), at=at, facing=self._facing())
        if not self._are_clear(piece, [piece.outline]).all():
            return False
        self._table = self._table.put(new_piece(self._table, piece))
        return True

    def _add_pair(self) -> bool:
        allowed = self._allowed(2)
        if _lacks_obstructing(self._table.terrain):
            allowed = [preset for preset in allowed if Keyword.OBSTRUCTING in preset.keywords]
        elif self._pressure < 1 and not any(Keyword.COVER in other.keywords for other in self._table.terrain):
            allowed = [preset for preset in allowed if Keyword.COVER in preset.keywords] or allowed
        if not allowed:
            return False
        preset = self._pick(allowed)
        partner = self._partner(preset) or preset
        piece = self._placed(replace(preset, facing=self._facing()), partner)
        if piece and partner is preset:
            self._put(piece)
        elif piece:
            for one in (piece, image(self._table, standing_in(partner, piece))):
                self._table = self._table.put(new_piece(self._table, one))
        return piece is not None

    def _left(self) -> dict[Piece, int]:
        return {preset: left for preset, left in spare(self._stock, self._table.terrain).items() if left > 0}

    def _partner(self, preset: Piece) -> Piece | None:
        """What would stand opposite it."""
        left = self._left()
        if left[preset] > 1:
            return preset
        room = MOST_GARRISONS - len(self._table.garrisons) - bool(preset.garrison)
        others = [other for other in left if other != preset and (room > 0 or not other.garrison)]
        return None if self._is_symmetric else min(others, key=partial(unlikeness, preset), default=None)

    def _allowed(self, copies: int) -> list[Piece]:
        room = MOST_GARRISONS - len(self._table.garrisons)
        return [
            preset
            for preset, left in self._left().items()
            if (not preset.garrison or room >= min(copies, left))
            and (left >= copies or self._partner(preset))
        ]

    def _pick(self, presets: Sequence[Piece]) -> Piece:
        """Picks a preset. Early attempts favour large pieces, as they shape a game more, and unused kinds."""
        used = {piece.preset for piece in self._table.terrain}
        weights = [
            preset.outline.area ** (0.5 - 2.5 * self._pressure)
            * (max(self._pressure, 0.02) if preset.id in used else 1)
            for preset in presets
        ]
        return self._random.choices(presets, weights)[0]

    def _facing(self) -> float:
        step = 90 if self._random.random() < self._pressure else 15
        return float(step * int(self._random.random() * 360 / step))

    def _placed(self, piece: Piece, partner: Piece) -> Piece | None:
        """The piece at the best of some random spots, if it fits at any and its partner fits opposite."""
        body: BaseGeometry = outline(piece.shape, facing=piece.facing)
        if partner.id != piece.id:
            body |= standing_in(partner, piece).outline
        hull = shapely.get_coordinates(body.convex_hull)
        spots = self._spots(hull)
        # A convex piece is twice as far from its twin as from the centre.
        bodies = np.asarray(shapely.polygons(hull + spots[:, None]))
        apart = shapely.distance(bodies, shapely.Point(self._table.centre)) > PIECE_GAP / 2 + SPARE
        spots = spots[apart & self._are_clear(partner if partner.is_solid else piece, bodies)]
        if not len(spots):
            return None
        if self._random.random() < self._pressure:
            merit = np.hypot(*(spots - self._table.centre).T)
        else:
            # Of a few free places, take the one in the emptiest part of the table.
            others = np.array([self._table.centre, *(other.at for other in self._table.terrain)])
            merit = np.linalg.norm(spots[:2, None] - others, axis=2).min(axis=1)
        x, y = spots[merit.argmax()].tolist()
        return replace(piece, at=(x, y))

    def _spots(self, hull: np.ndarray) -> np.ndarray:
        """Places on the table, in half inches, which are easy to measure out."""
        edge = EDGE_GAP * (1 - self._pressure)
        low = np.ceil(2 * (edge - hull.min(axis=0))) / 2
        high = np.floor(2 * (np.array(self._table.size) - edge - hull.max(axis=0))) / 2
        if np.any(low > high):
            return np.empty((0, 2))
        shares = np.array([(self._random.random(), self._random.random()) for _ in range(_SPOTS)])
        shares = np.clip(0.5 + (shares - 0.5) * (1 + self._pressure / 2), 0, 1)
        spots: np.ndarray = np.round(2 * (low + shares * (high - low))) / 2
        return spots

    def _are_clear(self, piece: Piece, bodies: Sequence[BaseGeometry] | np.ndarray) -> Mask:
        """At which of these places both the piece and its twin keep off all that they must."""
        table = self._table
        gaps: list[tuple[Thing, float]] = [(other, PIECE_GAP) for other in table.terrain]
        gaps += [(marker, 0) for marker in table.markers]
        if piece.is_solid:
            gaps += [(zone, 0) for zone in table.zones]
            gaps += [(regiment, HALO if piece.garrison else 0) for regiment in table.standing]
        areas = [area for thing, gap in gaps for area in _keep_out(table.outline(thing), gap, table.size)]
        clear = np.ones(len(bodies), dtype=bool)
        clear[shapely.STRtree(bodies).query(np.array(areas, dtype=object), "intersects")[1]] = False
        return clear

    def _put(self, preset: Piece) -> None:
        piece = new_piece(self._table, preset)
        self._table = with_twins(self._table.put(piece), [piece.id])
