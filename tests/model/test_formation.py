import math
from dataclasses import replace

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from conquest.geometry.shapes import Circle, Ellipse, outline
from conquest.model import Formation, Pose, RegimentType, StandSizes
from conquest.model.regiment import legal_files
from tests.tables import regiment, table


@pytest.mark.parametrize(
    ("kind", "size", "mm"),
    [
        ("infantry", 1, (66, 66)),
        ("cavalry", 2, (66, 66)),
        ("brute", 2, (66, 66)),
        ("chariot", 2, (66, 132)),
        ("monster", 3, (110, 110)),
    ],
)
def test_r1_sizes_and_stands(kind, size, mm):
    assert table().own_size(regiment("a", type=kind)) == size
    assert table().own_size(regiment("a", type=kind, size=0)) == 0
    assert StandSizes().inches(RegimentType(kind)) == pytest.approx((mm[0] / 25.4, mm[1] / 25.4))


def test_r2_the_front_rank_has_two_stands_unless_there_is_one():
    assert [list(legal_files(stands)) for stands in (1, 2, 4)] == [[1], [2], [2, 3, 4]]


def test_r2_a_short_rear_rank_is_centred_and_facing_is_clockwise():
    formation = Formation(5, (2, 2), Pose((10, 10), 90, 3))
    centres = [part for stand in formation.stands for part in stand.centroid.coords[0]]
    assert centres == pytest.approx([9, 12, 9, 10, 9, 8, 7, 11, 7, 9])


@given(st.integers(1, 20), st.integers(1, 20), st.floats(0, 360))
def test_the_outline_is_exactly_the_stands(stands, files, facing):
    formation = Formation(stands, (2.6, 5.2), Pose((3, 4), facing, files))
    assert formation.outline.area == pytest.approx(stands * 2.6 * 5.2)
    assert all(formation.outline.buffer(1e-6).contains(stand) for stand in formation.stands)


@pytest.mark.parametrize(
    ("shape", "across", "along"), [(Circle(5), 2.5, 2.5), (Circle(300), 150, 150), (Ellipse(40, 3), 20, 1.5)]
)
def test_m1_curves_are_true_to_five_thousandths(shape, across, along):
    curve = shapely.points([(across * math.cos(n / 100), along * math.sin(n / 100)) for n in range(629)])
    assert shapely.distance(outline(shape).exterior, curve).max() < 0.005


def test_a_table_does_not_mistake_one_regiment_for_another_with_its_id():
    here, there = regiment("bows", (10, 10)), regiment("bows", (30, 10))
    field = table(here)
    assert [field.formation(each).pose.at for each in (here, there, here)] == [(10, 10), (30, 10), (10, 10)]
    assert field.formation(here, there.pose).pose.at == (30, 10)
    assert field.formation(here).pose.at == (10, 10)
    assert field.put(there).formation(there).pose.at == (30, 10)
    assert replace(field, stand_mm=StandSizes(infantry=(25.4, 25.4))).put().formation(
        here
    ).width == pytest.approx(3)
