"""F2 to F5 played with dice, many games at a time. It imports nothing from the sandbox.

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


def hits(random, kind, count, ours, face, boosted, wet, near):
    rules, most = ours["rules"], int(np.max(count))
    skill = ours["volley" if kind == "volley" else "clash"]
    if wet and skill > 1:
        skill -= 1
    dice = roll(random, count, most)
    again = np.zeros(dice.shape, bool)
    if boosted and kind != "impact":
        if skill + 1 >= 5:
            again |= dice == 6
        else:
            skill += 1
    if (kind == "clash" and "Flurry" in rules) or (
        kind != "impact" and "Opportunists" in rules and face in ("left", "right", "rear")
    ):
        again |= (dice > 0) & ~succeeds(dice, skill)
    dice = np.where(again, roll(random, count, most), dice)
    total = succeeds(dice, skill).sum(1)
    doubling = {"clash": "Relentless Blows", "volley": "Rapid Volley"}.get(kind)
    if doubling and (doubling in rules or skill >= 6):
        total += (dice == 1).sum(1)
    if kind == "volley" and (near or "Longshot" in rules) and "Torrential Fire" in rules:
        total += np.ceil(total / 2).astype(int)
    return total


def failed_saves(random, kind, count, ours, theirs, face, garrison):
    defense = theirs["defense"] + garrison
    if face == "front":
        defense += ("Shield" in theirs["rules"]) + ("Phalanx" in theirs["rules"])
    piercing = ours["rules"].get(
        {"volley": "Armor Piercing", "clash": "Cleave", "impact": "Brutal Impact"}[kind], 0
    )
    number = max(theirs["evasion"], defense - max(0, piercing - theirs["rules"].get("Hardened", 0)), 0)
    if number == 0:
        return count
    return count - succeeds(roll(random, count, count.max()), number).sum(1)


def failed_morale(random, wounds, ours, theirs, face):
    rules = theirs["rules"]
    if "Animate Vessel" in rules or "Automaton" in rules or theirs["resolve"] == 0:
        return 0
    lost = (theirs["wounded"] + wounds) // theirs["wounds"]
    left = theirs["stands"] - lost + len(theirs["characters"])
    bonus = np.select([left >= 10, left >= 7, left >= 4], [3, 2, 1]) + (
        face == "front" and "Phalanx" in rules
    )
    resolves = [each["resolve"] for each in (theirs, *theirs["characters"]) if each["resolve"]]
    broken = theirs["broken"] | (2 * lost >= theirs["stands"])
    resolve = np.where(broken, min(resolves), max(resolves) + bonus)
    if "Fearless" not in rules:
        resolve -= max(ours["rules"].get("Terrifying", 0), "Animate Vessel" in ours["rules"])
    passed = succeeds(roll(random, wounds, wounds.max()), resolve)
    if face in ("left", "right"):
        passed &= succeeds(roll(random, wounds, wounds.max()), resolve)
    failed = wounds if face == "rear" else wounds - passed.sum(1)
    return np.maximum(failed - rules.get("Indomitable", 0), 0)


def play(seed, kind, groups, ours, theirs, face, boosted=False, wet=False, near=False, garrison=0):
    """The target's wounds in each game. `groups` are whose dice they are, and how many."""
    random = np.random.default_rng(seed)
    made = wounds = 0
    for owner, count in groups:
        more = hits(random, kind, count, owner, face, boosted, wet, near)
        made, wounds = made + more, wounds + failed_saves(random, kind, more, owner, theirs, face, garrison)
    if kind != "volley" and {"Brittle", "Animate Vessel"} & theirs["rules"].keys():
        wounds = np.minimum(wounds + {"left": 2, "right": 2, "rear": 4}.get(face, 0), made)
    if kind != "volley":
        wounds = wounds + failed_morale(random, wounds, ours, theirs, face)
    return np.minimum(wounds, theirs["stands"] * theirs["wounds"] - theirs["wounded"])


def stands_lost(wounds, side):
    """The stands are taken off one at a time, to see when it Breaks and whether it then Shatters."""
    by_wounds = (side["wounded"] + wounds) // side["wounds"]
    stands, when_broken = side["stands"], side["stands"] if side["broken"] else None
    for lost in range(1, stands + 1):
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
