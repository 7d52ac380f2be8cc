"""The exact odds against dice that are really rolled, on seeded profiles."""

from random import Random

import numpy as np
import pytest

from conquest.api import charge, charge_odds, clash, volley, volley_odds
from conquest.model.effects import ATTACKING, DEFENDING
from conquest.model.known_rules import shipped
from conquest.model.terrain import Garrison
from tests.attacks import besieging, facing_off, hero
from tests.rulings.attacks import dice_rolling
from tests.tables import piece

OURS = ["Armor Piercing", "Cleave", "Brutal Impact", "Terrifying", "Flurry", "Opportunists"]
OURS += ["Relentless Blows", "Rapid Volley", "Torrential Fire", "Longshot"]
OURS += ["Fiend Hunter", "Blessed", "Fury", "Shock", "Glorious Charge", "Deadshots", "Aimed Shot", "Inspired"]
OURS += [
    "Dauntless",
    "Linebreaker",
    "Smite",
    "Deadly Blades",
    "Deadly Shot",
    "Flawless Strikes",
    "Precise Shot",
]
THEIRS = ["Shield", "Phalanx", "Hardened", "Fearless", "Indomitable", "Brittle", "Never Shattered"]
THEIRS += ["Untouchable", "Blessed", "Bastion", "Dauntless", "Bravery", "Acute Senses", "Dread", "Parry"]
THEIRS += ["Iron Discipline", "Tenacious", "Oblivious"]
# Each of these switches Morale off, so they are made rare.
UNFEELING = ["Animate Vessel", "Automaton"]
UNBREAKABLE = ("Dauntless", "Never Shattered")
PERSONAL = ["Armor Piercing", "Cleave", "Flurry", "Relentless Blows", "Rapid Volley", "Torrential Fire"]
PERSONAL += ["Fury", "Shock", "Inspired", "Deadshots", "Smite", "Deadly Blades", "Precise Shot", "Blessed"]
WITH_X = {"Bastion", "Tenacious", "Trample", "Support"}
WITH_X |= {"Armor Piercing", "Cleave", "Brutal Impact", "Terrifying", "Hardened", "Indomitable", "Impact"}
OWN = ("volley", "clash", "attacks", "resolve")
SEEDS = range(300)
# Chance puts the two cumulative curves of 20,000 games this far apart less than once in 10,000 times.
TOLERANCE = 0.016


def side(random, names, stands):
    rules = {name: random.randint(1, 2) for name in names if random.random() < 0.25}
    rules |= {name: 1 for name in UNFEELING if names and random.random() < 0.1}
    values = {name: random.randint(1, 6) for name in ("volley", "clash", "wounds")}
    values |= {
        "attacks": random.randint(2, 5),
        "resolve": random.choice([0, *[1, 2, 3, 4] * 3]),
        "stands": stands,
    }
    values |= {"defense": random.randint(0, 5), "evasion": random.choice([0, 0, 1, 2])}
    return values | {"rules": rules, "broken": False, "wounded": 0, "characters": [], "type": "infantry"}


def case(seed):
    random = Random(seed)
    kind = ("volley", "clash", "impact")[seed % 3]
    ours, theirs = side(random, OURS, 3), side(random, THEIRS, random.choice([3, 6, 9, 12]))
    ours["rules"]["Impact"] = 4
    theirs |= {"broken": random.random() < 0.15, "wounded": random.randrange(theirs["wounds"])}
    theirs["broken"] &= "Dauntless" not in theirs["rules"]
    garrison = random.randint(1, 2) if kind != "impact" and random.random() < 0.15 else 0
    theirs["type"] = "infantry" if garrison else random.choice(["infantry", "brute"])
    face = None if garrison else random.choice(["front", "front", "left", "right", "rear"])
    flags = {name: random.random() < 0.4 for name in ("boosted", "wet", "near", "perilous", "charged")}
    flags["wet"] &= kind != "volley"
    theirs["characters"] = [side(random, [], 1) for _ in range(random.choice([0, 1, 1, 2]))]
    # A character takes the place of a stand, so that the ranks stay full.
    theirs["stands"] -= len(theirs["characters"])
    if kind != "impact" and random.random() < 0.5:
        ours |= {"stands": 2, "characters": [side(random, [], 1)]}
        ours["characters"][0]["rules"] = {name: 1 for name in PERSONAL if random.random() < 0.35}
    return {"kind": kind, "ours": ours, "theirs": theirs, "face": face, "garrison": garrison, **flags}


def as_given(values, without):
    rules = [
        f"{name} ({x})" if name in WITH_X else name for name, x in values["rules"].items() if name != without
    ]
    on = {"switched_on": frozenset(rules)}
    characters = tuple(
        hero(given["rules"], barrage=3, range=24, **{key: given[key] for key in (*OWN, *on)})
        for given in (as_given(each, without) for each in values["characters"])
    )
    return values | on | {"rules": rules, "files": 3, "characters": characters}


