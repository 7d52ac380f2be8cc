import pytest

from conquest.drawing.primitives import Mark
from conquest.model import BadInput
from conquest.report import as_text
from conquest.rulings.clash.picture import fight_picture
from conquest.rulings.clash.report import fight_report, victory_report
from conquest.rulings.clash.siege import destroy_occupier, fight
from conquest.rulings.garrison.halo import intrusions
from tests.garrisons import STAND, enemy, held
from tests.tables import regiment, table, tower


def attacker(gap=0, **more):
    return enemy((36, 22 - gap), 0, **more)


@pytest.mark.parametrize(
    ("gap", "count", "rule"),
    [(0.02, 1, "G13"), (-0.02, 1, "G13"), (0.03, 0, "M2"), (-0.03, 0, "M2"), (2, 0, "G14")],
)
def test_only_an_enemy_that_touches_is_in_the_fight(gap, count, rule):
    ruling = fight(held(attacker(gap)), "tower")
    assert (len(ruling.attackers), ruling.in_contact, ruling.reasons[0].rule) == (count, 4 * count, rule)


def test_a_friend_that_touches_is_no_attacker():
    assert fight(held(regiment("friend", (36, 22))), "tower").attackers == ()


def test_the_whole_front_rank_is_in_contact_and_the_rest_support():
    ruling = fight(held(attacker(stands=7, files=5), defense=2), "tower")
    (one,) = ruling.attackers
    assert (list(one.in_contact), list(one.supporting), ruling.defense) == ([0, 1, 2, 3, 4], [5, 6], 3)
    marks = [mark.kind for mark in fight_picture(ruling) if isinstance(mark, Mark)]
    assert (marks.count("dot"), marks.count("ring")) == (9, 2)
    assert "5 in contact · 2 support" in as_text(fight_report(ruling), "en")


@pytest.mark.parametrize(("gap", "diverted"), [(0.02, True), (0.03, False)])
def test_an_attacker_that_touches_another_enemy_must_fight_that_one(gap, diverted):
    ruling = fight(held(attacker(), regiment("rescuer", (36, 22 - STAND - gap))), "tower")
    (one,) = ruling.attackers
    assert (bool(one.instead), len(one.in_contact), ruling.in_contact) == (diverted, 0 if diverted else 3, 4)
    assert ("攻撃先はrescuer" in as_text(fight_report(ruling), "ja")) == diverted


def test_each_stand_of_the_occupier_chooses_among_several():
    ruling = fight(held(attacker(), enemy((36, 26), id="second")), "tower")
    assert "each may choose among foe and second" in as_text(fight_report(ruling), "en")


@pytest.mark.parametrize(
    ("more", "allowed"), [({"stands": 4}, True), ({"stands": 5}, False), ({"type": "brute"}, False)]
)
def test_the_victor_may_occupy_if_it_could_have_marched_in(more, allowed):
    victory = destroy_occupier(held(attacker(**more), enemy((36, 26), id="second")), "tower", "foe")
    assert "guard" not in victory.table.things
    assert victory.occupation.allowed == allowed
    assert (victory.occupation.table.regiment("foe").garrison == "tower") == allowed
    assert [found.excused for found in intrusions(victory.table)] == [True, True]
    assert "reform" in as_text(victory_report(victory), "en")


def test_senseless_questions_are_bad_input():
    with pytest.raises(BadInput):
        fight(table(tower()), "tower")
    with pytest.raises(BadInput):
        destroy_occupier(held(attacker(1)), "tower", "foe")
    with pytest.raises(BadInput):
        destroy_occupier(held(attacker(), regiment("rescuer", (36, 22 - STAND))), "tower", "foe")
