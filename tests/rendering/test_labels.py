import math
import random
from dataclasses import replace
from itertools import combinations

import pytest
import shapely

from conquest.drawing.primitives import Line
from conquest.drawing.things import Stands
from conquest.drawing.view import View
from conquest.model import Marker, Name, Zone
from conquest.rendering.focus import focus_picture
from conquest.rendering.regiment_names import initials
from conquest.rendering.scene import scene, shapes_of
from conquest.rulings.charge.picture import charge_picture
from conquest.rulings.charge.report import charge_report
from conquest.rulings.charge.rules import charge
from conquest.rulings.march_out.aids import guides, touching_pose
from conquest.rulings.march_out.picture import march_out_picture
from conquest.rulings.march_out.report import placement_report
from conquest.rulings.march_out.rules import check_placement
from conquest.rulings.sight.picture import sight_picture
from conquest.rulings.sight.report import sight_report
from conquest.rulings.sight.rules import line_of_sight
from conquest.rulings.volley.picture import volley_picture
from conquest.rulings.volley.report import volley_report
from conquest.rulings.volley.rules import volley
from tests.tables import piece, regiment, table, tower

VIEW = View((870, 690), (0, 0), 1).fitted((0, 0, 72, 48))


def crowded(seed):
    """Two armies of ten among ten pieces. `r0` and `b0` face each other."""
    dice = random.Random(seed)
    cells = [
        (x + dice.uniform(-1, 1), y + dice.uniform(-1, 1)) for x in range(6, 70, 10) for y in range(5, 46, 8)
    ]
    dice.shuffle(cells)
    things = [tower(at=cells.pop()), regiment("guard", garrison="tower")]
    for n in range(20):
        values = {"name": Name.plain(f"{'Long ' * dice.randrange(4)}Company {n}"), "barrage": 3, "range": 30}
        side = ("red", "blue")[n % 2]
        things.append(regiment(f"{side[0]}{n // 2}", cells.pop(), dice.uniform(0, 360), side, **values))
    things += [piece(f"wood{n}", cells.pop(), (7, 5), 2, "cover obstructing") for n in range(9)]
    things += [Zone("zone", cells.pop(), 9), Marker("marker", cells.pop())]
    found = table(*things)
    red, blue = found.regiment("r0"), found.regiment("b0")
    facing = math.degrees(math.atan2(blue.at[0] - red.at[0], blue.at[1] - red.at[1]))
    return found.put(replace(red, facing=facing % 360))


def rulings(battlefield):
    seen, shot = line_of_sight(battlefield, "r0", "b0"), volley(battlefield, "r0", "b0")
    charged = charge(battlefield, "r0", "b0")
    placed = check_placement(
        battlefield, "guard", touching_pose(battlefield, "guard", (36, 24), 3), wait=False
    )
    return [
        (sight_picture(seen), sight_report(seen)),
        (volley_picture(shot), volley_report(shot)),
        (charge_picture(charged), charge_report(charged)),
        (
            march_out_picture(guides(battlefield, "guard"), placed),
            placement_report(placed, full=False),
        ),
    ]


def hold_the_rule(battlefield, overlay, language):
    whole = scene(battlefield, VIEW, language, overlay)
    uncovered = [battlefield.outline(each) for each in battlefield.regiments]
    uncovered += [each.geometry for each in overlay if isinstance(each, Stands)]
    uncovered += [shapely.LineString(each.points) for each in overlay if isinstance(each, Line)]
    things = [battlefield.outline(each) for each in battlefield.things.values()]
    drawn = {each.points[-1] for each in shapes_of(whole) if isinstance(each, Line)}
    on_stands = [placed for placed in whole.labels if placed.label.part_of and placed.label.beside is None]
    floating = [placed for placed in whole.labels if placed not in on_stands]
    for placed in floating:
        x, y, width, height = placed.box
        plate = shapely.box(*VIEW.to_table((x, y + height)), *VIEW.to_table((x + width, y)))
        assert not shapely.intersects(plate, uncovered).any(), placed.text
        owner = placed.label.beside
        if owner is not None and shapely.distance(plate, things).min() < plate.distance(owner) - 1e-6:
            end = VIEW.to_table(placed.leader[1])
            assert end in drawn and owner.distance(shapely.Point(end)) < 1e-6, placed.text
    assert not any(first.box.meets(second.box) for first, second in combinations(floating, 2))
    return {placed.label.part_of for placed in on_stands}


@pytest.mark.parametrize("seed", range(8))
def test_every_regiment_is_named_and_no_label_covers_the_answer_or_strays_from_its_owner(seed):
    battlefield, language = crowded(seed), ("en", "ja")[seed % 2]
    everyone = {each.id for each in battlefield.regiments}
    assert hold_the_rule(battlefield, [], language) == everyone
    for picture, report in rulings(battlefield):
        overlay = [*focus_picture(battlefield, report.ids), *picture]
        assert hold_the_rule(battlefield, overlay, language) == everyone


def test_no_two_names_of_a_side_have_the_same_initials():
    names = "Mercenary Crossbowmen", "Mercenary Crossbowmen 2", "Militia", "Militia Bowmen", "Men-at-Arms"
    names += "Mounted Squires", "Mercenary Cavalry", "弩兵", "弩兵2", "傭兵弩兵", "傭兵騎兵"
    brief = initials(tuple(("red", name) for name in names))
    assert len(set(brief)) == len(names) and max(map(len, brief)) <= 6


def test_an_objective_says_whom_it_is_friendly_to():
    battlefield = table(Zone("near", (20, 10), 6), Zone("middle", (36, 24), 6), Marker("far", (50, 40)))
    assert {"near", "middle", "far · Blue"} <= {each.text for each in scene(battlefield, VIEW, "en").labels}
