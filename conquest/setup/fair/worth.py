"""What each side's Cover and garrisons are worth, in wounds, to the two armies that are loaded."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from statistics import fmean

import shapely

from conquest.model import Battlefield, Keyword, Piece, Regiment, Side
from conquest.model.effects import AttackKind
from conquest.model.measuring import at_most
from conquest.model.warbands import army_of
from conquest.rulings.attacks.attack import Attack, Target
from conquest.rulings.attacks.odds import mean_wounds
from conquest.rulings.base.sizes import StandSize, stacked, tall_enough
from conquest.rulings.clash.rules import clash_pools
from conquest.rulings.garrison.occupying import may_hold
from conquest.rulings.volley.odds import volley_pools
from conquest.rulings.volley.shooters import can_shoot, shooters

# Of each army. Every pair is worked out, and a real army has about half as many.
MOST_REGIMENTS = 30


@dataclass(frozen=True)
class Shelter:
    """The mean wounds that a side takes from one attack, with these pieces of its half and without."""

    side: Side
    is_garrison: bool
    kind: AttackKind
    mean_with: float
    mean_without: float
    ids: tuple[str, ...]


@dataclass(frozen=True)
class ArmyWorth:
    """`lacking` has the regiments that were left out of some pair, for want of a profile value."""

    shelters: tuple[Shelter, ...] = ()
    lacking: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Case:
    sheltered: Attack
    exposed: Attack
    pieces: tuple[Piece, ...]


def army_worth(table: Battlefield) -> ArmyWorth:
    """Each enemy regiment attacks the front of each one that can use the terrain. Where they stand now
    does not count: a volley is from beyond half range, and a Clash has the whole front rank in contact."""
    table, shelters = stacked(table), []
    lacking: dict[str, None] = {}
    for side in Side:
        pieces = _in_half(table, side)
        pairs = list(
            product(army_of(table, side.enemy)[:MOST_REGIMENTS], army_of(table, side)[:MOST_REGIMENTS])
        )
        for is_garrison, kind in (
            (False, AttackKind.VOLLEY),
            (True, AttackKind.VOLLEY),
            (True, AttackKind.CLASH),
        ):
            cases: list[_Case] = []
            for attacker, struck in pairs:
                if kind is AttackKind.CLASH or can_shoot(attacker):
                    attack = _attack(kind, attacker, Target.on(table, struck, None).in_the_open)
                    cases += (_in_garrisons if is_garrison else _in_cover)(table, attack, pieces)
            lacking |= {lack.regiment.id: None for case in cases for lack in case.exposed.missing}
            if cases := [case for case in cases if not case.exposed.missing]:
                means = (
                    fmean(_mean(case.sheltered) for case in cases),
                    fmean(_mean(case.exposed) for case in cases),
                )
                ids = tuple(dict.fromkeys(piece.id for case in cases for piece in case.pieces))
                shelters.append(Shelter(side, is_garrison, kind, *means, ids))
    return ArmyWorth(tuple(shelters), tuple(lacking))


_mean = lru_cache(maxsize=4096)(mean_wounds)


def _in_half(table: Battlefield, side: Side) -> list[Piece]:
    """The pieces whose middle is in this side's half. One on the centre line is in both."""
    width, depth = table.size
    half = (
        shapely.box(0, 0, width, depth / 2) if side is Side.RED else shapely.box(0, depth / 2, width, depth)
    )
    return [piece for piece in table.terrain if at_most(half.distance(piece.outline.centroid), 0)]


def _attack(kind: AttackKind, attacker: Regiment, target: Target, in_cover: bool = False) -> Attack:
    front = tuple(range(attacker.files))
    if kind is AttackKind.CLASH:
        return Attack(kind, attacker, clash_pools(attacker, front, target), target)
    firing = (
        (shooter, shooter.shots(target.regiment, math.inf, in_cover), shooter.is_near(math.inf), None)
        for shooter in shooters(replace(attacker, garrison=None), front, target.regiment)
    )
    return Attack(kind, attacker, volley_pools(attacker, target.regiment, firing), target)


def _in_cover(table: Battlefield, attack: Attack, pieces: list[Piece]) -> Iterator[_Case]:
    sizes = (StandSize(table.own_size(regiment)) for regiment in (attack.attacker, attack.target.regiment))
    least = tall_enough(table.readings, *sizes)
    covers = [piece for piece in pieces if Keyword.COVER in piece.keywords]
    if tall := tuple(piece for piece in covers if piece.size >= least):
        yield _Case(_attack(attack.kind, attack.attacker, attack.target, in_cover=True), attack, tall)


def _in_garrisons(table: Battlefield, attack: Attack, pieces: list[Piece]) -> Iterator[_Case]:
    """One for each Defense among the garrisons that the target could hold."""
    usable: dict[int, list[Piece]] = {}
    for piece in pieces:
        if piece.garrison and may_hold(table, attack.target.regiment, piece):
            usable.setdefault(piece.garrison.defense, []).append(piece)
    for alike in usable.values():
        inside = replace(attack.target, face=None, garrison=alike[0])
        yield _Case(replace(attack, target=inside), attack, tuple(alike))