def exact(**each):
    odds = forecast_of(**each).odds
    return odds.wounds.chances, odds.stands_lost.chances


def forecast_of(kind, ours, theirs, face, garrison, boosted, wet, near, perilous, charged, without=None):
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
        return volley_odds(volley(table, "ours", "foe", aim=boosted))
    if kind == "clash":
        return clash(table, "ours", "foe", inspired=boosted, charged=charged).forecast
    return charge_odds(charge(table, "ours", "foe", 0))


def rolled(seed, **each):
    return shares(wounds_rolled(seed, **each), each["theirs"])


def wounds_rolled(seed, kind, ours, theirs, perilous, near, **rest):
    played = []
    for owner in (ours, *ours["characters"]):
        count = owner["stands"] * (owner["attacks"] + (rest["charged"] and "Fury" in owner["rules"]))
        if kind == "volley":
            count = owner["stands"] * (3 + (near or "Longshot" in owner["rules"]))
        elif kind == "impact":
            count = 4 * dice_rolling.arriving(seed, ours, 3, perilous)
        played.append((owner, count))
    return dice_rolling.play(seed, kind, played, ours, theirs, near=near, **rest)


def shares(wounds, theirs):
    return [
        np.bincount(counts) / len(counts) for counts in (wounds, dice_rolling.stands_lost(wounds, theirs))
    ]


def apart(first, second):
    """The wider gap, of that in wounds and that in stands lost."""
    return max(map(gap, first, second))


def gap(first, second):
    size = max(len(first), len(second))
    return abs(
        np.cumsum(np.pad(first, (0, size - len(first))) - np.pad(second, (0, size - len(second))))
    ).max()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_odds_agree_with_dice(seed):
    chances = exact(**case(seed))
    assert [each.sum() for each in chances] == pytest.approx([1, 1], abs=1e-12)
    assert apart(chances, rolled(seed, **case(seed))) < TOLERANCE


@pytest.mark.parametrize("seed", range(2, 120, 3))
def test_a_whole_charge_agrees_with_dice(seed):
    """At the front of two ranks, which stays whole until the target Breaks. Half the chargers Trample."""
    each = case(seed) | {"face": "front", "perilous": False, "wet": False}
    ours, theirs = each["ours"], each["theirs"]
    theirs |= {"stands": 12, "characters": [], "broken": False, "wounds": max(theirs["wounds"], 4)}
    theirs["rules"] = {name: x for name, x in theirs["rules"].items() if name not in UNBREAKABLE}
    ours["rules"] |= {"Trample": 2} if seed % 2 else {}
    whole = forecast_of(**each).whole
    arrives = dice_rolling.arriving(seed, ours, 3, False) > 0
    wounds = wounds_rolled(seed, **each)
    attacks = 3 * (ours["attacks"] + ("Fury" in ours["rules"])) * arrives
    how = {"face": "front", "boosted": True, "charged": True}
    wounds = dice_rolling.go_on([seed, 2], wounds, theirs, "clash", [(ours, attacks)], ours, **how)
    if seed % 2:
        wounds = dice_rolling.go_on(
            [seed, 3], wounds, theirs, "automatic", [(ours, 6 * arrives)], ours, **how
        )
    assert apart((whole.wounds.chances, whole.stands_lost.chances), shares(wounds, theirs)) < TOLERANCE


def test_every_shipped_rule_that_touches_the_dice_is_rolled():
    # These only say how many dice there are, or where the shots may go, and `test_odds` counts those.
    counted = {
        "Leader",
        "Support",
        "Barrage",
        "Loose Formation",
        "Sureshot",
        "Arcing Fire",
        "Weapon Platform",
    }
    of_dice = {entry.name for entry in shipped() if entry.clauses and entry.parts & (ATTACKING | DEFENDING)}
    assert of_dice - counted == {*OURS, *THEIRS, *UNFEELING, "Impact", "Trample"} - {"Never Shattered"}


@pytest.mark.parametrize("whose", ["ours", "theirs"])
def test_the_dice_would_notice_a_character_whose_own_values_were_left_out(whose):
    def plain(each):
        usual = {key: each[whose][key] for key in OWN}
        return each | {
            whose: each[whose] | {"characters": [one | usual for one in each[whose]["characters"]]}
        }

    assert (
        sum(apart(exact(**each), exact(**plain(each))) > 3 * TOLERANCE for each in map(case, range(60))) >= 4
    )


@pytest.mark.parametrize("name", OURS + THEIRS + UNFEELING)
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
