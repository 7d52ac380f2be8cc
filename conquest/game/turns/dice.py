"""A game's dice, rolled on the screen or typed in, and F1-F7 carried out with them."""

import math
from random import Random

from conquest.model.effects import AttackKind
from conquest.model.game import Game, Purpose, Throw
from conquest.rulings.attacks.attack import Attack
from conquest.rulings.attacks.rolls import SIDES, Morale, Roll, morale
from conquest.rulings.attacks.tally import Tally


class Awaited(Exception):
    """The players have yet to roll this throw, whose faces are 0."""

    def __init__(self, throw: Throw) -> None:
        super().__init__(throw)
        self.throw = throw


class Dice:
    """It gives out the throws that were `typed`, and then rolls `on_screen` or raises `Awaited`.

    Die number n of a game depends on its seed alone, so an undo brings no second chance.
    """

    def __init__(self, game: Game, typed: tuple[tuple[int, ...], ...] = (), on_screen: bool = True) -> None:
        self.rolled, self._seed = game.rolled, game.seed
        self.throws: list[Throw] = []
        self._typed, self._on_screen = list(typed), on_screen

    def throw(self, purpose: Purpose, count: int, need: int = 0, *, again: bool = False) -> Throw:
        if not count:
            return Throw(purpose, (), need)
        if self._typed and len(self._typed[0]) == count:
            faces = self._typed.pop(0)
        elif self._on_screen:
            numbers = range(self.rolled, self.rolled + count)
            faces = tuple(Random(f"{self._seed} {number}").randint(1, SIDES) for number in numbers)
            self.rolled += count
        else:
            raise Awaited(Throw(purpose, (0,) * count, need, again))
        self.throws.append(Throw(purpose, faces, need, again))
        return self.throws[-1]

    def faces(self, purpose: Purpose, count: int, roll: Roll) -> list[int]:
        """As they lie once any have been rolled again."""
        kept = [face for face in self.throw(purpose, count, roll.number).faces if face <= SIDES - roll.again]
        return [*kept, *self.throw(purpose, count - len(kept), roll.number, again=True).faces]


def attack_wounds(attack: Attack, dice: Dice) -> int:
    """To hit, to save, and then Morale."""
    tally, failed, sixes, passed = Tally(attack), 0, 0, 0
    for saved, pools in tally.groups:
        hits = ones = extra = 0
        for hit, count in pools:
            is_automatic = attack.kind is AttackKind.AUTOMATIC
            faces = [SIDES] * count if is_automatic else dice.faces(Purpose.HIT, count, hit)
            hits += sum(face <= hit.number for face in faces)
            ones += faces.count(1) * (saved.on_one != saved.usual)
            extra += faces.count(1) * hit.double
        extra += math.ceil(hits / 2) * pools[0][0].torrent
        for roll, count in (saved.usual, hits + extra - ones), (saved.on_one, ones):
            # With nothing to save on, a die is rolled only if a 6 would matter.
            faces = dice.faces(Purpose.SAVE, count, roll) if roll.number or saved.deadly else [SIDES] * count
            good = sum(face <= roll.number for face in faces)
            passed, failed = passed + good, failed + count - good
            sixes += faces.count(SIDES) * saved.deadly
    unsaved = min(tally.after.wounds(failed + sixes, sixes, passed), attack.most_wounds)
    return min(unsaved + morale_wounds(morale(attack, unsaved), dice), attack.most_wounds)


def morale_wounds(test: Morale, dice: Dice) -> int:
    passed = dice.throw(Purpose.MORALE, test.dice, test.number).met if test.number else 0
    if test.twice:
        passed = dice.throw(Purpose.MORALE, passed, test.number, again=True).met
    return test.cost(test.dice - passed)
