"""Held garrisons for the tests of marching out and fighting."""

from conquest.geometry.shapes import Polygon
from conquest.model import Pose
from tests.tables import regiment, table, tower

STAND = 66 / 25.4
HOUSE = (4, 4)
# Four abreast, with their backs flat against the far wall of the house.
LINE = Pose((36, 26 + STAND), 0, 4)


def courtyard(width, depth=4):
    """A piece 12″ by 8″ with a yard cut into its far side."""
    half, floor = width / 2, 4 - depth
    return Polygon(((-6, -4), (6, -4), (6, 4), (half, 4), (half, floor), (-half, floor), (-half, 4), (-6, 4)))


def held(*others, shape=HOUSE, at=(36, 24), reach="wholly", **guard):
    """The regiment "guard" in the piece "tower"."""
    inside = regiment("guard", garrison="tower", **{"stands": 4, "march": 5, **guard})
    return table(tower(at=at, shape=shape), inside, *others, march_out_reach=reach)


def enemy(at, facing=180, id="foe", **more):
    return regiment(id, at, facing, side="blue", **more)
