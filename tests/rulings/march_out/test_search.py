import math
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely

from conquest.files import load
from conquest.geometry import placement
from conquest.geometry.plane import to_table
from conquest.geometry.shapes import Circle, Ellipse, Polygon
from conquest.model import Pose
from conquest.model.regiment import legal_files
from conquest.rulings.base.data import pose_data
from conquest.rulings.march_out.aids import touching_pose
from conquest.rulings.march_out.rules import check_placement, march_out
from tests.garrisons import STAND, courtyard, enemy, held
from tests.tables import CASES, moved, piece, regiment, tower, with_changes


def verdict(battlefield):
    """The outcome and whether it is close, having checked that the placement bears it out."""
    ruling = march_out(battlefield, "guard")
    assert (ruling.placement is None) == (ruling.outcome == "trapped")
    if data := ruling.placement and pose_data(ruling.placement):
        check = check_placement(battlefield, "guard", Pose(tuple(data["at"]), data["facing"], data["files"]))
        assert (check.legal, check.broken) == (True, ruling.outcome == "broken")
    return ruling.outcome, ruling.close_call


@pytest.mark.parametrize(
    ("spare", "expected"),
    [
        (0.08, ("clean", False)),
        (0.03, ("clean", True)),
        (-0.035, ("broken", True)),
        (-0.09, ("broken", False)),
    ],
)
def test_march_that_only_just_reaches_is_a_close_call(spare, expected):
    needed = math.hypot(2 * STAND, 2.5 + STAND) - 2.5
    assert verdict(held(shape=Circle(5), march=needed + spare)) == expected


def alley(width, facing=0):
    """A house walled in but for one alley, wide enough at best for two stands in line."""
    half = width / 2
    ring = ((-9, -9), (9, -9), (9, 20), (half, 20), (half, 1), (-half, 1), (-half, 20), (-9, 20))
    walls = piece("walls", (36, 24), Polygon(ring), keywords="impassable", facing=facing)
    return held(walls, tower(shape=(4, 4), facing=facing), stands=2, march=6)


@pytest.mark.parametrize(
    ("spare", "expected"),
    [
        (0.15, ("clean", False)),
        (0, ("clean", True)),
        (-0.03, ("clean", True)),
        (-0.08, ("trapped", True)),
        (-0.2, ("trapped", False)),
    ],
)
def test_an_alley_at_an_odd_angle(spare, expected):
    assert verdict(alley(STAND + spare, facing=37.3)) == expected


@pytest.mark.parametrize(
    ("spare", "expected"), [(0.2, ("clean", False)), (0, ("clean", True)), (-0.2, ("trapped", False))]
)
def test_the_only_room_is_in_the_pieces_own_yard(spare, expected):
    moat = Polygon(
        (
            (-20, -20),
            (20, -20),
            (20, 20),
            (-5.9, 20),
            (-5.9, 4),
            (5.9, 4),
            (5.9, -3.9),
            (-6, -3.9),
            (-6, 20),
            (-20, 20),
        )
    )
    battlefield = held(
        piece("moat", (36, 24), moat, keywords="impassable"), shape=courtyard(2 * STAND + spare, 6)
    )
    battlefield = battlefield.put(piece("plug", (30, 36), (1, 16), keywords="impassable"))
    assert verdict(battlefield) == expected


def test_it_prefers_a_side_on_which_it_can_step_clear():
    assert not march_out(load(CASES / "step-away-cut-short.yaml"), "guard").example.step.in_halo


def test_the_other_reading_is_named_when_it_changes_the_outcome():
    assert march_out(load(CASES / "alley-leaves-it-broken.yaml"), "guard").depends_on == ("march_out_reach",)
    assert march_out(load(CASES / "open-ground.yaml"), "guard").depends_on == ()


def test_the_largest_regiment_is_proved_trapped_whatever_its_march():
    battlefield = load(CASES / "surrounded.yaml")
    assert verdict(battlefield.put(with_changes(battlefield.regiment("guard"), stands=60, march=2000))) == (
        "trapped",
        False,
    )


def test_no_march_at_all():
    assert verdict(held(march=0)) == ("trapped", False)
    assert verdict(held(march=0, stands=1, reach="nearest"))[0] == "clean"


def test_a_search_that_runs_out_of_steps_says_so(monkeypatch):
    monkeypatch.setattr(placement, "_COARSE_CELLS", 0)
    monkeypatch.setattr(placement, "_FINE_CELLS", 0)
    ruling = march_out(replace(load(CASES / "surrounded.yaml"), round=7), "guard")
    assert (ruling.close_call, ruling.reasons[-1].message.key) == (True, "march_out.unproven")


