"""Seeded tables with errors, and moves that keep within them."""

import cmath
import math
from dataclasses import replace

import shapely

from conquest.geometry.plane import bearing
from conquest.geometry.shapes import Circle
from conquest.model import READINGS
from conquest.model.special_rules import SpecialRule
from tests.garrisons import held
from tests.random_tables import any_shape, skirmish
from tests.tables import piece, regiment, table, tower


def with_errors(field, rng=None, error=0.15):
    things = (*field.terrain, *field.standing)
    return field.put(
        *(replace(each, error=rng.choice([0, 0.05, 0.15, 0.3, 0.5]) if rng else error) for each in things)
    )


def jiggled(field, rng):
    """Each thing is shifted, turned or both, until some point of it has moved by its whole error."""

    def jiggle(thing):
        points = shapely.get_coordinates(field.outline(thing)) @ (1, 1j)
        pivot = points.mean() + cmath.rect(rng.choice([0, 3, 1e4]) * rng.random(), rng.uniform(0, math.tau))
        angle = rng.choice([1, -1]) * 2 * math.asin(min(thing.error / 2 / abs(points - pivot).max(), 1))
        at = pivot + (complex(*thing.at) - pivot) * cmath.exp(1j * angle)
        return replace(thing, at=(at.real, at.imag), facing=thing.facing - math.degrees(angle))

    return field.put(*(jiggle(each) for each in (*field.terrain, *field.standing) if each.error))


def with_rule(field, rng, *names):
    """`a` gets one of these special rules, or more often none."""
    name = rng.choice([*names, *[None] * 2 * len(names)])
    return field.put(field.regiment("a").with_values(special_rules=(SpecialRule(name),))) if name else field


def shooting(rng):
    field = skirmish(rng, rng.choice(["", "", "", "", "a", "b"]))
    return with_errors(with_rule(field, rng, "Fluid Formation", "Weapon Platform", "Arcing Fire"), rng)


def charging(rng):
    """`a` is about a charge away from `b`, with a few things round the way."""

    def unit(id, at, facing, side):
        stands = rng.randint(1, 5)
        return regiment(id, at, facing, side, stands=stands, files=min(stands, rng.randint(2, 3)))

    def spot():
        return rng.uniform(26, 46), rng.uniform(6, 22)

    here, there = (36, rng.uniform(5, 9)), (rng.uniform(29, 43), rng.uniform(14, 21))
    things = [
        unit("a", here, bearing(here, there) + rng.gauss(0, 25), "red"),
        unit("b", there, rng.choice([180, rng.uniform(0, 360)]), "blue"),
    ]
    if rng.random() < 0.2:
        things[1:] = replace(things[1], at=None, garrison="keep"), tower("keep", there, any_shape(rng, 3))
    for n in range(rng.randint(0, 3)):
        things.append(
            rng.choice(
                [
                    piece(f"p{n}", spot(), any_shape(rng, 2), 0, "impassable"),
                    tower(f"p{n}", spot(), Circle(2), 0),
                    unit(f"r{n}", spot(), rng.uniform(0, 360), rng.choice(["red", "blue"])),
                ]
            )
        )
    readings = {name: each.values[rng.random() < 0.25] for name, each in READINGS.items()}
    return with_errors(with_rule(table(*things, **readings), rng, "Fly"), rng)


def besieged(rng):
    """`guard` holds a house, with enemies on three sides and a rock on the fourth."""
    gap = rng.uniform(0.5, 5)
    foes = [
        regiment(f"foe{n}", (36 + x * away, 24 + y * away), facing, "blue", stands=4, files=4)
        for n, (x, y, facing) in enumerate([(0, 1, 180), (1, 0, 270), (-1, 0, 90)])
        if (away := 2 + gap * rng.uniform(0.6, 1))
    ]
    rock = piece("rock", (36, 21 - rng.uniform(0, 3.5)), (14, 2), 2, "impassable")
    return with_errors(
        held(*foes, rock, shape=rng.choice([(4, 4), Circle(4)]), stands=2, march=rng.choice([3, 5])), rng
    )
