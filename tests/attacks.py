"""Regiments with whole profiles, and tables on which they fight."""

from conquest.model import Character, Name, Profile, RegimentType
from conquest.model.special_rules import SpecialRule
from tests.tables import regiment, table, tower

STAND = 66 / 25.4
USUAL = {"volley": 3, "clash": 3, "attacks": 4, "wounds": 4, "resolve": 3, "defense": 2, "evasion": 0}
# The facing of a target that is struck on this face from the south.
FACINGS = {"front": 180, "rear": 0, "left": 270, "right": 90}


def troops(id, at=None, facing=0, rules=("Leader",), stands=4, files=None, **more):
    """One rank of four, unless told otherwise."""
    state = {
        key: more.pop(key)
        for key in ("side", "type", "garrison", "broken", "wounded", "characters")
        if key in more
    }
    made = regiment(id, at, facing, stands=stands, files=files or stands, **state)
    return made.with_values(**USUAL | more, special_rules=tuple(map(SpecialRule.read, rules)))


def hero(rules=(), rider=False, **values):
    special = tuple(map(SpecialRule.read, rules))
    profile = Profile(type=RegimentType.INFANTRY, special_rules=special, **USUAL | values)
    return Character(name=Name.plain("Hero"), profile=profile, rider=rider)


def foe(face="front", y=24, **more):
    """Blue's "foe", with the middle of that face at (36, y) and toward the south."""
    made = troops("foe", (0, 0), FACINGS[face], side="blue", **more)
    left, near, right, _ = table(made).outline(made).bounds
    return troops("foe", (36 - (left + right) / 2, y - near), FACINGS[face], side="blue", **more)


def facing_off(gap=0, face="front", *things, mine=None, theirs=None):
    """Red's "ours" looks north at the foe, so many inches off."""
    return table(troops("ours", (36, 24 - gap), **mine or {}), foe(face, **theirs or {}), *things)


def besieging(gap=0, *things, mine=None, theirs=None, **garrison):
    inside = troops("foe", side="blue", garrison="tower", **theirs or {})
    house = tower(at=(36, 26), shape=(4, 4), **garrison)
    return table(house, troops("ours", (36, 24 - gap), **mine or {}), inside, *things)
