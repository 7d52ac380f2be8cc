"""The tables that are measured."""

import cmath
import math
from dataclasses import replace
from random import Random
from typing import Any

from conquest import files
from conquest.geometry.shapes import Circle, Polygon
from conquest.model import Battlefield, Garrison, Keyword, Piece, Profile, Regiment, RegimentType, Side, Thing
from conquest.model.limits import VERTICES
from conquest.model.regiment import default_files

# Red's half. Blue's is the same, turned about the middle.
_TERRAIN = [
    ("forest", 9, 19),
    ("hill", 24, 18),
    ("tower", 39, 18.5),
    ("ruins", 53, 19),
    ("pond", 65, 18),
    ("boulder", 6, 8),
]
_ARMY = [
    (RegimentType.CAVALRY, 3, 16, 11), (RegimentType.INFANTRY, 3, 26, 11), (RegimentType.INFANTRY, 6, 35, 11),
    (RegimentType.MONSTER, 1, 43, 11), (RegimentType.INFANTRY, 5, 51, 11), (RegimentType.BRUTE, 3, 61, 11),
    (RegimentType.CHARIOT, 1, 68.5, 11), (RegimentType.INFANTRY, 3, 16, 4), (RegimentType.INFANTRY, 3, 27, 4),
    (RegimentType.CAVALRY, 3, 40, 4), (RegimentType.INFANTRY, 3, 51, 4), (RegimentType.BRUTE, 3, 62, 4),
]  # fmt: skip
VIEWER, TARGET, MOVED = "red-2", "blue-2", "red-hill"


def usual() -> Battlefield:
    """12 pieces and 24 regiments on 72″ × 48″."""
    presets, things = files.load_presets().pieces, list[Thing]()
    for side, facing in ((Side.RED, 0), (Side.BLUE, 180)):
        for name, x, y in _TERRAIN:
            at = (72 - x, 48 - y) if facing else (x, y)
            things.append(replace(presets[name], id=f"{side}-{name}", at=at, facing=facing + 10))
        for index, (kind, stands, x_, y_) in enumerate(_ARMY):
            at_ = (72 - x_, 48 - y_) if facing else (x_, y_)
            things.append(
                _regiment(f"{side}-{index}", side, Profile(type=kind), stands, at=at_, facing=facing + 3)
            )
    return Battlefield().put(*things)


def closed(error: float) -> Battlefield:
    """The usual table with the armies 8″ apart, a regiment in each tower, and an error on everything."""
    table, things = usual(), list[Thing]()
    values: dict[str, Any] = dict.fromkeys(("volley", "clash", "attacks", "wounds", "resolve", "defense"), 3)
    for regiment in table.regiments:
        (x, y), is_red = regiment.pose.at, regiment.side is Side.RED
        profile = replace(regiment.profile, march=7, barrage=4, range=20, evasion=1, **values)
        moved = replace(regiment, at=(x, y + (9 if is_red else -9)), profile=profile, error=error)
        is_guard = regiment.id.endswith("-2")
        things.append(
            replace(moved, at=None, garrison=f"{regiment.side}-tower", stands=4) if is_guard else moved
        )
    return table.put(*things, *(replace(piece, error=error) for piece in table.terrain))


def large() -> Battlefield:
    """Ten of the usual table, five wide and two deep. The first keeps its ids."""
    return Battlefield(table=(360, 96)).put(
        *(
            replace(
                thing,
                id=thing.id + f"-{tile}" * bool(tile),
                at=(thing.at[0] + tile % 5 * 72, thing.at[1] + tile // 5 * 48),
            )
            for thing in usual().things.values()
            for tile in range(10)
            if thing.at
        )
    )


def surrounded(shift: float) -> Battlefield:
    """4 stands in a 5″ tower with an enemy on each side, all shifted so that nothing is cached."""
    x, y = 36 + shift, 24
    enemies = [(x, y - 5, 0), (x - 5, y, 90), (x, y + 5, 180), (x + 5, y, 270)]
    return Battlefield().put(
        Piece("tower", (x, y), Circle(5), 3, garrison=Garrison()),
        _regiment("guard", Side.RED, Profile(type=RegimentType.INFANTRY, march=5), 4, garrison="tower"),
        *(
            _regiment(
                f"enemy-{facing}",
                Side.BLUE,
                Profile(type=RegimentType.INFANTRY),
                3,
                at=(ex, ey),
                facing=facing,
            )
            for ex, ey, facing in enemies
        ),
    )


def _regiment(id_: str, side: Side, profile: Profile, stands: int, **place: Any) -> Regiment:
    return Regiment(id=id_, side=side, profile=profile, stands=stands, files=default_files(stands), **place)


def scattered(pieces: int, regiments: int, size: tuple[float, float]) -> Battlefield:
    """The usual table's things, strewn at random. Viewer and target face each other from end to end."""
    dice, pattern, things = Random(0), usual(), list[Thing]()
    for kinds, count in ((pattern.terrain, pieces), (pattern.regiments, regiments - 2)):
        for n in range(count):
            at = dice.uniform(4, size[0] - 4), dice.uniform(4, size[1] - 4)
            things.append(
                replace(kinds[n % len(kinds)], id=f"{len(things)}", at=at, facing=dice.uniform(0, 360))
            )
    archers = Profile(type=RegimentType.INFANTRY, barrage=3, range=2000)
    return Battlefield(table=size).put(
        *things,
        _regiment(VIEWER, Side.RED, archers, 6, at=(size[0] / 2, 6), facing=3),
        _regiment(TARGET, Side.BLUE, archers, 6, at=(size[0] / 2, size[1] - 6), facing=183),
    )


def jagged() -> Battlefield:
    """Two saw-edged pieces with the most vertices allowed. The viewer holds one, and looks past the other."""

    def saw(radius: float) -> Polygon:
        dice = Random(radius)
        spokes = (
            cmath.rect(radius + dice.uniform(-0.3, 0.3), math.tau * n / VERTICES) for n in range(VERTICES)
        )
        return Polygon(tuple((round(spoke.real, 4), round(spoke.imag, 4)) for spoke in spokes))

    archers = Profile(type=RegimentType.INFANTRY, barrage=3, range=24)
    return Battlefield().put(
        Piece("keep", (36, 20), saw(2.6), 3, garrison=Garrison()),
        Piece("crag", (37.5, 26.5), saw(2), 3, frozenset({Keyword.OBSTRUCTING, Keyword.IMPASSABLE})),
        _regiment(VIEWER, Side.RED, archers, 3, garrison="keep"),
        _regiment(TARGET, Side.BLUE, archers, 3, at=(34, 30), facing=175),
    )
