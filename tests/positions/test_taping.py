from dataclasses import replace

import pytest
import shapely

from conquest.geometry.shapes import Circle, Ellipse, Polygon
from conquest.model import BadInput
from conquest.positions.taping import taped
from conquest.setup.sheet.setting_out import landmarks
from tests.tables import piece, regiment, table

STAND = 66 / 25.4
PIKES = regiment("pikes", (10, 10), stands=5)
THINGS = [
    PIKES,
    regiment("giant", (10, 10), type="monster", stands=1),
    *(
        piece("p", (10, 10), shape)
        for shape in ((6, 4), Circle(5), Ellipse(4, 9), Polygon(((1, 1), (9, 3), (4, 4), (2, 7))))
    ),
]


@pytest.mark.parametrize("thing", THINGS)
@pytest.mark.parametrize("facing", [0, 37.5, 180, 301])
def test_measuring_a_thing_puts_it_back_where_it_was(thing, facing):
    real = replace(thing, at=(31.2, 17.9), facing=facing)
    points = landmarks(table(), real)
    assert shapely.distance(shapely.points(points), table().outline(real).exterior).max() < 1e-9
    fit = taped(table(), thing, *points)
    assert shapely.hausdorff_distance(table().outline(fit.thing), table().outline(real)) < 1e-9
    assert not fit.warnings


def test_the_corners_are_the_regiments_own_left_and_right():
    fit = taped(table(), PIKES, (30 + 3 * STAND, 40), (30, 40))
    assert (*fit.thing.at, fit.thing.facing) == pytest.approx((30 + 1.5 * STAND, 40, 180))


@pytest.mark.parametrize(("error", "warned"), [(0.25, False), (-0.25, False), (0.26, True), (-0.26, True)])
def test_a_width_more_than_a_quarter_inch_out_is_warned_of(error, warned):
    fit = taped(table(), PIKES, (20, 10), (20 + 3 * STAND + error, 10))
    assert [warning.key for warning in fit.warnings] == ["tape.disagrees"] * warned
    assert fit.files is None


@pytest.mark.parametrize(("stands", "files"), [(1, None), (2, 2), (3, None), (5, 5), (6, None)])
def test_another_legal_formation_that_fits_is_offered(stands, files):
    assert taped(table(), PIKES, (20, 10), (20 + stands * STAND, 10)).files == files


def test_a_corner_off_the_table_is_warned_of_and_one_spot_is_refused():
    assert not taped(table(), PIKES, (72 - 3 * STAND, 48), (72, 48)).warnings
    assert taped(table(), PIKES, (0, 48.1), (3 * STAND, 48.1)).warnings[0].key == "tape.off_table"
    with pytest.raises(BadInput, match="on the same spot"):
        taped(table(), PIKES, (5, 5), (5, 5))
