import math
import random

import numpy as np
import pytest
import shapely

from conquest.geometry.motion import Slide, Turn, share_to_contact, sweep, turn_to_aim
from conquest.geometry.plane import to_local
from conquest.model import Formation, Pose


def carried(body, motion):
    return shapely.Polygon([motion.carried(point) for point in body.exterior.coords])


def test_a_square_turned_on_its_corner_sweeps_a_sector_and_two_halves():
    assert sweep(shapely.box(0, 0, 3, 3), Turn((0, 0), 90)).area == pytest.approx(
        9 + math.pi * 18 / 4, abs=0.002
    )


def test_a_whole_turn_leaves_the_middle_untouched():
    area = sweep(shapely.box(2, -1, 4, 1), Turn((0, 0), -360))
    assert area.area == pytest.approx(math.pi * (17 - 4), abs=0.01)
    assert len(area.interiors) == 1


@pytest.mark.parametrize("seed", range(24))
def test_a_sweep_is_what_finely_sampled_motion_covers(seed):
    chance = random.Random(seed)
    stands = chance.randint(1, 9)
    pose = Pose(
        (chance.uniform(0, 70), chance.uniform(0, 40)), chance.uniform(0, 360), chance.randint(1, stands)
    )
    formation = Formation(stands, chance.choice([(2.6, 2.6), (2.6, 5.2)]), pose)
    body = chance.choice([formation.outline, chance.choice(formation.stands)])
    pivot = chance.choice([*formation.box[:2], formation.point(chance.uniform(-1, 1), 0)])
    motion = Turn(pivot, chance.uniform(-200, 200)) if seed % 4 else Slide(chance.uniform(0, 360), 7)
    samples = [carried(body, motion.part(share)) for share in np.linspace(0, 1, 150)]
    area, stride = sweep(body, motion), max(map(motion.travel, formation.box)) / 149
    assert area.is_valid
    assert all(shapely.Polygon(hole).area > 0.01 for hole in area.interiors)
    assert shapely.covers(area.buffer(0.001), samples).all()
    assert shapely.union_all(samples).buffer(stride * 0.6).covers(area)


def test_contact_is_found_even_if_the_motion_would_go_right_through():
    body, wall = shapely.box(0, 0, 1, 1), shapely.box(0, 3, 1, 3.01)
    assert share_to_contact(body, Slide(0, 10), wall) == pytest.approx(0.2, abs=1e-4)
    assert share_to_contact(body, Slide(0, 1.9), wall) is None


def test_aiming_allows_for_the_distance_from_the_pivot():
    turn = turn_to_aim((0, 0), 20, -3, (8, 6))
    assert to_local((8, 6), (0, 0), 20 + turn)[0] == pytest.approx(-3)
