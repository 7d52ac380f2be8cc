import random

import pytest
import shapely

from conquest.rulings.base.arcs import enemy_ahead
from conquest.rulings.march_out.aids import touching_pose
from conquest.rulings.march_out.rules import check_placement, march_out
from conquest.rulings.march_out.sides import openings
from tests.tables import regiment, table, tower


def besieged(*places, **values):
    foes = (regiment(f"foe{n}", at, 180, "blue") for n, at in enumerate(places))
    return table(tower(), regiment("guard", garrison="tower", **values), *foes)


@pytest.mark.parametrize("seed", range(6))
def test_an_opening_is_where_the_placement_is_legal(seed):
    dice = random.Random(seed)
    battlefield = besieged((dice.uniform(30, 42), 28), march=dice.choice((2.5, 6)))
    outcome = march_out(battlefield, "guard").outcome
    found = openings(battlefield, "guard", 3, 0, outcome == "broken")
    drawn = shapely.MultiLineString([each.points for each in found])
    assert found and all(each.broken == (outcome == "broken") for each in found)
    rim = battlefield.piece("tower").outline.buffer(0.5).exterior
    for spot in (rim.interpolate(dice.random(), normalized=True) for _ in range(12)):
        ruling = check_placement(battlefield, "guard", touching_pose(battlefield, "guard", spot.coords[0], 3))
        gap = drawn.distance(spot)
        # Its ends are found only to one side's width.
        assert (gap < 0.2 if ruling.legal else gap > 0.025) and ruling.broken == (
            ruling.legal and outcome == "broken"
        )


@pytest.mark.parametrize("places", [[(36, 28)], [(36, 8)], [(10, 26)], [(42, 29), (27, 23), (45, 19)]])
def test_the_first_suggestion_faces_an_enemy(places):
    battlefield = besieged(*places)
    example = march_out(battlefield, "guard").example
    assert example.legal and enemy_ahead(battlefield, example.regiment, example.step.formation)
