import math

import pytest
import shapely

from conquest.geometry.shapes import Polygon
from conquest.i18n.catalogue import say
from conquest.model import BadInput, Battlefield
from conquest.model.terrain import halo
from conquest.report import as_text
from conquest.rulings.garrison.halo import intrusions
from conquest.rulings.garrison.occupying import occupy
from conquest.rulings.garrison.report import occupy_report
from tests.tables import piece, regiment, table, tower

HOUSE = tower("house", shape=(4, 4))


def facing_the_house(gap, **more):
    return regiment("a", (36, 22 - gap), **more)


def test_the_halo_is_an_inch_wide():
    assert halo(HOUSE).bounds == pytest.approx((33, 21, 39, 27))


@pytest.mark.parametrize(("gap", "depths"), [(1, []), (0.9991, []), (0.998, [0.002]), (0.25, [0.75])])
def test_a_regiment_nearer_than_an_inch_intrudes(gap, depths):
    found = intrusions(table(HOUSE, facing_the_house(gap)))
    assert [one.depth for one in found] == pytest.approx(depths)
    assert all(not one.excused and one.area.area >= 4 * one.depth for one in found)


def test_a_hair_inside_is_not_shown_as_an_inch():
    (found,) = intrusions(table(HOUSE, facing_the_house(0.996)))
    assert "0.996″" in say(found.reason.message, "en")


@pytest.mark.parametrize(
    ("gap", "holder", "left", "rule"),
    [
        (0.02, "blue", False, "G12"),
        (0.03, "blue", False, "G2"),
        (-0.03, "blue", False, "G2"),
        (0, "red", False, "G2"),
        (0, None, False, "G2"),
        (0.5, None, True, "G11"),
        (-0.5, None, True, "G2"),
    ],
)
def test_only_a_charge_or_a_short_step_excuses(gap, holder, left, rule):
    inside = [regiment("b", side=holder, garrison="house")] if holder else []
    (found,) = intrusions(table(HOUSE, facing_the_house(gap, left_in_halo=left), *inside))
    assert (found.reason.rule, found.excused) == (rule, rule != "G2")


def test_a_short_step_excuses_one_halo_only():
    second = tower("second", (36, 16.3), (4, 4))
    found = intrusions(table(HOUSE, second, facing_the_house(0.2, left_in_halo=True)))
    assert [(one.piece, one.excused) for one in found] == [("house", True), ("second", False)]


def test_infantry_that_fits_goes_in():
    ruling = occupy(Battlefield(round=3).put(HOUSE, facing_the_house(0, stands=4, defense=2)), "a", "house")
    inside = ruling.table.regiment("a")
    assert (ruling.allowed, inside.garrison, inside.at, inside.occupied_round) == (True, "house", None, 3)
    assert "The Defense of a is 3" in as_text(occupy_report(ruling), "en")


def test_every_refusal_is_given():
    before = table(HOUSE, facing_the_house(0, stands=5, type="cavalry"), regiment("b", garrison="house"))
    ruling = occupy(before, "a", "house")
    assert (ruling.allowed, ruling.table) == (False, before)
    keys = [reason.message.key for reason in ruling.reasons]
    assert keys == ["garrison.not_infantry", "garrison.too_many", "garrison.held"]
    assert "占拠できません" in as_text(occupy_report(ruling), "ja")


def test_other_terrain_cannot_be_occupied():
    with pytest.raises(BadInput):
        occupy(table(piece("wood", (9, 9), (4, 4)), facing_the_house(0)), "a", "wood")


def test_the_halo_of_a_long_jagged_outline_is_an_inch_wide():
    spikes = [
        ((3 + n % 2) * math.sin(n * math.pi / 200), (3 + n % 2) * math.cos(n * math.pi / 200))
        for n in range(400)
    ]
    keep = tower(shape=Polygon(tuple(spikes)), facing=20)
    gaps = shapely.distance(keep.outline, shapely.points(halo(keep).exterior.coords))
    assert not halo(keep).interiors
    assert gaps == pytest.approx(1, abs=0.005)