def test_progress_rises_and_the_search_can_be_cancelled_and_begun_again():
    battlefield, shares = replace(load(CASES / "surrounded.yaml"), round=8), []

    def cancel(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        march_out(battlefield, "guard", cancel)
    assert march_out(battlefield, "guard", shares.append).outcome == "trapped"
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


def crowded(seed):
    """A garrison with too much round it, in the middle of a table whose edges are out of reach."""
    rng = random.Random(seed)
    star = Polygon(tuple(to_table((0, rng.uniform(1.2, 4)), (0, 0), 45 * n) for n in range(8)))
    shape = rng.choice([Circle(5), Ellipse(6, 4), (5, 4), star, star])
    others = []
    for n in range(count := rng.randint(3, 5)):
        angle = 360 * n / count + rng.uniform(-25, 25)
        at, facing = to_table((0, rng.uniform(4, 6.5)), (100, 100), angle), angle + rng.uniform(150, 210)
        makers = [
            enemy(at, facing, f"x{n}"),
            regiment(f"x{n}", at, facing, stands=5),
            piece(f"x{n}", at, (7, 1), keywords="impassable", facing=facing),
            tower(f"x{n}", at, Circle(2)),
        ]
        others.append(rng.choice(makers))
    guard = {
        "stands": rng.randint(2, 5),
        "march": rng.uniform(2.5, 6),
        "reach": rng.choice(["wholly", "nearest"]),
    }
    return replace(held(*others, shape=shape, at=(100, 100), **guard), table=(200, 200))


def brute_force(battlefield, spacing=1.0, turn=20):
    """The least reach of any placement from a grid of poses, each pulled into contact."""
    guard, house = battlefield.regiment("guard"), battlefield.piece("tower").outline
    limits = [
        (
            battlefield.outline(thing),
            1 if getattr(thing, "side", "") == "blue" or getattr(thing, "garrison", None) else 1e-9,
        )
        for thing in battlefield.things.values()
        if thing.id.startswith("x")
    ]
    axis = np.arange(92, 108.1, spacing)
    grid = np.stack(np.meshgrid(axis, axis), -1).reshape(-1, 1, 2)
    least = math.inf
    for files in legal_files(guard.stands):
        for facing in range(0, 360, turn):
            formation = battlefield.formation(guard, Pose((0, 0), facing, files))
            outline, centres = shapely.get_coordinates(formation.outline), grid - formation.centre
            centres = centres[~shapely.intersects(house, shapely.polygons(outline + centres))]
            centres = centres[shapely.dwithin(house, shapely.polygons(outline + centres), spacing)]
            pulls = shapely.get_coordinates(shapely.shortest_line(shapely.polygons(outline + centres), house))
            centres = centres + np.diff(pulls.reshape(-1, 2, 2), axis=1)
            for obstacle, gap in limits:
                centres = centres[~shapely.dwithin(obstacle, shapely.polygons(outline + centres), gap)]
            for ((x, y),) in centres:
                least = min(least, reach_of(battlefield, formation.corners + np.array([x, y]), house, least))
    return least


def reach_of(battlefield, corners, house, to_beat):
    if battlefield.readings.march_out_reach == "nearest":
        return shapely.distance(shapely.polygons(corners), house).max()
    if (by_corners := shapely.distance(shapely.points(corners), house).max()) >= to_beat:
        return by_corners
    rims = shapely.get_coordinates(shapely.segmentize(shapely.polygons(corners), 0.1))
    return shapely.distance(shapely.points(rims), house).max()


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 4, 6])
def test_no_pose_of_a_grid_does_better_than_the_search(seed):
    battlefield = crowded(seed)
    least = brute_force(battlefield)
    assert least < math.inf
    just_enough = battlefield.put(with_changes(battlefield.regiment("guard"), march=least + 0.01))
    assert verdict(just_enough)[0] == "clean"


def planted(seed, spare):
    """A random placement, with Impassable ground all round it but for `spare`, and just enough March."""
    rng, battlefield = random.Random(seed), crowded(seed)
    battlefield = battlefield.without(*(id for id in battlefield.things if id.startswith("x")))
    guard = battlefield.regiment("guard")
    toward = to_table((0, 3), (100, 100), rng.uniform(0, 360))
    pose = touching_pose(
        battlefield, "guard", toward, rng.choice(legal_files(guard.stands)), rng.uniform(0, 360)
    )
    ruling = check_placement(battlefield, "guard", pose, wait=False)
    ground = shapely.box(70, 70, 130, 130) - ruling.formation.outline.buffer(spare, join_style="mitre")
    x = ruling.formation.point(0, -1)[0]
    halves = shapely.get_parts([ground & shapely.box(70, 70, x, 130), ground & shapely.box(x, 70, 130, 130)])
    walls = [
        piece(f"wall{n}", (0, 0), Polygon(tuple(half.exterior.coords[:-1])), keywords="impassable")
        for n, half in enumerate(halves)
    ]
    return battlefield.put(*walls, with_changes(guard, march=ruling.stretch.longest + spare))


@pytest.mark.parametrize("seed", range(8))
def test_a_lone_snug_placement_is_found(seed):
    assert verdict(planted(seed, 0.005)) == ("clean", True)
    assert verdict(planted(seed, 0.08)) == ("clean", False)


@pytest.mark.parametrize("seed", range(10, 20))
def test_moving_turning_and_mirroring_change_no_outcome(seed):
    battlefield, rng = crowded(seed), random.Random(seed)
    turn, mirror = rng.uniform(0, 360), seed % 2 == 0
    x, y = to_table((-100 if mirror else 100, 100), (0, 0), turn)
    assert verdict(moved(battlefield, (90 - x, 110 - y), turn, mirror)) == verdict(battlefield)
