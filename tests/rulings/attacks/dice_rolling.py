"""F2 to F8 played with dice, many games at a time. It imports nothing from the sandbox.

A side is a dict of its values, with `rules` from each special rule's name to its X, or to 1. Its
`characters` are dicts of their own values. A Resolve of 0 is a dash.
"""

import numpy as np

GAMES = 20_000


def roll(random, count, most):
    """A row for each game, with `count` dice in it. The rest of the row is 0."""
    dice = random.integers(1, 7, (GAMES, most), dtype=np.int8)
    return dice * (np.arange(most) < np.reshape(count, (-1, 1)))


def succeeds(dice, number):
    return (dice == 1) | ((dice > 0) & (dice < 6) & (dice <= np.reshape(number, (-1, 1))))


def hits(random, kind, count, ours, theirs, face, boosted, wet, near, charged):
    """How many were rolled as a 1, and how many others there are."""
    rules, most = ours["rules"], int(np.max(count))
    skill = ours["volley" if kind == "volley" else "clash"]
    skill += (kind == "impact" or (kind == "clash" and charged)) and "Shock" in rules
    skill += kind == "impact" and "Glorious Charge" in rules
    if wet and skill > 1:
        skill -= 1
    dice = roll(random, count, most)
    again = np.zeros(dice.shape, bool)
    if kind == "volley":
        boosted |= bool({"Deadshots", "Aimed Shot"} & rules.keys())
    else:
        boosted = (boosted and "Dread" not in theirs["rules"]) or bool(
            {"Inspired", "Dauntless"} & rules.keys()
        )
    if boosted and kind != "impact":
        if skill + 1 >= 5:
            again |= dice == 6
        else:
            skill += 1
    if (
        (kind == "clash" and "Flurry" in rules)
        or (kind != "impact" and "Opportunists" in rules and face in ("left", "right", "rear"))
        or ("Fiend Hunter" in rules and theirs["type"] == "brute")
        or (kind != "volley" and "Blessed" in rules)
    ):
        again |= (dice > 0) & ~succeeds(dice, skill)
    if kind == "volley" or "Parry" not in theirs["rules"]:
        dice = np.where(again, roll(random, count, most), dice)
    total, ones = succeeds(dice, skill).sum(1), (dice == 1).sum(1)
    doubling = {"clash": "Relentless Blows", "volley": "Rapid Volley"}.get(kind)
    if doubling and (doubling in rules or skill >= 6):
        total += ones
    if kind == "volley" and (near or "Longshot" in rules) and "Torrential Fire" in rules:
        total += np.ceil(total / 2).astype(int)
    return ones, total - ones


def saves(random, kind, count, rules, theirs, face, garrison, on_one=False):
    """How many pass, how many fail for one wound, and how many for two. `rules` are the attacker's."""
    melee = kind in ("clash", "impact")
    defense = theirs["defense"] + garrison + (face == "front" and "Phalanx" in theirs["rules"])
    if not (melee and "Linebreaker" in rules):
        defense += (face == "front" and "Shield" in theirs["rules"]) + theirs["rules"].get("Bastion", 0)
    piercing = rules.get(
        {"volley": "Armor Piercing", "clash": "Cleave", "impact": "Brutal Impact"}.get(kind), 0
    )
    defense -= max(0, piercing - theirs["rules"].get("Hardened", 0))
    flawless = {"volley": "Precise Shot", "clash": "Flawless Strikes"}.get(kind) in rules
    if (kind == "clash" and "Smite" in rules) or (on_one and flawless):
        defense = 0
    number = max(theirs["evasion"], defense, 0)
    dice = roll(random, count, count.max())
    again = (dice == 6) & ("Untouchable" in theirs["rules"])
    if melee and "Blessed" in theirs["rules"]:
        again = (dice > number) | (dice == 6)
    dice = np.where(again, roll(random, count, count.max()), dice)
    passed = succeeds(dice, number).sum(1) * (number > 0)
    sixes = (dice == 6).sum(1) * ({"volley": "Deadly Shot", "clash": "Deadly Blades"}.get(kind) in rules)
    return np.array([passed, count - passed - sixes, sixes])


