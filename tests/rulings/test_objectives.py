from dataclasses import replace

import pytest

from conquest import api
from conquest.drawing.primitives import Label
from conquest.model import BadInput, Marker, RegimentClass, Side, Zone
from conquest.model.objectives import Friend
from conquest.rulings.volley.picture import volley_picture
from tests.attacks import hero, troops
from tests.tables import table, tower

ZONE = Zone("zone", (36, 24), 12)
LIGHT, HEAVY = {"class_": RegimentClass.LIGHT}, {"class_": RegimentClass.HEAVY}


def in_round(number, *things):
    return replace(table(*things), round=number)


def red(stands=3, **more):
    return troops("red", (36, 23), stands=stands, **more)


def blue(stands=3, **more):
    return troops("blue", (36, 25), 180, side="blue", stands=stands, **more)


@pytest.mark.parametrize(
    ("things", "holder"),
    [
        ([], None),
        ([red()], "red"),
        ([red(**LIGHT)], None),
        ([red(broken=True)], None),
        ([red(), blue()], None),
        ([red(), blue(2)], "red"),
        ([red(2), blue(**LIGHT)], None),
        ([red(), blue(2, **HEAVY)], "red"),
        ([red(), blue(1, type="monster")], None),
        ([red(4), blue(1, type="monster")], "red"),
        ([red(1, **LIGHT), blue(1, type="monster")], None),
        ([red(characters=(hero(),), files=4), blue()], "red"),
        ([red(), Marker("marker", (36, 28))], None),
        ([red(), Marker("marker", (36, 19))], "red"),
        ([red(), Marker("marker", (36, 28), friendly=Friend.NOBODY)], "red"),
        ([red(), replace(ZONE, friendly=Friend.RED)], None),
        ([red(), replace(ZONE, friendly=Friend.BLUE)], "red"),
        ([red(), replace(ZONE, at=(36, 20))], "red"),
        ([red(), tower(at=(36, 31)), troops("in", side="blue", garrison="tower")], "blue"),
        ([red(), tower(at=(36, 33)), troops("in", side="blue", garrison="tower")], "red"),
    ],
)
def test_who_seizes_a_zone(things, holder):
    assert [api.seize(in_round(number, ZONE, *things))[0].holder for number in (1, 2)] == [None, holder]


def test_a_stand_at_the_rim_is_a_close_call():
    calls = [api.seize(in_round(2, ZONE, troops("red", (36, y))))[0] for y in (17.5, 17.9, 18.1, 19)]
    assert [(one.holder, one.close_call) for one in calls] == [
        (None, False),
        (None, True),
        ("red", True),
        ("red", False),
    ]


def test_an_owner_is_saved_and_is_part_of_what_is_agreed():
    usual = table(ZONE, Marker("marker", (36, 40)))
    same = usual.put(Marker("marker", (36, 40), friendly=Friend.BLUE))
    other = usual.put(replace(ZONE, friendly=Friend.RED))
    assert api.fingerprint(usual) == api.fingerprint(same) != api.fingerprint(other)
    assert api.loads(api.dumps(other)) == other
    assert (usual.friend_of(ZONE), usual.friend_of(usual.markers[0])) == (None, Side.BLUE)


def at_marker(gap, number=2, **mine):
    marker = Marker("marker", (36, 30 + gap + 33 / 25.4))
    return in_round(number, marker, troops("ours", (36, 30), stands=1, rules=(), **mine))


def test_a_marker_is_shot_at_within_half_range_and_takes_one_wound():
    near, far = (api.volley(at_marker(gap, barrage=9, range=20), "ours", "marker") for gap in (9.9, 10.1))
    assert (near.shots, far.shots) == (10, 0)
    # Each shot hits on 3, and is saved on 3.
    assert dict(api.volley_odds(near).odds.wounds.items()) == pytest.approx({0: 0.75**10, 1: 1 - 0.75**10})


@pytest.mark.parametrize(("values", "most"), [({}, 1), (HEAVY, 2)])
def test_a_clash_does_a_marker_one_wound_or_two(values, most):
    wounds = api.clash(at_marker(0, **values), "ours", "marker").forecast.odds.wounds
    assert max(dict(wounds.items())) == most


def test_a_marker_is_charged_but_engages_nobody():
    ruling = api.charge(start := at_marker(8), "ours", "marker")
    after = api.apply(start, ruling.edit)
    assert (ruling.roll, after.markers) == (2, start.markers)
    assert api.move(after, "ours", ["forward:6"]).legal


@pytest.mark.parametrize("start", [at_marker(3, 1), at_marker(3, side="blue")], ids=["round 1", "friendly"])
def test_a_marker_that_may_not_be_attacked(start):
    with pytest.raises(BadInput, match=r"before round 2|is friendly to Blue"):
        api.charge(start, "ours", "marker")


def at_a_marker(*more, **values):
    ours = troops("ours", (36, 24), stands=1, barrage=3, range=20, **values)
    return in_round(2, Marker("idol", (36, 30)), ours, *more)


def test_a_charge_at_a_marker_leaves_a_marker_and_engages_nobody():
    start = at_a_marker()
    ruling = api.charge(start, "ours", "idol")
    assert ruling.legal and ruling.table == api.apply(start, ruling.edit)
    assert api.charge(start, "ours", "idol", 80).table == start
    assert api.volley(ruling.table, "ours", "idol").allowed
    assert api.clash(ruling.table, "ours", "idol").allowed
    assert [fault.code for fault in api.charge(ruling.table, "ours", "idol").faults] == ["in_contact"]


def test_a_volley_at_a_marker_draws_the_range_that_counts():
    picture = volley_picture(api.volley(at_a_marker(), "ours", "idol"))
    labels = [api.say(item.text, "en") for item in picture if isinstance(item, Label)]
    assert "Range 10″" in labels and "Range 20″" not in labels


def test_an_occupier_is_in_the_zone_that_its_garrison_overlaps():
    held = in_round(2, ZONE, tower(), troops("red", garrison="tower", stands=3))
    assert list(api.stands_in_zone(held, ZONE).values()) == [3]
