import numpy as np
import pytest

from conquest.positions.photo.matching import Features, votes

SHARED = 25


def spots(random, count, side):
    descriptors = random.normal(size=(count, 128)).astype(np.float32)
    descriptors /= np.linalg.norm(descriptors, axis=1, keepdims=True)
    return Features(random.uniform(0, side, (count, 2)), descriptors, random.uniform(0, 360, count))


def copy_into(plan, first, photo, degrees, shift):
    at = (photo.at[:SHARED] @ (1, 1j)) * np.exp(1j * np.radians(degrees)) + shift
    where = slice(first, first + SHARED)
    plan.at[where] = np.column_stack([at.real, at.imag])
    plan.descriptors[where], plan.angles[where] = photo.descriptors[:SHARED], photo.angles[:SHARED] + degrees


@pytest.mark.parametrize("degrees", [0, 45, 90, 180, 345])
def test_a_second_place_is_found_though_few_of_a_blurred_photos_spots_match(degrees):
    random = np.random.default_rng(degrees)
    photo, plan = spots(random, 600, 500), spots(random, 3000, 1700)
    copy_into(plan, 0, photo, 0, 0)
    own, rival = votes(photo, plan, photo.at)
    assert own >= 20 and rival < 6
    copy_into(plan, SHARED, photo, degrees, 1100 + 1100j)
    assert votes(photo, plan, photo.at)[1] >= 20


def test_a_regiment_that_has_moved_is_no_second_place():
    random = np.random.default_rng(0)
    photo, plan = spots(random, 600, 500), spots(random, 3000, 1700)
    photo.at[:SHARED] = random.uniform(210, 270, (SHARED, 2))
    copy_into(plan, 0, photo, 70, 1100 + 1100j)
    assert 0 < votes(photo, plan, photo.at)[1] < 10
