"""Random positions in which one rule is likely to decide the matter."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from conquest.geometry.plane import to_table
from conquest.geometry.shapes import Ellipse, Polygon, Shape
from conquest.model import Battlefield, Piece, Regiment, Thing
from conquest.model.regiment import default_files
from conquest.teaching.lesson import FactValues, Position, Topic

_NONE_OR_SOME = (range(1), range(1, 99))


class Stage:
    """Things from the kit, set out along a line through the middle of its table."""

    def __init__(self, kit: Battlefield, dice: Random) -> None:
        self.dice = dice
        self.table = Battlefield(table=kit.table)
        self._kit = kit
        self._heading = dice.uniform(-35, 35)

    def put(self, ids: str, right: float, ahead: float, facing: float = 0.0) -> Thing:
        """One of the things with these ids."""
        thing = self._kit.things[self.dice.choice(ids.split())]
        assert isinstance(thing, Piece | Regiment)
        at = to_table((right, ahead), self.table.centre, self._heading)
        return self.add(replace(thing, id=self.table.free_id(thing.id), at=at, facing=self._heading + facing))

    def add(self, thing: Thing) -> Thing:
        self.table = self.table.put(thing)
        return thing

    def regiment(self, ids: str, right: float, ahead: float, facing: float = 0.0) -> Regiment:
        placed = self.put(ids, right, ahead, facing)
        return self.table.regiment(placed.id)

    def piece(self, ids: str, right: float, ahead: float, shape: Shape) -> None:
        placed = self.put(ids, right, ahead)
        self.add(replace(self.table.piece(placed.id), shape=shape))

    def occupier(self, ids: str, pieces: str, ahead: float) -> Regiment:
        regiment, piece = self.regiment(ids, 0, ahead), self.put(pieces, 0, ahead)
        stands = self.dice.randint(2, 4)
        self.add(replace(regiment, at=None, garrison=piece.id, stands=stands, files=default_files(stands)))
        return self.table.regiment(regiment.id)

    def about(self, spread: float) -> float:
        return self.dice.uniform(-spread, spread)

    def target(self, ids: str = "raiders", ahead: float = 8) -> Regiment:
        return self.regiment(ids, self.about(1), ahead + self.about(1), 180 + self.about(12))

    def sight(self, viewer: Regiment, target: Regiment) -> Position:
        return Position(self.table, Topic.SIGHT, viewer.id, target.id)

    def volley(self, shooter: Regiment, target: Regiment, *ranges: float) -> Position:
        self.add(shooter.with_values(barrage=self.dice.randint(2, 5), range=self.dice.choice(ranges)))
        return Position(self.table, Topic.VOLLEY, shooter.id, target.id)

    def march_out(self, guard: Regiment) -> Position:
        self.add(guard.with_values(march=self.dice.randint(4, 7)))
        return Position(self.table, Topic.MARCH_OUT, guard.id)


@dataclass(frozen=True)
class Drill:
    """`make` sets out a position. Its `fact` is dealt with each set of `answers` equally often."""

    topic: Topic
    make: Callable[[Stage], Position]
    fact: str
    answers: tuple[FactValues, ...] = ((True,), (False,))


def _arc(stage: Stage) -> Position:
    viewer = stage.regiment("archers riders", 0, -5, stage.about(120))
    return stage.sight(viewer, stage.target("raiders knights giant"))


def _in_the_way(ids: str) -> Callable[[Stage], Position]:
    def make(stage: Stage) -> Position:
        stage.put(ids, stage.about(4), stage.about(1), stage.about(15))
        return stage.sight(stage.regiment("archers", 0, -8, stage.about(12)), stage.target())

    return make


def _sizes(stage: Stage) -> Position:
    stage.put("hill structure boulder spearmen ogres", 0, stage.about(1))
    return stage.sight(stage.regiment("archers riders", 0, -8), stage.target("raiders knights giant"))


def _raised(stage: Stage) -> Position:
    stage.put("hill hill forest", 0, stage.dice.choice((-9.3, 9.3)))
    stage.put("spearmen ogres structure boulder", 0, stage.about(1))
    return stage.sight(stage.regiment("archers riders", 0, -8), stage.target("raiders knights"))


def _garrison_sight(stage: Stage) -> Position:
    stage.put("spearmen ogres hill boulder", 0, stage.about(1))
    holder, other = stage.occupier("archers", "tower house", -9), stage.target("raiders knights")
    return stage.sight(holder, other) if stage.dice.random() < 0.6 else stage.sight(other, holder)


def _lines(stage: Stage) -> Position:
    stage.put("structure boulder spearmen", stage.dice.choice((-1, 1)) * stage.dice.uniform(3, 8), -3.5)
    return stage.volley(stage.regiment("archers", 0, -8), stage.target(ahead=7), 14, 18, 20)


def _half_range(stage: Stage) -> Position:
    return stage.volley(
        stage.regiment("archers", 0, -6, stage.about(20)),
        stage.target(ahead=stage.dice.uniform(0, 7)),
        14,
        16,
        20,
    )


def _cover(stage: Stage) -> Position:
    stage.put("forest forest field", stage.about(4), stage.about(1))
    return stage.volley(stage.regiment("archers", 0, -7), stage.target("raiders knights", 6), 18, 20, 30)


def _in_cover(stage: Stage) -> Position:
    stage.piece("forest", 0, -4, Ellipse(15, 9))
    shooter = stage.regiment("archers", stage.about(1), stage.dice.uniform(-8, -2))
    return stage.volley(shooter, stage.target(ahead=7), 18, 20)


def _garrison_volley(stage: Stage) -> Position:
    return stage.volley(
        stage.occupier("archers", "tower house", -7), stage.target(ahead=stage.dice.uniform(1, 9)), 14, 16, 20
    )


def _besieged(stage: Stage) -> Position:
    guard = stage.occupier("guard", "tower", 0)
    enemies = ["raiders", "axemen", "knights", "raiders"]
    for enemy, side in zip(enemies, stage.dice.sample(range(4), stage.dice.randint(3, 4)), strict=False):
        stage.regiment(
            enemy, *to_table((0, stage.dice.uniform(4.1, 5.2)), (0, 0), 90 * side), 90 * side + 180
        )
    return stage.march_out(guard)


def _alley(stage: Stage) -> Position:
    """A yard with one way out, which may be too narrow for two stands abreast, or shut by an enemy."""
    guard, dice = stage.occupier("guard", "tower", -4), stage.dice
    half = dice.choice((1.8, 1.8, 3.3))
    side = [(half, 14), (half, 3.6), (3.6, 3.6), (3.6, -3.6)]
    outside = [(-6, 14), (-6, -6), (6, -6), (6, 14)]
    walls = Polygon((*side, *((-x, y) for x, y in reversed(side)), *outside))
    stage.piece("walls", 0, -4, walls)
    if dice.random() < 0.5:
        stage.add(replace(stage.regiment("raiders", 0, dice.uniform(1, 8), 180), stands=1, files=1))
    return stage.march_out(guard)


DRILLS = {
    "L1": Drill(Topic.SIGHT, _arc, "visible"),
    "L3": Drill(Topic.SIGHT, _in_the_way("spearmen ogres"), "visible"),
    "L4": Drill(Topic.SIGHT, _in_the_way("hill structure boulder forest"), "visible"),
    "S1": Drill(Topic.SIGHT, _raised, "visible"),
    "S2": Drill(Topic.SIGHT, _sizes, "visible"),
    "L5": Drill(Topic.SIGHT, _garrison_sight, "visible"),
    "V1": Drill(Topic.VOLLEY, _lines, "firing", (range(3), range(3, 4))),
    "V2": Drill(Topic.VOLLEY, _half_range, "near", _NONE_OR_SOME),
    "V3": Drill(Topic.VOLLEY, _cover, "covered", _NONE_OR_SOME),
    "V4": Drill(Topic.VOLLEY, _in_cover, "covered", _NONE_OR_SOME),
    "V5": Drill(Topic.VOLLEY, _garrison_volley, "near", _NONE_OR_SOME),
    "G7": Drill(Topic.MARCH_OUT, _besieged, "outcome", (("clean",), ("trapped",))),
    "G8": Drill(Topic.MARCH_OUT, _alley, "outcome", (("clean",), ("broken",))),
    "G9": Drill(Topic.MARCH_OUT, _alley, "outcome", (("broken",), ("trapped",))),
}
