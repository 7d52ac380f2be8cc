"""The exact odds against dice that are really rolled, on seeded profiles."""

from random import Random

import numpy as np
import pytest

from conquest.api import charge, charge_odds, clash, volley, volley_odds
from conquest.model.terrain import Garrison
from tests.attacks import besieging, facing_off
from tests.rules.attacks import dice_rolling
from tests.tables import piece

OURS = ["Armor Piercing", "Cleave", "Brutal Impact", "Terrifying", "Flurry", "Opportunists"]
OURS += ["Relentless Blows", "Rapid Volley", "Torrential Fire"]
THEIRS = ["Shield", "Phalanx", "Hardened", "Fearless", "Indomitable", "Animate Vessel"]
WITH_X = {"Armor Piercing", "Cleave", "Brutal Impact", "Terrifying", "Hardened", "Indomitable", "Impact"}
SEEDS = range(120)
# Chance puts the two cumulative curves of 20,000 games this far apart less than once in 10,000 times.
TOLERANCE = 0.016


def side(random, names, stands):
    rules = {name: random.randint(1, 2) for name in names if random.random() < 0.35}
    values = {name: random.randint(1, 6) for name in ("volley", "clash", "wounds")}
    values |= {"attacks": random.randint(2, 5), "resolve": random.randint(1, 4), "stands": stands}
    values |= {"defense": random.randint(0, 5), "evasion": random.choice([0, 0, 1, 2])}
    return values | {"rules": rules, "broken": False, "wounded": 0}


def case(seed):
    random = Random(seed)
    kind = ("volley", "clash", "impact")[seed % 3]
    ours, theirs = side(random, OURS, 3), side(random, THEIRS, random.choice([3, 6, 9, 12]))
    ours["rules"]["Impact"] = 4
    theirs |= {"broken": random.random() < 0.15, "wounded": random.randrange(theirs["wounds"])}
    garrison = random.randint(1, 2) if kind != "impact" and random.random() < 0.15 else 0
    face = None if garrison else random.choice(["front", "front", "left", "right", "rear"])
    flags = {name: random.random() < 0.4 for name in ("boosted", "wet", "near", "perilous")}
    flags["wet"] &= kind != "volley"
    return {"kind": kind, "ours": ours, "theirs": theirs, "face": face, "garrison": garrison, **flags}


def as_given(values, without):
    rules = [
        f"{name} ({x})" if name in WITH_X else name for name, x in values["rules"].items() if name != without
    ]
    return values | {"rules": rules, "files": 3}


def exact(kind, ours, theirs, face, garrison, boosted, wet, near, perilous, without=None):
    """Three stands, which all touch or all shoot. Even one rank's flank touches all three, at its corners."""
    gap = {"volley": 4 if near else 16, "clash": 0, "impact": 9}[kind]
    ground = [piece("pond", (36, 22), (30, 4), 0, "water")] * wet
    ground += [piece("pit", (36, 18), (30, 1), 0, "perilous")] * (perilous and kind == "impact")
    mine = as_given(ours, without) | {"barrage": 3, "range": 24, "type": "cavalry"}
    sides = {"mine": mine, "theirs": as_given(theirs, without)}
    if garrison:
        table = besieging(gap, *ground, garrison=Garrison(garrison, 12), **sides)
    else:
        table = facing_off(gap, face, *ground, **sides)
    if kind == "volley":
        forecast = volley_odds(volley(table, "ours", "foe", aim=boosted))
    elif kind == "clash":
        forecast = clash(table, "ours", "foe", inspired=boosted).forecast
    else:
        forecast = charge_odds(charge(table, "ours", "foe", 0))
    return forecast.odds.wounds.chances


def rolled(seed, kind, ours, theirs, perilous, **rest):
    count = 3 * (3 + rest["near"]) if kind == "volley" else 3 * ours["attacks"]
    if kind == "impact":
        count = 4 * dice_rolling.arriving(seed, ours, 3, perilous)
    wounds = dice_rolling.play(seed, kind, count, ours, theirs, **rest)
    return np.bincount(wounds) / len(wounds)


def apart(first, second):
    size = max(len(first), len(second))
    return abs(
        np.cumsum(np.pad(first, (0, size - len(first))) - np.pad(second, (0, size - len(second))))
    ).max()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_odds_agree_with_dice(seed):
    chances = exact(**case(seed))
    assert chances.sum() == pytest.approx(1, abs=1e-12)
    assert apart(chances, rolled(seed, **case(seed))) < TOLERANCE


@pytest.mark.parametrize("name", OURS + THEIRS)
def test_the_dice_would_notice_a_special_rule_that_was_left_out(name):
    having = (each for each in map(case, SEEDS) if name in each["ours"]["rules"] | each["theirs"]["rules"])
    assert any(apart(exact(**each), exact(**each, without=name)) > 3 * TOLERANCE for each in having)


@pytest.mark.parametrize(
    ("flag", "kind"),
    [
        ("boosted", "volley"),
        ("boosted", "clash"),
        ("wet", "clash"),
        ("wet", "impact"),
        ("perilous", "impact"),
    ],
)
def test_the_dice_would_notice_a_circumstance_that_was_left_out(flag, kind):
    having = (each for each in map(case, SEEDS) if each[flag] and each["kind"] == kind)
    assert any(apart(exact(**each), exact(**each | {flag: False})) > 3 * TOLERANCE for each in having)
