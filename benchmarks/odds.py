"""The odds of an attack, from the table to the last line of the working."""

from benchmarks.timing import median
from conquest.api import Battlefield, clash, loads

_TABLE = """
terrain:
  - {{id: pond, preset: pond, at: [{x}, 22], shape: {{rectangle: [30, 4]}}}}
regiments:
  - {{id: a, side: red, type: infantry, stands: 10, files: 10, at: [{x}, 24], clash: 3, attacks: 10,
     special_rules: [Flurry, Relentless Blows, Cleave (1), Terrifying (1)]}}
  - {{id: b, side: blue, type: infantry, stands: 20, files: 10, at: [{x}, 24], facing: 180,
     wounds: 10, resolve: 3, defense: 3, evasion: 1, special_rules: [Shield, Indomitable (1)]}}
"""


def attack_ms() -> float:
    """A Clash of 100 dice with Morale, twice over: in Water, and without it."""

    def rule(table: Battlefield) -> None:
        forecast = clash(table, "a", "b", inspired=True).forecast
        if forecast.attack.dice != 100 or not forecast.worth:
            raise AssertionError("not the attack that was meant")

    return median(rule, [loads(_TABLE.format(x=30 + n / 10)) for n in range(21)])