def after_saves(kind, rolled, theirs, face):
    passed, failed, sixes = (np.array(each) for each in rolled)
    for _ in range(theirs["rules"].get("Tenacious", 0)):
        failed, sixes = failed - ((sixes == 0) & (failed > 0)), sixes - (sixes > 0)
    if kind in ("clash", "impact") and {"Brittle", "Animate Vessel"} & theirs["rules"].keys():
        failed += np.minimum({"left": 2, "right": 2, "rear": 4}.get(face, 0), passed)
    return failed + 2 * sixes


def failed_morale(random, kind, wounds, ours, theirs, face):
    rules = theirs["rules"]
    if "Animate Vessel" in rules or "Automaton" in rules or theirs["resolve"] == 0:
        return 0
    face = None if "Iron Discipline" in rules and face != "front" else face
    lost = (theirs["wounded"] + wounds) // theirs["wounds"]
    left = theirs["stands"] - lost + len(theirs["characters"])
    bonus = np.select([left >= 10, left >= 7, left >= 4], [3, 2, 1]) + (
        face == "front" and "Phalanx" in rules
    )
    resolves = [each["resolve"] for each in (theirs, *theirs["characters"]) if each["resolve"]]
    broken = (theirs["broken"] | (2 * lost >= theirs["stands"])) & ("Dauntless" not in rules)
    resolve = np.where(broken, min(resolves), max(resolves) + bonus)
    if not {"Fearless", "Bravery"} & rules.keys():
        glorious = kind == "impact" and "Glorious Charge" in ours["rules"]
        resolve -= max(ours["rules"].get("Terrifying", 0), "Animate Vessel" in ours["rules"], glorious)
    passed = succeeds(roll(random, wounds, wounds.max()), resolve)
    if face in ("left", "right"):
        passed &= succeeds(roll(random, wounds, wounds.max()), resolve)
    failed = wounds if face == "rear" else wounds - passed.sum(1)
    failed = np.maximum(failed - rules.get("Indomitable", 0), 0)
    return np.ceil(failed / 2).astype(int) if "Oblivious" in rules else failed


def play(
    seed, kind, groups, ours, theirs, face, boosted=False, wet=False, near=False, garrison=0, charged=False
):
    """The target's wounds in each game, with any that it has. `groups` are whose dice they are, and how
    many."""
    random = np.random.default_rng(seed)
    face = "front" if face and "Acute Senses" in theirs["rules"] else face
    rolled = 0
    for owner, count in groups:
        if kind == "automatic":
            rolled += saves(random, kind, np.full(GAMES, count), {}, theirs, face, garrison)
            continue
        ones, others = hits(random, kind, count, owner, theirs, face, boosted, wet, near, charged)
        rolled += saves(random, kind, ones, owner["rules"], theirs, face, garrison, on_one=True)
        rolled += saves(random, kind, others, owner["rules"], theirs, face, garrison)
    wounds = after_saves(kind, rolled, theirs, face)
    if kind in ("clash", "impact"):
        wounds = wounds + failed_morale(random, kind, wounds, ours, theirs, face)
    return np.minimum(wounds, theirs["stands"] * theirs["wounds"] - theirs["wounded"])


def go_on(seed, so_far, theirs, *attack, **how):
    """The wounds of both attacks, where the first has done `so_far` in each game."""
    more = play(seed, *attack, theirs | {"wounded": theirs["wounded"] + so_far}, **how)
    return so_far + more * (stands_lost(so_far, theirs) < theirs["stands"])


def stands_lost(wounds, side):
    """The stands are taken off one at a time, to see when it Breaks and whether it then Shatters."""
    by_wounds = (side["wounded"] + wounds) // side["wounds"]
    stands, when_broken = side["stands"], side["stands"] if side["broken"] else None
    for lost in range(1, stands + 1) if "Dauntless" not in side["rules"] else ():
        left = stands - lost
        if when_broken is None:
            when_broken = left if 2 * lost >= stands else None
        elif 2 * (when_broken - left) >= when_broken and "Never Shattered" not in side["rules"]:
            return np.where(by_wounds >= lost, stands, by_wounds)
    return np.minimum(by_wounds, stands)


def arriving(seed, ours, needed, perilous):
    """How many of a cavalry charger's stands reach the target in each game."""
    random = np.random.default_rng([seed, 1])
    arrives = random.integers(1, 7, GAMES) >= needed
    wounds = 2 * (roll(random, ours["stands"], ours["stands"]) >= 4).sum(1) * perilous
    return (ours["stands"] - stands_lost(wounds, ours)) * arrives
