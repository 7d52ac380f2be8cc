"""P4, P6: what the ground does to a regiment that crosses it or stops in it."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from conquest.model import Battlefield, Formation, Keyword, Message, Piece, Reason, Regiment, RegimentType
from conquest.model.effects import Effect
from conquest.model.measuring import overlaps
from conquest.rulings.move.route import Route

Chances = dict[int, Fraction]
# The least roll that wounds. A piece with both keywords rolls once, as the first of these.
_WOUNDS_ON = {Keyword.PERILOUS: 4, Keyword.DANGEROUS: 6}
IGNORING = {
    Keyword.HINDERING: Effect.IGNORE_HINDERING,
    Keyword.WATER: Effect.IGNORE_WATER,
    Keyword.DANGEROUS: Effect.IGNORE_DANGEROUS,
    Keyword.PERILOUS: Effect.IGNORE_PERILOUS,
}


@dataclass(frozen=True)
class Hazard:
    """One piece's dice: one for each of the `stands`, giving `each` wounds on `wounds_on` or more."""

    piece: Piece
    keyword: Keyword
    stands: tuple[int, ...]
    each: int

    @property
    def dice(self) -> int:
        return len(self.stands)

    @property
    def wounds_on(self) -> int:
        return _WOUNDS_ON[self.keyword]

    @property
    def wounds(self) -> Chances:
        """The exact chance of each number of wounds that can happen."""
        hit, dice = Fraction(7 - self.wounds_on, 6), self.dice
        return {n * self.each: math.comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1)}

    @property
    def reason(self) -> Reason:
        message = Message(f"move.{self.keyword}", piece=self.piece.label, dice=self.dice, each=self.each)
        return Reason("P4", message, (self.piece.id,))


def _felt(table: Battlefield, regiment: Regiment, route: Route) -> tuple[Piece, ...]:
    """X4: a flyer feels only the terrain that it starts or ends in."""
    if not regiment.profile.rule(Effect.FLIGHT):
        return table.terrain
    ends = route.start.outline, route.end.outline
    return tuple(piece for piece in table.terrain if any(overlaps(end, piece.outline) for end in ends))


def _counts(keyword: Keyword, piece: Piece, regiment: Regiment) -> bool:
    return keyword in piece.keywords and not regiment.profile.rule(IGNORING[keyword])


def ignored_ground(table: Battlefield, regiment: Regiment, route: Route, *keywords: Keyword) -> list[Reason]:
    """X13: a line for each of these keywords that it meets and ignores."""
    return [
        rule.line(regiment.id, *met)
        for keyword in keywords
        if (rule := regiment.profile.rule(IGNORING[keyword]))
        if (met := [one.id for one in table.terrain if keyword in one.keywords and route.stands_over(one)])
    ]


def hazards_of(table: Battlefield, regiment: Regiment, route: Route) -> tuple[Hazard, ...]:
    each = 2 if regiment.profile.type in (RegimentType.CAVALRY, RegimentType.CHARIOT) else 1
    hazards = []
    for piece in _felt(table, regiment, route):
        keyword = next((keyword for keyword in _WOUNDS_ON if _counts(keyword, piece, regiment)), None)
        if keyword and (stands := route.stands_over(piece)):
            hazards.append(Hazard(piece, keyword, stands, each))
    return tuple(hazards)


def total_wounds(hazards: Iterable[Hazard]) -> Chances:
    """The chance of each number of wounds from all the pieces together."""
    total: Chances = {0: Fraction(1)}
    for hazard in hazards:
        before, wounds, total = total, hazard.wounds, defaultdict(Fraction)
        for so_far, chance in before.items():
            for more, its_chance in wounds.items():
                total[so_far + more] += chance * its_chance
    return dict(sorted(total.items()))


def mean_wounds(hazards: Iterable[Hazard]) -> Fraction:
    return sum((Fraction(one.dice * one.each * (7 - one.wounds_on), 6) for one in hazards), Fraction())


@dataclass(frozen=True)
class StandsInTerrain:
    """P5, P6: the stands in terrain of one keyword, and whether they are half, rounding up."""

    pieces: tuple[Piece, ...]
    stands: tuple[int, ...]
    of: int

    @property
    def needed(self) -> int:
        return math.ceil(self.of / 2)

    @property
    def is_half(self) -> bool:
        return len(self.stands) >= self.needed

    def reason(self, rule: str, key: str) -> Reason:
        names = tuple(piece.label for piece in self.pieces)
        message = Message(key, count=len(self.stands), of=self.of, needed=self.needed, pieces=names)
        return Reason(rule, message, tuple(piece.id for piece in self.pieces))


def stands_in_terrain(
    table: Battlefield, regiment: Regiment, keyword: Keyword, route: Route
) -> StandsInTerrain:
    """A stand counts once, in whichever piece it is."""
    over = {
        piece: route.stands_over(piece)
        for piece in _felt(table, regiment, route)
        if _counts(keyword, piece, regiment)
    }
    stands = sorted({stand for stands in over.values() for stand in stands})
    return StandsInTerrain(tuple(piece for piece in over if over[piece]), tuple(stands), route.start.count)


def water(table: Battlefield, regiment: Regiment, formation: Formation) -> tuple[int, tuple[Reason, ...]]:
    """P6: the change to the Clash of a regiment that stands here, and why."""
    wet = stands_in_terrain(table, regiment, Keyword.WATER, Route(formation))
    if not wet.is_half:
        return 0, (wet.reason("P6", "move.water.few"),) if wet.stands else ()
    if regiment.profile.clash is not None and regiment.profile.clash <= 1:
        return 0, (wet.reason("P6", "move.water.least"),)
    return -1, (wet.reason("P6", "move.water"),)
