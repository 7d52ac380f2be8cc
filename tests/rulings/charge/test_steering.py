"""The chosen wheel, against trying wheels one by one and measuring where each ends."""

import random
from collections import Counter

import numpy as np
import pytest
import shapely

from conquest import api
from conquest.geometry.plane import to_local, to_table
from conquest.geometry.shapes import Circle
from conquest.rulings.casualties.rules import lose_stands
from conquest.rulings.charge.rules import charge
from tests.tables import CASES, character, piece, regiment, rules, table, with_changes

TOUCH = 0.021


def crowded(seed):
    """A charger that can reach a target somewhere ahead, with a rock and two other regiments near the way."""
    chance = random.Random(seed)

    def ahead(near, far, wide=35):
        return to_table((0, chance.uniform(near, far)), (36, 15), chance.uniform(-wide, wide))

    while True:
        ours = regiment("a", (36, 15), stands=chance.randint(1, 6), march=20, type="brute", size=4)
        ours = with_changes(ours, special_rules=rules("Fly") * (seed % 7 == 0))
        things = [
            ours.with_characters((character(),) * (seed % 5 == 0)),
            regiment("b", ahead(6, 14), chance.uniform(0, 360), "blue", stands=chance.randint(2, 9)),
            regiment("enemy", ahead(5, 14, 60), chance.uniform(0, 360), "blue", stands=1),
            regiment("friend", ahead(5, 14, 60), chance.uniform(0, 360), stands=1),
            piece("rock", ahead(4, 12, 60), Circle(chance.uniform(0.5, 2.5)), 0, "impassable"),
        ]
        found = table(*things)
        outlines = [found.outline(each) for each in things]
        if all(one.distance(other) > 0.3 for n, one in enumerate(outlines) for other in outlines[:n]):
            return lose_stands(found, "b").after if seed % 3 == 0 else found


def arcs_of(battlefield, stand):
    """R3, from points all over the stand."""
    target = battlefield.formation(battlefield.regiment("b"))
    points = shapely.get_coordinates(stand.exterior.segmentize(0.02))
    right, ahead = np.array([to_local(at, target.centre, target.pose.facing) for at in points]).T
    is_end = abs(ahead) - target.depth / 2 > abs(right) - target.width / 2
    return set(np.where(is_end, np.where(ahead > 0, "front", "rear"), np.where(right > 0, "right", "left")))


def contact(ruling):
    """The front-rank stands on the target, and the inches of the front edge that lie along it."""
    end, target = ruling.approach.route.end, ruling.before.outline(ruling.target)
    if not ruling.approach.flush:
        return 1, 0.0
    stands = sum(stand.distance(target) <= TOUCH for stand in end.stands[: end.files])
    return stands, (shapely.LineString(end.box[:2]) & target.buffer(1e-3, join_style="mitre")).length


@pytest.mark.parametrize("seed", [*range(15), 119])
def test_no_wheel_beats_the_chosen_one_and_it_ends_where_it_should(seed):
    before = crowded(seed)
    ruling = charge(before, "a", "b")
    tried = (charge(before, "a", "b", wheel / 10) for wheel in range(-900 + seed % 20, 901, 20))
    legal = [each for each in tried if each.legal]
    if not ruling.legal:
        assert not legal
        return
    stands, length = contact(ruling)
    assert all(contact(each) <= (stands, length + 0.01) for each in legal)

    end = ruling.after.outline(ruling.after.regiment("a"))
    assert end.distance(before.outline(ruling.target)) <= TOUCH
    assert end.distance(before.outline(before.regiment("enemy"))) > 0.02
    assert not any(
        end.buffer(-TOUCH).intersects(before.outline(before.thing(id_))) for id_ in ("b", "friend", "rock")
    )
    start = before.formation(ruling.regiment)
    counts = Counter(arc for stand in start.stands[: start.files] for arc in arcs_of(before, stand))
    assert counts[ruling.face.value] == max(counts.values())
    if ruling.approach.flush:
        turned = {"front": 180, "left": 90, "rear": 0, "right": 270}[ruling.face.value]
        assert (ruling.end.facing - ruling.target.facing - turned + 180) % 360 == pytest.approx(180, abs=0.02)


def test_the_default_has_more_contact_than_a_wheel_of_45_degrees():
    before = api.load(CASES / "charge-could-clip-a-corner.yaml")
    lengths = [contact(charge(before, "spears", "line", wheel))[1] for wheel in (0, 45, None)]
    assert lengths[:2] == pytest.approx([0.8, 5.51], abs=0.07) and lengths[2] > 7


def test_a_second_enemy_is_pushed_clear_unless_it_is_engaged():
    before = api.load(CASES / "two-enemies-side-by-side.yaml")
    ruling = charge(before, "spears", "left")
    after = api.apply(before, ruling.edit)
    assert ruling.approach.flush and [each.id for each in ruling.approach.displaced] == ["right"]
    assert (
        0.02 < after.outline(after.regiment("spears")).distance(after.outline(after.regiment("right"))) < 0.1
    )
    assert not api.check_table(after)
    pinned = before.put(regiment("friend", (38, 25 + 66 / 25.4), 180, stands=1))
    ruling = charge(pinned, "spears", "left")
    assert "right" not in [each.id for each in ruling.approach.displaced]
    assert ruling.approach.route.end.outline.distance(pinned.outline(pinned.regiment("right"))) > 0.02


@pytest.mark.parametrize(
    ("spare", "legal", "close"), [(0.05, True, True), (-0.15, False, True), (-1, False, False)]
)
def test_a_gap_that_it_barely_fits_is_found_or_called_close(spare, legal, close):
    half, pivot = 66 / 25.4 / 2, (36 + 66 / 25.4 / 2, 10)

    def wheeled(at):
        return to_table(at, pivot, 23.37)

    walls = [
        piece(
            f"wall{side}",
            wheeled((-half + side * (half + spare / 2 + 10), 5)),
            (20, 1),
            0,
            "impassable",
            facing=23.37,
        )
        for side in (-1, 1)
    ]
    target = regiment("b", wheeled((-half, 10)), 203.37, "blue")
    ruling = charge(table(regiment("a", (36, 10), stands=1), target, *walls), "a", "b")
    assert (ruling.legal, ruling.close_call) == (legal, close)
