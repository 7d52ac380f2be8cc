import pytest
import shapely

from conquest.model.measuring import at_least, at_most, overlaps, touches

WALL = shapely.box(0, 0, 10, 10)


@pytest.mark.parametrize(
    ("gap", "touching", "overlapping"),
    [
        (0.022, False, False),
        (0.02, True, False),
        (0, True, False),
        (-0.02, True, False),
        (-0.022, False, True),
    ],
)
@pytest.mark.parametrize("shape", ["edge", "corner"])
def test_m2_touching_is_within_two_hundredths_either_way(gap, touching, overlapping, shape):
    x = 10 + gap
    other = (
        shapely.box(x, 4, x + 2, 6)
        if shape == "edge"
        else shapely.Polygon([(x, 5), (x + 2, 3), (x + 4, 5), (x + 2, 7)])
    )
    for pair in ((WALL, other), (other, WALL)):
        assert (touches(*pair), overlaps(*pair)) == (touching, overlapping)


def test_a_hair_thin_wall_across_a_stand_overlaps_it():
    assert overlaps(WALL, shapely.box(5, -5, 5.01, 15))


def test_m1_lengths_within_a_thousandth_are_equal():
    assert (at_least(0.9991, 1), at_least(0.9989, 1)) == (True, False)
    assert (at_most(16.0009, 16), at_most(16.0011, 16)) == (True, False)
