"""Short ways to set up a table in a test."""

from dataclasses import replace
from pathlib import Path

from conquest.geometry.plane import to_table
from conquest.geometry.shapes import Circle, Polygon, Rectangle
from conquest.model import (
    Battlefield,
    Character,
    Garrison,
    Keyword,
    Name,
    Piece,
    Profile,
    Readings,
    Recruit,
    Regiment,
    RegimentClass,
    RegimentType,
    Side,
)
from conquest.model.profile import PROFILE_FIELDS
from conquest.model.regiment import default_files
from conquest.model.special_rules import SpecialRule

CASES = Path(__file__).parent / "cases"


def regiment(id, at=None, facing=0, side="red", type="infantry", stands=3, files=None, **more):
    values = {key: more.pop(key) for key in PROFILE_FIELDS.keys() & more.keys()}
    profile = Profile(type=RegimentType(type), **values)
    files = files or default_files(stands)
    return Regiment(
        id=id, side=Side(side), profile=profile, stands=stands, files=files, at=at, facing=facing, **more
    )


def with_changes(thing, **values):
    """As `replace`, but a regiment also takes the values of its profile."""
    if isinstance(thing, Regiment) and (own := PROFILE_FIELDS.keys() & values.keys()):
        thing = thing.with_values(**{key: values.pop(key) for key in own})
    return replace(thing, **values)


def piece(id, at, shape, size=0, keywords="", **more):
    """`shape` may be (width, depth), and `keywords` are separated by spaces."""
    shape = Rectangle(*shape) if isinstance(shape, tuple) else shape
    return Piece(id, at, shape, size, frozenset(map(Keyword, keywords.split())), **more)


def tower(id="tower", at=(36, 24), shape=None, size=3, keywords="obstructing", **more):
    return piece(id, at, shape or Circle(5), size, keywords, **{"garrison": Garrison(), **more})


def table(*things, **readings):
    return Battlefield(readings=Readings(**readings)).put(*things)


def moved(battlefield, by=(0, 0), turn=0, mirror=False):
    """Everything mirrored in x = 0, turned about the origin, then shifted. The table's edges stay put."""
    sign = -1 if mirror else 1

    def carried(thing):
        if thing.at is not None:
            thing = replace(thing, at=to_table((sign * thing.at[0], thing.at[1]), by, turn))
        if hasattr(thing, "facing"):
            thing = replace(thing, facing=sign * thing.facing + turn)
        if isinstance(getattr(thing, "shape", None), Polygon):
            thing = replace(thing, shape=Polygon(tuple((sign * x, y) for x, y in thing.shape.points)))
        return thing

    return battlefield.put(*map(carried, battlefield.things.values()))


def rules(*names):
    return tuple(map(SpecialRule.read, names))


def character(name="Captain", place="right", rider=False, type="infantry", **values):
    profile = Profile(type=RegimentType(type), **values)
    return Character(name=Name.plain(name), profile=profile, place=place, rider=rider)


def cited(ruling):
    return {reason.rule for reason in ruling.reasons}


def codes(ruling):
    return [fault.code for fault in ruling.faults]


def skirmish(side="red"):
    """A small table with a tower. That side has `bows` and `guard` in reserve, and the other has `pikes`."""
    line = {"march": 6, "volley": 2, "clash": 2, "attacks": 4, "wounds": 4, "resolve": 3, "defense": 2}
    line |= {"evasion": 0, "class_": RegimentClass.LIGHT}
    waiting = (
        regiment("bows", side=side, name=Name("Town Bows", "町の弓兵"), barrage=3, range=24, **line),
        regiment("guard", side=side, name=Name("Tower Guard", "塔の衛兵"), **line),
        regiment(
            "pikes", side="blue" if side == "red" else "red", name=Name("Pikes", "長槍兵"), stands=4, **line
        ),
    )
    keep = tower(at=(10, 11) if side == "red" else (38, 13), name=Name("Tower", "塔"))
    return replace(table(keep), table=(48, 24), tray=tuple(map(Recruit, waiting)))
